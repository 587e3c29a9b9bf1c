//! Each limit holds just under it, and is named just over it.

use crate::support::*;

#[track_caller]
fn holds(limit: usize, named: &str, attempt: impl Fn(usize) -> Result<(), String>) {
    assert_eq!(attempt(limit), Ok(()));
    let error = attempt(limit + 1).expect_err(named);
    assert!(error.contains(named), "no `{named}` in: {error}");
}

/// Shows a screen that is made by this Lua, in which `n` is the size to try.
fn screen(body: &str, size: usize) -> Result<(), String> {
    let dir = TestDir::new();
    dir.write(MAIN, format!("local n = {size}\nreturn {{ screen = function() {body} end }}\n"));
    let ran = dir.sim("", "look");
    if ran.status == Some(0) { Ok(()) } else { Err(ran.err) }
}

#[test]
fn a_script_can_make_as_large_a_screen_as_the_widgets_allow() {
    let cases = [
        (5000, "local all = {} for i = 2, n do all[i - 1] = ui.spacer({ id = 'w' .. i }) end return ui.row(all)"),
        (32, "local it = ui.label({ text = 'a', padding = { 1, 2 } }) for _ = 2, n do it = ui.row({ it }) end return it"),
        (10_000, "return ui.label({ text = ('a'):rep(n) })"),
        (
            200_000,
            "local all = {} for at = 1, n, 1000 do all[#all + 1] = ui.spacer({ id = ('a'):rep(math.min(1000, n - at + 1)) }) end
             return ui.row(all)",
        ),
        (500, "local options = {} for i = 1, n do options[i] = i end return ui.dropdown({ options = options })"),
    ];
    for (limit, body) in cases {
        holds(limit, &limit.to_string(), |size| screen(body, size));
    }
}
