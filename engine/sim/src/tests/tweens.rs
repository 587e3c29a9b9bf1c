//! Tweens of the camera and of tables.

use super::*;

fn tweening(start: &str, rest: &str) -> Play {
    Play::of("entities: {ball: {}}", &format!("function game.start() {start} end {rest}"))
}

fn eval(play: &mut Play, code: &str) -> String {
    play.sim.eval("game", code).unwrap()
}

#[test]
fn a_table_and_the_camera_keep_step_with_an_entity() {
    for options in ["{}", "{ ease = 'out_back', delay = 0.1 }", "{ loop = 'yoyo' }", "{ loop = 'restart' }"] {
        let mut play = tweening(
            &format!(
                "state.ball, state.box, state.list = world.spawn('ball'), {{ x = 0 }}, {{ 0 }} camera.set({{ x = 0 }})
                for _, target in ipairs({{ state.ball, state.box, camera }}) do tween.to(target, {{ x = 90 }}, 0.3, {options}) end
                tween.to(state.list, {{ 90 }}, 0.3, {options})"
            ),
            "function game.tick()
              local x = state.ball.x
              assert(state.box.x == x and state.list[1] == x and camera.get().x == x)
              state.most = math.max(state.most or 0, x)
            end",
        );
        let most = play.ticks(10).assert_rewinds_and_reloads(|play| play.ticks(40).state()["most"].as_f64());
        assert!(most.unwrap() > 89.0, "{options}: {most:?}");
    }
}

#[test]
fn the_camera_is_drawn_in_step_with_an_entity_that_has_the_same_tween() {
    let mut play = Play::of(
        "entities: {ball: {shape: {type: rect}, size: [8, 8]}}",
        "function game.start()
          tween.to(world.spawn('ball', { x = 640, y = 360 }), { x = 5000 }, 1) tween.to(camera, { x = 5000 }, 1)
        end",
    );
    let mut list = DrawList::default();
    play.ticks(20).sim.draw(&mut list, 0.005, 0.0).unwrap();
    let [x, _] = list.batches[1].pen.view.apply(list.shapes[0].center);
    assert!((x - 640.0).abs() < 0.01, "{x}");
}

#[test]
fn done_is_called_once_with_the_table_in_the_order_of_the_ends() {
    let mut play = tweening(
        "state.box = { a = 0, b = 0 }
        timer.after(0.099, game.done, { a = 'timer' })
        tween.to(state.box, { a = 1, b = 2 }, 0.095, { done = game.done })
        tween.to(camera, { zoom = 2 }, 0.1, { done = game.zoomed })",
        "function game.done(box) print(box.a, box.b) end function game.zoomed() print(camera.get().zoom) end",
    );
    assert_eq!(play.ticks(20).printed(), ["1\t2", "timer\tnil", "2"]);
}

#[test]
fn a_tween_is_replaced_or_cancelled_after_a_reload_and_even_in_its_last_tick() {
    let mut play = tweening(
        "state.box, state.late = { a = 0, b = 0 }, { a = 0 }
        local linear = { ease = 'linear', done = game.done }
        tween.to(state.box, { a = 60, b = 60 }, 1, linear) tween.to(camera, { angle = 60 }, 1, linear)
        tween.to(state.late, { a = 1 }, 1, linear) timer.after(0.999, game.stop)",
        "function game.done() print('done') end function game.stop() tween.cancel(state.late) end",
    );
    let outcome = play.ticks(30).assert_rewinds_and_reloads(|play| {
        eval(play, "tween.to(state.box, { a = -1 }, 0.1) tween.cancel(camera)");
        eval(play.ticks(15), "tween.cancel(state.box)");
        eval(play.ticks(30), "{ state.box.a, math.round(state.box.b), math.round(camera.get().angle) }")
    });
    assert_eq!(outcome, "[-1,45,30]");
    assert_eq!(play.printed(), [""; 0]);
}

#[test]
fn a_field_that_stops_being_a_number_or_overflows_ends_on_its_value() {
    let mut play = tweening(
        "state.a, state.b = 0, -1e308 tween.to(state, { a = 5, b = 1e308 }, 1, { delay = 0.1 }) state.a = 'text'",
        "",
    );
    assert_eq!(eval(play.ticks(20), "state.a == 5 and state.b == 1e308"), "true");
}

#[test]
fn what_cannot_be_tweened_is_refused() {
    for (call, words) in [
        ("3, {}, 1", "`target` must be an entity, `camera` or a table, not 3"),
        ("defs.entities.ball, {}, 1", "`target` is read-only"),
        ("camera, { scale = 2 }, 1", "it has `x`, `y`, `zoom`, `angle`"),
        ("{ a = 'x' }, { a = 1 }, 1", "field \"a\" must hold a finite number to start from, not \"x\""),
        ("{ a = 1 }, { a = 1 / 0 }, 1", "must end on a finite number"),
        ("{ [0.5] = 1 }, { [0.5] = 1 }, 1", "needs a whole number or a name"),
        ("{ a = 1 }, { a = 2 }, 1e300", "a time must be"),
    ] {
        assert_says(&fault("entities: {ball: {}}", &format!("tween.to({call})")), words);
    }
}

#[test]
fn a_mods_tweens_stop_and_its_camera_is_undone_when_it_goes() {
    let body = "function game.start()
        state.n = 0 tween.to(state, { n = 60 }, 1, { ease = 'linear' }) tween.to(camera, { x = 0 }, 1, { loop = 'yoyo' })
    end";
    let mut play = Play::with_mods(
        &[("scripts/main.lua", "return {}")],
        &[a_mod("extra", &[("scripts/main.lua", &main(body))])],
    );
    play.ticks(30).send([Event::SwitchOff { pack: "extra".into() }]).ticks(10);
    assert_eq!(eval(&mut play, "camera.get().x"), "640");
    assert_eq!(play.sim.look().unwrap().state["extra"]["n"], 30);
}
