//! Pausing, scrubbing, playing recorded input again and taking over.

use coinop_sim::{Event, requests::Quit};
use proptest::prelude::*;

use super::*;

/// `right` moves the state along for as long as it is held.
const WALKER: &str = "return {
  start = function() state.x, state.log = 0, {} end,
  tick = function() state.x = state.x + (state.down and 1 or 0); save.x = state.x end,
  input = function(event)
    table.insert(state.log, event.type .. ' ' .. (event.button or ''))
    if event.button == 'right' then state.down = event.type == 'press' end
    if event.button == 'q' then system.quit() end
  end,
}";

fn scrub(timeline: &mut Timeline, tick: u64) {
    timeline.controls().scrub_to(Tick(tick)).unwrap();
    timeline.controls().approach(&|| false);
}

fn resume_for(timeline: &mut Timeline, time: f64) {
    timeline.controls().resume().unwrap();
    wait(timeline, time);
}

/// Holds `right` from tick 60 to 120, and goes on to tick 180.
fn walk(mut timeline: Timeline) -> Timeline {
    for input in [press("right"), release("right")] {
        wait(&mut timeline, 1.0);
        send(&mut timeline, input);
    }
    wait(&mut timeline, 1.0);
    timeline
}

fn walked() -> Timeline {
    walk(start(&program(WALKER)))
}

fn doubled() -> Arc<Program> {
    program(&WALKER.replace("and 1", "and 2"))
}

#[test]
fn wherever_it_is_scrubbed_and_played_each_tick_is_as_it_was() {
    with_stack(|| {
        let program = program(GAME);
        let moves = prop::collection::vec((0..=200_u64, 0..40_u32), 1..12);
        proptest!(fixed_cases(16), |(taps in prop::collection::vec(0..200_u64, 0..20), moves in moves)| {
            let mut timeline = start(&program);
            let mut hashes = vec![hash(&mut timeline)];
            for tick in 0..200 {
                if taps.contains(&tick) {
                    let time = timeline.now() + Micros(tick);
                    timeline.send(time, press("a"));
                    timeline.send(time, release("a"));
                }
                timeline.advance_to(timeline.next_tick_end());
                hashes.push(hash(&mut timeline));
            }
            for (tick, play) in moves {
                scrub(&mut timeline, tick);
                prop_assert_eq!(hash(&mut timeline), hashes[tick as usize]);
                if tick < 200 && play % 2 == 0 {
                    resume_for(&mut timeline, f64::from(play) / 50.0);
                    prop_assert_eq!(hash(&mut timeline), hashes[timeline.tick().0 as usize]);
                }
                prop_assert_eq!(timeline.position().furthest, Tick(200));
            }
        });
    });
}

#[test]
fn a_reload_while_scrubbed_back_plays_the_same_input_under_the_new_rules() {
    with_stack(|| {
        let mut timeline = walked();
        scrub(&mut timeline, 90);
        timeline.reload(&doubled()).unwrap();
        resume_for(&mut timeline, 9.0);
        assert_eq!(state(&mut timeline)["x"], 30 + 2 * 30);
        assert_eq!(state(&mut timeline)["log"], json!(["press right", "release right"]));
        assert!(timeline.is_paused());
        assert_eq!(timeline.position().tick, Tick(180));
        assert_eq!(timeline.position().reloads, [Tick(90)]);
    });
}

#[test]
fn looking_at_the_time_before_a_reload_changes_nothing() {
    with_stack(|| {
        let mut timeline = walked();
        timeline.reload(&doubled()).unwrap();
        wait(&mut timeline, 1.0);
        let present = hash(&mut timeline);
        scrub(&mut timeline, 70);
        assert_eq!(state(&mut timeline)["x"], 10);
        scrub(&mut timeline, u64::MAX);
        assert_eq!(hash(&mut timeline), present);
        scrub(&mut timeline, 70);
        resume_for(&mut timeline, 9.0);
        assert_eq!(state(&mut timeline)["x"], 10 + 2 * 50);
    });
}

#[test]
fn the_recorded_input_outlives_a_rule_that_fails() {
    with_stack(|| {
        let mut timeline = walked();
        scrub(&mut timeline, 10);
        timeline.reload(&program(&WALKER.replace("save.x =", "assert(not state.down); save.x ="))).unwrap();
        resume_for(&mut timeline, 9.0);
        assert!(timeline.stopped().is_some());
        assert_eq!(timeline.tick(), Tick(60));
        timeline.reload(&doubled()).unwrap();
        wait(&mut timeline, 9.0);
        assert_eq!(state(&mut timeline)["x"], 2 * 60);
    });
}

