//! What must never change: the files that a release wrote, and what its games came to.
//!
//! Everything in `tests/formats/0.1.0` was made by that release's program, and is never made again.

mod arithmetic;
mod plays;
mod replays;
mod stored;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::support::{TestDir, repository};

const RELEASE: &str = "0.1.0";

/// Gives the command that starts `coinop`, on this system or another.
type Program<'a> = &'a dyn Fn() -> Command;

fn this_program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_coinop"))
}

/// All that must come out the same on every system.
pub(crate) fn assert_same_bits(program: Program) {
    arithmetic::assert_pinned_digests(program);
    plays::assert_pinned_plays(program, false);
    replays::assert_replays_verify(program);
}

fn sample(name: &str) -> PathBuf {
    repository().join("tests/formats").join(RELEASE).join(name)
}

/// Copies a file or a folder over whatever is there.
fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

/// Puts a game, a mod or an example in the test's folder as it was released, and gives its path from there.
fn unpack_released(dir: &TestDir, id: &str) -> String {
    let zip = sample(&format!("plays/{id}.zip"));
    if zip.exists() {
        copy(&zip, &dir.path(&format!("{id}.zip")));
        return format!("{id}.zip");
    }
    let kept = repository().join("released").join(RELEASE);
    let folder = dir.path(&format!("released/{id}"));
    for from in [repository().join("games"), repository().join("games/mods"), kept.join("changed")] {
        if from.join(id).exists() {
            copy(&from.join(id), &folder);
        }
    }
    for added in fs::read_to_string(kept.join("added")).unwrap().lines() {
        if let Some(file) = added.strip_prefix(&format!("{id}/")) {
            let _ = fs::remove_file(folder.join(file));
        }
    }
    format!("released/{id}")
}
