//! A scene's speed, and hit-stop.

use super::*;

const CONTENT: &str = "
entities:
  ball: {shape: {type: rect}, size: [8, 8], motion: {speed: 60, direction: 0}, behaviours: [count]}
  floor: {tags: [floor], size: [200, 10], y: 50, collider: {}}
  crate: {size: [10, 10], motion: {gravity: 900}, behaviours: [count], collider: {blocked_by: [floor], hits: [floor], slides: true}}
actions: {jump: [space]}";

const COUNT: &str = "return {
    tick = function(self, dt) self.lived = (self.lived or 0) + dt end,
    collide = function() print('landed') end,
}";

fn game(start: &str, rest: &str, mods: &[Pack]) -> Play {
    let script = main(&format!(
        "function game.start() state.sum, state.ball = 0, world.spawn('ball', {{ y = 100 }}) {start} end
        function game.tick(dt) state.sum = state.sum + dt end {rest}"
    ));
    let files = [
        ("content/all.yaml", CONTENT),
        ("scripts/main.lua", &script),
        ("scripts/behaviours/count.lua", COUNT),
        ("scripts/scenes/level.lua", "return {}"),
    ];
    Play::with_mods(&files, mods)
}

fn number(play: &mut Play, code: &str) -> f64 {
    play.sim.eval("game", code).unwrap().parse().unwrap()
}

/// Where the ball is on the screen, `ahead` ticks after the last.
fn drawn(play: &mut Play, ahead: f64) -> [f32; 2] {
    let mut list = DrawList::default();
    play.sim.draw(&mut list, ahead / 60.0, 0.0).unwrap();
    list.batches[1].pen.view.apply(list.shapes[0].center)
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
}

