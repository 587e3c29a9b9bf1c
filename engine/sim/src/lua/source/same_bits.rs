//! Pins results that every machine must give. A number's text is the shortest that reads back, so it pins its bits.

use mlua::{Function, Lua, MultiValue, chunk::ChunkMode};

use super::*;
use crate::lua::raw;

/// The values of an expression in `a` and `b`, joined by spaces.
fn evaluate(source: &str, builtins: &[&str], is_native: bool, operands: &str) -> String {
    let lua = Lua::new();
    lua.enable_jit(false);
    raw::replace_library_functions(&lua, &lua.globals()).unwrap();
    raw::portable_math(&lua, &lua.globals().get("math").unwrap()).unwrap();
    lua.globals().set_safeenv(true);
    // Luau gives native code only to a function within a chunk.
    let source = format!("return function(...) {source} end");
    let bytecode = compile_without(&source, builtins).map_err(|error| error.message).unwrap();
    let function: Function = lua.load(bytecode).set_mode(ChunkMode::Binary).call(()).unwrap();
    if is_native {
        raw::make_native(&lua, &function).unwrap();
    }
    let operands: MultiValue = lua.load(format!("return {operands}")).eval().unwrap();
    let values: MultiValue = function.call(operands).unwrap();
    let tostring: Function = lua.globals().get("tostring").unwrap();
    values.into_iter().map(|value| tostring.call::<String>(value).unwrap()).collect::<Vec<_>>().join(" ")
}

/// Interpreted and native, and compiled as for x86 and as for other processors.
#[track_caller]
fn assert_source_gives(source: &str, operands: &str, expected: &str) {
    let for_this_machine = if cfg!(target_arch = "x86_64") { &[] } else { X86_BUILTINS };
    for builtins in [for_this_machine, X86_BUILTINS] {
        for is_native in [false, true] {
            let result = evaluate(source, builtins, is_native, operands);
            assert_eq!(result, expected, "`{source}` of {operands}, native: {is_native}");
        }
    }
}

/// The same, with `a` and `b` as variables and as constants that the compiler folds.
#[track_caller]
fn assert_gives(expression: &str, operands: &str, expected: &str) {
    for given in ["...", operands] {
        assert_source_gives(&format!("local a, b = {given} return {expression}"), operands, expected);
    }
}

#[test]
fn a_remainder_is_never_fused() {
    assert_gives("a % b, a // b, math.fmod(a, b)", "1, 0.1", "0 10 0.09999999999999995");
    assert_gives("a % b, a // b", "-7.3, 1.1", "0.40000000000000124 -7");
    assert_gives("a % b", "5.5, 0.7", "0.6000000000000005");
    assert_gives("a % b", "1e17, 0.3", "-16");
    assert_gives("a % b, a % 0.1", "1, 0", "nan 0");
}

#[test]
fn a_power_is_what_math_pow_gives() {
    // glibc differs in the first four.
    for (base, power, expected) in [
        ("1.3", "7", "6.274851700000001"),
        ("1.4", "1.3", "1.5486969618679889"),
        ("2.1", "1.3", "2.623524251755434"),
        ("2.3", "1.3", "2.9528826414121214"),
        ("2", "-1074", "5e-324"),
        ("-8", "1 / 3", "nan"),
    ] {
        let expression = format!("a ^ b, a ^ ({power}), ({base}) ^ b, '{base}' ^ b, math.pow(a, b)");
        assert_gives(&expression, &format!("{base}, {power}"), &[expected; 5].join(" "));
    }
}

#[test]
fn constant_squares_cubes_and_roots_keep_their_results() {
    let of_a_variable = "local a = ... return a ^ 2, a ^ 3, a ^ 0.5";
    for a in [2.9f64, 5.9, 10.9] {
        assert_source_gives(of_a_variable, &a.to_string(), &format!("{} {} {}", a * a, a * a * a, a.sqrt()));
    }
    let folded = "return 2.9 ^ 3, 5.9 ^ 3, 10.9 ^ 3, (-6.9) ^ 3, 1e200 ^ 3, (-0) ^ 3";
    assert_source_gives(
        folded,
        "",
        "24.389 205.37900000000005 1295.0290000000002 -328.50900000000007 inf -0",
    );
}

