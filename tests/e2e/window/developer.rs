//! The overlay on F1.

use std::fs;

use super::{App, BLUE, TestDisplay, play, score, test_display::Screen};

const RULES: &str = "probe/content/rules.yaml";

fn open(display: &TestDisplay, app: &App) {
    app.shows("the game alone", |screen| screen.at(1270, 710) == BLUE);
    display.key("F1");
    app.shows("the panels", |screen| screen.at(1270, 710) != BLUE && screen.at(100, 300) == BLUE);
}

fn prompt(display: &TestDisplay, line: &str) {
    display.key("F2");
    display.xdotool(&["type", line]).unwrap();
    display.key("Return");
}

#[test]
fn the_recorded_input_plays_out_differently_after_a_scrub_and_an_edit() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    open(&display, &app);
    assert_eq!(score(&display, &mut app), "score 1");
    assert_eq!(score(&display, &mut app), "score 2");

    // The button that shows all of the history, and then along the track and off its left end.
    display.xdotool(&["mousemove", "905", "651", "click", "1"]).unwrap();
    display.xdotool(&["mousemove", "400", "685", "mousedown", "1", "mousemove", "0", "685"]).unwrap();
    app.shows("the handle at the start", |screen| screen.at(18, 685) == [255, 204, 64]);
    display.xdotool(&["mouseup", "1"]).unwrap();
    display.edit(RULES, "points: 1", "points: 10");
    app.wait_for_line("reloaded with points 10");
    display.key("F8");
    assert_eq!(app.wait_for_line("score "), "score 10");
    assert_eq!(app.wait_for_line("score "), "score 20");
    assert_eq!(score(&display, &mut app), "score 30");
}

#[test]
fn the_prompt_edits_the_state_and_keeps_its_keys_from_the_game() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    open(&display, &app);
    // The game would score at each space, and quit at the q.
    prompt(&display, "state.score = state.score + 40 print('quiet', state.score)");
    assert!(app.wait_for_line("quiet").ends_with("40"));
    display.key("Up");
    display.key("Return");
    assert!(app.wait_for_line("quiet").ends_with("80"));
    display.key("F1");
    assert_eq!(score(&display, &mut app), "score 81");
}

#[test]
fn a_click_reaches_the_game_where_it_is_shown_and_one_on_a_panel_does_not() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    open(&display, &app);
    display
        .xdotool(&["mousemove", "1200", "500", "click", "1", "mousemove", "465", "300", "click", "1"])
        .unwrap();
    let line = app.wait_for_line("click ");
    let x: i32 = line.split(' ').nth(1).unwrap().parse().unwrap();
    assert!((x - 640).abs() < 10, "{line}");
}

#[test]
fn a_dragged_value_is_followed_by_the_game_and_changes_one_line_when_it_is_let_go() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    let file = || fs::read_to_string(display.path(RULES)).unwrap();
    let before = file();
    let mouse = |words: &str| display.xdotool(&words.split(' ').collect::<Vec<_>>()).unwrap();
    let has_text = |screen: &Screen, y| (945..1200).any(|x| screen.at(x, y)[0] > 150);
    open(&display, &app);

    mouse("mousemove 1012 18 click 1");
    app.shows("the Values tab", |screen| screen.at(1012, 10) == [46, 82, 140] && has_text(screen, 142));
    mouse("mousemove 1200 54 click 1");
    app.shows("the search field's outline", |screen| (40..50).any(|y| screen.at(1200, y) == [255; 3]));
    display.xdotool(&["type", "rules"]).unwrap();
    app.shows("one definition", |screen| has_text(screen, 100) && !has_text(screen, 121));
    mouse("mousemove 1100 100 click 1");
    app.shows("its number", |screen| screen.at(1215, 120) == [44, 48, 60]);

    mouse("mousemove 1215 120 mousedown 1 mousemove 1275 120");
    let followed = app.wait_for_line("reloaded with points ");
    let points = followed.rsplit(' ').next().unwrap();
    assert!(points.parse::<u32>().unwrap() > 1, "{followed}");
    assert_eq!(file(), before);
    mouse("mouseup 1");
    let after = app.until("the write", || Some(file()).filter(|text| *text != before));
    assert_eq!(after, before.replace("points: 1", &format!("points: {points}")));
}
