//! The rows that have moved, been removed or had a tag changed, so that what queries have cached can follow.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Past this many changes it is quicker for a cache to start again.
pub(super) const MAX_CHANGES: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct ChangeLog {
    rows: Vec<u32>,
    /// Nothing is logged until a query asks for it. Queries only borrow the world, so this is atomic.
    is_watched: AtomicBool,
    restarts: u64,
    /// Also counts the changes that only alter where an entity is going.
    count: u64,
}

impl ChangeLog {
    /// Starts logging if need be, and gives the changes since the last restart, oldest first.
    pub(crate) fn watch(&self) -> &[u32] {
        self.is_watched.store(true, Relaxed);
        &self.rows
    }

    /// When this differs from what a cache last saw, the cache has missed changes and must be emptied.
    pub(crate) fn restarts(&self) -> u64 {
        self.restarts
    }

    /// While this stays the same, no entity that a query has seen has changed its place or its course.
    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    #[inline(always)]
    pub(super) fn is_watched(&mut self) -> bool {
        *self.is_watched.get_mut()
    }

    pub(super) fn restart(&mut self) {
        self.rows.clear();
        *self.is_watched.get_mut() = false;
        self.restarts += 1;
    }

    #[inline]
    pub(super) fn note(&mut self, row: usize) {
        if self.rows.len() == MAX_CHANGES {
            self.restart();
        } else if self.is_watched() {
            self.rows.push(row as u32);
            self.count += 1;
        }
    }

    #[inline(always)]
    pub(super) fn note_course(&mut self) {
        self.count += 1;
    }
}
