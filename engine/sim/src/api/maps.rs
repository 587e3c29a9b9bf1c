//! The functions of `world` that concern a map.

use coinop_import::{Layer, MapFile, TileInfo, TileRef, Tileset};
use coinop_world::{
    AddError, FoundTile, MapSpot, PathOptions, PlacedMap, Resource, Terrain, World, find_path, no_such,
};
use mlua::{Error, Lua, Table, Value};
use rustc_hash::FxHashMap;

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
};
use crate::{Result, entities::MapData, game::GameParts, state::EntityHandle};

const FLIPS: [(&str, u32); 4] = [
    ("flip_x", TileRef::FLIP_X),
    ("flip_y", TileRef::FLIP_Y),
    ("flip_diagonal", TileRef::FLIP_DIAGONAL),
    ("turn_120", TileRef::TURN_120),
];

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("world.tile", Reads, |game, arguments| {
        let entity = game.state.scenes.entity(&arguments.next("map").entity()?);
        let point = arguments.point(["x", "y"])?;
        let layer = arguments.next("layer").maybe(Given::string)?;
        let Some(entity) = entity else { return Ok(Value::Nil) };
        let scene = game.state.scenes.get(entity.scene);
        let spot = match scene.world().map(game.program.catalog(), entity.id) {
            Some(Terrain::Text(map)) => {
                map.cell_at(point).map(|cell| MapSpot { layer: 0, cell: cell.map(|at| at as i32) })
            }
            Some(Terrain::File(map)) => {
                let spots = map.spots_at(point, layer.as_deref()).map_err(Error::runtime)?;
                spots.into_iter().find(|spot| map.tile_at(*spot).is_some())
            }
            None => None,
        };
        spot.map_or(Ok(Value::Nil), |spot| tile_at(game, entity, spot))
    })?;
    api.add("world.set_tile", Writes, |game, arguments| set_tile(game, arguments))?;
    api.add("world.map", Reads, |game, arguments| {
        with_map(game, arguments, |map, entity, _| {
            let lua = game.sandbox.vm.lua();
            match map {
                Terrain::Text(map) => {
                    let size = [0, 1].map(|axis| map.tile_size()[axis] * f64::from(map.count()[axis]));
                    measures(&lua, size, map.count(), map.tile_size(), "orthogonal")
                }
                Terrain::File(map) => with_data(game, entity, map, |data| describe(&lua, map, data)),
            }
        })
    })?;
    api.add("world.objects", Reads, |game, arguments| {
        with_map(game, arguments, |map, entity, arguments| {
            let word = arguments.next("class").maybe(Given::string)?;
            let Terrain::File(map) = map else { return Ok(Vec::new()) };
            let objects = map.level().objects.iter();
            let wanted =
                objects.filter(|it| word.as_deref().is_none_or(|word| it.class == word || it.name == word));
            with_data(game, entity, map, |data| wanted.map(|object| data.object(object)).collect())
        })
    })?;
    api.add("world.path", Reads, |game, arguments| {
        with_map(game, arguments, |map, _, arguments| {
            let from = arguments.point(["x1", "y1"])?;
            let to = arguments.point(["x2", "y2"])?;
            let mut options = PathOptions::default();
            arguments.next("options").fields(&[&["diagonal", "radius"]], |field| {
                match field.name {
                    "diagonal" => options.diagonal = field.boolean()?,
                    _ => options.radius = Some(field.finite()?),
                }
                Ok(())
            })?;
            let lua = game.sandbox.vm.lua();
            let point = |[x, y]: [f64; 2]| lua.create_table_from([("x", x), ("y", y)]);
            let path = find_path(&map, from, to, options).map_err(Error::runtime)?;
            path.map(|path| path.into_iter().map(point).collect::<Result<Vec<_>>>()).transpose()
        })
    })
}

/// The next argument must be a map that is alive.
fn with_map<T>(
    game: &GameParts,
    arguments: &mut Arguments,
    work: impl FnOnce(Terrain, EntityHandle, &mut Arguments) -> Result<T>,
) -> Result<T> {
    let entity = game.state.scenes.entity(&arguments.next("map").entity()?);
    let entity = entity.ok_or_else(|| Error::runtime("the map has been removed"))?;
    let scene = game.state.scenes.get(entity.scene);
    let map = scene.world().map(game.program.catalog(), entity.id);
    work(map.ok_or_else(|| Error::runtime("the entity has no `map` or `tiles`"))?, entity, arguments)
}

fn with_data<T>(
    game: &GameParts,
    entity: EntityHandle,
    map: PlacedMap,
    work: impl FnOnce(&MapData) -> T,
) -> T {
    let lua = game.sandbox.vm.lua();
    let scene = game.state.scenes.get(entity.scene);
    work(&MapData::new(&lua, &game.entities.tables, &scene, entity, map))
}

