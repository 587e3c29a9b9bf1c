//! One module for each command, and the steps that several of them share.

pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod dump;
mod exit_files;
pub(crate) mod explain;
pub(crate) mod export;
pub(crate) mod index;
pub(crate) mod mods;
pub(crate) mod new;
pub(crate) mod pack;
pub(crate) mod play;
pub(crate) mod refresh;
pub(crate) mod replay;
pub(crate) mod serve;
pub(crate) mod sim;
mod target;
pub(crate) mod test;
pub(crate) mod translate;

use std::{fmt::Display, io, panic, path::Path, sync::Arc, thread};

use coinop_desktop::{OpeningWindow, WindowPurpose, shutdown};
use coinop_home::{GameSources, LoadedPacks, ProtectedFiles};
use coinop_platform::{Storage, WriteError};
use coinop_sim::Program;
use coinop_system::Disk;

use crate::{
    failure::{CommandResult, Failure},
    terminal::{self, TerminalLog, log, log_problems, print},
};

/// Runs work that loads packs or runs scripts, and waits for it.
pub(crate) fn on_big_stack<T: Send>(work: impl FnOnce() -> CommandResult<T> + Send) -> CommandResult<T> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(coinop_sim::STACK_BYTES).spawn_scoped(scope, work)?;
        thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}

/// Keeps a window open until `work` returns. That runs on the game's thread.
fn in_window(
    purpose: WindowPurpose,
    work: impl FnOnce(OpeningWindow) -> CommandResult + Send + 'static,
) -> CommandResult {
    terminal::print_on_another_thread()?;
    coinop_desktop::open_window(purpose, &TerminalLog, work)
}

/// For a command without a window: from now on a signal only asks it to end.
fn catch_signals() -> io::Result<()> {
    terminal::print_on_another_thread()?;
    shutdown::listen(shutdown::MAX_CLOSING_TIME_WITHOUT_A_WINDOW, &TerminalLog)
}

/// Reports every problem, and gives what loads in spite of them.
fn load(sources: &GameSources) -> CommandResult<Arc<Program>> {
    program_of(sources.prepare())
}

fn program_of(loaded: LoadedPacks) -> CommandResult<Arc<Program>> {
    log_problems(&loaded.problems);
    loaded.program.ok_or(Failure::REPORTED)
}

/// Finds out whether a file may be written and can be, without touching it.
fn check_writable(protected: &ProtectedFiles, file: &Path) -> Result<(), WriteError> {
    protected.check(file)?;
    Disk.check_writable(file)
}

/// Says that a file has been written; on standard error if it went to standard output, which this would spoil.
fn announce(file: &Path, line: impl Display) -> CommandResult {
    if Disk.is_same_file(file, Path::new("/dev/stdout")) {
        log(line);
        return Ok(());
    }
    print(line)
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
