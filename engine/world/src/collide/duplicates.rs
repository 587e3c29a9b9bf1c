//! Colliders that are the same in every way, as when many are spawned on one spot. It is always the oldest of them
//! that blocks a body, so the rest need no test.

use rustc_hash::FxHashMap;

use super::swept::IndexedCollider;
use crate::math::vec2;

#[derive(Debug, Default)]
pub(super) struct Duplicates(FxHashMap<(u32, [u64; 12]), u32>);

impl Duplicates {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// A number that only this collider's duplicates share. A map has none, as its tiles may differ.
    pub(super) fn number(&mut self, indexed: &IndexedCollider) -> Option<u32> {
        let IndexedCollider { swept, bounds, binding, .. } = *indexed;
        let solid = swept.solid;
        let rest = vec2(solid.radius, swept.travel.y);
        let pairs =
            [solid.center, solid.half, solid.axis, rest, bounds.min, bounds.max].map(<[f64; 2]>::from);
        let bits = std::array::from_fn(|i| pairs.as_flattened()[i].to_bits());
        let next = self.0.len() as u32;
        Some(*self.0.entry((binding?, bits)).or_insert(next))
    }
}
