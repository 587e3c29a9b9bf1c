//! Shaders, masks, pictures and lights, as they come out in screenshots and films.

use std::fs::{self, File};

use crate::{
    manual::files,
    support::{MAIN, Ran, TestDir, assert_one_problem, problems, repository},
    yard::Screenshot,
};

const WHITE: [u8; 3] = [255; 3];
const GREY: [u8; 3] = [128; 3];
const RED: [u8; 3] = [255, 0, 0];
const CYAN: [u8; 3] = [0, 255, 255];
const INVERT: &str = "fn shade(pixel: Pixel) -> vec4f {\n    return vec4f(params.amount - pixel.color.rgb, pixel.color.a);\n}\n";
const SHADER: &str = "game/content/invert.wgsl";

/// A grey screen of 200 by 100, with the shader `invert` and a red `block` 40 across.
fn game(entities: &str, start: &str, draw: &str) -> TestDir {
    let dir = TestDir::new();
    fs::remove_dir_all(dir.path("game")).unwrap();
    dir.write("game/pack.yaml", "{id: counter, kind: game, version: 1.0.0, api: 1, size: [200, 100]}");
    dir.write(SHADER, INVERT);
    let block = "block: {shape: {}, size: 40, x: 50, y: 50, color: '#f00'}";
    let shaders = "shaders: {invert: {file: invert.wgsl, params: {amount: 1}}}";
    dir.write("game/content/all.yaml", format!("{shaders}\nentities: {{{block}, {entities}}}"));
    let handlers =
        format!("start = function() {start} end, draw = function() draw.background('#808080') {draw} end");
    dir.write(MAIN, format!("return {{ {handlers} }}"));
    dir
}

fn shot(dir: &TestDir) -> Screenshot {
    Screenshot::take(dir, "", "wait 0.5")
}

#[track_caller]
fn assert_shows<const N: usize>(shot: &Screenshot, places: [([usize; 2], [u8; 3]); N]) {
    for ([x, y], wanted) in places {
        let found = shot.at(x, y);
        assert!(
            found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 3),
            "{found:?} at {x}, {y}, not {wanted:?}"
        );
    }
}

fn page(text: &str) -> TestDir {
    let dir = TestDir::new();
    fs::remove_dir_all(dir.path("game")).unwrap();
    for (name, text) in files(text) {
        dir.write(&format!("game/{name}"), text);
    }
    dir.run("check ./game").exits(0).says("0 errors, 0 warnings");
    dir
}

/// These make Mesa offer what NVIDIA's driver does: compute shaders as an extension, in a language too old for them.
const GL_3_3: [(&str, &str); 2] =
    [("MESA_GL_VERSION_OVERRIDE", "3.3"), ("MESA_GLSL_VERSION_OVERRIDE", "330")];

#[test]
fn the_page_on_shaders_draws_what_it_says_on_both_back_ends() {
    let dir = page(include_str!("../../docs/shaders.md"));
    let usual = Screenshot::take(&dir, "", "wait 2.1");
    let [red, green, blue] = usual.at(40, 90);
    assert!(red < 10 && green == blue && green > 150, "the ghost");
    assert_eq!(usual.at(100, 90), usual.at(100, 110), "the ember has gone");
    assert!((150..230).any(|x| usual.at(x, 40)[1] > usual.at(x, 40)[0].saturating_add(40)), "the outline");
    let is_blue = |x, y| usual.at(x, y)[2] > usual.at(x, y)[0] + 80;
    assert_eq!([is_blue(158, 108), is_blue(238, 108), is_blue(260, 146)], [true, false, true]);

    for limits in [&[][..], &GL_3_3] {
        let mut sim = dir.command("sim game");
        sim.env("WGPU_BACKEND", "gl").envs(limits.iter().copied());
        Ran::of(&mut sim, "wait 2.1\nscreenshot gl.png").exits(0);
        let gl = Screenshot::open(&dir, "gl.png");
        assert!(usual.bytes.iter().zip(&gl.bytes).all(|(a, b)| a.abs_diff(*b) <= 3), "{limits:?}");
    }

    dir.edit(MAIN, "fx.set_screen({ ", "fx.set_screen({ 'ripple', ");
    assert_ne!(Screenshot::take(&dir, "", "wait 2.1").bytes, usual.bytes);
}

