//! Reads the files of Tiled, LDtk, Aseprite and BMFont into plain data. It reaches other files only through [`Files`].
//!
//! What the rules of a game can see of a file is hashed by its `rules_digest`. Recordings store that, so the fields that
//! are serialised here, and their order, are a stored format.

mod aseprite;
mod bmfont;
mod digest;
mod error;
mod files;
mod ldtk;
pub mod limits;
mod map;
mod tiled;

pub use aseprite::{Aseprite, Direction, Sheet, Slice, SliceKey, Tag};
pub use bmfont::{BmFont, FontLetter, FontPage};
pub use digest::digest;
pub use error::ImportError;
pub use files::Files;
pub use map::*;

/// Whether a path names an Aseprite file.
pub fn is_aseprite(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    path.ends_with(".aseprite") || path.ends_with(".ase")
}

/// Reads a Tiled map or world, or an LDtk project, with all that it refers to but the pictures themselves.
pub fn read_map(path: &str, files: &dyn Files, allowance: &mut Allowance) -> Result<MapFile, ImportError> {
    if path.to_ascii_lowercase().ends_with(".ldtk") {
        ldtk::read(path, files, allowance)
    } else {
        tiled::read(path, files, allowance)
    }
}
