//! The release for Windows in a window, under Wine.

use std::{fs, process::Command};

use serde_json::Value;

use super::wine::{Wine, released};
use crate::{
    support::{Ran, output_of, repository},
    window::{
        BLUE, RED, print_labels, score,
        test_display::{App, Screen, TestDisplay},
    },
};

const RULES: &str = "probe/content/rules.yaml";
const PATCH: &str = "patches: [{target: 'rules/probe:main', set: {points: 10}}]";

fn play_probe<'a>(wine: &Wine<'a>) -> App<'a> {
    let app = wine.play(&mut wine.coinop(&["play", "probe"]), "Probe");
    app.shows("the game", |screen| screen.at(640, 360) == RED);
    app
}

fn write_mod(display: &TestDisplay, folder: &str, file: &str, text: &str) {
    let folder = display.path(folder);
    fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
    fs::write(folder.join(file), text).unwrap();
    fs::write(folder.join("pack.yaml"), "{id: rich, kind: mod, version: 1.0.0, api: 1}").unwrap();
}

#[test]
#[ignore = "run by `make test-systems`"]
fn duck_is_played_and_its_save_survives_a_restart() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let save = wine.app_data().join("coinop/saves/duck.json");
    let stat = |name: &str| {
        let save: Value = fs::read_to_string(&save).ok()?.parse().ok()?;
        save["data"]["base"]["stats"][name]["value"].as_f64()
    };
    let mut flown = 0.0;
    for games in [1.0, 2.0] {
        let app = wine.play(wine.coinop(&["play", "duck"]).env_remove("COINOP_HOME"), "Duck");
        app.until("a flight", || {
            // Enter starts the game, and goes on with it after a stall.
            display.key("Return");
            (stat("duck:games")? == games && stat("duck:distance")? > flown + 10.0).then_some(())
        });
        display.key("alt+F4");
        app.ends_well();
        flown = stat("duck:distance").unwrap();
    }
}

#[test]
#[ignore = "run by `make test-systems`"]
fn a_saved_file_takes_effect_and_a_second_copy_does_not_save() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let mut app = play_probe(&wine);
    assert_eq!(score(&display, &mut app), "score 1");
    display.edit(RULES, "points: 1", "points: 5");
    app.wait_for_line("reloaded with points 5");
    // As Notepad saves: in place, with its own line ends and a byte order mark.
    let text = fs::read_to_string(display.path(RULES)).unwrap().replace("points: 5", "points: 20");
    fs::write(display.path(RULES), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    app.wait_for_line("reloaded with points 20");
    assert_eq!(score(&display, &mut app), "score 21");

    Ran::from(wine.coinop(&["sim", "probe"]).output().unwrap()).says("another copy");
    display.key("q");
    app.ends_well();
    play_probe(&wine).wait_for_line("started with best 21");
}

#[test]
#[ignore = "run by `make test-systems`"]
fn signing_out_writes_the_save_and_the_recording() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let mut app = wine.play(&mut wine.coinop(&["play", "probe", "--record", "game.replay"]), "Probe");
    app.shows("the game", |screen| screen.at(640, 360) == RED);
    assert_eq!(score(&display, &mut app), "score 1");
    output_of(&mut wine.command("wineboot", &["--end-session"]));
    app.ends_well();
    output_of(&mut wine.coinop(&["replay", "game.replay", "--verify"]));
    Ran::from(wine.coinop(&["sim", "probe"]).output().unwrap()).says("started with best 1");
}

#[test]
#[ignore = "run by `make test-systems`"]
fn a_mod_is_installed_switched_on_and_removed_while_the_game_runs() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let manage = |args: &[&str]| output_of(&mut wine.coinop(&[&["mod"], args].concat()));
    write_mod(&display, "rich", "content/a.yaml", PATCH);
    display.edit("rich/pack.yaml", "api: 1", "api: 1, requires: {probe: '*'}");
    let mut app = play_probe(&wine);
    manage(&["install", "rich"]);
    app.wait_for_line("reloaded with points 10");
    manage(&["disable", "rich"]);
    assert_eq!(app.wait_for_line("reloaded"), "reloaded with points 1");

    display.key("F6");
    app.shows("the Mods screen", |screen| screen.at(640, 360) != RED && screen.at(120, 80) != BLUE);
    // From Done, past the tabs and Remove, to the mod's switch.
    display.xdotool(&["key", "Tab", "Tab", "Tab", "Return"]).unwrap();
    app.wait_for_line("reloaded with points 10");
    display.key("Escape");
    assert_eq!(score(&display, &mut app), "score 10");
    manage(&["remove", "rich"]);
    assert_eq!(app.wait_for_line("reloaded"), "reloaded with points 1");

    // A mod that is a folder is watched, which must not keep it from being removed.
    write_mod(&display, "home/mods/rich", "content/a.yaml", PATCH);
    app.wait_for_line("reloaded with points 10");
    display.edit("home/mods/rich/content/a.yaml", "10", "30");
    app.wait_for_line("reloaded with points 30");
    manage(&["remove", "rich"]);
    app.until("the mod to go", || app.log().ends_with("reloaded with points 1\n").then_some(()));
    assert!(!display.path("home/mods/rich").exists());
}

#[test]
#[ignore = "run by `make test-systems`"]
fn the_platformer_exported_from_linux_starts_straight_into_its_title_and_takes_a_mod() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let mut export =
        display.prepare(Command::new(released("linux/bin/coinop")), &["export", "--out", "fox.exe"]);
    output_of(export.arg(repository().join("examples/platformer")));
    let witness = "return { on = { ['base:run_started'] = function() print('a run starts') end } }";
    write_mod(&display, "home/mods/rich", "scripts/main.lua", witness);

    let app = wine.play(&mut wine.command("fox.exe", &[]), "Fox Trot");
    let is_gold = |[red, green, blue]: [u8; 3]| red > 240 && (180..230).contains(&green) && blue < 110;
    app.shows("the title's golden letters", |screen: &Screen| screen.count(is_gold) > 5000);
    assert!(!app.log().contains("a run starts"));
    app.presses_until_it_says("space", "a run starts");
}

#[test]
#[ignore = "run by `make test-systems`"]
fn keys_are_labelled_as_the_layout_marks_them() {
    let display = TestDisplay::new();
    print_labels(&display);
    display.set_layout("fr");
    let wine = Wine::on(&display);
    let mut app = play_probe(&wine);
    app.wait_for_line("w is Z");
    display.key("94");
    assert_eq!(app.wait_for_line("key "), "key intl_backslash <");
}

#[test]
#[ignore = "run by `make test-systems`"]
fn a_fatal_error_is_shown_in_a_box_when_there_is_no_terminal() {
    let display = TestDisplay::new();
    let wine = Wine::on(&display);
    let mut app = display.spawn(&mut wine.coinop(&["play", "nothing"]));
    assert_eq!(app.ends().code(), Some(1));
    app.until("the box", || display.windows("Coinop cannot go on").pop());
}