#[test]
fn the_page_on_lights_has_a_lantern_a_shadow_a_beam_and_a_bright_hud() {
    let shot = shot(&page(include_str!("../../docs/lights.md")));
    let ambient = [0x30, 0x30, 0x48];
    assert_shows(
        &shot,
        [([100, 90], WHITE), ([5, 170], ambient), ([150, 90], ambient), ([260, 150], ambient)],
    );
    assert!(shot.at(50, 90)[0] > 150 && shot.at(300, 120)[2] > 200);
    assert!((4..50).any(|x| shot.at(x, 12)[0] > 220));
}

#[test]
fn a_shader_colours_an_entity_a_group_and_the_screen_but_no_widget() {
    let dir = game(
        "",
        "world.spawn('block', {}, { shader = 'invert' }) world.spawn('block', { x = 70, y = 70, layer = 1 })",
        "draw.group({ shader = 'invert', params = { amount = 0.5 } }, function() draw.rect(120, 20, 20, 20, { color = '#f00' }) end)",
    );
    assert_shows(
        &shot(&dir),
        [([40, 40], CYAN), ([60, 60], RED), ([130, 30], [0, 128, 128]), ([10, 10], GREY)],
    );

    dir.write(
        "game/scripts/scenes/cover.lua",
        "return { overlay = true, enter = function() fx.set_screen({ 'invert' }) end, screen = function()
          return ui.canvas({ width = 1280, height = 100, draw = function(w, h) draw.rect(0, 0, w, h, { color = '#f00' }) end })
        end }",
    );
    dir.edit(MAIN, "start = function()", "start = function() scene.push('cover')");
    let covered = shot(&dir);
    assert_shows(&covered, [([40, 35], RED), ([80, 85], CYAN)]);
    assert!((0..100).any(|y| covered.at(120, y) == RED));
}

#[test]
fn uv_turns_and_mirrors_with_its_entity_and_pictures_are_read_by_it() {
    let dir = game(
        "",
        "world.spawn('block', { angle = 90 }, { shader = 'halves' }) world.spawn('block', { x = 150, flip_x = true }, { shader = 'halves' })",
        "local own = draw.picture(8, 8, function() draw.background('#0f0') end)
        draw.group({ shader = 'halves', pictures = { paint = own }, area = { 90, 40, 20, 20 } }, function() draw.rect(90, 40, 20, 20) end)",
    );
    dir.write(
        "game/content/halves.wgsl",
        "fn shade(pixel: Pixel) -> vec4f { return paint(pixel.uv + 3.0) * pixel.color.a; }",
    );
    let halves = "<rect width='4' height='8' fill='white'/><rect x='4' width='4' height='8' fill='cyan'/>";
    dir.write(
        "game/content/halves.svg",
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>{halves}</svg>"),
    );
    dir.write(
        "game/content/halves.yaml",
        "shaders: {halves: {file: halves.wgsl, pictures: {paint: halves.svg}}}",
    );
    let places = [
        ([50, 38], WHITE),
        ([50, 62], CYAN),
        ([162, 50], WHITE),
        ([138, 50], CYAN),
        ([100, 50], [0, 255, 0]),
    ];
    assert_shows(&shot(&dir), places);
}

#[test]
fn a_mask_shows_its_group_inside_or_outside_and_the_group_fades_as_one() {
    let masked = |x: u32, more: &str| {
        format!(
            "draw.group({{ x = {x}, y = 50, {more} mask = function() draw.circle(0, 0, 20) end }}, function()
              draw.rect(-30, -30, 60, 60) draw.rect(-30, -30, 60, 60, {{ color = '#f00' }})
            end)"
        )
    };
    let dir = game("", "", &(masked(50, "alpha = 0.5,") + &masked(150, "invert_mask = true,")));
    assert_shows(
        &shot(&dir),
        [([50, 50], [191, 64, 64]), ([25, 25], GREY), ([150, 50], GREY), ([125, 25], RED)],
    );
}

