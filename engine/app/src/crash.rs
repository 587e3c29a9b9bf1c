//! A panic is a bug in the engine. It leaves a report, with the input that led to it, and the player is told where.
//! The player is asked to send both, so they hold nothing that was typed or saved, and no path.

use std::{
    backtrace::Backtrace,
    env,
    panic::{self, AssertUnwindSafe, PanicHookInfo},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    thread,
};

use coinop_home::{Home, Subfolder};
use coinop_platform::Platform;
use coinop_timeline::Recording;

use crate::terminal::log;

/// What a report says of the latest panic.
static LATEST: Mutex<String> = Mutex::new(String::new());

pub(crate) fn listen() {
    panic::set_hook(Box::new(|panic| {
        log(format_args!("thread `{}` {panic}", thread::current().name().unwrap_or("unnamed")));
        *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = describe(panic);
    }));
}

fn describe(panic: &PanicHookInfo) -> String {
    let place = panic.location().map(|at| format!("{}:{}:{}", from_crate(at.file()), at.line(), at.column()));
    // A message that was put together as the program ran may quote anything.
    let message = panic.payload().downcast_ref::<&str>();
    let message = message.unwrap_or(&"(The message is left out, as it may quote your data.)");
    let backtrace = Backtrace::force_capture().to_string();
    let functions: Vec<&str> =
        backtrace.lines().filter(|line| !line.trim_start().starts_with("at ")).collect();
    format!("It panicked at {}:\n{message}\n\n{}\n", place.unwrap_or_default(), functions.join("\n"))
}

/// A source file without the folders of whoever built the program, which the path of a dependency begins with.
fn from_crate(file: &str) -> String {
    let parts: Vec<&str> = file.split(['/', '\\']).collect();
    let first = match parts.iter().rposition(|part| *part == "src") {
        _ if Path::new(file).is_relative() => 0,
        Some(source) => source.saturating_sub(1),
        None => parts.len() - 1,
    };
    parts[first..].join("/")
}

/// None after a panic. What `work` was changing may then be half written.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// Writes the latest panic's report in the player's folder, or else in the system's for temporary files. Gives what
/// to tell the player.
pub(crate) fn report(platform: &Platform, home: Option<&Home>, replay: Option<Recording>) -> String {
    let replay = replay.and_then(|replay| replay.to_bytes().ok());
    let temporary = Home::new(env::temp_dir().join("coinop"), platform.clone());
    let written = home.into_iter().chain([&temporary]).find_map(|home| write_report(home, replay.as_deref()));
    let with = if replay.is_some() { ", with the replay that led to it," } else { "" };
    match written {
        Some(file) => format!("Coinop has hit a bug of its own. A report{with} is in {}", file.display()),
        None => "Coinop has hit a bug of its own, and no report could be written".into(),
    }
}

/// Gives the report's file, if it could be written.
fn write_report(home: &Home, replay: Option<&[u8]>) -> Option<PathBuf> {
    let storage = home.storage();
    let file = storage.absolute(&home.next_file(Subfolder::Crashes, "crash", "txt"));
    let mut advice = String::new();
    if let Some(bytes) = replay {
        let replay_file = file.with_extension("replay");
        storage.write_whole(&replay_file, bytes).ok()?;
        advice = format!("To see it again: coinop replay {}\n", replay_file.file_name()?.display());
    }
    let version = env!("CARGO_PKG_VERSION");
    let panic = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let text = format!("Coinop {version} on {} {}\n{advice}\n{panic}", env::consts::OS, env::consts::ARCH);
    storage.write_whole(&file, text.as_bytes()).ok()?;
    Some(file)
}

#[cfg(all(test, unix))]
mod tests {
    use super::from_crate;

    #[test]
    fn a_source_file_is_named_without_the_builders_folders() {
        assert_eq!(from_crate("engine/app/src/main.rs"), "engine/app/src/main.rs");
        assert_eq!(
            from_crate("/home/zoe/.cargo/registry/src/index/gif-1.0/src/a/b.rs"),
            "gif-1.0/src/a/b.rs"
        );
        assert_eq!(from_crate("/home/zoe/target/out/made.rs"), "made.rs");
    }
}
