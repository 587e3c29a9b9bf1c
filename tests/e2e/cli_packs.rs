//! `coinop check`, `dump` and `explain`.

use std::fs;

use serde_json::json;

use crate::support::{MAIN, RULES, Ran, Workshop, assert_one_problem, problems, repository};

fn add_patch(shop: &Workshop, id: &str, patch: &str) {
    shop.add_mod(id, "");
    shop.write(
        &format!("{id}/content/patch.yaml"),
        format!("patches:\n  - target: rules/counter:main\n    {patch}\n"),
    );
}

#[test]
fn check_lists_every_problem_at_once_with_its_source() {
    let shop = Workshop::new();
    assert_eq!(shop.run("check game --json").exits(0).json(), json!({"problems": []}));
    let lines = [shop.edit(RULES, "step: 1,", "stpe: 1,"), shop.edit(RULES, "scene: round", "scene: ruond")];
    let found = problems(&shop.run("check game --json").exits(1).json());
    let places = lines.map(|line| format!("error counter content/counter.yaml:{line} "));
    assert!(places.iter().all(|place| found.iter().any(|problem| problem.starts_with(place))), "{found:#?}");
    shop.run("check game").exits(1).says("main: {stpe: 1,").says("2 errors, 0 warnings");
}

#[test]
fn check_finds_errors_in_modules_in_start_and_in_sounds() {
    for (file, from, to, reason) in [
        (MAIN, "function game.start()", "function game.start() error('boom')", "boom"),
        ("game/scripts/scenes/round.lua", "return round", "return ruond", "ruond"),
        (RULES, "note: A4", "note: H9", "H9"),
    ] {
        let shop = Workshop::new();
        let place = format!("error counter {}:{}", &file["game/".len()..], shop.edit(file, from, to));
        assert_one_problem(&shop.run("check game --json").exits(1).json(), &place, reason);
    }
}

#[test]
fn a_mod_is_checked_on_the_game_beside_it_or_the_one_given() {
    let shop = Workshop::new();
    add_patch(&shop, "fast", "set: {step: 5}");
    shop.run("check fast").exits(0);
    fs::create_dir(shop.path("far")).unwrap();
    fs::rename(shop.path("game"), shop.path("far/game")).unwrap();
    shop.run("check fast").exits(1).says("needs `counter`").says("--game PATH");
    shop.run("check fast --game far/game").exits(0);
    shop.edit("fast/content/patch.yaml", "5", "many");
    let ran = shop.run("check fast --game far/game --json").exits(1);
    assert_one_problem(&ran.json(), "error fast content/patch.yaml:3", "many");
}

#[test]
fn a_mod_that_requires_nothing_is_checked_on_an_empty_game() {
    let shop = Workshop::new();
    shop.write("any/pack.yaml", "{id: any, kind: mod, version: 1.0.0, api: 1}");
    shop.run("check any").exits(0);
    shop.write("any/scripts/main.lua", "return { start = function() error('boom') end }");
    assert_one_problem(&shop.run("check any --json").exits(1).json(), "error any scripts/main.lua:1", "boom");
    shop.write("any/pack.yaml", "{id: any, kind: mod, version: 1.0.0}");
    assert_one_problem(&shop.run("check any --json").exits(1).json(), "error any pack.yaml", "`api`");
}

#[test]
fn warnings_alone_pass_the_check() {
    let shop = Workshop::new();
    add_patch(&shop, "one", "set: {step: 5}");
    add_patch(&shop, "two", "set: {step: 6}");
    shop.run("check game --mod one --mod two").exits(0).says("0 errors, 1 warning");
}

#[test]
fn dump_leaves_out_a_faulty_mod_and_fails_on_a_faulty_game() {
    let shop = Workshop::new();
    add_patch(&shop, "fast", "multiply: {step: 5}");
    add_patch(&shop, "bad", "set: {stpe: 9}");
    let ran = shop.run("dump game --mod bad --mod fast").exits(0).says("bad:content/patch.yaml:3");
    assert_eq!(ran.json()["rules"], json!({"counter:main": {"step": 5, "title": "Add"}}));
    shop.edit(RULES, "step: 1,", "step: one,");
    assert_eq!(shop.run("dump game").exits(1).out, "");
}

#[test]
fn explain_gives_each_step_with_its_place() {
    let shop = Workshop::new();
    add_patch(&shop, "fast", "multiply: {step: 5}");
    let ran = shop.run("explain game rules/main --mod fast").exits(0);
    let words = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    let steps = "step = 5 define 1 counter content/counter.yaml:8 multiply 5 fast content/patch.yaml:3";
    assert!(words.contains(steps), "{}", ran.out);
    shop.run("explain game rules/mian").exits(1).says("did you mean `counter:main`");
    shop.run("explain game ruels/main").exits(1).says("did you mean `rules`");
}

#[test]
fn base_and_the_shipped_games_can_come_from_a_folder() {
    let shop = Workshop::new();
    let embedded = shop.run("dump game").exits(0).json();
    assert_eq!(Ran::of(shop.command("dump game --base").arg(repository()), "").exits(0).json(), embedded);
    Ran::of(shop.command("check").arg(repository()), "").exits(0);
    shop.write("other/pack.yaml", "{id: base, kind: base, version: 1.0.0, api: 1}");
    shop.write("other/games/tiny/pack.yaml", "{id: tiny, kind: game, version: 1.0.0, api: 1}");
    let ran = Ran::of(shop.command("dump tiny").env("COINOP_BASE", "other"), "");
    assert_eq!(ran.exits(0).json(), json!({}));
}

#[test]
fn only_the_shipped_launcher_may_list_the_games() {
    let shop = Workshop::new();
    let [look] = Ran::of(&mut shop.command("sim launcher"), "wait 1\nlook").looks();
    assert_eq!(look["problems"], json!([]));
    shop.edit("game/pack.yaml", "id: counter", "id: launcher");
    shop.edit(MAIN, "function game.start()", "function game.start() system.games()");
    shop.sim("", "").exits(1).says("launcher");
}
