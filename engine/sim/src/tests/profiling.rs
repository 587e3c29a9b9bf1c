use std::cell::Cell;

use super::*;
use crate::{Activity, FramePhase, Profile};

const CONTENT: &str = "entities: {ball: {collider: {radius: 10}, behaviours: [roll]}}\nevents: {rolled: {}}";

fn rolling(balls: u32) -> Play {
    let body = format!(
        "function game.start() for _ = 1, {balls} do world.spawn('ball') end end
         game.on = {{ rolled = function() state.rolls = (state.rolls or 0) + 1 end }}"
    );
    Play::new(&[
        ("content/a.yaml", CONTENT),
        ("scripts/behaviours/roll.lua", "return { tick = function(ball) ball.x += 1 emit('rolled') end }"),
        ("scripts/main.lua", &main(&body)),
    ])
}

/// Each reading of its stopwatch is `step` seconds after the last.
fn start_profiling(sim: &mut Sim, step: f64) {
    let readings = Cell::new(0.0);
    sim.start_profiling(Rc::new(move || readings.replace(readings.get() + step)));
}

fn calls(profile: &Profile) -> Vec<(&str, u32)> {
    profile.handlers.iter().map(|handler| (&*handler.name, handler.calls)).collect()
}

#[test]
fn every_moment_of_a_frame_is_in_one_phase_and_the_game_goes_as_it_does_unobserved() {
    let mut play = rolling(3);
    start_profiling(&mut play.sim, 1.0);
    play.ticks(3).tap("space").sim.draw(&mut DrawList::default(), 0.0, 0.0).unwrap();
    play.sim.routinely(Sim::snapshot).unwrap();
    let profile = play.sim.take_profile();

    assert_eq!(profile.ticks, 4);
    // As ever, one call runs all the behaviours.
    assert_eq!(calls(&profile), [("game:(behaviours)/tick", 4), ("game:main/on/rolled", 12)]);
    assert_eq!(profile.handlers[1].seconds, 12.0);
    let unused: Vec<_> = FramePhase::ALL.into_iter().filter(|phase| profile.phases[*phase] == 0.0).collect();
    assert_eq!(unused, [FramePhase::Collection, FramePhase::Buffers, FramePhase::Submitting]);
    let is_outermost = |span: &&crate::Span| {
        !profile.spans.iter().any(|other| other.start < span.start && span.end < other.end)
    };
    let outermost: f64 = profile.spans.iter().filter(is_outermost).map(|span| span.end - span.start).sum();
    assert_eq!(profile.phases.total(), outermost);

    assert_eq!(play.hash(), rolling(3).ticks(3).tap("space").hash());
    play.sim.stop_profiling();
    assert_eq!(play.ticks(1).sim.take_profile().phases.total(), 0.0);
}

#[test]
fn a_crowd_of_short_handlers_is_counted_but_not_all_listed() {
    let mut play = rolling(1000);
    start_profiling(&mut play.sim, 3e-6);
    let profile = play.ticks(1).sim.take_profile();
    assert_eq!(calls(&profile)[1], ("game:main/on/rolled", 1000));
    assert!(profile.spans.len() < 310, "{}", profile.spans.len());
    assert_eq!(profile.spans.last().unwrap().activity, Activity::Tick);
}

/// A game in which each `print` stands for the watchdog's thread asking for a sample of a second.
fn sampled(source: &str, mods: &[Pack]) -> Sim {
    let watchdog = Watchdog::default();
    let lent = watchdog.clone();
    let print = Rc::new(move |_: &str| lent.ask_for_sample(1.0));
    let program = program(&[("scripts/main.lua", source)], mods);
    let mut sim = Sim::new(program, &Start::default(), &watchdog, print).unwrap();
    start_profiling(&mut sim, 1.0);
    sim
}

/// Each function's place and name, and its own and total seconds, in one more tick.
fn functions(sim: &mut Sim) -> Vec<String> {
    sim.step(&[]).unwrap();
    let mut times = sim.take_profile().function_times();
    times.sort_by(|a, b| a.function.cmp(&b.function));
    times
        .iter()
        .map(|it| format!("{} {} {} {}", it.function.place(), it.function.name, it.own, it.total))
        .collect()
}

#[test]
fn samples_name_helpers_even_if_they_are_inlined_or_call_themselves() {
    let source = "local game, tools = {}, {}
        local function inlined()
          print() for _ = 1, math.random(2, 3) do end
        end
        function tools.recurse(depth)
          if depth > 0 then tools.recurse(depth - 1) else inlined() end
        end
        game.tick = function()
          tools.recurse(3)
          print() for _ = 1, math.random(2, 3) do end
        end
        return game";
    let other = "\nreturn { tick = function() print() for _ = 1, math.random(2, 3) do end end }";
    let mut sim = sampled(source, &[a_mod("other", &[("scripts/main.lua", other)])]);
    assert_eq!(
        functions(&mut sim),
        [
            "game:scripts/main.lua:2 inlined 1 1",
            "game:scripts/main.lua:5 tools.recurse 0 1",
            "game:scripts/main.lua:8 game.tick 1 2",
            "other:scripts/main.lua:2 tick 1 1",
        ]
    );

    sim.reload(program(&[("scripts/main.lua", &source.replace("inlined", "renamed"))], &[]), &[]).unwrap();
    assert_eq!(functions(&mut sim)[0], "game:scripts/main.lua:2 renamed 1 1");
}

#[test]
fn a_sample_checks_no_budget_and_a_check_still_does() {
    let watchdog = Watchdog::default();
    let lent = watchdog.clone();
    let printed = Rc::new(Cell::new(0));
    let count = printed.clone();
    let print = Rc::new(move |_: &str| {
        count.update(|count| count + 1);
        lent.ask_for_sample(1.0);
        if count.get() > 200 {
            lent.check(1.0);
        }
    });
    let source = main("function game.tick() while true do print() end end");
    let program = program(&[("scripts/main.lua", &source)], &[]);
    let stopped_after = |is_profiled: bool| {
        let mut sim = Sim::new(program.clone(), &Start::default(), &watchdog, print.clone()).unwrap();
        if is_profiled {
            start_profiling(&mut sim, 1.0);
        }
        assert_says(&sim.step(&[]).unwrap_err(), "endless loop");
        printed.take()
    };
    assert_eq!(stopped_after(true), stopped_after(false));
}
