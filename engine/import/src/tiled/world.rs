//! A `.world` file, which lays maps out beside each other. Each becomes a level.

use std::path::Path;

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    error::ImportError,
    files::Files,
    limits::MAX_WORLD_MAPS,
    map::{Level, Neighbour},
};

#[derive(Deserialize)]
struct WorldJson {
    #[serde(default)]
    maps: Vec<MapEntry>,
    #[serde(default)]
    patterns: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct MapEntry {
    file_name: String,
    x: i32,
    y: i32,
}

pub(super) fn read(
    path: &str,
    files: &dyn Files,
    mut read_level: impl FnMut(&str) -> Result<Level, ImportError>,
) -> Result<Vec<Level>, ImportError> {
    let text = files.text(path)?;
    let refuse = |near: &str, message: String| {
        ImportError::new(
            path,
            text.lines().position(|line| line.contains(near)).unwrap_or(0) as u32 + 1,
            message,
        )
    };
    let world: WorldJson = serde_json::from_str(&text).map_err(|error| {
        ImportError::new(
            path,
            error.line() as u32,
            format!("this is not a world as Tiled writes it: {error}"),
        )
    })?;
    if !world.patterns.is_empty() {
        return Err(refuse("\"patterns\"", "`patterns` are not supported; add each map to the world".into()));
    }
    if !(1..=MAX_WORLD_MAPS).contains(&world.maps.len()) {
        return Err(refuse("\"maps\"", format!("a world must have from 1 to {MAX_WORLD_MAPS} maps")));
    }
    let mut levels: Vec<Level> = Vec::new();
    for MapEntry { file_name, x, y } in &world.maps {
        let file = files.find(path, file_name).map_err(|message| refuse(file_name, message))?;
        let name = Path::new(&file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if levels.iter().any(|level| level.name == name) {
            return Err(refuse(file_name, format!("two maps of this world are named `{name}`; rename one")));
        }
        levels.push(Level { name, position: [*x, *y].map(f64::from), ..read_level(&file)? });
    }
    for index in 0..levels.len() {
        let others = levels[..index].iter().chain(&levels[index + 1..]);
        levels[index].neighbours = others.filter_map(|other| neighbour(&levels[index], other)).collect();
    }
    Ok(levels)
}

/// Nothing unless the two touch.
fn neighbour(level: &Level, other: &Level) -> Option<Neighbour> {
    let side = |axis: usize, [before, after]: [&'static str; 2]| {
        let from = other.position[axis] - level.position[axis];
        match from {
            _ if from == level.size[axis] => Some(after),
            _ if from == -other.size[axis] => Some(before),
            _ => (-other.size[axis] < from && from < level.size[axis]).then_some(""),
        }
    };
    let direction = [side(1, ["n", "s"])?, side(0, ["w", "e"])?].concat();
    Some(Neighbour {
        level: other.name.clone(),
        direction: if direction.is_empty() { "o".into() } else { direction },
    })
}
