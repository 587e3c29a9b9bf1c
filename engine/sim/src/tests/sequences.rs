//! Sequences: their steps, their timing, and what ends them.

use proptest::prelude::*;
use serde_json::json;

use super::*;

const CONTENT: &str = "
entities:
  ball: {}
  wall: {tags: [wall], size: [10, 100], collider: {}}
  walker: {size: [10, 10], collider: {blocked_by: [wall]}}
actions: {jump: [space], fire: [x], both: [b]}
events: {rang: {}, both: {}}";

/// `game.say` prints its data and the tick.
const SAY: &str = "function game.say(words) print(words .. '@' .. math.round(scene.time() * 60)) end";

fn script(start: &str, rest: &str) -> String {
    main(&format!("{SAY} function game.start() {start} end {rest}"))
}

fn playing(start: &str, rest: &str) -> Play {
    Play::new(&[("content/all.yaml", CONTENT), ("scripts/main.lua", &script(start, rest))])
}

fn eval(play: &mut Play, code: &str) -> String {
    play.sim.eval("game", code).unwrap()
}

const CUTSCENE: &str = "state.ball, state.box = world.spawn('ball'), { alpha = 0 }
    state.talk = sequence.play({
      { call = game.say, data = 'a' },
      { wait = 0.5 },
      { parallel = {
        { { wait = 0.4 }, { call = game.say, data = 'c' }, { tween = state.box, to = { alpha = 1 }, seconds = 0.5 } },
        { tween = state.ball, to = { x = 60, y = 30 }, seconds = 1, ease = 'linear' },
        { { tween = camera, to = { zoom = 2 }, seconds = 0.2 }, { call = game.say, data = 'b' } },
      } },
      { call = game.say, data = 'd' },
      { wait_for = 'jump' },
      { tween = state.ball, to = { x = 0 }, seconds = 0.5 },
      { call = game.say, data = 'e' },
    })";
const OUTCOME: &str =
    "{ state.ball.x, state.ball.y, state.box.alpha, camera.get().zoom, sequence.playing(state.talk) }";

#[test]
fn steps_play_in_order_and_survive_a_rewind_and_a_reload_at_any_point() {
    let mut play = playing(CUTSCENE, "");
    assert_eq!(play.printed(), ["a@0"]);
    assert_eq!(eval(play.ticks(60), "math.round(state.ball.x)"), "30");
    assert_eq!(play.printed(), ["b@42", "c@54"]);
    let (said, outcome) = play.assert_rewinds_and_reloads(|play| {
        play.ticks(60).tap("space").ticks(40);
        (play.printed(), eval(play, OUTCOME))
    });
    assert_eq!(said, ["d@90", "e@150"]);
    assert_eq!(outcome, "[0,30,1,2,false]");

    for ticks in [0, 31, 100] {
        let mut play = playing(CUTSCENE, "");
        play.ticks(ticks).printed();
        play.assert_rewinds_and_reloads(|play| play.ticks(20).tap("space").ticks(5).printed());
    }
}

#[test]
fn skipping_at_any_point_comes_to_the_same_as_playing() {
    for ticks in [0, 10, 35, 60, 100] {
        let mut play = playing(CUTSCENE, "");
        eval(play.ticks(ticks), "sequence.skip(state.talk)");
        assert_eq!(eval(&mut play, OUTCOME), "[0,30,1,2,false]");
        assert_eq!(eval(play.ticks(90), OUTCOME), "[0,30,1,2,false]");
        let said: String = play.printed().iter().map(|line| &line[..1]).collect();
        assert_eq!(said, "abcde");
    }
}

