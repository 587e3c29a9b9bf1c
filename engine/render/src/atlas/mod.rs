//! Keeps rasterised pictures and glyphs in textures. Small ones share pages and a large one gets its own.
//! Pages are added as a frame needs them, and whatever goes unused is dropped.

mod page;
mod regions;

use coinop_draw::{
    Bitmap, Cell, GlyphId,
    raster_sizes::{IDLE_RASTER_BYTES, MAX_RASTER_SIDE},
};
use rustc_hash::FxHashMap;

use self::page::AtlasPage;
pub(crate) use self::{page::BorderFill, regions::PictureRegions};
use crate::{
    bindings::{BoundTexture, ShaderBindings},
    gpu::Gpu,
    sheets::SheetId,
};

const PAGE_SIDE: u32 = 2048;
/// A bitmap with more pixels than this gets its own page.
const MAX_SHARED_PIXELS: u32 = 640 * 640;
/// This many entries lead to an eviction as [`IDLE_RASTER_BYTES`] do, since some take no texture.
const IDLE_ENTRIES: usize = 200_000;
/// Past this much in use at once, new pictures are rasterised no larger than [`CROWDED_SIDE`].
const CROWDED_BYTES: usize = 384 << 20;
const CROWDED_SIDE: u32 = 32;
/// Past this much, anything new is left out.
const MAX_BYTES: usize = 512 << 20;
/// Once in so many frames, whatever went unused for that long is dropped.
const SWEEP_FRAMES: u64 = 3600;

/// A texture that sprites can be read from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum PageId {
    Atlas(usize),
    /// One that this frame draws into.
    Sheet(SheetId),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum AtlasKey {
    Picture {
        hash: u64,
        cell: Cell,
        size: [u32; 2],
        edge: BorderFill,
    },
    /// The lengths are the bits of floats.
    Glyph {
        id: GlyphId,
        size: u32,
        quarters: u8,
        outline: u32,
        hollow: bool,
    },
}

/// Where a bitmap lies in the atlas.
#[derive(Clone, Copy)]
pub(crate) struct AtlasSlot {
    pub(crate) page: PageId,
    pub(crate) origin: [u16; 2],
    pub(crate) size: [u16; 2],
    /// A glyph's top left corner, from its origin.
    pub(crate) offset: [i32; 2],
}

impl AtlasSlot {
    /// Left, top, right and bottom in half texels, reaching `margin` of those into the border.
    pub(crate) fn uv(&self, margin: u16) -> [u16; 4] {
        let [x, y] = self.origin;
        let [width, height] = self.size;
        [x * 2 - margin, y * 2 - margin, (x + width) * 2 + margin, (y + height) * 2 + margin]
    }
}

struct CachedRaster {
    /// None for what has no pixels, such as a space.
    place: Option<(AtlasSlot, etagere::AllocId)>,
    used: u64,
}

pub(crate) struct Atlas {
    gpu: Gpu,
    bindings: ShaderBindings,
    /// Bound by calls that read no texture.
    blank: AtlasPage,
    pages: Vec<Option<AtlasPage>>,
    entries: FxHashMap<AtlasKey, CachedRaster>,
    /// By a slot's page and origin.
    regions: FxHashMap<(PageId, [u16; 2]), PictureRegions>,
    frame: u64,
    last_eviction: u64,
}

impl Atlas {
    pub(crate) fn new(gpu: &Gpu, bindings: ShaderBindings) -> Self {
        Self {
            gpu: gpu.clone(),
            blank: AtlasPage::new(gpu, &bindings, [1, 1]),
            bindings,
            pages: Vec::new(),
            entries: FxHashMap::default(),
            regions: FxHashMap::default(),
            frame: 0,
            last_eviction: 0,
        }
    }

    pub(crate) fn begin_frame(&mut self) {
        self.frame += 1;
        if self.frame.is_multiple_of(SWEEP_FRAMES) {
            self.evict_before(self.frame - SWEEP_FRAMES);
        }
    }

