//! What is left of the limits on one file, while it is read.

use super::{convex, grid::Point};
use crate::limits::{MAX_CELLS, MAX_CUTTING_WORK, MAX_ELEMENTS, MAX_MAP_BYTES, MAX_OBJECTS};

/// Each method gives the message for the limit that it meets.
#[derive(Default)]
pub struct Allowance {
    bytes: usize,
    elements: usize,
    cells: usize,
    objects: usize,
    cutting: usize,
}

fn spend(used: &mut usize, amount: usize, limit: usize, what: &str) -> Result<(), String> {
    if amount > limit - *used {
        return Err(format!("this map is over the limit of {limit} {what}; split it"));
    }
    *used += amount;
    Ok(())
}

impl Allowance {
    /// All that has been spent, as about so many bytes of memory.
    pub fn bytes_used(&self) -> u64 {
        (self.bytes + 4 * self.cells + 64 * self.elements + 256 * self.objects + self.cutting) as u64
    }

    pub(crate) fn spend_bytes(&mut self, count: usize) -> Result<(), String> {
        spend(&mut self.bytes, count, MAX_MAP_BYTES, "bytes, with the files that it uses")
    }

    pub(crate) fn spend_elements(&mut self, count: usize) -> Result<(), String> {
        spend(&mut self.elements, count, MAX_ELEMENTS, "elements")
    }

    pub(crate) fn spend_cells(&mut self, [columns, rows]: [u32; 2]) -> Result<(), String> {
        let count = (columns as usize).saturating_mul(rows as usize);
        spend(&mut self.cells, count, MAX_CELLS, "cells in all its layers")
    }

    pub(crate) fn spend_object(&mut self) -> Result<(), String> {
        spend(&mut self.objects, 1, MAX_OBJECTS, "objects")
    }

    /// A polygon as convex pieces; nothing if it crosses itself.
    pub(crate) fn cut(&mut self, outline: &[Point]) -> Result<Option<Vec<Vec<Point>>>, String> {
        convex::cut(outline, &mut |work| {
            spend(&mut self.cutting, work, MAX_CUTTING_WORK, "steps in cutting its polygons up")
        })
    }
}
