//! The `particles` kind.

use coinop_draw::{Blend, Color};
use serde::Deserialize;
use serde_json::Value;

use super::{DefError, Pair, Sprites, read};
use crate::{ids::SpriteId, math::vec2};

const NUMERIC: &[&str] = &[
    "speed",
    "direction",
    "spread",
    "radius",
    "life",
    "gravity",
    "drag",
    "spin",
    "size",
    "scales",
    "alphas",
];

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ParticleShape {
    Circle,
    Square,
    Star,
    Ring,
    Spark,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct ParticlesDef {
    pub shape: ParticleShape,
    #[serde(rename = "sprite")]
    sprite_name: Option<String>,
    #[serde(skip)]
    pub sprite: Option<SpriteId>,
    pub animation: Option<String>,
    pub count: u32,
    pub speed: Pair,
    pub direction: f64,
    pub spread: f64,
    pub radius: f64,
    pub life: Pair,
    pub gravity: Pair,
    pub drag: f64,
    pub spin: Pair,
    pub size: Pair,
    pub scales: Vec<f32>,
    pub alphas: Vec<f32>,
    pub colors: Vec<Color>,
    pub palette: Vec<Color>,
    pub blend: Blend,
    pub layer: i32,
}

impl Default for ParticlesDef {
    fn default() -> Self {
        Self {
            shape: ParticleShape::Circle,
            sprite_name: None,
            sprite: None,
            animation: None,
            count: 16,
            speed: Pair::Two(vec2(60.0, 240.0)),
            direction: 0.0,
            spread: 360.0,
            radius: 0.0,
            life: Pair::Two(vec2(0.3, 0.6)),
            gravity: Pair::One(0.0),
            drag: 0.0,
            spin: Pair::One(0.0),
            size: Pair::One(8.0),
            scales: vec![1.0, 0.0],
            alphas: vec![1.0],
            colors: vec![Color::WHITE],
            palette: Vec::new(),
            blend: Blend::Normal,
            layer: 0,
        }
    }
}

impl ParticlesDef {
    pub(crate) fn read(value: &Value, sprites: &Sprites) -> Result<Self, DefError> {
        let mut def: Self = read(value, NUMERIC)?;
        def.sprite = sprites.resolve("", &def.sprite_name, &def.animation, None)?;
        if let Pair::One(down) = def.gravity {
            def.gravity = Pair::Two(vec2(0.0, down));
        }
        Ok(def)
    }
}
