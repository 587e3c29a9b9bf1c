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
mod message_box;
mod shipped;
mod streams;
mod terminal;

use std::process::ExitCode;

use coinop_desktop::shutdown;
use coinop_packs::Pack;

use crate::failure::{CommandResult, Failure};
pub use crate::{cli::Cli, context::ScriptOutput, terminal::log};

const PROGRAM: &str = "Coinop";

/// Does what the process's arguments ask for. Call it on the main thread, before any other has started.
pub fn run(script_output: ScriptOutput) -> ExitCode {
    if let Some(status) = message_box::show_if_asked() {
        return status;
    }
    #[cfg(windows)]
    streams::join_parents_console();
    configure_mesa();
    crash::listen();
    shutdown::survive_large_files();
    let exported = match exported::game() {
        Ok(exported) => exported,
        Err(failure) => return fail(&failure, Some(PROGRAM)),
    };
    let name = exported.as_ref().map_or(PROGRAM, |game| &game.manifest().name).to_owned();
    let cli = Cli::read(exported.as_ref(), &name);
    let name_for_player = cli.is_for_a_player().then_some(&*name);
    match run_command(cli, exported, script_output) {
        Ok(()) => {
            terminal::flush();
            ExitCode::SUCCESS
        }
        Err(failure) => fail(&failure, name_for_player),
    }
}

fn run_command(cli: Cli, exported: Option<Pack>, script_output: ScriptOutput) -> CommandResult {
    let context = cli.context(exported, script_output);
    let home = cli.home(&context);
    match crash::catch(|| cli.run(&context)) {
        Some(result) => result,
        None => Err(crash::report(context.platform(), home.as_ref(), None).into()),
    }
}

/// With the name that a player knows the program by, the failure may also be shown in a message box.
fn fail(failure: &Failure, name_for_player: Option<&str>) -> ExitCode {
    terminal::log_failure(failure);
    terminal::flush();
    if let Some(name) = name_for_player {
        let reason = failure.message().map_or_else(terminal::latest_lines, str::to_owned);
        message_box::show_unless_read(name, &reason);
    }
    ExitCode::FAILURE
}

/// What the player has set is left alone.
#[expect(unsafe_code)]
fn configure_mesa() {
    if !cfg!(target_os = "linux") {
        return;
    }
    let set = |name: &str, value: &str| {
        if std::env::var_os(name).is_none() {
            // SAFETY: no other thread has started yet.
            unsafe { std::env::set_var(name, value) };
        }
    };
    // Without a desktop session, a layer of Mesa's prints an error as it looks for Wayland, although nothing is wrong.
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        set("NODEVICE_SELECT", "1");
    }
    // Vulkan would load these drivers, and keep them, only to hear that they have no card to drive.
    if !coinop_render::may_have_card() {
        set("VK_LOADER_DRIVERS_DISABLE", "*radeon*,*intel*,*nouveau*");
    }
}
