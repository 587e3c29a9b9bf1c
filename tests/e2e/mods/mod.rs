//! Installing, switching, packing and updating mods.

mod examples;
mod indexes;
mod installing;
mod migrating;
mod screen;

use crate::support::TestDir;

const FAST: &str = "patches: [{target: 'rules/counter:main', multiply: {step: 5}}]";

/// With the game installed in `home`, and the mod `fast` as a folder and as `fast.zip`.
fn game_dir() -> TestDir {
    let dir = TestDir::new();
    dir.add_content_mod("fast", FAST);
    dir.run("pack fast --out fast.zip").exits(0);
    dir.run("mod install game --home home").exits(0).says("Installed the game `counter`");
    dir
}

fn step(dir: &TestDir) -> u64 {
    dir.run("dump counter --home home").exits(0).json()["rules"]["counter:main"]["step"].as_u64().unwrap()
}
