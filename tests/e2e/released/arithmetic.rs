//! Every operator and all of `math`, `bit32` and `string`, interpreted and as native code.

use std::fs;

use serde_json::Value;

use super::{Program, plays::difference, this_program};
use crate::support::{Ran, TestDir, repository};

/// Gives the digests, and the hash of all state.
fn play(program: Program, dir: &TestDir, native: &str) -> (Value, Value) {
    let mut command = dir.prepare(program(), &format!("sim game --native {native}"));
    let [look] = Ran::of(&mut command, "wait 2\nlook\n").looks();
    assert_eq!(look["state"]["arithmetic"]["left"], 0);
    (look["state"]["arithmetic"]["digests"].clone(), look["hash"].clone())
}

fn pinned() -> Value {
    fs::read_to_string(repository().join("tests/formats/arithmetic.json")).unwrap().parse().unwrap()
}

pub(super) fn assert_pinned_digests(program: Program) {
    let dir = TestDir::with("arithmetic");
    let (_, hash_here) = play(&this_program, &dir, "busy");
    for native in ["none", "all"] {
        let (digests, hash) = play(program, &dir, native);
        assert_eq!(difference(native, &pinned(), &digests), None);
        assert_eq!(hash, hash_here, "with `--native {native}`");
    }
}

#[test]
fn each_function_gives_its_pinned_digest() {
    assert_pinned_digests(&this_program);
}

#[test]
fn a_difference_in_the_last_bit_changes_a_digest() {
    let dir = TestDir::with("arithmetic");
    dir.edit("game/scripts/cases.lua", "return a / b,", "return a * (1 / b),");
    let (digests, _) = play(&this_program, &dir, "none");
    let found = difference("digests", &pinned(), &digests).unwrap();
    assert!(found.starts_with("digests./ was"), "{found}");
}
