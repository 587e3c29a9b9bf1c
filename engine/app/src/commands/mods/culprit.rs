//! `coinop mod culprit`.

use clap::Args;

use crate::{context::CommandContext, failure::CommandResult, finder::PackFinder};

#[derive(Args)]
pub(super) struct CulpritArgs {}

pub(super) fn culprit(_args: &CulpritArgs, _finder: &PackFinder, _context: &CommandContext) -> CommandResult {
    Err("not yet".into())
}
