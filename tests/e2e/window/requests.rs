//! Watching a run, exporting a save and learning the date, in a real window.

use std::path::Path;

use coinop_platform::Clock;
use coinop_system::SystemClock;

use super::{
    BLUE, TestDisplay,
    test_display::{ROOT, Screen, copy},
};

fn is_in_the_menu(screen: &Screen) -> bool {
    screen.at(1050, 125) == [0, 255, 0]
}

#[test]
fn a_run_is_watched_and_a_save_exported_by_keys_alone() {
    let display = TestDisplay::new();
    copy(&Path::new(ROOT).join("tests/fixtures/comet"), &display.path("comet"));
    let mut app = display.start(&["play", "./comet"]);
    app.wait_for_line("started with 0");
    app.focus("Comet");
    let keys = |keys: &str| {
        for key in keys.split(' ') {
            display.key(key);
        }
    };
    keys("Return");
    app.shows("the run", |screen| screen.at(60, 100) == BLUE);
    keys("e Down Return");
    app.shows("the replay", |screen| screen.at(900, 100) == BLUE && screen.at(60, 100) != BLUE);
    keys("Escape");
    app.shows("the menu", is_in_the_menu);

    keys("Down Down Return Down Return");
    app.shows("an exported save", |_| display.path("home/exports/comet-save-1.json").exists());
    app.shows("the export's dialog", |screen| !is_in_the_menu(screen));
    keys("Escape");
    app.shows("the menu", is_in_the_menu);
    app.signal("TERM");
    app.ends_well();
}

#[test]
fn a_game_in_a_window_is_told_the_real_date() {
    let display = TestDisplay::new();
    let listen = "local game, daily = {}, require('base:daily')
        game.on = { ['base:date_changed'] = function() print('today is ' .. daily.today()) end }";
    display.edit("probe/scripts/main.lua", "local game = {}", listen);
    let today = || SystemClock::default().today().to_string();
    let before = today();
    let mut app = display.start(&["play", "./probe"]);
    let said = app.wait_for_line("today is ");
    assert!(said.ends_with(&before) || said.ends_with(&today()), "{said}");
    app.signal("TERM");
    app.ends_well();
}
