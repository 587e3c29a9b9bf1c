//! What rules see of an LDtk project, and what is wrong with one.

use crate::{
    support::{TestDir, assert_one_problem},
    yard::{PROJECT, YAML, play, with_steps},
};

#[test]
fn entities_have_their_fields_and_int_grid_values_collide() {
    let dir = with_steps(&[
        "local map = world.spawn('cave')
        local door = world.first('door')
        check({ door.x, door.y, door.wood, door.key }, { 56, 24, 'Oak', world.first('key') })
        check({ door.exit, door.stops }, { { id = 'far-key', level = 'Bottom' }, { { x = 24, y = 8 }, { x = 40, y = 24 } } })
        check(door.note, nil)
        check(world.tile(map, 8, 40), { class = 'dirt', id = 1, layer = 'Collisions', solid = true })
        check(world.tile(map, 40, 24), { class = 'ledge', one_way = true })
        check(world.tile(map, 56, 8), { tags = { 'Grass' }, properties = { data = 'soft' }, flip_x = true, solid = false })",
        "check(world.first('hero').y, 25)",
    ]);
    play(&dir, "");
}

#[test]
fn changing_the_level_swaps_its_entities() {
    let dir = with_steps(&[
        "state.map = world.spawn('cave')
        check(world.map(state.map).neighbours, { { level = 'Bottom', direction = 's', x = 0, y = 48 } })",
        "world.set(state.map, { map = { level = 'Bottom' } })
        check(world.map(state.map), { level = 'Bottom', world_y = 48, properties = { depth = 48 } })
        check({ world.count('hero'), world.count('key'), world.first('key').x }, { 0, 1, 40 })
        check(pcall(world.set, state.map, { map = { level = 'Attic' } }), false)
        check(world.map(state.map).level, 'Bottom')",
    ]);
    play(&dir, "");
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    for (file, from, to, cause) in [
        (PROJECT, "tiles.svg", "gone.svg", "gone.svg"),
        (PROJECT, "world/Bottom.ldtkl", "../../Bottom.ldtkl", "`content` folder"),
        (PROJECT, "\"tiles.svg\"", "null", "built-in icons"),
        (PROJECT, "\"IntGrid\"", "\"Voxels\"", "Voxels"),
        ("game/content/world/Bottom.ldtkl", "\"worldX\": 0", "\"worldX\": ", "not JSON"),
        (YAML, "Collisions.dirt", "Collisions.mud", "mud"),
    ] {
        let dir = TestDir::with("yard");
        let line = dir.edit(file, from, to);
        let place = format!("error yard {}:{line} ", file.trim_start_matches("game/"));
        assert_one_problem(&dir.run("check game --json").exits(1).json(), &place, cause);
    }
}
