//! An entity's `light`.

use coinop_draw::Color;
use serde::Deserialize;

use super::Switch;
use crate::math::Vec2;

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct LightDef {
    pub radius: f64,
    pub color: Color,
    pub intensity: f64,
    pub offset: Vec2,
    /// Degrees.
    pub cone: f64,
    pub direction: f64,
    pub flicker: f64,
    pub depth: f64,
    shadows: Switch<Vec<String>>,
}

/// What stops a light.
#[derive(Clone, Copy)]
pub(crate) enum Casters<'a> {
    Nothing,
    /// Maps, and the colliders that block something.
    Solids,
    Tagged(&'a [String]),
}

impl Default for LightDef {
    fn default() -> Self {
        Self {
            radius: 120.0,
            color: Color::WHITE,
            intensity: 1.0,
            offset: Vec2::ZERO,
            cone: 360.0,
            direction: 0.0,
            flicker: 0.0,
            depth: 6.0,
            shadows: Switch::Flag(true),
        }
    }
}

impl LightDef {
    pub(crate) fn casters(&self) -> Casters<'_> {
        match &self.shadows {
            Switch::Flag(false) => Casters::Nothing,
            Switch::Flag(true) => Casters::Solids,
            Switch::With(tags) => Casters::Tagged(tags),
        }
    }
}
