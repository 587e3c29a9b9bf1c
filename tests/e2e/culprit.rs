//! What each mod changes, and finding the one behind a problem, from a terminal and in the game.

use serde_json::{Value, json};

use crate::{
    comet::{REPLAY, with_replay},
    manual::files,
    support::{MAIN, Pipe, RULES, Ran, TestDir, blocks, shows, state, widget},
};

const PLAY: &str = "tap space; wait 0.1; tap space; wait 0.3";

fn patch(operation: &str) -> String {
    format!("patches: [{{target: 'rules/counter:main', {operation}}}]")
}

fn install(dir: &TestDir, ids: &[&str]) {
    for id in ids {
        dir.run(&format!("mod install ./{id} --home home")).exits(0);
    }
}

/// With the game and two harmless mods installed. Each mod's `state` shows that it is on.
fn game_dir() -> TestDir {
    let dir = TestDir::new();
    for id in ["calm", "zlib"] {
        dir.add_mod(id, "function mod.start() state.on, save.seen = true, true end");
    }
    install(&dir, &["game", "calm", "zlib"]);
    dir
}

/// `double` requires `zlib`. A press counts 4 with `double` and `plus`, and 2 with either.
fn add_pair(dir: &TestDir) {
    dir.add_content_mod("double", &patch("multiply: {step: 2}"));
    dir.edit("double/pack.yaml", "counter:", "zlib: '*', counter:");
    dir.add_content_mod("plus", &patch("add: {step: 1}"));
    dir.edit("double/pack.yaml", "api: 1", "api: 1\noptional: {plus: '*'}");
    install(dir, &["double", "plus"]);
}

fn culprits(dir: &TestDir, arguments: &str) -> Value {
    dir.run(&format!("mod culprit {arguments} --home home --json")).exits(0).json()["culprits"].clone()
}

#[test]
fn the_pages_mod_is_described_and_found() {
    let page = include_str!("../../docs/culprit.md");
    let [changes, verdict] = blocks(page, "text")[..] else { panic!() };
    let dir = TestDir::new();
    for (name, text) in files(page) {
        dir.write(&format!("gusts/{name}"), text);
    }
    assert_eq!(dir.run("mod changes ./gusts --game duck").exits(0).out, changes);
    Ran::of(&mut dir.command("sim duck --mod ./gusts --record broken.coinop"), "wait 2.5").exits(0);
    assert_eq!(dir.run("mod culprit broken.coinop").exits(0).says("scripts/main.lua:5").out, verdict);
}

#[test]
fn changes_lists_definitions_patches_hooks_and_events() {
    let dir = game_dir();
    dir.edit(RULES, "sounds:", "hooks: {count: {}}\nsounds:");
    dir.add_mod(
        "busy",
        "mod.hooks = { ['counter:count'] = print } mod.on = { ['base:run_started'] = print }",
    );
    dir.write(
        "busy/content/busy.yaml",
        "rules: {own: {}}
patches:
  - {target: 'rules/*', multiply: {step: 3}}
  - {target: 'sounds/counter:beep', delete: true}
  - {target: 'sounds/absent:beep', optional: true, delete: true}",
    );
    dir.add_mod("broken", "error('at once')");
    let listed = dir.run("mod changes ./busy --game ./game --home home --json").exits(0).json();
    let wanted = json!({
        "id": "busy", "name": "busy", "version": "1.0.0",
        "added": ["rules/busy:own"],
        "patched": [{"definition": "rules/counter:main", "field": "step", "action": "multiply", "value": 3}],
        "deleted": ["sounds/counter:beep"],
        "hooks": ["counter:count"], "events": ["base:run_started"], "handlers": [], "problems": [],
    });
    assert_eq!(listed["mods"], json!([wanted]));
    let all = dir.run("mod changes --game counter --home home").exits(0);
    assert_eq!(all.out, "calm 1.0.0\n  runs     start\nzlib 1.0.0\n  runs     start\n");
    dir.run("mod changes ./broken --game counter --home home").exits(0).says("at once");
    dir.run("mod changes absent --game counter --home home").exits(1).says("no mod at absent");
}

#[test]
fn a_recording_leads_to_the_two_mods_that_fail_together() {
    let dir = game_dir();
    dir.edit(MAIN, "state.ticks = state.ticks + 1", "assert(state.count < 8, 'too many')");
    add_pair(&dir);
    dir.sim("--home home --record r", PLAY);
    let ran = dir.run("mod culprit r --home home").exits(0).says("too many");
    assert!(
        ran.out.contains("`double` and `plus` together") && ran.out.contains("`zlib` to be on"),
        "{ran:?}"
    );
    let mut with_double = ran.err.lines().filter(|line| line.contains(" with ") && line.contains("double"));
    assert!(with_double.all(|line| line.contains("zlib")), "{ran:?}");

    dir.edit(MAIN, "count < 8", "count < 2");
    dir.run("mod culprit r --home home").exits(1).says("it fails with all of them off");
}

#[test]
fn a_recording_leads_to_the_mod_that_changes_its_end() {
    let dir = game_dir();
    dir.sim("--record r", PLAY).exits(0);
    dir.run("mod culprit r --home home").exits(1).says("does not fail with its 2 mods");
    dir.add_content_mod("plus", &patch("add: {step: 1}"));
    assert_eq!(culprits(&dir, "r --mod ./plus"), json!(["plus"]));
    dir.write("rubbish", "rubbish");
    dir.run("mod culprit rubbish --home home").exits(1).says("rubbish: ");
}

