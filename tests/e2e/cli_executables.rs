//! `coinop export`.

use std::{
    fs,
    process::{Command, Stdio},
};

use crate::{
    comet::files,
    support::{Ran, Workshop},
};

fn run(shop: &Workshop, program: &str, arguments: &str) -> Ran {
    let mut command = Command::new(shop.path(program));
    command
        .args(arguments.split_whitespace())
        .current_dir(shop.path(""))
        .env_clear()
        .env("XDG_DATA_HOME", shop.path("usual"));
    Ran::of(
        command
            .env("HOME", shop.path(""))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped()),
        "",
    )
}

#[test]
fn an_exported_game_has_its_own_folder_and_takes_mods() {
    let shop = Workshop::new();
    shop.add_content_mod("fast", "patches: [{target: 'rules/counter:main', multiply: {step: 5}}]");
    shop.run("export fast --out out").exits(1).says("only a game");
    shop.run("export game --out out").exits(0);
    fs::remove_dir_all(shop.path("game")).unwrap();
    run(&shop, "out", "mod install fast").exits(0);
    assert_eq!(files(&shop, "usual"), ["coinop-counter"]);
    let dump = run(&shop, "out", "dump counter --home usual/coinop-counter").json();
    assert_eq!(dump["rules"]["counter:main"]["step"], 5);
    run(&shop, "out", "dump duck").exits(1).says("the games are counter");
    run(&shop, "out", "--seed 3 --mod nothing").exits(1).says("there is no mod at nothing");

    run(&shop, "out", "export counter --out again").exits(0);
    assert!(fs::read(shop.path("again")).unwrap() == fs::read(shop.path("out")).unwrap());
}

#[test]
fn a_game_with_an_error_is_not_exported() {
    let shop = Workshop::new();
    shop.edit("game/content/counter.yaml", "step: 1,", "stpe: 1,");
    shop.run("export game --out out").exits(1).says("content/counter.yaml:8");
    assert_eq!(files(&shop, ""), ["game"]);
}
