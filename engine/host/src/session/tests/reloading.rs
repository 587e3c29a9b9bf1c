//! What many reloads, and a broken one, leave behind.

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

fn version(main: &str, coins: &str, rule: &str) -> Packs {
    let files = [
        ("pack.yaml", "{id: game, kind: game, version: 1.0.0, api: 1}"),
        ("content/coins.yaml", coins),
        ("scripts/main.lua", main),
        ("scripts/rule.lua", rule),
    ];
    let game = Pack::from_files("game", files.map(|(name, text)| (name.into(), text.into())));
    Packs { game: Place::Memory(game), ..packs("", "") }
}

fn started() -> Session {
    Session::new(version(MAIN, COINS, RULE), Options::default(), Rc::new(|_| {}))
}

fn poke(session: &mut Session) -> Value {
    session.send(Input::Wheel { dy: 1.0 });
    session.advance_to(session.next_tick_end());
    assert_eq!(session.problems(), []);
    state(session)
}

#[test]
fn after_fifty_reloads_a_handler_fires_once_a_removed_one_never_and_old_machines_are_gone() {
    with_stack(|| {
        let (mut session, mut versions) = (started(), Vec::new());
        for round in 1..=50 {
            session.reload();
            // Each Lua machine holds its program.
            versions.push(Arc::downgrade(session.program().unwrap()));
            assert_eq!(poke(&mut session)["heard"], round);
        }
        assert_eq!(versions.iter().filter(|version| version.strong_count() > 0).count(), 5);
        session.adopt(version("return { input = function() emit('pressed') end }", COINS, RULE).prepare());
        assert_eq!(poke(&mut session)["heard"], 50);
    });
}

#[test]
fn what_uses_a_template_or_a_module_follows_it() {
    with_stack(|| {
        let (mut session, coins) = (started(), COINS.replace("worth: 1", "worth: 5"));
        session.adopt(version(MAIN, &coins, RULE).prepare());
        assert_eq!(poke(&mut session)["total"], 5);
        session.adopt(version(MAIN, &coins, &RULE.replace("coin.worth", "coin.worth * 2")).prepare());
        assert_eq!(poke(&mut session)["total"], 10);
    });
}

#[test]
fn a_broken_version_shows_its_line_and_leaves_nothing_behind_once_it_is_fixed() {
    with_stack(|| {
        let (mut session, cold) = (started(), started());
        session
            .adopt(version(MAIN, &COINS.replace("gold: {", "tin: {worth: lots}, gold: {"), RULE).prepare());
        let problems = session.rendered_problems();
        assert!(
            matches!(&*problems, [one] if one.contains("4 | coins:") && one.contains("lots")),
            "{problems:?}"
        );
        session.adopt(version(MAIN, COINS, RULE).prepare());
        assert_eq!(poke(&mut session)["heard"], 1);
        assert_eq!(session.program().unwrap().content().dump(), cold.program().unwrap().content().dump());
    });
}