#[test]
fn taking_over_drops_the_future_and_lets_go_of_what_the_recording_held() {
    with_stack(|| {
        let stick = |value| Input::Axis { name: "pad_left_x".into(), value };
        let mut timeline = start(&program(WALKER));
        send(&mut timeline, stick(1.0));
        let mut timeline = walk(timeline);
        scrub(&mut timeline, 90);
        timeline.controls().take_over().unwrap();
        wait(&mut timeline, 0.5);
        assert!(timeline.is_live());
        assert_eq!(timeline.position().furthest, Tick(120));
        wait(&mut timeline, 3.0);
        assert_eq!(state(&mut timeline)["x"], 30);
        let inputs: Vec<_> = timeline.events().filter_map(Event::input).cloned().collect();
        assert_eq!(inputs, [stick(1.0), press("right"), release("right"), stick(0.0)]);
    });
}

#[test]
fn a_pause_holds_time_and_steps_go_either_way_and_beyond_the_end() {
    with_stack(|| {
        let mut timeline = walked();
        assert!(!timeline.edited().since_launch);
        timeline.controls().pause();
        wait(&mut timeline, 1.0);
        let ticks = [0, -1, -1, 1, 60, 1, -999].map(|by| {
            timeline.controls().step(by).unwrap();
            timeline.controls().approach(&|| false);
            timeline.tick().0
        });
        assert_eq!(ticks, [180, 179, 178, 179, 180, 181, 0]);
        assert!(timeline.edited().since_launch);
    });
}

#[test]
fn nothing_is_asked_for_while_recorded_input_plays() {
    with_stack(|| {
        let mut timeline = walked();
        send(&mut timeline, press("q"));
        wait(&mut timeline, 0.1);
        assert!(timeline.take_output().requests[0].is::<Quit>());
        scrub(&mut timeline, 70);
        resume_for(&mut timeline, 9.0);
        assert_eq!(timeline.tick(), Tick(181));
        assert!(timeline.take_output().requests.is_empty());
    });
}

#[test]
fn going_on_from_the_past_or_from_an_edit_leaves_the_real_present_for_good() {
    let ways: [fn(&mut Timeline); 6] = [
        |timeline| scrub(timeline, 70),
        |timeline| {
            scrub(timeline, 70);
            timeline.reload(&doubled()).unwrap();
        },
        |timeline| {
            timeline.controls().step(-1).unwrap();
            timeline.eval("game", "state.x").unwrap();
        },
        |timeline| timeline.rewind_to(seconds(1.2)).unwrap(),
        |timeline| timeline.redo().unwrap(),
        |timeline| {
            timeline.eval("game", "state.x = 1000").unwrap();
        },
    ];
    with_stack(move || {
        let program = program(WALKER);
        for (number, way) in ways.into_iter().enumerate() {
            let mut timeline = walk(start(&program));
            way(&mut timeline);
            assert!(!timeline.is_at_real_present(), "way {number}");
            timeline.controls().take_over().unwrap();
            assert!(timeline.is_rewritten(), "way {number}");
        }
    });
}

#[test]
fn a_look_at_the_past_a_reading_and_a_reload_keep_the_real_present() {
    with_stack(|| {
        let mut timeline = walked();
        timeline.eval("game", "state.x").unwrap();
        scrub(&mut timeline, 70);
        timeline.refresh_save();
        scrub(&mut timeline, u64::MAX);
        timeline.controls().resume().unwrap();
        timeline.reload(&doubled()).unwrap();
        assert!(timeline.is_at_real_present());
        assert_eq!(timeline.save()["game"]["x"], 60);
    });
}

#[test]
fn the_prompt_reads_for_nothing_edits_the_history_and_undoes_a_failure() {
    with_stack(|| {
        let mut timeline = walked();
        assert_eq!(timeline.eval("game", "state.x + 1").as_deref(), Ok("61"));
        let fault = timeline.eval("game", "state.x = 0; error('no')").unwrap_err();
        assert!(fault.problem.message.contains("no"));
        assert!(timeline.eval("game", "state.x = print").is_err());
        assert_eq!(state(&mut timeline)["x"], 60);
        assert!(!timeline.edited().since_launch);
        timeline.eval("game", "state.x = 7").unwrap();
        assert!(timeline.edited().since_launch);
        wait(&mut timeline, 0.5);
        for (tick, x) in [(170, 60), (190, 7)] {
            scrub(&mut timeline, tick);
            assert_eq!(state(&mut timeline)["x"], x);
        }
    });
}

