use serde_json::json;

use super::*;

fn version(speed: u32, points: u32) -> Arc<Program> {
    let content = format!(
        "kinds: {{'base:entities': {{fields: {{health: {{type: integer}}, armour: {{type: integer}}}}}}}}
entities: {{ball: {{health: {speed}, armour: {speed}, motion: {{speed: {speed}}}}}}}"
    );
    let body = format!(
        "function game.start()
           state.ball, state.def, state.score = world.spawn('ball', {{ health = 1 }}), defs.entities.ball.motion, 0
           timer.after(1, game.score)
           print('start')
         end
         function game.reloaded() print('reloaded') end
         function game.score() state.score = state.score + {points} end
         function game.input() print(state.ball.health, state.ball.armour, state.ball.vx, state.def.speed) end"
    );
    program(&[("content/a.yaml", &content), ("scripts/main.lua", &main(&body))], &[])
}

fn playing() -> Play {
    Play::try_new(version(10, 1), &Start::default(), &Watchdog::default()).unwrap()
}

#[test]
fn a_reload_keeps_the_data_and_swaps_code_and_definitions() {
    let mut play = playing();
    play.send([press("a")]).sim.reload(version(20, 5), &[]).unwrap();
    assert_eq!(play.send([press("b")]).printed(), ["start", "1\t10\t10\t10", "reloaded", "1\t20\t20\t20"]);
    assert_eq!(play.ticks(70).state()["score"], 5);
}

#[test]
fn reloading_the_same_packs_changes_nothing() {
    let mut play = playing();
    let mut other = playing();
    for _ in 0..10 {
        play.ticks(7).sim.reload(version(10, 1), &[]).unwrap();
    }
    assert_eq!(play.hash(), other.ticks(70).hash());
}

#[test]
fn a_reload_that_fails_changes_nothing() {
    let mut play = playing();
    let before = play.ticks(3).hash();
    for body in ["error('at load')", "function game.reloaded() state.score = 50 error('later') end"] {
        play.sim.reload(program(&[("scripts/main.lua", &main(body))], &[]), &[]).unwrap_err();
        assert_eq!(play.hash(), before);
    }
    assert_eq!(play.ticks(60).state()["score"], 1);
}

#[test]
fn entities_and_timers_outlive_their_definitions_and_handlers() {
    let mut play = playing();
    let body = "function game.tick() state.x = state.ball.x state.def = nil end";
    play.sim.reload(program(&[("scripts/main.lua", &main(body))], &[]), &[]).unwrap();
    assert_eq!(play.ticks(70).state()["score"], 0);
    play.draw().unwrap();
}

#[test]
fn a_mod_stays_off_until_its_files_change_and_its_save_outlives_it() {
    let with = |word: &str| {
        let body = format!(
            "function game.start() save.n = (save.n or 0) + 1 end function game.tick() print('{word}') end"
        );
        program(&[], &[a_mod("extra", &[("scripts/main.lua", &main(&body))])])
    };
    let mut play = Play::try_new(with("old"), &Start::default(), &Watchdog::default()).unwrap();
    play.send([Event::SwitchOff { pack: "extra".into() }]).sim.reload(with("old"), &[]).unwrap();
    play.ticks(1).sim.reload(with("new"), &[]).unwrap();
    assert_eq!(play.ticks(1).printed(), ["new"]);

    play.sim.reload(program(&[], &[]), &[]).unwrap();
    assert_eq!(*play.sim.save().unwrap()["extra"], json!({"n": 1}));
    play.sim.reload(with("new"), &[]).unwrap();
    assert_eq!(*play.sim.save().unwrap()["extra"], json!({"n": 2}));
}

#[test]
fn a_definition_is_one_table_however_it_is_reached_and_nothing_shows_whether_it_has_been_read() {
    let mut play = playing();
    play.sim.reload(version(20, 5), &[]).unwrap();
    let mut eval = |code: &str| play.sim.eval("game", code).unwrap();
    assert_eq!(eval("state.def == defs['base:entities']['game:ball'].motion"), "true");
    assert_eq!(eval("select(2, next(defs.entities)) == defs.entities.ball"), "true");
    assert_eq!(eval("defs.entities.ball and rawget(defs.entities, 'game:ball')"), "");
    assert_eq!(eval("defs.entities.bat or defs.entities[1] or defs.entities['\\255']"), "");
    assert!(eval("defs.entities").starts_with(r#"{"game:ball":{"#));
}
