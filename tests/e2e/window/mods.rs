//! Mods in a real window.

use std::fs;

use super::{BLUE, RED, TestDisplay, play, score};

fn add_mod(display: &TestDisplay, id: &str, file: &str, text: &str) {
    let folder = display.path("home/mods").join(id);
    fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
    fs::write(folder.join("pack.yaml"), format!("{{id: {id}, kind: mod, version: 1.0.0, api: 1}}")).unwrap();
    fs::write(folder.join(file), text).unwrap();
}

#[test]
fn a_player_is_told_which_mods_failed_and_finishes_the_run_and_keeps_the_save() {
    let display = TestDisplay::new();
    let after = |ticks, code| {
        format!(
            "return {{ tick = function() if run.active() and scene.time() > {ticks} then {code} end end }}"
        )
    };
    add_mod(
        &display,
        "loop",
        "scripts/main.lua",
        &after(0.2, "while true do pcall(function() while true do end end) end"),
    );
    add_mod(
        &display,
        "hog",
        "scripts/main.lua",
        &after(0.2, "local t = {} while true do t[#t + 1] = ('x'):rep(1e6) .. #t end"),
    );
    let witness =
        "return { on = { ['base:run_finished'] = function() save.runs = 1 print('finished') end } }";
    add_mod(&display, "witness", "scripts/main.lua", witness);
    let app = display.start(&["play", "tap-the-dot", "--record", "game.replay"]);
    app.focus("Tap the Dot");
    app.presses_until_it_says("Return", "the mod `hog` is switched off");
    app.shows("both notices", |screen| screen.errors() == 2);
    app.presses_until_it_says("space", "finished");
    app.signal("TERM");
    assert_eq!(app.log().matches("is switched off").count(), 2);
    app.ends_well();
    assert!(fs::read_to_string(display.path("home/saves/tap-the-dot.json")).unwrap().contains("\"runs\":1"));
    assert!(display.command(&["replay", "game.replay", "--verify"]).output().unwrap().status.success());
}

#[test]
fn a_mod_that_is_put_in_the_folder_joins_the_game_and_f6_switches_it_off() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    assert_eq!(score(&display, &mut app), "score 1");
    add_mod(&display, "rich", "content/a.yaml", "patches: [{target: 'rules/probe:main', set: {points: 10}}]");
    app.wait_for_line("reloaded with points 10");
    display.edit("home/mods/rich/content/a.yaml", "10", "20");
    app.wait_for_line("reloaded with points 20");
    assert_eq!(score(&display, &mut app), "score 21");

    display.key("F6");
    app.shows("the Mods screen", |screen| screen.at(640, 360) != RED && screen.at(20, 20) != BLUE);
    // From Done, past the tabs and Remove, to the switch of the player's own mod.
    for key in ["Tab", "Tab", "Tab", "Return"].iter() {
        display.key(key);
    }
    app.wait_for_line("reloaded with points 1");
    display.key("Escape");
    assert_eq!(score(&display, &mut app), "score 22");
}

#[test]
fn a_player_is_told_of_a_flood_of_text_and_a_pile_of_colliders_and_can_close_the_window() {
    let display = TestDisplay::new();
    let flood = "local words = ('lorem ipsum '):rep(1300)
      return { draw = function() for i = 1, 200 do draw.text(i .. words, 0, 0, { size = 4, wrap = 1200 }) end end }";
    add_mod(&display, "flood", "scripts/main.lua", flood);
    let pile =
        "return { tick = function() for i = 1, 500 do world.spawn('box', { x = math.random() }) end end }";
    add_mod(&display, "pile", "scripts/main.lua", pile);
    let boxes =
        "entities: {box: {size: 8, tags: [box], collider: {blocked_by: [box]}, motion: {gravity: 100}}}";
    add_mod(&display, "pile", "content/box.yaml", boxes);

    let app = display.start(&["play", "tap-the-dot"]);
    app.focus("Tap the Dot");
    for id in ["flood", "pile"] {
        app.until(id, || app.log().contains(&format!("the mod `{id}` is switched off")).then_some(()));
    }
    app.shows("both notices", |screen| screen.errors() == 2);
    app.signal("TERM");
    app.ends_well();
}
