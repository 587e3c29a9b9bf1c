//! Definitions as the engine keeps them, read from the values that packs load.

mod animation;
mod entity;
mod entity_parts;
mod light;
mod map;
mod map_art;
mod motion;
mod names;
mod particles;
mod sheet;
mod sprite;
mod tiles;

use std::fmt;

use coinop_import::{is_convex, limits::MAX_CORNERS};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

pub(crate) use animation::AnimationDef;
pub use entity::{ChildrenError, EntityDraft};
pub(crate) use entity::{DrawOrder, EntityDef};
pub(crate) use entity_parts::{FigureKind, ShapeDef};
pub(crate) use light::{Casters, LightDef};
pub use map::ObjectSpawn;
pub(crate) use map::{ChangedTiles, MapDef, MapLayout};
pub use map_art::NamedTile;
pub(crate) use map_art::{MapArt, TileFrame};
pub(crate) use motion::{MotionDef, OrbitDef};
pub use names::no_such;
pub(crate) use particles::{ParticleShape, ParticlesDef};
pub(crate) use sprite::{SpriteDef, Sprites};
pub use sprite::{SpriteError, SpriteShape};
pub use tiles::UnknownTile;
pub(crate) use tiles::{TileDef, TilesDef};

use crate::{
    limits::MAX_NUMBER,
    math::{Vec2, vec2},
    spatial::Convex,
};

/// What is wrong with a definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefError {
    /// The field, such as `collider.hits` or `children.0.entity`. Empty for the whole definition.
    pub path: String,
    pub message: String,
}

impl DefError {
    pub(crate) fn new(path: impl Into<String>, message: impl fmt::Display) -> Self {
        Self { path: path.into(), message: message.to_string() }
    }
}

impl fmt::Display for DefError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for DefError {}

/// Reads a definition. Only `numeric` fields are held to [`MAX_NUMBER`]: the rest may be a game's own.
fn read<T: DeserializeOwned>(value: &Value, numeric: &[&str]) -> Result<T, DefError> {
    for &field in numeric {
        if let Some(path) = value.get(field).and_then(find_huge) {
            let message = format!("must lie between -{MAX_NUMBER} and {MAX_NUMBER}");
            return Err(DefError::new(format!("{field}{path}"), message));
        }
    }
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().to_string().replace('[', ".").replace(']', "");
        DefError::new(path.trim_start_matches('.'), error.inner().to_string())
    })
}

/// The path to the first number that is too large, with a dot before each step.
fn find_huge(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) => number.as_f64().filter(|n| n.abs() > MAX_NUMBER).map(|_| String::new()),
        Value::Array(items) => {
            items.iter().enumerate().find_map(|(i, item)| Some(format!(".{i}{}", find_huge(item)?)))
        }
        Value::Object(map) => map.iter().find_map(|(key, item)| Some(format!(".{key}{}", find_huge(item)?))),
        _ => None,
    }
}

/// The corners at `path` as a shape that collisions can test.
fn convex(path: &str, corners: &[[f64; 2]]) -> Result<Convex, DefError> {
    if corners.len() > MAX_CORNERS || !is_convex(corners) {
        let message = format!(
            "a polygon must be convex, with 3 to {MAX_CORNERS} corners in order; give each dent an entity or tile of its own"
        );
        return Err(DefError::new(path, message));
    }
    Ok(Convex::of(corners.iter().copied().map(Vec2::from)))
}

/// A field that takes one number or two.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a number, or a list of two")]
pub(crate) enum Pair {
    One(f64),
    Two(Vec2),
}

impl Pair {
    pub(crate) fn both(self) -> Vec2 {
        match self {
            Self::One(value) => vec2(value, value),
            Self::Two(pair) => pair,
        }
    }

    /// As the size of a picture, whose proportions a single number keeps.
    pub(crate) fn fit(self, [width, height]: [f32; 2]) -> [f32; 2] {
        match self {
            Self::One(side) => {
                let factor = side as f32 / width.max(height).max(f32::EPSILON);
                [width * factor, height * factor]
            }
            Self::Two(size) => size.to_f32(),
        }
    }
}

/// A field that takes `true`, `false` or something more exact.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected true, false or the value that the field describes")]
enum Switch<T> {
    Flag(bool),
    With(T),
}
