//! `coinop mod` and `coinop pack`.

use std::{fs, time::SystemTime};

use serde_json::{Value, json};

use super::{FAST, game_dir, step};
use crate::{
    comet::files,
    mock::Mock,
    support::{Ran, TestDir, assert_one_problem, repository, shows},
};

fn listed(dir: &TestDir, id: &str) -> Value {
    let list = dir.run("mod list --json --home home").exits(0).json();
    list["packs"].as_array().unwrap().iter().find(|pack| pack["id"] == id).cloned().unwrap_or_default()
}

#[test]
fn a_mod_is_installed_switched_and_removed() {
    let dir = game_dir();
    for source in ["fast.zip", "fast"] {
        dir.run(&format!("mod install {source} --home home")).exits(0).says("switched it on");
        assert_eq!((step(&dir), &listed(&dir, "fast")["games"]), (5, &json!({"counter": true})));
        dir.run("mod disable fast --home home").exits(0);
        assert_eq!(step(&dir), 1);
        dir.run("mod enable fast --game counter --home home").exits(0);
        dir.run("mod list --home home").exits(0).says("fast: on for counter");
        dir.run("mod enable fast --game duck --home home").exits(1).says("not for `duck`");
        dir.run("mod disable fast --home home").exits(0);
        dir.run("mod remove fast --home home").exits(0);
        assert_eq!(
            (listed(&dir, "fast"), files(&dir, "home/mods")),
            (Value::Null, vec!["counter.zip".into()])
        );
    }
    dir.run("mod remove fast --home home").exits(1).says("not installed");
    dir.run("mod remove duck --home home").exits(1).says("part of Coinop");
}

#[test]
fn only_the_commands_for_players_use_the_usual_folder() {
    let dir = game_dir();
    dir.run("mod install fast.zip").exits(0).says("it needs `counter`");
    assert_eq!(files(&dir, "usual/coinop/mods"), ["fast.zip"]);
    assert_eq!(dir.run("dump game").json()["rules"]["counter:main"]["step"], 1);
    assert_eq!(dir.run("dump game --home usual/coinop").json()["rules"]["counter:main"]["step"], 5);
}

#[test]
fn a_mod_for_every_game_is_switched_for_each() {
    let dir = game_dir();
    dir.write("any/pack.yaml", "{id: any, kind: mod, version: 1.0.0, api: 1}");
    dir.write("any/scripts/main.lua", "return { start = function() state.here = true end }");
    dir.run("mod install any --home home").exits(0);
    dir.run("mod disable any --game duck --home home").exits(0);
    let is_in = |game| {
        Ran::of(&mut dir.command(&format!("sim {game} --home home")), "look").json()["state"]["any"]
            .is_object()
    };
    assert_eq!(["counter", "duck", "tap-the-dot", "launcher"].map(is_in), [true, false, true, false]);
}

#[test]
fn switching_a_mod_on_brings_what_it_requires() {
    let dir = game_dir();
    dir.write("faster/pack.yaml", "{id: faster, kind: mod, version: 1.0.0, api: 1, requires: {fast: ^1}}");
    dir.run("mod install faster --home home").exits(0).says("it needs `fast`");
    dir.run("mod install fast --home home").exits(0);
    dir.run("mod disable fast --home home").exits(0);
    assert_one_problem(&listed(&dir, "faster"), "error faster pack.yaml", "needs `fast`");
    dir.run("mod enable faster --home home").exits(0);
    assert_eq!((step(&dir), &listed(&dir, "faster")["problems"]), (5, &json!([])));
}

