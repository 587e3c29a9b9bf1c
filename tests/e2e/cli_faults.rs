//! Scripts that fail and files that are broken, while a game runs.

use serde_json::{Value, json};

use crate::support::{MAIN, RULES, TestDir, assert_one_problem, problems, shows, state};

const TICK: &str = "state.ticks = state.ticks + 1";
const FAILING_TICK: &str = "state.ticks = state.ticks + 1; assert(state.ticks < 100, 'boom')";

fn buttons(look: &Value) -> Vec<&Value> {
    let widgets = look["widgets"].as_array().unwrap().iter();
    widgets.filter(|widget| widget["type"] == "button").map(|widget| &widget["text"]).collect()
}

/// The mod is reported once and switched off, the game misses nothing, and the recording verifies.
#[track_caller]
fn assert_switched_off(handlers: &str, reason: &str) -> Value {
    let dir = TestDir::new();
    dir.add_mod("bad", handlers);
    let ran = dir.sim("--mod bad --record r", "look; wait 0.5; tap space; wait 0.2; look; wait 1.3; look");
    assert_eq!(ran.err.matches("switched off").count(), 1, "{}", ran.err);
    assert_eq!(ran.err.matches("count 1").count(), 1, "{}", ran.err);
    let [_, _, end] = ran.looks();
    assert_one_problem(&end, "error bad scripts/main.lua", reason);
    assert_eq!([&state(&end)["ticks"], &state(&end)["count"]], [120, 1]);
    assert_eq!(dir.run("replay r --verify").exits(0).json(), json!({"time": 2.0, "hash": end["hash"]}));
    end
}

#[test]
fn a_mod_that_fails_has_its_tick_undone() {
    let end = assert_switched_off(
        "function mod.tick() state.n = (state.n or 0) + 1; assert(state.n <= 30, 'boom') end",
        "boom",
    );
    assert_eq!(end["state"]["bad"]["n"], 30);
}

#[test]
fn an_error_names_its_callers_in_the_terminal_on_the_screen_and_in_a_test() {
    let dir = TestDir::new();
    dir.write(
        "game/scripts/main.lua",
        "local function gap(a) return a.x end\nreturn { tick = function()\n gap() end }",
    );
    let caller = "called from counter:scripts/main.lua:3";
    let ran = dir.sim("", "wait 0.1; look").says(caller);
    let look = ran.json();
    assert!(shows(&look, caller), "{look}");
    assert_eq!(look["problems"][0]["callers"][0]["lines"], json!([3]));
    dir.write("game/tests/gap_test.lua", "test('ticks', function() launch().wait(0.1) end)");
    dir.run("test ./game").exits(1).says(caller);
}

#[test]
fn a_looping_mod_is_switched_off() {
    assert_switched_off(
        "function mod.input() while true do pcall(function() while true do end end) end end",
        "",
    );
}

#[test]
fn a_memory_eating_mod_is_switched_off() {
    assert_switched_off(
        "function mod.input() local t = {} while true do t[#t + 1] = ('x'):rep(100000) .. #t end end",
        "memory",
    );
}

#[test]
fn a_mod_that_fails_at_the_start_is_switched_off() {
    assert_switched_off("error('boom')", "boom");
    assert_switched_off("function mod.start() error('boom') end", "boom");
}

#[test]
fn a_mod_whose_screen_fails_is_switched_off_without_time_moving() {
    assert_switched_off("function mod.screen() error('boom') end", "boom");
    assert_switched_off("function mod.screen() assert(packs.counter.state.ticks < 42, 'boom') end", "boom");
}

#[test]
fn a_mod_that_stores_what_is_not_data_is_switched_off_at_that_tick() {
    let tick = "function mod.tick() state.n = (state.n or 0) + 1; if state.n == 33 then BAD end end";
    for (bad, path) in [("state.deep = { f = print }", "state.deep.f"), ("save.x = 0 / 0", "save.x")] {
        let end = assert_switched_off(&tick.replace("BAD", bad), path);
        assert_eq!(end["state"]["bad"]["n"], 32);
    }
}

