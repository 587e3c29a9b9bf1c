//! Keeps each pack within its memory. Garbage counts against nobody: it is collected before anyone is blamed.

use std::cell::Cell;

use crate::{
    limits::{MAX_GAME_BYTES, MAX_MOD_BYTES, MAX_TOTAL_BYTES},
    lua::raw::Heap,
    pack_index::{GAME, PackIndex},
};

/// Above this in all, garbage is collected early, to leave room for what is allocated between two checks.
const EARLY_COLLECTION_BYTES: usize = 640 << 20;
/// When that much is live, collections are this far apart.
const BYTES_BETWEEN_COLLECTIONS: usize = 64 << 20;

#[derive(Default)]
pub(super) struct MemoryCheck {
    /// In all, after the last collection that was forced.
    live: Cell<usize>,
}

pub(super) enum Finding {
    Within,
    /// The running pack was mostly garbage, which has been collected.
    Collected,
    /// This pack is to blame, for this reason.
    Over(PackIndex, String),
}

impl MemoryCheck {
    pub(super) fn check(
        &self,
        heap: &Heap,
        running: PackIndex,
        packs: impl Iterator<Item = PackIndex>,
    ) -> Finding {
        let limit = if running.is_mod() { MAX_MOD_BYTES } else { MAX_GAME_BYTES };
        let next_collection =
            (self.live.get() + BYTES_BETWEEN_COLLECTIONS).clamp(EARLY_COLLECTION_BYTES, MAX_TOTAL_BYTES);
        if heap.bytes_of(running) <= limit && heap.bytes() <= next_collection {
            return Finding::Within;
        }
        heap.collect();
        self.live.set(heap.bytes());
        let own = heap.bytes_of(running);
        if own > limit {
            return Finding::Over(running, format!("this pack uses over {} MiB of memory", limit >> 20));
        }
        if heap.bytes() > MAX_TOTAL_BYTES {
            // The game is within its own limit, so it is mods that have filled the rest.
            let largest = packs.filter(|pack| pack.is_mod()).max_by_key(|pack| heap.bytes_of(*pack));
            return Finding::Over(largest.unwrap_or(GAME), too_much_in_all());
        }
        // A pack that lives at its limit forces one collection after another, and pays for them.
        if own > limit / 4 * 3 { Finding::Within } else { Finding::Collected }
    }
}

pub(super) fn too_much_in_all() -> String {
    format!("the scripts use over {} MiB of memory", MAX_TOTAL_BYTES >> 20)
}