#[test]
fn a_failed_install_leaves_nothing_behind_and_the_old_version_in_place() {
    let dir = game_dir();
    dir.run("mod install fast.zip --home home").exits(0);
    let zip = fs::read(dir.path("fast.zip")).unwrap();
    dir.write("cut.zip", &zip[..zip.len() / 2]);
    // The name is in the zip twice, and is no part of any checksum.
    let text = |bytes: &[u8]| bytes.iter().map(|byte| char::from(*byte)).collect::<String>();
    let escaping = text(&zip).replace("content/fast.yaml", "../../x/fast.yaml");
    dir.write("escaping.zip", escaping.chars().map(|letter| letter as u8).collect::<Vec<_>>());
    dir.edit("fast/content/fast.yaml", "step", "stpe");
    for (id, rest) in
        [("duck", "kind: game, api: 1"), ("FAST", "kind: mod, api: 1"), ("newer", "kind: mod, api: 2")]
    {
        dir.write(&format!("other-{id}/pack.yaml"), format!("{{id: {id}, version: 9.0.0, {rest}}}"));
    }
    let kept = || {
        (
            ["home", "home/versions", "home/versions/fast"].map(|name| files(&dir, name)),
            dir.read("home/mods.json"),
        )
    };
    let before = kept();
    let wrong_sum = format!("fast.zip --sha256 {}", "0".repeat(64));
    for (source, reason) in [
        ("cut.zip", "cannot be read"),
        ("escaping.zip", "leads out of the pack"),
        ("fast", "content/fast.yaml:1"),
        ("other-duck", "ships with Coinop"),
        ("other-FAST", "only in case"),
        ("other-newer", "update Coinop"),
        ("nothing.zip", "no folder or zip"),
        (&wrong_sum, "its SHA-256 is"),
    ] {
        dir.run(&format!("mod install {source} --home home")).exits(1).says(reason);
        assert_eq!((kept(), files(&dir, "home/mods").len(), step(&dir)), (before.clone(), 2, 5));
    }
}

