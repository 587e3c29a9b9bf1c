//! Keyboards with other layouts. Keys are given by their X key codes, which name a place.

use super::{TestDisplay, play, print_labels};
use crate::support::output_of;

#[test]
fn keys_are_labelled_as_the_layout_marks_them_and_a_recording_keeps_the_labels() {
    let display = TestDisplay::new();
    print_labels(&display);
    display.set_layout("fr");
    let mut app = play(&display, &["--record", "game.replay"]);
    app.wait_for_line("w is Z");
    for (code, line) in [
        ("47", "semicolon M"),
        ("34", "left_bracket ^"),
        ("11", "2 2"),
        ("94", "intl_backslash <"),
        ("133", "left_super Left Super"),
    ] {
        display.key(code);
        assert_eq!(app.wait_for_line("key "), format!("key {line}"));
    }

    // A press of any key that has changed brings the labels of them all.
    display.set_layout("de");
    app.presses_until_it_says("29", "key y Z");
    app.until("the label of W", || {
        app.log().rsplit("w is ").next().filter(|it| it.starts_with('W')).map(drop)
    });
    app.signal("TERM");
    app.ends_well();
    // The labels are in the game's state, and so in the hashes that this compares.
    output_of(&mut display.command(&["replay", "game.replay", "--verify"]));
}
