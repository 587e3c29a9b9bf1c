//! Scripts that fail.

use std::{cell::RefCell, rc::Rc};

use coinop_draw::DrawList;
use proptest::prelude::*;

use super::*;

/// Fails in a different way for each of four keys.
const MOD: &str = "return {
  input = function(event)
    assert(event.button ~= 'a')
    if event.button == 'b' then state.bad = print end
    if event.button == 'c' then save.bad = 0 / 0 end
    if event.button == 'd' then state.blind = true end
  end,
  draw = function() assert(not state.blind) end,
}";

fn with_the_mod() -> Arc<Program> {
    prepare(game(&[("scripts/main.lua", GAME)]), &[pack("id: mod, kind: mod", &[("scripts/main.lua", MOD)])])
}

fn draw(timeline: &mut Timeline) {
    timeline.inspect(|sim| sim.draw(&mut DrawList::default(), 0.0, 0.01)).unwrap();
}

#[derive(Clone, Debug)]
enum Step {
    Wait(u64),
    Tap(&'static str),
    Draw,
    Rewind(u64),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        4 => (0..900_000_u64).prop_map(Step::Wait),
        3 => Just(Step::Tap("space")),
        1 => prop::sample::select(vec!["a", "b", "c", "d"]).prop_map(Step::Tap),
        2 => Just(Step::Draw),
        1 => (0..2_000_000_u64).prop_map(Step::Rewind),
    ]
}

#[test]
fn whatever_a_mod_does_and_however_it_is_rewound_the_recording_verifies() {
    with_stack(|| {
        let program = with_the_mod();
        proptest!(fixed_cases(48), |(steps in prop::collection::vec(step(), 0..40))| {
            let mut timeline = start(&program);
            for step in steps {
                match step {
                    Step::Wait(time) => timeline.advance_to(timeline.now() + Micros(time)),
                    Step::Tap(button) => tap(&mut timeline, button),
                    Step::Draw => draw(&mut timeline),
                    Step::Rewind(time) => timeline.rewind_to(timeline.now() - Micros(time)).unwrap(),
                }
                prop_assert_eq!(timeline.stopped(), None);
            }
            let bytes = timeline.recordings(false).since_launch().unwrap().to_bytes().unwrap();
            let recording = Recording::from_bytes(&bytes).unwrap();
            let playback = Playback::new(recording, program.clone(), &Watchdog::default(), silent_printer());
            playback.unwrap().verify().unwrap();
            let before = state(&mut timeline);
            timeline.redo().unwrap();
            prop_assert_eq!(state(&mut timeline), before);
        });
    });
}

#[test]
fn a_mod_is_off_from_the_tick_that_failed_and_the_game_prints_each_line_once() {
    with_stack(|| {
        let program = with_the_mod();
        for (button, off_since) in [("a", 33), ("b", 33), ("c", 33), ("d", 68)] {
            let lines = Rc::new(RefCell::new(Vec::new()));
            let printed = lines.clone();
            let print = Rc::new(move |line: &str| printed.borrow_mut().push(line.to_owned()));
            let mut timeline =
                Timeline::new(&program, Start::default(), &Watchdog::default(), print, false).unwrap();
            wait(&mut timeline, 0.55);
            tap(&mut timeline, button);
            wait(&mut timeline, 0.6);
            draw(&mut timeline);
            assert_eq!(timeline.tick(), Tick(69), "{button}");
            assert_eq!(timeline.mods_off()["mod"], Some(Tick(off_since)), "{button}");
            assert_eq!(timeline.mod_faults().count(), 1, "{button}");
            assert_eq!(*lines.borrow(), [button]);
        }
    });
}

#[test]
fn a_game_that_stops_keeps_its_save_and_of_later_input_only_the_releases() {
    with_stack(|| {
        let failing = GAME
            .replace("tick = function()", "tick = function() assert(#state.log == 0); save.sum = state.sum");
        let mut timeline = start(&program(&failing));
        timeline.send(seconds(0.05), press("a"));
        timeline.send(seconds(0.5), press("b"));
        timeline.send(seconds(0.5), release("a"));
        wait(&mut timeline, 1.0);
        assert!(timeline.stopped().is_some());
        assert_eq!(timeline.now(), seconds(0.05));
        assert!(timeline.take_new_save().unwrap()["game"]["sum"].is_number());
        timeline.reload(&program(GAME)).unwrap();
        wait(&mut timeline, 1.0);
        assert_eq!(state(&mut timeline)["log"], json!(["press a", "release a"]));
    });
}
