//! A file that a command is told to write never replaces one that it reads, and appears whole or not at all.

use std::fs;

use crate::{
    comet::{self, files},
    support::{MAIN, Ran, Workshop},
};

#[track_caller]
fn assert_refused(shop: &Workshop, input: &str, run: impl FnOnce() -> Ran) {
    let before = fs::read(shop.path(input)).unwrap();
    run().exits(1).says("name another file");
    assert!(fs::read(shop.path(input)).unwrap() == before, "{input} has changed");
}

#[test]
fn no_command_writes_over_a_pack_or_the_players_data() {
    let shop = Workshop::new();
    shop.write("game/LICENSE", "MIT");
    shop.write("home/scores.db", "scores");
    shop.add_content_mod("fast", "");
    shop.run("pack fast --out fast.zip").exits(0);
    shop.sim("--home home", "tap space").exits(0);
    for input in ["game/pack.yaml", MAIN, "game/LICENSE", "home/saves/counter.json", "home/scores.db"] {
        for command in ["pack game --out", "export game --out", "pack fast --out", "play game --record"] {
            assert_refused(&shop, input, || shop.run(&format!("{command} {input} --home home")));
        }
        assert_refused(&shop, input, || shop.sim(&format!("--home home --record {input}"), ""));
        assert_refused(&shop, input, || shop.sim("--home home", &format!("screenshot {input}")));
    }
    assert_refused(&shop, "fast.zip", || shop.run("pack fast.zip --game game --out fast.zip"));
    assert_refused(&shop, "fast.zip", || shop.sim("--mod fast.zip --record fast.zip", ""));
    assert_refused(&shop, "fast.zip", || shop.sim("--home home", "drop fast.zip; screenshot fast.zip"));
    shop.sim("--home new --record new/saves/counter.json", "").exits(1).says("name another file");
    for _ in 0..2 {
        shop.run("pack game --out game/game.zip").exits(0);
    }
}

#[test]
#[cfg(unix)]
fn an_input_is_known_by_any_spelling() {
    use std::os::unix::fs::symlink;
    let shop = Workshop::new();
    symlink("game", shop.path("folder")).unwrap();
    symlink("folder/pack.yaml", shop.path("link")).unwrap();
    fs::hard_link(shop.path("game/pack.yaml"), shop.path("twin")).unwrap();
    for name in
        ["./game/content/../pack.yaml", "unmade/../game/pack.yaml", "folder/pack.yaml", "link", "twin"]
    {
        assert_refused(&shop, "game/pack.yaml", || shop.run(&format!("pack game --out {name}")));
    }
    shop.write("commands", "wait 1");
    assert_refused(&shop, "commands", || {
        Ran::of(&mut shop.shell("exec <commands", "sim game --record commands"), "")
    });
}

#[test]
fn an_exported_game_does_not_write_over_itself() {
    let shop = Workshop::new();
    shop.run("export game --out out").exits(0);
    let mut command = std::process::Command::new(shop.path("out"));
    command.args(["export", "counter", "--out", "out"]).current_dir(shop.path(""));
    assert_refused(&shop, "out", || command.output().unwrap().into());
}

#[test]
fn a_film_does_not_replace_its_replay_or_a_picture_of_the_game() {
    let shop = comet::shop();
    shop.write("game/content/art.gif", "art");
    shop.sim("--record r.gif", "wait 1").exits(0);
    for input in ["r.gif", "game/content/art.gif"] {
        assert_refused(&shop, input, || shop.run(&format!("replay r.gif --game game --export {input}")));
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_has_status_1_and_leaves_the_old_file() {
    let shop = Workshop::new();
    shop.sim("--home home", "tap space").exits(0);
    let save = shop.read("home/saves/counter.json");
    shop.write("out", "old");
    for command in
        ["pack game --out out", "export game --out out", "sim game --record out", "sim game --home home"]
    {
        Ran::of(&mut shop.shell("ulimit -f 0", command), "tap space").exits(1).says("File too large");
    }
    assert_eq!((shop.read("out"), shop.read("home/saves/counter.json")), ("old".into(), save));
    assert_eq!(files(&shop, ""), ["game", "home", "out"]);
}

#[test]
#[cfg(unix)]
fn standard_output_can_stand_for_a_file() {
    let shop = Workshop::new();
    shop.run("pack game --out game.zip").exits(0);
    let zip = fs::read(shop.path("game.zip")).unwrap();
    assert!(shop.command("pack game --out /dev/stdout").output().unwrap().stdout == zip);
    Ran::of(&mut shop.shell("exec >copy.zip", "pack game --out /dev/stdout"), "").exits(0).says("SHA-256");
    assert!(fs::read(shop.path("copy.zip")).unwrap() == zip);
}
