//! `coinop export`.

use std::{
    fs,
    process::{Command, Stdio},
};

use crate::{
    comet::files,
    support::{Ran, TestDir},
};

fn run(dir: &TestDir, program: &str, arguments: &str) -> Ran {
    let mut command = Command::new(dir.path(program));
    command
        .args(arguments.split_whitespace())
        .current_dir(dir.path(""))
        .env_clear()
        .env("XDG_DATA_HOME", dir.path("usual"));
    Ran::of(
        command.env("HOME", dir.path("")).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()),
        "",
    )
}

#[test]
fn an_exported_game_has_its_own_folder_and_takes_mods() {
    let dir = TestDir::new();
    dir.add_content_mod("fast", "patches: [{target: 'rules/counter:main', multiply: {step: 5}}]");
    dir.run("export fast --out out").exits(1).says("only a game");
    dir.run("export game --out out").exits(0);
    fs::remove_dir_all(dir.path("game")).unwrap();
    run(&dir, "out", "mod install fast").exits(0);
    assert_eq!(files(&dir, "usual"), ["coinop-counter"]);
    let dump = run(&dir, "out", "dump counter --home usual/coinop-counter").json();
    assert_eq!(dump["rules"]["counter:main"]["step"], 5);
    run(&dir, "out", "dump duck").exits(1).says("the games are counter");
    run(&dir, "out", "--seed 3 --mod nothing").exits(1).says("there is no mod at nothing");

    run(&dir, "out", "export counter --out again").exits(0);
    assert!(fs::read(dir.path("again")).unwrap() == fs::read(dir.path("out")).unwrap());
}

#[test]
fn a_game_with_an_error_is_not_exported() {
    let dir = TestDir::new();
    dir.edit("game/content/counter.yaml", "step: 1,", "stpe: 1,");
    dir.run("export game --out out").exits(1).says("content/counter.yaml:8");
    assert_eq!(files(&dir, ""), ["game"]);
}
