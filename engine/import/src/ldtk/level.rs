//! The layers, entities and fields of one level.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    format::{EntityJson, Field, LayerDefinition, LayerJson, LayerType, LevelJson},
    source::LdtkSource,
    tilesets::ProjectTilesets,
};
use crate::{
    error::{ImportError, quoted},
    limits::{MAX_COORDINATE, MAX_LAYERS},
    map::{
        Allowance, Cells, Grid, Layer, LayerContent, LayerLook, Level, Neighbour, Object, ObjectShape,
        PictureLayer, PlacedTile, Point, Properties, Property, TileLayer, TileRef,
    },
};

pub(super) struct LevelReader<'a, 'p> {
    pub source: &'a LdtkSource,
    pub json: &'a LevelJson,
    /// By `uid`.
    pub definitions: &'a BTreeMap<u32, &'a LayerDefinition>,
    /// The name of each level, by its `iid`.
    pub names: &'a BTreeMap<&'a str, &'a str>,
    pub tilesets: &'a mut ProjectTilesets<'p>,
    pub allowance: &'a mut Allowance,
}

impl LevelReader<'_, '_> {
    pub(super) fn read(mut self, position: Point, usual_grid: u16) -> Result<Level, ImportError> {
        let json = self.json;
        let layers = json.layer_instances.as_deref().unwrap_or_default();
        let size = [json.px_wid, json.px_hei].map(f64::from);
        if layers.len() > MAX_LAYERS || size[0].max(size[1]) > MAX_COORDINATE {
            let message =
                format!("a level has at most {MAX_LAYERS} layers, and {MAX_COORDINATE} pixels a side");
            return Err(self.source.error(&json.iid, message));
        }
        let int_grid = layers.iter().find(|layer| layer.kind == LayerType::IntGrid);
        let side = f64::from(int_grid.or(layers.first()).map_or(usual_grid, |layer| layer.grid_size).max(1));
        let grid = Grid::square(side);
        let mut neighbours = Vec::new();
        for neighbour in &json.neighbours {
            let level = self.level_name(&neighbour.level_iid)?;
            neighbours.extend(level.map(|level| Neighbour { level, direction: neighbour.dir.clone() }));
        }
        let mut level = Level {
            name: json.identifier.clone(),
            file: self.source.path.clone(),
            size,
            grid,
            count: size.map(|length| (length / side).ceil() as u32),
            position,
            neighbours,
            properties: self.properties(&json.field_instances, &Grid::square(usual_grid.into()), [0.0; 2])?,
            layers: self.background()?.into_iter().collect(),
            objects: Vec::new(),
        };
        for layer in layers.iter().rev() {
            let layer = self.layer(layer, &mut level)?;
            level.layers.push(layer);
        }
        Ok(level)
    }

    fn level_name(&mut self, iid: &str) -> Result<Option<String>, ImportError> {
        let Some(name) = self.names.get(iid) else { return Ok(None) };
        self.allowance
            .spend_bytes(name.len())
            .map_err(|message| self.source.error(&self.json.iid, message))?;
        Ok(Some((*name).to_owned()))
    }

    fn background(&mut self) -> Result<Option<Layer>, ImportError> {
        let json = self.json;
        let (Some(path), Some(place)) = (&json.bg_rel_path, &json.background) else { return Ok(None) };
        let picture = PictureLayer {
            picture: self.tilesets.picture(path)?,
            crop: Some(place.crop_rect),
            corner: place.top_left_px,
            scale: place.scale,
            repeats: [json.bg_pos.as_deref() == Some("Repeat"); 2],
        };
        Ok(Some(Layer {
            id: u32::MAX,
            name: "Background".into(),
            groups: Vec::new(),
            offset: [0.0; 2],
            properties: Properties::new(),
            content: LayerContent::Picture(Some(picture)),
            look: LayerLook::default(),
            line: self.source.line_of(&json.iid),
        }))
    }

