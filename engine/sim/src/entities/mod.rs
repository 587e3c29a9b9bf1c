//! How Lua sees an entity: as one plain table, made when a script first meets it.
//!
//! The table starts asleep, without the numbers that the engine moves. The first time a script touches one of them
//! it wakes: from then on it holds that one itself, with those that go with it, and they are exchanged with the world in bulk. So reading `e.x` is
//! a table lookup, and an entity that no script steers costs nothing. Every write goes to the table, and reaches the
//! world at the same moment whether the entity was awake before or not.

mod behaviours;
mod capacity;
mod fields;
mod fixed;
mod lifecycle;
mod map_data;
mod map_objects;
mod overrides;
mod quick_fields;
mod spawning;
mod tables;

use std::{rc::Rc, sync::Arc};

use self::{fields::EntityFields, spawning::Spawning};
use crate::{
    Program, Result, budget::Budget, pack_status::PackStatus, sandbox::Sandbox, scripts::Scripts,
    setup::Setup, state::GameState,
};
pub(crate) use behaviours::Behaviours;
pub(crate) use capacity::Capacity;
pub(crate) use lifecycle::Lifecycle;
pub(crate) use map_data::MapData;
pub(crate) use map_objects::MapObjects;
pub(crate) use overrides::EntityOverrides;
pub(crate) use tables::EntityTables;

pub(crate) struct EntityParts {
    pub(crate) tables: Rc<EntityTables>,
    pub(crate) behaviours: Rc<Behaviours>,
    pub(crate) capacity: Rc<Capacity>,
    pub(crate) lifecycle: Rc<Lifecycle>,
    pub(crate) overrides: Rc<EntityOverrides>,
    pub(crate) maps: Rc<MapObjects>,
    pub(crate) spawning: Spawning,
}

impl EntityParts {
    pub(crate) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
    ) -> Result<Self> {
        let tables = Rc::new(EntityTables::new(program, sandbox, state, scripts)?);
        let fields = Rc::new(EntityFields::new(program, setup, budget, sandbox, state, scripts, &tables));
        let behaviours =
            Rc::new(Behaviours::new(program, setup, pack_status, sandbox, state, scripts, &tables));
        let capacity = Rc::new(Capacity::new(budget, state));
        let lifecycle =
            Rc::new(Lifecycle::new(program, budget, state, &tables, &fields, &behaviours, &capacity));
        let overrides = Rc::new(EntityOverrides::new(
            program, budget, sandbox, state, &tables, &fields, &capacity, &lifecycle,
        ));
        let maps =
            Rc::new(MapObjects::new(program, sandbox, state, &tables, &fields, &lifecycle, &overrides));
        let spawning = Spawning::new(state, &behaviours, &lifecycle, &overrides, &maps);
        fields.install()?;
        Ok(Self { tables, behaviours, capacity, lifecycle, overrides, maps, spawning })
    }
}
