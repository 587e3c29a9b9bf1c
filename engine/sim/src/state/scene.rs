//! One scene on the stack: its world, its Lua tables, and what is only for show.

use std::collections::BTreeMap;

use coinop_ui::{Motion, UiState};
use coinop_world::{Effects, EntityId, TimerId, World};
use mlua::{Lua, Table, Value};
use serde::{Deserialize, Serialize};

use super::{mirror::WorldMirror, placements::Placements, received::Received, spawners::Spawners};
use crate::Result;

/// The part of a scene that a snapshot encodes directly. The order of the fields is that of its bytes.
#[derive(Serialize, Deserialize)]
pub(crate) struct SceneState {
    serial: u32,
    name: Option<String>,
    opener: Option<String>,
    ticks: u64,
    world: World,
    widgets: UiState,
    received: Received,
    /// What each timer or tween will call, by its id.
    callbacks: BTreeMap<u64, Callback>,
    spawners: Spawners,
    placements: Placements,
    /// The mod that started each tween on another pack's entity, by the tween's id.
    tween_starters: BTreeMap<u64, String>,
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
    data: Table,
    /// What each timer's handler will be given, by the timer's id.
    payloads: Table,
    mirror: WorldMirror,
    effects: Effects,
    motion: Motion,
}

impl SceneState {
    pub(super) fn new(
        serial: u32,
        name: Option<String>,
        opener: Option<String>,
        world: World,
        received: Received,
    ) -> Self {
        Self {
            serial,
            name,
            opener,
            ticks: 0,
            world,
            widgets: UiState::default(),
            received,
            callbacks: BTreeMap::new(),
            spawners: Spawners::default(),
            placements: Placements::default(),
            tween_starters: BTreeMap::new(),
        }
    }
}

impl Scene {
    pub(super) fn new(lua: &Lua, state: SceneState, data: Table) -> Result<Self> {
        Ok(Self {
            state,
            data,
            payloads: lua.create_table()?,
            mirror: WorldMirror::new(lua)?,
            effects: Effects::default(),
            motion: Motion::default(),
        })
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

    pub(super) fn ticks(&self) -> u64 {
        self.state.ticks
    }

    pub(crate) fn count_tick(&mut self) {
        self.state.ticks += 1;
    }

    pub(crate) fn data(&self) -> &Table {
        &self.data
    }

    pub(crate) fn payloads(&self) -> &Table {
        &self.payloads
    }

    pub(crate) fn restore_tables(&mut self, data: Table, payloads: Table) {
        self.data = data;
        self.payloads = payloads;
    }

    pub(crate) fn world(&self) -> &World {
        &self.state.world
    }

    pub(crate) fn world_mut(&mut self) -> &mut World {
        &mut self.state.world
    }

    pub(crate) fn mirror(&self) -> &WorldMirror {
        &self.mirror
    }

    pub(crate) fn mirror_mut(&mut self) -> &mut WorldMirror {
        &mut self.mirror
    }

    pub(crate) fn mirror_and_world(&mut self) -> (&mut WorldMirror, &mut World) {
        (&mut self.mirror, &mut self.state.world)
    }

    /// Gives the world what scripts have written to one entity's table.
    pub(crate) fn pull_entity(&mut self, id: EntityId, table: &Table) {
        self.mirror.pull_one(&mut self.state.world, id, table);
    }

    pub(crate) fn push_entity(&self, id: EntityId, table: &Table) -> Result<()> {
        self.mirror.push_one(&self.state.world, id, table)
    }

    pub(crate) fn teleport(&mut self, id: EntityId, table: &Table, to: [f64; 2]) -> Result<()> {
        self.pull_entity(id, table);
        self.state.world.teleport(id, to);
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

    pub(crate) fn forget_callback(&mut self, id: TimerId) -> Result<()> {
        self.state.callbacks.remove(&id.0);
        self.state.tween_starters.remove(&id.0);
        self.payloads.raw_set(id.0 as f64, Value::Nil)
    }

    pub(crate) fn cancel_timer(&mut self, id: TimerId) -> Result<()> {
        self.state.world.cancel(id);
        self.forget_callback(id)
    }

    pub(crate) fn note_tween_starter(&mut self, id: TimerId, pack: &str) {
        self.state.tween_starters.insert(id.0, pack.to_owned());
    }

    /// The pack that asked for a timer or a tween, where that is noted.
    pub(super) fn starter_of(&self, id: TimerId) -> Option<&str> {
        let asker = self.state.callbacks.get(&id.0).map(|callback| &callback.pack);
        asker.or_else(|| self.state.tween_starters.get(&id.0)).map(String::as_str)
    }

    /// `ids` are new, and in order.
    pub(crate) fn note_spawner(&mut self, pack: &str, ids: &[EntityId]) {
        self.state.spawners.note(pack, ids, &self.state.world);
    }

    /// None unless it was a mod.
    pub(crate) fn spawner_of(&self, id: EntityId) -> Option<&str> {
        self.state.spawners.of(id)
    }

    /// The packs that have spawned entities here, or have timers or tweens here. One may come more than once.
    pub(crate) fn packs_involved(&self) -> impl Iterator<Item = &str> {
        let askers = self.state.callbacks.values().map(|callback| &callback.pack);
        let starters = self.state.spawners.packs().chain(askers).chain(self.state.tween_starters.values());
        let world = &self.state.world;
        starters.map(String::as_str).chain(world.ids().iter().flat_map(|id| world.overriders(*id)))
    }

    /// Cancels a mod's timers and tweens, and gives its entities for the caller to remove.
    pub(crate) fn withdraw(&mut self, pack: &str) -> Result<Vec<EntityId>> {
        let state = &mut self.state;
        let entities = state.spawners.take(pack, &state.world);
        let timers = state.callbacks.iter().filter(|(_, callback)| callback.pack == pack);
        let tweens = state.tween_starters.iter().filter(|(_, starter)| *starter == pack);
        let ids: Vec<u64> = timers.map(|(id, _)| *id).chain(tweens.map(|(id, _)| *id)).collect();
        for id in ids {
            self.cancel_timer(TimerId(id))?;
        }
        Ok(entities)
    }
}
