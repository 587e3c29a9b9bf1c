use serde_json::json;

use super::*;

const CONTENT: &str = "hooks: {hurt: {}, gain: {fields: {coins: number, note: 'string?'}}}";

fn play(game: &str, mods: &[(&str, &str)]) -> Play {
    let mods: Vec<Pack> = mods
        .iter()
        .map(|(id, hooks)| {
            a_mod(id, &[("scripts/main.lua", &main(&format!("\ngame.hooks = {{ {hooks} }}")))])
        })
        .collect();
    Play::with_mods(&[("content/a.yaml", CONTENT), ("scripts/main.lua", &main(game))], &mods)
}

const HURT: &str = "function game.tick() state.hit = hook.run('hurt', { amount = 4 }) or 'cancelled' end";

#[test]
fn handlers_change_the_data_in_load_order() {
    let halve = ("a", "['game:hurt'] = function(hit) hit.amount = hit.amount / 2 end");
    let soften = ("b", "['game:hurt'] = function(hit) hit.amount = hit.amount - 1 hit.by = 'b' end");
    assert_eq!(play(HURT, &[]).ticks(1).state()["hit"], json!({"amount": 4}));
    assert_eq!(play(HURT, &[soften, halve]).ticks(1).state()["hit"], json!({"amount": 1, "by": "b"}));

    let own = format!("{HURT} game.hooks = {{ hurt = function(hit) hit.amount = 10 end }}");
    assert_eq!(play(&own, &[halve]).ticks(1).state()["hit"], json!({"amount": 5}));
}

#[test]
fn returning_false_cancels_and_later_packs_hear_nothing() {
    let cancel = ("a", "['game:hurt'] = function() return false end");
    let tell = ("b", "['game:hurt'] = function() print('heard') end");
    let mut play = play(HURT, &[cancel, tell]);
    assert_eq!(play.ticks(1).state()["hit"], "cancelled");
    assert_eq!(play.printed(), [""; 0]);
}

#[test]
fn a_handler_reaches_none_of_the_callers_tables_then_or_later() {
    let game = "function game.start() state.board = { best = 5 } state.hit = hook.run('hurt', { board = state.board }) end
                function game.tick() hook.run('gain', { coins = 1 }) end";
    let meddle = "['game:hurt'] = function(hit) hit.board.best = 6 state.kept = hit.board end,
                  ['game:gain'] = function() state.kept.best = 7 end";
    let state = play(game, &[("a", meddle)]).ticks(1).state();
    assert_eq!(state, json!({"board": {"best": 5}, "hit": {"board": {"best": 6}}}));
}

#[test]
fn the_mod_that_spoils_the_data_is_blamed_at_its_handler() {
    let game = "function game.tick() hook.run('hurt', { amount = 4 }) hook.run('gain', { coins = 1 }) end";
    for (hook, code, words) in [
        ("hurt", "data.amount = nil", "left `amount` as nil, where it must be a number"),
        ("hurt", "data.amount = 'two'", "left `amount` as a string"),
        ("hurt", "data.amount = 0 / 0", "a number that is not finite"),
        ("gain", "data.note = 3", "left `note` as a number, where it must be a string"),
        ("gain", "error('oops')", "oops"),
    ] {
        let spoil = format!("['game:{hook}'] = function(data) {code} end");
        let harmless = format!("['game:{hook}'] = function() end");
        let fault = play(game, &[("a", &spoil), ("b", &harmless)]).sim.step(&[]).unwrap_err();
        assert_says(&fault, words);
        assert_eq!((&*fault.pack, &*fault.problem.file, fault.problem.line), ("a", "scripts/main.lua", 2));
    }
}

#[test]
fn a_wrong_call_names_its_cause() {
    for (code, words) in [
        ("hook.run('hurts', {})", "did you mean `hurt`"),
        ("hook.run('gain', {})", "has `coins` as nil, where it must be a number"),
        ("hook.run('hurt', defs.hooks.hurt)", "a plain table"),
    ] {
        assert_says(&fault(CONTENT, code), words);
    }
    let borrow =
        a_mod("a", &[("scripts/main.lua", &main("function game.tick() hook.run('game:hurt', {}) end"))]);
    let mut play =
        Play::with_mods(&[("content/a.yaml", CONTENT), ("scripts/main.lua", &main(""))], &[borrow]);
    assert_says(&play.sim.step(&[]).unwrap_err(), "another pack's hook");
}

#[test]
fn a_hook_that_runs_while_drawing_changes_no_state() {
    let game = "function game.draw() print(hook.run('gain', { coins = 1 }).coins) end";
    let mut doubled = play(game, &[("a", "['game:gain'] = function(gain) gain.coins = 2 end")]);
    doubled.draw().unwrap();
    assert_eq!(doubled.printed(), ["2"]);
    let fault = play(game, &[("a", "['game:gain'] = function() state.seen = true end")]).draw().unwrap_err();
    assert_eq!(fault.pack, "a");
}
