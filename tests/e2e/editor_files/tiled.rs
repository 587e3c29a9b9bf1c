//! What rules see of a Tiled map, and what is wrong with one.

use crate::{
    support::{TestDir, assert_one_problem, problems},
    yard::{MAP, TILESET, YAML, add_mod, play, with_steps},
};

fn holds(steps: &[&str]) {
    play(&with_steps(steps), "");
}

#[test]
fn objects_become_entities_with_their_properties_and_references() {
    holds(&["local map = world.spawn('yard', { x = 1000, y = 100 })
        local door, key, exit = world.first('door'), world.first('key'), world.first('exit')
        check({ door.x, door.y, door.locked, door.layer, door.key }, { 1152, 164, true, 7, key })
        check(door.route.points, { { x = 1010, y = 120 }, { x = 1040, y = 120 }, { x = 1040, y = 130 } })
        check({ key.x, key.metal, key.uses }, { 1084, 'brass', 2 })
        check({ world.get(exit, 'size'), world.get(door, 'size') }, { { 12, 20 }, 4 })
        check(world.objects(map, 'Gate'), { { class = 'Door', layer = 'Things', height = 32, entity = door } })
        check(world.objects(map, 'Key')[1].name, 'Clé')
        check(#world.objects(map), 6)
        check(world.map(map), { width = 160, rows = 6, properties = { title = 'The yard' } })
        world.remove(map)
        check(door.alive, true)"]);
}

#[test]
fn a_tile_object_gives_its_entity_its_flip_and_its_tiles_properties() {
    let dir = with_steps(&["world.spawn('yard')
        check(world.first('exit'), { x = 134, y = 50, flip_x = true, flip_y = false, hardness = 5 })"]);
    dir.edit(MAP, "type=\"Exit\"", "type=\"Exit\" gid=\"2147483649\"");
    play(&dir, "");
}

#[test]
fn a_hero_walks_up_a_tiles_collision_shape_and_stops_at_a_wall() {
    holds(&[
        "world.spawn('yard') state.hero = world.first('hero')",
        "check(state.hero.y, 73) state.hero.vx = 28",
        "state.hero.vx = 0
        local floor, slope, tile = world.floor(state.hero)
        check({ floor.def, slope, tile.class }, { 'yard:yard', -45, 'slope' })
        state.x, state.y = state.hero.x, state.hero.y",
        "check({ state.hero.x, state.hero.y }, { state.x, state.y }) state.hero.vx = 100",
        "check({ state.hero.x, state.hero.y }, { 107, 57 })",
    ]);
}

#[test]
fn a_one_way_tile_and_a_solid_object_hold_a_body_up() {
    holds(&[
        "world.spawn('yard')
        state.jumper = world.spawn('hero', { x = 16, y = 72, vy = -260 })
        state.dropped = world.spawn('hero', { x = 152, y = 0 })",
        "check({ state.jumper.y, state.dropped.y }, { 41, 9 })",
    ]);
}

#[test]
fn a_tile_is_given_as_plain_data_whatever_its_metatable() {
    holds(&["local map, spawner = world.spawn('yard'), { __index = function() world.spawn('key') end }
        local keys = world.count('key')
        world.set_tile(map, 8, 8, setmetatable({ tileset = 'tiles', id = 1 }, spawner), 'Ground')
        check({ world.tile(map, 8, 8).class, world.count('key') }, { 'slope', keys })"]);
}

#[test]
fn tiles_are_read_and_changed_for_one_map_entity() {
    holds(&[
        "state.map, state.other = world.spawn('yard'), world.spawn('yard', { x = 500 })
        check(world.tile(state.map, 40, 90), { class = 'rock', layer = 'Ground', id = 0, solid = true,
            column = 2, row = 5, x = 40, y = 88, properties = { hardness = 5 } })
        check(world.tile(state.map, 8, 56).one_way, true)
        check(world.tile(state.map, 40, 8).solid, false)
        check(world.tile(state.map, 40, 8, 'Ground'), nil)
        check(world.set_tile(state.map, 40, 90, nil), true)
        check(world.set_tile(state.map, -40, 90, 'rock', 'Ground'), false)
        world.set_tile(state.map, 8, 8, { tileset = 'tiles', id = 1, flip_x = true }, 'Ground')
        check(world.tile(state.map, 8, 8), { class = 'slope', flip_x = true, solid = true })
        check(pcall(world.set_tile, state.map, 8, 8, 'lava'), false)",
        "local fallen, standing = unpack(world.all('hero'))
        check({ fallen.y > 200, standing.y }, { true, 73 })",
    ]);
}

#[test]
fn a_path_goes_round_what_is_solid_now() {
    holds(&["local map = world.spawn('yard')
        local path = world.path(map, 104, 56, 136, 56)
        check(path, { { x = 104, y = 40 }, { y = 24 }, { x = 120 }, { x = 136 }, { y = 40 }, { x = 136, y = 56 } })
        world.set_tile(map, 120, 24, 'rock', 'Ground')
        world.set_tile(map, 120, 8, 'rock', 'Ground')
        check(world.path(map, 104, 56, 136, 56), nil)
        world.set_tile(map, 120, 56, nil)
        check(#world.path(map, 104, 56, 136, 56), 2)"]);
}

#[test]
fn a_tile_is_found_at_its_own_centre_on_every_grid() {
    let dir = with_steps(&[
        "for _, file in { 'isometric', 'staggered-x', 'staggered-y', 'hexagonal-x', 'hexagonal-y' } do
            local map, found = world.spawn(file), 0
            for y = 0, 100, 3 do for x = 0, 100, 3 do
                local tile = world.tile(map, x, y)
                if tile then
                    check(world.tile(map, tile.x, tile.y), { column = tile.column, row = tile.row })
                    check(math.abs(tile.x - x) <= 16 and math.abs(tile.y - y) <= 16, true)
                    found += 1
                end
            end end
            check(found > 50, true)
        end",
    ]);
    let drawn = TestDir::with("drawn");
    std::fs::rename(drawn.path("game/content"), dir.path("game/content/drawn")).unwrap();
    let maps = ["isometric", "staggered-x", "staggered-y", "hexagonal-x", "hexagonal-y"];
    let entities = maps.map(|name| format!("{name}: {{map: {name}.tmx}}")).join(", ");
    dir.write("game/content/drawn/maps.yaml", format!("entities: {{{entities}}}"));
    play(&dir, "");
}

#[test]
fn a_world_holds_its_maps_as_levels() {
    let dir = with_steps(&["local map = world.spawn('yard')
        check(world.map(map), { level = 'yard', levels = { 'yard', 'east' } })
        check(world.map(map).neighbours, { { level = 'east', direction = 'e', x = 160, y = 16 } })"]);
    dir.write("game/content/east.tmx", dir.read(MAP));
    let maps = r#"{"fileName": "yard.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 160, "y": 16}"#;
    dir.write("game/content/all.world", format!(r#"{{"maps": [{maps}], "type": "world"}}"#));
    dir.edit(YAML, "yard.tmx", "all.world");
    play(&dir, "");
}

#[test]
fn a_mod_replaces_a_map_with_its_own() {
    let dir = with_steps(&["check(world.map(world.spawn('yard')).properties.title, 'My yard')"]);
    add_mod(&dir, "patches: [{target: 'entities/yard:yard', set: {map.file: mine.tmx}}]");
    dir.write("extra/content/mine.tmx", dir.read(MAP).replace("The yard", "My yard"));
    let without_tileset = dir.run("check ./extra --game ./game --json").exits(1).json();
    let missing = "error extra content/mine.tmx:4 there is no file `content/tiles.tsx`";
    assert!(problems(&without_tileset).iter().any(|problem| problem == missing));
    for file in ["tiles.tsx", "tiles.svg", "key.tx"] {
        dir.write(&format!("extra/content/{file}"), dir.read(&format!("game/content/{file}")));
    }
    play(&dir, "--mod ./extra");
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    for (file, from, to, cause) in [
        (MAP, "tiles.tsx", "tile.tsx", "did you mean"),
        (MAP, "tiles.tsx", "../../tiles.tsx", "`content` folder"),
        (MAP, "tiles.tsx", "/etc/tiles.tsx", "`content` folder"),
        (MAP, "tiles.tsx", "C:/art/tiles.tsx", "`content` folder"),
        (MAP, "key.tx", "lock.tx", "lock.tx"),
        (MAP, "orthogonal", "spherical", "not supported"),
        (MAP, "parallaxx=\"0.5\"", "mode=\"overlay\"", "not supported"),
        (MAP, "parallaxx=\"0.5\"", "opacity=\"half\"", "`half`"),
        (MAP, "encoding=\"csv\"", "encoding=\"morse\"", "not supported"),
        (MAP, "<data encoding=\"csv\">\n0,", "<data encoding=\"csv\">\n", "asks for 60 tiles, but it has 59"),
        (MAP, "type=\"Route\"", "gid=\"9\"", "no tile 8"),
        (
            MAP,
            "name=\"Water\" width=\"10\" height=\"6\"",
            "name=\"Water\" width=\"99999\" height=\"99999\"",
            "limit",
        ),
        (MAP, "<objectgroup id=\"3\"", "<objectgroup id=3", "not XML"),
        (TILESET, "tiles.svg", "gone.svg", "gone.svg"),
        (TILESET, "0,0 16,-16 16,0", "0,0 16,-16 16,0 0,-16", "crosses itself"),
        (YAML, "[Ground, Walls]", "[Grund]", "Ground"),
        (YAML, "Player: hero", "Player: heron", "hero"),
    ] {
        let dir = TestDir::with("yard");
        let line = dir.edit(file, from, to);
        let place = format!("error yard {}:{line} ", file.trim_start_matches("game/"));
        assert_one_problem(&dir.run("check game --json").exits(1).json(), &place, cause);
    }
}

#[test]
fn a_property_that_does_not_fit_its_field_is_named_at_its_object() {
    let dir = TestDir::with("yard");
    let line = dir.edit(MAP, "name=\"Gate\"", "name=\"Gate\"");
    dir.edit(MAP, "type=\"int\" value=\"7\"", "value=\"top\"");
    let checked = dir.run("check game --json").exits(1).json();
    assert_one_problem(&checked, &format!("error yard content/yard.tmx:{line} "), "layer");
}

#[test]
fn a_mod_whose_small_files_are_huge_maps_is_refused_and_the_game_plays() {
    let dir = with_steps(&["world.spawn('yard')"]);
    let chunk = |at| format!("<chunk x='{at}' y='{at}' width='1' height='1'>1</chunk>");
    let map = format!(
        "<map orientation='orthogonal' infinite='1' width='1' height='1' tilewidth='16' tileheight='16'>
        <tileset firstgid='1' source='tiles.tsx'/><layer id='1'><data encoding='csv'>{}{}</data></layer></map>",
        chunk(0),
        chunk(4000)
    );
    let entities: String = (0..200).map(|number| format!("  m{number}: {{map: m{number}.tmx}}\n")).collect();
    add_mod(&dir, &format!("entities:\n{entities}"));
    for number in 0..200 {
        dir.write(&format!("extra/content/m{number}.tmx"), &map);
    }
    for file in ["tiles.tsx", "tiles.svg"] {
        dir.write(&format!("extra/content/{file}"), dir.read(&format!("game/content/{file}")));
    }
    let [look] = dir.sim("--mod ./extra", "wait 0.1; look").looks();
    assert_one_problem(&look, "error extra content/m", "maps of all the mods take over the limit of 512 MiB");
    assert_eq!(look["entities"][0]["def"], "yard:yard");
}
