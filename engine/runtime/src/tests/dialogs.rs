//! The services that reach the desktop and the player's folder.

use coinop_platform::{FileChoice, FilmError};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::layers::dialogs::MAX_DIALOGS;

const EXPORTED: &str = "/elsewhere/mine.json";

/// Exports a total of 1 to the file that the desktop chooses, and leaves 2 in the save.
fn exported() -> Playing {
    let mut playing = Playing::comet();
    playing.outside.desktop.queue_choice(FileChoice::File(EXPORTED.into()));
    playing.click("Add").click("Export").assert_shows(EXPORTED);
    playing.click("OK").click("Add");
    playing
}

fn total(playing: &mut Playing) -> Value {
    playing.look().save["comet"]["total"].clone()
}

pub(super) fn after_a_run() -> Playing {
    let mut playing = Playing::comet();
    playing.click("Start").wait(3.0).tap("e").wait(0.3);
    playing
}

#[test]
fn a_save_goes_to_and_comes_from_the_file_that_the_player_chooses() {
    with_stack(|| {
        let mut playing = exported();
        playing.outside.desktop.queue_choice(FileChoice::File(EXPORTED.into()));
        playing.click("Import").assert_shows("The save is imported");
        assert_eq!(total(&mut playing), 1);
        // The system has no dialog this time, so the backup is listed, and importing it undoes the import.
        playing.click("OK").click("Import").click("comet-backup-1.json");
        assert_eq!(total(&mut playing), 2);
    });
}

#[test]
fn cancelling_the_systems_dialog_returns_to_the_game() {
    with_stack(|| {
        let mut playing = Playing::comet();
        playing.outside.desktop.queue_choice(FileChoice::Cancelled);
        playing.click("Export").assert_shows("Boast");
        assert!(playing.outside.storage.files_under("/home/exports").is_empty());
    });
}

#[test]
fn a_dropped_save_is_imported_only_if_the_player_agrees_and_rubbish_is_refused() {
    with_stack(|| {
        let mut playing = exported();
        playing.runtime.offer_file(EXPORTED.into());
        assert_eq!(total(playing.tap("enter")), 2);
        playing.runtime.offer_file(EXPORTED.into());
        assert_eq!(total(playing.click("Import").click("OK")), 1);
        playing.outside.storage.insert(EXPORTED, "rubbish");
        playing.runtime.offer_file(EXPORTED.into());
        playing.assert_shows("The save was not imported");
    });
}

#[test]
fn only_an_agreed_link_reaches_the_browser() {
    with_stack(|| {
        let mut playing = Playing::comet();
        playing.click("Boast").click("Cancel");
        assert!(playing.outside.desktop.links().is_empty());
        playing.click("Boast").click("Open");
        assert_eq!(playing.outside.desktop.links(), ["https://social.example/post?text=Zo%C3%AB"]);
        assert_eq!(playing.outside.desktop.clipboard().unwrap(), "Zoë scored");
        assert_eq!(playing.outside.storage.files_under("/home/captures").len(), 2);
    });
}

#[test]
fn what_the_desktop_fails_to_do_is_told_for_a_while() {
    with_stack(|| {
        let mut playing = Playing::comet();
        playing.outside.desktop.fail(Some("it is locked"));
        playing.outside.capture.fail(Some(FilmError::Failed("there is no renderer".into())));
        let notices = playing.click("Boast").click("Open").runtime.notices();
        assert_eq!(notices[0], "The picture was not saved: there is no renderer.");
        assert_eq!(notices[1], "Nothing was copied: it is locked.");
        assert!(notices[2].ends_with("it is locked."), "{notices:?}");
        assert!(playing.wait(5.0).runtime.notices().is_empty());
    });
}

#[test]
fn a_restart_closes_every_dialog() {
    with_stack(|| {
        let mut playing = after_a_run();
        playing.click("Boast").runtime.open_mods();
        playing.runtime.with_game(Game::restart);
        assert!(!playing.runtime.is_covered() && !playing.runtime.is_working());
    });
}

#[test]
fn the_game_stands_still_while_its_replay_plays() {
    with_stack(|| {
        let mut playing = after_a_run();
        let covered_at = playing.click("Watch").runtime.game().now();
        let before = playing.runtime.look_at_replay().unwrap().0.time;
        let after = playing.wait(1.0).runtime.look_at_replay().unwrap().0.time;
        assert!((after - before - 1.0).abs() < 1e-9, "{before} {after}");
        assert_eq!(playing.runtime.game().now(), covered_at);
        playing.tap("escape").assert_shows("Boast");
    });
}

#[derive(Clone, Debug)]
enum Step {
    Send(Input),
    Click(f32),
    Wait(f64),
    Reload,
}

fn step() -> impl Strategy<Value = Step> {
    let keys =
        ["up", "down", "left", "right", "enter", "space", "escape", "e", "end", "pad_south", "mouse_left"];
    let key = || prop::sample::select(keys.to_vec());
    let press_at = |(x, y)| Step::Send(Input::Press { button: "mouse_left".into(), at: Some([x, y]) });
    prop_oneof![
        4 => key().prop_map(|key| Step::Send(press(key))),
        3 => key().prop_map(|key| Step::Send(release(key))),
        3 => (0.0..400f32).prop_map(Step::Click),
        2 => (0.0..1280f32, 400.0..720f32).prop_map(press_at),
        3 => (0.0..2.0).prop_map(Step::Wait),
        1 => prop::sample::select(vec![Step::Send(Input::Blur), Step::Reload]),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn after_any_input_escape_leads_back_to_the_game(steps in prop::collection::vec(step(), 80)) {
        with_stack(move || {
            let mut playing = after_a_run();
            for step in steps {
                match step {
                    Step::Send(input) => playing.runtime.send(input),
                    Step::Click(y) => {
                        playing.runtime.send(Input::Move { at: [100.0, y] });
                        playing.tap("mouse_left");
                    }
                    Step::Wait(seconds) => _ = playing.wait(seconds),
                    Step::Reload => playing.runtime.reload(),
                }
                playing.draw();
            }
            for _ in 0..MAX_DIALOGS {
                playing.tap("escape").wait(1.0);
            }
            assert!(!playing.runtime.is_covered());
            assert_eq!(playing.problems(), []);
        });
    }
}