    fn layer(&mut self, json: &LayerJson, level: &mut Level) -> Result<Layer, ImportError> {
        let definition = self.definitions.get(&json.layer_def_uid);
        let definition =
            *definition.ok_or_else(|| self.source.error(&json.iid, "this layer has no definition"))?;
        let grid = Grid::square(json.grid_size.max(1).into());
        let offset = [json.offset_x, json.offset_y].map(f64::from);
        let content = if json.kind == LayerType::Entities {
            let first = level.objects.len();
            for entity in &json.entity_instances {
                level.objects.push(self.object(entity, level.layers.len(), &grid, offset)?);
            }
            LayerContent::Objects((first..level.objects.len()).collect())
        } else {
            LayerContent::Tiles(self.tiles(json, definition, grid)?)
        };
        let factors = [definition.parallax_factor_x, definition.parallax_factor_y];
        let is_scaled = definition.parallax_scaling;
        Ok(Layer {
            id: json.layer_def_uid,
            name: json.name.clone(),
            groups: Vec::new(),
            offset,
            properties: Properties::new(),
            content,
            look: LayerLook {
                visible: json.visible,
                tint: [1.0, 1.0, 1.0, json.opacity.clamp(0.0, 1.0)],
                parallax: factors.map(|factor| 1.0 - factor.clamp(-1.0, 1.0)),
                parallax_origin: if is_scaled { [0.0; 2] } else { level.size.map(|side| side / 2.0) },
                scale: if is_scaled { (1.0 - factors[0]).clamp(0.01, 2.0) } else { 1.0 },
                ..LayerLook::default()
            },
            line: self.source.line_of(&json.iid),
        })
    }

    /// The cells of an IntGrid layer hold its values, and those of any other its topmost tiles.
    fn tiles(
        &mut self,
        json: &LayerJson,
        definition: &LayerDefinition,
        grid: Grid,
    ) -> Result<TileLayer, ImportError> {
        let source = self.source;
        let refuse = |message: String| source.error(&json.iid, message);
        let count = [json.columns, json.rows];
        self.allowance.spend_cells(count.map(|side| side.max(1))).map_err(refuse)?;
        let mut cells = Cells::empty([0; 2], count);
        let columns = json.columns.max(1);
        let cell_of = |number: u32| [(number % columns) as i32, (number / columns) as i32];

        let mut placed = Vec::new();
        let written = if json.kind == LayerType::Tiles { &json.grid_tiles } else { &json.auto_layer_tiles };
        if let Some(uid) = json.tileset
            && !written.is_empty()
        {
            let tileset = self.tilesets.tileset(uid)?;
            let pivot = [definition.tile_pivot_x, definition.tile_pivot_y].map(|pivot| pivot.clamp(0.0, 1.0));
            let side = tileset.tile_size[0];
            for tile in written {
                if !tileset.has(tile.t) {
                    return Err(refuse(format!(
                        "the tileset {} has no tile {}",
                        quoted(&tileset.name),
                        tile.t
                    )));
                }
                let flips =
                    u32::from(tile.f & 1) * TileRef::FLIP_X + u32::from(tile.f >> 1 & 1) * TileRef::FLIP_Y;
                let corner = tile.px.map(f64::from);
                let is_stamp = json.kind == LayerType::AutoLayer || tile.d.is_empty();
                placed.push(PlacedTile {
                    tile: TileRef((tileset.first + tile.t) | flips),
                    cell: match tile.d.last() {
                        Some(&number) if !is_stamp => cell_of(number),
                        _ => grid.cell_at(corner.map(|at| at + grid.cell_size[0] / 2.0)),
                    },
                    center: [0, 1]
                        .map(|axis| corner[axis] + side / 2.0 + pivot[axis] * (grid.cell_size[0] - side)),
                    alpha: tile.a.unwrap_or(1.0).clamp(0.0, 1.0),
                });
            }
        }
        if json.kind != LayerType::IntGrid {
            for tile in &placed {
                cells.set(tile.cell, tile.tile);
            }
            return Ok(TileLayer { grid, cells, reversed: [false; 2], placed: Some(placed) });
        }

        if json.int_grid_csv.len() != cells.tiles().len() {
            let [wanted, found] = [cells.tiles().len(), json.int_grid_csv.len()];
            return Err(refuse(format!("this layer's size asks for {wanted} values, but it has {found}")));
        }
        let values = self.tilesets.values(definition, grid.cell_size)?;
        for (number, &value) in (0..).zip(&json.int_grid_csv).filter(|(_, value)| **value != 0) {
            if !values.has(value.into()) {
                return Err(refuse(format!("the layer {} has no value {value}", quoted(&json.name))));
            }
            cells.set(cell_of(number), TileRef(values.first + u32::from(value)));
        }
        // LDtk shows the values' colours only in a layer that has no tileset.
        Ok(TileLayer { grid, cells, reversed: [false; 2], placed: json.tileset.and(Some(placed)) })
    }

