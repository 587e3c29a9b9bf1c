//! LDtk's projects. LDtk stores the tiles that its rules have placed, so no rule is run here.

mod format;
mod level;
mod source;
mod tilesets;

use std::collections::BTreeMap;

use self::{
    format::{LevelJson, Project},
    level::LevelReader,
    source::LdtkSource,
    tilesets::ProjectTilesets,
};
use crate::{
    error::ImportError,
    files::Files,
    map::{Allowance, MapFile, Point},
};

pub(crate) fn read(path: &str, files: &dyn Files, allowance: &mut Allowance) -> Result<MapFile, ImportError> {
    let (source, project): (_, Project) = LdtkSource::open(path, files, allowance)?;
    let mut listed = positions(&project.levels, project.world_layout.as_deref());
    for world in &project.worlds {
        listed.extend(positions(&world.levels, world.world_layout.as_deref()));
    }
    if listed.is_empty() {
        return Err(source.error_near("\"levels\"", "this project has no level"));
    }
    let names: BTreeMap<_, _> = listed.iter().map(|(level, _)| (&*level.iid, &*level.identifier)).collect();
    let definitions = project.defs.layers.iter().map(|layer| (layer.uid, layer)).collect();
    let mut tilesets = ProjectTilesets::new(&source, files, &project.defs);
    let mut levels = Vec::new();
    for (json, position) in listed {
        let separate: Option<(LdtkSource, LevelJson)> = match &json.external_rel_path {
            Some(written) => Some(LdtkSource::open(&source.find(files, written)?, files, allowance)?),
            None => None,
        };
        let (source, json) = separate.as_ref().map_or((&source, json), |(source, json)| (source, json));
        let reader = LevelReader {
            source,
            json,
            definitions: &definitions,
            names: &names,
            tilesets: &mut tilesets,
            allowance,
        };
        levels.push(reader.read(position, project.default_grid_size)?);
    }
    let (tilesets, pictures) = tilesets.into_parts();
    Ok(MapFile::new(levels, tilesets, pictures))
}

/// In a linear layout the file gives no places, and each level follows the last.
fn positions<'a>(levels: &'a [LevelJson], layout: Option<&str>) -> Vec<(&'a LevelJson, Point)> {
    let mut placed = Vec::new();
    let mut next = [0.0; 2];
    for level in levels {
        let position = match layout {
            Some("LinearHorizontal") => [next[0], 0.0],
            Some("LinearVertical") => [0.0, next[1]],
            _ => [level.world_x, level.world_y].map(f64::from),
        };
        next = [next[0] + f64::from(level.px_wid), next[1] + f64::from(level.px_hei)];
        placed.push((level, position));
    }
    placed
}
