//! Tiled's objects and LDtk's entities, and the properties that anything in a map may have.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{cells::TileRef, grid::Point};

pub type Properties = BTreeMap<String, Property>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Property {
    Bool(bool),
    Number(f64),
    /// Also a colour, as `#rrggbb` or `#rrggbbaa`.
    Text(String),
    Point(Point),
    /// The id of an object, and its level if that is another.
    Object {
        id: String,
        level: Option<String>,
    },
    List(Vec<Property>),
    Map(Properties),
}

#[derive(Clone, Debug, Serialize)]
pub struct Object {
    /// It outlasts any edit.
    pub id: String,
    pub name: String,
    pub class: String,
    /// An index among the level's layers.
    pub layer: usize,
    pub center: Point,
    pub size: Point,
    pub angle: f64,
    pub shape: ObjectShape,
    /// Those of a polygon or a polyline.
    pub points: Vec<Point>,
    /// Its area as convex pieces, or a polyline's as pairs of points. Nothing if it crosses itself.
    pub pieces: Option<Vec<Vec<Point>>>,
    pub properties: Properties,
    /// 0 for one that is hidden.
    #[serde(skip)]
    pub opacity: f32,
    #[serde(skip)]
    pub line: u32,
}

#[derive(Clone, Debug, Serialize)]
pub enum ObjectShape {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon,
    Polyline,
    Tile(TileRef),
    Text(ObjectText),
}

#[derive(Clone, Debug, Serialize)]
pub struct ObjectText {
    pub text: String,
    #[serde(skip)]
    pub size: f64,
    #[serde(skip)]
    pub color: [u8; 4],
    #[serde(skip)]
    pub bold: bool,
    #[serde(skip)]
    pub wraps: bool,
    /// Where it lies in its box, from (0, 0) at the top left to (1, 1).
    #[serde(skip)]
    pub align: Point,
}

impl ObjectShape {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Rectangle => "rectangle",
            Self::Ellipse => "ellipse",
            Self::Capsule => "capsule",
            Self::Point => "point",
            Self::Polygon => "polygon",
            Self::Polyline => "polyline",
            Self::Tile(_) => "tile",
            Self::Text(_) => "text",
        }
    }
}

impl Object {
    /// The word by which a map's definition and scripts pick it: its class, or else its name.
    pub fn kind(&self) -> &str {
        if self.class.is_empty() { &self.name } else { &self.class }
    }
}
