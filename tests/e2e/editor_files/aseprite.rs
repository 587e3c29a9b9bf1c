//! An Aseprite file's pixels, animations and slices.

use coinop_import::Aseprite;
use serde_json::json;

use super::aseprite_writer::{cel, file, knight, layer, palette};
use crate::{
    support::{TestDir, assert_one_problem, problems},
    yard::{YAML, play, with_steps},
};

const LISTENER: &str = "return {
    animation_frame = function(_, name, step, frame) table.insert(state.heard, table.concat({ name, step, frame }, ' ')) end,
    animation_end = function(_, name) table.insert(state.heard, name .. ' end') end }";

fn with_knight(steps: &[&str]) -> TestDir {
    let dir = with_steps(steps);
    let knight_yaml =
        "sprites: {knight: knight.ase}\nentities:\n  knight: {sprite: knight, behaviours: [listener]}";
    dir.edit(YAML, "entities:", knight_yaml);
    dir.write("game/content/knight.ase", knight([255, 0, 0], 100));
    dir.write("game/scripts/behaviours/listener.lua", LISTENER);
    dir
}

#[test]
fn each_frame_and_end_is_heard_in_the_tags_order_and_time() {
    for (animation, seconds, heard) in [
        ("attack", 0.15, json!(["attack 1 1"])),
        ("attack", 2.0, json!(["attack 1 1", "attack 2 2", "attack 3 3", "attack end"])),
        ("back", 2.0, json!(["back 1 2", "back 2 1", "back 3 0", "back end"])),
        ("sway", 0.65, json!(["sway 1 0", "sway 2 1", "sway 3 2", "sway 4 1", "sway end", "sway 1 0"])),
    ] {
        let dir =
            with_knight(&[&format!("state.heard = {{}} world.spawn('knight').animation = '{animation}'")]);
        let [look] = dir.sim("", &format!("wait {seconds}; look")).looks();
        assert_eq!(look["state"]["yard"]["heard"], heard, "{look}");
    }
}

#[test]
fn a_slice_follows_the_frame_and_the_entity() {
    let dir = with_knight(&["state.heard = {}
        local knight = world.spawn('knight', { x = 100, y = 50 })
        check(world.slice(knight, 'sword'), nil)
        knight.frame = 2
        check({ world.slice(knight, 'sword') }, { 104, 46, 10, 2 })
        knight.flip_x, knight.scale = true, 2
        check({ world.slice(knight, 'sword') }, { 72, 42, 20, 4 })
        local exit = world.spawn('exit', { x = 74, y = 44 })
        world.spawn('exit', { x = 126, y = 44 })
        check(world.in_slice(knight, 'sword'), { exit })
        check(pcall(world.slice, knight, 'shield'), false)"]);
    play(&dir, "");
}

#[test]
fn a_change_of_speed_plays_on_from_the_same_frame() {
    let dir = with_knight(&[
        "state.heard = {} state.knight = world.spawn('knight', { animation = 'attack' }, { animation_speed = 0.25 })",
        "check({ world.frame(state.knight) }, { 2, 2, false }) world.set(state.knight, { animation_speed = 0 })",
        "check({ world.frame(state.knight) }, { 2, 2, false }) world.reset(state.knight, 'animation_speed')",
        "check({ world.frame(state.knight) }, { 3, 3, true }) check(#state.heard, 4)
        state.knight.frame = 0 state.knight.animation = 'attack' check({ world.frame(state.knight) }, { 1, 1, false })",
    ]);
    play(&dir, "");
}

#[test]
fn layers_are_put_together_in_every_colour_mode() {
    let [red, blue, grey] = [[255, 0, 0, 255], [0, 0, 255, 255], [128, 128, 128, 255]];
    let plain = || layer(true, 0, 255);
    for (bits, chunks, expected) in [
        (32, vec![plain(), plain(), cel(0, 0, &red), cel(1, 0, &blue)], blue),
        (32, vec![plain(), plain(), cel(0, 1, &red), cel(1, 0, &blue)], red),
        (32, vec![plain(), layer(false, 0, 255), cel(0, 0, &red), cel(1, 0, &blue)], red),
        (32, vec![plain(), layer(true, 0, 51), cel(0, 0, &red), cel(1, 0, &blue)], [204, 0, 51, 255]),
        (32, vec![plain(), layer(true, 1, 255), cel(0, 0, &red), cel(1, 0, &grey)], [128, 0, 0, 255]),
        (16, vec![plain(), cel(0, 0, &[128, 255])], grey),
        (8, vec![palette(&[red, blue]), plain(), plain(), cel(0, 0, &[1]), cel(1, 0, &[0])], blue),
    ] {
        let sheet = Aseprite::draw("a.ase", &file(bits, &[(100, chunks)])).unwrap();
        assert_eq!(sheet.rgba, expected.repeat(256));
    }
}

#[test]
fn a_file_that_is_damaged_or_too_large_is_named() {
    let whole = knight([0; 3], 100);
    let huge = [&whole[..8], &[255; 4], &whole[12..]].concat();
    let unknown = file(32, &[(100, vec![layer(true, 99, 255)])]);
    for (bytes, cause) in [
        (&whole[..300], "cut short"),
        (b"GIF89a", "not an Aseprite"),
        (&huge, "limit"),
        (&unknown, "blend mode 99"),
    ] {
        let dir = with_knight(&[""]);
        dir.write("game/content/knight.ase", bytes);
        assert_one_problem(
            &dir.run("check game --json").exits(1).json(),
            "error yard content/knight.ase",
            cause,
        );
    }
}

#[test]
fn the_work_of_files_that_fail_counts_towards_the_limit_on_all() {
    let dir = TestDir::with("yard");
    let mut huge_cel = cel(0, 0, &[]);
    huge_cel.splice(22..26, [0, 16, 0, 16]);
    let mut frames = vec![(100, vec![huge_cel]); 15];
    frames[0].1.insert(0, layer(true, 0, 255));
    for number in 0..50 {
        dir.write(&format!("game/content/s{number}.ase"), file(32, &frames));
        dir.write(&format!("game/content/s{number}.yaml"), format!("sprites: {{s{number}: s{number}.ase}}"));
    }
    let found = problems(&dir.run("check game --json").exits(1).json());
    assert_eq!(found.len(), 9, "{found:#?}");
    assert!(found.iter().any(|problem| problem.contains("Aseprite files of the game hold over the limit")));
}
