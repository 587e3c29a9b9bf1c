//! Tweens: an entity's number moving to a value along a curve.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    clock::TIME_SLACK,
    easing::{Easing, Repeat},
    entities::{EntityTable, HOT_FIELDS},
    error::{AddError, WorldError, check_room},
    happenings::{Fired, Happenings},
    ids::{EntityId, TimerId},
    math::clamp_finite,
    resource::Resource,
    timers::{Timers, check_seconds},
};

/// The hot fields in their order, and `flash`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TweenField {
    X,
    Y,
    Vx,
    Vy,
    Angle,
    Scale,
    Alpha,
    Flash,
}

impl TweenField {
    pub const ALL: [Self; 8] =
        [Self::X, Self::Y, Self::Vx, Self::Vy, Self::Angle, Self::Scale, Self::Alpha, Self::Flash];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|field| field.name() == name)
    }

    pub fn name(self) -> &'static str {
        HOT_FIELDS.get(self as usize).unwrap_or(&"flash")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tween {
    pub field: TweenField,
    pub to: f64,
    pub seconds: f64,
    pub easing: Easing,
    /// Seconds before it begins, from whatever value the field has then.
    pub delay: f64,
    /// A tween that repeats never finishes.
    pub repeat: Repeat,
}

impl Tween {
    /// Linear, at once, and once.
    pub fn new(field: TweenField, to: f64, seconds: f64) -> Self {
        Self { field, to, seconds, easing: Easing::LINEAR, delay: 0.0, repeat: Repeat::Once }
    }

    pub fn timed(field: TweenField, to: f64, timing: TweenTiming) -> Self {
        let TweenTiming { seconds, easing, delay, repeat } = timing;
        Self { field, to, seconds, easing, delay, repeat }
    }

    fn timing(self) -> TweenTiming {
        let Self { seconds, easing, delay, repeat, .. } = self;
        TweenTiming { seconds, easing, delay, repeat }
    }
}

/// The part of a [`Tween`] that is the same whatever it changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TweenTiming {
    pub seconds: f64,
    pub easing: Easing,
    pub delay: f64,
    pub repeat: Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TweenProgress {
    Waiting,
    /// With the share of the way, which some curves take beyond 0 and 1.
    Along(f64),
    Finished,
}

impl TweenTiming {
    /// With a length that can be divided by.
    pub fn checked(self) -> Result<Self, WorldError> {
        let seconds = check_seconds(self.seconds)?.max(TIME_SLACK / 2.0);
        Ok(Self { seconds, delay: check_seconds(self.delay)?, ..self })
    }