#[test]
fn a_skipped_walk_is_not_stopped_by_the_wall_that_it_would_have_gone_round() {
    let mut play = playing(
        "world.spawn('wall', { x = 50 }) state.hero = world.spawn('walker')
        local function go(to) return { tween = state.hero, to = to, seconds = 0.2 } end
        state.walk = sequence.play({ go({ y = 80 }), go({ x = 100 }), go({ y = 0 }) })",
        "function game.input() sequence.skip(state.walk) end",
    );
    assert_eq!(eval(play.ticks(3).tap("x").ticks(2), "{ state.hero.x, state.hero.y }"), "[100,0]");
}

#[test]
fn cancelling_leaves_everything_where_it_is() {
    let mut play = playing(CUTSCENE, "");
    eval(play.ticks(36), "sequence.cancel(state.talk) sequence.cancel(state.talk) sequence.skip(nil)");
    let stopped = eval(&mut play, OUTCOME);
    assert!(stopped.ends_with("false]"), "{stopped}");
    assert_eq!(eval(play.ticks(90).tap("space").ticks(60), OUTCOME), stopped);
    assert_eq!(play.printed(), ["a@0"]);
}

#[test]
fn a_call_can_skip_or_cancel_its_own_sequence() {
    for (verb, expected) in [("skip", &["returned", "late@6"][..]), ("cancel", &["returned"])] {
        let mut play = playing(
            "state.it = sequence.play({ { wait = 0.1 }, { call = game.stop }, { wait = 9 }, { call = game.say, data = 'late' } })",
            &format!("function game.stop() sequence.{verb}(state.it) print('returned') end"),
        );
        assert_eq!(play.ticks(10).printed(), expected);
        assert_eq!(eval(&mut play, "sequence.playing(state.it)"), "false");
    }
}

#[test]
fn the_handles_of_timers_and_sequences_do_not_reach_each_other() {
    let mut play = playing(
        "timer.cancel(sequence.play({ { wait = 0.1 }, { call = game.say, data = 'step' } }))
        sequence.cancel(timer.after(0.2, game.say, 'timer'))",
        "",
    );
    assert_eq!(play.ticks(20).printed(), ["step@6", "timer@12"]);
}

proptest! {
    #![proptest_config(Config { cases: 12, ..seeded() })]

    #[test]
    fn waits_and_tweens_do_not_drift(millis in prop::collection::vec(0..40_u32, 1..60)) {
        let step = |(index, millis): (usize, &u32)| match index % 3 {
            0 => format!("{{ wait = {millis} / 1000 }},"),
            1 => format!("{{ tween = state, to = {{ n = {index} }}, seconds = {millis} / 1000 }},"),
            _ => format!("{{ tween = ball, to = {{ x = {index} }}, seconds = {millis} / 1000 }},"),
        };
        let steps: String = millis.iter().enumerate().map(step).collect();
        let start = format!(
            "local ball = world.spawn('ball') state.n = 0 sequence.play({{ {steps} {{ call = game.say, data = 'end' }} }})"
        );
        let tick = (millis.iter().sum::<u32>() * 60).div_ceil(1000);
        prop_assert_eq!(playing(&start, "").ticks(tick + 2).printed(), [format!("end@{tick}")]);
    }
}

#[test]
fn one_press_ends_one_wait_and_not_the_wait_that_it_begins() {
    let mut play = playing(
        "",
        "function game.input(event)
          if event.type == 'press' and not state.it then
            local wait = { wait_for = 'jump' }
            state.it = sequence.play({ wait, { call = game.say, data = 'one' }, wait, { call = game.say, data = 'two' },
              wait, wait, { call = game.say, data = 'four' } })
          end
        end",
    );
    assert_eq!(play.tap("space").tap("x").printed(), [""; 0]);
    assert_eq!(play.send([press("space")]).ticks(5).send([release("space")]).printed(), ["one@2"]);
    assert_eq!(play.tap("space").printed(), ["two@9"]);
    assert_eq!(play.send([press("space"), release("space"), press("space")]).printed(), ["four@10"]);
}

