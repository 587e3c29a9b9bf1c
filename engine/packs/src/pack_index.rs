//! A pack's place in the load order.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PackIndex(u32);

pub(crate) const BASE: PackIndex = PackIndex(0);
pub(crate) const GAME: PackIndex = PackIndex(1);

impl PackIndex {
    /// The indexes of so many packs, in load order.
    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count as u32).map(Self)
    }

    /// For a list that has an entry for each pack.
    pub(crate) fn position(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn is_mod(self) -> bool {
        self > GAME
    }
}
