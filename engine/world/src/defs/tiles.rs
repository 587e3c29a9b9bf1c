//! An entity's `tiles`: rows of characters, and what each stands for.

use std::{collections::BTreeMap, ops::Range};

use coinop_draw::Color;
use serde::Deserialize;

use super::{DefError, Pair, Sprites, convex};
use crate::{
    ids::SpriteId,
    limits::MAX_TILES,
    math::{Bounds, Vec2, vec2},
    spatial::Convex,
};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct TileDef {
    #[serde(rename = "sprite")]
    sprite_name: Option<String>,
    #[serde(skip)]
    pub sprite: Option<SpriteId>,
    pub animation: Option<String>,
    pub frame: Option<u32>,
    pub color: Option<Color>,
    pub solid: bool,
    pub one_way: bool,
    polygon: Option<Vec<[f64; 2]>>,
    /// That polygon.
    #[serde(skip)]
    pub shape: Option<Convex>,
    pub spawn: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct TilesDef {
    size: Option<Pair>,
    rows: Vec<String>,
    #[serde(rename = "legend")]
    written_legend: BTreeMap<String, TileDef>,
    #[serde(skip)]
    pub legend: BTreeMap<char, TileDef>,
    /// Columns and rows.
    #[serde(skip)]
    pub count: [u32; 2],
    /// The rows as they were written. Padding short ones would let a small file fill the memory.
    #[serde(skip)]
    cells: Vec<char>,
    /// Where each row begins in `cells`, and where the last ends.
    #[serde(skip)]
    starts: Vec<u32>,
    /// Stretches of cells that spawn something, each with its row.
    #[serde(skip)]
    spawning: Vec<(Range<u32>, u32)>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("`{symbol}` is not in the map's legend, which has {known}")]
pub struct UnknownTile {
    symbol: char,
    known: String,
}

impl TilesDef {
    pub(super) fn prepare(&mut self, sprites: &Sprites) -> Result<(), DefError> {
        self.legend = BTreeMap::from([(' ', TileDef::default()), ('.', TileDef::default())]);
        for (key, mut tile) in std::mem::take(&mut self.written_legend) {
            let path = format!("tiles.legend.{key}");
            let symbol = key.parse().map_err(|_| DefError::new(&path, "a tile is named by one character"))?;
            if let Some(corners) = &tile.polygon {
                let path = format!("{path}.polygon");
                let cell = Bounds { min: Vec2::ZERO, max: self.tile_size() };
                if !corners.iter().all(|&corner| cell.holds(Bounds::at(corner.into()))) {
                    return Err(DefError::new(
                        path,
                        "its corners must lie within the tile, in pixels from the top left",
                    ));
                }
                tile.shape = Some(convex(&path, corners)?);
                tile.solid = true;
            }
            tile.sprite = sprites.resolve(&(path + "."), &tile.sprite_name, &tile.animation, tile.frame)?;
            self.legend.insert(symbol, tile);
        }
        let rows = std::mem::take(&mut self.rows);
        let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if columns.max(1).saturating_mul(rows.len()) > MAX_TILES {
            return Err(DefError::new("tiles.rows", format!("a map has at most {MAX_TILES} tiles")));
        }
        self.count = [columns as u32, rows.len() as u32];
        self.starts = vec![0];
        for (number, row) in rows.iter().enumerate() {
            row.chars()
                .try_for_each(|symbol| self.check_symbol(symbol))
                .map_err(|error| DefError::new(format!("tiles.rows.{number}"), error))?;
            self.cells.extend(row.chars());
            self.starts.push(self.cells.len() as u32);
        }
        if self.legend.values().any(|tile| tile.spawn.is_some()) {
            self.spawning = self.find_spawning();
        }
        Ok(())
    }

    fn find_spawning(&self) -> Vec<(Range<u32>, u32)> {
        let spawns = |symbol: char| self.legend.get(&symbol).is_some_and(|tile| tile.spawn.is_some());
        let mut stretches = Vec::new();
        for row in 0..self.count[1] {
            let mut column = 0;
            for alike in self.row(row).chunk_by(|a, b| a == b) {
                let end = column + alike.len() as u32;
                if spawns(alike[0]) {
                    stretches.push((column..end, row));
                }
                column = end;
            }
            if spawns(' ') && column < self.count[0] {
                stretches.push((column..self.count[0], row));
            }
        }
        stretches
    }

    /// In reading order.
    pub(crate) fn spawning_cells(&self) -> impl Iterator<Item = [u32; 2]> {
        self.spawning.iter().flat_map(|(columns, row)| columns.clone().map(|column| [column, *row]))
    }

    #[inline]
    fn row(&self, row: u32) -> &[char] {
        &self.cells[self.starts[row as usize] as usize..self.starts[row as usize + 1] as usize]
    }

    pub(crate) fn check_symbol(&self, symbol: char) -> Result<(), UnknownTile> {
        if self.legend.contains_key(&symbol) {
            return Ok(());
        }
        let known: Vec<_> = self.legend.keys().map(|symbol| format!("`{symbol}`")).collect();
        Err(UnknownTile { symbol, known: known.join(", ") })
    }

    pub(crate) fn tile_size(&self) -> Vec2 {
        let size = self.size.map_or(vec2(32.0, 32.0), Pair::both);
        vec2(size.x.max(1.0), size.y.max(1.0))
    }

    pub(crate) fn whole_size(&self) -> Vec2 {
        let tile = self.tile_size();
        vec2(tile.x * f64::from(self.count[0]), tile.y * f64::from(self.count[1]))
    }

    pub(crate) fn symbol(&self, [column, row]: [u32; 2]) -> Option<char> {
        let [columns, rows] = self.count;
        (column < columns && row < rows).then(|| self.row(row).get(column as usize).copied().unwrap_or(' '))
    }
}
