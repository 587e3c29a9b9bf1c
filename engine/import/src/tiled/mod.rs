//! Tiled's maps, in XML or JSON, and its worlds.

mod data;
mod element;
mod json;
mod level;
mod objects;
mod properties;
mod shape;
mod sources;
mod tilesets;
mod world;

use self::{objects::Templates, sources::Sources, tilesets::Tilesets};
use crate::{
    error::ImportError,
    files::Files,
    map::{Allowance, MapFile},
};

pub(crate) fn read(path: &str, files: &dyn Files, allowance: &mut Allowance) -> Result<MapFile, ImportError> {
    let mut sources = Sources::new(files, allowance);
    let mut tilesets = Tilesets::default();
    let mut templates = Templates::default();
    let mut read_level = |path: &str| level::read(path, &mut sources, &mut tilesets, &mut templates);
    let levels = if path.to_ascii_lowercase().ends_with(".world") {
        world::read(path, files, read_level)?
    } else {
        vec![read_level(path)?]
    };
    Ok(MapFile::new(levels, tilesets.into_list(), sources.into_pictures()))
}
