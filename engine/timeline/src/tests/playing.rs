//! Sending events, reloading, and how much of the past is kept.

use coinop_sim::requests::Quit;

use super::*;

#[test]
fn a_late_event_is_clamped_and_one_within_the_open_tick_keeps_its_time() {
    with_stack(|| {
        let mut timeline = start(&program(GAME));
        for (now, sent, seen) in [(1.01, 0.5, 1.0), (2.01, 2.004, 2.004)] {
            timeline.advance_to(seconds(now));
            timeline.send(seconds(sent), press("a"));
            timeline.send(seconds(sent), release("a"));
            timeline.advance_to(timeline.next_tick_end());
            assert_eq!(seconds(state(&mut timeline)["pressed"].as_f64().unwrap()), seconds(seen));
        }
    });
}

#[test]
fn advancing_ends_with_the_tick_that_makes_a_request() {
    with_stack(|| {
        let mut timeline = start(&program("return { input = function() system.quit() end }"));
        timeline.send(seconds(0.5), press("q"));
        timeline.advance_to(seconds(1.0));
        assert_eq!(timeline.tick(), Tick(31));
        assert!(timeline.take_output().requests[0].is::<Quit>());
        timeline.advance_to(seconds(1.0));
        assert_eq!(timeline.tick(), Tick(60));
    });
}

#[test]
fn a_new_tick_rate_takes_effect_from_the_reload() {
    with_stack(|| {
        let mut timeline = start(&program(GAME));
        wait(&mut timeline, 1.005);
        send(&mut timeline, press("a"));
        let slower = pack("id: game, kind: game, tick_rate: 10", &[("scripts/main.lua", GAME)]);
        timeline.reload(&prepare(slower, &[])).unwrap();
        wait(&mut timeline, 1.0);
        assert_eq!(timeline.tick(), Tick(70));
        assert_eq!(state(&mut timeline)["log"], json!(["press a"]));
    });
}

#[test]
fn old_versions_of_the_packs_are_let_go() {
    with_stack(|| {
        let mut timeline = start(&program(GAME));
        let first = Arc::downgrade(timeline.latest_program());
        for _ in 0..8 {
            wait(&mut timeline, 0.5);
            timeline.reload(&program(GAME)).unwrap();
        }
        assert!(first.upgrade().is_none());
        timeline.rewind_to(seconds(0.25)).unwrap();
        assert_eq!(timeline.tick(), Tick(15));
    });
}

#[test]
fn the_distant_past_is_forgotten_when_events_pile_up() {
    with_stack(|| {
        let mut timeline = start(&program("return {}"));
        for _ in 0..270 {
            for _ in 0..1000 {
                send(&mut timeline, Input::Wheel { dy: 1.0 });
            }
            wait(&mut timeline, 0.1);
        }
        assert!(matches!(timeline.redo(), Err(RewindError::Forgotten { .. })));
        let message = timeline.rewind_to(Micros::ZERO).unwrap_err().to_string();
        assert_eq!(message, "what happened before 13 s has been forgotten; `--record` keeps it all");
        assert!(timeline.recordings(false).since_launch().is_none());
        timeline.rewind_to(seconds(20.0)).unwrap();
    });
}

#[test]
fn a_local_that_a_rewind_leaves_behind_is_reported_until_the_next_reload() {
    with_stack(|| {
        let program = program("local count = 0\nreturn { tick = function() count += 1 end }");
        let mut timeline = start(&program);
        wait(&mut timeline, 1.0);
        assert_eq!(timeline.left_behind(), []);
        timeline.rewind_to(seconds(0.5)).unwrap();
        assert!(matches!(timeline.left_behind(), [one] if one.message.contains("count")));
        timeline.reload(&program).unwrap();
        assert_eq!(timeline.left_behind(), []);
    });
}
