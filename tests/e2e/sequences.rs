//! Sequences, slow motion and objects, as the manual teaches them.

use crate::{
    manual::files,
    support::{MAIN, RULES, TestDir, assert_one_problem, blocks, state},
    yard::Screenshot,
};

const PAGE: &str = include_str!("../../docs/sequences.md");
const GUARD: [u8; 3] = [0xf5, 0x8a, 0x3c];
const GATE: [u8; 3] = [0x8a, 0x93, 0xa8];

fn cutscene() -> TestDir {
    let dir = TestDir::new();
    std::fs::remove_dir_all(dir.path("game")).unwrap();
    for (name, text) in files(PAGE) {
        dir.write(&format!("game/{name}"), text);
    }
    dir
}

#[test]
fn the_cutscene_passes_its_own_tests() {
    let dir = cutscene();
    dir.run("check ./game").exits(0).says("0 errors, 0 warnings");
    dir.run("test ./game").exits(0).says("2 passed");
}

#[test]
fn the_cutscene_looks_and_hashes_the_same_after_a_rewind_and_a_reload() {
    let dir = cutscene();
    let shots = ["wait 2", "wait 3; rewind 2.2; reload; wait 1.2"].map(|commands| {
        let [look] = dir.sim("--record played", &format!("{commands}; screenshot shot.png; look")).looks();
        dir.run("replay played --verify --game ./game").exits(0);
        (look["hash"].clone(), std::fs::read(dir.path("shot.png")).unwrap())
    });
    assert!(shots[0] == shots[1]);

    // The camera is at (200, 110), and has zoomed to 1.5.
    let shot = Screenshot::open(&dir, "shot.png");
    assert_eq!([shot.at(145, 105), shot.at(190, 110)], [GUARD, GATE]);
    let skipped = Screenshot::take(&dir, "", "tap escape; wait 0.1");
    assert_eq!([skipped.at(145, 105), skipped.at(190, 20)], [GUARD, GATE]);
    assert_ne!(skipped.at(190, 110), GATE);
}

#[test]
fn a_wait_for_one_player_ignores_the_other() {
    let dir = cutscene();
    dir.edit("game/pack.yaml", "api: 1", "api: 1\nplayers: 2");
    dir.edit(MAIN, "wait_for = \"next\"", "wait_for = \"next\", player = 2");
    let commands = "wait 2; tap 1:pad_south; wait 0.1; look; tap 2:pad_south; wait 0.1; look";
    let looks: [_; 2] = dir.sim("", commands).looks();
    assert_eq!(looks.map(|look| look["state"]["gate"]["line"]["words"].clone()), ["Stand back.", ""]);
}

#[test]
fn the_slow_motion_lasts_a_real_second_after_the_hit_stop() {
    let [hit, recover] = blocks(PAGE, "lua")[..] else { panic!() };
    let dir = TestDir::new();
    let tick = "function game.tick(dt) state.ticks = math.round(scene.time() * 60) end";
    dir.write(
        MAIN,
        format!("local game = {{}} function game.start() {hit} end {recover} {tick} return game"),
    );
    let looks: [_; 3] = dir.sim("", "wait 0.05; look; wait 1; look; wait 1; look").looks();
    assert_eq!(looks.map(|look| state(&look)["ticks"].clone()), [0, 15, 75]);
}

#[test]
fn particles_and_entities_are_drawn_by_the_scenes_clock() {
    let dir = TestDir::new();
    dir.write(
        RULES,
        "entities: {ball: {shape: {type: rect}, size: [20, 20], color: '#ff0000', y: 50, motion: {speed: 400, direction: 0}}}
particles: {spark: {count: 1, speed: 400, direction: 0, spread: 0, life: 9, size: 20, colors: ['#00ff00']}}",
    );
    for (clock, x) in [("", 400), ("scene.set_speed(0.25)", 100), ("scene.freeze(0.5)", 200)] {
        let start = format!("world.spawn('ball') fx.burst('spark', 0, 100) {clock}");
        dir.write(MAIN, format!("return {{ start = function() {start} end }}"));
        let shot = Screenshot::take(&dir, "", "wait 1");
        assert_eq!(shot.at(x - 3, 50), [255, 0, 0], "{clock}");
        assert!(shot.at(x - 3, 100)[1] > 200, "{clock}");
    }
}

#[test]
fn a_mod_that_stops_the_clock_is_switched_off_and_the_game_goes_on() {
    let dir = TestDir::new();
    dir.write(MAIN, "return { tick = function() state.ticks = math.round(scene.time() * 60) end }");
    dir.add_mod("still", "function mod.start() scene.set_speed(0) end");
    let [look] = dir.sim("--mod still", "wait 6; look").looks();
    assert_one_problem(&look, "", "held the game still");
    assert_eq!(state(&look)["ticks"], 60);
}

#[test]
fn the_object_on_the_page_of_scripts_has_the_edited_method_after_a_reload() {
    let page = include_str!("../../docs/scripts.md").split_once("## Objects").unwrap().1;
    let (name, module) = files(page).next().unwrap();
    let file = format!("game/{name}");
    let dir = TestDir::new();
    dir.write(&file, module);
    dir.write(MAIN, format!("return {{ tick = function() {} end }}", blocks(page, "lua")[0]));
    let mut pipe = dir.pipe("");
    assert_eq!(state(&pipe.look_after("wait 2; rewind 1; wait 0.5"))["streak"]["count"], 90);
    dir.edit(&file, "+ 1", "+ 100");
    assert_eq!(state(&pipe.look_after("reload; wait 0.5"))["streak"]["count"], 3090);
}
