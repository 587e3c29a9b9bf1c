//! How much of something each pack causes or holds.

use std::collections::BTreeMap;

use crate::pack_index::{GAME, PackIndex};

/// What is `base`'s counts as the game's.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shares(BTreeMap<PackIndex, f64>);

impl Shares {
    pub(crate) fn all_of(pack: PackIndex) -> Self {
        Self(BTreeMap::from([(pack.max(GAME), 1.0)]))
    }

    pub(crate) fn add(&mut self, pack: PackIndex, amount: f64) {
        *self.0.entry(pack.max(GAME)).or_default() += amount;
    }

    pub(crate) fn add_scaled(&mut self, other: &Self, factor: f64) {
        for (pack, amount) in other.iter() {
            self.add(pack, amount * factor);
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (PackIndex, f64)> {
        self.0.iter().map(|(pack, amount)| (*pack, *amount))
    }

    pub(crate) fn total(&self) -> f64 {
        self.0.values().sum()
    }

    /// Of equals, the later pack.
    pub(crate) fn largest(&self) -> PackIndex {
        self.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(GAME, |(pack, _)| pack)
    }

    /// The same proportions of another total.
    pub(super) fn scaled_to(&self, total: f64) -> Self {
        let mut scaled = Self::default();
        scaled.add_scaled(self, total / self.total().max(f64::MIN_POSITIVE));
        scaled
    }
}
