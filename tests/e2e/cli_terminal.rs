//! Text from a file reaches the terminal as text.

use crate::support::{MAIN, RULES, Ran, TestDir};

/// An escape, a bell, a return, a C1 code and a change of direction.
const CODES: &str = "a\u{1b}[2J\u{7}\r\u{9b}1m\u{202e}z";
const IN_YAML: &str = r"a\e[2J\a\r\u009b1m\u202ez";
const IN_LUA: &str = r"a\27[2J\7\r\u{9b}1m\u{202e}z";

#[track_caller]
fn assert_plain(ran: Ran) {
    let all = ran.out + &ran.err;
    assert!(all.contains("1m"), "the text is not shown: {all:?}");
    assert!(!all.contains(['\u{1b}', '\u{7}', '\r', '\u{9b}', '\u{202e}']), "{all:?}");
}

#[test]
fn no_command_passes_on_a_control_code() {
    let dir = TestDir::new();
    dir.add_mod("loud", &format!("print('{IN_LUA}') error('{IN_LUA}')"));
    dir.add_content_mod("named", "");
    dir.edit("named/pack.yaml", "api: 1", &format!("api: 1\nname: \"{IN_YAML}\""));
    dir.run("mod install named --home home").exits(0);
    dir.write("game/tests/a_test.lua", format!("test('{IN_LUA}', function() end)"));
    for command in ["check loud", "pack loud", "sim game --mod loud", "mod list --home home", "test game 1m"]
    {
        assert_plain(dir.run(command));
    }
    for command in ["replay", "check game", "sim game --seed", "mod install"] {
        assert_plain(Ran::of(dir.command(command).arg(CODES), ""));
    }
    dir.write(RULES, "rules: {main: {stpe: 1}} # \u{9b}1m\u{202e}");
    assert_plain(dir.run("check game").exits(1));
}

#[test]
fn json_keeps_its_meaning() {
    let dir = TestDir::new();
    dir.write(MAIN, format!("return {{ start = function() state.text = '{IN_LUA}' end }}"));
    let ran = dir.sim("", "look");
    assert_eq!(ran.json()["state"]["counter"]["text"], CODES);
    assert_plain(ran);
}

#[test]
fn a_problem_keeps_its_own_colours_and_no_others() {
    let problem = coinop_packs::Problem::error("m", CODES, 1, CODES);
    let rendered = problem.render(Some("x: \u{1b}[2J\u{9b}"), true);
    assert!(rendered.contains("\u{1b}[0m"));
    assert!(!rendered.contains("\u{1b}[2J") && !rendered.contains(['\u{7}', '\u{9b}']), "{rendered:?}");
}
