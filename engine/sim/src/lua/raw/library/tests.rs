use std::{cell::Cell, rc::Rc};

use mlua::{Error, VmState};
use proptest::{prelude::*, sample::select};

use super::*;
use crate::limits::{MAX_CAPTURED_BYTES, MAX_MOVED_ENTRIES, MAX_SEARCH_WORK, MAX_SET_WORK};

/// A VM with the replacements in the global `new`, beside Luau's own functions.
fn vm() -> Lua {
    let lua = Lua::new();
    let library: Table = lua.load("new = { bit32 = {}, string = {}, table = {} } return new").eval().unwrap();
    replace_library_functions(&lua, &library).unwrap();
    lua
}

#[track_caller]
fn run(code: &str) -> String {
    vm().load(code).eval().unwrap()
}

/// Runs `code` with each library as `lib`, and expects the same text or the same error.
#[track_caller]
fn assert_agrees(code: &str) {
    let [new, old] = ["new", "_G"].map(|library| {
        run(&format!(
            "local lib = {library} return string.format('%q', (select(2, pcall(function() {code} end))))"
        ))
    });
    assert_eq!(new, old, "{code}");
}

#[test]
fn numbers_are_formatted_alike_on_every_machine() {
    let cases = [
        ("0 / 0", "-9223372036854775808 8000000000000000 0 nan   nan NAN"),
        ("-(0 / 0)", "-9223372036854775808 8000000000000000 0 nan   nan NAN"),
        ("1 / 0", "-9223372036854775808 0 0 inf   inf INF"),
        ("-1 / 0", "-9223372036854775808 8000000000000000 0 -inf  -inf -INF"),
        ("2 ^ 63", "-9223372036854775808 8000000000000000 0 9223372036854775808.00 9.2e+18 9.22337E+18"),
        ("2 ^ 64", "-9223372036854775808 0 0 18446744073709551616.00 1.8e+19 1.84467E+19"),
        ("2 ^ 32 + 65", "4294967361 100000041 0 4294967361.00 4.3e+09 4.29497E+09"),
        ("-1.125", "-1 ffffffffffffffff 255 -1.12 -1.1e+00 -1.125"),
    ];
    for (value, expected) in cases {
        let code = format!(
            "local v, format = {value}, new.string.format
             return format('%d %x %d %.2f %5.1e %G', v, v, format('%c', v):byte(), v, v, v)"
        );
        assert_eq!(run(&code), expected, "{value}");
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn ordinary_formats_give_what_the_c_library_gives() {
    let lua = vm();
    let both: Function = lua
        .load("return function(form, value) return new.string.format(form, value), string.format(form, value) end")
        .eval()
        .unwrap();
    let ties = select(vec![0.0, -0.0, 0.5, 1.5, 2.5, 0.125, 25.0, 1e-5, 0.0001, 100_000.0, 1e15, -7.0]);
    let moderate = prop_oneof![ties, -2e9..2e9, -300.0..300.0, -0.01..0.01];
    let whole = ("%[-+ #0]{0,3}([1-9][0-9]?)?(\\.[0-9]{0,2})?[diouxXeEfgGs]", moderate);
    let any_size = ("%[-+ #0]{0,3}([1-9][0-9]?)?(\\.[0-9]{0,2})?[eEfgG]", prop::num::f64::ANY);
    let config = ProptestConfig { cases: 4000, ..crate::tests::seeded() };
    proptest!(config, |((form, value) in prop_oneof![whole, any_size])| {
        let value: f64 = if f64::is_nan(value) { f64::NAN } else { value };
        let (new, old): (String, String) = both.call((&*form, value)).unwrap();
        prop_assert_eq!(new, old);
    });
}

#[test]
fn texts_and_mistakes_in_a_format_are_treated_as_luau_treats_them() {
    for arguments in [
        r"'%s|%5s|%-5s|%.2s|%5.0s|%%|%3c', 'a\0b', 'a\0b', 12, 'abc', 'abc', 65",
        r"'%q and %10q', 'a\0\r\n\\\34é', 5",
        "'%5s%.99s', ('a'):rep(100), ('b'):rep(200)",
        "'%d', '0x10'",
        "12.5",
        "'%d %d', 1",
        "'%d', {}",
        "'%s', nil",
        "'%y', 1",
        "'%100d', 1",
        "'%.100f', 1",
        "'%------d', 1",
        "'100%'",
    ] {
        assert_agrees(&format!("return lib.string.format({arguments})"));
    }
}

#[test]
fn joining_moving_sorting_and_repeating_give_what_luau_gives() {
    for arguments in [
        "{}",
        "{ 1, 'b', 2.5 }, ', '",
        "{ 1, 2, 3 }, 0, 2",
        "{ 1 }, '', 3, 2",
        "{ 1, {} }",
        "{ 1 }, '', 1, 2",
        "5",
    ] {
        assert_agrees(&format!("return lib.table.concat({arguments})"));
    }
    for range in
        ["1, 3, 2", "2, 4, 1", "1, 4, 9", "-2, 2, -1", "-1, 3, -3", "3, 9, 7", "3, 1, 9", "1, 2, 2 ^ 31 - 1"]
    {
        for target in ["nil", "{ 'a' }", "table.freeze({})"] {
            assert_agrees(&format!(
                "local t = lib.table.move({{ [-2] = 7, [-1] = 8, [0] = 9, [7] = 5, 1, 2, 3, 4 }}, {range}, {target})
                 local shown = '' for i = -4, 14 do shown ..= tostring(t[i]) .. ' ' end return shown"
            ));
        }
    }
    let long = "('a'):rep(9e6)";
    for (list, less) in [
        ("3, 1, 2", "nil"),
        ("'b', 'c', 'a'", "nil"),
        (&format!("{long} .. 'b', 'c', {long} .. 'a'"), "nil"),
        ("1, 2, 3", "function(a, b) return a > b end"),
        ("1, 2, 3, 2", "rawequal"),
        ("'a', 1", "nil"),
        ("{}, {}", "nil"),
        ("1, 2", "5"),
    ] {
        assert_agrees(&format!(
            "local t = {{ {list} }} lib.table.sort(t, {less}) for i, v in t do t[i] = tostring(v):sub(-2) end
             return table.concat(t, ' ')"
        ));
    }
    for arguments in
        ["'abc', 1e6", "('abcdefg'):rep(3e5), 3", "'ab', 2", "'', 1e9", "'a', -1", "'ab', 2 ^ 30"]
    {
        assert_agrees(&format!(
            "local text = lib.string.rep({arguments}) return tostring(text == string.rep({arguments}))"
        ));
    }
}

#[test]
fn a_call_with_much_to_do_can_be_interrupted_before_it_has_taken_much() {
    let calls = [
        "new.string.rep, 'x', 2e8",
        "new.table.concat, table.create(300, text)",
        "new.table.concat, table.create(300, 1), text",
        "new.string.format, ('%s'):rep(300), unpack(table.create(300, text))",
        "new.string.format, '%q', text",
        "new.string.format, ('%.99f'):rep(300), unpack(table.create(300, 1e308))",
        "new.table.sort, table.create(300, text)",
        "new.table.sort, table.create(6e5, 1)",
        "new.table.sort, table.create(300, 1), rawequal",
        "new.table.move, {}, 1, 1e6, -1e6",
    ];
    for call in calls {
        let lua = vm();
        let mut values: mlua::MultiValue =
            lua.load(format!("local text = ('a'):rep(1e6) return {call}")).eval().unwrap();
        let function = values.pop_front().unwrap();
        let looks = Rc::new(Cell::new(0));
        lua.set_interrupt(move |_| {
            looks.set(looks.get() + 1);
            if looks.get() == 10 { Err(Error::runtime("stopped")) } else { Ok(VmState::Continue) }
        });
        let error = function.as_function().unwrap().call::<()>(values).expect_err(call);
        assert!(error.to_string().contains("stopped"), "{call}: {error}");
    }
}

#[test]
fn a_step_that_cannot_be_interrupted_has_a_limit() {
    let text = "('a'):rep(1e6)";
    let pattern_bytes = MAX_SEARCH_WORK / 1_000_000;
    let set_bytes = MAX_SET_WORK / 1_000_000;
    let cases = [
        (format!("string.find({text}, '^[' .. ('b'):rep(N - 2) .. ']*')"), set_bytes, "250000000"),
        (format!("string.find({text}, ('b'):rep(N), 1, true)"), pattern_bytes, "1000000000"),
        (format!("string.match({text}, '^%[%b[][]' .. ('b'):rep(N - 3) .. ']+')"), set_bytes, "250000000"),
        (format!("string.gmatch({text}, '[^%]' .. ('b'):rep(N - 5) .. ']*')"), set_bytes, "250000000"),
        (format!("string.gsub({text}, '^[' .. ('b'):rep(N - 2) .. ']*', '')"), set_bytes, "250000000"),
        (
            format!("string.gsub({text}, '^a', ('%0%%1'):rep(N))"),
            2 + MAX_CAPTURED_BYTES / 1_000_000,
            "64 MiB",
        ),
        ("table.move({}, 1, N, 1, {})".to_owned(), MAX_MOVED_ENTRIES as usize, "2000000 entries"),
    ];
    for (call, limit, named) in cases {
        let outcome = |size| vm().load(format!("local N = {size} new.{call}")).exec();
        outcome(limit).unwrap();
        let error = outcome(limit + 1).expect_err(&call).to_string();
        assert!(error.contains(named), "{call}: {error}");
    }
    vm().load(format!("new.string.match({text}, '^[b]*' .. ('b'):rep(1e4))")).exec().unwrap();
    let from_the_least_int = vm().load("new.table.move({}, -2 ^ 31, -2, 0)").exec().unwrap_err();
    assert!(from_the_least_int.to_string().contains("too long a range"), "{from_the_least_int}");
}