#[test]
fn every_clock_agrees_at_any_speed() {
    for speed in [0.0, 0.1, 0.25, 1.0, 3.0, 60.0] {
        let mut play = game(
            &format!("scene.set_speed({speed}) state.n = 0 tween.to(state, {{ n = 100 }}, 100, {{ ease = 'linear' }})
            state.timer = timer.after(100, game.start)"),
            "function game.input(event) state.pressed = event.time end function game.draw(now) print(now) end",
            &[],
        );
        play.ticks(5).assert_rewinds_and_reloads(|play| play.ticks(7).state());
        let time = 0.2 * speed;
        let clocks = "scene.time() state.sum state.ball.lived state.ball.x/60 state.n 100-timer.remaining(state.timer)";
        for clock in clocks.split(' ') {
            assert_near(number(&mut play, clock), time);
        }
        assert_near(number(&mut play, "system.time()"), 0.2);
        assert_near(drawn(&mut play, 0.5)[0].into(), 11.5 * speed);
        assert_near(play.printed()[0].parse().unwrap(), 12.5 / 60.0 * speed);
        play.sim.step(&[Timed { micros: 10_000, event: press("space").into() }]).unwrap();
        assert_near(number(&mut play, "state.pressed"), time + 0.01 * speed);
    }
}

#[test]
fn the_clock_is_exact_at_the_usual_speed() {
    let mut play = game("", "", &[]);
    assert_eq!(number(play.ticks(1000), "scene.time()"), 1000.0 / 60.0);
}

#[test]
fn hit_stop_lasts_real_ticks_at_any_speed_and_freezes_do_not_add_up() {
    for speed in [0.25, 1.0] {
        let mut play = game(&format!("scene.set_speed({speed})"), "", &[]);
        play.ticks(4).sim.eval("game", "scene.freeze(0.06) scene.freeze(0.05) scene.freeze(-1)").unwrap();
        assert_near(number(play.ticks(2), "state.ball.x"), 4.0 * speed);
        let places = play
            .assert_rewinds_and_reloads(|play| [2, 1].map(|ticks| number(play.ticks(ticks), "state.ball.x")));
        assert_near(places[0], 4.0 * speed);
        assert_near(places[1], 5.0 * speed);
        assert_eq!(number(&mut play, "scene.speed()"), speed);
    }
}

#[test]
fn the_picture_never_goes_backwards_round_a_hit_stop() {
    let mut play = game("", "", &[]);
    play.ticks(4).sim.eval("game", "scene.freeze(2 / 60)").unwrap();
    let mut places = Vec::new();
    for _ in 0..4 {
        places.extend([0.0, 0.5].map(|ahead| drawn(&mut play, ahead)[0]));
        play.ticks(1);
    }
    assert_eq!(places, [3.0, 3.5, 4.0, 4.0, 4.0, 4.0, 4.0, 4.5]);
}

#[test]
fn input_and_shake_go_on_in_a_hit_stop() {
    let mut play = game(
        "scene.freeze(1) fx.shake(20, 0.2)",
        "function game.input(event) if event.type == 'press' then state.ball.vy = -60 end end",
        &[],
    );
    let first = drawn(play.ticks(2), 1.0);
    assert_ne!(drawn(play.tap("space"), 1.0), first);
    assert_eq!(drawn(play.ticks(20), 1.0), [0.0, 100.0]);
    assert_near(number(play.ticks(47), "state.ball.y"), 90.0);
}

#[test]
fn a_scene_fades_in_at_any_speed() {
    let mut play = game("scene.push('level')", "", &[]);
    play.sim.eval("game", "scene.set_speed(0)").unwrap();
    assert_eq!(play.ticks(2).draw().unwrap().shapes.len(), 1);
    assert_eq!(play.ticks(20).draw().unwrap().shapes.len(), 0);
}

#[test]
fn what_a_script_moves_shows_while_the_scene_stands_still() {
    let mut play = game("scene.set_speed(0)", "", &[]);
    play.ticks(1).sim.eval("game", "state.ball.x = 50 camera.set({ y = 400 })").unwrap();
    assert_eq!(drawn(play.ticks(2), 0.3), [50.0, 60.0]);
}

#[test]
fn a_body_stays_on_its_floor_through_a_hit_stop() {
    let mut play = game("world.spawn('floor') state.crate = world.spawn('crate')", "", &[]);
    assert_eq!(play.ticks(40).printed(), ["landed"]);
    play.sim.eval("game", "scene.freeze(0.1)").unwrap();
    assert_eq!(play.ticks(3).sim.eval("game", "state.crate.on_floor").unwrap(), "true");
    assert_eq!(play.ticks(10).printed(), [""; 0]);
}

#[test]
fn a_runs_time_stays_real_and_its_replay_agrees() {
    let level = "local level = { enter = function() state.heard = {} end }
        function level.finish() run.finish({ scene.time(), state.heard }) end
        function level.input(event)
          if event.type ~= 'press' then return end
          scene.freeze(0.1) scene.set_speed(0.5)
          if #state.heard == 0 then sequence.play({ { wait_for = 'jump' }, { wait = 0.1 }, { call = level.finish } }) end
        end
        return level";
    let script = main(
        "function game.start() scene.set_speed(0.3) end
        function game.input(event) if run.active() then table.insert(state.heard, event.time) end end
        game.on = { ['base:run_finished'] = function(run) print(math.round(run.time * 60), math.round(run.result[1] * 60)) end }",
    );
    let files = [
        ("content/all.yaml", "actions: {jump: [space]}"),
        ("scripts/main.lua", &script),
        ("scripts/scenes/level.lua", level),
    ];
    let mut play = Play::new(&files);
    play.ticks(7).sim.eval("game", "run.start('level')").unwrap();
    play.ticks(6).tap("space").ticks(9).tap("space").ticks(30);
    assert_eq!(play.printed(), ["34\t14"]);
    let log = play.sim.take_output().runs.remove(0);
    let replayed = crate::replay_run(play.sim.program().clone(), &log, &Watchdog::default()).unwrap();
    assert_eq!(replayed.result, log.result);
}

#[test]
fn a_speed_that_makes_no_sense_is_refused() {
    for speed in ["-1", "61", "0 / 0", "1 / 0"] {
        assert_says(&fault("", &format!("scene.set_speed({speed})")), "`speed` must be from 0 to 60");
    }
    assert_says(&fault("", "scene.freeze(1 / 0)"), "`seconds` must be a finite number");
}

fn scripted(id: &str, body: &str) -> Pack {
    a_mod(id, &[("scripts/main.lua", &main(body))])
}

#[test]
fn a_mods_speed_and_freeze_go_with_it() {
    let first = scripted("first", "function game.start() scene.set_speed(2) end");
    let second = scripted("second", "function game.start() scene.set_speed(3) scene.freeze(4) end");
    let mut play = game("scene.set_speed(0.5)", "", &[first, second]);
    assert_near(number(play.ticks(5), "state.ball.x"), 0.0);
    assert_near(number(play.send([Event::SwitchOff { pack: "second".into() }]), "state.ball.x"), 2.0);
    assert_near(number(play.send([Event::SwitchOff { pack: "first".into() }]), "state.ball.x"), 2.5);
}

#[test]
fn a_mod_cannot_hold_the_game_still_for_long() {
    for body in [
        "function game.start() scene.freeze(1e300) end",
        "function game.start() scene.set_speed(1e-9) end",
        "function game.tick() scene.freeze(0.01) end",
        "function game.tick(dt) if dt > 0 then scene.freeze(2) end end",
    ] {
        let mut play = game("", "", &[scripted("still", body)]);
        let fault = (0..320).find_map(|_| play.sim.step(&[]).err()).expect(body);
        assert_eq!(fault.pack, "still");
        assert_says(&fault, "held the game still for over 5 s");
    }
}

#[test]
fn a_mod_is_not_blamed_for_slow_motion_short_stops_or_the_games_own_pause() {
    for (start, body) in [
        ("", "function game.start() scene.set_speed(0.1) end"),
        (
            "",
            "function game.tick() if math.round(system.time() * 60) % 20 == 0 then scene.freeze(0.1) end end",
        ),
        ("scene.set_speed(0)", "function game.tick() scene.freeze(1) end"),
    ] {
        let mut play = game(start, "", &[scripted("fair", body)]);
        assert_eq!((0..1200).find_map(|_| play.sim.step(&[]).err()).map(|fault| fault.to_string()), None);
    }
}
