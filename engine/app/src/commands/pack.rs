//! `coinop pack`: checks a pack, and writes the same zip every time.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use clap::Args;
use coinop_host::write_whole;
use coinop_packs::{Pack, PackKind};
use sha2::{Digest, Sha256};

use super::{Outcome, announce, check::Findings, log, readable, subject::Subject};
use crate::{
    cli::{Global, PackArgs},
    home::Home,
    terminal::log_colored,
};

#[derive(Args)]
pub(crate) struct PackIntoArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// The zip to write [default: ID-VERSION.zip]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(crate) fn pack(args: &PackIntoArgs, global: &Global) -> Outcome {
    let subject = Subject::find(&args.pack, global)?;
    let pack = readable(subject.pack.clone())?;
    let file =
        args.out.clone().unwrap_or_else(|| format!("{}-{}.zip", pack.id(), pack.manifest().version).into());
    let zip = checked(subject, &file, global)?.to_zip()?;
    write_whole(&file, &zip)?;
    announce(&file, format_args!("Wrote {}\nSHA-256: {}", file.display(), sha256(&zip)))
}

/// A game or mod in which `coinop check` finds no error, and which loses nothing if `output` is written.
pub(super) fn checked(subject: Subject, output: &Path, global: &Global) -> Outcome<Pack> {
    let mut inputs = Home::inputs(global);
    inputs.add_packs(subject.packs.paths());
    inputs.check(output)?;
    let pack = readable(subject.pack.clone())?;
    if pack.manifest().kind == PackKind::Base {
        return Err("`base` is neither a game nor a mod".into());
    }
    let findings = Findings::of(subject);
    if !findings.problems.is_empty() {
        log_colored(&findings.report(io::stderr().is_terminal()));
    }
    pack.extras_left_out().for_each(log);
    findings.verdict().map(|()| pack).map_err(|_| "nothing was written; fix the errors above".into())
}

pub(super) fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