#[test]
fn a_runs_replay_leads_to_the_mod_that_changes_or_breaks_it() {
    let dir = with_replay();
    let add_mod = |id: &str, tick: &str| {
        dir.add_mod(id, &format!("function mod.tick() {tick} end"));
        dir.edit(&format!("{id}/pack.yaml"), "counter", "comet");
    };
    add_mod("calm", "");
    add_mod("rude", "if run.active() then run.finish({}) end");
    add_mod("wild", "error('no')");
    let replay = format!("{REPLAY} --game ./game --mod ./calm");
    dir.run(&format!("mod culprit {replay}")).exits(1).says("does not fail");
    assert_eq!(culprits(&dir, &format!("{replay} --mod ./rude")), json!(["rude"]));
    assert_eq!(culprits(&dir, &format!("{replay} --mod ./wild")), json!(["wild"]));
}

#[test]
fn a_test_leads_to_the_mods_that_fail_it() {
    let dir = game_dir();
    dir.write(
        "game/tests/count_test.lua",
        "local function count() local game = launch() game.tap('space') game.wait(0.1) return game.state().count end
        test('counts', function() assert(count() > 0) end)
        test('counts slowly', function() assert(count() < 4) end)",
    );
    dir.run("mod culprit ./game count_test --home home").exits(1).says("no test fails; 2 tests passed");
    add_pair(&dir);
    assert_eq!(culprits(&dir, "game/tests/count_test.lua"), json!(["double", "plus"]));
    dir.run("mod culprit ./game absent --home home").exits(1).says("no such test");
}

/// A game with the Find a Problem page open.
fn open_page(dir: &TestDir) -> Pipe {
    dir.edit(MAIN, "on_click = add", "on_click = system.open_mods");
    let mut game = dir.pipe("--home home");
    game.send("click add; wait 0.1; click find_problem");
    assert!((0..100).any(|_| !widget(&game.look_after("wait 1"), "details calm").is_null()));
    game
}

fn count_of_a_press(game: &mut Pipe) -> Value {
    let before = state(&game.look_after("wait 0.1"))["count"].as_u64().unwrap();
    json!(state(&game.look_after("tap space; wait 0.1"))["count"].as_u64().unwrap() - before)
}

#[test]
fn the_guided_search_finds_two_mods_and_leaves_the_players_choices() {
    let dir = game_dir();
    add_pair(&dir);
    dir.run("mod disable calm --game counter --home home").exits(0);
    dir.run("mod enable calm --game counter --home home").exits(0);
    let choices = dir.read("home/preferences.json");
    let mut game = open_page(&dir);
    assert!(shows(&game.look_after("click details double"), "rules/counter:main  ·  step: multiply 2"));
    game.send("tap pad_east; click start_search");

    // A wrong answer can be taken back.
    assert!(shows(&game.look_after("tap pad_select; click still_there"), "No mod is the cause"));
    let mut look = game.look_after("click take_back");
    while widget(&look, "done").is_null() {
        let answer = if count_of_a_press(&mut game) == 4 { "still_there" } else { "gone" };
        look = game.look_after(&format!("tap pad_select; click {answer}"));
        assert_eq!(dir.read("home/preferences.json"), choices);
    }
    let named =
        ["calm", "double", "plus", "zlib"].map(|id| !widget(&look, &format!("culprit {id}")).is_null());
    assert_eq!(named, [false, true, true, false]);
    game.send("tap pad_south");
    assert_eq!((count_of_a_press(&mut game), dir.read("home/preferences.json")), (json!(4), choices));
}

#[test]
fn all_off_and_a_search_last_only_until_they_are_ended_or_the_game_is_killed() {
    let dir = game_dir();
    add_pair(&dir);
    let mut game = open_page(&dir);
    assert!(game.look_after("click all_off; reload; wait 0.1")["state"]["calm"].is_null());
    assert_eq!(count_of_a_press(&mut game), 1);
    game.send("tap mouse_left 640 20; click back_on");
    assert_eq!(count_of_a_press(&mut game), 4);

    let search = "click add; wait 0.1; click find_problem; click start_search; wait 0.1";
    game.send(&format!("{search}; click add; wait 0.1; click stop_search"));
    assert_eq!(count_of_a_press(&mut game), 4);
    game.send(search);
    assert_eq!(count_of_a_press(&mut game), 1);
    drop(game);
    assert_eq!(count_of_a_press(&mut dir.pipe("--home home")), 4);
}

#[test]
fn the_culprit_can_be_switched_off_from_the_result() {
    let dir = TestDir::new();
    dir.add_content_mod("calm", &patch("add: {step: 1}"));
    install(&dir, &["game", "calm"]);
    let mut game = open_page(&dir);
    assert!(!widget(&game.look_after("click back"), "add_mod").is_null());
    let by_keys = "tap right; tap right; tap enter; tap pad_select; tap up; tap right; tap enter";
    game.send(&format!("click find_problem; {by_keys}; click switch_off calm"));
    assert_eq!(count_of_a_press(&mut game), 1);
    assert_eq!(widget(&game.look_after("click add; wait 0.1"), "calm")["value"], false);
}
