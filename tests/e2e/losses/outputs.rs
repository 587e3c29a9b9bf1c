//! A file that a command is told to write never replaces one that it reads, and appears whole or not at all.

use std::fs;

use crate::{
    comet::{self, files},
    support::{MAIN, Ran, TestDir},
};

#[track_caller]
fn assert_refused(dir: &TestDir, input: &str, run: impl FnOnce() -> Ran) {
    let before = fs::read(dir.path(input)).unwrap();
    run().exits(1).says("name another file");
    assert!(fs::read(dir.path(input)).unwrap() == before, "{input} has changed");
}

#[test]
fn no_command_writes_over_a_pack_or_the_players_data() {
    let dir = TestDir::new();
    dir.write("game/LICENSE", "MIT");
    dir.write("home/scores.db", "scores");
    dir.add_content_mod("fast", "");
    dir.run("pack fast --out fast.zip").exits(0);
    dir.sim("--home home", "tap space").exits(0);
    for input in ["game/pack.yaml", MAIN, "game/LICENSE", "home/saves/counter.json", "home/scores.db"] {
        for command in ["pack game --out", "export game --out", "pack fast --out", "play game --record"] {
            assert_refused(&dir, input, || dir.run(&format!("{command} {input} --home home")));
        }
        assert_refused(&dir, input, || dir.sim(&format!("--home home --record {input}"), ""));
        assert_refused(&dir, input, || dir.sim("--home home", &format!("screenshot {input}")));
    }
    assert_refused(&dir, "fast.zip", || dir.run("pack fast.zip --game game --out fast.zip"));
    assert_refused(&dir, "fast.zip", || dir.sim("--mod fast.zip --record fast.zip", ""));
    assert_refused(&dir, "fast.zip", || dir.sim("--home home", "drop fast.zip; screenshot fast.zip"));
    dir.sim("--home new --record new/saves/counter.json", "").exits(1).says("name another file");
    for _ in 0..2 {
        dir.run("pack game --out game/game.zip").exits(0);
    }
}

#[test]
#[cfg(unix)]
fn an_input_is_known_by_any_spelling() {
    use std::os::unix::fs::symlink;
    let dir = TestDir::new();
    symlink("game", dir.path("folder")).unwrap();
    symlink("folder/pack.yaml", dir.path("link")).unwrap();
    fs::hard_link(dir.path("game/pack.yaml"), dir.path("twin")).unwrap();
    for name in
        ["./game/content/../pack.yaml", "unmade/../game/pack.yaml", "folder/pack.yaml", "link", "twin"]
    {
        assert_refused(&dir, "game/pack.yaml", || dir.run(&format!("pack game --out {name}")));
    }
    dir.write("commands", "wait 1");
    assert_refused(&dir, "commands", || {
        Ran::of(&mut dir.shell("exec <commands", "sim game --record commands"), "")
    });
}

#[test]
fn an_exported_game_does_not_write_over_itself() {
    let dir = TestDir::new();
    dir.run("export game --out out").exits(0);
    let mut command = std::process::Command::new(dir.path("out"));
    command.args(["export", "counter", "--out", "out"]).current_dir(dir.path(""));
    assert_refused(&dir, "out", || command.output().unwrap().into());
}

#[test]
fn a_film_does_not_replace_its_replay_or_a_picture_of_the_game() {
    let dir = comet::game_dir();
    dir.write("game/content/art.gif", "art");
    dir.sim("--record r.gif", "wait 1").exits(0);
    for input in ["r.gif", "game/content/art.gif"] {
        assert_refused(&dir, input, || dir.run(&format!("replay r.gif --game game --export {input}")));
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_has_status_1_and_leaves_the_old_file() {
    let dir = TestDir::new();
    dir.sim("--home home", "tap space").exits(0);
    let save = dir.read("home/saves/counter.json");
    dir.write("out", "old");
    for command in
        ["pack game --out out", "export game --out out", "sim game --record out", "sim game --home home"]
    {
        Ran::of(&mut dir.shell("ulimit -f 0", command), "tap space").exits(1).says("File too large");
    }
    assert_eq!((dir.read("out"), dir.read("home/saves/counter.json")), ("old".into(), save));
    assert_eq!(files(&dir, ""), ["game", "home", "out"]);
}

#[test]
#[cfg(unix)]
fn standard_output_can_stand_for_a_file() {
    let dir = TestDir::new();
    dir.run("pack game --out game.zip").exits(0);
    let zip = fs::read(dir.path("game.zip")).unwrap();
    assert!(dir.command("pack game --out /dev/stdout").output().unwrap().stdout == zip);
    Ran::of(&mut dir.shell("exec >copy.zip", "pack game --out /dev/stdout"), "").exits(0).says("SHA-256");
    assert!(fs::read(dir.path("copy.zip")).unwrap() == zip);
}
