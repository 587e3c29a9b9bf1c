//! What a file that is meant for others may hold, and what a stranger's file may make Coinop load.

use std::{fs, io::Read};

use flate2::read::ZlibDecoder;
use serde_json::{Value, json};

use crate::{
    cli_replay::edit_header,
    comet::{FLIGHT, REPLAY, RUN, blind, shop},
    support::{MAIN, Ran, Workshop},
};

/// A part of the name of every shop's folder.
const FOLDER: &str = "Влад";
const CRASH: &str = "home/crashes/crash-1.replay";

/// A replay's or a recording's first line, and the rest unpacked.
fn unpacked(shop: &Workshop, name: &str) -> String {
    let mut bytes = fs::read(shop.path(name)).unwrap();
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

fn add_mod(shop: &Workshop) {
    shop.write("extra/pack.yaml", "{id: extra, kind: mod, version: 2.0.0, api: 1}");
    shop.write("extra/scripts/main.lua", "print('extra has run') return {}");
}

fn verify(shop: &Workshop) -> Value {
    shop.run(&format!("replay {REPLAY} --verify --game game")).exits(0).json()
}

#[test]
fn neither_a_replay_nor_a_recording_holds_a_path() {
    let shop = shop();
    add_mod(&shop);
    shop.write("kept/pack.yaml", "{id: kept, kind: mod, version: 1.0.0, api: 1}");
    shop.run("mod install kept --home home").exits(0);
    blind(&shop, "--mod extra --record r", &format!("{RUN}; click Share; wait 1")).exits(0);
    for file in [REPLAY, "r"] {
        let text = unpacked(&shop, file);
        assert_holds_none(&text, &[FOLDER, "home", ".zip"]);
        assert!(text.contains(r#""id":"extra""#) && text.contains(r#""id":"kept""#), "{text}");
    }
    shop.run("replay r --verify").exits(0);
    shop.run(&format!("replay {REPLAY} --verify")).exits(1).says("--game PATH");
}

#[test]
fn a_path_in_a_strangers_file_is_never_followed() {
    let shop = shop();
    add_mod(&shop);
    blind(&shop, "--mod extra --record r", &format!("{RUN}; click Share; wait 1")).exits(0);
    // This is now a machine on which it was not recorded.
    fs::remove_dir_all(shop.path("usual")).unwrap();
    for file in [REPLAY, "r"] {
        edit_header(&shop, file, |header| {
            header["origin"] = json!({"game": shop.path("game"), "mods": [shop.path("extra")]});
        });
        let run = |flags: &str| shop.run(&format!("replay {file} --verify {flags}"));
        run("").exits(1).says("the game `comet` is missing").says("--game PATH");
        run("--game game").exits(1).says("`extra` 2.0.0 is missing").says("--mod PATH");
        run("--game game --mod extra").exits(0);

        edit_header(&shop, file, |header| header["packs"][1]["id"] = "game".into());
        run("").exits(1).says("the game `game` is missing");
    }
}

#[test]
fn a_shared_run_holds_no_text_that_it_did_not_use() {
    let shop = shop();
    let typing = "type Zoë; tap quote; tap numpad_7; tap space; type hunter2";
    let steps = format!("click Start; wait 1; {typing}; wait 1; tap tab; wait 0.3; look; click Share");
    shop.edit(FLIGHT, "event.button == \"e\"", "event.button == \"tab\"");
    let [look] = blind(&shop, "", &steps).looks();
    assert_holds_none(&unpacked(&shop, REPLAY), &["Zoë", "hunter2", "quote", "numpad_7"]);
    assert_eq!(verify(&shop)["result"]["score"], look["state"]["comet"]["score"]);
}

#[test]
fn a_shared_run_keeps_the_text_that_it_used_and_no_name_that_it_was_only_told() {
    let shop = shop();
    shop.edit(
        FLIGHT,
        "function flight.input(event)",
        "function flight.input(event)
          state.score = state.score + #(event.text or '')
          if event.type == 'wheel' then require('base:scores').offer('main', 5) end",
    );
    let named = "wheel 1; wait 0.5; type Zoë; wait 0.1; click save; wait 0.5";
    blind(&shop, "", &format!("click Start; wait 1; type spell; {named}; tap e; wait 0.3; click Share"))
        .exits(0);
    assert!(shop.read("home/saves/comet.json").contains("Zoë"));
    let text = unpacked(&shop, REPLAY);
    assert!(text.contains("spell"));
    assert_holds_none(&text, &["Zoë"]);
    assert_eq!(verify(&shop)["result"]["score"], 5);
}

/// A game with a name in its save and a text field, which crashes at the second count.
fn crash(commands: &str) -> Workshop {
    let shop = Workshop::new();
    shop.edit(MAIN, "function game.start()", "function game.start()\n  save.name = save.name or ''");
    shop.edit(MAIN, "{ goal = 2 }", "{ goal = 2, scene = 'round', name = save.name }");
    shop.edit(
        MAIN,
        "    ui.label(",
        "    ui.text_field({ id = 'name', width = 200, value = save.name, on_change = function(name) save.name = name end }),
        ui.label(",
    );
    shop.sim("--home home", "click name; wait 0.1; type Zoë; wait 0.1").exits(0);
    assert!(shop.read("home/saves/counter.json").contains("Zoë"));
    let mut sim = shop.command("sim --home home --seed 86753");
    sim.arg(shop.path("game")).env("COINOP_PANIC", "count 2");
    Ran::of(&mut sim, &commands.replace(';', "\n")).exits(1).says("crash-1.txt");
    let report = shop.read("home/crashes/crash-1.txt");
    assert_holds_none(&report, &[FOLDER, "--home", "86753", " /", "\"/", env!("CARGO_MANIFEST_DIR")]);
    shop
}

#[test]
fn a_crash_outside_a_run_leaves_nothing_that_was_saved_or_typed() {
    let field = "click name; wait 0.1; type hunter2; tap pad_north; wait 0.1; tap escape; wait 0.1";
    let shop = crash(&format!("{field}; tap quote; click Add; wait 1; click Add; wait 1"));
    let text = unpacked(&shop, CRASH);
    assert_holds_none(&text, &[FOLDER, "Zoë", "hunter2", "pad_north", "quote"]);
    assert!(text.contains("mouse_left"));
    shop.run(&format!("replay {CRASH} --verify --game game"))
        .exits(0)
        .says("holds neither the save nor typed text");
}

#[test]
fn a_crash_in_a_run_leaves_that_run_without_names() {
    let shop = crash("tap r; wait 1; type hunter2; tap quote; tap space; wait 1; tap space; wait 1");
    let text = unpacked(&shop, CRASH);
    assert_holds_none(&text, &[FOLDER, "Zoë", "hunter2", "quote"]);
    assert!(text.contains(r#""scene":"round""#), "{text}");
    shop.run(&format!("replay {CRASH} --verify --game game")).exits(0);
}

#[test]
fn a_crash_leaves_no_address_of_a_server() {
    let shop = Workshop::new();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let mut sim = shop.command(&format!("sim game --home home --server {address}"));
    Ran::of(sim.env("COINOP_PANIC", "count 1"), "wait 1\ntap space\nwait 1").exits(1);
    assert_holds_none(&(unpacked(&shop, CRASH) + &shop.read("home/crashes/crash-1.txt")), &[&address]);
}
