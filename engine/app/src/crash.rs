//! A panic is a bug in the engine. It leaves a report, with the input that led to it, and the player is told where.

use std::{
    backtrace::Backtrace,
    env,
    panic::{self, AssertUnwindSafe},
    path::{self, Path},
    sync::{Mutex, PoisonError},
    thread,
};

use coinop_host::{Recording, next_name, write_whole};

use crate::commands::log;

const CRASHES: &str = "crashes";

/// What the latest panic said, and its backtrace.
static LATEST: Mutex<String> = Mutex::new(String::new());

pub(crate) fn listen() {
    panic::set_hook(Box::new(|panic| {
        let headline = format!("thread `{}` {panic}", thread::current().name().unwrap_or("unnamed"));
        log(&headline);
        *LATEST.lock().unwrap_or_else(PoisonError::into_inner) =
            format!("{headline}\n\n{}", Backtrace::force_capture());
    }));
}

/// None after a panic. What `work` was changing may then be half written.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// Writes the latest panic's report in the player's folder, or else in the system's for temporary files. Gives what
/// to tell the player.
pub(crate) fn report(home: Option<&Path>, replay: Option<Recording>) -> String {
    let replay = replay.and_then(|replay| replay.to_bytes().ok());
    let write = |home: &Path| {
        let file =
            path::absolute(home.join(CRASHES).join(next_name(home, &[CRASHES], "crash") + ".txt")).ok()?;
        let replay_file = file.with_extension("replay");
        let advice = match &replay {
            Some(bytes) => {
                write_whole(&replay_file, bytes).ok()?;
                format!("To see it again: coinop replay \"{}\"\n", replay_file.display())
            }
            None => String::new(),
        };
        let (version, system) = (env!("CARGO_PKG_VERSION"), [env::consts::OS, env::consts::ARCH].join(" "));
        let (words, panic) =
            (Vec::from_iter(env::args_os().skip(1)), LATEST.lock().unwrap_or_else(PoisonError::into_inner));
        let text = format!("Coinop {version} on {system}, with {words:?}\n{advice}\n{panic}");
        write_whole(&file, text.as_bytes()).ok().map(|()| file)
    };
    let with = if replay.is_some() { ", with the replay that led to it," } else { "" };
    match home.and_then(write).or_else(|| write(&env::temp_dir().join("coinop"))) {
        Some(file) => format!("Coinop has hit a bug of its own. A report{with} is in {}", file.display()),
        None => "Coinop has hit a bug of its own, and no report could be written".into(),
    }
}