#[test]
fn an_entity_goes_where_its_new_path_says_and_the_old_one_is_kept() {
    with_stack(|| {
        let version = |speed: u32| {
            let main = format!(
                "return {{
                  start = function() state.dot = world.spawn('dot', {{ x = 100, y = 100 }}) end,
                  input = function(event) state.dot.vx = event.type == 'press' and {speed} or 0 end,
                }}"
            );
            let dot = "entities: {dot: {collider: {radius: 5}}}";
            prepare(game(&[("content/dot.yaml", dot), ("scripts/main.lua", &main)]), &[])
        };
        let mut timeline = walk(start(&version(60)));
        scrub(&mut timeline, 30);
        let dot = timeline.sim().entity_under([100.0; 2]).unwrap();
        assert!(!timeline.paths(dot, &|| true).whole);
        timeline.reload(&version(120)).unwrap();
        let before = hash(&mut timeline);
        // When the time is always up, each call runs one tick.
        let paths = (0..400).map(|_| timeline.paths(dot, &|| true)).find(|paths| paths.whole).unwrap();
        let ends = [&paths.old, &paths.new].map(|path| (path.len(), path[path.len() - 1].map(f32::round)));
        assert_eq!(ends, [(151, [160.0, 100.0]), (151, [220.0, 100.0])]);
        assert_eq!(hash(&mut timeline), before);
        resume_for(&mut timeline, 1.0);
        let sim = timeline.sim();
        assert_eq!(sim.to_screen(dot, sim.entity_place(dot).unwrap()), paths.new[60]);
    });
}

#[test]
fn the_position_says_where_scenes_change() {
    with_stack(|| {
        let main = "return { input = function(e) if e.type == 'press' then scene.push('menu') end end }";
        let game = game(&[("scripts/main.lua", main), ("scripts/scenes/menu.lua", "return {}")]);
        let mut timeline = walk(start(&prepare(game, &[])));
        assert_eq!(timeline.position().scenes, [(Tick(61), "game:menu".into())]);
        scrub(&mut timeline, 30);
        timeline.controls().take_over().unwrap();
        wait(&mut timeline, 2.0);
        assert_eq!(timeline.position().scenes, []);
    });
}

/// Counts each tick that runs, even one that runs again, outside the state.
const CROWD: &str = "local ticks_run = 0
return {
  start = function() for i = 1, 500 do world.spawn('ball', { x = i }).health = i end end,
  tick = function()
    ticks_run += 1
    state.hook = if system.time() > 1.1 and system.time() < 1.2 then print else nil
    world.all()[math.random(500)].health += 1
  end,
  input = function() print(ticks_run) end,
}";

fn crowd(print: coinop_sim::Printer) -> Timeline {
    let files =
        [("scripts/main.lua", CROWD), ("content/ball.yaml", "entities: {ball: {motion: {speed: 9}}}")];
    Timeline::new(&prepare(game(&files), &[]), Start::default(), &Watchdog::default(), print, false).unwrap()
}

#[test]
fn a_crowd_goes_back_a_few_ticks_without_running_many_again() {
    let printed = std::rc::Rc::new(std::cell::RefCell::new(String::new()));
    let last_line = printed.clone();
    let mut timeline = crowd(std::rc::Rc::new(move |line| _ = last_line.replace(line.into())));
    wait(&mut timeline, 55.5 / 60.0);
    let present = (timeline.now(), hash(&mut timeline));
    timeline.rewind_to(seconds(48.5 / 60.0)).unwrap();
    timeline.advance_to(present.0);
    assert_eq!((timeline.now(), hash(&mut timeline)), present);
    send(&mut timeline, press("a"));
    wait(&mut timeline, 0.02);
    // It went back to the snapshot of tick 40.
    assert!(printed.borrow().ends_with(&(55 + 15).to_string()), "{}", printed.borrow());
}

#[test]
fn bad_data_that_is_gone_by_the_next_second_does_not_stop_a_crowd() {
    let mut timeline = crowd(silent_printer());
    wait(&mut timeline, 2.1);
    assert!(timeline.stopped().is_none());
}

#[test]
fn a_recording_has_the_same_checkpoints_while_the_last_snapshot_is_being_encoded() {
    let mut timeline = start(&program(GAME));
    let mut checkpoints = |time| {
        timeline.advance_to(seconds(time));
        let recording = timeline.recordings(false).since_launch().unwrap();
        let format::RecordedInput::Launch(log) = recording.input() else { panic!("it is of a run") };
        log.checkpoints.clone()
    };
    let early = checkpoints(1.02);
    assert_eq!(early[1].tick, Tick(60));
    assert_eq!(early[..2], checkpoints(1.9)[..2]);
}
