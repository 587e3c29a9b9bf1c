//! The objects of a map, with what their templates and tiles give them.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    element::Element,
    properties,
    shape::{self, Geometry, ObjectFrame},
    sources::Sources,
    tilesets::{Numbering, Tilesets},
};
use crate::{
    error::ImportError,
    map::{Grid, Object, ObjectShape, Orientation, Point, Property, TileRef, Tileset},
};

/// The object of each template that has been read, by its path. Its tile is renumbered.
#[derive(Default)]
pub(super) struct Templates(BTreeMap<String, Rc<Element>>);

pub(super) struct ObjectReader<'a, 'f> {
    pub sources: &'a mut Sources<'f>,
    pub tilesets: &'a mut Tilesets,
    pub templates: &'a mut Templates,
    pub numbering: &'a Numbering,
    pub grid: Grid,
    /// Of the layer.
    pub offset: Point,
    pub layer: usize,
}

impl ObjectReader<'_, '_> {
    /// `number` stands in for the id that files from before Tiled 0.11 lack.
    pub(super) fn read(&mut self, written: &Element, number: usize) -> Result<Object, ImportError> {
        self.sources.allowance.spend_object().map_err(|message| written.error(message))?;
        let element = &self.with_template(written)?;
        let mut class = element.class();
        let mut properties = properties::read(element)?;
        let tile = match written.whole("gid")? {
            Some(own) => self.tilesets.renumber(TileRef(own), self.numbering, written)?,
            None => TileRef(element.whole("gid")?.unwrap_or(0)),
        };
        let geometry = match self.tilesets.find(tile) {
            Some((tileset, id, alignment)) => {
                if let Some(info) = tileset.tiles.get(&id) {
                    let copied = serde_json::to_vec(info).map_or(0, |bytes| bytes.len());
                    self.sources.allowance.spend_bytes(copied).map_err(|message| written.error(message))?;
                    properties = info.properties.clone().into_iter().chain(properties).collect();
                    if class.is_empty() {
                        class.clone_from(&info.class);
                    }
                }
                for (name, flip) in [("flip_x", TileRef::FLIP_X), ("flip_y", TileRef::FLIP_Y)] {
                    if tile.0 & flip != 0 {
                        properties.entry(name.to_owned()).or_insert(Property::Bool(true));
                    }
                }
                self.tile_geometry(element, tile, tileset, alignment)?
            }
            None => shape::read(element, &self.grid, self.offset, self.sources.allowance)?,
        };
        let Geometry { shape, center, size, angle, points, pieces } = geometry;
        let opacity = if element.flag("visible", true)? { element.number("opacity", 1.0)? } else { 0.0 };
        Ok(Object {
            id: written.whole("id")?.map_or_else(|| format!("#{number}"), |id| id.to_string()),
            name: element.string("name"),
            class,
            layer: self.layer,
            center,
            size,
            angle,
            shape,
            points,
            pieces,
            properties,
            opacity: opacity.clamp(0.0, 1.0) as f32,
            line: written.line,
        })
    }

    /// What the object has of its own hides what its template has.
    fn with_template(&mut self, object: &Element) -> Result<Element, ImportError> {
        let mut merged = object.clone();
        if object.get("template").is_some() {
            let template = self.template(object)?;
            self.sources.spend(&template, object)?;
            merged.attributes.extend_from_slice(&template.attributes);
            merged.children.splice(0..0, template.children.iter().cloned());
        }
        Ok(merged)
    }

    fn template(&mut self, user: &Element) -> Result<Rc<Element>, ImportError> {
        let path = self.sources.find(user, "template")?;
        if let Some(known) = self.templates.0.get(&path) {
            return Ok(known.clone());
        }
        let root = self.sources.open(&path, "template")?;
        let mut object =
            root.child("object").ok_or_else(|| root.error("this template has no object"))?.clone();
        if let Some(tile) = object.whole("gid")? {
            let numbering = self.tilesets.add_those_of(&root, self.sources)?;
            let tile = self.tilesets.renumber(TileRef(tile), &numbering, &object)?;
            object.attributes.insert(0, ("gid".into(), tile.0.to_string()));
        }
        Ok(self.templates.0.entry(path).or_insert(Rc::new(object)).clone())
    }

    /// A tile's picture is never projected. Its area is its collision shapes, or else its box.
    fn tile_geometry(
        &self,
        object: &Element,
        tile: TileRef,
        tileset: &Tileset,
        alignment: Option<Point>,
    ) -> Result<Geometry, ImportError> {
        let id = tile.number() - tileset.first;
        let frame = ObjectFrame::of(object, &self.grid, self.offset)?;
        let picture = tileset.size_of(id);
        let written = object.pair(["width", "height"], 0.0)?;
        let size = [0, 1].map(|axis| if written[axis] == 0.0 { picture[axis] } else { written[axis] });
        let is_isometric = matches!(self.grid.orientation, Orientation::Isometric(_));
        let alignment = alignment.unwrap_or(if is_isometric { [0.5, 1.0] } else { [0.0, 1.0] });
        let scale = tileset.scale_within(picture, size);
        let middle =
            [0, 1].map(|axis| (0.5 - alignment[axis]) * size[axis] + tileset.offset[axis] * scale[axis]);
        let sign = [TileRef::FLIP_X, TileRef::FLIP_Y].map(|flip| if tile.has(flip) { -1.0 } else { 1.0 });
        let place = |point: &Point| {
            let from_middle = |axis: usize| (point[axis] - picture[axis] / 2.0) * scale[axis] * sign[axis];
            frame.place([0, 1].map(|axis| middle[axis] + from_middle(axis)))
        };
        let whole = [shape::rectangle(picture)];
        let shapes = tileset.tiles.get(&id).map(|info| &info.pieces[..]).filter(|pieces| !pieces.is_empty());
        Ok(Geometry {
            shape: ObjectShape::Tile(tile),
            center: frame.place(middle),
            size,
            angle: frame.angle,
            points: Vec::new(),
            pieces: Some(
                shapes.unwrap_or(&whole).iter().map(|piece| piece.iter().map(place).collect()).collect(),
            ),
        })
    }
}
