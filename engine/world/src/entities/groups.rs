//! Stretches of rows that share a definition, so that a pass reads the definition once.

use std::ops::Range;

use super::row::{RowHeader, flag};
use crate::defs::EntityDef;

/// Neighbouring rows with one definition.
pub(crate) struct Group {
    pub rows: Range<usize>,
    /// Whether any of them has a parent.
    pub any_child: bool,
}

impl Group {
    /// Whether nothing but its own motion moves any of its entities, which can then be finished in one pass.
    #[inline]
    pub(crate) fn moves_freely(&self, def: &EntityDef) -> bool {
        !def.collides() && !self.any_child
    }
}

/// Kept from step to step, until an entity comes or goes, or gains a parent or an override.
#[derive(Debug, Default)]
pub(super) struct Groups {
    /// Where each ends, and every flag that its rows had.
    ends: Vec<(usize, u16)>,
    is_current: bool,
}

impl Groups {
    /// A step that is under way can still use them, as no row comes or goes during one.
    pub(super) fn mark_stale(&mut self) {
        self.is_current = false;
    }

    pub(super) fn renew(&mut self, headers: &[RowHeader]) {
        if self.is_current {
            return;
        }
        self.is_current = true;
        self.ends.clear();
        let mut end = 0;
        for group in
            headers.chunk_by(|a, b| a.binding == b.binding && (a.flags | b.flags) & flag::OWN_DEFINITION == 0)
        {
            end += group.len();
            self.ends.push((end, group.iter().fold(0, |flags, header| flags | header.flags)));
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub(super) fn get(&self, number: usize) -> Group {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before].0);
        let (end, flags) = self.ends[number];
        Group { rows: start..end, any_child: flags & flag::CHILD != 0 }
    }
}
