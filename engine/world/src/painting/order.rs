//! The order in which a frame's entities are drawn: by layer, and within one, first those that do not sort by age, and
//! then the others from the top of the screen down. `Query::at_point` gives the reverse.

use coinop_draw::Blend;

/// How far down the screen something is, as a whole number that sorts the same way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Depth(u32);

impl Depth {
    /// Behind everything that sorts.
    pub(super) const UNSORTED: Self = Self(0);

    #[inline(always)]
    pub(super) fn of(y: f32) -> Self {
        // The sum turns -0 into 0.
        let bits = if y.is_nan() { 0 } else { (y + 0.0).to_bits() };
        let negative = (bits as i32 >> 31) as u32;
        Self(bits ^ (negative | 1 << 31))
    }
}

/// What a sprite's pen depends on, besides its layer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PenChoice {
    pub blend: Blend,
    /// Whether it is fixed to the screen.
    pub is_fixed: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    /// Sprites that are in the draw list already, but in no batch.
    Sprites { start: u32, end: u32, pen: PenChoice },
    /// The row of an entity that is more than one sprite, or something else.
    Other(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub layer: i32,
    pub depth: Depth,
    /// The row of the entity that it is sorted with, or else its own.
    pub anchor: u32,
    pub item: Item,
}

#[derive(Debug, Default)]
pub(super) struct DrawOrder {
    /// The oldest first.
    entries: Vec<Entry>,
    /// Each is a key in its upper half, and an index of `entries` in its lower.
    order: Vec<u64>,
    spare: Vec<u64>,
}

impl DrawOrder {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
    }

    /// Sprites that nothing can come between share an entry, so a crowd that needs no sorting gets none.
    #[inline(always)]
    pub(super) fn add(&mut self, entry: Entry) {
        if entry.depth == Depth::UNSORTED
            && let Some(last) = self.entries.last_mut()
            && last.layer == entry.layer
            && last.depth == Depth::UNSORTED
            && let Item::Sprites { end: last_end, pen: last_pen, .. } = &mut last.item
            && let Item::Sprites { end, pen, .. } = entry.item
            && *last_pen == pen
        {
            *last_end = end;
        } else {
            self.entries.push(entry);
        }
    }

    /// Returns whether anything has changed its place.
    pub(super) fn sort(&mut self) -> bool {
        self.order.clear();
        self.order.extend(0..self.entries.len() as u64);
        let by_anchor = self.sort_by(|entry| entry.anchor);
        let by_depth = self.sort_by(|entry| entry.depth.0);
        let by_layer = self.sort_by(|entry| entry.layer as u32 ^ 1 << 31);
        by_anchor || by_depth || by_layer
    }

    pub(super) fn sorted(&self) -> impl Iterator<Item = &Entry> {
        self.order.iter().map(|&keyed| &self.entries[keyed as u32 as usize])
    }

    /// A radix sort, which keeps the order of equal keys.
    #[inline(always)]
    fn sort_by(&mut self, key: impl Fn(&Entry) -> u32) -> bool {
        if self.sorted().map(&key).is_sorted() {
            return false;
        }
        let least = self.entries.iter().map(&key).min().unwrap_or(0);
        let mut used_bits = 0;
        for keyed in &mut self.order {
            let index = *keyed as u32;
            let key = key(&self.entries[index as usize]) - least;
            used_bits |= key;
            *keyed = u64::from(key) << 32 | u64::from(index);
        }
        for shift in [0, 8, 16, 24] {
            if (used_bits >> shift) as u8 != 0 {
                self.sort_by_byte(32 + shift);
            }
        }
        true
    }

    #[inline(never)]
    fn sort_by_byte(&mut self, shift: u32) {
        let byte = |keyed: u64| usize::from((keyed >> shift) as u8);
        let mut starts = [0_u32; 256];
        for &keyed in &self.order {
            starts[byte(keyed)] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        self.spare.resize(self.order.len(), 0);
        let spare = &mut self.spare[..];
        for &keyed in &self.order {
            let start = &mut starts[byte(keyed)];
            spare[*start as usize] = keyed;
            *start += 1;
        }
        std::mem::swap(&mut self.order, &mut self.spare);
    }
}
