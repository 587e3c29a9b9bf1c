//! `coinop index`: turns a folder of zips into an index.

use std::path::PathBuf;

use clap::Args;

use crate::{context::CommandContext, failure::CommandResult};

#[derive(Args)]
pub(crate) struct IndexArgs {
    /// The folder that holds the zips
    dir: PathBuf,
}

pub(crate) fn index(args: &IndexArgs, _context: &CommandContext) -> CommandResult {
    Err(format!("cannot index {} yet", args.dir.display()).into())
}