fn measures(lua: &Lua, size: [f64; 2], count: [u32; 2], tile: [f64; 2], orientation: &str) -> Result<Table> {
    let names = ["width", "height", "columns", "rows", "tile_width", "tile_height"];
    let numbers = [size, count.map(f64::from), tile];
    let table = lua.create_table_from(names.into_iter().zip(numbers.as_flattened().iter().copied()))?;
    table.raw_set("orientation", orientation)?;
    Ok(table)
}

fn describe(lua: &Lua, map: PlacedMap, data: &MapData) -> Result<Table> {
    let level = map.level();
    let scaled = |pair: [f64; 2]| pair.map(|side| side * map.scale());
    let table =
        measures(lua, scaled(level.size), level.count, scaled(level.grid.cell_size), level.grid.name())?;
    table.raw_set("properties", data.properties(&level.properties)?)?;
    let layer = |layer: &Layer| {
        let table = lua.create_table_from([("name", &*layer.name)])?;
        table.raw_set("properties", data.properties(&layer.properties)?)?;
        Ok(table)
    };
    table.raw_set("layers", level.layers.iter().map(layer).collect::<Result<Vec<_>>>()?)?;
    if level.name.is_empty() {
        return Ok(table);
    }
    let levels = &map.file().levels;
    table.raw_set("level", &*level.name)?;
    table.raw_set("levels", lua.create_sequence_from(levels.iter().map(|level| &*level.name))?)?;
    table.raw_set("world_x", level.position[0])?;
    table.raw_set("world_y", level.position[1])?;
    let neighbours = lua.create_table()?;
    let positions: FxHashMap<_, _> = levels.iter().map(|level| (&level.name, level.position)).collect();
    for neighbour in &level.neighbours {
        let Some(position) = positions.get(&neighbour.level) else { continue };
        let entry = data.point([0, 1].map(|axis| position[axis] - level.position[axis]))?;
        entry.raw_set("level", &*neighbour.level)?;
        entry.raw_set("direction", &*neighbour.direction)?;
        neighbours.raw_push(entry)?;
    }
    table.raw_set("neighbours", neighbours)?;
    Ok(table)
}

/// The character in a cell of a map of text, or the tile in that of a file.
pub(super) fn tile_at(game: &GameParts, entity: EntityHandle, spot: MapSpot) -> Result<Value> {
    let lua = game.sandbox.vm.lua();
    let scene = game.state.scenes.get(entity.scene);
    match scene.world().map(game.program.catalog(), entity.id) {
        Some(Terrain::Text(map)) => lua.pack(map.symbol(spot.cell.map(|at| at as u32)).map(String::from)),
        Some(Terrain::File(map)) => match map.tile_at(spot) {
            Some(found) => with_data(game, entity, map, |data| describe_tile(&lua, map.file(), data, &found)),
            None => Ok(Value::Nil),
        },
        None => Ok(Value::Nil),
    }
}

fn describe_tile(lua: &Lua, file: &MapFile, data: &MapData, found: &FoundTile) -> Result<Value> {
    let Some((index, id)) = file.locate(found.tile) else { return Ok(Value::Nil) };
    let tileset = &file.tilesets[index];
    let plain = TileInfo::default();
    let info = tileset.tiles.get(&id).unwrap_or(&plain);
    let table = lua.create_table_from([
        ("layer", &*found.layer.name),
        ("tileset", &*tileset.name),
        ("class", &*info.class),
    ])?;
    table.raw_set("id", id)?;
    table.raw_set("column", found.cell[0])?;
    table.raw_set("row", found.cell[1])?;
    table.raw_set("x", found.center[0])?;
    table.raw_set("y", found.center[1])?;
    table.raw_set("solid", found.is_solid)?;
    table.raw_set("one_way", found.is_one_way)?;
    table.raw_set("tags", lua.create_sequence_from(info.tags.iter().map(|tag| &**tag))?)?;
    table.raw_set("properties", data.properties(&info.properties)?)?;
    for (name, flip) in FLIPS {
        table.raw_set(name, found.tile.has(flip))?;
    }
    Ok(Value::Table(table))
}

