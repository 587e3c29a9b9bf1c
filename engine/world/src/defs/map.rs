//! An entity's `map`: which level of which file, what in it is solid, and what its objects become.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use coinop_import::{
    Cell, Grid, Layer, LayerContent, Level, MapFile, Object, ObjectShape, Point, Properties, Property,
    TileRef, Tileset, digest,
};
use serde::{Deserialize, Serialize};

use super::{
    DefError,
    map_art::{MapArt, NamedTile, ObjectShapes},
    names::no_such,
};
use crate::{
    math::{Bounds, Vec2, vec2},
    spatial::Convex,
};

/// By a layer's own id, and a cell.
pub(crate) type ChangedTiles = BTreeMap<(u32, Cell), Option<NamedTile>>;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct MapDef {
    pub file: String,
    pub level: Option<String>,
    solid: Option<Vec<String>>,
    one_way: Vec<String>,
    pub spawn: BTreeMap<String, ObjectSpawn>,
    layers: BTreeMap<String, LayerDef>,
    #[serde(skip)]
    pub layout: Option<Arc<MapLayout>>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct ObjectSpawn {
    pub entity: String,
    /// The entity is given the object's size.
    #[serde(default)]
    pub resize: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub(crate) struct LayerDef {
    pub layer: Option<i32>,
    pub visible: Option<bool>,
}

/// What a definition makes of one layer.
#[derive(Debug, Default)]
pub(crate) struct LayerUse {
    pub look: LayerDef,
    /// How far its tiles' pictures may reach beyond their cells.
    pub overhang: f64,
    /// The class that is solid, or else all; and whether it is one-way. The first that fits holds.
    solids: Vec<(Option<String>, bool)>,
    cell_shape: Convex,
}

#[derive(Debug)]
pub(crate) struct MapLayout {
    pub art: Arc<MapArt>,
    level: usize,
    pub layers: Vec<LayerUse>,
    /// The index of each tile layer that may have solids, and how far they may reach beyond their cells.
    pub solid_layers: Vec<(usize, f64)>,
    has_solid_objects: bool,
    /// No layer is named as solid, so each tile that has collision shapes is.
    shapes_are_solid: bool,
    /// Holds the level, and all that is solid.
    pub bounds: Bounds,
    pub spawn_digest: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct SolidTile<'a> {
    pub tileset: &'a Tileset,
    pub id: u32,
    pub shapes: &'a [Convex],
    pub is_one_way: bool,
}

impl MapDef {
    pub(super) fn prepare(&mut self, art: Option<&Arc<MapArt>>) -> Result<(), DefError> {
        let unnamed = || DefError::new("map.file", format!("no definition names the map `{}`", self.file));
        let art = art.ok_or_else(unnamed)?;
        let level = self.find_level(&art.file)?;
        let layers = &art.file.levels[level].layers;
        let mut uses: Vec<_> = layers.iter().map(|_| LayerUse::default()).collect();
        for (name, look) in &self.layers {
            let path = format!("map.layers.{name}");
            for index in named_layers(layers, name).map_err(|message| DefError::new(path, message))? {
                uses[index].look.layer = look.layer.or(uses[index].look.layer);
                uses[index].look.visible = look.visible.or(uses[index].look.visible);
            }
        }
        for (field, names) in
            [("one_way", &self.one_way[..]), ("solid", self.solid.as_deref().unwrap_or_default())]
        {
            for (number, name) in names.iter().enumerate() {
                let refuse = |message| DefError::new(format!("map.{field}.{number}"), message);
                let (indices, class) = solid_layers(&art.file, layers, name).map_err(refuse)?;
                for index in indices {
                    uses[index].solids.push((class.map(str::to_owned), field == "one_way"));
                }
            }
        }
        let spawn_digest = digest(&(art.object_digest(level), &self.spawn));
        let layout = MapLayout::new(art.clone(), level, uses, self.solid.is_none(), spawn_digest);
        let is_solid = |object: &&Object| {
            layout.solid_object(object).is_some() && !self.spawn.contains_key(object.kind())
        };
        let level = layout.level();
        if let Some(object) = level.objects.iter().filter(|object| object.pieces.is_none()).find(is_solid) {
            let message = format!(
                "the polygon at {}:{} crosses itself, so it cannot be solid",
                level.file, object.line
            );
            return Err(DefError::new("map.solid", message));
        }
        self.layout = Some(Arc::new(layout));
        Ok(())
    }

    fn find_level(&self, file: &MapFile) -> Result<usize, DefError> {
        let Some(name) = &self.level else { return Ok(0) };
        let names = file.levels.iter().map(|level| level.name.as_str());
        names.clone().position(|known| known == name).ok_or_else(|| match file.levels[0].name.as_str() {
            "" => DefError::new("map.level", "only an LDtk project or a Tiled world has levels"),
            _ => DefError::new("map.level", no_such("level", name, names)),
        })
    }
}

fn named_layers(layers: &[Layer], name: &str) -> Result<Vec<usize>, String> {
    let found: Vec<_> = (0..layers.len()).filter(|&index| layers[index].answers_to(name)).collect();
    if found.is_empty() {
        return Err(no_such("layer", name, layers.iter().map(|layer| layer.name.as_str())));
    }
    Ok(found)
}

/// The layers and the class that "Layer" or "Layer.class" stands for.
fn solid_layers<'n>(
    file: &MapFile,
    layers: &[Layer],
    name: &'n str,
) -> Result<(Vec<usize>, Option<&'n str>), String> {
    let (layer, class) = match (named_layers(layers, name), name.rsplit_once('.')) {
        (Err(_), Some(parts)) => parts,
        (whole, _) => return Ok((whole?, None)),
    };
    let indices = named_layers(layers, layer)?;
    // A class of Tiled's need not be in use yet, but an IntGrid layer has only the values that it lists.
    if let Some(values) = file.tilesets.iter().find(|tileset| tileset.is_int_grid && tileset.name == layer)
        && !values.tiles.keys().any(|id| values.has_class(*id, class))
    {
        return Err(no_such("value", class, values.tiles.values().map(|value| value.class.as_str())));
    }
    Ok((indices, Some(class)))
}

fn is_marked_one_way(properties: &Properties) -> bool {
    properties.get("one_way") == Some(&Property::Bool(true))
}

impl MapLayout {
    fn new(
        art: Arc<MapArt>,
        level: usize,
        mut uses: Vec<LayerUse>,
        shapes_are_solid: bool,
        spawn_digest: u64,
    ) -> Self {
        let Level { layers, size, objects, .. } = &art.file.levels[level];
        let mut bounds = Bounds { min: Vec2::ZERO, max: (*size).into() };
        let mut solid_layers = Vec::new();
        let mut has_solid_objects = false;
        let has_shapes =
            art.file.tilesets.iter().flat_map(|it| it.tiles.values()).any(|tile| !tile.pieces.is_empty());
        let mut overhangs: Option<(Grid, [f64; 2])> = None;
        for (index, (layer, used)) in layers.iter().zip(&mut uses).enumerate() {
            let may_be_solid = !used.solids.is_empty() || shapes_are_solid && has_shapes;
            let LayerContent::Tiles(tiles) = &layer.content else {
                has_solid_objects |= may_be_solid;
                continue;
            };
            let grid = tiles.grid;
            let known = overhangs.filter(|(known, _)| *known == grid);
            let (_, [of_pictures, of_shapes]) = *overhangs.insert(
                known.unwrap_or_else(|| (grid, [art.picture_overhang(&grid), art.shape_overhang(&grid)])),
            );
            used.overhang = of_pictures;
            used.cell_shape = Convex::of(grid.outline().into_iter().map(Vec2::from));
            if may_be_solid {
                solid_layers.push((index, of_shapes));
                let reach = used.cell_shape.half * 2.0 + vec2(of_shapes, of_shapes);
                bounds = bounds
                    .joined(centers(&grid, tiles.cells.ranges()).moved(layer.offset.into()).grown(reach));
            }
        }
        if has_solid_objects {
            let points = objects.iter().flat_map(|object| object.pieces.iter().flatten().flatten());
            bounds = points.map(|&point| Bounds::at(point.into())).fold(bounds, Bounds::joined);
        }
        Self {
            art,
            level,
            layers: uses,
            solid_layers,
            has_solid_objects,
            shapes_are_solid,
            bounds,
            spawn_digest,
        }
    }

    #[inline]
    pub(crate) fn level(&self) -> &Level {
        &self.art.file.levels[self.level]
    }

    pub(crate) fn cell_shape(&self, layer: usize) -> &Convex {
        &self.layers[layer].cell_shape
    }

    #[inline]
    pub(crate) fn solid_tile(&self, layer: usize, tile: TileRef) -> Option<SolidTile<'_>> {
        let (index, id) = self.art.file.locate(tile)?;
        let tileset = &self.art.file.tilesets[index];
        let shapes = self.art.shapes_of(tile);
        let is_one_way = self.solidity(layer, !shapes.is_empty(), |class| tileset.has_class(id, class))?;
        let is_marked = tileset.tiles.get(&id).is_some_and(|tile| is_marked_one_way(&tile.properties));
        Some(SolidTile { tileset, id, shapes, is_one_way: is_one_way || is_marked })
    }

    /// Whether it is one-way, if it is solid.
    pub(crate) fn solid_object(&self, object: &Object) -> Option<bool> {
        let has_shapes =
            matches!(object.shape, ObjectShape::Tile(tile) if !self.art.shapes_of(tile).is_empty());
        let is_one_way = self.solidity(object.layer, has_shapes, |class| object.kind() == class)?;
        Some(is_one_way || is_marked_one_way(&object.properties))
    }

    pub(crate) fn solid_objects(&self) -> Option<&ObjectShapes> {
        let objects = self.has_solid_objects.then(|| self.art.object_shapes(self.level));
        objects.filter(|objects| !objects.shapes.is_empty())
    }

    /// The grid that paths follow, its offset, and its columns and rows: those of the first solid tile layer.
    pub(crate) fn walking_grid(&self) -> (Grid, Point, [Range<i32>; 2]) {
        let level = self.level();
        let mut ranges = level.count.map(|count| 0..count as i32);
        let layer = self.solid_layers.first().map(|(index, _)| &level.layers[*index]);
        let (grid, offset) = layer
            .and_then(|layer| Some((layer.tiles()?.grid, layer.offset)))
            .unwrap_or((level.grid, [0.0; 2]));
        // An infinite map goes as far as any of its layers.
        for tiles in level.layers.iter().filter_map(Layer::tiles).filter(|tiles| tiles.grid == grid) {
            for (range, own) in ranges.iter_mut().zip(tiles.cells.ranges()) {
                *range =
                    if grid == level.grid { range.start.min(own.start)..range.end.max(own.end) } else { own };
            }
        }
        (grid, offset, ranges)
    }

    fn solidity(&self, layer: usize, has_shapes: bool, is: impl Fn(&str) -> bool) -> Option<bool> {
        let listed = self.layers[layer].solids.iter().find(|(class, _)| class.as_deref().is_none_or(&is));
        listed.map(|(_, is_one_way)| *is_one_way).or((self.shapes_are_solid && has_shapes).then_some(false))
    }
}

/// The box around the centres of the four corner cells.
fn centers(grid: &Grid, [columns, rows]: [Range<i32>; 2]) -> Bounds {
    let corners =
        [columns.start, columns.end - 1].map(|column| [rows.start, rows.end - 1].map(|row| [column, row]));
    let centers = corners.as_flattened().iter().map(|&cell| Bounds::at(grid.center(cell).into()));
    centers.reduce(Bounds::joined).unwrap_or_default()
}
