//! Maps as they stand in the world: those written as text in YAML, and those from an editor's file.

mod changes;
mod path;
mod piece;
mod placed;
mod terrain;
mod text;

pub(crate) use changes::{set_file_tile, set_text_tile};
pub use path::{PathOptions, find_path};
pub use piece::MapSpot;
pub use placed::{FoundTile, PlacedMap};
pub use terrain::Terrain;
pub use text::TileMap;