/// Returns whether the point is on the map.
fn set_tile(game: &GameParts, arguments: &mut Arguments) -> Result<bool> {
    let entity = game.state.scenes.entity(&arguments.next("map").entity()?);
    let point = arguments.point(["x", "y"])?;
    let tile = arguments.next("tile");
    let layer = arguments.next("layer").maybe(Given::string)?;
    let Some(EntityHandle { scene, id }) = entity else { return Ok(false) };
    let catalog = game.program.catalog();
    let borrowed = game.state.scenes.get(scene);
    let add = |change: &dyn Fn(&mut World) -> Result<(), AddError>| {
        game.entities.capacity.add(scene, arguments.pack, Resource::ChangedTiles, change).map(|()| true)
    };
    match borrowed.world().map(catalog, id) {
        Some(Terrain::Text(map)) => {
            let symbol: char = tile.string()?.parse().map_err(|_| tile.wrong("one character"))?;
            let Some(cell) = map.cell_at(point) else { return Ok(false) };
            drop(borrowed);
            add(&|world| world.set_text_tile(catalog, id, cell, symbol))
        }
        Some(Terrain::File(map)) => {
            let Some((spot, tile)) = choose(&map, point, &tile, layer.as_deref())? else { return Ok(false) };
            let layer = map.level().layers[spot.layer].id;
            let named = map.name_tile(tile);
            drop(borrowed);
            add(&|world| world.set_file_tile(id, layer, spot.cell, named))
        }
        None => Ok(false),
    }
}

/// The cell to change, and the tile to put there. With no layer named, it is the one that the tile was read from, or
/// an IntGrid value's own, or else the topmost that has a tile there. The scene is borrowed, so no metamethod may run.
fn choose(
    map: &PlacedMap,
    point: [f64; 2],
    given: &Given,
    layer: Option<&str>,
) -> Result<Option<(MapSpot, TileRef)>> {
    let tilesets = &map.file().tilesets;
    let from_tile: Option<String> =
        given.value.as_table().map(|tile| tile.raw_get("layer")).transpose()?.flatten();
    let layer = layer.or(from_tile.as_deref());
    let values = tilesets.iter().find(|tileset| tileset.is_int_grid && Some(&*tileset.name) == layer);
    let candidates =
        || tilesets.iter().filter(|tileset| values.is_none_or(|values| values.first == tileset.first));
    let numbered = |name: Option<String>, id: u32| {
        let mut named = candidates().filter(|tileset| name.as_ref().is_none_or(|name| tileset.name == *name));
        match (named.next(), named.next(), &name) {
            (Some(_), Some(_), None) => {
                Err(Error::runtime("the map has several tilesets; give `{ tileset = ..., id = ... }`"))
            }
            (Some(tileset), ..) if tileset.has(id) => Ok((tileset, id)),
            (Some(tileset), ..) => {
                Err(Error::runtime(format!("the tileset `{}` has no tile {id}", tileset.name)))
            }
            _ => Err(Error::runtime(no_such(
                "tileset",
                name.as_deref().unwrap_or_default(),
                candidates().map(|it| &*it.name),
            ))),
        }
    };
    let mut flags = 0;
    let chosen: Option<(&Tileset, u32)> = match &given.value {
        Value::Nil | Value::Boolean(false) => None,
        Value::Integer(_) | Value::Number(_) => {
            Some(numbered(None, given.integer()?.try_into().map_err(|_| given.wrong("from 0 up"))?)?)
        }
        Value::String(_) => {
            let class = given.string()?;
            let all = || candidates().flat_map(|tileset| tileset.tiles.keys().map(move |id| (tileset, *id)));
            let unknown = || {
                Error::runtime(no_such(
                    "class of tile",
                    &class,
                    all().map(|(tileset, id)| &*tileset.tiles[&id].class),
                ))
            };
            Some(all().find(|(tileset, id)| tileset.has_class(*id, &class)).ok_or_else(unknown)?)
        }
        _ => {
            let tile = given.table()?;
            for (name, flip) in FLIPS {
                flags |= if tile.raw_get(name)? { flip } else { 0 };
            }
            Some(numbered(
                tile.raw_get("tileset")?,
                tile.raw_get::<u32>("id").map_err(|_| given.wrong("a tile with an `id`"))?,
            )?)
        }
    };
    let layer =
        layer.or(chosen.filter(|(tileset, _)| tileset.is_int_grid).map(|(tileset, _)| &*tileset.name));
    let spots = map.spots_at(point, layer).map_err(Error::runtime)?;
    let spot = match spots.iter().find(|spot| map.tile_at(**spot).is_some()) {
        Some(spot) => Some(spot),
        None if spots.len() > 1 && layer.is_none() && chosen.is_some() => {
            return Err(Error::runtime("no layer has a tile there; name the layer to put it in"));
        }
        None => spots.first(),
    };
    let tile = chosen.map_or(TileRef(0), |(tileset, id)| TileRef((tileset.first + id) | flags));
    Ok(spot.map(|spot| (*spot, tile)))
}
