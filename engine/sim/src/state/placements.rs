//! Which entity each object of a map became, so that an edit of the map can reach it.

use std::collections::BTreeMap;

use coinop_world::EntityId;
use serde::{Deserialize, Serialize};

/// An object as it was when its entity last followed it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlacedObject {
    /// It may have been removed since.
    pub(crate) entity: EntityId,
    /// A hash of the name of its definition.
    pub(crate) def: u64,
    /// In the map's own pixels.
    pub(crate) center: [f64; 2],
    pub(crate) angle: f64,
    /// A hash of each field that it gave.
    pub(crate) fields: BTreeMap<String, u64>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct MapPlacements {
    /// The map's `spawn_digest` then. Nothing for a map that another has spawned, whose own objects stay unspawned so
    /// that there is an end.
    pub(crate) digest: Option<u64>,
    /// By the object's id.
    pub(crate) objects: BTreeMap<String, PlacedObject>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Placements {
    by_map: BTreeMap<EntityId, MapPlacements>,
    /// The first of each run of ids that a map has spawned, with the last and the map.
    runs: BTreeMap<EntityId, [EntityId; 2]>,
}

impl Placements {
    pub(crate) fn of(&self, map: EntityId) -> Option<&MapPlacements> {
        self.by_map.get(&map)
    }

    pub(crate) fn set(&mut self, map: EntityId, placements: MapPlacements) {
        self.by_map.insert(map, placements);
    }

    /// `ids` are the newest entities.
    pub(crate) fn note_spawned(&mut self, map: EntityId, ids: &[EntityId]) {
        let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return };
        match self.runs.values_mut().next_back() {
            Some([end, owner]) if *owner == map && end.0 + 1 == first.0 => *end = last,
            _ => {
                self.runs.insert(first, [last, map]);
            }
        }
    }

    /// The map that an entity came from.
    pub(crate) fn map_of(&self, id: EntityId) -> Option<EntityId> {
        let (_, &[last, map]) = self.runs.range(..=id).next_back()?;
        (id <= last).then_some(map)
    }

    /// For an entity that has been removed.
    pub(crate) fn forget(&mut self, map: EntityId) {
        if self.by_map.remove(&map).is_some() {
            self.runs.retain(|_, [_, owner]| *owner != map);
        }
    }
}
