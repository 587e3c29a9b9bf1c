//! Mods that go back a version, name only optional games, or take the place of something that is there.

use serde_json::{Value, json};

use crate::support::{RULES, TestDir, assert_one_problem, problems, shows, widget};

const EARN: &str = "function mod.start() save.coins = (save.coins or 0) + 1 end";
const MIGRATED: &str =
    "mod.migrations = { ['1.0.1'] = function() save.gold, save.coins = save.coins, nil end }
    function mod.start() save.gold = (save.gold or 0) + 10 end";

fn install_bank(dir: &TestDir, version: &str, handlers: &str) {
    dir.add_mod("bank", handlers);
    dir.edit("bank/pack.yaml", "1.0.0", version);
    dir.run("mod install ./bank --home home").exits(0);
}

fn play(dir: &TestDir, commands: &str) -> Value {
    let [look] = dir.sim("--home home", &format!("wait 0.1; {commands}; wait 0.1; look")).looks();
    look
}

fn saved(dir: &TestDir) -> Value {
    dir.read("home/saves/counter.json").parse::<Value>().unwrap()["data"].clone()
}

fn backups(dir: &TestDir) -> usize {
    dir.path("home/saves/backups").read_dir().unwrap().count()
}

#[test]
fn going_back_a_version_keeps_saving_when_no_migration_lies_between() {
    let dir = TestDir::new();
    let with_old_migration = format!("{EARN} mod.migrations = {{ ['1.0.0'] = error }}");
    install_bank(&dir, "1.0.1", &with_old_migration);
    play(&dir, "tap space");
    install_bank(&dir, "1.0.0", &with_old_migration);
    for coins in [2, 3] {
        assert_eq!(problems(&play(&dir, "")), [""; 0]);
        assert_eq!(saved(&dir)["bank"]["coins"], coins);
    }
    assert_eq!(backups(&dir), 1);

    dir.edit("game/pack.yaml", "1.0.0", "0.9.0");
    assert_eq!(problems(&play(&dir, "tap space")), [""; 0]);
    assert_eq!(saved(&dir)["counter"]["total"], 2);
}

