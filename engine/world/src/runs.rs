//! Stretches of rows that share a definition, so that a pass reads the definition once.

use std::ops::Range;

use crate::{
    World,
    defs::EntityDef,
    entity::{Header, flag},
};

/// Kept from step to step, until an entity comes or goes, or gains a parent or an override.
#[derive(Debug, Default)]
pub(crate) struct Runs {
    /// Where each ends, and every flag that its rows had.
    ends: Vec<(usize, u16)>,
    is_current: bool,
}

impl Runs {
    /// A step that is under way can still use them, as no row comes or goes during one.
    pub(crate) fn forget(&mut self) {
        self.is_current = false;
    }

    pub(crate) fn renew(&mut self, headers: &[Header]) {
        if std::mem::replace(&mut self.is_current, true) {
            return;
        }
        self.ends.clear();
        let mut end = 0;
        for run in headers.chunk_by(|a, b| a.binding == b.binding) {
            end += run.len();
            self.ends.push((end, run.iter().fold(0, |flags, header| flags | header.flags)));
        }
    }
}

impl World {
    #[inline]
    pub(crate) fn run(&self, number: usize) -> Option<Range<usize>> {
        let ends = &self.scratch.runs.ends;
        let (end, _) = *ends.get(number)?;
        Some(number.checked_sub(1).map_or(0, |before| ends[before].0)..end)
    }

    #[inline]
    pub(crate) fn has_children(&self, run: usize) -> bool {
        self.scratch.runs.ends[run].1 & flag::CHILD != 0
    }

    /// Whether nothing but its own motion moves any entity of a run, which can then be finished in one pass.
    #[inline]
    pub(crate) fn is_free(&self, run: usize, def: &EntityDef) -> bool {
        !def.collides() && !self.has_children(run)
    }

    /// How many rows from `start` on are alive, share its definition and override none of it.
    pub(crate) fn plain_rows(&self, start: usize) -> usize {
        const ODD: u16 = flag::COLD | flag::REMOVED;
        let Runs { ends, is_current } = &self.scratch.runs;
        match ends.get(ends.partition_point(|(end, _)| *end <= start)) {
            Some((end, flags)) if *is_current && flags & ODD == 0 => end - start,
            _ => {
                let binding = self.headers[start].binding;
                self.headers[start..]
                    .iter()
                    .take_while(|header| header.binding == binding && !header.has(ODD))
                    .count()
            }
        }
    }
}
