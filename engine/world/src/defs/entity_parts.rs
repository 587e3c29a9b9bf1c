//! The fields of an entity's definition that are maps or choices of their own.

use coinop_draw::{Blend, Color};
use serde::Deserialize;

use super::Pair;
use crate::{ids::ParticlesId, math::Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tiling {
    None,
    X,
    Y,
    Both,
}

impl Tiling {
    pub(crate) fn axes(self) -> [bool; 2] {
        [matches!(self, Self::X | Self::Both), matches!(self, Self::Y | Self::Both)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FigureKind {
    Rect,
    Circle,
    Star,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct ShapeDef {
    #[serde(rename = "type")]
    pub figure: FigureKind,
    pub corner: f32,
    pub points: u8,
    pub inner: f32,
    pub outline_color: Option<Color>,
    pub outline_width: f32,
    pub blur: f32,
}

impl Default for ShapeDef {
    fn default() -> Self {
        Self {
            figure: FigureKind::Rect,
            corner: 0.0,
            points: 5,
            inner: 0.5,
            outline_color: None,
            outline_width: 2.0,
            blur: 0.0,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct ColliderDef {
    pub(super) radius: Option<f64>,
    pub(super) size: Option<Pair>,
    pub(super) polygon: Option<Vec<[f64; 2]>>,
    pub(super) offset: Vec2,
    pub(super) turns: bool,
    pub(super) step: Option<f64>,
    pub(super) slides: bool,
    pub hits: Vec<String>,
    pub blocked_by: Vec<String>,
    pub bounciness: f64,
    pub one_way: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct TrailDef {
    pub seconds: f64,
    pub width: f32,
    pub colors: Vec<Color>,
    pub offset: Vec2,
    pub drift: Vec2,
    pub blend: Blend,
}

impl Default for TrailDef {
    fn default() -> Self {
        Self {
            seconds: 0.3,
            width: 8.0,
            colors: Vec::new(),
            offset: Vec2::ZERO,
            drift: Vec2::ZERO,
            blend: Blend::Normal,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct EmitterDef {
    #[serde(rename = "particles")]
    pub(super) particles_name: String,
    #[serde(skip)]
    pub particles: Option<ParticlesId>,
    pub rate: f64,
    pub offset: Vec2,
}

impl Default for EmitterDef {
    fn default() -> Self {
        Self { particles_name: String::new(), particles: None, rate: 30.0, offset: Vec2::ZERO }
    }
}