#[test]
fn a_mod_that_spoils_the_games_entity_is_blamed_and_not_the_game() {
    for (bad, reason) in
        [("rock.x = rock.x .. 'px'", "must be a number"), ("rock.note = print", "is a function")]
    {
        let dir = TestDir::new();
        dir.write("game/content/rock.yaml", "entities: {rock: {}}");
        dir.edit(MAIN, "function game.start()", "function game.start() world.spawn('rock')");
        dir.add_mod("also", "function mod.tick() world.first().y = 5 end");
        dir.add_mod("bad", &format!("function mod.input() local rock = world.first()\n{bad} end"));
        let [look] =
            dir.sim("--mod bad --mod also --record r", "wait 0.5; tap space; wait 1.5; look").looks();
        assert_one_problem(&look, "error bad scripts/main.lua:3", reason);
        assert_eq!([&state(&look)["ticks"], &state(&look)["count"]], [120, 1]);
        dir.run("replay r --verify").exits(0);
    }
}

#[test]
fn a_mod_that_fails_to_draw_is_switched_off() {
    let dir = TestDir::new();
    dir.add_mod("bad", "function mod.draw() error('boom') end");
    let [look] = dir.sim("--mod bad --record r", "wait 1; screenshot a.png; look").looks();
    assert_one_problem(&look, "error bad scripts/main.lua:2", "boom");
    assert_eq!(dir.run("replay r --verify").exits(0).json()["hash"], look["hash"]);
}

#[test]
fn a_mod_is_switched_on_again_only_when_it_changes() {
    let dir = TestDir::new();
    dir.add_mod("bad", "function mod.tick() state.n = (state.n or 0) + nil end");
    let mut game = dir.pipe("--mod bad");
    assert_one_problem(&game.look_after("wait 1; reload; wait 1"), "error bad", "switched off");
    dir.edit("bad/scripts/main.lua", "+ nil", "+ 1");
    let look = game.look_after("reload; wait 1");
    assert_eq!((&look["state"]["bad"]["n"], problems(&look)), (&json!(60), vec![]));
}

#[test]
fn a_mod_that_fails_in_a_reload_is_switched_off_and_the_reload_goes_ahead() {
    for failure in ["error('boom')", "state.boom = print"] {
        let dir = TestDir::new();
        dir.add_mod("bad", &format!("function mod.reloaded() {failure} end"));
        let [look] = dir.sim("--mod bad", "wait 1; reload; wait 1; look").looks();
        assert_one_problem(&look, "error bad", "boom");
        assert_eq!([&state(&look)["reloads"], &state(&look)["ticks"]], [1, 120]);
    }
}

#[test]
fn a_fault_of_the_game_stops_time_until_a_reload_fixes_it() {
    let dir = TestDir::new();
    let line = dir.edit(MAIN, TICK, FAILING_TICK);
    let mut game = dir.pipe("");
    let stopped = game.look_after("wait 3; tap space; wait 1");
    assert_one_problem(&stopped, &format!("error counter scripts/main.lua:{line}"), "boom");
    assert_eq!((&state(&stopped)["ticks"], &stopped["time"]), (&json!(99), &json!(1.65)));
    assert_eq!(buttons(&stopped), ["Restart", "Restart Without Mods", "Quit"]);

    dir.edit(MAIN, FAILING_TICK, TICK);
    let resumed = game.look_after("reload; wait 1");
    assert_eq!([&state(&resumed)["ticks"], &state(&resumed)["count"]], [159, 0]);
    assert_eq!((problems(&resumed), buttons(&resumed)), (vec![], vec![&json!("Add")]));
    game.end().exits(0).says("boom");
}