#[test]
fn each_of_bases_shaders_does_what_it_is_named_for() {
    let with = |fields: &str| shot(&game("", &format!("world.spawn('block', {{}}, {{ {fields} }})"), ""));
    let on_screen =
        |shader: &str| shot(&game("", &format!("world.spawn('block') fx.set_screen({{ {shader} }})"), ""));
    assert_shows(&with("shader = 'base:outline'"), [([50, 50], RED), ([71, 50], WHITE), ([73, 50], GREY)]);

    let blurred = with("shader = 'base:blur'");
    assert_shows(&blurred, [([50, 50], RED), ([79, 50], GREY)]);
    assert!(blurred.at(72, 50)[0] > 140 && blurred.at(67, 50)[1] > 12);

    let glowing = on_screen("'base:bloom'");
    assert!(glowing.at(74, 50)[0] > 150);
    assert_shows(&glowing, [([150, 50], GREY)]);

    let left = |amount: f32| {
        let shot = with(&format!("shader = 'base:dissolve', shader_params = {{ amount = {amount} }}"));
        (0..1600).filter(|at| shot.at(30 + at % 40, 30 + at / 40) != GREY).count()
    };
    assert_eq!([left(0.0), left(1.0)], [1600, 0]);
    assert!((400..1200).contains(&left(0.5)));

    assert_shows(&on_screen("'base:vignette'"), [([100, 50], GREY), ([0, 0], [51; 3])]);
    assert_shows(&on_screen("'base:grade'"), [([100, 50], GREY), ([50, 50], RED)]);
    assert_shows(&on_screen("{ shader = 'base:grade', params = { saturation = 0 } }"), [([50, 50], [54; 3])]);
    let tube = on_screen("{ shader = 'base:crt', params = { lines = 25 } }");
    assert_shows(&tube, [([1, 1], [0; 3])]);
    assert!(tube.at(100, 50)[0] > tube.at(100, 52)[0] + 20);
}

#[test]
fn lights_add_up_and_solids_cast_shadows() {
    let entities = "lamp: {y: 50, light: {radius: 100, color: '#400000'}}, hero: {size: 1, collider: {blocked_by: [ground]}},
        wall: {shape: {}, color: '#808080', size: [10, 20], x: 130, y: 50, collider: {}, tags: [ground]}";
    let lit = |start: &str| {
        let shot = shot(&game(entities, &format!("fx.set_ambient('#004040') {start}"), ""));
        assert_shows(&shot, [([2, 2], [0, 32, 32])]);
        // These are at the light, behind the wall and as far away beside it, to the nearest sixteenth of a lamp.
        [[100, 50], [150, 50], [135, 14]].map(|[x, y]| shot.at(x, y)[0] / 2)
    };
    let lamp = |fields: &str| format!("world.spawn('lamp', {{ x = 100 }}, {{ light = {{ {fields} }} }}) ");
    let wall = |fields: &str| format!("world.spawn('wall', {{}}, {{ {fields} }}) ");
    assert_eq!(lit(&lamp("")), [16, 9, 9]);
    assert_eq!(lit(&lamp("").repeat(2)), [32, 18, 18]);
    for (light, solid, behind) in [
        ("", "", 0),
        ("", "collider = { radius = 8 }", 0),
        ("", "angle = 30, collider = { turns = true }", 0),
        ("", "tags = { 'glass' }", 9),
        ("", "collider = { one_way = true }", 9),
        ("", "visible = false", 9),
        ("shadows = false", "", 9),
        ("shadows = { 'glass' }", "tags = { 'glass' }", 0),
    ] {
        assert_eq!(lit(&(lamp(light) + &wall(solid))), [16, behind, 9], "{light} {solid}");
    }
}

#[test]
fn a_saved_shader_shows_at_once_and_a_broken_one_leaves_the_last() {
    let dir = game("", "world.spawn('block', {}, { shader = 'invert' })", "");
    let mut pipe = dir.pipe("");
    let mut after_saving = |text: &[u8]| {
        dir.write(SHADER, text);
        let look = pipe.look_after("reload; wait 0.1; screenshot shot.png");
        (look, Screenshot::open(&dir, "shot.png"))
    };
    let swapped = INVERT.replace("pixel.color.rgb", "pixel.color.bgr").replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{swapped}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (look, shot) = after_saving(&utf16);
    assert_eq!(problems(&look), [""; 0]);
    assert_shows(&shot, [([50, 65], [255, 255, 0])]);

    let (look, shot) = after_saving(INVERT.replace("color.a", "colour.a").as_bytes());
    assert_one_problem(&look, "error counter content/invert.wgsl:2", "colour");
    assert!((30..70).any(|y| shot.at(50, y) == [255, 255, 0]));
    dir.run("check ./game").exits(1).says("pixel.colour.a");
}

