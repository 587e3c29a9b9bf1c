//! The `coinop` binary: the command line and the window.

mod authoring;
mod cli;
mod commands;
mod developer;
mod film;
mod home;
mod library;
mod sounds;
mod window;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            ExitCode::FAILURE
        }
    }
}