#[test]
fn a_fault_that_still_holds_at_the_end_is_status_1() {
    let dir = TestDir::new();
    dir.edit(MAIN, TICK, FAILING_TICK);
    assert_eq!(dir.sim("", "wait 3; wait 1").exits(1).err.matches("boom").count(), 1);
    assert_eq!(dir.sim("", "wait 3; click Quit; look").exits(1).out, "");
    dir.sim("", "wait 3; rewind 1").exits(0);
}

#[test]
fn a_game_whose_screen_fails_shows_the_error_screen_and_its_save() {
    let dir = TestDir::new();
    dir.edit(MAIN, "function game.screen()", "function game.screen() assert(state.ticks < 30, 'boom')");
    let look = dir.sim("", "tap space; wait 0.5; look").exits(1).json();
    assert_one_problem(&look, "error counter scripts/main.lua", "boom");
    assert_eq!((&look["save"]["counter"]["total"], buttons(&look).len()), (&json!(1), 3));
}

#[test]
fn the_error_screen_restarts_with_the_save_and_with_or_without_mods() {
    let dir = TestDir::new();
    dir.edit(MAIN, TICK, FAILING_TICK);
    dir.add_mod("extra", "function mod.start() state.here = true end");
    let commands = "tap space; wait 3; tap enter; look; wait 3; click Restart Without Mods; look";
    let [with, without] = dir.sim("--mod extra", commands).looks();
    for look in [&with, &without] {
        assert_eq!([&state(look)["ticks"], &look["save"]["counter"]["total"]], [0, 1]);
        assert_eq!(look["problems"], json!([]));
    }
    assert_eq!((&with["state"]["extra"]["here"], without["state"].get("extra")), (&json!(true), None));
}

#[test]
fn a_game_that_is_broken_at_launch_starts_once_it_is_fixed() {
    let breakages = [
        (RULES, "step: 1,", "stpe: 1,"),
        (MAIN, "function game.start()", "function game.start() error('boom')"),
        ("game/pack.yaml", "kind: game", "kind: gmae"),
    ];
    for (file, good, bad) in breakages {
        let dir = TestDir::new();
        let line = dir.edit(file, good, bad);
        let mut game = dir.pipe("");
        let broken = game.look_after("wait 1");
        assert_one_problem(&broken, &format!("error counter {}:{line}", &file["game/".len()..]), "");
        assert_eq!((&broken["time"], buttons(&broken).len()), (&json!(0.0), 3));
        dir.edit(file, bad, good);
        assert_eq!(game.look_after("reload; wait 1"), dir.sim("", "wait 1; look").json());
        game.end().exits(0);
    }
}

#[test]
fn a_failed_reload_leaves_the_last_good_version_running() {
    let breakages = [
        (RULES, "step: 1,", "step: [,"),
        (MAIN, "return game", "return game game"),
        (MAIN, "function game.reloaded()", "function game.reloaded() state.count = 99; error('boom')"),
        (MAIN, "function game.reloaded()", "function game.reloaded() state.count = print"),
        ("extra/scripts/main.lua", "return mod", "return mod mod"),
        ("extra/pack.yaml", "api: 1", "api: ["),
    ];
    for (file, good, bad) in breakages {
        let dir = TestDir::new();
        dir.add_mod("extra", "function mod.tick() state.n = (state.n or 0) + 1 end");
        let mut game = dir.pipe("--mod extra");
        game.look_after("wait 1");
        dir.edit(file, good, bad);
        let look = game.look_after("reload; tap space; wait 1");
        assert_eq!(problems(&look).len(), 1, "{bad}: {look}");
        let counts = [&state(&look)["count"], &state(&look)["reloads"], &look["state"]["extra"]["n"]];
        assert_eq!(counts, [1, 0, 120], "{bad}");
        dir.edit(file, bad, good);
        assert_eq!(game.look_after("reload")["problems"], json!([]));
        game.end().exits(0);
    }
}
