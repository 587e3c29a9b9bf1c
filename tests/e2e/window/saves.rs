//! What becomes of the save in a window when something goes wrong, and what the player is told.

use std::fs;

use super::{App, BLUE, RED, TestDisplay, play, score};

const SAVE: &str = "home/saves/probe.json";

fn score_and_quit(display: &TestDisplay, times: usize) {
    let mut app = play(display, &[]);
    for _ in 0..times {
        score(display, &mut app);
    }
    display.key("q");
    app.ends_well();
}

/// The game is all blue but for its flag, so anything else is a notice.
fn is_told(app: &App, words: &str) {
    app.shows("a notice", |screen| {
        screen.at(5, 5) == BLUE && screen.count(|it| it != BLUE && it != RED) > 10_000
    });
    assert!(app.log().contains(words), "{}", app.log());
}

#[test]
fn a_cut_save_is_set_aside_and_a_newer_one_left_alone() {
    let display = TestDisplay::new();
    score_and_quit(&display, 1);
    score_and_quit(&display, 2);
    let whole = fs::read_to_string(display.path(SAVE)).unwrap();
    fs::write(display.path(SAVE), &whole[..40]).unwrap();
    let app = play(&display, &[]);
    is_told(&app, "previous copy");
    assert!(app.log().contains("started with best 1"));
    assert_eq!(fs::read_to_string(display.path("home/saves/probe.json.damaged-1")).unwrap(), whole[..40]);
    drop(app);

    let newer = whole.replace("\"version\":1", "\"version\":99");
    fs::write(display.path(SAVE), &newer).unwrap();
    let mut app = play(&display, &[]);
    score(&display, &mut app);
    is_told(&app, "newer");
    display.key("q");
    app.ends_well();
    assert_eq!(fs::read_to_string(display.path(SAVE)).unwrap(), newer);
}

#[test]
fn while_writes_fail_the_last_good_save_stays() {
    let display = TestDisplay::new();
    score_and_quit(&display, 1);
    let good = fs::read(display.path(SAVE)).unwrap();
    let mut app = play(&display, &[]);
    // As on a full disk, the file aside cannot be written.
    fs::create_dir(display.path("home/saves/probe.json.writing")).unwrap();
    for _ in 0..2 {
        score(&display, &mut app);
    }
    app.wait_for_line("Is a directory");
    is_told(&app, "Is a directory");
    assert_eq!(fs::read(display.path(SAVE)).unwrap(), good);
    fs::remove_dir(display.path("home/saves/probe.json.writing")).unwrap();
    display.key("q");
    app.ends_well();
    assert!(play(&display, &[]).log().contains("started with best 2"));
}

#[test]
fn a_second_copy_says_that_it_does_not_save() {
    let display = TestDisplay::new();
    score_and_quit(&display, 1);
    let first = fs::File::open(display.path("home/saves/probe.lock")).unwrap();
    first.lock().unwrap();
    let mut app = play(&display, &[]);
    for _ in 0..2 {
        score(&display, &mut app);
    }
    is_told(&app, "another copy");
    display.key("q");
    app.ends_well();
    assert!(fs::read_to_string(display.path(SAVE)).unwrap().contains("\"best\":1"));
}

#[test]
fn a_closed_terminal_and_a_lost_display_both_leave_the_save_and_the_recording() {
    let display = TestDisplay::new();
    for best in 1..=2 {
        let mut app = play(&display, &["--record", "game.replay"]);
        for _ in 0..best {
            score(&display, &mut app);
        }
        if best == 1 {
            app.signal("HUP");
            app.ends_well();
        } else {
            display.signal_server("TERM");
            assert_eq!(app.ends().code(), Some(1));
        }
        assert!(fs::read_to_string(display.path(SAVE)).unwrap().contains(&format!("\"best\":{best}")));
        assert!(display.command(&["replay", "game.replay", "--verify"]).output().unwrap().status.success());
        fs::remove_file(display.path("game.replay")).unwrap();
    }
}

#[test]
fn a_game_that_is_stuck_still_ends_with_its_last_good_save() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    score(&display, &mut app);
    app.until("the save", || {
        fs::read_to_string(display.path(SAVE)).ok().filter(|it| it.contains("\"best\":1"))
    });
    // Drawing and closing the window both wait for the display.
    display.signal_server("STOP");
    app.signal("TERM");
    app.ends();
    display.signal_server("CONT");
    assert!(play(&display, &[]).log().contains("started with best 1"));
}

#[test]
fn after_an_edit_at_the_prompt_the_player_is_told_of_the_copy_and_f5_returns_to_the_save() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    score(&display, &mut app);
    display.key("F1");
    app.shows("the panels", |screen| screen.at(1270, 710) != BLUE);
    display.key("F2");
    display.xdotool(&["type", "save.best = 0"]).unwrap();
    display.key("Return");
    app.wait_for_line("plays on a copy");
    display.key("F1");
    app.shows("the game alone", |screen| screen.at(1270, 710) == BLUE);
    is_told(&app, "F5");
    display.key("F5");
    assert_eq!(app.wait_for_line("started"), "started with best 1");
}
