//! Spawns what maps ask for, and makes those entities follow an edit of the map.

use std::{collections::BTreeMap, rc::Rc, sync::Arc};

use coinop_import::{Object, digest};
use coinop_world::{DefId, EntityId, ObjectSpawn, Spawn, Terrain};
use mlua::{Error, Value};

use super::{
    fields::EntityFields, lifecycle::Lifecycle, map_data::MapData, overrides::EntityOverrides,
    tables::EntityTables,
};
use crate::{
    Program, Result,
    lua::message,
    pack_index::{GAME, PackIndex},
    program::GivenFields,
    sandbox::{Sandbox, Vm},
    state::{EntityHandle, GameState, MapPlacements, PlacedObject, SceneStack},
};

/// The key of the size that `resize` gives, among an object's fields.
const SIZE: &str = "size";

pub(crate) struct MapObjects {
    program: Arc<Program>,
    vm: Rc<Vm>,
    scenes: Rc<SceneStack>,
    tables: Rc<EntityTables>,
    fields: Rc<EntityFields>,
    lifecycle: Rc<Lifecycle>,
    overrides: Rc<EntityOverrides>,
}

/// An object that is to be an entity.
struct Wanted {
    object: Object,
    spawn: ObjectSpawn,
    def: DefId,
    /// In the world.
    center: [f64; 2],
}

/// All that a map now asks for.
struct Plan {
    digest: u64,
    /// The pack of its file, and the file that holds its objects.
    pack: PackIndex,
    file: String,
    scale: f64,
    /// The longer side of a cell, in the world.
    cell: f64,
    wanted: Vec<Wanted>,
}

impl MapObjects {
    pub(super) fn new(
        program: &Arc<Program>,
        sandbox: &Sandbox,
        state: &GameState,
        tables: &Rc<EntityTables>,
        fields: &Rc<EntityFields>,
        lifecycle: &Rc<Lifecycle>,
        overrides: &Rc<EntityOverrides>,
    ) -> Self {
        Self {
            program: program.clone(),
            vm: sandbox.vm.clone(),
            scenes: state.scenes.clone(),
            tables: tables.clone(),
            fields: fields.clone(),
            lifecycle: lifecycle.clone(),
            overrides: overrides.clone(),
        }
    }

    /// For an entity of the current scene that has just been spawned, and that may be a map.
    pub(super) fn populate(&self, pack: PackIndex, map: EntityId) -> Result<()> {
        let catalog = self.program.catalog();
        let of_tiles: Vec<_> = match self.scenes.current().world().map(catalog, map) {
            Some(Terrain::Text(map)) => map
                .spawns()
                .into_iter()
                .filter_map(|(name, place)| Some((catalog.def(name)?, place)))
                .collect(),
            Some(Terrain::File(_)) => Vec::new(),
            None => return Ok(()),
        };
        for (def, [x, y]) in of_tiles {
            self.lifecycle.announce_spawns(&self.add_nested(pack, def, Spawn::at(x, y))?)?;
        }
        self.follow(pack, map)
    }

    /// Brings every map's entities into line with it. Under the same packs as before, it changes nothing.
    pub(crate) fn follow_all(&self) -> Result<()> {
        if !self.program.catalog().has_maps() {
            return Ok(());
        }
        for scene in 0..=self.scenes.top_index() {
            let ids = self.scenes.get(scene).world().ids().to_vec();
            for id in ids {
                let spawner = self.scenes.get(scene).spawner_of(id).and_then(|pack| self.program.index(pack));
                self.scenes.with_current(scene, || self.follow(spawner.unwrap_or(GAME), id))?;
            }
        }
        self.scenes.pull_entities()
    }

