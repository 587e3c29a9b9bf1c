//! One map: its grid and its layers.

use super::{
    data,
    element::Element,
    objects::{ObjectReader, Templates},
    properties,
    sources::Sources,
    tilesets::{self, Numbering, Tilesets},
};
use crate::{
    error::{ImportError, quoted},
    limits::MAX_LAYERS,
    map::{
        Grid, Layer, LayerBlend, LayerContent, LayerLook, Level, Orientation, PictureLayer, Point, Stagger,
        TileLayer,
    },
};

pub(super) fn read(
    path: &str,
    sources: &mut Sources,
    tilesets: &mut Tilesets,
    templates: &mut Templates,
) -> Result<Level, ImportError> {
    let map = sources.open(path, "map")?;
    let count = data::count_of(&map)?;
    let grid = grid(&map, count)?;
    let orders = [
        ("right-down", [false, false]),
        ("right-up", [false, true]),
        ("left-down", [true, false]),
        ("left-up", [true, true]),
    ];
    let mut reader = LayerReader {
        numbering: tilesets.add_those_of(&map, sources)?,
        sources,
        tilesets,
        templates,
        is_infinite: map.flag("infinite", false)?,
        reversed: map.choice("renderorder", [false; 2], &orders)?,
        level: Level {
            name: String::new(),
            file: path.to_owned(),
            size: grid.size_of(count),
            grid,
            count,
            position: [0.0; 2],
            neighbours: Vec::new(),
            properties: properties::read(&map)?,
            layers: Vec::new(),
            objects: Vec::new(),
        },
    };
    let parallax_origin = map.pair(["parallaxoriginx", "parallaxoriginy"], 0.0)?;
    let look = LayerLook { parallax_origin, ..LayerLook::default() };
    reader.read_group(&map, &Inherited { groups: Vec::new(), offset: [0.0; 2], look })?;
    Ok(reader.level)
}

fn grid(map: &Element, [_, rows]: [u32; 2]) -> Result<Grid, ImportError> {
    let mut cell_size = tilesets::sides(map, ["tilewidth", "tileheight"])?;
    let orientation = match map.get("orientation").unwrap_or("orthogonal") {
        "orthogonal" => Orientation::Orthogonal,
        "isometric" => Orientation::Isometric((f64::from(rows) * cell_size[0] / 2.0).trunc()),
        "oblique" => {
            let skew = map.pair(["skewx", "skewy"], 0.0)?;
            if (cell_size[0] * cell_size[1] - skew[0] * skew[1]).abs() < 1.0 {
                return Err(map.error("this map is skewed so far that its cells have no area"));
            }
            Orientation::Oblique(skew)
        }
        name @ ("staggered" | "hexagonal") => {
            // Tiled lays these out on even numbers of pixels.
            cell_size = cell_size.map(|side| (side - side % 2.0).max(2.0));
            let axis = map.choice("staggeraxis", 1, &[("x", 0), ("y", 1)])?;
            let shifts_even = map.choice("staggerindex", false, &[("odd", false), ("even", true)])?;
            if name == "staggered" {
                Orientation::Staggered(Stagger { axis, shifts_even, side: 0.0 })
            } else {
                let side = f64::from(map.whole("hexsidelength")?.unwrap_or(0));
                if side > cell_size[axis] {
                    return Err(map.wrong("hexsidelength", "no longer than a tile"));
                }
                Orientation::Hexagonal(Stagger { axis, shifts_even, side })
            }
        }
        other => return Err(map.error(format!("the orientation {} is not supported", quoted(other)))),
    };
    Ok(Grid { orientation, cell_size })
}

/// What the groups around a layer give it.
#[derive(Clone)]
struct Inherited {
    groups: Vec<String>,
    offset: Point,
    look: LayerLook,
}

