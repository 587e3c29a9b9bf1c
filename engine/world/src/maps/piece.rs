//! One solid part of a map.

use coinop_import::Cell;
use serde::{Deserialize, Serialize};

use crate::{
    math::{Bounds, Vec2},
    spatial::Form,
};

/// Where a tile is in its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapSpot {
    /// An index among the level's layers; 0 in a map of text.
    pub layer: usize,
    pub cell: Cell,
}

pub(crate) struct Piece<'a> {
    pub form: Form<'a>,
    pub is_one_way: bool,
    /// Nothing for an object.
    pub spot: Option<MapSpot>,
}

impl Piece<'_> {
    /// The step to the cell beyond the side that `normal` leaves by, if the piece reaches that side of its own `cell`.
    pub(super) fn side_towards(&self, normal: Vec2, cell: Bounds) -> Option<Cell> {
        if matches!(self.form, Form::Polygon(_)) && normal.x != 0.0 && normal.y != 0.0 {
            return None;
        }
        let own = self.form.bounds();
        let (step, gap) = match normal.x.abs() > normal.y.abs() {
            true if normal.x < 0.0 => ([-1, 0], own.min.x - cell.min.x),
            true => ([1, 0], cell.max.x - own.max.x),
            false if normal.y < 0.0 => ([0, -1], own.min.y - cell.min.y),
            false => ([0, 1], cell.max.y - own.max.y),
        };
        (gap.abs() < 1e-3).then_some(step)
    }
}
