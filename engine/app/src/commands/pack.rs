//! `coinop pack`: checks a pack, and writes the same zip every time.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use clap::Args;
use coinop_index::Checksum;
use coinop_packs::{Pack, PackKind};

use super::{announce, check::CheckReport, target::TargetPack};
use crate::{
    args::PackArgs,
    context::CommandContext,
    failure::CommandResult,
    finder::readable,
    terminal::{log, log_colored},
};

#[derive(Args)]
pub(crate) struct PackIntoArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// The zip to write [default: ID-VERSION.zip]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(crate) fn pack(args: &PackIntoArgs, context: &CommandContext) -> CommandResult {
    let target = TargetPack::find(&args.pack, context)?;
    let pack = readable(target.pack.clone())?;
    let file =
        args.out.clone().unwrap_or_else(|| format!("{}-{}.zip", pack.id(), pack.manifest().version).into());
    let zip = checked(target, &file, context)?.to_zip()?;
    context.platform().storage.write_whole(&file, &zip)?;
    announce(&file, format_args!("Wrote {}\nSHA-256: {}", file.display(), Checksum::of(&zip)))
}

/// A game or mod in which `coinop check` finds no error, and which loses nothing if `output` is written.
pub(super) fn checked(target: TargetPack, output: &Path, context: &CommandContext) -> CommandResult<Pack> {
    let mut protected = context.protected_files();
    protected.add_packs(target.sources.paths());
    protected.check(output)?;
    let pack = readable(target.pack.clone())?;
    if pack.manifest().kind == PackKind::Base {
        return Err("`base` is neither a game nor a mod".into());
    }
    let report = CheckReport::of(target, context);
    if !report.is_empty() {
        log_colored(&report.render(io::stderr().is_terminal()));
    }
    for warning in pack.extras_left_out() {
        log(warning);
    }
    if report.has_errors() {
        return Err("nothing was written; fix the errors above".into());
    }
    Ok(pack)
}
