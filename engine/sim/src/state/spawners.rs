//! Which mod spawned which of a scene's entities.

use std::collections::BTreeMap;

use coinop_world::{EntityId, World};
use serde::{Deserialize, Serialize};

/// With this many ranges beyond two for each entity, those that have no entity left are dropped.
const SPARE_RANGES: usize = 64;

/// Each mod's ranges of ids, first and last, in order. Ids only rise, and a mod spawns many in a row.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Spawners(BTreeMap<String, Vec<[EntityId; 2]>>);

impl Spawners {
    pub(super) fn note(&mut self, pack: &str, ids: &[EntityId], world: &World) {
        let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return };
        let ranges = self.0.entry(pack.to_owned()).or_default();
        match ranges.last_mut() {
            Some(range) if range[1].0 + 1 == first.0 => range[1] = last,
            _ => ranges.push([first, last]),
        }
        if ranges.len() > 2 * world.len() + SPARE_RANGES {
            ranges.retain(|range| living(world, *range).next().is_some());
        }
    }

    pub(super) fn of(&self, id: EntityId) -> Option<&str> {
        let holds = |ranges: &[[EntityId; 2]]| {
            ranges.get(ranges.partition_point(|range| range[1] < id)).is_some_and(|range| range[0] <= id)
        };
        self.0.iter().find(|(_, ranges)| holds(ranges)).map(|(pack, _)| pack.as_str())
    }

    /// Forgets a mod, and gives those of its entities that are alive.
    pub(super) fn take(&mut self, pack: &str, world: &World) -> Vec<EntityId> {
        self.0.remove(pack).into_iter().flatten().flat_map(|range| living(world, range)).collect()
    }

    pub(super) fn packs(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }
}

fn living(world: &World, [first, last]: [EntityId; 2]) -> impl Iterator<Item = EntityId> {
    let ids = world.ids();
    let indices = ids.partition_point(|id| *id < first)..ids.partition_point(|id| *id <= last);
    indices.filter(|index| world.is_alive_at(*index)).map(|index| ids[index])
}
