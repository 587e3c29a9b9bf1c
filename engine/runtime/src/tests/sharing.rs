//! Sharing a run while the game goes on, and where notices show.

use coinop_draw::{BatchContent, DrawList};
use coinop_platform::FilmError;
use coinop_sim::{Request, requests::Quit};

use super::{dialogs::after_a_run, *};

const QUITTER: &str = "return {
  start = function() run.start('round') end,
  screen = function()
    return ui.row({
      ui.button({ text = 'Share', on_click = run.share }),
      ui.button({ text = 'Leave', on_click = system.quit }),
      ui.button({ text = 'Toast', on_click = function() require('base:toast').show({ text = 'Well done' }) end }),
      ui.button({ text = 'Picture', on_click = function() system.save_picture() end }),
    })
  end,
}";

fn quitter() -> Playing {
    let round = "return { tick = function() if run.active() then run.finish({}) end end }";
    let files = [("scripts/main.lua", QUITTER), ("scripts/scenes/round.lua", round)];
    let mut playing = Playing::new(game_with("", &files));
    playing.wait(1.0);
    playing
}

/// Its GIF is not made until the tasks are released.
fn sharing(mut playing: Playing) -> Playing {
    playing.outside.tasks.hold();
    playing.click("Share");
    playing
}

fn finish(playing: &mut Playing) -> &mut Playing {
    playing.outside.tasks.release();
    playing.settle()
}

fn captures(playing: &Playing) -> usize {
    playing.outside.storage.files_under("/home/captures").len()
}

fn has_quit(playing: &mut Playing) -> bool {
    playing.runtime.take_output().requests.iter().any(Request::is::<Quit>)
}

/// Where the text that starts with these words is drawn.
fn place_of(list: &DrawList, words: &str) -> Option<[f32; 2]> {
    list.batches.iter().find_map(|batch| match &batch.content {
        BatchContent::Text(text) if text.text.starts_with(words) => Some(text.position),
        _ => None,
    })
}

#[test]
fn the_game_goes_on_into_another_run_under_the_progress_and_is_told_where_the_files_are() {
    with_stack(|| {
        let mut playing = sharing(after_a_run());
        assert_eq!(playing.runtime.notices(), ["Making the GIF… 0%"]);
        playing.click("Start").tap("space");
        assert_eq!(playing.look().scene.as_deref(), Some("comet:flight"));
        assert!(playing.look().state["comet"]["score"].as_f64() > Some(0.0));
        assert_eq!(
            finish(&mut playing).runtime.notices(),
            [
                "Your run is saved in /home\nreplays/comet-1.replay  ·  captures/comet-1.gif",
                "Your run is saved in /home\ncaptures/comet-1.mp4"
            ]
        );
        assert!(!playing.runtime.is_covered());
        assert_eq!(playing.outside.capture.films()[0].max_bytes, Some(7_999_999));
    });
}

#[test]
fn sharing_the_same_run_again_shows_its_dialog_from_which_it_can_be_cancelled() {
    with_stack(|| {
        let mut playing = sharing(after_a_run());
        playing.click("Share").assert_shows("Saving your run");
        assert!(playing.runtime.notices().is_empty());
        assert_eq!(playing.tap("escape").runtime.notices(), ["Making the GIF… 0%"]);
        finish(playing.click("Share").click("Cancel")).assert_shows("The rest was cancelled.");
        playing.assert_shows("/home/replays/comet-1.replay");
        assert!(!playing.click("OK").runtime.is_covered());
        assert_eq!((captures(&playing), playing.outside.storage.files_under("/home/replays").len()), (0, 1));
    });
}

#[test]
fn another_run_has_its_replay_at_once_and_its_films_in_turn_even_after_a_restart() {
    with_stack(|| {
        let mut playing = sharing(after_a_run());
        playing.click("Start").wait(0.5).tap("e").click("Share");
        assert_eq!(playing.outside.storage.files_under("/home/replays").len(), 2);
        playing.runtime.with_game(Game::restart);
        let films = finish(&mut playing).outside.capture.films();
        let names: Vec<_> = films.iter().map(|film| film.file.file_name().unwrap()).collect();
        assert_eq!(names, ["comet-1.gif", "comet-1.mp4", "comet-2.gif", "comet-2.mp4"]);
    });
}

#[test]
fn a_film_that_fails_is_told_of_beside_the_replay() {
    with_stack(|| {
        let mut playing = sharing(after_a_run());
        playing.outside.capture.fail(Some(FilmError::Failed("the disk is full".into())));
        let notices = finish(&mut playing).runtime.notices();
        assert!(notices[0].ends_with("comet-1.replay\nThere is no GIF: the disk is full."), "{notices:?}");
    });
}

#[test]
fn quitting_waits_for_the_files_unless_the_player_insists() {
    with_stack(|| {
        let mut playing = sharing(quitter());
        assert!(!has_quit(playing.click("Leave").click("Back to the Game")));
        finish(playing.click("Leave")).assert_shows("/home/captures/game-1.gif");
        assert!(!has_quit(&mut playing));
        assert!(has_quit(playing.click("OK")));

        let mut playing = sharing(quitter());
        assert!(has_quit(playing.click("Leave").click("Quit Anyway")));
        assert_eq!(captures(finish(&mut playing)), 0);
        assert!(has_quit(quitter().click("Leave")));
    });
}

#[test]
fn notices_are_at_the_foot_of_the_screen_above_any_toast_and_in_no_saved_picture() {
    with_stack(|| {
        let mut playing = sharing(quitter());
        let mut frame = Frame::default();
        playing.runtime.draw(&mut frame, 0.1);
        assert!(place_of(&frame.widgets, "Making the GIF").unwrap()[1] > 680.0);

        playing.click("Toast").wait(1.0).runtime.draw(&mut frame, 0.1);
        let toast = place_of(&frame.picture, "Well done").unwrap();
        assert!((40.0..70.0).contains(&(toast[1] - place_of(&frame.widgets, "Making the GIF").unwrap()[1])));

        let saved = playing.click("Picture").outside.capture.pictures().remove(0).lists;
        assert_eq!(saved.len(), 1);
        assert!(place_of(&saved[0], "Leave").is_some() && place_of(&saved[0], "Well done").is_none());
    });
}
