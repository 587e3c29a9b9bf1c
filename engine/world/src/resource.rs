//! The things of which a world holds a limited number.

use crate::limits::{MAX_CHANGED_TAGS, MAX_CHANGED_TILES, MAX_ENTITIES, MAX_OVERRIDE_VALUES, MAX_TIMERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Entities,
    Timers,
    Tweens,
    ChangedTags,
    ChangedTiles,
    Overrides,
}

impl Resource {
    pub fn limit(self) -> usize {
        match self {
            Self::Entities => MAX_ENTITIES,
            Self::Timers | Self::Tweens => MAX_TIMERS,
            Self::ChangedTags => MAX_CHANGED_TAGS,
            Self::ChangedTiles => MAX_CHANGED_TILES,
            Self::Overrides => MAX_OVERRIDE_VALUES,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Entities => "entities",
            Self::Timers => "timers",
            Self::Tweens => "tweens",
            Self::ChangedTags => "tags that scripts have set",
            Self::ChangedTiles => "tiles that scripts have set",
            Self::Overrides => "values in entities that `world.set` has changed",
        }
    }
}
