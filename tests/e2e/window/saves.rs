//! What becomes of the save in a window when something goes wrong, and what the player is told.

use std::fs;

use super::{App, BLUE, Desk, RED, play, score};

const SAVE: &str = "home/saves/probe.json";

fn score_and_quit(desk: &Desk, times: usize) {
    let mut app = play(desk, &[]);
    (0..times).for_each(|_| drop(score(desk, &mut app)));
    desk.key("q");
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
    let desk = Desk::new();
    score_and_quit(&desk, 1);
    score_and_quit(&desk, 2);
    let whole = fs::read_to_string(desk.path(SAVE)).unwrap();
    fs::write(desk.path(SAVE), &whole[..40]).unwrap();
    let app = play(&desk, &[]);
    is_told(&app, "previous copy");
    assert!(app.log().contains("started with best 1"));
    assert_eq!(fs::read_to_string(desk.path("home/saves/probe.json.damaged-1")).unwrap(), whole[..40]);
    drop(app);

    let newer = whole.replace("\"version\":1", "\"version\":99");
    fs::write(desk.path(SAVE), &newer).unwrap();
    let mut app = play(&desk, &[]);
    score(&desk, &mut app);
    is_told(&app, "newer");
    desk.key("q");
    app.ends_well();
    assert_eq!(fs::read_to_string(desk.path(SAVE)).unwrap(), newer);
}

#[test]
fn while_writes_fail_the_last_good_save_stays() {
    let desk = Desk::new();
    score_and_quit(&desk, 1);
    let good = fs::read(desk.path(SAVE)).unwrap();
    let mut app = play(&desk, &[]);
    // As on a full disk, the file aside cannot be written.
    fs::create_dir(desk.path("home/saves/probe.json.writing")).unwrap();
    (0..2).for_each(|_| drop(score(&desk, &mut app)));
    app.hears("Is a directory");
    is_told(&app, "Is a directory");
    assert_eq!(fs::read(desk.path(SAVE)).unwrap(), good);
    fs::remove_dir(desk.path("home/saves/probe.json.writing")).unwrap();
    desk.key("q");
    app.ends_well();
    assert!(play(&desk, &[]).log().contains("started with best 2"));
}

#[test]
fn a_second_copy_says_that_it_does_not_save() {
    let desk = Desk::new();
    score_and_quit(&desk, 1);
    let first = fs::File::open(desk.path("home/saves/probe.lock")).unwrap();
    first.lock().unwrap();
    let mut app = play(&desk, &[]);
    (0..2).for_each(|_| drop(score(&desk, &mut app)));
    is_told(&app, "another copy");
    desk.key("q");
    app.ends_well();
    assert!(fs::read_to_string(desk.path(SAVE)).unwrap().contains("\"best\":1"));
}

#[test]
fn a_closed_terminal_and_a_lost_display_both_leave_the_save_and_the_recording() {
    let desk = Desk::new();
    for best in 1..=2 {
        let mut app = play(&desk, &["--record", "game.replay"]);
        (0..best).for_each(|_| drop(score(&desk, &mut app)));
        if best == 1 {
            app.signal("HUP");
            app.ends_well();
        } else {
            desk.signal_server("TERM");
            assert_eq!(app.ends().code(), Some(1));
        }
        assert!(fs::read_to_string(desk.path(SAVE)).unwrap().contains(&format!("\"best\":{best}")));
        assert!(desk.command(&["replay", "game.replay", "--verify"]).output().unwrap().status.success());
        fs::remove_file(desk.path("game.replay")).unwrap();
    }
}

#[test]
fn a_game_that_is_stuck_still_ends_with_its_last_good_save() {
    let desk = Desk::new();
    let mut app = play(&desk, &[]);
    score(&desk, &mut app);
    app.until("the save", || fs::read_to_string(desk.path(SAVE)).ok().filter(|it| it.contains("\"best\":1")));
    // Drawing and closing the window both wait for the display.
    desk.signal_server("STOP");
    app.signal("TERM");
    app.ends();
    desk.signal_server("CONT");
    assert!(play(&desk, &[]).log().contains("started with best 1"));
}

#[test]
fn after_an_edit_at_the_prompt_the_player_is_told_of_the_copy_and_f5_returns_to_the_save() {
    let desk = Desk::new();
    let mut app = play(&desk, &[]);
    score(&desk, &mut app);
    desk.key("F1");
    app.shows("the panels", |screen| screen.at(1270, 710) != BLUE);
    desk.key("F2");
    desk.xdotool(&["type", "save.best = 0"]).unwrap();
    desk.key("Return");
    app.hears("plays on a copy");
    desk.key("F1");
    app.shows("the game alone", |screen| screen.at(1270, 710) == BLUE);
    is_told(&app, "F5");
    desk.key("F5");
    assert_eq!(app.hears("started"), "started with best 1");
}
