//! Cargo notices a change to an embedded file by itself, but not a new file.

fn main() {
    for folder in ["content", "scripts", "games", "tests/base"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
