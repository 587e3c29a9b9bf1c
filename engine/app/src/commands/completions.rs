//! `coinop completions`: a script with which a shell completes the commands and flags.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Outcome, say};
use crate::cli::Cli;

#[derive(Args)]
pub(crate) struct CompletionsArgs {
    /// The shell to write it for
    shell: Shell,
}

pub(crate) fn completions(args: &CompletionsArgs) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "coinop", &mut script);
    say(String::from_utf8_lossy(&script).trim_end())
}