    /// Spawns the objects that are new, removes those that have gone, and passes on what has changed in the others.
    pub(super) fn follow(&self, pack: PackIndex, map: EntityId) -> Result<()> {
        let Some(plan) = self.plan(map) else { return Ok(()) };
        let scene = self.scenes.current_index();
        let mut before =
            self.scenes.current().placements().of(map).map(|it| it.objects.clone()).unwrap_or_default();
        let mut objects = BTreeMap::new();
        let mut new = Vec::new();
        let mut changed = Vec::new();
        for wanted in &plan.wanted {
            let Wanted { object, spawn, .. } = wanted;
            let mut fields: BTreeMap<_, _> =
                object.properties.iter().map(|(name, it)| (name.clone(), digest(it))).collect();
            if spawn.resize {
                fields.entry(SIZE.into()).or_insert(digest(&object.size));
            }
            let def = digest(&spawn.entity);
            let kept = before
                .get(&object.id)
                .is_some_and(|old| old.def == def)
                .then(|| before.remove(&object.id))
                .flatten();
            let entity = match &kept {
                Some(old) => self.follow_place(old, wanted, &plan).map(|()| old.entity)?,
                None => {
                    let id = self.add_object(pack, map, wanted)?;
                    new.push(id);
                    id
                }
            };
            let old_fields = kept.map(|old| old.fields).unwrap_or_default();
            let differs = |name: &&String| old_fields.get(*name) != fields.get(*name);
            changed.push((
                wanted,
                entity,
                fields.keys().chain(old_fields.keys()).filter(differs).cloned().collect::<Vec<_>>(),
            ));
            objects.insert(
                object.id.clone(),
                PlacedObject { entity, def, center: object.center, angle: object.angle, fields },
            );
        }
        self.scenes
            .current_mut()
            .placements_mut()
            .set(map, MapPlacements { digest: Some(plan.digest), objects });

        // Every entity exists by now, for others to refer to, and no handler has run yet.
        let map = EntityHandle { scene, id: map };
        self.give_fields(map, &plan, &changed)?;
        for old in before.into_values() {
            self.lifecycle.remove(EntityHandle { scene, id: old.entity })?;
        }
        new.into_iter().try_for_each(|id| self.lifecycle.announce_spawns(&self.lifecycle.family(scene, id)))
    }

    /// Nothing when there is nothing to do.
    fn plan(&self, id: EntityId) -> Option<Plan> {
        let catalog = self.program.catalog();
        let scene = self.scenes.current();
        let Terrain::File(map) = scene.world().map(catalog, id)? else { return None };
        let digest = map.spawn_digest();
        if scene.placements().of(id).is_some_and(|placed| placed.digest.is_none_or(|known| known == digest)) {
            return None;
        }
        let wanted = |object: &Object| {
            let spawn = map.spawn_of(object)?.clone();
            Some(Wanted {
                object: object.clone(),
                def: catalog.def(&spawn.entity)?,
                spawn,
                center: map.to_world(object.center),
            })
        };
        let level = map.level();
        Some(Plan {
            digest,
            pack: self.program.index(map.name().split_once(':')?.0)?,
            file: level.file.clone(),
            scale: map.scale(),
            cell: level.grid.cell_size[0].max(level.grid.cell_size[1]) * map.scale(),
            wanted: level.objects.iter().filter_map(wanted).collect(),
        })
    }

    fn add_object(
        &self,
        pack: PackIndex,
        map: EntityId,
        Wanted { object, def, center, .. }: &Wanted,
    ) -> Result<EntityId> {
        let angle = Some(object.angle).filter(|angle| *angle != 0.0);
        let family = self.add_nested(pack, *def, Spawn { angle, ..Spawn::at(center[0], center[1]) })?;
        self.scenes.current_mut().placements_mut().note_spawned(map, &family);
        Ok(family[0])
    }

    /// A map among these spawns nothing itself.
    fn add_nested(&self, pack: PackIndex, def: DefId, spawn: Spawn) -> Result<Vec<EntityId>> {
        let family = self.lifecycle.add_family(pack, def, spawn)?;
        let mut scene = self.scenes.current_mut();
        for &id in &family {
            if let Some(Terrain::File(_)) = scene.world().map(self.program.catalog(), id) {
                scene.placements_mut().set(id, MapPlacements::default());
            }
        }
        Ok(family)
    }