    fn object(
        &mut self,
        json: &EntityJson,
        layer: usize,
        grid: &Grid,
        offset: Point,
    ) -> Result<Object, ImportError> {
        self.allowance.spend_object().map_err(|message| self.source.error(&json.iid, message))?;
        let size = [json.width, json.height].map(f64::from);
        let center = [0, 1].map(|axis| {
            offset[axis] + f64::from(json.px[axis]) + (0.5 - json.pivot[axis].clamp(0.0, 1.0)) * size[axis]
        });
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        let corners =
            corners.map(|corner: Point| [0, 1].map(|axis| center[axis] + corner[axis] * size[axis]));
        Ok(Object {
            id: json.iid.clone(),
            name: String::new(),
            class: json.class.clone(),
            layer,
            center,
            size,
            angle: 0.0,
            shape: ObjectShape::Rectangle,
            points: Vec::new(),
            pieces: Some(vec![corners.to_vec()]),
            properties: self.properties(&json.field_instances, grid, offset)?,
            opacity: 1.0,
            line: self.source.line_of(&json.iid),
        })
    }

    /// A field that is null is left out. A point is the centre of a cell of `grid`.
    fn properties(
        &mut self,
        fields: &[Field],
        grid: &Grid,
        offset: Point,
    ) -> Result<Properties, ImportError> {
        let mut properties = Properties::new();
        for field in fields {
            if let Some(value) = self.property(&field.kind, &field.value, grid, offset)? {
                properties.insert(field.name.clone(), value);
            }
        }
        Ok(properties)
    }

    fn property(
        &mut self,
        kind: &str,
        value: &Value,
        grid: &Grid,
        offset: Point,
    ) -> Result<Option<Property>, ImportError> {
        let is = |name: &str| kind.trim_start_matches("Array<").trim_end_matches('>') == name;
        Ok(match value {
            Value::Null => None,
            Value::Bool(value) => Some(Property::Bool(*value)),
            Value::Number(number) => number.as_f64().map(Property::Number),
            Value::String(text) if is("Color") => Some(Property::Text(text.to_ascii_lowercase())),
            Value::String(text) => Some(Property::Text(text.clone())),
            Value::Array(items) => {
                let items =
                    items.iter().filter_map(|item| self.property(kind, item, grid, offset).transpose());
                Some(Property::List(items.collect::<Result<_, _>>()?))
            }
            Value::Object(_) if is("Point") => {
                let [x, y] = grid.center(["cx", "cy"].map(|key| value[key].as_f64().unwrap_or(0.0) as i32));
                Some(Property::Point([x + offset[0], y + offset[1]]))
            }
            Value::Object(_) if is("EntityRef") => {
                let [id, level] =
                    ["entityIid", "levelIid"].map(|key| value[key].as_str().unwrap_or_default());
                let level = if level == self.json.iid { None } else { self.level_name(level)? };
                Some(Property::Object { id: id.to_owned(), level })
            }
            Value::Object(fields) => {
                let mut members = Properties::new();
                for (name, member) in fields {
                    members
                        .extend(self.property("", member, grid, offset)?.map(|value| (name.clone(), value)));
                }
                Some(Property::Map(members))
            }
        })
    }
}
