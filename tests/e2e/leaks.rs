//! What a file that is meant for others may hold, and what a stranger's file may make Coinop load.

use std::{fs, io::Read};

use flate2::read::ZlibDecoder;
use serde_json::{Value, json};

use crate::{
    cli_replay::edit_header,
    comet::{FLIGHT, REPLAY, RUN, game_dir, sim_without_gpu},
    support::{MAIN, Ran, TestDir},
};

/// A part of the name of every test's folder.
const FOLDER: &str = "Влад";
const CRASH: &str = "home/crashes/crash-1.replay";

/// A replay's or a recording's first line, and the rest unpacked.
fn unpacked(dir: &TestDir, name: &str) -> String {
    let mut bytes = fs::read(dir.path(name)).unwrap();
    let packed = bytes.split_off(bytes.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    ZlibDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[track_caller]
fn assert_holds_none(text: &str, secrets: &[&str]) {
    for secret in secrets {
        assert!(!text.contains(secret), "`{secret}` is in {text:?}");
    }
}

fn add_mod(dir: &TestDir) {
    dir.write("extra/pack.yaml", "{id: extra, kind: mod, version: 2.0.0, api: 1}");
    dir.write("extra/scripts/main.lua", "print('extra has run') return {}");
}

fn verify(dir: &TestDir) -> Value {
    dir.run(&format!("replay {REPLAY} --verify --game game")).exits(0).json()
}

#[test]
fn neither_a_replay_nor_a_recording_holds_a_path() {
    let dir = game_dir();
    add_mod(&dir);
    dir.write("kept/pack.yaml", "{id: kept, kind: mod, version: 1.0.0, api: 1}");
    dir.run("mod install kept --home home").exits(0);
    sim_without_gpu(&dir, "--mod extra --record r", &format!("{RUN}; click Share; wait 1")).exits(0);
    for file in [REPLAY, "r"] {
        let text = unpacked(&dir, file);
        assert_holds_none(&text, &[FOLDER, "home", ".zip"]);
        assert!(text.contains(r#""id":"extra""#) && text.contains(r#""id":"kept""#), "{text}");
    }
    dir.run("replay r --verify").exits(0);
    dir.run(&format!("replay {REPLAY} --verify")).exits(1).says("--game PATH");
}

#[test]
fn a_path_in_a_strangers_file_is_never_followed() {
    let dir = game_dir();
    add_mod(&dir);
    sim_without_gpu(&dir, "--mod extra --record r", &format!("{RUN}; click Share; wait 1")).exits(0);
    // This is now a machine on which it was not recorded.
    fs::remove_dir_all(dir.path("usual")).unwrap();
    for file in [REPLAY, "r"] {
        edit_header(&dir, file, |header| {
            header["origin"] = json!({"game": dir.path("game"), "mods": [dir.path("extra")]});
        });
        let run = |flags: &str| dir.run(&format!("replay {file} --verify {flags}"));
        run("").exits(1).says("the game `comet` is missing").says("--game PATH");
        run("--game game").exits(1).says("`extra` 2.0.0 is missing").says("--mod PATH");
        run("--game game --mod extra").exits(0);

        edit_header(&dir, file, |header| header["packs"][1]["id"] = "game".into());
        run("").exits(1).says("the game `game` is missing");
    }
}

#[test]
fn a_shared_run_holds_no_text_that_it_did_not_use() {
    let dir = game_dir();
    let typing = "type Zoë; tap quote; tap numpad_7; tap space; type hunter2";
    let steps = format!("click Start; wait 1; {typing}; wait 1; tap tab; wait 0.3; look; click Share");
    dir.edit(FLIGHT, "event.button == \"e\"", "event.button == \"tab\"");
    let [look] = sim_without_gpu(&dir, "", &steps).looks();
    assert_holds_none(&unpacked(&dir, REPLAY), &["Zoë", "hunter2", "quote", "numpad_7"]);
    assert_eq!(verify(&dir)["result"]["score"], look["state"]["comet"]["score"]);
}

#[test]
fn a_shared_run_keeps_the_text_that_it_used_and_no_name_that_it_was_only_told() {
    let dir = game_dir();
    dir.edit(
        FLIGHT,
        "function flight.input(event)",
        "function flight.input(event)
          state.score = state.score + #(event.text or '')
          if event.type == 'wheel' then require('base:scores').offer('main', 5) end",
    );
    let named = "wheel 1; wait 0.5; type Zoë; wait 0.1; click save; wait 0.5";
    sim_without_gpu(
        &dir,
        "",
        &format!("click Start; wait 1; type spell; {named}; tap e; wait 0.3; click Share"),
    )
    .exits(0);
    assert!(dir.read("home/saves/comet.json").contains("Zoë"));
    let text = unpacked(&dir, REPLAY);
    assert!(text.contains("spell"));
    assert_holds_none(&text, &["Zoë"]);
    assert_eq!(verify(&dir)["result"]["score"], 5);
}

/// A game with a name in its save and a text field, which crashes at the second count.
fn crash(commands: &str) -> TestDir {
    let dir = TestDir::new();
    dir.edit(MAIN, "function game.start()", "function game.start()\n  save.name = save.name or ''");
    dir.edit(MAIN, "{ goal = 2 }", "{ goal = 2, scene = 'round', name = save.name }");
    dir.edit(
        MAIN,
        "    ui.label(",
        "    ui.text_field({ id = 'name', width = 200, value = save.name, on_change = function(name) save.name = name end }),
        ui.label(",
    );
    dir.sim("--home home", "click name; wait 0.1; type Zoë; wait 0.1").exits(0);
    assert!(dir.read("home/saves/counter.json").contains("Zoë"));
    let mut sim = dir.panicking_at("count 2", "sim --home home --seed 86753");
    sim.arg(dir.path("game"));
    Ran::of(&mut sim, &commands.replace(';', "\n")).exits(1).says("crash-1.txt");
    let report = dir.read("home/crashes/crash-1.txt");
    assert_holds_none(&report, &[FOLDER, "--home", "86753", " /", "\"/", env!("CARGO_MANIFEST_DIR")]);
    dir
}

#[test]
fn a_crash_outside_a_run_leaves_nothing_that_was_saved_or_typed() {
    let field = "click name; wait 0.1; type hunter2; tap pad_north; wait 0.1; tap escape; wait 0.1";
    let dir = crash(&format!("{field}; tap quote; click Add; wait 1; click Add; wait 1"));
    let text = unpacked(&dir, CRASH);
    assert_holds_none(&text, &[FOLDER, "Zoë", "hunter2", "pad_north", "quote"]);
    assert!(text.contains("mouse_left"));
    dir.run(&format!("replay {CRASH} --verify --game game"))
        .exits(0)
        .says("holds neither the save nor typed text");
}

#[test]
fn a_crash_in_a_run_leaves_that_run_without_names() {
    let dir = crash("tap r; wait 1; type hunter2; tap quote; tap space; wait 1; tap space; wait 1");
    let text = unpacked(&dir, CRASH);
    assert_holds_none(&text, &[FOLDER, "Zoë", "hunter2", "quote"]);
    assert!(text.contains(r#""scene":"round""#), "{text}");
    dir.run(&format!("replay {CRASH} --verify --game game")).exits(0);
}

#[test]
fn a_crash_leaves_no_address_of_a_server() {
    let dir = TestDir::new();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let mut sim = dir.panicking_at("count 1", &format!("sim game --home home --server {address}"));
    Ran::of(&mut sim, "wait 1\ntap space\nwait 1").exits(1);
    assert_holds_none(&(unpacked(&dir, CRASH) + &dir.read("home/crashes/crash-1.txt")), &[&address]);
}
