//! One scene on the stack: its world, its Lua tables, and what is only for show.

use std::{collections::BTreeMap, mem};

use coinop_ui::{Motion, UiState};
use coinop_world::{Effects, EntityId, TimerId, World};
use mlua::{Lua, Table, Value};
use serde::{Deserialize, Serialize};

use super::{
    mirror::WorldMirror,
    number_tweens::{NumberTween, NumberTweens},
    placements::Placements,
    received::Received,
    reuse::move_mirror,
    scene_clock::SceneClock,
    sequences::{Sequence, Sequences},
    spawners::Spawners,
};
use crate::Result;

/// The part of a scene that a snapshot encodes at once. The order of the fields is that of its bytes.
#[derive(Serialize, Deserialize)]
pub(crate) struct SceneState {
    serial: u32,
    name: Option<String>,
    opener: Option<String>,
    clock: SceneClock,
    widgets: UiState,
    received: Received,
    /// What each timer or tween will call, by its id.
    callbacks: BTreeMap<u64, Callback>,
    spawners: Spawners,
    placements: Placements,
    /// The mod that started each tween on another pack's entity, by the tween's id.
    tween_starters: BTreeMap<u64, String>,
    number_tweens: NumberTweens,
    sequences: Sequences,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Callback {
    /// Its name in the [`Registry`].
    pub(crate) handler: String,
    /// The pack that asked for it.
    pub(crate) pack: String,
}

pub(crate) struct Scene {
    state: SceneState,
    world: World,
    data: Table,
    /// What each timer's handler will be given, by the timer's id, and likewise each table that is tweened. A
    /// sequence's values are under its id negated, where cancelling a timer cannot reach them.
    payloads: Table,
    mirror: WorldMirror,
    effects: Effects,
    motion: Motion,
}

impl SceneState {
    pub(super) fn new(serial: u32, name: Option<String>, opener: Option<String>, received: Received) -> Self {
        Self {
            serial,
            name,
            opener,
            clock: SceneClock::new(),
            widgets: UiState::default(),
            received,
            callbacks: BTreeMap::new(),
            spawners: Spawners::default(),
            placements: Placements::default(),
            tween_starters: BTreeMap::new(),
            number_tweens: NumberTweens::default(),
            sequences: Sequences::default(),
        }
    }
}

impl Scene {
    pub(super) fn new(lua: &Lua, state: SceneState, world: World, data: Table) -> Result<Self> {
        Ok(Self {
            state,
            world,
            data,
            payloads: lua.create_table()?,
            mirror: WorldMirror::new(lua)?,
            effects: Effects::default(),
            motion: Motion::default(),
        })
    }

    /// For a scene that has just been restored. It takes what it can use of the scene that had its serial.
    pub(super) fn take_over_from(&mut self, lua: &Lua, old: &mut Self) -> Result<()> {
        mem::swap(&mut self.motion, &mut old.motion);
        if move_mirror(lua, &mut old.mirror, &old.world, &self.world)? {
            mem::swap(&mut self.mirror, &mut old.mirror);
        }
        Ok(())
    }

    pub(crate) fn stored(&self) -> &SceneState {
        &self.state
    }

    /// Rises with each scene that is entered. The root scene, which is always at the bottom, has 0.
    pub(crate) fn serial(&self) -> u32 {
        self.state.serial
    }

    /// None for the root.
    pub(crate) fn name(&self) -> Option<&str> {
        self.state.name.as_deref()
    }

    /// The mod that opened it, and answers for it.
    pub(super) fn opener(&self) -> Option<&str> {
        self.state.opener.as_deref()
    }

    pub(crate) fn clock(&self) -> &SceneClock {
        &self.state.clock
    }

    pub(crate) fn clock_mut(&mut self) -> &mut SceneClock {
        &mut self.state.clock
    }

    pub(crate) fn data(&self) -> &Table {
        &self.data
    }

    pub(crate) fn payloads(&self) -> &Table {
        &self.payloads
    }

