//! A pack answers for what it draws.

use serde_json::Value;

use crate::support::{TestDir, assert_one_problem, problems, state};

const FLOOD: &str = "local words = ('lorem ipsum '):rep(1300)
    for i = 1, 900 do draw.text(i .. words, 0, 0, { size = 4, wrap = 1200 }) end";

/// A grey PNG of the largest size, which packs into a few kilobytes.
fn large_png(shade: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 4096, 4096);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(&vec![shade; 512 * 4096]).unwrap();
    bytes
}

/// A mod that draws so many large pictures as thumbnails.
fn gallery(count: u8) -> Value {
    let dir = TestDir::new();
    dir.add_mod(
        "gallery",
        &format!("function mod.draw() for i = 1, {count} do draw.sprite('a' .. i, 99, 99, {{ width = 64 }}) end end"),
    );
    let mut yaml = String::from("sprites:\n");
    for index in 1..=count {
        dir.write(&format!("gallery/content/a{index}.png"), large_png(index));
        yaml += &format!("  a{index}: a{index}.png\n");
    }
    dir.write("gallery/content/gallery.yaml", yaml);
    let [look] = dir.sim("--mod gallery", "screenshot a.png; wait 1; look").looks();
    assert_eq!(state(&look)["ticks"], 60);
    look
}

#[test]
fn a_mod_that_floods_the_frame_is_switched_off_and_the_recording_plays() {
    let dir = TestDir::new();
    dir.add_mod("flood", &format!("function mod.draw() {FLOOD} end"));
    dir.add_mod("modest", "function mod.draw() draw.text('Hello', 0, 0) end");
    let commands = "wait 0.1; screenshot a.png; wait 1; look";
    let [look] = dir.sim("--mod flood --mod modest --record r", commands).looks();
    assert_one_problem(&look, "error flood", "limit of 0.5 s for mods");
    assert_eq!(state(&look)["ticks"], 66);
    assert_eq!(dir.run("replay r --verify").exits(0).json()["hash"], look["hash"]);
}

#[test]
fn a_game_that_floods_the_frame_stops_and_its_error_can_be_shown() {
    let dir = TestDir::new();
    dir.edit(crate::support::MAIN, "function game.draw()", &format!("function game.draw() {FLOOD}"));
    let ran = dir.sim("", "screenshot a.png; screenshot b.png");
    assert!(dir.path("b.png").exists(), "{ran:?}");
    ran.says("limit of 2 s for a game");
}

#[test]
fn a_few_large_pictures_are_drawn_and_too_many_are_named() {
    assert_eq!(problems(&gallery(2)), [""; 0]);
    assert_one_problem(&gallery(40), "error gallery", "2 s more for new pictures");
}

#[test]
fn a_mod_with_no_scripts_is_named_for_its_patch_and_the_game_plays_on() {
    let dir = TestDir::new();
    dir.write("game/content/dust.yaml", "particles: {dust: {count: 5, size: 4, life: 60}}");
    dir.edit(crate::support::MAIN, "function game.start()", "function game.start() fx.burst('dust', 99, 99)");
    dir.edit(crate::support::MAIN, "function game.tick()", "function game.tick() fx.burst('dust', 99, 99)");
    dir.add_content_mod(
        "fog",
        "patches: [{target: 'particles/counter:dust', set: {count: 9000, size: 3000}}]",
    );
    let [look] = dir.sim("--mod fog", "wait 0.1; screenshot a.png; wait 1; screenshot b.png; look").looks();
    assert_one_problem(&look, "error fog", "limit of 0.5 s for mods");
    assert_eq!(state(&look)["ticks"], 66);
}
