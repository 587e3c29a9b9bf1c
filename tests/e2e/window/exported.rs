//! An exported game in its window.

use std::process::Command;

use super::{App, BLUE, TestDisplay, print_labels};
use crate::support::output_of;

fn start<'a>(display: &'a TestDisplay, flags: &[&str]) -> App<'a> {
    let app = display.spawn(&mut display.prepare(Command::new(display.path("exported")), flags));
    app.focus("Probe");
    app.shows("the game", |screen| screen.at(1270, 710) == BLUE);
    app
}

#[test]
fn f1_opens_the_overlay_only_for_a_player_who_asks_for_it() {
    let display = TestDisplay::new();
    print_labels(&display);
    output_of(&mut display.command(&["export", "./probe", "--out", "exported"]));
    let mut app = start(&display, &[]);
    display.key("F1");
    display.key("space");
    assert_eq!(app.wait_for_line("key "), "key space Space");
    assert_eq!(display.screen().at(1270, 710), BLUE);
    display.key("F6");
    app.shows("the Mods screen", |screen| screen.at(20, 20) != BLUE);
    drop(app);

    let app = start(&display, &["--overlay"]);
    display.key("F1");
    app.shows("the panels", |screen| screen.at(1270, 710) != BLUE && screen.at(100, 300) == BLUE);
}
