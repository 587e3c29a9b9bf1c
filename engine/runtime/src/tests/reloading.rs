//! What many reloads, and a broken one, leave behind.

use std::sync::Arc;

use super::*;

const MAIN: &str = "local rule = require('rule')
return {
  start = function() state.heard, state.total = 0, 0 end,
  input = function() emit('pressed') end,
  on = { pressed = function() state.heard = state.heard + 1; state.total = rule.worth(defs.coins.gold) end },
}";
const COINS: &str = "
kinds: {coins: {fields: {worth: {type: integer}}}}
events: {pressed: {}}
coins: {any: {abstract: true, worth: 1}, gold: {extends: any}}";
const RULE: &str = "return { worth = function(coin) return coin.worth end }";

fn version(main: &str, coins: &str, rule: &str) -> PackSource {
    game_with("", &[("content/coins.yaml", coins), ("scripts/main.lua", main), ("scripts/rule.lua", rule)])
}

fn started() -> Playing {
    Playing::new(version(MAIN, COINS, RULE))
}

fn poke(playing: &mut Playing) -> Value {
    playing.runtime.send(Input::Wheel { dy: 1.0 });
    assert_eq!(playing.wait(0.02).problems(), []);
    playing.state()
}

#[test]
fn after_fifty_reloads_a_handler_fires_once_a_removed_one_never_and_old_machines_are_gone() {
    with_stack(|| {
        let mut playing = started();
        let mut versions = Vec::new();
        for round in 1..=50 {
            playing.runtime.reload();
            // Each Lua machine holds its program.
            versions.push(Arc::downgrade(playing.runtime.game().program().unwrap()));
            assert_eq!(poke(&mut playing)["heard"], round);
        }
        assert_eq!(versions.iter().filter(|version| version.strong_count() > 0).count(), 5);
        playing.adopt(version("return { input = function() emit('pressed') end }", COINS, RULE));
        assert_eq!(poke(&mut playing)["heard"], 50);
    });
}

#[test]
fn what_uses_a_template_or_a_module_follows_it() {
    with_stack(|| {
        let mut playing = started();
        let coins = COINS.replace("worth: 1", "worth: 5");
        playing.adopt(version(MAIN, &coins, RULE));
        assert_eq!(poke(&mut playing)["total"], 5);
        playing.adopt(version(MAIN, &coins, &RULE.replace("coin.worth", "coin.worth * 2")));
        assert_eq!(poke(&mut playing)["total"], 10);
    });
}

#[test]
fn a_broken_version_shows_its_line_and_leaves_nothing_behind_once_it_is_fixed() {
    with_stack(|| {
        let mut playing = started();
        playing.adopt(version(MAIN, &COINS.replace("gold: {", "tin: {worth: lots}, gold: {"), RULE));
        let problems = playing.runtime.game().report().rendered();
        assert!(
            matches!(&*problems, [one] if one.contains("4 | coins:") && one.contains("lots")),
            "{problems:?}"
        );
        playing.adopt(version(MAIN, COINS, RULE));
        assert_eq!(poke(&mut playing)["heard"], 1);
        let dump = |playing: &Playing| playing.runtime.game().program().unwrap().content().dump();
        assert_eq!(dump(&playing), dump(&started()));
    });
}
