//! What is still to be drawn into sheets, and where on them.
//!
//! Groups that need nothing of each other share a sheet, so a crowd of shaded entities takes one pass and not one each.

use std::collections::VecDeque;

use coinop_draw::{Batch, Color};

use super::surface::Surface;
use crate::{
    atlas::PageId,
    instances::Shaded,
    shading::ShaderUse,
    sheets::{SheetId, Sheets},
};

/// A sheet takes no more cells once it would be wider or higher than this.
const SHARED_SIDE: u32 = 2048;

#[expect(
    clippy::large_enum_variant,
    reason = "a job lasts for a moment, and a box would cost each step more"
)]
pub(super) enum Job<'a> {
    Batches {
        /// Its index in the frame.
        drawing: usize,
        batches: &'a [Batch],
        surface: Surface,
        /// Fills the surface first.
        under: Option<Color>,
    },
    /// One run of a shader's `prepare`.
    Step { used: ShaderUse, source: PageId, instance: Shaded },
}

/// A part of a sheet.
#[derive(Clone, Copy)]
pub(super) struct SheetCell {
    pub(super) sheet: SheetId,
    pub(super) origin: [u32; 2],
    pub(super) size: [u32; 2],
    /// Where its sheet is in the queue.
    depth: usize,
    index: usize,
}

/// Its cells are laid in rows.
pub(super) struct SheetPlan<'a> {
    pub(super) sheet: SheetId,
    pub(super) size: [u32; 2],
    pub(super) jobs: Vec<Job<'a>>,
    /// Where the next cell of the last row would go.
    next: [u32; 2],
}

/// The sheets at each depth are read by those at the depth before, and the first by the pass that is being built.
#[derive(Default)]
pub(super) struct JobQueue<'a>(VecDeque<Vec<SheetPlan<'a>>>);

impl SheetCell {
    pub(super) fn page(self) -> PageId {
        PageId::Sheet(self.sheet)
    }

    pub(super) fn corner_and_size(self) -> [f32; 4] {
        [self.origin[0], self.origin[1], self.size[0], self.size[1]].map(|number| number as f32)
    }

    pub(super) fn bounds(self) -> [u32; 4] {
        let [x, y] = self.origin;
        [x, y, x + self.size[0], y + self.size[1]]
    }
}

impl SheetPlan<'_> {
    /// Where a cell would lie, unless that is too far out.
    fn place_for(&self, [width, height]: [u32; 2]) -> Option<[u32; 2]> {
        let places = [self.next, [0, self.size[1]]];
        places.into_iter().find(|[x, y]| x + width <= SHARED_SIDE && y + height <= SHARED_SIDE)
    }
}

impl<'a> JobQueue<'a> {
    /// None when the frame has no room left.
    pub(super) fn add_cell(
        &mut self,
        sheets: &mut Sheets,
        depth: usize,
        size: [u32; 2],
    ) -> Option<SheetCell> {
        if self.0.len() <= depth {
            self.0.resize_with(depth + 1, Vec::new);
        }
        let plans = &mut self.0[depth];
        let place = plans.last().and_then(|plan| plan.place_for(size));
        if place.is_none() {
            plans.push(SheetPlan { sheet: sheets.add()?, size: [0; 2], jobs: Vec::new(), next: [0; 2] });
        }
        let origin = place.unwrap_or_default();
        let index = plans.len() - 1;
        let plan = &mut plans[index];
        let grown = [0, 1].map(|axis| plan.size[axis].max(origin[axis] + size[axis]));
        if !sheets.take_room(plan.size, grown) {
            return None;
        }
        plan.size = grown;
        plan.next = [origin[0] + size[0], origin[1]];
        Some(SheetCell { sheet: plan.sheet, origin, size, depth, index })
    }

    pub(super) fn add_job(&mut self, cell: SheetCell, job: Job<'a>) {
        self.0[cell.depth][cell.index].jobs.push(job);
    }

    /// Those at the first depth, whose cells are all known once the passes that read them are built.
    pub(super) fn take_next(&mut self) -> Option<Vec<SheetPlan<'a>>> {
        self.0.pop_front()
    }
}
