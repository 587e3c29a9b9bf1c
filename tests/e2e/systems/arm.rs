//! ARM Linux, under qemu.

use std::process::Command;

use super::built;
use crate::{released::assert_same_bits, support::repository};

fn under_qemu() -> Command {
    let libraries = ["lib", "usr/lib"]
        .map(|folder| repository().join(".tools/arm64").join(folder).join("aarch64-linux-gnu"));
    let mut qemu = Command::new("qemu-aarch64");
    qemu.args(["-L", "/usr/aarch64-linux-gnu", "-E"]);
    qemu.arg(format!("LD_LIBRARY_PATH={}:{}", libraries[0].display(), libraries[1].display()));
    qemu.arg(built("aarch64-unknown-linux-gnu/release/coinop"));
    qemu
}

#[test]
#[ignore = "run by `make test-systems`"]
fn arm_gives_the_same_bits() {
    assert_same_bits(&under_qemu);
}