#[test]
fn nan_and_huge_numbers_become_the_same_whole_numbers() {
    let cases = [
        ("bit32.band(a, -1), bit32.bor(a, 1), bit32.bxor(a, 1), bit32.bnot(a)", "0 1 1 4294967295"),
        ("bit32.btest(a, a), bit32.countlz(a), bit32.countrz(a), bit32.byteswap(a)", "false 32 32 0"),
        ("bit32.extract(a, 1, 2), bit32.replace(a, a, 1), bit32.lshift(a, 1), bit32.rshift(a, 1)", "0 0 0 0"),
        ("bit32.lshift(5, a), bit32.rshift(5, a), bit32.arshift(-5, a)", "0 0 0"),
        ("bit32.lrotate(5, a), bit32.rrotate(5, a)", "5 5"),
        ("math.ldexp(1, a), select('#', unpack({ 1 }, 1, a)), (string.byte('abc', a))", "0 0 nil"),
        ("string.sub('abc', a), #string.sub('abc', 1, a), #string.rep('a', a)", "abc 0 0"),
        ("(pcall(function() return string.char(a) end))", "false"),
        ("(pcall(function() return bit32.extract(1, a) end))", "false"),
    ];
    for number in ["2 ^ 63", "2 ^ 64 + 2 ^ 12", "-2 ^ 70", "1 / 0", "-1 / 0", "0 / 0"] {
        for (expression, expected) in cases {
            // A last value keeps each call on its quick path, which a call with any number of results leaves.
            assert_gives(&format!("{expression}, 1"), number, &format!("{expected} 1"));
        }
    }
    assert_gives("bit32.bor(a, 0), bit32.bor(b, 0), 1", "2 ^ 40 + 7, -1.5", "7 4294967295 1");
}

#[test]
fn the_fraction_of_a_whole_number_keeps_its_sign() {
    assert_gives("select(2, math.modf(a)), math.modf(b)", "-3, -1 / 0", "-0 -inf -0");
}

#[test]
fn nan_has_one_text_and_no_exponent() {
    let shown = "tostring(a), tostring(-a), a .. '', string.format('%f %g', a, -a), select(2, math.frexp(a))";
    assert_gives(shown, "0 / 0", "nan nan nan nan nan 0");
}

#[test]
fn only_ascii_has_cases_and_classes() {
    let every_byte =
        "(function() local all = '' for byte = 0, 255 do all ..= string.char(byte) end return all end)()";
    let counts = "acdglpsuwx".chars().map(|class| format!("(select(2, a:gsub('%{class}', '')))"));
    assert_source_gives(
        &format!("local a = ... return {}", counts.collect::<Vec<_>>().join(", ")),
        every_byte,
        "52 33 10 94 26 32 6 26 62 22",
    );
    assert_gives("a:upper(), a:lower(), a < b, 'Z' < 'a'", "'iIéÉ', 'é'", "IIéÉ iiéÉ true true");
}

#[test]
fn text_is_read_as_a_number_in_one_way() {
    for (arguments, expected) in [
        ("'1.5'", "1.5"),
        ("'1,5'", "nil"),
        ("' 0x1.8p1\\t'", "3"),
        ("'0x.8'", "0.5"),
        ("'0x'", "nil"),
        ("'0x1p-1074'", "5e-324"),
        ("'0x20000000000001000001'", "1.5111572745182868e+23"),
        ("'1e'", "nil"),
        ("'1E+2'", "100"),
        ("'1e999'", "inf"),
        ("'.'", "nil"),
        ("'5.'", "5"),
        ("'- 1'", "nil"),
        ("'-Infinity'", "-inf"),
        ("'nan(1)'", "nan"),
        ("'\\1601'", "nil"),
        ("'0b11', 2", "nil"),
        ("'0xff', 16", "255"),
        ("'0x', 16", "nil"),
        ("'-ff', 16", "18446744073709552000"),
        ("'zI', 36", "1278"),
        ("('9'):rep(30), 11", "18446744073709552000"),
    ] {
        assert_source_gives("return tonumber(...)", arguments, expected);
    }
}