    /// `elapsed` seconds after the end of the delay.
    pub fn progress(self, elapsed: f64) -> TweenProgress {
        if self.repeat == Repeat::Once && elapsed + TIME_SLACK >= self.seconds {
            TweenProgress::Finished
        } else if elapsed <= 0.0 {
            TweenProgress::Waiting
        } else {
            TweenProgress::Along(self.easing.apply(self.repeat.fold(elapsed / self.seconds)))
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct RunningTween {
    id: TimerId,
    entity: EntityId,
    tween: Tween,
    begins: f64,
    from: Option<f64>,
    cancelled: bool,
}

impl RunningTween {
    /// Returns whether it has finished.
    fn advance(&mut self, entities: &mut EntityTable, index: usize, now: f64) -> bool {
        let progress = self.tween.timing().progress(now - self.begins);
        if progress != TweenProgress::Waiting {
            self.apply(entities, index, progress);
        }
        progress == TweenProgress::Finished
    }

    fn apply(&mut self, entities: &mut EntityTable, index: usize, progress: TweenProgress) {
        let Tween { field, to, .. } = self.tween;
        let mut hot = entities.hot(index);
        let from = *self.from.get_or_insert(*hot.get(field as usize).unwrap_or(&entities.look(index).flash));
        let value = if let TweenProgress::Along(share) = progress { from + (to - from) * share } else { to };
        if field == TweenField::Flash {
            entities.look_mut(index).flash = value.clamp(0.0, 1.0);
        } else {
            hot[field as usize] = value;
            entities.set_hot(index, hot);
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tweens {
    /// In order of id.
    list: Vec<RunningTween>,
    by_field: BTreeMap<(EntityId, TweenField), TimerId>,
    /// Pushed out by newer tweens since the last step.
    replaced: Vec<TimerId>,
    /// Those that ended in the last step, in order of entity and field.
    #[serde(skip)]
    finished: Vec<((EntityId, TweenField), TimerId)>,
}

impl Tweens {
    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    fn find(&self, id: TimerId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |running| running.id).ok().filter(|&at| !self.list[at].cancelled)
    }

    pub(crate) fn cancel(&mut self, id: TimerId) -> bool {
        let Some(at) = self.find(id) else { return false };
        let running = &mut self.list[at];
        running.cancelled = true;
        self.by_field.remove(&(running.entity, running.tween.field));
        true
    }

    pub(crate) fn land(&mut self, entities: &mut EntityTable, id: TimerId, jumps: bool) {
        let Some(at) = self.find(id) else { return };
        let running = &mut self.list[at];
        if let Some(index) = entities.index_of(running.entity) {
            running.apply(entities, index, TweenProgress::Finished);
            if jumps && matches!(running.tween.field, TweenField::X | TweenField::Y) {
                entities.jump(index);
            }
        }
        self.cancel(id);
    }

    /// A tween's entity, and when it next reaches an end of its way.
    pub(crate) fn next_end(&self, id: TimerId, now: f64) -> Option<(EntityId, f64)> {
        let RunningTween { entity, tween, begins, .. } = self.list[self.find(id)?];
        let passes = libm::floor((now - begins).max(0.0) / tween.seconds) + 1.0;
        Some((entity, begins + passes * tween.seconds))
    }

    pub(crate) fn start(
        &mut self,
        timers: &mut Timers,
        now: f64,
        entity: EntityId,
        tween: Tween,
    ) -> Result<TimerId, AddError> {
        if !tween.to.is_finite() {
            return Err(WorldError::TweenNotFinite { field: tween.field.name() }.into());
        }
        let tween = Tween::timed(tween.field, clamp_finite(tween.to, 0.0), tween.timing().checked()?);
        if !self.by_field.contains_key(&(entity, tween.field)) {
            check_room(Resource::Tweens, self.len() + 1)?;
        }
        self.cancel_field(entity, tween.field);
        let id = timers.next_id();
        let begins = now + tween.delay;
        self.by_field.insert((entity, tween.field), id);
        self.list.push(RunningTween { id, entity, tween, begins, from: None, cancelled: false });
        Ok(id)
    }

    pub(crate) fn cancel_all(&mut self, entity: EntityId) {
        for field in TweenField::ALL {
            self.cancel_field(entity, field);
        }
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = (TimerId, EntityId)> {
        self.list.iter().filter(|running| !running.cancelled).map(|running| (running.id, running.entity))
    }

    pub(crate) fn finished(&self, entity: EntityId, field: TweenField) -> Option<TimerId> {
        let finished = &self.finished;
        finished.binary_search_by_key(&(entity, field), |(key, _)| *key).ok().map(|at| finished[at].1)
    }

    pub(crate) fn drop_stopped(&mut self, entities: &EntityTable) -> Vec<TimerId> {
        let mut dropped = std::mem::take(&mut self.replaced);
        self.list.retain(|running| {
            let is_orphan = !running.cancelled && !entities.is_alive(running.entity);
            if is_orphan {
                self.by_field.remove(&(running.entity, running.tween.field));
                dropped.push(running.id);
            }
            !running.cancelled && !is_orphan
        });
        dropped
    }

    fn cancel_field(&mut self, entity: EntityId, field: TweenField) {
        if let Some(&old) = self.by_field.get(&(entity, field)) {
            self.cancel(old);
            self.replaced.push(old);
        }
    }

    pub(crate) fn step(&mut self, entities: &mut EntityTable, now: f64, happenings: &mut Happenings) {
        self.finished.clear();
        happenings.dropped.append(&mut self.replaced);
        self.list.retain_mut(|running| {
            let RunningTween { id, entity, tween, begins, cancelled, .. } = *running;
            if cancelled {
                return false;
            }
            match entities.index_of(entity).map(|index| running.advance(entities, index, now)) {
                Some(false) => return true,
                Some(true) => {
                    let time = begins + tween.seconds;
                    happenings.fired.push(Fired { id, owner: Some(entity), last: true, time });
                    self.finished.push(((entity, tween.field), id));
                }
                None => happenings.dropped.push(id),
            }
            self.by_field.remove(&(entity, tween.field));
            false
        });
        self.finished.sort_unstable();
    }
}