#[test]
fn a_definitions_mistakes_are_shown_at_its_own_lines() {
    let dir = game("", "", "");
    for (yaml, line, words) in [
        (
            "shaders:\n  a:\n    file: invert.wgsl\n    params: {amount: 1, loop: 2}",
            "more.yaml:4",
            "cannot be a name in WGSL",
        ),
        ("shaders:\n  a:\n    extends: invert\n    margin: width", "more.yaml:4", "not among its `params`"),
        ("shaders:\n  a: {extends: invert, steps: 1}", "invert.wgsl:1", "fn prepare"),
        (
            "shaders:\n  a: {extends: 'base:blur', params: {radius: [1, 2, 3]}}",
            "more.yaml:2",
            "in base's content/shaders/blur.wgsl:",
        ),
        (
            "entities:\n  a:\n    shader: invert\n    shader_params: {amuont: 1}",
            "more.yaml:4",
            "it has `amount`",
        ),
    ] {
        dir.write("game/content/more.yaml", yaml);
        assert_one_problem(
            &dir.run("check ./game --json").exits(1).json(),
            &format!("error counter content/{line}"),
            words,
        );
    }
}

#[test]
fn a_mods_endless_or_broken_shader_does_not_stop_the_game() {
    let dir = game("", "world.spawn('block')", "");
    dir.add_mod("spin", "function mod.start() fx.set_screen({ 'spin' }) end");
    dir.write("spin/content/spin.yaml", "shaders: {spin: spin.wgsl}");
    let endless = "fn shade(pixel: Pixel) -> vec4f { var c = pixel.color; while c.a > 0.0 { c = abs(c); } return c.bgra; }";
    dir.write("spin/content/spin.wgsl", endless);
    assert_shows(&Screenshot::take(&dir, "--mod spin", "wait 0.1"), [([50, 50], [0, 0, 255])]);

    dir.write("spin/content/spin.wgsl", "\nfn shade(");
    let [look] = dir.sim("--mod spin", "wait 0.1; look").looks();
    assert_one_problem(&look, "error spin content/spin.wgsl:2", "never closed");
}

#[test]
fn a_games_tests_vary_its_shaders_and_find_a_rule_that_reads_one() {
    let dir = game("", "run.start('round')", "");
    dir.write(
        "game/content/more.yaml",
        "shaders: {slide: {extends: invert, params: {way: [1, 0], reach: 2}, margin: reach}}",
    );
    dir.write(SHADER, INVERT.replace("params.amount", "params.amount * length(params.way * vec2f(1.0))"));
    dir.edit("game/content/all.yaml", "amount: 1", "amount: 1, way: [0, 1]");
    dir.write("game/tests/round_test.lua", "test('plays', function() launch().wait(0.1) end)");
    let round = |result: &str| {
        let tick = format!(
            "fx.set_screen({{ {{ shader = 'slide', params = {{ way = {{ 0, 1 }} }} }} }}) run.finish({{ {result} }})"
        );
        dir.write("game/scripts/scenes/round.lua", format!("return {{ tick = function() {tick} end }}"));
        dir.run("test ./game")
    };
    round("1").exits(0);
    round("defs.shaders.slide.params.reach").exits(1).says("the `params` of `shaders/counter:slide`");
}

#[test]
fn a_film_has_its_shaders_and_lights() {
    let start = "world.spawn('block', {}, { shader = 'invert', light = { radius = 60, intensity = 4 } }) fx.set_ambient('#000')";
    let dir = game("", start, "");
    dir.sim("--record r", "wait 0.3").exits(0);
    dir.run("replay r --export out.gif --size 200x100").exits(0);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut film = options.read_info(File::open(dir.path("out.gif")).unwrap()).unwrap();
    let frame = film.read_next_frame().unwrap().unwrap();
    for (x, wanted) in [(50, CYAN), (150, [0; 3])] {
        let found = &frame.buffer[(50 * 200 + x) * 4..][..3];
        assert!(found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 12), "{found:?}");
    }
}

#[test]
fn the_page_lists_every_parameter_of_bases_shaders() {
    let yaml = fs::read_to_string(repository().join("content/shaders/shaders.yaml")).unwrap();
    let page = include_str!("../../docs/shaders.md");
    let lists = yaml.lines().filter_map(|line| line.trim().strip_prefix("params: {")?.strip_suffix('}'));
    let rows: Vec<&str> = page.lines().filter(|line| line.starts_with("| `base:")).collect();
    assert_eq!(rows.len(), lists.clone().count());
    for (list, row) in lists.zip(rows) {
        for (name, _) in list.split(", ").filter_map(|param| param.split_once(": ")) {
            assert!(row.contains(&format!("`{name}`")), "{name} in {row}");
        }
    }
}
