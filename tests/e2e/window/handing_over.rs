//! What a player meets far from the author: an exported game, and a bug in the engine.

use std::{fs, process::Command};

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use super::{BLUE, Desk, RED, score};

#[test]
fn an_exported_game_starts_straight_into_itself_with_its_title_icon_and_folder() {
    let desk = Desk::new();
    let icon = "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><path d='M0 0h8v8H0z' fill='#0f0'/></svg>";
    fs::write(desk.path("probe/content/icon.svg"), icon).unwrap();
    desk.edit("probe/pack.yaml", "api: 1", "api: 1\nicon: content/icon.svg");
    let mut export = desk.command(&["export", "./probe", "--out", "my-game"]);
    assert!(export.output().unwrap().status.success());
    fs::remove_dir_all(desk.path("probe")).unwrap();

    let mut command = Command::new(desk.path("my-game"));
    command.envs(export.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut app = desk.spawn(command.env_remove("COINOP_HOME").env("XDG_DATA_HOME", desk.path("data")));
    let (window, x) = (app.focus("Probe").parse().unwrap(), desk.connect());
    assert_eq!(score(&desk, &mut app), "score 1");
    let atom = x.intern_atom(false, b"_NET_WM_ICON").unwrap().reply().unwrap().atom;
    let icon = x.get_property(false, window, atom, AtomEnum::CARDINAL, 0, 3).unwrap().reply().unwrap();
    assert_eq!(icon.value32().unwrap().last(), Some(0xff00_ff00));
    desk.key("q");
    app.ends_well();
    assert!(desk.path("data/coinop-probe/saves/probe.json").exists());
}

#[test]
fn after_a_panic_the_window_says_where_the_report_is_and_the_game_restarts() {
    let desk = Desk::new();
    let mut app = desk.spawn(desk.command(&["play", "./probe"]).env("COINOP_PANIC", "score 2"));
    app.focus("Probe");
    score(&desk, &mut app);
    app.until("the save", || desk.path("home/saves/probe.json").exists().then_some(()));
    desk.key("space");
    assert!(app.hears("crashes/crash-1.txt").contains("with the replay"));
    app.shows("the error screen", |screen| screen.at(5, 5) != BLUE && screen.at(640, 360) != RED);
    assert!(desk.path("home/crashes/crash-1.replay").exists());
    app.presses_until_it_says("Return", "started with best 1");
}
