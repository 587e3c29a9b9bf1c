//! Coinop with a bug, for the tests of crash reports: it panics when a script prints the line in `PANIC_AT_LINE`.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    coinop::run(|line| {
        assert!(env::var("PANIC_AT_LINE").as_deref() != Ok(line), "a script has printed the fatal line");
        coinop::log(line);
    })
}
