//! One layer of a map.

use serde::Serialize;

use super::{
    cells::{Cell, Cells, TileRef},
    grid::{Grid, Point},
    object::Properties,
};

#[derive(Debug, Serialize)]
pub struct Layer {
    /// The editor's own number for it, which outlasts a new name or place.
    pub id: u32,
    pub name: String,
    /// The names of the groups that it was in, the outermost first.
    pub groups: Vec<String>,
    pub offset: Point,
    pub properties: Properties,
    pub content: LayerContent,
    #[serde(skip)]
    pub look: LayerLook,
    #[serde(skip)]
    pub line: u32,
}

#[derive(Debug, Serialize)]
pub enum LayerContent {
    Tiles(TileLayer),
    /// The indices of its objects among the level's, from the back to the front.
    Objects(#[serde(skip)] Vec<usize>),
    Picture(#[serde(skip)] Option<PictureLayer>),
}

#[derive(Debug, Serialize)]
pub struct TileLayer {
    pub grid: Grid,
    pub cells: Cells,
    /// Whether columns, and rows, are drawn from the last to the first.
    #[serde(skip)]
    pub reversed: [bool; 2],
    /// What LDtk draws in place of the cells, from the back to the front. A cell may have several.
    #[serde(skip)]
    pub placed: Option<Vec<PlacedTile>>,
}

#[derive(Debug)]
pub struct PlacedTile {
    pub tile: TileRef,
    pub cell: Cell,
    pub center: Point,
    pub alpha: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct PictureLayer {
    /// Among the file's pictures.
    pub picture: usize,
    /// The left, top, width and height of the part that shows.
    pub crop: Option<[f64; 4]>,
    pub corner: Point,
    pub scale: Point,
    pub repeats: [bool; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct LayerLook {
    pub visible: bool,
    /// Red, green, blue and opacity, from 0 to 1.
    pub tint: [f32; 4],
    pub blend: LayerBlend,
    pub parallax: Point,
    /// When this point is at the centre of the screen, parallax leaves the layer where it is.
    pub parallax_origin: Point,
    pub scale: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerBlend {
    Normal,
    Add,
    Multiply,
}

impl Default for LayerLook {
    fn default() -> Self {
        Self {
            visible: true,
            tint: [1.0; 4],
            blend: LayerBlend::Normal,
            parallax: [1.0; 2],
            parallax_origin: [0.0; 2],
            scale: 1.0,
        }
    }
}

impl Layer {
    /// Whether it has this name, or is in a group that has.
    pub fn answers_to(&self, name: &str) -> bool {
        self.name == name || self.groups.iter().any(|group| group == name)
    }

    pub fn tiles(&self) -> Option<&TileLayer> {
        if let LayerContent::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }
}