    /// An entity that has gone its own way, as a hero does, stays where it is when its object is moved.
    fn follow_place(
        &self,
        old: &PlacedObject,
        Wanted { object, center, .. }: &Wanted,
        plan: &Plan,
    ) -> Result<()> {
        let catalog = self.program.catalog();
        let position = self.scenes.current().world().position(catalog, old.entity);
        let Some([x, y]) = position else { return Ok(()) };
        let shift = [0, 1].map(|axis| (object.center[axis] - old.center[axis]) * plan.scale);
        let is_home = (x + shift[0] - center[0]).abs().max((y + shift[1] - center[1]).abs()) <= plan.cell;
        let has_course =
            self.scenes.current().world().definition(catalog, old.entity).is_some_and(|def| {
                ["path", "orbit", "wave"].iter().any(|part| !def["motion"][part].is_null())
            });
        let table = self.tables.get(self.scenes.current_index(), old.entity)?;
        if shift != [0.0; 2] && (is_home || has_course) {
            let to = [table.get::<f64>("x")? + shift[0], table.get::<f64>("y")? + shift[1]];
            self.scenes.current_mut().teleport(old.entity, &table, to)?;
        }
        if object.angle != old.angle {
            table.set("angle", table.get::<f64>("angle")? + object.angle - old.angle)?;
        }
        self.scenes.next_revision();
        Ok(())
    }

    /// Each entry has the names of the fields that have come, gone or changed.
    fn give_fields(
        &self,
        map: EntityHandle,
        plan: &Plan,
        changed: &[(&Wanted, EntityId, Vec<String>)],
    ) -> Result<()> {
        let mut work = Vec::new();
        {
            let lua = self.vm.lua();
            let scene = self.scenes.current();
            let Some(Terrain::File(placed)) = scene.world().map(self.program.catalog(), map.id) else {
                return Ok(());
            };
            let data = MapData::new(&lua, &self.tables, &scene, map, placed);
            for (wanted, id, names) in
                changed.iter().filter(|(_, id, names)| !names.is_empty() && scene.world().is_alive(*id))
            {
                let kind = self.program.kind_of(wanted.def);
                let read = GivenFields::of_object(
                    self.program.content(),
                    self.program.id(plan.pack),
                    kind,
                    &wanted.object,
                    &wanted.spawn,
                );
                let (mut given, others) = read.map_err(|why| located(plan, wanted, &why))?;
                given.retain(|name| names.iter().any(|changed| changed == name));
                let others =
                    others.into_iter().filter(|(name, _)| names.iter().any(|changed| changed == name));
                let others: Vec<_> = others
                    .map(|(name, property)| Ok((name, data.property(property)?)))
                    .collect::<Result<_>>()?;
                work.push((wanted, EntityHandle { id: *id, ..map }, names, given, others));
            }
        }
        for (wanted, entity, names, given, others) in work {
            let give = || {
                let table = self.tables.get(entity.scene, entity.id)?;
                for name in names {
                    self.overrides.forget(plan.pack, entity, name)?;
                }
                self.overrides.give(plan.pack, entity, &given)?;
                others.into_iter().try_for_each(|(name, value): (&str, Value)| match name {
                    "target" => self.fields.set(&table, name, value, &|| plan.pack),
                    _ => table.raw_set(name, value),
                })
            };
            give().map_err(|error| located(plan, wanted, &message(&error)))?;
        }
        self.scenes.next_revision();
        Ok(())
    }
}

fn located(plan: &Plan, wanted: &Wanted, why: &str) -> Error {
    Error::runtime(format!("the object at line {} of {}: {why}", wanted.object.line, plan.file))
}
