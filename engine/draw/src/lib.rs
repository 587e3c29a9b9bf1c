//! A frame as plain data, and the pictures and fonts that it refers to. Knows no GPU and no game.

mod color;
mod geometry;
mod list;
mod primitives;

pub use color::{Color, ColorError};
pub use geometry::{Rect, View};
pub use list::{Batch, Blend, Content, DrawList, Pen};
pub use primitives::{Align, Cell, Figure, Fill, ImageId, Polygon, Shape, Sprite, Text, TextStyle};
