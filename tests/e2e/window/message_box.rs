//! A fatal error, for a player who has no terminal.

use super::TestDisplay;

const TITLE: &str = "Coinop cannot go on";

#[test]
fn a_fatal_error_is_shown_in_a_box_only_when_nobody_reads_the_output() {
    let display = TestDisplay::new();
    assert!(!display.command(&["play", "./nothing"]).output().unwrap().status.success());
    assert!(!display.start(&["check", "./nothing"]).ends().success());

    // The box needs no graphics driver, and the program does not wait for it.
    let mut app = display.spawn(display.command(&["play", "./probe"]).env("WGPU_BACKEND", "metal"));
    assert_eq!(app.ends().code(), Some(1));
    app.shows("its words", |screen| screen.count(|pixel| pixel.iter().all(|channel| *channel > 200)) > 1000);
    let windows = display.windows(TITLE);
    assert_eq!(windows.len(), 1);
    display.xdotool(&["windowfocus", "--sync", &windows[0], "key", "Return"]).unwrap();
    app.until("the box to close", || display.windows(TITLE).is_empty().then_some(()));
}
