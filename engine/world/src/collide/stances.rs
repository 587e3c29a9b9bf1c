//! What each blocked body stood on in the last step, and what crushed it.

use serde::{Deserialize, Serialize};

use crate::{ids::EntityId, maps::MapSpot, math::Vec2};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Touch {
    pub body: EntityId,
    pub other: EntityId,
    /// Out of the other.
    pub normal: Vec2,
    pub spot: Option<MapSpot>,
}

/// Each list is in order of the bodies' age.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stances {
    pub floors: Vec<Touch>,
    pub crushes: Vec<Touch>,
}

impl Stances {
    pub(crate) fn floor(&self, body: EntityId) -> Option<&Touch> {
        find(&self.floors, body)
    }

    pub(crate) fn crush(&self, body: EntityId) -> Option<&Touch> {
        find(&self.crushes, body)
    }
}

fn find(touches: &[Touch], body: EntityId) -> Option<&Touch> {
    touches.binary_search_by_key(&body, |touch| touch.body).ok().map(|index| &touches[index])
}
