//! A pack's place in the load order.

/// `base` comes first, then the game, and then the mods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackIndex(u32);

pub const BASE: PackIndex = PackIndex(0);
pub const GAME: PackIndex = PackIndex(1);

impl PackIndex {
    pub const fn new(position: usize) -> Self {
        Self(position as u32)
    }

    /// The indexes of so many packs, in load order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(Self::new)
    }

    /// For a list that has an entry for each pack.
    pub const fn position(self) -> usize {
        self.0 as usize
    }

    pub fn is_mod(self) -> bool {
        self > GAME
    }
}
