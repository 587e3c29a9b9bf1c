//! What a renderer has rasterised and decoded lately, kept by the rules that it evicts by.

use rustc_hash::FxHashMap;

use crate::{Cell, GlyphId, MAX_DECODED_BYTES, Payer, lru_cache::LruCache, raster_sizes::IDLE_RASTER_BYTES};

/// Even an empty image takes a place in the cache.
const ENTRY_BYTES: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum RasterKey {
    Picture {
        hash: u64,
        cell: Cell,
        size: [u32; 2],
    },
    /// The lengths are the bits of floats.
    Glyph {
        id: GlyphId,
        size: u32,
        outline: u32,
    },
}

/// Whose doing something was, and in which frame.
type Origin = (Payer, u64);

struct RasterEntry {
    bytes: usize,
    used: u64,
    origin: Origin,
}

pub(super) struct Rasters {
    entries: FxHashMap<RasterKey, RasterEntry>,
    bytes: usize,
    decoded: LruCache<()>,
    /// The pictures that were decoded in this frame, by whose doing.
    newly_decoded: Vec<(Payer, u64)>,
    /// The first time that each picture was drawn, by its hash.
    seen: FxHashMap<u64, Origin>,
    frame: u64,
    last_eviction: u64,
}

impl Default for Rasters {
    fn default() -> Self {
        Self {
            entries: FxHashMap::default(),
            bytes: 0,
            decoded: LruCache::new(MAX_DECODED_BYTES),
            newly_decoded: Vec::new(),
            seen: FxHashMap::default(),
            frame: 0,
            last_eviction: 0,
        }
    }
}

impl Rasters {
    pub(super) fn begin_frame(&mut self) {
        self.frame += 1;
        self.newly_decoded.clear();
    }

    /// None if it is not there; else the bytes that it adds to the frame, which it does only once.
    #[inline]
    pub(super) fn reuse(&mut self, key: &RasterKey) -> Option<usize> {
        let entry = self.entries.get_mut(key)?;
        let added = if entry.used == self.frame { 0 } else { entry.bytes };
        entry.used = self.frame;
        Some(added)
    }

    /// Returns the bytes that it adds to the frame.
    pub(super) fn add(&mut self, key: RasterKey, pixels: usize, payer: Payer) -> usize {
        if self.bytes > IDLE_RASTER_BYTES && self.last_eviction != self.frame {
            self.last_eviction = self.frame;
            let last = self.frame - 1;
            self.evict(|entry| entry.used < last);
        }
        let bytes = pixels.saturating_mul(4).min(1 << 30) + ENTRY_BYTES;
        self.entries.insert(key, RasterEntry { bytes, used: self.frame, origin: (payer, self.frame) });
        self.bytes += bytes;
        bytes
    }

    /// Returns whether the picture had to be decoded.
    pub(super) fn decode(&mut self, hash: u64, bytes: usize, payer: Payer) -> bool {
        let is_new = !self.decoded.contains(hash);
        self.decoded.get_or_make(hash, bytes, || self.newly_decoded.push((payer, hash)));
        is_new
    }

    /// Returns whether the picture had never been drawn.
    pub(super) fn see(&mut self, hash: u64, payer: Payer) -> bool {
        let is_new = !self.seen.contains_key(&hash);
        self.seen.entry(hash).or_insert((payer, self.frame));
        is_new
    }

    /// For a payer whose part of this frame the renderer will not get after all.
    pub(super) fn forget_new(&mut self, payer: Payer) {
        let origin = (payer, self.frame);
        self.evict(|entry| entry.origin == origin);
        self.seen.retain(|_, first| *first != origin);
        for (_, hash) in self.newly_decoded.extract_if(.., |decoded| decoded.0 == payer) {
            self.decoded.remove(hash);
        }
    }

    fn evict(&mut self, goes: impl Fn(&RasterEntry) -> bool) {
        for (_, entry) in self.entries.extract_if(|_, entry| goes(entry)) {
            self.bytes -= entry.bytes;
        }
    }
}
