//! Cargo notices a change to an embedded file by itself, but not a new file.

fn main() {
    for folder in [
        "content",
        "scripts",
        "games",
        "tests/base",
        "engine/app/templates",
        "engine/sim/api",
        "engine/testkit/api",
    ] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