#[test]
fn going_back_in_a_running_game_keeps_saving() {
    let dir = TestDir::new();
    let handlers = "function mod.reloaded() save.coins = 7 end function mod.start() save.coins = 1 end";
    install_bank(&dir, "1.0.1", handlers);
    let mut game = dir.pipe("--home home");
    game.look_after("wait 1");
    install_bank(&dir, "1.0.0", handlers);
    assert_eq!(problems(&game.look_after("reload; wait 1")), [""; 0]);
    game.end().exits(0);
    assert_eq!(saved(&dir)["bank"]["coins"], 7);
    assert!(dir.read("home/saves/counter.json").contains(r#""bank":"1.0.0""#));
}

#[test]
fn going_back_past_a_migration_offers_the_mods_part_of_the_backup() {
    let dir = TestDir::new();
    install_bank(&dir, "1.0.0", EARN);
    play(&dir, "tap space");
    install_bank(&dir, "1.0.1", MIGRATED);
    play(&dir, "tap space");
    install_bank(&dir, "1.0.0", EARN);

    let look = play(&dir, "");
    assert!(shows(&look, "bank 1.0.0 runs without saving") && shows(&look, "counter-before-bank-1.0.1.json"));
    let look = play(&dir, "tap enter; tap space");
    assert!(widget(&look, "restore").is_null());
    assert_one_problem(&look, "warning counter", "that mod runs without saving");
    assert_eq!((&saved(&dir)["bank"], &saved(&dir)["counter"]), (&json!({"gold": 11}), &json!({"total": 3})));

    assert_eq!(problems(&play(&dir, "click restore")), [""; 0]);
    assert_eq!((&saved(&dir)["bank"], &saved(&dir)["counter"]), (&json!({"coins": 2}), &json!({"total": 3})));
    assert!(dir.read("home/saves/backups/counter-before-bank-1.0.0.json").contains(r#""gold":11"#));
    install_bank(&dir, "1.0.1", MIGRATED);
    assert_eq!(play(&dir, "")["save"]["bank"], json!({"gold": 12}));
}

#[test]
fn going_back_past_a_rename_offers_the_whole_backup() {
    let dir = TestDir::new();
    let install = |version: &str, id: &str, handlers: &str| {
        dir.add_mod("hats", handlers);
        dir.write("hats/content/hats.yaml", format!("shop_items: {{{id}: {{slot: hat, price: 0}}}}"));
        dir.edit("hats/pack.yaml", "1.0.0", version);
        dir.run("mod install ./hats --home home").exits(0);
    };
    install("1.0.0", "cap", "function mod.start() require('base:shop').buy('hats:cap') end");
    play(&dir, "");
    install("2.0.0\nrenamed: {cap: beret}", "beret", "");
    assert_eq!(play(&dir, "")["save"]["base"]["owned"], json!({"hats:beret": true}));
    install("1.0.0", "cap", "");
    assert!(shows(&play(&dir, ""), "all your progress"));
    assert_eq!(play(&dir, "click restore")["save"]["base"]["owned"], json!({"hats:cap": true}));
}

#[test]
fn a_mod_with_only_optional_games_is_checked_on_each() {
    let dir = TestDir::new();
    dir.write("other/pack.yaml", "{id: other, kind: game, version: 1.0.0, api: 1}");
    dir.write(
        "wide/pack.yaml",
        "{id: wide, kind: mod, version: 1.0.0, api: 1, optional: {counter: '*', other: '*'}}",
    );
    dir.write(
        "wide/content/a.yaml",
        "patches:\n  - {target: 'rules/counter:main', optional: true, set: {stpe: 2}}",
    );
    dir.write("wide/tests/a_test.lua", "test('it starts', function() launch().wait(0.1) end)");
    dir.run("mod install ./game --home home").exits(0);
    dir.run("mod install ./other --home home").exits(0);

    let found = dir.run("check ./wide --json").exits(1).json();
    assert_one_problem(&found, "error wide content/a.yaml:2", "did you mean `step`? (in the game `counter`)");
    dir.run("pack ./wide").exits(1).says("nothing was written");
    dir.run("test ./wide").exits(1).says("(in the game `other`)").says("1 passed, 1 failed");
    dir.run("mod install ./wide --home home").exits(1).says("`stpe`");
    dir.run("check ./wide --game ./other").exits(0);

    dir.edit("wide/content/a.yaml", "stpe", "step");
    dir.run("check ./wide").exits(0).says("0 errors, 0 warnings");
    dir.run("test ./wide").exits(0).says("2 passed");
    dir.run("mod install ./wide --home home").exits(0);
}

fn svg([width, height]: [u32; 2]) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'/>")
}

#[test]
fn a_replaced_picture_of_another_size_or_sheet_is_reported() {
    let dir = TestDir::new();
    let sprites =
        "sprites: {plain: a.svg, sized: {file: a.svg, size: 20}, walk: {file: a.svg, sheet: {columns: 4}}}";
    dir.write("game/content/art.yaml", sprites);
    dir.write("game/content/a.svg", svg([40, 10]));
    for (sprite, size, more, wanted) in [
        ("plain", [40, 10], "", None),
        ("plain", [80, 20], "", Some("was 40x10 pixels, and is now 80x20")),
        ("plain", [80, 20], "size: 40", None),
        ("sized", [80, 20], "", None),
        ("sized", [40, 40], "", Some("was 40x10 pixels, and is now 40x40")),
        ("walk", [10, 10], "", Some("each of the 4 frames in the sheet of `counter:walk` was 10x10")),
        ("walk", [20, 10], "sheet: {columns: 2}", Some("had 4 frames, and now has 2")),
    ] {
        let patch =
            format!("patches:\n  - {{target: 'sprites/counter:{sprite}', set: {{file: b.svg, {more}}}}}");
        dir.add_content_mod("skin", &patch);
        dir.write("skin/content/b.svg", svg(size));
        let found = dir.run("check ./skin --json").exits(0).json();
        match wanted {
            Some(text) => assert_one_problem(&found, "warning skin content/skin.yaml:2", text),
            None => assert_eq!(problems(&found), [""; 0], "{patch}"),
        }
    }
}

#[test]
fn a_key_that_is_already_bound_is_reported() {
    let dir = TestDir::new();
    dir.edit(RULES, "sounds:", "actions: {add: [space], confirm: [space, enter], quit: [q]}\nsounds:");
    dir.add_content_mod("early", "actions: {wave: [x]}");
    let patch = |operation: &str| format!("patches: [{{target: 'actions/counter:quit', {operation}}}]");
    for (yaml, wanted) in [
        ("actions: {mine: [z], too: [z]}".to_owned(), None),
        (
            "actions: {mine: [z, q]}".to_owned(),
            Some("`q` is already bound to `counter:quit` (counter:content/"),
        ),
        ("actions: {mine: [x]}".to_owned(), Some("`x` is already bound to `early:wave`")),
        (patch("append: {buttons: [enter]}"), Some("`enter` is already bound to `counter:confirm`")),
        (patch("set: {buttons: [q, z]}"), None),
        (format!("actions: {{mine: [q]}}\n{}", patch("remove: {buttons: [q]}")), None),
    ] {
        dir.add_content_mod("keys", &yaml);
        let found = dir.run("check ./keys --mod ./early --json").exits(0).json();
        match wanted {
            Some(text) => assert_one_problem(&found, "warning keys content/keys.yaml:1", text),
            None => assert_eq!(problems(&found), [""; 0], "{yaml}"),
        }
    }
}
