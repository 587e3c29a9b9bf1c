//! Spawning and removing entities.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use coinop_world::{AddError, DefId, EntityField, EntityId, FieldValue, HOT_FIELDS, Resource, Spawn, World};
use mlua::{Error, Table, Value};
use rustc_hash::FxHashSet;

use super::{behaviours::Behaviours, capacity::Capacity, fields::EntityFields, tables::EntityTables};
use crate::{
    Program, Result,
    budget::{Budget, Execution},
    lua::describe,
    pack_index::PackIndex,
    sandbox::HandlerName,
    state::{EntityHandle, GameState, SceneStack},
};

pub(crate) struct Lifecycle {
    program: Arc<Program>,
    execution: Rc<Execution>,
    scenes: Rc<SceneStack>,
    tables: Rc<EntityTables>,
    fields: Rc<EntityFields>,
    behaviours: Rc<Behaviours>,
    capacity: Rc<Capacity>,
    /// The entities whose `remove` handlers are running, each after the serial of its scene.
    leaving: RefCell<Vec<(u32, EntityId)>>,
}

impl Lifecycle {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        state: &GameState,
        tables: &Rc<EntityTables>,
        fields: &Rc<EntityFields>,
        behaviours: &Rc<Behaviours>,
        capacity: &Rc<Capacity>,
    ) -> Self {
        Self {
            program: program.clone(),
            execution: budget.execution.clone(),
            scenes: state.scenes.clone(),
            tables: tables.clone(),
            fields: fields.clone(),
            behaviours: behaviours.clone(),
            capacity: capacity.clone(),
            leaving: RefCell::default(),
        }
    }

    /// In the current scene, for a call from `pack`'s file. Gives its table and its family, of which no handler has
    /// heard yet.
    pub(super) fn add(
        &self,
        pack: PackIndex,
        def: DefId,
        given: Option<Table>,
    ) -> Result<(Table, Vec<EntityId>)> {
        let mut spawn = Spawn::default();
        if let Some(given) = &given {
            spawn = self.read_spawn(given)?;
            self.fields.check_at_spawn(def, given)?;
        }
        let family = self.add_family(pack, def, spawn)?;
        let table = self.tables.get(self.scenes.current_index(), family[0])?;
        if let Some(given) = &given {
            self.fields.give(pack, &table, given)?;
        }
        Ok((table, family))
    }

    /// Swaps the children that an entity's definition listed for those that it now lists, and announces none.
    pub(super) fn replace_children(
        &self,
        pack: PackIndex,
        EntityHandle { scene, id }: EntityHandle,
    ) -> Result<()> {
        let listed = self.scenes.get(scene).world().listed_children(id);
        for child in listed {
            self.remove(EntityHandle { scene, id: child })?;
        }
        self.add_with(pack, |world| {
            let newest = world.ids().last().copied();
            world.spawn_children(self.program.catalog(), id)?;
            Ok(world.ids()[world.ids().partition_point(|id| Some(*id) <= newest)..].to_vec())
        })?;
        Ok(())
    }

    /// Removes an entity and its descendants, after their `remove` handlers.
    pub(crate) fn remove(&self, EntityHandle { scene, id }: EntityHandle) -> Result<()> {
        let serial = self.scenes.get(scene).serial();
        let already_leaving = self.leaving.borrow().len();
        let mut told = self.family(scene, id);
        told.retain(|&member| self.behaviours.has(scene, member, HandlerName::Remove));
        if already_leaving > 0 && !told.is_empty() {
            let mut new: FxHashSet<_> = told.iter().map(|member| (serial, *member)).collect();
            for leaving in self.leaving.borrow().iter() {
                new.remove(leaving);
            }
            told.retain(|member| new.contains(&(serial, *member)));
        }
        let outcome = told.into_iter().try_for_each(|member| {
            self.leaving.borrow_mut().push((serial, member));
            self.behaviours.tell(scene, member, HandlerName::Remove, |entity| entity)
        });
        self.leaving.borrow_mut().truncate(already_leaving);
        outcome?;
        self.remove_family(scene, id)
    }

    /// Removes entities and their descendants, and runs no handler. A child that is older than its parent was not made
    /// for it, and is let go instead.
    pub(crate) fn remove_silently(&self, scene: usize, ids: &[EntityId]) -> Result<()> {
        for &id in ids {
            let mut scene = self.scenes.get_mut(scene);
            let world = scene.world_mut();
            for child in world.children(id).take_while(|&child| child < id).collect::<Vec<_>>() {
                world
                    .set(self.program.catalog(), child, EntityField::Parent, FieldValue::Nil)
                    .map_err(Error::runtime)?;
            }
        }
        ids.iter().try_for_each(|&id| self.remove_family(scene, id))
    }

    /// Gives the new entity's id, followed by those of its descendants.
    pub(super) fn add_family(&self, pack: PackIndex, def: DefId, spawn: Spawn) -> Result<Vec<EntityId>> {
        self.add_with(pack, |world| {
            let id = world.spawn(self.program.catalog(), def, spawn)?;
            Ok(world.index_of(id).map_or(Vec::new(), |index| world.ids()[index..].to_vec()))
        })
    }

    /// `add` gives the ids of the entities that it adds to the current world.
    fn add_with(
        &self,
        pack: PackIndex,
        add: impl FnOnce(&mut World) -> Result<Vec<EntityId>, AddError>,
    ) -> Result<Vec<EntityId>> {
        let family = self.capacity.add(self.scenes.current_index(), pack, Resource::Entities, add)?;
        let mut scene = self.scenes.current_mut();
        scene.mirror_mut().forget_lists();
        let caller = self.execution.caller(pack);
        if caller.is_mod() {
            scene.note_spawner(self.program.id(caller), &family);
        }
        Ok(family)
    }

    pub(super) fn announce_spawns(&self, family: &[EntityId]) -> Result<()> {
        let scene = self.scenes.current_index();
        family.iter().try_for_each(|&id| self.behaviours.call(scene, id, HandlerName::Spawn, |entity| entity))
    }

    fn read_spawn(&self, given: &Table) -> Result<Spawn> {
        let number = |name: &str| match given.raw_get(name)? {
            Value::Integer(number) => Ok(Some(number as f64)),
            Value::Number(number) => Ok(Some(number)),
            other if other.is_nil() || !HOT_FIELDS.contains(&name) => Ok(None),
            other => Err(Error::runtime(format!("`{name}` must be a number, not {}", describe(&other)))),
        };
        let parent = given.raw_get::<Value>("parent")?.as_table().and_then(|table| self.scenes.entity(table));
        let direction = number("direction")?;
        Ok(Spawn {
            x: number("x")?,
            y: number("y")?,
            vx: number("vx")?,
            vy: number("vy")?,
            angle: number("angle")?,
            scale: number("scale")?,
            alpha: number("alpha")?,
            speed: direction.and(number("speed")?),
            direction,
            parent: parent
                .filter(|parent| parent.scene == self.scenes.current_index())
                .map(|parent| parent.id),
            target: None,
        })
    }

    fn remove_family(&self, scene: usize, id: EntityId) -> Result<()> {
        let family = self.family(scene, id);
        let mut scene = self.scenes.get_mut(scene);
        for member in family {
            self.tables.detach(&mut scene, member)?;
            scene.placements_mut().forget(member);
        }
        scene.world_mut().remove(id);
        scene.mirror_mut().forget_lists();
        Ok(())
    }

    /// An entity and its descendants, if it is alive.
    pub(super) fn family(&self, scene: usize, id: EntityId) -> Vec<EntityId> {
        let scene = self.scenes.get(scene);
        let mut family = Vec::from_iter(scene.world().is_alive(id).then_some(id));
        let mut next = 0;
        while let Some(&member) = family.get(next) {
            family.extend(scene.world().children(member));
            next += 1;
        }
        family
    }
}
