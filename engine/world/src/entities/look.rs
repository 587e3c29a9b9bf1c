//! How one entity looks, where that differs from its definition.

use coinop_draw::Color;
use serde::{Deserialize, Serialize};

/// Scripts write these for whole crowds in every tick, so they have a column of their own.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Look {
    pub color: Option<Color>,
    pub frame: Option<u32>,
    pub layer: Option<i32>,
    pub visible: Option<bool>,
    pub flip: [bool; 2],
    pub flash: f64,
}
