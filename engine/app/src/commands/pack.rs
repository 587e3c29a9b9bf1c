//! `coinop pack`: checks a pack, and writes the same zip every time.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use clap::Args;
use coinop_host::write_whole;
use coinop_packs::{Pack, PackKind};
use sha2::{Digest, Sha256};

use super::{Outcome, check::Findings, log, readable, say, subject::Subject};
use crate::cli::{Global, PackArgs};

#[derive(Args)]
pub(crate) struct PackIntoArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// The zip to write [default: ID-VERSION.zip]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(crate) fn pack(args: &PackIntoArgs, global: &Global) -> Outcome {
    let pack = checked(&args.pack, global)?;
    let file =
        args.out.clone().unwrap_or_else(|| format!("{}-{}.zip", pack.id(), pack.manifest().version).into());
    let zip = pack.to_zip()?;
    write_whole(&file, &zip)?;
    say(format_args!("Wrote {}\nSHA-256: {}", file.display(), sha256(&zip)))
}

/// A game or mod in which `coinop check` finds no error.
pub(super) fn checked(args: &PackArgs, global: &Global) -> Outcome<Pack> {
    let subject = Subject::find(args, global)?;
    let pack = readable(subject.pack.clone())?;
    if pack.manifest().kind == PackKind::Base {
        return Err("`base` is neither a game nor a mod".into());
    }
    let findings = Findings::of(subject);
    if !findings.problems.is_empty() {
        log(findings.report(io::stderr().is_terminal()));
    }
    findings.verdict().map(|()| pack).map_err(|_| "nothing was written; fix the errors above".into())
}

pub(super) fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
