//! A map is saved while its game runs.

use super::aseprite_writer::knight;
use crate::{
    support::{TestDir, assert_one_problem},
    yard::{MAP, PROJECT, Screenshot, TILESET, YAML, assert_done, with_steps},
};

/// Plays the first step for a second and `before`, saves, and plays the second step a second later.
#[track_caller]
fn around_a_save(before: &str, steps: [&str; 2], save: impl Fn(&TestDir)) {
    let dir = with_steps(&steps);
    let mut pipe = dir.pipe("");
    pipe.look_after(&format!("wait 1; {before}"));
    save(&dir);
    assert_done(&pipe.look_after("reload; wait 1; tap space; wait 0.1"));
}

#[test]
fn the_level_changes_round_the_hero_also_when_scrubbed_back() {
    for before in ["", "wait 5; scrub -5"] {
        let steps = [
            "state.map = world.spawn('yard') state.hero = world.first('hero') state.hero.x = 140
            world.set_tile(state.map, 8, 8, 'water', 'Ground')",
            "check({ world.count('hero'), state.hero.x, state.hero.y > 200 }, { 1, 140, true })
            check(world.tile(state.map, 8, 8).class, 'water')",
        ];
        around_a_save(before, steps, |dir| {
            dir.edit(MAP, "1,1,1,1,1,1,1,1,1,1", "1,1,1,1,1,1,1,1,0,0");
            dir.edit(MAP, "type=\"Player\" x=\"32\"", "type=\"Player\" x=\"0\"");
        });
    }
}

#[test]
fn objects_that_are_added_moved_changed_or_deleted_are_followed() {
    let steps = [
        "world.spawn('yard') state.door = world.first('door') state.door.opened = 3 world.remove(world.first('key'))",
        "check({ state.door.x, state.door.locked, state.door.opened, state.door.layer }, { 108, false, 3, 9 })
        check({ world.count('door'), world.count('exit'), world.count('key') }, { 2, 0, 0 })",
    ];
    around_a_save("", steps, |dir| {
        dir.edit(MAP, "type=\"Door\" x=\"144\"", "type=\"Door\" x=\"100\"");
        dir.edit(MAP, "value=\"true\"", "value=\"false\"");
        dir.edit(MAP, "value=\"7\"", "value=\"9\"");
        dir.edit(MAP, "id=\"5\" type=\"Exit\"", "id=\"9\" type=\"Door\"");
    });
}

#[test]
fn a_tileset_a_template_and_a_separate_level_are_followed() {
    let steps = [
        "state.yard = world.spawn('yard') state.cave = world.spawn('cave', { x = 500 }, { map = { level = 'Bottom' } })",
        "check({ world.tile(state.yard, 8, 88).class, world.first('key').metal }, { 'stone', 'iron' })
        check(world.map(state.cave).properties.depth, 99)",
    ];
    around_a_save("", steps, |dir| {
        dir.edit(TILESET, "rock", "stone");
        dir.edit("game/content/key.tx", "brass", "iron");
        dir.edit("game/content/world/Bottom.ldtkl", "\"__value\": 48", "\"__value\": 99");
    });
}

#[test]
fn a_changed_tile_stays_itself_when_the_tilesets_are_numbered_anew() {
    let steps = [
        "state.map = world.spawn('cave') world.set_tile(state.map, 8, 8, 'ledge', 'Collisions')",
        "check(world.tile(state.map, 8, 8).class, 'ledge')",
    ];
    around_a_save("", steps, |dir| {
        dir.edit(PROJECT, "\"__tilesetDefUid\": 9", "\"__tilesetDefUid\": null");
    });
}

#[test]
fn a_repainted_tileset_or_sprite_shows_at_once() {
    let dir = with_steps(&["world.spawn('yard') world.spawn('knight', { x = 60, y = 20 })"]);
    dir.edit(YAML, "entities:", "sprites: {knight: knight.ase}\nentities:\n  knight: {sprite: knight}");
    dir.write("game/content/knight.ase", knight([255, 0, 0], 100));
    let mut pipe = dir.pipe("");
    pipe.look_after("wait 1; screenshot shot.png");
    dir.edit("game/content/tiles.svg", "#ff0000", "#ff00ff");
    dir.write("game/content/knight.ase", knight([0, 255, 255], 100));
    pipe.look_after("reload; screenshot shot.png");
    let shot = Screenshot::open(&dir, "shot.png");
    assert_eq!([shot.at(8, 88), shot.at(60, 20)], [[255, 0, 255], [0, 255, 255]]);
}

#[test]
fn the_last_good_map_plays_on_while_the_file_is_half_written() {
    let dir = with_steps(&["world.spawn('yard')", "check(world.first('hero').y, 73)"]);
    let mut pipe = dir.pipe("");
    pipe.look_after("wait 1");
    let whole = dir.read(MAP);
    dir.write(MAP, &whole[..400]);
    assert_one_problem(&pipe.look_after("reload; wait 1"), "error yard content/yard.tmx", "not XML");
    dir.write(MAP, whole);
    assert_done(&pipe.look_after("reload; tap space; wait 0.1"));
}

#[test]
fn changed_tiles_levels_and_overrides_follow_a_rewind_and_a_recording() {
    let dir = with_steps(&[
        "state.yard, state.cave = world.spawn('yard'), world.spawn('cave', { x = 500 })",
        "world.set_tile(state.yard, 40, 88, nil) world.set(world.first('hero'), { motion = { gravity = 50 } })
        world.set(state.cave, { map = { level = 'Bottom' } })",
    ]);
    let commands = "wait 1; look; tap space; wait 1; look; rewind 1; look; tap space; wait 1; look";
    let [before, after, rewound, again] = dir.sim("", commands).looks();
    assert_done(&after);
    assert_eq!([&before["hash"], &after["hash"]], [&rewound["hash"], &again["hash"]]);
    dir.sim("--record played.coinop", "wait 1; tap space; wait 1").exits(0);
    dir.run("replay played.coinop --verify --game ./game").exits(0);
}
