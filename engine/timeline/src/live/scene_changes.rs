//! The scenes that came to the top, by tick, for the labels on a scrubbing bar.

use std::collections::BTreeMap;

use coinop_sim::{Sim, Tick};

const MAX_SCENE_CHANGES: usize = 500;

pub(super) struct SceneChanges(BTreeMap<Tick, String>);

impl SceneChanges {
    pub(super) fn new(sim: &Sim) -> Self {
        let mut changes = Self(BTreeMap::new());
        changes.note(sim, None);
        changes
    }

    /// Called after each tick, with the scene that was on top before it.
    pub(super) fn note(&mut self, sim: &Sim, before: Option<String>) {
        match sim.scene() {
            Some(scene) if Some(&scene) != before.as_ref() => self.0.insert(sim.tick(), scene),
            _ => self.0.remove(&sim.tick()),
        };
        if self.0.len() > MAX_SCENE_CHANGES {
            self.0.pop_first();
        }
    }

    pub(super) fn up_to(&self, last: Tick) -> Vec<(Tick, String)> {
        self.0.range(..=last).map(|(tick, scene)| (*tick, scene.clone())).collect()
    }
}
