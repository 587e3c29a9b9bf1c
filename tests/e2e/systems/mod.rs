//! Other systems, as far as one x86 Linux machine can stand in for them. `make test-systems` builds what they need, and
//! runs them.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod arm;
mod compositor;
mod sound;
mod sound_server;
mod wayland;
mod windows_commands;
mod windows_play;
mod wine;

use std::{
    path::{Path, PathBuf},
    process::Child,
};

/// A file under Cargo's target folder.
fn built(path: &str) -> PathBuf {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name(path);
    assert!(file.exists(), "there is no {}: run `make test-systems`", file.display());
    file
}

/// A server or a recorder, which ends with the test.
struct Helper(Child);

impl Drop for Helper {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
