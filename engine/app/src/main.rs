//! The `coinop` binary: the command line and the window.

mod authoring;
mod cli;
mod commands;
mod crash;
mod developer;
mod download;
mod ending;
mod exported;
mod film;
mod home;
mod library;
mod sounds;
mod terminal;
mod window;

use std::process::ExitCode;

use coinop_packs::Pack;

use crate::{cli::Cli, commands::Outcome};

/// It keeps the heap in huge pages, which makes passes over a large world about a fifth quicker.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    quiet_mesa();
    crash::listen();
    ending::survive_large_files();
    let outcome = exported::game().and_then(run);
    if let Err(failure) = &outcome {
        failure.report();
    }
    terminal::flush();
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(exported: Option<Pack>) -> Outcome {
    let cli = Cli::read(exported);
    let home = cli.home().map(|home| home.folder());
    crash::catch(|| cli.run()).unwrap_or_else(|| Err(crash::report(home.as_deref(), None).into()))
}

/// Without a desktop session, a layer of Mesa's prints an error as it looks for Wayland, although nothing is wrong.
#[expect(unsafe_code)]
fn quiet_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}
