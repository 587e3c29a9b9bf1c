//! Tweens: an entity's number moving to a value along a curve.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Easing, EntityId, Fired, HOT_FIELDS, Happenings, Refusal, Repeat, Stock, TimerId, World,
    math::tame,
    timers::{TIME_SLACK, check_seconds},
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
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Running {
    id: TimerId,
    entity: EntityId,
    tween: Tween,
    begins: f64,
    from: Option<f64>,
    cancelled: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tweens {
    /// In order of id.
    list: Vec<Running>,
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

    /// A tween's entity, and when it next reaches an end of its way.
    pub(crate) fn next_end(&self, id: TimerId, now: f64) -> Option<(EntityId, f64)> {
        let Running { entity, tween, begins, .. } = self.list[self.find(id)?];
        let passes = libm::floor((now - begins).max(0.0) / tween.seconds) + 1.0;
        Some((entity, begins + passes * tween.seconds))
    }
}

impl World {
    /// Starts a tween in place of any that the entity's field has, whose id the next step reports as dropped.
    pub fn tween(&mut self, entity: EntityId, tween: Tween) -> Result<TimerId, Refusal> {
        if !tween.to.is_finite() {
            return Err(format!("`{}` can only be tweened to a finite number", tween.field.name()).into());
        }
        let (seconds, delay) =
            (check_seconds(tween.seconds)?.max(TIME_SLACK / 2.0), check_seconds(tween.delay)?);
        let tween = Tween { to: tame(tween.to, 0.0), seconds, delay, ..tween };
        if !self.tweens.by_field.contains_key(&(entity, tween.field)) {
            self.check_room(Stock::Tweens, 1)?;
        }
        self.cancel_tween(entity, tween.field);
        let (id, begins) = (self.timers.next_id(), self.time() + delay);
        self.tweens.by_field.insert((entity, tween.field), id);
        self.tweens.list.push(Running { id, entity, tween, begins, from: None, cancelled: false });
        Ok(id)
    }

    /// Stops all of an entity's tweens where they are. The next step reports them as dropped.
    pub fn cancel_tweens(&mut self, entity: EntityId) {
        for field in TweenField::ALL {
            self.cancel_tween(entity, field);
        }
    }

    /// Each tween that has not been cancelled, and its entity.
    pub fn tweens(&self) -> impl Iterator<Item = (TimerId, EntityId)> {
        self.tweens
            .list
            .iter()
            .filter(|running| !running.cancelled)
            .map(|running| (running.id, running.entity))
    }

    /// The tween of a field that the last step reported as fired. The caller may not have acted on it yet.
    pub fn finished_tween(&self, entity: EntityId, field: TweenField) -> Option<TimerId> {
        let finished = &self.tweens.finished;
        finished.binary_search_by_key(&(entity, field), |(key, _)| *key).ok().map(|at| finished[at].1)
    }

    pub(crate) fn drop_stopped_tweens(&mut self) -> Vec<TimerId> {
        let mut dropped = std::mem::take(&mut self.tweens.replaced);
        let mut list = std::mem::take(&mut self.tweens.list);
        list.retain(|running| {
            let is_orphan = !running.cancelled && !self.is_alive(running.entity);
            if is_orphan {
                self.tweens.by_field.remove(&(running.entity, running.tween.field));
                dropped.push(running.id);
            }
            !running.cancelled && !is_orphan
        });
        self.tweens.list = list;
        dropped
    }

    fn cancel_tween(&mut self, entity: EntityId, field: TweenField) {
        if let Some(&old) = self.tweens.by_field.get(&(entity, field)) {
            self.tweens.cancel(old);
            self.tweens.replaced.push(old);
        }
    }

    pub(crate) fn step_tweens(&mut self, happenings: &mut Happenings) {
        self.tweens.finished.clear();
        happenings.dropped.append(&mut self.tweens.replaced);
        let mut list = std::mem::take(&mut self.tweens.list);
        list.retain_mut(|running| {
            let Running { id, entity, tween, begins, cancelled, .. } = *running;
            if cancelled {
                return false;
            }
            match self.index_of(entity).map(|index| self.advance_tween(index, running)) {
                Some(false) => return true,
                Some(true) => {
                    let time = begins + tween.seconds;
                    happenings.fired.push(Fired { id, owner: Some(entity), last: true, time });
                    self.tweens.finished.push(((entity, tween.field), id));
                }
                None => happenings.dropped.push(id),
            }
            self.tweens.by_field.remove(&(entity, tween.field));
            false
        });
        self.tweens.list = list;
        self.tweens.finished.sort_unstable();
    }

    /// Returns whether it has finished.
    fn advance_tween(&mut self, index: usize, running: &mut Running) -> bool {
        let Tween { field, to, seconds, easing, repeat, .. } = running.tween;
        let elapsed = self.time() - running.begins;
        let finished = repeat == Repeat::Once && elapsed + TIME_SLACK >= seconds;
        if elapsed <= 0.0 && !finished {
            return false;
        }
        let mut hot = self.hot(index);
        let from = *running.from.get_or_insert(*hot.get(field as usize).unwrap_or(&self.cold(index).flash));
        let value =
            if finished { to } else { from + (to - from) * easing.apply(repeat.fold(elapsed / seconds)) };
        if field == TweenField::Flash {
            self.cold_mut(index).flash = value.clamp(0.0, 1.0);
        } else {
            hot[field as usize] = value;
            self.set_hot(index, hot);
        }
        finished
    }
}
