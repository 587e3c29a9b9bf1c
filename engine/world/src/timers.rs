//! Timers on the world's clock. What a timer does is kept by the caller, under the timer's id.

use serde::{Deserialize, Serialize};

use crate::{
    clock::TIME_SLACK,
    entities::EntityTable,
    error::{AddError, WorldError, check_room},
    happenings::{Fired, Happenings},
    ids::{EntityId, TimerId},
    limits::MAX_NUMBER,
    resource::Resource,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Timer {
    id: TimerId,
    owner: Option<EntityId>,
    due: f64,
    interval: Option<f64>,
    cancelled: bool,
}

impl Timer {
    /// One that has lost its owner is added to `dropped`.
    fn is_running(&self, entities: &EntityTable, dropped: &mut Vec<TimerId>) -> bool {
        if self.cancelled {
            return false;
        }
        let is_orphan = self.owner.is_some_and(|owner| !entities.is_alive(owner));
        if is_orphan {
            dropped.push(self.id);
        }
        !is_orphan
    }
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

    /// Tweens take their ids from here too.
    pub(crate) fn next_id(&mut self) -> TimerId {
        self.last_id += 1;
        TimerId(self.last_id)
    }

    pub(crate) fn add(
        &mut self,
        now: f64,
        seconds: f64,
        repeats: bool,
        owner: Option<EntityId>,
    ) -> Result<TimerId, AddError> {
        let seconds = check_seconds(seconds)?;
        check_room(Resource::Timers, self.len() + 1)?;
        let id = self.next_id();
        let interval = repeats.then_some(seconds);
        self.list.push(Timer { id, owner, due: now + seconds, interval, cancelled: false });
        Ok(id)
    }

    /// Returns whether it was running.
    pub(crate) fn cancel(&mut self, id: TimerId) -> bool {
        let Some(at) = self.find(id) else { return false };
        self.list[at].cancelled = true;
        true
    }

    /// A timer's owner, and when it next fires.
    pub(crate) fn next_due(&self, id: TimerId) -> Option<(Option<EntityId>, f64)> {
        let timer = &self.list[self.find(id)?];
        Some((timer.owner, timer.due))
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = TimerId> {
        self.list.iter().filter(|timer| !timer.cancelled).map(|timer| timer.id)
    }

    pub(crate) fn drop_stopped(&mut self, entities: &EntityTable, dropped: &mut Vec<TimerId>) {
        self.list.retain(|timer| timer.is_running(entities, dropped));
    }

    pub(crate) fn step(&mut self, entities: &EntityTable, now: f64, happenings: &mut Happenings) {
        self.list.retain_mut(|timer| {
            if !timer.is_running(entities, &mut happenings.dropped) {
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
    }

    fn find(&self, id: TimerId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |timer| timer.id).ok().filter(|&at| !self.list[at].cancelled)
    }
}

pub(crate) fn check_seconds(seconds: f64) -> Result<f64, WorldError> {
    if seconds.is_nan() || seconds > MAX_NUMBER {
        return Err(WorldError::BadTime);
    }
    Ok(if seconds > 0.0 { seconds } else { 0.0 })
}
