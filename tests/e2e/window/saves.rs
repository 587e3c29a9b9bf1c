//! What a player in a window is told when something is wrong with the save.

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
