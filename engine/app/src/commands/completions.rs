//! `coinop completions`: a script with which a shell completes the commands and flags.

use clap::{Args, Command};
use clap_complete::Shell;

use crate::{failure::CommandResult, terminal::print};

#[derive(Args)]
pub(crate) struct CompletionsArgs {
    /// The shell to write it for
    shell: Shell,
}

pub(crate) fn completions(args: &CompletionsArgs, mut command: Command) -> CommandResult {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "coinop", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}
