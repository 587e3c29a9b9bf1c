//! The world's clock, and timers on it. What a timer does is kept by the caller, under the timer's id.

use serde::{Deserialize, Serialize};

use crate::{EntityId, Happenings, Refusal, Stock, World, limits::MAX_NUMBER};

/// A moment that rounding puts this many seconds after a tick still belongs to that tick.
pub(crate) const TIME_SLACK: f64 = 1e-6;

/// Multiplies rather than adds, so that rounding does not build up over hours.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    since: f64,
    steps: u64,
    pub dt: f64,
}

impl Clock {
    #[inline]
    pub(crate) fn now(&self) -> f64 {
        self.since + self.steps as f64 * self.dt
    }

    pub(crate) fn advance(&mut self, dt: f64) {
        if dt != self.dt {
            *self = Self { since: self.now(), steps: 0, dt };
        }
        self.steps += 1;
    }
}

/// A timer or a tween. Rises from 1, and is never used again within a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimerId(pub u64);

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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Timer {
    id: TimerId,
    owner: Option<EntityId>,
    due: f64,
    interval: Option<f64>,
    cancelled: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Timers {
    /// In order of id.
    list: Vec<Timer>,
    last_id: u64,
}

impl Timers {
    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn next_id(&mut self) -> TimerId {
        self.last_id += 1;
        TimerId(self.last_id)
    }

    fn find(&self, id: TimerId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |timer| timer.id).ok().filter(|&at| !self.list[at].cancelled)
    }
}

pub(crate) fn check_seconds(seconds: f64) -> Result<f64, String> {
    if seconds.is_nan() || seconds > MAX_NUMBER {
        return Err(format!("a time must be a number of seconds up to {MAX_NUMBER}"));
    }
    Ok(if seconds > 0.0 { seconds } else { 0.0 })
}

impl World {
    /// Fires once, in the first step that ends at least `seconds` from now, unless its owner is removed first.
    pub fn after(&mut self, seconds: f64, owner: Option<EntityId>) -> Result<TimerId, Refusal> {
        self.add_timer(seconds, false, owner)
    }

    /// Fires again and again without drifting, but at most once in a step.
    pub fn every(&mut self, seconds: f64, owner: Option<EntityId>) -> Result<TimerId, Refusal> {
        self.add_timer(seconds, true, owner)
    }

    /// Stops a timer or tween, and says whether it was running. If so, no step will report its id.
    pub fn cancel(&mut self, id: TimerId) -> bool {
        let Some(at) = self.timers.find(id) else { return self.tweens.cancel(id) };
        self.timers.list[at].cancelled = true;
        true
    }

    /// Seconds until a timer next fires or a tween next reaches an end; nothing once it has stopped.
    pub fn remaining(&self, id: TimerId) -> Option<f64> {
        let (owner, due) = match self.timers.find(id) {
            Some(at) => (self.timers.list[at].owner, self.timers.list[at].due),
            None => self.tweens.next_end(id, self.time()).map(|(entity, due)| (Some(entity), due))?,
        };
        owner.is_none_or(|owner| self.is_alive(owner)).then(|| (due - self.time()).max(0.0))
    }

    /// The timers that have not been cancelled. Tweens are not among them.
    pub fn timers(&self) -> impl Iterator<Item = TimerId> {
        self.timers.list.iter().filter(|timer| !timer.cancelled).map(|timer| timer.id)
    }

    /// Frees the room of the timers and tweens that will never fire, ahead of the next step. Returns those that it
    /// would have reported as dropped.
    pub fn drop_stopped(&mut self) -> Vec<TimerId> {
        let mut dropped = self.drop_stopped_tweens();
        let mut list = std::mem::take(&mut self.timers.list);
        list.retain(|timer| self.is_running(timer, &mut dropped));
        self.timers.list = list;
        dropped
    }

    /// One that has lost its owner is added to `dropped`.
    fn is_running(&self, timer: &Timer, dropped: &mut Vec<TimerId>) -> bool {
        if timer.cancelled {
            return false;
        }
        let is_orphan = timer.owner.is_some_and(|owner| !self.is_alive(owner));
        if is_orphan {
            dropped.push(timer.id);
        }
        !is_orphan
    }

    fn add_timer(
        &mut self,
        seconds: f64,
        repeats: bool,
        owner: Option<EntityId>,
    ) -> Result<TimerId, Refusal> {
        let seconds = check_seconds(seconds)?;
        self.check_room(Stock::Timers, 1)?;
        let (id, due) = (self.timers.next_id(), self.time() + seconds);
        self.timers.list.push(Timer {
            id,
            owner,
            due,
            interval: repeats.then_some(seconds),
            cancelled: false,
        });
        Ok(id)
    }

    pub(crate) fn step_timers(&mut self, happenings: &mut Happenings) {
        let now = self.time();
        let mut list = std::mem::take(&mut self.timers.list);
        list.retain_mut(|timer| {
            if !self.is_running(timer, &mut happenings.dropped) {
                return false;
            }
            let Timer { id, owner, due, interval, .. } = *timer;
            if due > now + TIME_SLACK {
                return true;
            }
            happenings.fired.push(Fired { id, owner, last: interval.is_none(), time: due });
            timer.due = (due + interval.unwrap_or(0.0)).max(now);
            interval.is_some()
        });
        self.timers.list = list;
    }
}
