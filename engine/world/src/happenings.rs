//! What a step reports.

use crate::ids::{EntityId, TimerId};

/// What a step has for the rules to act on. Each step empties it first, and reuses its storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Happenings {
    /// Entities whose lifetime ended or which left the screen, oldest first. The caller removes them.
    pub expired: Vec<EntityId>,
    /// Pairs (a, b) in which a hits a tag of b, and did not in the step before; in order of age.
    pub began: Vec<(EntityId, EntityId)>,
    /// Pairs (a, b) in which b has begun to press a against something else.
    pub crushed: Vec<(EntityId, EntityId)>,
    /// In the order in which they were due.
    pub fired: Vec<Fired>,
    /// Timers and tweens that will never fire, as their entity was removed or a newer tween took over.
    pub dropped: Vec<TimerId>,
}

impl Happenings {
    /// Adds those of the caller's own, each in its place.
    pub fn add_fired(&mut self, fired: Vec<Fired>) {
        if !fired.is_empty() {
            self.fired.extend(fired);
            self.sort_fired();
        }
    }

    pub(crate) fn sort_fired(&mut self) {
        self.fired.sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.id.cmp(&b.id)));
    }

    pub(crate) fn clear(&mut self) {
        self.expired.clear();
        self.began.clear();
        self.crushed.clear();
        self.fired.clear();
        self.dropped.clear();
    }
}

/// A timer that came due, or a tween that finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fired {
    pub id: TimerId,
    /// The timer's owner, or the tween's entity.
    pub owner: Option<EntityId>,
    /// Whether the id is now finished with; false for a timer that repeats.
    pub last: bool,
    /// The world's time at which it was due.
    pub time: f64,
}