#[test]
fn each_event_ends_a_wait_and_a_name_means_the_action_unless_the_step_says_otherwise() {
    let mut play = playing(
        "sequence.play({ { wait_for = 'rang' }, { wait_for = 'rang' }, { call = game.say, data = 'rang' },
          { wait_for = 'both', kind = 'event' }, { call = game.say, data = 'event' },
          { wait_for = 'both' }, { call = game.say, data = 'action' } })",
        "",
    );
    eval(&mut play, "emit('rang') print('once') emit('rang')");
    assert_eq!(play.tap("b").printed(), ["once", "rang@0"]);
    eval(&mut play, "emit('both') emit('both')");
    assert_eq!(play.printed(), ["event@1"]);
    assert_eq!(play.ticks(1).tap("b").printed(), ["action@2"]);
}

#[test]
fn a_sequence_pauses_and_ends_with_its_scene() {
    let scene = "local game = require('main') return { enter = function()
        state.it = sequence.play({ { wait = 0.1 }, { call = game.say, data = 'waited' }, { wait_for = 'jump' },
          { call = game.say, data = 'jumped' }, { wait = 1 }, { call = game.say, data = 'never' } })
    end }";
    let mut play = Play::new(&[
        ("content/all.yaml", CONTENT),
        ("scripts/main.lua", &script("scene.push('level')", "")),
        ("scripts/scenes/level.lua", scene),
        ("scripts/scenes/pause.lua", "return { overlay = true }"),
    ]);
    eval(play.ticks(3), "scene.push('pause')");
    eval(play.ticks(30), "scene.pop()");
    assert_eq!(play.ticks(5).printed(), ["waited@6"]);
    eval(&mut play, "scene.push('pause')");
    eval(play.tap("space").send([press("space")]), "scene.pop()");
    assert_eq!(play.ticks(2).send([release("space")]).printed(), [""; 0]);
    assert_eq!(play.tap("space").printed().len(), 1);
    eval(&mut play, "scene.pop()");
    assert_eq!(eval(play.ticks(90), "sequence.playing(state.it)"), "false");
    assert_eq!(play.printed(), [""; 0]);
}

#[test]
fn after_a_reload_a_step_calls_the_new_code_and_passes_over_a_handler_that_has_gone() {
    let start = "sequence.play({ { wait = 0.1 }, { call = game.gone }, { call = game.kept, data = { 7 } } })";
    let mut play =
        playing(start, "function game.gone() print('gone') end function game.kept() print('old') end");
    let edited = script("", "function game.kept(data) print('new', data[1]) end");
    play.ticks(2)
        .sim
        .reload(program(&[("content/all.yaml", CONTENT), ("scripts/main.lua", &edited)], &[]), &[])
        .unwrap();
    assert_eq!(play.ticks(9).printed(), ["new\t7"]);
}

