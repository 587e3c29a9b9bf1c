//! `coinop test`.

use std::fs;

use crate::support::{MAIN, Ran, TestDir, blocks};

/// Runs one test, whose body starts on line 2.
fn run(dir: &TestDir, body: &str) -> Ran {
    dir.write("game/tests/one_test.lua", format!("test('it works', function()\n{body}\nend)"));
    dir.run("test game one_test")
}

#[test]
fn tests_are_listed_counted_and_filtered() {
    let dir = TestDir::new();
    dir.run("test game").exits(0).says("ok    a press counts").says("2 tests: 2 passed, 0 failed");
    dir.run("test game round").exits(0).says("1 test: 1 passed");
    dir.run("test game nothing").exits(1).says("no test has `nothing`");
    fs::remove_dir_all(dir.path("game/tests")).unwrap();
    dir.run("test game").exits(1).says("there are no tests");
}

#[test]
fn a_failure_says_where_and_what() {
    let dir = TestDir::new();
    for (body, message) in [
        ("expect.equal({ a = { 1, 2 } }, { a = { 1, 3 } })", "expected 3 at .a[2], got 2"),
        ("expect.equal({ 1, 2 }, { 1 })", "expected nil at [2], got 2"),
        ("expect.equal('1', 1, 'the score')", "the score: expected 1, got \"1\""),
        ("expect.near(0 / 0, 1, 0.5)", "expected 1 give or take 0.5"),
        ("expect.truthy(nil)", "expected a true value, got nil"),
        ("expect.falsy(0)", "expected false or nil, got 0"),
        ("expect.contains({ 'a' }, 'b')", "expected \"b\" in { \"a\" }"),
        ("expect.contains('a.c', 'b')", "expected \"b\" in \"a.c\""),
        ("expect.fails(function() end)", "expected an error, and there was none"),
        ("expect.fails(function() error('x', 0) end, 'y')", "expected an error with \"y\" in it"),
        ("local _ = ({}).a.b", "attempt to index nil"),
        ("lanch()", "there is no global `lanch`"),
        ("launch({ sede = 1 })", "launch: unknown field `sede`"),
        ("launch({ mods = { 'tests/nothing' } })", "`counter` has no folder `tests/nothing`"),
        ("launch().tap('spcae')", "unknown button `spcae`"),
        ("launch():wait(1)", "argument 1 of `wait` is a table"),
        ("launch().state('nobody')", "the pack `nobody` is not loaded"),
        ("require('nothing')", "there is no file `tests/nothing.lua`"),
    ] {
        run(&dir, body).exits(1).says("FAIL  it works").says(&format!(" tests/one_test.lua:2: {message}"));
    }
}

#[test]
fn a_failure_in_a_helper_shows_the_way_there() {
    let dir = TestDir::new();
    dir.write("game/tests/lib/help.lua", "return function()\nexpect.equal(1, 2)\nend");
    let ran = run(&dir, "local help = require('lib.help')\nhelp()").exits(1);
    ran.says("tests/lib/help.lua:2: expected 2, got 1").says("called from tests/one_test.lua:3");
}

#[test]
fn a_file_that_does_not_load_fails_and_the_others_still_run() {
    let dir = TestDir::new();
    dir.write("game/tests/a_test.lua", "\ntest('unfinished', function(");
    dir.run("test game").exits(1).says("tests/a_test.lua:2:").says("2 passed, 1 failed");
}

#[test]
fn tests_reach_nothing_outside() {
    let names = "'os', 'io', 'debug', 'loadstring', 'load', 'dofile', 'getfenv', 'package'";
    let body =
        format!("for _, name in ipairs({{ {names} }}) do expect.equal(rawget(_G, name), nil, name) end");
    run(
        &TestDir::new(),
        &format!("{body}\nexpect.fails(function() require('../scripts/main') end, 'no file')"),
    )
    .exits(0);
}

#[test]
fn a_script_error_fails_the_test_unless_it_is_expected() {
    let dir = TestDir::new();
    let line = dir.edit(MAIN, "system.quit()", "error('boom')");
    run(&dir, "launch().tap('q')").exits(1).says(&format!("scripts/main.lua:{line}: boom"));
    run(&dir, "local game = launch()\ngame.tap('q')\nexpect.fails(function() game.wait(1) end, 'boom')")
        .exits(0);
}

#[test]
fn a_run_that_depends_on_the_save_fails_its_replay() {
    let dir = TestDir::new();
    dir.edit("game/scripts/scenes/round.lua", "math.random(1000)", "save.total");
    let body = "local game = launch({ start = 'round', save = { counter = { total = 3 } } })";
    run(&dir, &format!("{body}\ngame.tap('a')\ngame.tap('a')"))
        .exits(1)
        .says("`counter:round` goes differently");
}

#[test]
fn a_mod_is_tested_on_its_game_and_may_bring_other_mods() {
    let dir = TestDir::new();
    dir.add_mod("hats", "function mod.start() state.hats = 1 end");
    dir.write("hats/tests/mods/more/pack.yaml", "{id: more, kind: mod, version: 1.0.0, api: 1}");
    dir.write("hats/tests/mods/more/scripts/main.lua", "return { start = function() state.n = 2 end }");
    dir.write("hats/tests/mods/more/tests/own_test.lua", "error('not one of the tests of hats')");
    let test = "test('hats', function()
        local game = launch({ mods = { 'tests/mods/more' } })
        expect.equal({ game.state().hats, game.state('more').n, game.state('counter').count }, { 1, 2, 0 })
        game.tap('q')
        game.wait(0.1)
        expect.equal(game.requests(), { { type = 'quit' } })
        expect.fails(function() game.relaunch({ mods = {} }).state('more') end, 'not loaded')
        expect.fails(game.time, 'closed')
    end)";
    dir.write("hats/tests/hats_test.lua", test);
    dir.run("test hats").exits(0).says("1 passed");
}

#[test]
fn a_game_has_exactly_the_functions_that_the_stubs_describe() {
    let stubs = include_str!("../../engine/testkit/api/test.lua");
    let class = stubs.split("---@class TestGame\n").nth(1).unwrap().lines();
    let game = class.map_while(|line| line.strip_prefix("---@field ")?.split(' ').next());
    let expect = stubs.lines().filter_map(|line| line.strip_prefix("function expect.")?.split('(').next());
    let set = |names: Vec<&str>| names.iter().map(|name| format!("{name} = true, ")).collect::<String>();
    let body = format!(
        "local function names(t) local set = {{}} for name in pairs(t) do set[name] = true end return set end
        expect.equal(names(launch()), {{ {} }})
        expect.equal(names(expect), {{ {} }})",
        set(game.collect()),
        set(expect.collect())
    );
    run(&TestDir::new(), &body).exits(0);
}

#[test]
fn the_manuals_tests_pass() {
    let dir = TestDir::new();
    dir.write("game/tests/manual_test.lua", blocks(include_str!("../../docs/testing.md"), "lua").concat());
    dir.run("test game manual_test").exits(0).says("2 passed");
}
