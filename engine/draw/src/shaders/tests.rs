use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{compile::compile, *};

const PLAIN: &str = "fn shade(pixel: Pixel) -> vec4f {\n  return pixel.color;\n}\n";

fn compiled(text: &str) -> Result<CompiledShader, ShaderError> {
    compile(text, &[("amount".into(), Param::of(&[1.0]).unwrap())], &["noise"], false)
}

fn shade(body: &str) -> String {
    format!("fn shade(pixel: Pixel) -> vec4f {{\n{body}\nreturn pixel.color;\n}}\n")
}

#[track_caller]
fn assert_refused(text: &str, line: u32, words: &str) {
    let error = compiled(text).expect_err("it is refused");
    assert!(error.line == line && error.message.contains(words), "{error:?}");
}

#[test]
fn what_authors_usually_write_is_taken() {
    let text = "/* a /* nested */ comment with an @ */ const TAPS = 4; // alias\n\
        const STEPS = array<vec2f, TAPS>(vec2f(1, 0), vec2f(-1, 0), vec2f(0, 1), vec2f(0, -1));
        struct Wave { height: f32, way: vec2<f32> }
        var<private> seen: array<vec4<f32>, 2u>;
        fn shade(pixel: Pixel) -> vec4f {
            var sum = noise(pixel.uv + pixel.time) * params.amount * Wave(1.0, pixel.position).height;
            for (var i = 0; i < TAPS; i++) { sum += sample(pixel.uv + STEPS[i] / pixel.size); }
            if sum.a < 0.1 { discard; }
            return sum + seen[0] + fwidth(pixel.age);
        }";
    assert_eq!(compiled(text).unwrap().work(ShaderStage::Shade).loops, 1);
    assert_eq!(compiled(PLAIN).unwrap().work(ShaderStage::Shade).loops, 0);
}

#[test]
fn a_mistake_is_shown_at_the_authors_own_line() {
    assert_refused(&shade("let a = 1.0;\nlet b = pixel.colour;"), 3, "colour");
    assert_refused(&shade("let a = params.amuont;"), 2, "amuont");
    assert_refused(&shade("\n\nlet a = vec2f(1.0) + vec3f(pixel.time);"), 4, "");
    assert_refused(&shade("let a = (1.0;"), 2, "never closed");
    assert_refused(&format!("\n{}", PLAIN.trim_end_matches(['}', '\n'])), 2, "never closed");
    assert_refused(&format!("{PLAIN}/* a note"), 4, "never closed");
    assert_refused(&format!("{PLAIN}const a = 1\n\n"), 4, "ends too soon");
    assert_refused(&format!("{PLAIN}fn sample() {{}}"), 4, "redefinition");
    assert_refused("fn main() {}", 1, "fn shade(pixel: Pixel) -> vec4f");
    assert_refused("\nfn shade() -> vec4f { return vec4f(1.0); }", 2, "take `(pixel: Pixel)`");
    assert_refused("\nfn shade(pixel: Pixel) -> f32 { return 1.0; }", 2, "give a `vec4f`");
    assert_refused(&shade("return shade(pixel);"), 1, "recursive");
}

#[test]
fn a_shader_cannot_reach_its_counter_or_any_binding() {
    assert_refused(&shade("coinop_loop_work = 1000;"), 2, "no name may start");
    assert_refused(&shade("// hidden\rcoinop_loop_work = 1000;"), 2, "no name may start");
    assert_refused(&shade("let a = 1.0;\u{200e}coinop_loop_work = 1000;"), 2, "no name may start");
    assert_refused(&format!("{PLAIN}@group(0) @binding(5) var t: texture_2d<f32>;"), 4, "attributes");
    assert_refused(&format!("{PLAIN}var<workgroup> a: f32;"), 4, "no bindings");
}

#[test]
fn what_would_take_long_to_compile_is_refused() {
    let doubling: String = (1..40).map(|n| format!("fn g{n}() {{ g{0}(); g{0}(); }}\n", n - 1)).collect();
    assert_refused(&(shade("g39();") + "fn g0() {}\n" + &doubling), 1, "operations for a pixel");
    assert_refused(&shade(&"_ = sample(pixel.uv);".repeat(400)), 1, "operations for a pixel");
    for array in [
        "var a: array<f32, 100000000>;",
        "var a: array<f32, 2 * 50000000>;",
        "var a: array<f32, 0x7000000>;",
        "const N = 64 * 64 * 64; var a: array<f32, N>;",
        "const N = 1; { const N = 100000000; var a: array<f32, N>; }",
        "var a: array<array<f32, 64>, 64>;",
        "const a = array(1, 2); const b = array(a, a);",
    ] {
        assert_refused(&shade(array), 2, "an array holds at most 64");
    }
    let arrays: String = (0..9).map(|n| format!("var a{n}: array<vec4f, 64>;")).collect();
    assert_refused(&shade(&arrays), 1, "bytes of variables");
    for (statement, count, words) in [
        ("c = pow(tan(c), acos(c));", 100, "operations for a pixel"),
        ("for (var i = 0; i < 16; i++) {}", 13, "12 loops"),
        ("switch 1 { case 1: {} default: {} }", 100, "192 branches"),
        ("c[i32(c.x)] = 1.0;", 65, "64 indices"),
    ] {
        assert_refused(&shade(&format!("var c = pixel.color; {}", statement.repeat(count))), 1, words);
    }
    assert_refused(&format!("{PLAIN}struct A {{ a: f32 }} struct B {{ a: A, b: A }}"), 4, "a `struct` holds");
    assert_refused(&format!("{PLAIN}struct vec4f {{ a: f32 }}"), 4, "WGSL's own types");
    assert_refused(&shade(&format!("let a = 1.0{};", "+pixel.time".repeat(2000))), 2, "operators");
    assert_refused(&shade(&format!("let a = {}1.0{};", "(".repeat(9000), ")".repeat(9000))), 2, "operators");
    assert_refused(&shade(&"if true {} else ".repeat(1000)), 2, "`if`s");
    assert_refused(&shade(&" ".repeat(MAX_SHADER_BYTES)), 1, "32 KiB");
}

#[test]
fn only_words_that_wgsl_leaves_free_can_name_a_parameter() {
    assert!(is_shader_name("edge_width"));
    for name in ["loop", "filter", "a b", "a = 1; const b", "9", "", "coinop_axes"] {
        assert!(!is_shader_name(name), "{name}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), cases: 128, failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_shader_is_taken_or_refused_at_one_of_its_lines(at in 0..PLAIN.len(), damage in "[{}()<>/*;,.a-c0é\n]{1,4}") {
        let text = format!("{}{damage}{}", &PLAIN[..at], &PLAIN[at..]);
        if let Err(error) = compiled(&text) {
            prop_assert!(error.line as usize <= text.lines().count() && !error.message.contains("compiler fails"), "{error:?}");
        }
    }
}
