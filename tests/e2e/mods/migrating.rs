//! Saves, as a mod is updated, renames an id, goes and comes back.

use serde_json::{Value, json};

use crate::{
    comet::files,
    support::{MAIN, TestDir, assert_one_problem, problems},
};

const STEPS: &str = "mod.migrations = {
  ['1.10.0'] = function() save.purse.gold = save.purse.gold + 1 end,
  ['1.2.0'] = function() save.purse, save.coins = { gold = save.coins * 10 }, nil end,
  ['1.0.0'] = function() error('this is no newer than the save') end,
}
function mod.start() state.seen = save.purse.gold end";

/// With a save in which version 1.0.0 of `bank` has put 3 coins.
fn game_dir() -> TestDir {
    let dir = TestDir::new();
    dir.add_mod("bank", "function mod.start() save.coins = save.coins or 3 end");
    dir.run("mod install bank --home home").exits(0);
    dir.sim("--home home", "").exits(0);
    dir
}

fn update(dir: &TestDir, version: &str, handlers: &str) {
    dir.add_mod("bank", handlers);
    dir.edit("bank/pack.yaml", "1.0.0", version);
    dir.run("mod install bank --home home").exits(0).says(&format!(" to {version}."));
}

fn play(dir: &TestDir) -> Value {
    dir.sim("--home home", "tap space; wait 0.1; look").json()
}

fn stored(dir: &TestDir, name: &str) -> (Value, Value) {
    let file: Value = dir.read(&format!("home/saves/{name}.json")).parse().unwrap();
    (file["packs"]["bank"].clone(), file["data"]["bank"].clone())
}

#[test]
fn migrations_run_once_in_order_after_a_backup() {
    let dir = game_dir();
    update(&dir, "1.10.0", STEPS);
    dir.sim("--home home --record r", "wait 1").exits(0);
    dir.run("replay r --verify").exits(0);
    assert_eq!(play(&dir)["state"]["bank"]["seen"], 31);
    assert_eq!(stored(&dir, "counter"), (json!("1.10.0"), json!({"purse": {"gold": 31}})));
    assert_eq!(stored(&dir, "backups/counter-before-bank-1.10.0"), (json!("1.0.0"), json!({"coins": 3})));
}

#[test]
fn an_update_in_a_running_game_migrates_and_a_rewind_does_not_repeat_it() {
    let dir = game_dir();
    let mut game = dir.pipe("--home home");
    game.look_after("wait 2");
    update(&dir, "1.10.0", STEPS);
    for commands in ["reload; wait 1", "rewind 2; wait 1", "reload"] {
        assert_eq!(game.look_after(commands)["save"]["bank"], json!({"purse": {"gold": 31}}), "{commands}");
    }
    assert_eq!(files(&dir, "home/saves/backups"), ["counter-before-bank-1.10.0.json"]);
}

#[test]
fn a_migration_that_fails_changes_nothing_and_is_tried_again_by_the_next_version() {
    let dir = game_dir();
    update(&dir, "1.10.0", &STEPS.replace("+ 1", "+ nil"));
    assert_one_problem(&play(&dir), "error bank scripts/main.lua:3", "switched off");
    assert_eq!(stored(&dir, "counter"), (json!("1.0.0"), json!({"coins": 3})));
    update(&dir, "1.10.1", STEPS);
    assert_eq!(play(&dir)["state"]["bank"]["seen"], 31);
}

#[test]
fn without_room_for_the_backup_the_save_is_left_alone() {
    let dir = game_dir();
    dir.write("home/saves/backups", "a file where the folder should be");
    update(&dir, "1.10.0", STEPS);
    assert_one_problem(&play(&dir), "warning counter", "could not be backed up");
    assert_eq!(stored(&dir, "counter"), (json!("1.0.0"), json!({"coins": 3})));
}

#[test]
fn an_older_pack_never_writes_over_what_a_newer_one_may_have_converted() {
    let dir = game_dir();
    update(&dir, "1.0.0", "mod.migrations = { ['1.0.0'] = error }");
    dir.edit(MAIN, "local game = {}", "local game = { migrations = { ['1.0.0'] = error } }");
    dir.sim("--home home", "tap space; wait 0.1").exits(0);
    update(&dir, "0.9.0", "function mod.start() save.coins = 0 end");
    assert_one_problem(&play(&dir), "warning counter", "that mod runs without saving");
    assert_eq!(stored(&dir, "counter"), (json!("1.0.0"), json!({"coins": 3})));

    let before = dir.read("home/saves/counter.json");
    assert!(before.contains("\"total\":2"));
    dir.edit("game/pack.yaml", "1.0.0", "0.9.0");
    dir.edit(MAIN, "['1.0.0'] = error", "");
    assert!(problems(&play(&dir)).concat().contains("the game runs without saving"));
    assert_eq!(dir.read("home/saves/counter.json"), before);
}

#[test]
fn a_migration_for_a_version_that_the_pack_has_not_reached_is_an_error() {
    let dir = TestDir::new();
    dir.add_mod("bank", STEPS);
    dir.run("check bank").exits(1).says("raise it").says("scripts/main.lua:3");
}

#[test]
fn a_renamed_item_stays_owned_and_worn_through_removal_and_for_other_mods() {
    let dir = TestDir::new();
    let buy = "local shop = require('base:shop') function mod.start() shop.buy('hats:cap') shop.wear('hats:cap') end";
    dir.add_mod("hats", buy);
    dir.write("hats/content/hats.yaml", "shop_items: {cap: {slot: hat, price: 0}}");
    dir.sim("--home home --mod hats", "").exits(0);
    assert_eq!(play(&dir)["save"]["base"]["worn"]["hat"], "hats:cap");

    dir.add_mod("hats", "function mod.start() state.worn = require('base:shop').worn('hat') end");
    dir.write("hats/content/hats.yaml", "shop_items: {beret: {slot: hat, price: 0}}");
    dir.edit("hats/pack.yaml", "api: 1", "api: 1\nrenamed: {cap: beret}");
    dir.add_mod("dear", "function mod.start() state.price = defs.shop_items['hats:cap'].price end");
    dir.write("dear/content/dear.yaml", "patches: [{target: 'shop_items/hats:cap', set: {price: 9}}]");
    dir.edit("dear/pack.yaml", "counter:", "hats:");
    let [look] = dir.sim("--home home --mod hats --mod dear", "look").looks();
    assert_eq!(
        (&look["state"]["hats"]["worn"], &look["state"]["dear"]["price"]),
        (&json!("hats:beret"), &json!(9))
    );
    assert_eq!((&look["save"]["base"]["owned"], problems(&look)), (&json!({"hats:beret": true}), vec![]));
    assert!(dir.read("home/saves/backups/counter-before-hats-1.0.0.json").contains("hats:cap"));
}
