//! Starts and stops the tweens of entities, cameras and tables, and runs those that no world does.

use std::{rc::Rc, sync::Arc};

use coinop_world::{Fired, Resource, TimerId, Tween, TweenField, TweenProgress, TweenTiming};
use mlua::{Error, Table, Value};

use crate::{
    Program, Result,
    budget::{Accounts, Budget, Shares},
    entities::{Capacity, EntityParts},
    limits::{MAX_MOD_NUMBER_TWEENS, MAX_NUMBER_TWEENS},
    pack_index::{GAME, PackIndex},
    picture::{Canvas, Painting},
    state::{Attribution, CameraField, EntityHandle, GameSettings, GameState, NumberTween, SceneStack, Slot},
};

/// All that the tweens of one call or one step have in common.
pub(crate) struct TweenOrder {
    /// The pack that answers for them.
    pub(crate) pack: PackIndex,
    /// The scene that asks. An entity's tween runs in the entity's own.
    pub(crate) scene: usize,
    /// None for the camera.
    pub(crate) target: Option<Table>,
    pub(crate) timing: TweenTiming,
    /// On the clock of the scene that asks.
    pub(crate) began: f64,
}

pub(crate) struct Tweening {
    program: Arc<Program>,
    accounts: Rc<Accounts>,
    scenes: Rc<SceneStack>,
    settings: Rc<GameSettings>,
    attribution: Rc<Attribution>,
    capacity: Rc<Capacity>,
    canvas: Rc<Canvas>,
}