#[test]
fn a_wrong_step_is_named_by_its_number_before_any_is_played() {
    for (steps, words) in [
        ("{ wait = 1 }", "`steps` must be a list of steps without gaps"),
        ("{ { wait = 1 }, nil, { wait = 1 } }", "without gaps"),
        ("{ { wait = 1 }, { wiat = 1 } }", "step 2: `step` has no field `wiat`; did you mean `wait`?"),
        (
            "{ { call = game.missing, data = 1 } }",
            "step 1: a step needs exactly one of `wait`, `call`, `tween`",
        ),
        ("{ { wait = 1, call = game.tick } }", "exactly one of"),
        ("{ { wait = 1, ease = 'linear' } }", "`step` has no field `ease`"),
        ("{ { wait = 0 / 0 } }", "step 1: `wait` must be a finite number"),
        ("{ { wait = 1e300 } }", "at most 1000000000 seconds"),
        ("{ 3 }", "step 1: `step` must be a table such as"),
        ("{ { { wait = 1 } } }", "write `{ parallel = { ... } }`"),
        ("{ { call = function() end } }", "`call` must be a function in a module's table"),
        ("{ { wait_for = 'jupm' } }", "neither the `actions` nor the `events`; did you mean `jump`?"),
        ("{ { wait_for = 'jump', player = 257 } }", "`player` must be a whole number from 1 to 4"),
        ("{ { wait_for = 'rang', player = 1 } }", "`player` must be left out"),
        ("{ { tween = camera, to = { z = 1 }, seconds = 1 } }", "`to` has no field `z`"),
        ("{ { tween = camera, seconds = 1 } }", "`to` must be a table, not nil"),
        ("{ { tween = camera, to = {} } }", "`seconds` must be a finite number, not nil"),
        (
            "{ { tween = state, to = { n = 1 }, seconds = 1 } }",
            "must hold a finite number to start from, not nil",
        ),
        (
            "{ { wait = 1 }, { parallel = { { wait = 1 }, { { wait = 1 }, { wait = 'x' } } } } }",
            "step 2.2.2: `wait`",
        ),
        ("(function() local s = {} s[1] = { parallel = s } return s end)()", "nests at most 16 deep"),
        (
            "(function() local s = { wait = 1 } for _ = 1, 9 do s = { parallel = { s, s, s, s } } end return { s } end)()",
            "at most 100000 steps",
        ),
    ] {
        assert_says(&fault(CONTENT, &format!("sequence.play({steps})")), words);
    }
}

#[test]
fn a_sequence_that_plays_itself_at_once_is_an_error_and_no_hang() {
    assert_says(&fault("", "sequence.play({ { call = game.tick } })"), "without end");
}

fn with_mod(body: &str) -> Play {
    let game = script("state.ball = world.spawn('ball')", "");
    let extra = a_mod("extra", &[("scripts/main.lua", &main(&format!("{SAY} {body}")))]);
    Play::with_mods(&[("content/all.yaml", CONTENT), ("scripts/main.lua", &game)], &[extra])
}

#[test]
fn a_mods_sequences_go_with_it() {
    let mut play = with_mod(
        "function game.start() sequence.play({ { parallel = {
          { tween = camera, to = { zoom = 3 }, seconds = 1 },
          { tween = world.first(), to = { x = 60 }, seconds = 1, ease = 'linear' },
          { { wait_for = 'game:jump' }, { call = game.say, data = 'mod' } },
        } } }) end",
    );
    assert_ne!(eval(play.ticks(10), "camera.get().zoom"), "1");
    play.send([Event::SwitchOff { pack: "extra".into() }]).tap("space").ticks(60);
    assert_eq!(eval(&mut play, "{ camera.get().zoom, math.round(state.ball.x) }"), "[1,10]");
    assert_eq!(play.printed(), [""; 0]);
}

#[test]
fn a_mod_that_fills_its_room_leaves_the_games_and_is_blamed() {
    let mut play = with_mod(
        "function game.start()
          local steps = {}
          for index = 1, 5000 do steps[index] = { wait = 9 } end
          sequence.play(steps) sequence.play(steps)
        end
        function game.tick() sequence.play({ { wait = 1 } }) end",
    );
    eval(&mut play, "state.it = sequence.playing(sequence.play({ { wait = 1 } }))");
    assert_eq!(play.state()["it"], json!(true));
    let fault = play.sim.step(&[]).unwrap_err();
    assert_eq!(fault.pack, "extra");
    assert_says(&fault, "at most 10000 steps");
}

#[test]
fn a_step_that_finds_no_room_later_is_the_fault_of_its_own_pack() {
    let mut play = with_mod(
        "function game.start()
          local ends = {}
          for index = 1, 10000 do state[index], ends[index] = 0, 1 end
          tween.to(state, ends, 9)
          sequence.play({ { wait = 0.01 }, { tween = camera, to = { x = 1 }, seconds = 1 } })
        end",
    );
    let fault = play.sim.step(&[]).unwrap_err();
    assert_eq!(fault.pack, "extra");
    assert_says(&fault, "at most 10000 numbers");
}