    /// The longest side of a bitmap that can be kept.
    pub(crate) fn max_side(&self) -> u32 {
        MAX_RASTER_SIDE.min(self.gpu.max_side - 2)
    }

    pub(crate) fn contains(&self, key: &AtlasKey) -> bool {
        self.entries.contains_key(key)
    }

    /// The slot for `key`, good until the frame ends. If it is new, `make` is told the longest side that
    /// there is room for, and gives the bitmap and its offset.
    pub(crate) fn slot(
        &mut self,
        key: AtlasKey,
        make: impl FnOnce(u32) -> Option<(Bitmap, [i32; 2])>,
    ) -> Option<AtlasSlot> {
        if let Some(entry) = self.entries.get_mut(&key) {
            entry.used = self.frame;
            return entry.place.map(|(slot, _)| slot);
        }
        let is_full = self.bytes() > IDLE_RASTER_BYTES || self.entries.len() > IDLE_ENTRIES;
        if is_full && self.last_eviction != self.frame {
            self.last_eviction = self.frame;
            self.evict_before(self.frame - 1);
        }
        let max_side = match self.bytes() {
            MAX_BYTES.. => return None,
            CROWDED_BYTES.. => CROWDED_SIDE,
            _ => self.max_side(),
        };
        let edge = if let AtlasKey::Picture { edge, .. } = key { edge } else { BorderFill::Clear };
        let place = make(max_side).and_then(|(bitmap, offset)| {
            let place @ (slot, _) = self.store(&bitmap, offset, edge)?;
            if edge == BorderFill::Repeated
                && let Some(regions) = PictureRegions::of(&bitmap)
            {
                self.regions.insert((slot.page, slot.origin), regions);
            }
            Some(place)
        });
        self.entries.insert(key, CachedRaster { place, used: self.frame });
        place.map(|(slot, _)| slot)
    }

    pub(crate) fn regions(&self, page: PageId, origin: [u16; 2]) -> Option<&PictureRegions> {
        self.regions.get(&(page, origin))
    }

    /// A blank one for None.
    pub(crate) fn texture(&self, page: Option<usize>) -> &BoundTexture {
        &page.and_then(|page| self.pages[page].as_ref()).unwrap_or(&self.blank).bound
    }

    pub(crate) fn bytes(&self) -> usize {
        self.pages.iter().flatten().map(AtlasPage::bytes).sum()
    }

    #[cfg(test)]
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    fn store(
        &mut self,
        bitmap: &Bitmap,
        offset: [i32; 2],
        edge: BorderFill,
    ) -> Option<(AtlasSlot, etagere::AllocId)> {
        let size = [bitmap.width, bitmap.height];
        let shared = size[0] * size[1] <= MAX_SHARED_PIXELS && size[0].max(size[1]) + 2 <= PAGE_SIDE;
        let gpu = &self.gpu;
        let place = |id: usize, page: &mut AtlasPage| {
            let (origin, allocation) = page.store(gpu, bitmap, edge)?;
            Some((
                AtlasSlot { page: PageId::Atlas(id), origin, size: size.map(|side| side as u16), offset },
                allocation,
            ))
        };
        if shared
            && let found @ Some(_) =
                self.pages.iter_mut().enumerate().find_map(|(id, page)| place(id, page.as_mut()?))
        {
            return found;
        }
        let id = self.pages.iter().position(Option::is_none).unwrap_or_else(|| {
            self.pages.push(None);
            self.pages.len() - 1
        });
        let page_size = if shared { [PAGE_SIDE; 2] } else { size.map(|side| side + 2) };
        place(id, self.pages[id].insert(AtlasPage::new(gpu, &self.bindings, page_size)))
    }

    fn evict_before(&mut self, frame: u64) {
        for (_, entry) in self.entries.extract_if(|_, entry| entry.used < frame) {
            if let Some((slot, allocation)) = entry.place
                && let PageId::Atlas(page) = slot.page
            {
                self.regions.remove(&(slot.page, slot.origin));
                self.pages[page].take_if(|page| page.release(allocation));
            }
        }
    }
}