#[test]
fn a_mod_is_downloaded_with_progress_a_limit_and_a_checksum() {
    let dir = game_dir();
    let packed = dir.run("pack fast --out fast.zip").out;
    let sum = packed.trim().rsplit(' ').next().unwrap();
    let zip = fs::read(dir.path("fast.zip")).unwrap();
    let install =
        |mock: &Mock, flags: &str| dir.run(&format!("mod install {}/m.zip --home home {flags}", mock.url));
    let unmeasured = [&b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n"[..], &vec![0; 3 << 20]].concat();
    let cut = [&b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n"[..], &zip].concat();
    for (mock, flags, reason) in [
        (Mock::new(404, b"gone"), "", "404"),
        (Mock::new(200, b"<html>"), "", "zip cannot be read"),
        (Mock::new(200, &vec![0; 3 << 20]), "--max-size 2", "over the limit"),
        (Mock::raw(Some(unmeasured)), "--max-size 2", "over the limit"),
        (Mock::raw(Some(cut)), "", "cannot download"),
        (Mock::new(200, &zip), &format!("--sha256 {}", "f".repeat(64)), sum),
    ] {
        install(&mock, flags).exits(1).says(reason);
        assert_eq!(files(&dir, "home/mods"), ["counter.zip"]);
    }
    let real = Mock::new(200, &zip);
    let moved = Mock::raw(Some(
        format!("HTTP/1.1 302 X\r\nLocation: {}/z\r\nContent-Length: 0\r\n\r\n", real.url).into(),
    ));
    install(&moved, &format!("--sha256 {}", sum.to_uppercase())).exits(0).says("(100%)");
    assert_eq!(step(&dir), 5);
}

#[test]
fn a_folder_and_a_zip_with_one_id_are_both_named_and_the_folder_outlives_its_removal() {
    let dir = game_dir();
    dir.run("mod install fast.zip --home home").exits(0);
    dir.edit("fast/content/fast.yaml", "5", "7");
    fs::rename(dir.path("fast"), dir.path("home/mods/mine")).unwrap();
    dir.run("dump counter --home home").says("mods/mine, and not home/mods/fast.zip");
    assert_eq!(step(&dir), 7);
    dir.run("mod remove fast --home home").exits(0);
    assert_eq!(
        (step(&dir), files(&dir, "home/removed/mine-1")),
        (1, vec!["content".into(), "pack.yaml".into()])
    );
}

#[test]
fn a_mod_that_is_given_takes_the_place_of_the_installed_one() {
    let dir = game_dir();
    dir.run("mod install fast.zip --home home").exits(0);
    dir.edit("fast/content/fast.yaml", "5", "7");
    let ran = dir.run("dump counter --home home --mod fast").exits(0);
    assert_eq!((&ran.json()["rules"]["counter:main"]["step"], &*ran.err), (&json!(7), ""));
}

#[test]
fn an_installed_game_is_in_the_launcher_and_its_replays_find_their_mods() {
    let dir = game_dir();
    assert!(shows(&Ran::of(&mut dir.command("sim launcher --home home"), "look").json(), "Counter"));
    dir.run("mod install fast.zip --home home").exits(0);
    Ran::of(&mut dir.command("sim counter --home home --record r"), "tap space\nwait 1").exits(0);
    dir.run("replay r --verify").exits(0);
    fs::rename(dir.path("home"), dir.path("moved")).unwrap();
    dir.run("replay r --verify --home moved").exits(0);
    dir.run("mod remove fast --home moved").exits(0);
    dir.run("replay r --verify --home moved").exits(0);
    fs::remove_dir_all(dir.path("moved/versions")).unwrap();
    dir.run("replay r --verify --home moved").exits(1).says("`fast` 1.0.0 is missing");
}

#[test]
fn a_recording_plays_after_its_mod_is_replaced_by_another_build_of_that_version() {
    let dir = game_dir();
    for (step, next) in [("5", "6"), ("6", "7"), ("7", "8")] {
        dir.run("mod install fast --home home").exits(0);
        Ran::of(&mut dir.command(&format!("sim counter --home home --record {step}")), "tap space\nwait 1")
            .exits(0);
        dir.edit("fast/content/fast.yaml", step, next);
    }
    for step in ["5", "6", "7"] {
        dir.run(&format!("replay {step} --verify --home home")).exits(0);
    }
}

#[test]
fn pack_writes_the_same_zip_every_time_and_none_for_a_faulty_mod() {
    let dir = game_dir();
    let first = fs::read(dir.path("fast.zip")).unwrap();
    dir.add_content_mod("again", FAST);
    dir.edit("again/pack.yaml", "again", "fast");
    fs::rename(dir.path("again/content/again.yaml"), dir.path("again/content/fast.yaml")).unwrap();
    fs::File::open(dir.path("again/pack.yaml")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    for name in ["notes.txt", "content/.fast.yaml.swp", ".git/config"] {
        dir.write(&format!("again/{name}"), "x");
    }
    dir.run("pack again").exits(0);
    assert_eq!(fs::read(dir.path("fast-1.0.0.zip")).unwrap(), first);

    dir.write("fast/scripts/main.lua", "error('boom')");
    dir.run("pack fast --out fast.zip").exits(1).says("scripts/main.lua:1");
    assert_eq!(fs::read(dir.path("fast.zip")).unwrap(), first);
}

#[test]
fn preferences_of_format_1_open_and_others_are_never_lost() {
    const FILE: &str = "home/preferences.json";
    let dir = game_dir();
    dir.run("mod install fast.zip --home home").exits(0);
    dir.write(FILE, fs::read(repository().join("tests/formats/preferences-1.json")).unwrap());
    assert_eq!(step(&dir), 1);
    dir.edit(FILE, "\"version\": 1", "\"version\": 2");
    dir.run("mod enable fast --home home").exits(1).says("newer version");
    dir.write(FILE, "{\"format\": ");
    dir.run("dump counter --home home").exits(0).says("is damaged");
    dir.run("mod disable fast --home home").exits(0);
    assert_eq!((step(&dir), dir.read("home/preferences-damaged-1.json")), (1, "{\"format\": ".into()));
}
