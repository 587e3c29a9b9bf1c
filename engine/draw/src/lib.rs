//! A frame as plain data, and the pictures and fonts that it refers to. Knows no GPU and no game.

mod bitmap;
mod color;
mod cost;
mod drawing;
mod fonts;
mod geometry;
mod images;
pub mod ladder;
mod list;
mod prefetch;
mod primitives;
mod recent;

pub use bitmap::Bitmap;
pub use color::{Color, ColorError};
pub use cost::{Cost, Meter, Payers, PicturePayers};
pub use drawing::Drawing;
pub use fonts::{
    Fonts, Glyph, GlyphId, GlyphImage, GlyphShape, GlyphStyle, LINE_HEIGHT, Layout, MAX_FONT_BYTES,
    MAX_LAYOUT_SECONDS, MAX_TEXT_BYTES, MAX_TEXT_SIZE,
};
pub use geometry::{Rect, View};
pub use images::{
    Decoding, Footprint, ImageError, Images, MAX_DECODED_BYTES, MAX_IMAGE_SIDE, MAX_PNG_BYTES,
    MAX_PNG_PIXELS, MAX_SVG_BYTES, MAX_SVG_DEPTH, MAX_SVG_EFFORT, MAX_SVG_EXPANDED_BYTES, MAX_SVG_NODES,
    MAX_SVG_SECONDS, Picture, Rendered,
};
pub use list::{Batch, Blend, Content, DrawList, Pen};
pub use prefetch::{prefetch, prefetch_after};
pub use primitives::{Align, Cell, Figure, Fill, ImageId, Polygon, Shape, Sprite, Text, TextStyle};
