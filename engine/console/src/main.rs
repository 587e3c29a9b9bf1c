//! `coinop.com`, which lies beside `coinop.exe` in a release for Windows.
//!
//! `coinop.exe` has no console, and a terminal does not wait for such a program. Given the name `coinop`, a terminal
//! prefers a `.com`. It waits for this one, which runs the other with the same arguments and streams.

use std::{
    env, io,
    process::{self, Command},
    sync::Arc,
};

use signal_hook::{consts::SIGINT, flag};

fn main() {
    let status = run_beside().unwrap_or_else(|error| {
        eprintln!("error: cannot start coinop.exe, which must be in the same folder: {error}");
        1
    });
    process::exit(status);
}

/// Gives its status.
fn run_beside() -> io::Result<i32> {
    // Ctrl+C reaches both programs. This one must stay until the other has written its files.
    flag::register(SIGINT, Arc::default())?;
    let status =
        Command::new(env::current_exe()?.with_extension("exe")).args(env::args_os().skip(1)).status()?;
    Ok(status.code().unwrap_or(1))
}
