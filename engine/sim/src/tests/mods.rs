use serde_json::json;

use super::*;
use crate::{GameCard, requests::LaunchGame};

const GAME: Files = &[
    ("content/a.yaml", "events: {scored: {}}"),
    (
        "scripts/main.lua",
        "return {
           start = function() state.board = { best = 5 } save.secret = 1 end,
           input = function()
             local data = { points = 1 }
             pcall(emit, 'scored', data)
             state.points = data.points
           end,
         }",
    ),
    (
        "scripts/tools.lua",
        "return { half = function(n) return n / 2 end, note = function() state.noted = true end }",
    ),
    ("scripts/internal/secret.lua", "return {}"),
];

fn with_mod(body: &str) -> Play {
    Play::with_mods(GAME, &[a_mod("extra", &[("scripts/main.lua", &main(body))])])
}

#[test]
fn each_pack_has_its_own_state_and_save_whoever_calls() {
    let mut play = with_mod(
        "function game.start()
           require('game:tools').note()
           state.seen, save.mine = packs.game.state.board.best, save.secret == nil and packs.other == nil
         end",
    );
    let look = play.sim.look().unwrap();
    assert_eq!((&look.state["extra"], &look.state["game"]["noted"]), (&json!({"seen": 5}), &json!(true)));
    assert_eq!((&look.save["extra"], &look.save["game"]), (&json!({"mine": true}), &json!({"secret": 1})));
}

#[test]
fn a_mod_cannot_change_what_is_the_games() {
    for (code, words) in [
        ("packs.game.state.board = nil", "cannot be changed"),
        ("packs.game.state.board.best = 0", "cannot be changed"),
        ("for _, board in pairs(packs.game.state) do board.best = 0 end", "cannot be changed"),
        ("require('game:tools').half = nil", "cannot be changed"),
        ("require('game:internal.secret')", "private"),
        ("emit('game:scored')", "another pack's event"),
    ] {
        let fault = with_mod(&format!("function game.tick() {code} end")).sim.step(&[]).unwrap_err();
        assert_says(&fault, words);
        assert_eq!(fault.pack, "extra");
    }
}

#[test]
fn a_listener_gets_a_copy() {
    let mut play =
        with_mod("game.on = { ['game:scored'] = function(data) print(data.points) data.points = 99 end }");
    assert_eq!(play.send([press("a")]).state()["points"], 1);
    assert_eq!(play.printed(), ["1"]);
}

#[test]
fn a_fault_is_the_innermost_mods_even_inside_the_games_pcall() {
    let mut play =
        with_mod("game.on = { ['game:scored'] = function()\n require('game:tools').half({}) end }");
    let fault = play.sim.step(&[Timed { micros: 0, event: press("a").into() }]).unwrap_err();
    assert_eq!((fault.pack.as_str(), fault.problem.pack.as_str(), fault.problem.line), ("extra", "extra", 2));
    assert_says(&fault, "in game's scripts/tools.lua:1");
}

#[test]
fn a_misspelt_event_is_found_at_load() {
    let mods = [a_mod("extra", &[("scripts/main.lua", "return { on = {\n['game:scord'] = print } }")])];
    let fault = Play::try_new(program(GAME, &mods), &Start::default(), &Watchdog::default()).err().unwrap();
    assert_says(&fault, "did you mean `game:scored`");
    assert_eq!((fault.is_mod, fault.problem.line), (true, 2));
}

#[test]
fn a_mod_with_a_syntax_error_is_left_out_with_its_dependants() {
    let mods = [
        a_mod("broken", &[("scripts/main.lua", "return {")]),
        pack("needy", "kind: mod\nrequires: {broken: '*'}", &[]),
        a_mod("sound", &[]),
    ];
    let prepared = prepare(&base(), &pack("game", "kind: game", GAME), &mods, &|_| Vec::new());
    let program = prepared.program.unwrap();
    assert_eq!(program.content().packs().iter().map(Pack::id).collect::<Vec<_>>(), ["base", "game", "sound"]);
    assert_eq!(
        prepared.problems.iter().map(|problem| &problem.pack).collect::<Vec<_>>(),
        ["broken", "needy"]
    );
}

#[test]
fn a_switched_off_mod_loses_its_scene_and_keeps_its_save() {
    let start = main(
        "function game.start() save.hats = 2 scene.push('shop') end function game.tick() print('tick') end",
    );
    let mods = [a_mod("extra", &[("scripts/main.lua", &start), ("scripts/scenes/shop.lua", "return {}")])];
    let mut play = Play::with_mods(GAME, &mods);
    play.send([Event::SwitchOff { pack: "extra".into() }]).ticks(2);
    assert_eq!((play.printed().len(), play.sim.look().unwrap().scene), (0, None));
    assert_eq!(*play.sim.save().unwrap()["extra"], json!({"hats": 2}));
}

#[test]
fn only_the_launcher_starts_games() {
    let launcher: Files =
        &[("scripts/main.lua", "return { input = function() system.launch(system.games()[1].id) end }")];
    let start =
        Start { games: Some(vec![GameCard { id: "one".into(), ..GameCard::default() }]), ..Start::default() };
    let launch = |mods: &[Pack], start| Play::try_new(program(launcher, mods), start, &Watchdog::default());
    let requests = launch(&[], &start).unwrap().tap("a").sim.take_output().requests;
    assert_eq!(requests.len(), 1);
    assert_eq!(requests[0].get(), Some(&LaunchGame { game: "one".into() }));

    let sly = [a_mod("sly", &[("scripts/main.lua", "return { start = require('game:main').input }")])];
    assert_says(&launch(&sly, &start).err().unwrap(), "only the shipped launcher");
    assert_says(&fault("", "system.launch('one')"), "only the shipped launcher");
}

#[test]
fn the_game_can_call_a_mods_module_that_a_definition_names() {
    let game: Files = &[
        ("content/a.yaml", "kinds: {moves: {fields: {code: {script: moves}}}}"),
        (
            "scripts/main.lua",
            "return { tick = function()
           print((require('extra:moves.spin') or {}).name, (pcall(require, 'extra:moves.other')))
         end }",
        ),
    ];
    let mods = [a_mod(
        "extra",
        &[
            ("content/a.yaml", "moves: {spin: {code: spin}}"),
            ("scripts/moves/spin.lua", "return { name = 'spin' }"),
            ("scripts/moves/other.lua", "return {}"),
        ],
    )];
    let mut play = Play::with_mods(game, &mods);
    assert_eq!(
        play.ticks(1).send([Event::SwitchOff { pack: "extra".into() }]).printed(),
        ["spin\tfalse", "nil\tfalse"]
    );
}
