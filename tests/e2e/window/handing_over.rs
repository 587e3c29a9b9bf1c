//! What a player meets far from the author: an exported game, and a bug in the engine.

use std::{fs, process::Command};

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use super::{BLUE, RED, TestDisplay, score};

#[test]
fn an_exported_game_starts_straight_into_itself_with_its_title_icon_and_folder() {
    let display = TestDisplay::new();
    let icon = "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><path d='M0 0h8v8H0z' fill='#0f0'/></svg>";
    fs::write(display.path("probe/content/icon.svg"), icon).unwrap();
    display.edit("probe/pack.yaml", "api: 1", "api: 1\nicon: content/icon.svg");
    let mut export = display.command(&["export", "./probe", "--out", "my-game"]);
    assert!(export.output().unwrap().status.success());
    fs::remove_dir_all(display.path("probe")).unwrap();

    let mut command = Command::new(display.path("my-game"));
    command.envs(export.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut app = display.spawn(command.env_remove("COINOP_HOME").env("XDG_DATA_HOME", display.path("data")));
    let window = app.focus("Probe").parse().unwrap();
    let x = display.connect();
    assert_eq!(score(&display, &mut app), "score 1");
    let atom = x.intern_atom(false, b"_NET_WM_ICON").unwrap().reply().unwrap().atom;
    let icon = x.get_property(false, window, atom, AtomEnum::CARDINAL, 0, 3).unwrap().reply().unwrap();
    assert_eq!(icon.value32().unwrap().last(), Some(0xff00_ff00));
    display.key("q");
    app.ends_well();
    assert!(display.path("data/coinop-probe/saves/probe.json").exists());
}

#[test]
fn after_a_panic_the_window_says_where_the_report_is_and_the_game_restarts() {
    let display = TestDisplay::new();
    let mut app = display.spawn(&mut display.panicking_at("score 2", &["play", "./probe"]));
    app.focus("Probe");
    score(&display, &mut app);
    app.until("the save", || display.path("home/saves/probe.json").exists().then_some(()));
    display.key("space");
    assert!(app.wait_for_line("crashes/crash-1.txt").contains("with the replay"));
    app.shows("the error screen", |screen| screen.at(5, 5) != BLUE && screen.at(640, 360) != RED);
    assert!(display.path("home/crashes/crash-1.replay").exists());
    app.presses_until_it_says("Return", "started with best 1");
}
