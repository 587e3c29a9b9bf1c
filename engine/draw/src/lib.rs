//! A frame as plain data, and the pictures and fonts that it refers to. Knows no GPU and no game.

mod bitmap;
mod cell;
mod color;
mod cost;
mod drawing;
mod fonts;
mod geometry;
mod images;
mod light;
mod list;
mod lru_cache;
mod nine_slice;
mod payer;
mod prefetch;
mod primitives;
pub mod raster_sizes;
pub mod shaders;
mod sight;

pub use bitmap::Bitmap;
pub use cell::Cell;
pub use color::{Color, ColorError};
pub use cost::{CostMeter, DrawCost, Payers, PicturePayers};
pub use drawing::Drawing;
pub use fonts::{
    BitmapFont, BitmapGlyph, FontError, Fonts, Glyph, GlyphId, GlyphImage, GlyphShape, GlyphStyle,
    LINE_HEIGHT, MAX_FONT_BYTES, MAX_LAYOUT_SECONDS, MAX_TEXT_BYTES, MAX_TEXT_SIZE, MAX_TEXT_SPANS,
    TextLayout, TextLimitError,
};
pub use geometry::{Rect, View};
pub use images::{
    Decoding, Footprint, ImageError, ImageFile, Images, MAX_DECODED_BYTES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE,
    MAX_JPEG_SCANS, MAX_PIXEL_FILE_BYTES, MAX_SVG_BYTES, MAX_SVG_DEPTH, MAX_SVG_EFFORT,
    MAX_SVG_EXPANDED_BYTES, MAX_SVG_NODES, MAX_SVG_SECONDS, Rendered,
};
pub use light::{Light, LightSector};
pub use list::{
    Batch, BatchContent, Blend, DrawList, DrawnPicture, Group, GroupArea, GroupEffect, LookId, Pen,
    PlacedSprite, SpriteList, SpriteLook,
};
pub use nine_slice::NineSlice;
pub use payer::Payer;
pub use prefetch::{prefetch, prefetch_after};
pub use primitives::{Align, Figure, Fill, Icon, ImageId, Polygon, Shape, Sprite, Text, TextSpan, TextStyle};
pub use sight::{PointMap, Sight};
