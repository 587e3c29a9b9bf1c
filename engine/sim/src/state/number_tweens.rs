//! A scene's tweens of its camera and of tables' numbers. Its world has those of entities.

use std::collections::BTreeMap;

use coinop_world::{Camera, TimerId, TweenField, TweenProgress, TweenTiming};
use mlua::{Table, Value};
use serde::{Deserialize, Serialize};

use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum CameraField {
    X,
    Y,
    Zoom,
    Angle,
}

impl CameraField {
    pub(crate) const NAMED: [(&str, Self); 4] =
        [("x", Self::X), ("y", Self::Y), ("zoom", Self::Zoom), ("angle", Self::Angle)];

    pub(crate) fn of(self, camera: &mut Camera) -> &mut f64 {
        match self {
            Self::X => &mut camera.x,
            Self::Y => &mut camera.y,
            Self::Zoom => &mut camera.zoom,
            Self::Angle => &mut camera.angle,
        }
    }
}

/// Which number of its target a tween changes. In a tween of several, `done` belongs to the least.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Slot {
    Entity(TweenField),
    Camera(CameraField),
    Index(i64),
    Name(String),
}

impl Slot {
    /// It runs no metamethod. Nil for a slot that is no table's.
    pub(crate) fn read(&self, table: &Table) -> Result<Value> {
        match self {
            Self::Index(index) => table.raw_get(*index as f64),
            Self::Name(name) => table.raw_get(name.as_str()),
            Self::Entity(_) | Self::Camera(_) => Ok(Value::Nil),
        }
    }

    pub(crate) fn write(&self, table: &Table, number: f64) -> Result<()> {
        match self {
            Self::Index(index) => table.raw_set(*index as f64, number),
            Self::Name(name) => table.raw_set(name.as_str(), number),
            Self::Entity(_) | Self::Camera(_) => Ok(()),
        }
    }
}

/// Its table is the scene's payload under its id.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct NumberTween {
    /// The pack that answers for it.
    pub(crate) pack: String,
    pub(crate) slot: Slot,
    pub(crate) to: f64,
    pub(crate) timing: TweenTiming,
    /// On the world's clock, after the delay.
    pub(crate) begins: f64,
    /// Taken when it begins.
    pub(crate) from: Option<f64>,
    /// That of its table, or 0 for the camera.
    #[serde(skip)]
    pub(crate) address: usize,
}

impl NumberTween {
    /// The value at a point of its way. `present` reads the number that it changes, if that still is one.
    pub(crate) fn value_at(
        &mut self,
        progress: TweenProgress,
        present: impl FnOnce() -> Option<f64>,
    ) -> Option<f64> {
        match progress {
            TweenProgress::Waiting => None,
            TweenProgress::Finished => Some(self.to),
            TweenProgress::Along(share) => {
                let to = self.to;
                let from =
                    *self.from.get_or_insert_with(|| present().filter(|from| from.is_finite()).unwrap_or(to));
                let value = from + (to - from) * share;
                Some(if value.is_finite() { value } else { to })
            }
        }
    }
}

/// One that has finished stays until its `done` is due, as it can be cancelled until then.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct NumberTweens {
    by_id: BTreeMap<u64, NumberTween>,
    /// How many each pack has.
    held: BTreeMap<String, usize>,
    /// By the address of the target, which a restore changes.
    #[serde(skip)]
    by_target: BTreeMap<usize, BTreeMap<Slot, u64>>,
}

impl NumberTweens {
    pub(crate) fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = TimerId> {
        self.by_id.keys().map(|id| TimerId(*id))
    }

    pub(crate) fn get(&self, id: TimerId) -> Option<&NumberTween> {
        self.by_id.get(&id.0)
    }

    pub(crate) fn get_mut(&mut self, id: TimerId) -> Option<&mut NumberTween> {
        self.by_id.get_mut(&id.0)
    }

    pub(crate) fn of_slot(&self, address: usize, slot: &Slot) -> Option<TimerId> {
        self.by_target.get(&address)?.get(slot).map(|id| TimerId(*id))
    }

    pub(crate) fn of_target(&self, address: usize) -> Vec<TimerId> {
        self.by_target.get(&address).into_iter().flat_map(BTreeMap::values).map(|id| TimerId(*id)).collect()
    }

    /// Each pack that has any, and how many.
    pub(crate) fn held(&self) -> &BTreeMap<String, usize> {
        &self.held
    }

    pub(super) fn add(&mut self, id: TimerId, tween: NumberTween) {
        *self.held.entry(tween.pack.clone()).or_default() += 1;
        self.by_target.entry(tween.address).or_default().insert(tween.slot.clone(), id.0);
        self.by_id.insert(id.0, tween);
    }

    pub(super) fn remove(&mut self, id: TimerId) {
        let Some(tween) = self.by_id.remove(&id.0) else { return };
        if let Some(slots) = self.by_target.get_mut(&tween.address) {
            slots.remove(&tween.slot);
            if slots.is_empty() {
                self.by_target.remove(&tween.address);
            }
        }
        if let Some(count) = self.held.get_mut(&tween.pack) {
            *count -= 1;
            if *count == 0 {
                self.held.remove(&tween.pack);
            }
        }
    }

    /// Call it after a restore, with the scene's new payloads.
    pub(super) fn find_targets(&mut self, payloads: &Table) -> Result<()> {
        self.by_target.clear();
        for (id, tween) in &mut self.by_id {
            let table: Option<Table> = payloads.raw_get(*id as f64)?;
            tween.address = table.map_or(0, |table| table.to_pointer().addr());
            self.by_target.entry(tween.address).or_default().insert(tween.slot.clone(), *id);
        }
        Ok(())
    }
}
