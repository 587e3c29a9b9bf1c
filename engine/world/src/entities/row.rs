//! One entity's entries in the world's columns.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use serde::{Deserialize, Serialize};

use super::overrides::Overrides;
use crate::{
    defs::{ChangedTiles, EntityDef},
    ids::{EntityId, SpriteId},
    math::{Vec2, vec2},
    resource::Resource,
    transform::Transform,
};

/// The names of the numbers in [`World::hot`](crate::World::hot), in order.
pub const HOT_FIELDS: [&str; 7] = ["x", "y", "vx", "vy", "angle", "scale", "alpha"];

/// The hot fields, relative to the parent if there is one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub angle: f64,
    pub scale: f64,
    pub alpha: f64,
}

impl Body {
    /// Relative to the parent, if there is one.
    #[inline]
    pub(crate) fn transform(&self, def: &EntityDef) -> Transform {
        let Self { position, angle, scale, alpha, .. } = *self;
        Transform { position, angle, scale: scale * def.scale, alpha: alpha * def.alpha }
    }

    #[inline]
    pub(crate) fn to_array(self) -> [f64; 7] {
        let Self { position, velocity, angle, scale, alpha } = self;
        [position.x, position.y, velocity.x, velocity.y, angle, scale, alpha]
    }

    #[inline]
    pub(crate) fn from_array([x, y, vx, vy, angle, scale, alpha]: [f64; 7]) -> Self {
        Self { position: vec2(x, y), velocity: vec2(vx, vy), angle, scale, alpha }
    }
}

pub(crate) mod flag {
    pub(crate) const REMOVED: u16 = 1 << 0;
    /// It has an entry in the cold column.
    pub(crate) const COLD: u16 = 1 << 1;
    pub(crate) const CHILD: u16 = 1 << 2;
    /// It appeared or jumped, so its track does not lead to where it is.
    pub(crate) const JUMPED: u16 = 1 << 3;
    /// Its track starts afresh in this step.
    pub(crate) const ARRIVED: u16 = 1 << 4;
    pub(crate) const WAS_ON_SCREEN: u16 = 1 << 5;
    pub(crate) const ON_FLOOR: u16 = 1 << 6;
    pub(crate) const ON_WALL: u16 = 1 << 7;
    pub(crate) const ON_CEILING: u16 = 1 << 8;
    pub(crate) const SIDES: u16 = ON_FLOOR | ON_WALL | ON_CEILING;
    // The game has written these, so they no longer follow the definition.
    pub(crate) const OWN_X: u16 = 1 << 9;
    pub(crate) const OWN_Y: u16 = 1 << 10;
    pub(crate) const OWN_ANGLE: u16 = 1 << 11;
    pub(crate) const OWN_SPEED: u16 = 1 << 12;
    pub(crate) const OWN_DIRECTION: u16 = 1 << 13;
    /// It has overrides, and so a definition of its own.
    pub(crate) const OWN_DEFINITION: u16 = 1 << 14;
    /// Its look has been written, and so may differ from its definition's.
    pub(crate) const OWN_LOOK: u16 = 1 << 15;
}

/// What every pass over the entities reads first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct RowHeader {
    /// An index into the world's bindings.
    pub binding: u32,
    pub flags: u16,
    /// The world's time when its age was 0.
    pub born: f64,
}

impl RowHeader {
    #[inline]
    pub(crate) fn has(&self, any_of: u16) -> bool {
        self.flags & any_of != 0
    }
}

/// What few entities have: a sprite or a definition of their own, relations, and the memory of some motions.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Cold {
    pub sprite_name: Option<String>,
    #[serde(skip)]
    pub sprite: Option<SpriteId>,
    /// With the age at which it began.
    pub animation: Option<(String, f64)>,
    /// The age at which its speed last changed, and the seconds of it that had played by then.
    pub speed_change: Option<[f64; 2]>,
    pub tags: BTreeMap<String, bool>,
    pub tiles: BTreeMap<[u32; 2], char>,
    pub map_tiles: ChangedTiles,
    pub overrides: Option<Overrides>,
    pub parent: Option<EntityId>,
    pub children: BTreeSet<EntityId>,
    /// Its place in its parent's `children`, and the x, y and angle last read from there.
    pub slot: Option<(u32, [f64; 3])>,
    pub target: Option<EntityId>,
    /// The way it points while it has no speed, in degrees.
    pub heading: Option<f64>,
    pub orbit: Option<Orbiting>,
    /// The moving floor that it stood on in the last step.
    pub riding: Option<EntityId>,
}

/// How much of each limited thing some entities' cold entries hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Held {
    pub tags: usize,
    pub tiles: usize,
    pub overrides: usize,
}

impl Held {
    pub(crate) fn by(cold: &Cold) -> Self {
        let overrides = cold.overrides.as_ref().map_or(0, Overrides::weight);
        Self { tags: cold.tags.len(), tiles: cold.tiles.len() + cold.map_tiles.len(), overrides }
    }

    pub(crate) fn of(self, resource: Resource) -> usize {
        match resource {
            Resource::ChangedTags => self.tags,
            Resource::ChangedTiles => self.tiles,
            Resource::Overrides => self.overrides,
            Resource::Entities | Resource::Timers | Resource::Tweens => 0,
        }
    }

    pub(super) fn replace(&mut self, old: Self, new: Self) {
        self.tags = self.tags + new.tags - old.tags;
        self.tiles = self.tiles + new.tiles - old.tiles;
        self.overrides = self.overrides + new.overrides - old.overrides;
    }
}

pub(crate) static NO_COLD: Cold = Cold {
    sprite_name: None,
    sprite: None,
    animation: None,
    speed_change: None,
    tags: BTreeMap::new(),
    tiles: BTreeMap::new(),
    map_tiles: BTreeMap::new(),
    overrides: None,
    parent: None,
    children: BTreeSet::new(),
    slot: None,
    target: None,
    heading: None,
    orbit: None,
    riding: None,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Orbiting {
    pub degrees: f64,
    /// From the centre.
    pub offset: Vec2,
}

/// The stretches of rows that have not been removed.
pub(super) struct KeptRows(Vec<Range<usize>>);

impl KeptRows {
    pub(super) fn of(headers: &[RowHeader]) -> Self {
        let mut stretches = Vec::new();
        let mut start = 0;
        for kept in headers.split(|header| header.has(flag::REMOVED)) {
            if !kept.is_empty() {
                stretches.push(start..start + kept.len());
            }
            start += kept.len() + 1;
        }
        Self(stretches)
    }

    /// Drops the other rows from a column.
    pub(super) fn compact<T: Copy>(&self, column: &mut Vec<T>) {
        let mut length = 0;
        for rows in &self.0 {
            if rows.start > length {
                column.copy_within(rows.clone(), length);
            }
            length += rows.len();
        }
        column.truncate(length);
    }

    /// The same for entries that own memory.
    pub(super) fn compact_owning<T>(&self, column: &mut Vec<T>) {
        let mut length = 0;
        for row in self.0.iter().cloned().flatten() {
            column.swap(length, row);
            length += 1;
        }
        column.truncate(length);
    }
}
