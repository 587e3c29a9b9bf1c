//! A project's tilesets, and its IntGrid layers' values as tilesets too. Each is read when a layer first uses it.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    format::{Definitions, IntGridGroup, LayerDefinition, TilesetDefinition},
    source::LdtkSource,
};
use crate::{
    error::{ImportError, quoted},
    files::Files,
    limits::{MAX_SIDE, MAX_TILES, MAX_TILESETS},
    map::{MapPicture, Property, TileInfo, TileSheet, Tileset},
};

pub(super) struct ProjectTilesets<'a> {
    project: &'a LdtkSource,
    files: &'a dyn Files,
    definitions: &'a Definitions,
    list: Vec<Tileset>,
    pictures: Vec<MapPicture>,
    /// By whether it is a layer's values, and the `uid` of its definition.
    indices: BTreeMap<(bool, u32), usize>,
}

impl<'a> ProjectTilesets<'a> {
    pub(super) fn new(project: &'a LdtkSource, files: &'a dyn Files, definitions: &'a Definitions) -> Self {
        Self { project, files, definitions, list: Vec::new(), pictures: Vec::new(), indices: BTreeMap::new() }
    }

    /// The index of a picture that the project names.
    pub(super) fn picture(&mut self, written: &str) -> Result<usize, ImportError> {
        let path = self.project.find(self.files, written)?;
        Ok(self.pictures.iter().position(|known| known.path == path).unwrap_or_else(|| {
            self.pictures.push(MapPicture { path, transparent: None });
            self.pictures.len() - 1
        }))
    }

    pub(super) fn tileset(&mut self, uid: u32) -> Result<&Tileset, ImportError> {
        if let Some(&index) = self.indices.get(&(false, uid)) {
            return Ok(&self.list[index]);
        }
        let found = self.definitions.tilesets.iter().find(|tileset| tileset.uid == uid);
        let missing = || {
            self.project.error_near("\"tilesets\"", format!("a layer uses the tileset {uid}, which is gone"))
        };
        let tileset = self.read(found.ok_or_else(missing)?)?;
        self.add((false, uid), tileset)
    }

    pub(super) fn values(
        &mut self,
        layer: &LayerDefinition,
        cell_size: [f64; 2],
    ) -> Result<&Tileset, ImportError> {
        if let Some(&index) = self.indices.get(&(true, layer.uid)) {
            return Ok(&self.list[index]);
        }
        let name = layer.identifier.clone();
        let mut tileset = Tileset { name, tile_size: cell_size, is_int_grid: true, ..Tileset::default() };
        let named = |group: &IntGridGroup| (Some(group.uid), group.identifier.as_deref().map(Arc::from));
        let groups: BTreeMap<_, Option<Arc<str>>> = layer.int_grid_values_groups.iter().map(named).collect();
        for value in &layer.int_grid_values {
            let rgb = u32::from_str_radix(value.color.trim_start_matches('#'), 16).map_err(|_| {
                self.project.error_near(&value.color, format!("{} is not a colour", quoted(&value.color)))
            })?;
            let info = TileInfo {
                class: value.identifier.clone().unwrap_or_default(),
                tags: groups.get(&value.group_uid).cloned().flatten().into_iter().collect(),
                color: Some((rgb << 8 | 0xff).to_be_bytes()),
                ..TileInfo::default()
            };
            tileset.tiles.insert(value.value.into(), info);
        }
        self.add((true, layer.uid), tileset)
    }

    pub(super) fn into_parts(self) -> (Vec<Tileset>, Vec<MapPicture>) {
        (self.list, self.pictures)
    }

    fn add(&mut self, key: (bool, u32), tileset: Tileset) -> Result<&Tileset, ImportError> {
        let index = self.list.len();
        if index == MAX_TILESETS {
            let message =
                format!("this project is over the limit of {MAX_TILESETS} tilesets and IntGrid layers");
            return Err(self.project.error_near(&tileset.name, message));
        }
        self.indices.insert(key, index);
        self.list.push(Tileset { first: 1 + index as u32 * MAX_TILES, ..tileset });
        Ok(&self.list[index])
    }

    fn read(&mut self, definition: &TilesetDefinition) -> Result<Tileset, ImportError> {
        let name = definition.identifier.clone();
        let refuse =
            |why: &str| self.project.error_near(&name, format!("the tileset {} {why}", quoted(&name)));
        let Some(path) = &definition.rel_path else {
            return Err(refuse("has no picture of its own; LDtk's built-in icons cannot be used in a layer"));
        };
        let count = u32::from(definition.columns) * u32::from(definition.rows);
        if !(1..=MAX_SIDE).contains(&definition.tile_grid_size.into()) || count > MAX_TILES {
            return Err(refuse(&format!("must have at most {MAX_TILES} tiles, of 1 to {MAX_SIDE} pixels")));
        }
        let sheet = TileSheet {
            picture: self.picture(path)?,
            margin: definition.padding.into(),
            spacing: definition.spacing.into(),
            columns: Some(definition.columns.into()),
        };
        let mut tiles = BTreeMap::<u32, TileInfo>::new();
        for tag in &definition.enum_tags {
            let name = Arc::<str>::from(tag.enum_value_id.as_str());
            for &id in &tag.tile_ids {
                tiles.entry(id).or_default().tags.push(name.clone());
            }
        }
        for custom in &definition.custom_data {
            let data = Property::Text(custom.data.clone());
            tiles.entry(custom.tile_id).or_default().properties.insert("data".into(), data);
        }
        let tile_size = [definition.tile_grid_size.into(); 2];
        Ok(Tileset { name, count: Some(count), tile_size, tiles, sheet: Some(sheet), ..Tileset::default() })
    }
}
