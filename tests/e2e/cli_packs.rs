//! `coinop check`, `dump` and `explain`.

use std::fs;

use serde_json::json;

use crate::support::{MAIN, RULES, Ran, TestDir, assert_one_problem, problems, repository};

fn add_patch(dir: &TestDir, id: &str, patch: &str) {
    dir.add_mod(id, "");
    dir.write(
        &format!("{id}/content/patch.yaml"),
        format!("patches:\n  - target: rules/counter:main\n    {patch}\n"),
    );
}

#[test]
fn check_lists_every_problem_at_once_with_its_source() {
    let dir = TestDir::new();
    assert_eq!(dir.run("check game --json").exits(0).json(), json!({"problems": []}));
    let lines = [dir.edit(RULES, "step: 1,", "stpe: 1,"), dir.edit(RULES, "scene: round", "scene: ruond")];
    let found = problems(&dir.run("check game --json").exits(1).json());
    let places = lines.map(|line| format!("error counter content/counter.yaml:{line} "));
    assert!(places.iter().all(|place| found.iter().any(|problem| problem.starts_with(place))), "{found:#?}");
    dir.run("check game").exits(1).says("main: {stpe: 1,").says("2 errors, 0 warnings");
}

#[test]
fn check_finds_errors_in_modules_in_start_and_in_sounds() {
    for (file, from, to, reason) in [
        (MAIN, "function game.start()", "function game.start() error('boom')", "boom"),
        ("game/scripts/scenes/round.lua", "return round", "return ruond", "ruond"),
        (RULES, "note: A4", "note: H9", "H9"),
    ] {
        let dir = TestDir::new();
        let place = format!("error counter {}:{}", &file["game/".len()..], dir.edit(file, from, to));
        assert_one_problem(&dir.run("check game --json").exits(1).json(), &place, reason);
    }
}

#[test]
fn a_mod_is_checked_on_the_game_beside_it_or_the_one_given() {
    let dir = TestDir::new();
    add_patch(&dir, "fast", "set: {step: 5}");
    dir.run("check fast").exits(0);
    fs::create_dir(dir.path("far")).unwrap();
    fs::rename(dir.path("game"), dir.path("far/game")).unwrap();
    dir.run("check fast").exits(1).says("needs `counter`").says("--game PATH");
    dir.run("check fast --game far/game").exits(0);
    dir.edit("fast/content/patch.yaml", "5", "many");
    let ran = dir.run("check fast --game far/game --json").exits(1);
    assert_one_problem(&ran.json(), "error fast content/patch.yaml:3", "many");
}

#[test]
fn a_mod_that_requires_nothing_is_checked_on_an_empty_game() {
    let dir = TestDir::new();
    dir.write("any/pack.yaml", "{id: any, kind: mod, version: 1.0.0, api: 1}");
    dir.run("check any").exits(0);
    dir.write("any/scripts/main.lua", "return { start = function() error('boom') end }");
    assert_one_problem(&dir.run("check any --json").exits(1).json(), "error any scripts/main.lua:1", "boom");
    dir.write("any/pack.yaml", "{id: any, kind: mod, version: 1.0.0}");
    assert_one_problem(&dir.run("check any --json").exits(1).json(), "error any pack.yaml", "`api`");
}

#[test]
fn warnings_alone_pass_the_check() {
    let dir = TestDir::new();
    add_patch(&dir, "one", "set: {step: 5}");
    add_patch(&dir, "two", "set: {step: 6}");
    dir.run("check game --mod one --mod two").exits(0).says("0 errors, 1 warning");
}

#[test]
fn dump_leaves_out_a_faulty_mod_and_fails_on_a_faulty_game() {
    let dir = TestDir::new();
    add_patch(&dir, "fast", "multiply: {step: 5}");
    add_patch(&dir, "bad", "set: {stpe: 9}");
    let ran = dir.run("dump game --mod bad --mod fast").exits(0).says("bad:content/patch.yaml:3");
    assert_eq!(ran.json()["rules"], json!({"counter:main": {"step": 5, "title": "Add"}}));
    dir.edit(RULES, "step: 1,", "step: one,");
    assert_eq!(dir.run("dump game").exits(1).out, "");
}

#[test]
fn explain_gives_each_step_with_its_place() {
    let dir = TestDir::new();
    add_patch(&dir, "fast", "multiply: {step: 5}");
    let ran = dir.run("explain game rules/main --mod fast").exits(0);
    let words = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    let steps = "step = 5 define 1 counter content/counter.yaml:8 multiply 5 fast content/patch.yaml:3";
    assert!(words.contains(steps), "{}", ran.out);
    dir.run("explain game rules/mian").exits(1).says("did you mean `counter:main`");
    dir.run("explain game ruels/main").exits(1).says("did you mean `rules`");
}

#[test]
fn base_and_the_shipped_games_can_come_from_a_folder() {
    let dir = TestDir::new();
    let embedded = dir.run("dump game").exits(0).json();
    assert_eq!(Ran::of(dir.command("dump game --base").arg(repository()), "").exits(0).json(), embedded);
    Ran::of(dir.command("check").arg(repository()), "").exits(0);
    dir.write("other/pack.yaml", "{id: base, kind: base, version: 1.0.0, api: 1}");
    dir.write("other/games/tiny/pack.yaml", "{id: tiny, kind: game, version: 1.0.0, api: 1}");
    let ran = Ran::of(dir.command("dump tiny").env("COINOP_BASE", "other"), "");
    assert_eq!(ran.exits(0).json(), json!({}));
}

#[test]
fn only_the_shipped_launcher_may_list_the_games() {
    let dir = TestDir::new();
    let [look] = Ran::of(&mut dir.command("sim launcher"), "wait 1\nlook").looks();
    assert_eq!(look["problems"], json!([]));
    dir.edit("game/pack.yaml", "id: counter", "id: launcher");
    dir.edit(MAIN, "function game.start()", "function game.start() system.games()");
    dir.sim("", "").exits(1).says("launcher");
}
