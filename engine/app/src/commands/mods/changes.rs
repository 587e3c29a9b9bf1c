//! `coinop mod changes`.

use clap::Args;

use crate::{context::CommandContext, failure::CommandResult, finder::PackFinder};

#[derive(Args)]
pub(super) struct ChangesArgs {}

pub(super) fn changes(_args: &ChangesArgs, _finder: &PackFinder, _context: &CommandContext) -> CommandResult {
    Err("not yet".into())
}