impl Inherited {
    fn with(&self, layer: &Element) -> Result<Self, ImportError> {
        let offset = layer.pair(["offsetx", "offsety"], 0.0)?;
        let parallax = layer.pair(["parallaxx", "parallaxy"], 1.0)?;
        let mut tint = layer.color("tintcolor")?.unwrap_or([255; 4]).map(|part| f32::from(part) / 255.0);
        tint[3] *= layer.number("opacity", 1.0)?.clamp(0.0, 1.0) as f32;
        let blends =
            [("normal", self.look.blend), ("add", LayerBlend::Add), ("multiply", LayerBlend::Multiply)];
        Ok(Self {
            groups: self.groups.clone(),
            offset: [0, 1].map(|axis| self.offset[axis] + offset[axis]),
            look: LayerLook {
                visible: self.look.visible && layer.flag("visible", true)?,
                tint: [0, 1, 2, 3].map(|part| self.look.tint[part] * tint[part]),
                blend: layer.choice("mode", self.look.blend, &blends)?,
                parallax: [0, 1].map(|axis| self.look.parallax[axis] * parallax[axis]),
                ..self.look
            },
        })
    }
}

struct LayerReader<'a, 'f> {
    sources: &'a mut Sources<'f>,
    tilesets: &'a mut Tilesets,
    templates: &'a mut Templates,
    numbering: Numbering,
    is_infinite: bool,
    reversed: [bool; 2],
    level: Level,
}

impl LayerReader<'_, '_> {
    fn read_group(&mut self, group: &Element, inherited: &Inherited) -> Result<(), ImportError> {
        for element in &group.children {
            if !["layer", "objectgroup", "imagelayer", "group"].contains(&element.name.as_str()) {
                continue;
            }
            if self.level.layers.len() == MAX_LAYERS {
                return Err(element.error(format!("this map is over the limit of {MAX_LAYERS} layers")));
            }
            let copied = inherited.groups.iter().map(String::len).sum();
            self.sources.allowance.spend_bytes(copied).map_err(|message| element.error(message))?;
            let mut own = inherited.with(element)?;
            let content = match element.name.as_str() {
                "layer" => self.tiles(element)?,
                "objectgroup" => self.objects(element, own.offset)?,
                "imagelayer" => self.picture(element)?,
                _ => {
                    own.groups.push(element.string("name"));
                    self.read_group(element, &own)?;
                    continue;
                }
            };
            // Before Tiled 1.2 a layer had no id.
            let id = element.whole("id")?.filter(|id| *id != 0);
            self.level.layers.push(Layer {
                id: id.unwrap_or(u32::MAX - self.level.layers.len() as u32),
                name: element.string("name"),
                groups: own.groups,
                offset: own.offset,
                properties: properties::read(element)?,
                content,
                look: own.look,
                line: element.line,
            });
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Element) -> Result<LayerContent, ImportError> {
        let renumber = |tile| self.tilesets.renumber(tile, &self.numbering, layer);
        let cells = data::read(layer, self.is_infinite, self.sources.allowance, renumber)?;
        Ok(LayerContent::Tiles(TileLayer {
            grid: self.level.grid,
            cells,
            reversed: self.reversed,
            placed: None,
        }))
    }

    fn objects(&mut self, layer: &Element, offset: Point) -> Result<LayerContent, ImportError> {
        let mut reader = ObjectReader {
            sources: self.sources,
            tilesets: self.tilesets,
            templates: self.templates,
            numbering: &self.numbering,
            grid: self.level.grid,
            offset,
            layer: self.level.layers.len(),
        };
        let mut order = Vec::new();
        for element in layer.all("object") {
            let index = self.level.objects.len();
            self.level.objects.push(reader.read(element, index)?);
            order.push((element.number("y", 0.0)?, index));
        }
        if layer.choice("draworder", true, &[("topdown", true), ("index", false)])? {
            order.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        Ok(LayerContent::Objects(order.into_iter().map(|(_, index)| index).collect()))
    }

    fn picture(&mut self, layer: &Element) -> Result<LayerContent, ImportError> {
        let Some(image) = layer.child("image").filter(|image| image.get("source") != Some("")) else {
            return Ok(LayerContent::Picture(None));
        };
        Ok(LayerContent::Picture(Some(PictureLayer {
            picture: self.sources.picture(image)?,
            crop: None,
            corner: layer.pair(["x", "y"], 0.0)?,
            scale: [1.0; 2],
            repeats: [layer.flag("repeatx", false)?, layer.flag("repeaty", false)?],
        })))
    }
}