impl Tweening {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        state: &GameState,
        entities: &EntityParts,
        painting: &Painting,
    ) -> Self {
        Self {
            program: program.clone(),
            accounts: budget.accounts.clone(),
            scenes: state.scenes.clone(),
            settings: state.settings.clone(),
            attribution: state.attribution.clone(),
            capacity: entities.capacity.clone(),
            canvas: painting.canvas.clone(),
        }
    }

    /// Starts a tween in place of any that the slot has. Gives its scene and its id, or None for a removed entity.
    pub(crate) fn start(&self, order: &TweenOrder, slot: Slot, to: f64) -> Result<Option<(usize, TimerId)>> {
        let Slot::Entity(field) = slot else {
            return self.start_on_number(order, slot, to).map(|id| Some((order.scene, id)));
        };
        let Some(entity) = order.target.as_ref().and_then(|table| self.scenes.entity(table)) else {
            return Ok(None);
        };
        self.start_on_entity(order, entity, field, to).map(|id| Some((entity.scene, id)))
    }

    /// Stops the tweens of a table, or with None those of a scene's camera.
    pub(crate) fn cancel_numbers(&self, scene: usize, target: Option<&Table>) -> Result<()> {
        for scene in self.scenes_with_tweens_of(scene, target) {
            let mut scene = self.scenes.get_mut(scene);
            for id in scene.number_tweens().of_target(address_of(target)) {
                scene.forget_callback(id)?;
            }
        }
        Ok(())
    }

    /// Ends a tween at once with its last value, if it is still running. An entity that `jumps` there meets nothing
    /// on the way.
    pub(super) fn land(&self, scene: usize, id: TimerId, jumps: bool) -> Result<()> {
        if self.scenes.get(scene).number_tweens().get(id).is_some() {
            self.apply(scene, id, TweenProgress::Finished)?;
            return self.scenes.get_mut(scene).forget_callback(id);
        }
        // Its table may be behind the world, or ahead of it.
        self.scenes.catch_up_entities();
        self.scenes.get_mut(scene).land_tween(id, jumps)
    }

    /// Brings a scene's camera and tables to where they are at the time `now`. Gives the tweens that have finished.
    pub(crate) fn step(&self, scene: usize, now: f64) -> Result<Vec<Fired>> {
        if self.scenes.get(scene).number_tweens().is_empty() {
            return Ok(Vec::new());
        }
        self.accounts.charged(|| self.step_uncharged(scene, now), |_| self.shares(scene))?
    }

    fn step_uncharged(&self, scene: usize, now: f64) -> Result<Vec<Fired>> {
        let mut finished = Vec::new();
        let ids: Vec<TimerId> = self.scenes.get(scene).number_tweens().ids().collect();
        for id in ids {
            let timed =
                self.scenes.get(scene).number_tweens().get(id).map(|tween| (tween.timing, tween.begins));
            let Some((timing, begins)) = timed else { continue };
            let progress = timing.progress(now - begins);
            self.apply(scene, id, progress)?;
            if progress == TweenProgress::Finished {
                finished.push(Fired { id, owner: None, last: true, time: begins + timing.seconds });
            }
        }
        Ok(finished)
    }

    fn start_on_entity(
        &self,
        order: &TweenOrder,
        EntityHandle { scene, id }: EntityHandle,
        field: TweenField,
        to: f64,
    ) -> Result<TimerId> {
        let tween = Tween::timed(field, to, order.timing);
        let timer = self.capacity.add(scene, order.pack, Resource::Tweens, |world| {
            let began = if scene == order.scene { order.began } else { world.time() };
            world.tween_since(began, id, tween)
        })?;
        if order.pack.is_mod() && order.pack != self.attribution.payer_of(scene, id) {
            self.scenes.get_mut(scene).note_tween_starter(timer, self.program.id(order.pack));
        }
        Ok(timer)
    }

    fn start_on_number(&self, order: &TweenOrder, slot: Slot, to: f64) -> Result<TimerId> {
        let timing = order.timing.checked().map_err(Error::runtime)?;
        let address = address_of(order.target.as_ref());
        for scene in self.scenes_with_tweens_of(order.scene, order.target.as_ref()) {
            let mut scene = self.scenes.get_mut(scene);
            if let Some(old) = scene.number_tweens().of_slot(address, &slot) {
                scene.forget_callback(old)?;
            }
        }
        let pack = self.program.id(order.pack);
        let limit = if order.pack.is_mod() { MAX_MOD_NUMBER_TWEENS } else { MAX_NUMBER_TWEENS };
        let held: usize =
            self.scenes.all().iter().filter_map(|scene| scene.number_tweens().held().get(pack)).sum();
        if held >= limit {
            return Err(Error::runtime(format!(
                "this pack can tween at most {limit} numbers of tables at once"
            )));
        }
        let begins = order.began + timing.delay;
        let tween = NumberTween { pack: pack.to_owned(), slot, to, timing, begins, from: None, address };
        self.scenes.get_mut(order.scene).add_number_tween(tween, order.target.clone())
    }

    /// Each scene has its own camera, but any of them can tween a table.
    fn scenes_with_tweens_of(&self, scene: usize, target: Option<&Table>) -> impl Iterator<Item = usize> {
        if target.is_some() { 0..=self.scenes.top_index() } else { scene..=scene }
    }

    fn apply(&self, scene: usize, id: TimerId, progress: TweenProgress) -> Result<()> {
        let mut borrowed = self.scenes.get_mut(scene);
        let table: Option<Table> = borrowed.payloads().raw_get(id.0 as f64)?;
        let mut camera = borrowed.world().camera();
        let Some(tween) = borrowed.number_tweens_mut().get_mut(id) else { return Ok(()) };
        if let Slot::Camera(field) = tween.slot {
            let Some(value) = tween.value_at(progress, || Some(*field.of(&mut camera))) else {
                return Ok(());
            };
            let pack = self.program.index(&tween.pack).unwrap_or(GAME);
            drop(borrowed);
            self.set_camera(scene, pack, field, value);
            return Ok(());
        }
        let Some(table) = table else { return Ok(()) };
        let present = if tween.from.is_none() { tween.slot.read(&table)? } else { Value::Nil };
        let value = tween.value_at(progress, || match present {
            Value::Integer(number) => Some(number as f64),
            other => other.as_number(),
        });
        value.map_or(Ok(()), |value| tween.slot.write(&table, value))
    }

    /// As `camera.set` does it, so that a mod answers for the change and it goes with that mod.
    fn set_camera(&self, scene: usize, pack: PackIndex, field: CameraField, value: f64) {
        let before = self.scenes.get(scene).world().camera();
        let mut wanted = before;
        *field.of(&mut wanted) = value;
        let set = || self.scenes.get_mut(scene).world_mut().set_camera(wanted);
        self.scenes.with_current(scene, || self.settings.tracking_changes(pack, set));
        self.canvas.note_zoom(pack, before.zoom, self.scenes.get(scene).world().camera().zoom);
    }

    fn shares(&self, scene: usize) -> Shares {
        let mut shares = Shares::default();
        for (pack, count) in self.scenes.get(scene).number_tweens().held() {
            shares.add(self.program.index(pack).unwrap_or(GAME), *count as f64);
        }
        shares
    }
}

fn address_of(target: Option<&Table>) -> usize {
    target.map_or(0, |table| table.to_pointer().addr())
}
