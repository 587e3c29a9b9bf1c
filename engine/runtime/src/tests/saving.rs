//! Only the save of the game's real present reaches the disk.

use std::time::Duration;

use coinop_sim::Fault;
use coinop_timeline::Timeline;

use super::*;

/// Walks to 63, the last three steps of which no tick has saved yet, and goes on holding `right`.
fn walked() -> Playing {
    let mut playing = Playing::new(game(WALKER));
    playing.walk();
    playing.runtime.send(press("right"));
    playing.wait(0.05);
    playing
}

fn doubled() -> PackSource {
    game(&WALKER.replace("and 1 or", "and 2 or"))
}

fn on_disk(outside: &MemoryPlatform, name: &str) -> Value {
    let file: Value =
        serde_json::from_slice(&outside.storage.get(format!("/home/saves/{name}")).unwrap()).unwrap();
    file["data"]["game"]["x"].clone()
}

fn travel<T>(playing: &mut Playing, work: impl FnOnce(&mut Timeline) -> Result<T, Fault>) {
    playing.runtime.with_game(|game| game.travel(work)).unwrap();
}

#[test]
fn after_any_way_back_or_an_edit_the_game_plays_on_a_copy_until_it_restarts() {
    let ways: [fn(&mut Playing); 8] = [
        |playing| {
            playing.scrub_to(70);
            playing.runtime.send(press("a"));
        },
        |playing| {
            playing.scrub_to(70);
            travel(playing, |timeline| timeline.controls().resume());
        },
        |playing| {
            playing.scrub_to(70);
            playing.adopt(doubled());
        },
        |playing| {
            travel(playing, |timeline| timeline.controls().step(-1));
            travel(playing, |timeline| timeline.eval("game", "state.x"));
        },
        |playing| {
            playing.runtime.with_game(|game| game.rewind(|it| it.rewind_to(Micros(1_200_000)))).unwrap()
        },
        |playing| playing.runtime.with_game(|game| game.rewind(Timeline::redo)).unwrap(),
        |playing| travel(playing, |timeline| timeline.eval("game", "state.x, save.x = 0, 0")),
        |playing| travel(playing, |timeline| timeline.eval("game", "state.x = 1000")),
    ];
    with_stack(move || {
        for (number, way) in ways.into_iter().enumerate() {
            let mut playing = walked();
            way(&mut playing);
            assert_eq!(on_disk(&playing.outside, "game.json"), 63, "way {number}");
            travel(&mut playing, |timeline| timeline.controls().take_over());
            playing.runtime.send(press("right"));
            playing.wait(3.0).adopt(doubled());
            playing.save_now();
            assert_eq!(on_disk(&playing.outside, "game.json"), 63, "way {number}");
            assert!(matches!(&*playing.problems(), [one] if one.message.contains("copy of the save")));
            assert_eq!(playing.runtime.notices().len(), 1);

            playing.runtime.with_game(Game::restart);
            assert_eq!(playing.problems(), []);
            assert_eq!(playing.look().save["game"]["x"], 63);
            playing.runtime.send(press("right"));
            playing.wait(0.5).save_now();
            assert_eq!(on_disk(&playing.outside, "game.json"), 30, "way {number}");
        }
    });
}

#[test]
fn a_pause_a_look_at_the_past_a_reading_and_a_reload_keep_the_game_saving() {
    with_stack(|| {
        let mut playing = walked();
        travel(&mut playing, |timeline| timeline.eval("game", "state.x"));
        let failing = |timeline: &mut Timeline| timeline.eval("game", "save.x = 0; error('no')");
        playing.runtime.with_game(|game| game.travel(failing)).unwrap_err();
        let previous = on_disk(&playing.outside, "game.json.previous");
        playing.scrub_to(70);
        playing.save_now();
        playing.scrub_to(u64::MAX);
        travel(&mut playing, |timeline| timeline.controls().resume());
        playing.save_now();
        // Any write would have changed it.
        assert_eq!(on_disk(&playing.outside, "game.json.previous"), previous);
        playing.adopt(doubled());
        playing.runtime.send(press("right"));
        playing.wait(0.5).save_now();
        assert_eq!(on_disk(&playing.outside, "game.json"), 63 + 2 * 30);
        assert_eq!(playing.problems(), []);
    });
}

#[test]
fn steps_beyond_the_present_are_saved_although_the_game_is_left_in_its_past() {
    with_stack(|| {
        let mut playing = walked();
        travel(&mut playing, |timeline| timeline.controls().step(1));
        playing.runtime.finish_seeking();
        playing.scrub_to(70);
        drop(playing.runtime);
        assert_eq!(on_disk(&playing.outside, "game.json"), 64);
    });
}

#[test]
fn a_write_that_failed_is_tried_again_while_a_dialog_covers_the_game() {
    with_stack(|| {
        let mut playing = walked();
        playing.outside.storage.fail_writes(true);
        playing.save_now();
        assert!(playing.problems()[0].message.contains("could not be written"));
        playing.runtime.open_mods();
        playing.outside.storage.fail_writes(false);
        playing.outside.clock.advance(Duration::from_secs(3));
        playing.wait(0.1).wait(0.1);
        assert_eq!(on_disk(&playing.outside, "game.json"), 63);
        assert_eq!(playing.problems(), []);
    });
}
