//! The parts of LDtk's JSON that are read, under its own names.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project {
    pub defs: Definitions,
    pub world_layout: Option<String>,
    pub levels: Vec<LevelJson>,
    #[serde(default)]
    pub worlds: Vec<World>,
    pub default_grid_size: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World {
    pub world_layout: Option<String>,
    pub levels: Vec<LevelJson>,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub tilesets: Vec<TilesetDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub uid: u32,
    pub identifier: String,
    pub int_grid_values: Vec<IntGridValue>,
    #[serde(default)]
    pub int_grid_values_groups: Vec<IntGridGroup>,
    #[serde(default)]
    pub parallax_factor_x: f64,
    #[serde(default)]
    pub parallax_factor_y: f64,
    #[serde(default)]
    pub parallax_scaling: bool,
    #[serde(default)]
    pub tile_pivot_x: f64,
    #[serde(default)]
    pub tile_pivot_y: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct IntGridValue {
    pub value: u16,
    pub identifier: Option<String>,
    pub color: String,
    pub group_uid: Option<u32>,
}

#[derive(Deserialize)]
pub(super) struct IntGridGroup {
    pub uid: u32,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TilesetDefinition {
    pub uid: u32,
    pub identifier: String,
    pub rel_path: Option<String>,
    #[serde(rename = "__cWid")]
    pub columns: u16,
    #[serde(rename = "__cHei")]
    pub rows: u16,
    pub tile_grid_size: u16,
    pub spacing: u16,
    pub padding: u16,
    #[serde(default)]
    pub enum_tags: Vec<EnumTag>,
    #[serde(default)]
    pub custom_data: Vec<CustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LevelJson {
    pub identifier: String,
    pub iid: String,
    pub world_x: i32,
    pub world_y: i32,
    pub px_wid: u32,
    pub px_hei: u32,
    pub bg_rel_path: Option<String>,
    pub bg_pos: Option<String>,
    #[serde(rename = "__bgPos")]
    pub background: Option<Background>,
    pub external_rel_path: Option<String>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    pub layer_instances: Option<Vec<LayerJson>>,
    #[serde(rename = "__neighbours", default)]
    pub neighbours: Vec<NeighbourJson>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Background {
    pub top_left_px: [f64; 2],
    pub scale: [f64; 2],
    pub crop_rect: [f64; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct NeighbourJson {
    pub level_iid: String,
    pub dir: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(super) enum LayerType {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerJson {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: LayerType,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub grid_size: u16,
    #[serde(rename = "__opacity")]
    pub opacity: f32,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: i32,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<u32>,
    pub iid: String,
    pub layer_def_uid: u32,
    pub visible: bool,
    pub int_grid_csv: Vec<u16>,
    pub auto_layer_tiles: Vec<TileJson>,
    pub grid_tiles: Vec<TileJson>,
    pub entity_instances: Vec<EntityJson>,
}

#[derive(Deserialize)]
pub(super) struct TileJson {
    pub px: [i32; 2],
    pub t: u32,
    pub f: u8,
    pub a: Option<f32>,
    /// The editor's own notes, of which the last is the number of the cell that the tile was made for.
    #[serde(default)]
    pub d: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EntityJson {
    #[serde(rename = "__identifier")]
    pub class: String,
    #[serde(rename = "__pivot")]
    pub pivot: [f64; 2],
    pub iid: String,
    pub px: [i32; 2],
    pub width: u32,
    pub height: u32,
    pub field_instances: Vec<Field>,
}

#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__value")]
    pub value: Value,
}
