//! What has been worked out for the different tiles of one layer, of which there are far fewer than cells.

/// Past this many tiles, some take turns in one place.
const MAX_SIZE: usize = 1024;

pub(super) struct TileCache<T>(Vec<Option<(u32, T)>>);

impl<T: Copy> TileCache<T> {
    /// Making it takes no longer than looking at so many cells.
    pub(super) fn for_cells(count: usize) -> Self {
        Self(vec![None; (count / 2).min(MAX_SIZE).next_power_of_two()])
    }

    #[inline(always)]
    pub(super) fn get_or_make(&mut self, tile: u32, make: impl FnOnce() -> T) -> T {
        // A file's flips, which are the top bits, would otherwise make no difference.
        let place = (tile as usize + (tile >> 28) as usize * 67) & (self.0.len() - 1);
        match self.0[place] {
            Some((known, made)) if known == tile => made,
            _ => self.0[place].insert((tile, make())).1,
        }
    }
}