    pub(crate) fn restore_tables(&mut self, data: Table, payloads: Table) -> Result<()> {
        self.data = data;
        self.payloads = payloads;
        self.state.number_tweens.find_targets(&self.payloads)
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    pub(crate) fn mirror(&self) -> &WorldMirror {
        &self.mirror
    }

    pub(crate) fn mirror_mut(&mut self) -> &mut WorldMirror {
        &mut self.mirror
    }

    pub(crate) fn mirror_and_world(&mut self) -> (&mut WorldMirror, &mut World) {
        (&mut self.mirror, &mut self.world)
    }

    /// Gives the world what scripts have written to one entity's table.
    pub(crate) fn pull_entity(&mut self, id: EntityId, table: &Table) {
        self.mirror.pull_one(&mut self.world, id, table);
    }

    pub(crate) fn push_entity(&self, id: EntityId, table: &Table) -> Result<()> {
        self.mirror.push_one(&self.world, id, table)
    }

    pub(crate) fn teleport(&mut self, id: EntityId, table: &Table, to: [f64; 2]) -> Result<()> {
        self.pull_entity(id, table);
        self.world.teleport(id, to);
        self.push_entity(id, table)
    }

    pub(crate) fn placements(&self) -> &Placements {
        &self.state.placements
    }

    pub(crate) fn placements_mut(&mut self) -> &mut Placements {
        &mut self.state.placements
    }

    pub(crate) fn widgets(&self) -> &UiState {
        &self.state.widgets
    }

    pub(crate) fn set_widgets(&mut self, widgets: UiState) {
        self.state.widgets = widgets;
    }

    pub(crate) fn received(&self) -> &Received {
        &self.state.received
    }

    pub(crate) fn received_mut(&mut self) -> &mut Received {
        &mut self.state.received
    }

    pub(crate) fn effects(&self) -> &Effects {
        &self.effects
    }

    pub(crate) fn effects_mut(&mut self) -> &mut Effects {
        &mut self.effects
    }

    pub(crate) fn motion_mut(&mut self) -> &mut Motion {
        &mut self.motion
    }

    pub(crate) fn set_callback(&mut self, id: TimerId, callback: Callback, payload: Value) -> Result<()> {
        self.state.callbacks.insert(id.0, callback);
        self.payloads.raw_set(id.0 as f64, payload)
    }

    /// With what it is to be given.
    pub(crate) fn callback(&self, id: TimerId) -> Result<Option<(Callback, Value)>> {
        let Some(callback) = self.state.callbacks.get(&id.0) else { return Ok(None) };
        Ok(Some((callback.clone(), self.payloads.raw_get(id.0 as f64)?)))
    }

    /// A tween of a table or the camera ends with it.
    pub(crate) fn forget_callback(&mut self, id: TimerId) -> Result<()> {
        self.state.callbacks.remove(&id.0);
        self.state.tween_starters.remove(&id.0);
        self.state.number_tweens.remove(id);
        self.payloads.raw_set(id.0 as f64, Value::Nil)
    }

    pub(crate) fn cancel_timer(&mut self, id: TimerId) -> Result<()> {
        self.world.cancel(id);
        self.forget_callback(id)
    }

    /// Ends an entity's tween at once with its last value. The entities' tables must not be behind the world.
    pub(crate) fn land_tween(&mut self, id: TimerId, jumps: bool) -> Result<()> {
        let Some(entity) = self.world.tweened_entity(id) else { return Ok(()) };
        let table: Option<Table> = self.mirror.tables().raw_get(entity.0)?;
        if let Some(table) = &table {
            self.pull_entity(entity, table);
        }
        self.world.land_tween(id, jumps);
        if let Some(table) = &table {
            self.push_entity(entity, table)?;
        }
        self.forget_callback(id)
    }

    pub(crate) fn number_tweens(&self) -> &NumberTweens {
        &self.state.number_tweens
    }

    pub(crate) fn number_tweens_mut(&mut self) -> &mut NumberTweens {
        &mut self.state.number_tweens
    }

    /// `target` is None for the camera.
    pub(crate) fn add_number_tween(&mut self, tween: NumberTween, target: Option<Table>) -> Result<TimerId> {
        let id = self.world.new_timer_id();
        self.payloads.raw_set(id.0 as f64, target)?;
        self.state.number_tweens.add(id, tween);
        Ok(id)
    }

    pub(crate) fn sequences(&self) -> &Sequences {
        &self.state.sequences
    }

    pub(crate) fn sequences_mut(&mut self) -> &mut Sequences {
        &mut self.state.sequences
    }

    /// Its id is one that no timer has, so that mistaking one handle for the other does no harm.
    pub(crate) fn add_sequence(&mut self, sequence: Sequence, values: Table) -> Result<u64> {
        let TimerId(id) = self.world.new_timer_id();
        self.payloads.raw_set(-(id as f64), values)?;
        self.state.sequences.add(id, sequence, self.world.time());
        Ok(id)
    }

    /// Those of a sequence that is playing.
    pub(crate) fn sequence_values(&self, id: u64) -> Result<Table> {
        self.payloads.raw_get(-(id as f64))
    }

    /// Gives the scoped ids of the tweens that it had under way.
    pub(crate) fn remove_sequence(&mut self, id: u64) -> Result<Vec<u64>> {
        self.payloads.raw_set(-(id as f64), Value::Nil)?;
        Ok(self.state.sequences.remove(id))
    }

    pub(crate) fn note_tween_starter(&mut self, id: TimerId, pack: &str) {
        self.state.tween_starters.insert(id.0, pack.to_owned());
    }

    /// The pack that asked for a timer or a tween, where that is noted.
    pub(super) fn starter_of(&self, id: TimerId) -> Option<&str> {
        let asker = self.state.callbacks.get(&id.0).map(|callback| &callback.pack);
        let of_number = || self.state.number_tweens.get(id).map(|tween| &tween.pack);
        asker.or_else(|| self.state.tween_starters.get(&id.0)).or_else(of_number).map(String::as_str)
    }

    /// `ids` are new, and in order.
    pub(crate) fn note_spawner(&mut self, pack: &str, ids: &[EntityId]) {
        self.state.spawners.note(pack, ids, &self.world);
    }

    /// None unless it was a mod.
    pub(crate) fn spawner_of(&self, id: EntityId) -> Option<&str> {
        self.state.spawners.of(id)
    }

    /// The packs that have spawned entities here, have timers, tweens or sequences here, or have changed the clock.
    /// One may come more than once.
    pub(crate) fn packs_involved(&self) -> impl Iterator<Item = &str> {
        let askers = self.state.callbacks.values().map(|callback| &callback.pack);
        let starters = self.state.spawners.packs().chain(askers).chain(self.state.tween_starters.values());
        let players = self.state.number_tweens.held().keys().chain(self.state.sequences.held().keys());
        let starters = starters.chain(players).chain(self.state.clock.mods_involved());
        let world = &self.world;
        starters.map(String::as_str).chain(world.ids().iter().flat_map(|id| world.overriders(*id)))
    }

    /// Cancels a mod's timers, tweens, sequences and changes to the clock, and gives
    /// its entities for the caller to remove.
    pub(crate) fn withdraw(&mut self, pack: &str) -> Result<Vec<EntityId>> {
        let state = &mut self.state;
        let entities = state.spawners.take(pack, &self.world);
        let timers = state.callbacks.iter().filter(|(_, callback)| callback.pack == pack);
        let tweens = state.tween_starters.iter().filter(|(_, starter)| *starter == pack);
        let mut ids: Vec<TimerId> =
            timers.map(|(id, _)| id).chain(tweens.map(|(id, _)| id)).map(|id| TimerId(*id)).collect();
        let numbers = &state.number_tweens;
        ids.extend(numbers.ids().filter(|id| numbers.get(*id).is_some_and(|tween| tween.pack == pack)));
        for id in ids {
            self.cancel_timer(id)?;
        }
        for id in self.state.sequences.of_pack(pack) {
            self.remove_sequence(id)?;
        }
        self.state.clock.withdraw(pack);
        Ok(entities)
    }
}
