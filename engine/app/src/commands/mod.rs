//! One module for each command, and how they all print and fail.

pub(crate) mod bench;
mod camera;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod dump;
pub(crate) mod explain;
pub(crate) mod export;
mod filming;
pub(crate) mod mods;
pub(crate) mod new;
pub(crate) mod pack;
pub(crate) mod play;
mod recorder;
pub(crate) mod refresh;
pub(crate) mod replay;
pub(crate) mod serve;
pub(crate) mod sim;
mod subject;
pub(crate) mod test;

use std::{env, fmt::Display, panic, path::Path, rc::Rc, sync::Arc, thread};

use coinop_host::{Desktop, Outside, Packs, Shelf, is_same_file};
use coinop_packs::{Pack, Problem};
use coinop_sim::{Printer, Program};

pub(crate) use crate::terminal::{log, say};
use crate::{cli::ServerArgs, film};

/// What a thread needs to load packs and run their scripts.
pub(crate) const STACK_BYTES: usize = 16 << 20;

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

/// Ends the program with status 1. `?` makes one from any error or string.
#[derive(Debug)]
pub(crate) struct Failure(Option<String>);

impl Failure {
    /// The reason has been printed already.
    pub(crate) const REPORTED: Self = Self(None);

    pub(crate) fn report(&self) {
        if let Some(message) = &self.0 {
            log(format_args!("error: {message}"));
        }
    }
}

impl<T: Display> From<T> for Failure {
    fn from(reason: T) -> Self {
        Self(Some(reason.to_string()))
    }
}

/// Says that a file has been written; on standard error if it went to standard output, which this would spoil.
fn announce(file: &Path, line: impl Display) -> Outcome {
    if is_same_file(file, Path::new("/dev/stdout")) {
        log(line);
        return Ok(());
    }
    say(line)
}

pub(crate) fn log_problems(problems: &[Problem]) {
    problems.iter().for_each(log);
}

/// Lua's `print`. The line in `COINOP_PANIC` makes the engine panic, which is how its reports are tried out.
pub(crate) fn printer() -> Printer {
    let fatal = env::var("COINOP_PANIC").ok();
    Rc::new(move |line| {
        assert!(fatal.as_deref() != Some(line), "a script has printed the line in COINOP_PANIC");
        log(line);
    })
}

/// What a session needs to answer its game's requests.
fn outside(shelf: &Shelf, server: &ServerArgs, desktop: Option<Arc<dyn Desktop>>) -> Outside {
    Outside {
        home: shelf.home.clone(),
        shelf: Some(shelf.clone()),
        remote: Arc::new(coinop_scores::Client),
        server: server.given(),
        camera: camera::camera(),
        film: film::make,
        desktop,
    }
}

/// Reports every problem, and gives what loads in spite of them.
pub(crate) fn load(packs: &Packs) -> Outcome<Arc<Program>> {
    let loaded = packs.prepare();
    log_problems(&loaded.problems);
    loaded.program.ok_or(Failure::REPORTED)
}

pub(crate) fn readable(opened: Result<Pack, Vec<Problem>>) -> Outcome<Pack> {
    opened.inspect_err(|problems| log_problems(problems)).map_err(|_| Failure::REPORTED)
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

pub(crate) fn on_big_stack<T: Send>(work: impl FnOnce() -> Outcome<T> + Send) -> Outcome<T> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}
