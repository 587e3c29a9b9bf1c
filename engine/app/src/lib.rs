//! Coinop's command line: its arguments, its commands, what it prints, and the files that it writes for authors.
//!
//! `cli` reads the arguments into a `CommandContext` and calls one module of `commands`.

mod args;
mod authoring;
mod cli;
mod commands;
mod context;
mod crash;
mod exported;
mod failure;
mod finder;
mod shipped;
mod terminal;

use std::process::ExitCode;

use coinop_desktop::shutdown;

use crate::failure::CommandResult;
pub use crate::{cli::Cli, context::ScriptOutput, terminal::log};

/// Does what the process's arguments ask for. Call it on the main thread, before any other has started.
pub fn run(script_output: ScriptOutput) -> ExitCode {
    quiet_mesa();
    crash::listen();
    shutdown::survive_large_files();
    let result = run_command(script_output);
    if let Err(failure) = &result {
        terminal::log_failure(failure);
    }
    terminal::flush();
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run_command(script_output: ScriptOutput) -> CommandResult {
    let exported = exported::game()?;
    let cli = Cli::read(exported.as_ref());
    let context = cli.context(exported, script_output);
    let home = cli.home(&context);
    match crash::catch(|| cli.run(&context)) {
        Some(result) => result,
        None => Err(crash::report(context.platform(), home.as_ref(), None).into()),
    }
}

/// Without a desktop session, a layer of Mesa's prints an error as it looks for Wayland, although nothing is wrong.
#[expect(unsafe_code)]
fn quiet_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}
