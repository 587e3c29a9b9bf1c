//! `base` beside mods that fail, go away or are very large. Its other tests are in Lua, in `tests/base`.

use serde_json::Value;

use crate::support::{TestDir, problems, shows, widget};

const BADGE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="4"/></svg>"#;

/// The fixture game, in which keys open base's screens.
fn game_dir() -> TestDir {
    let dir = TestDir::new();
    let keys = "elseif event.button == '1' then require('base:scores').open('main')
                elseif event.button == '2' then require('base:achievements').open()
                elseif event.button == '3' then require('base:settings').open()
                elseif event.button == '4' then scene.push('store')
                elseif event.button == 'q'";
    dir.edit("game/scripts/main.lua", "elseif event.button == \"q\"", keys);
    let store = "return { screen = function() return require('base:store').screen({}) end }";
    dir.write("game/scripts/scenes/store.lua", store);
    dir
}

/// With the mod `noisy`, which disables the board, has toasts waiting, and fails at a press of X.
fn dir_with_a_noisy_mod() -> TestDir {
    let dir = game_dir();
    dir.add_mod(
        "noisy",
        "function mod.start()
           require('base:scores').disable('main', 'Closed by the mod.')
           for _ = 1, 9 do require('base:toast').show({ title = 'Hi', text = 'Noise', sprite = 'noisy:badge' }) end
         end
         function mod.input(event) assert(event.button ~= 'x') end",
    );
    dir.write("noisy/content/noisy.yaml", "sprites: {badge: badge.svg}");
    dir.write("noisy/content/badge.svg", BADGE);
    dir
}

fn shows_the_mods_things(look: &Value) -> [bool; 2] {
    assert_eq!(look["scene"], "base:leaderboard");
    [shows(look, "Noise"), shows(look, "Closed by the mod.")]
}

#[test]
fn the_toasts_and_disabled_boards_of_a_mod_that_fails_go_with_it() {
    let commands = "tap 1; wait 1; look; tap x; wait 0.1; look";
    let [before, after] = dir_with_a_noisy_mod().sim("--mod noisy", commands).looks();
    assert_eq!([&before, &after].map(shows_the_mods_things), [[true; 2], [false; 2]]);
}

#[test]
fn the_toasts_and_disabled_boards_of_a_mod_that_is_removed_go_with_it() {
    let dir = dir_with_a_noisy_mod();
    dir.run("mod install noisy --home home").exits(0);
    let mut game = dir.pipe("--home home");
    assert_eq!(shows_the_mods_things(&game.look_after("tap 1; wait 1")), [true; 2]);
    dir.run("mod disable noisy --home home").exits(0);
    let look = game.look_after("reload; wait 0.1");
    assert_eq!((shows_the_mods_things(&look), problems(&look)), ([false; 2], Vec::new()));
}

#[test]
fn a_mod_with_more_definitions_than_a_screen_holds_is_shown_a_page_at_a_time() {
    let dir = game_dir();
    let many = |kind: &str, body: &str| {
        let entries: String = (1000..2300).map(|number| format!("  d{number}: {body}\n")).collect();
        format!("{kind}:\n{entries}")
    };
    let kinds = [
        many("achievements", "{name: Feat, goal: 1e300}"),
        many("settings", "{name: 'base:volume', default: 1, min: 5, max: 2, step: 0}"),
        many("actions", "{name: 'base:volume'}"),
        many("shop_items", "{name: Hat, slot: hat}"),
    ];
    dir.add_content_mod("large", &kinds.concat());
    let to_the_end = "move 800 360; wheel 2000; wait 1";
    for (open, first) in [
        ("tap 2; wait 0.5".to_owned(), "large:d1120"),
        ("tap 4; wait 0.5".to_owned(), "large:d1120"),
        (format!("tap 3; wait 0.5; {to_the_end}"), "large:d1115"),
        (format!("tap 3; wait 0.5; click Controls; wait 0.1; {to_the_end}"), "large:d1120/keys/1"),
    ] {
        let commands = format!("{open}; click next_page; wait 0.1; move 800 360; wheel -2000; wait 1; look");
        let [look] = dir.sim("--mod large", &commands).looks();
        assert!(!widget(&look, first).is_null(), "{open}: {}", look["widgets"]);
    }
}

#[test]
fn the_settings_and_controls_that_a_failed_mod_changed_come_back() {
    let dir = game_dir();
    dir.write("game/content/keys.yaml", "actions: {jump: {buttons: [j], name: jump}}\nstrings: {jump: Jump}");
    dir.edit(
        "game/scripts/main.lua",
        "function game.tick()",
        "function game.tick() state.jump = input.buttons('jump')",
    );
    dir.add_mod(
        "bossy",
        "function mod.start()
           require('base:settings').set('volume', 0)
           require('base:controls').rebind('counter:jump', 'k')
         end
         function mod.input() error('boom') end",
    );
    let [before, after] = dir.sim("--mod bossy", "wait 0.1; look; tap x; wait 0.1; look").looks();
    let seen = |look: &Value| {
        (look["state"]["counter"]["jump"][0].clone(), look["save"]["base"]["settings"]["base:volume"].clone())
    };
    assert_eq!(seen(&before), ("k".into(), 0.into()));
    assert_eq!(seen(&after), ("j".into(), Value::Null));
}
