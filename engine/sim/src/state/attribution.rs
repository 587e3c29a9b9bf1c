//! Which pack answers for an entity, a timer, or the work of a world. No scene may be borrowed for writing.

use std::{
    cell::{LazyCell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::Arc,
};

use coinop_world::{
    DefId, EntityId, Happenings, Overload, ParticlesId, Resource, TIMER_WORK, TWEEN_WORK, TimerId, WorkCost,
};
use mlua::Error;
use rustc_hash::FxHashMap;

use super::stack::SceneStack;
use crate::{
    Program,
    budget::{Budget, Faults, Shares},
    pack_index::{GAME, PackIndex},
    program::particle_payers,
};

/// The fields by which a patch can make another pack's entity costly to move or to draw.
const COSTLY_FIELDS: [&str; 18] = [
    "size",
    "scale",
    "shape",
    "sprite",
    "collider",
    "tags",
    "tiles",
    "map",
    "stretch",
    "repeat",
    "trail",
    "emitter",
    "children",
    "motion.seek",
    "motion.separate",
    "light",
    "shader",
    "shader_params",
];

pub(crate) struct Attribution {
    program: Arc<Program>,
    faults: Rc<Faults>,
    scenes: Rc<SceneStack>,
    /// Of each entity definition that has been asked about, by its index.
    definition_payers: RefCell<FxHashMap<usize, PackIndex>>,
    particle_payers: FxHashMap<ParticlesId, PackIndex>,
}

impl Attribution {
    pub(super) fn new(program: &Arc<Program>, budget: &Budget, scenes: &Rc<SceneStack>) -> Self {
        Self {
            program: program.clone(),
            faults: budget.faults.clone(),
            scenes: scenes.clone(),
            definition_payers: RefCell::default(),
            particle_payers: particle_payers(program),
        }
    }

    /// The mod that spawned an entity or redefined it, or else the pack that answers for its definition or its map.
    pub(crate) fn payer_of(&self, scene: usize, id: EntityId) -> PackIndex {
        let scene = self.scenes.get(scene);
        let of_definition = |id| scene.world().def_of(id).map(|def| self.payer_of_definition(def));
        let spawner = scene.spawner_of(id).and_then(|id| self.program.index(id));
        let overrider = || {
            scene
                .world()
                .overriders(id)
                .filter_map(|id| self.program.index(id))
                .filter(|pack| pack.is_mod())
                .max()
        };
        let by_files = || of_definition(id).max(scene.placements().map_of(id).and_then(of_definition));
        overrider().or(spawner).or_else(by_files).unwrap_or(GAME)
    }

    /// The pack that answers for a timer or a tween.
    pub(crate) fn starter_of(&self, scene: usize, id: TimerId, entity: Option<EntityId>) -> PackIndex {
        let starter = self.scenes.get(scene).starter_of(id).and_then(|pack| self.program.index(pack));
        starter.or_else(|| Some(self.payer_of(scene, entity?))).unwrap_or(GAME)
    }

    /// For particles that `pack` sets off.
    pub(crate) fn payer_of_particles(&self, pack: PackIndex, particles: ParticlesId) -> PackIndex {
        if pack.is_mod() {
            return pack;
        }
        self.particle_payers.get(&particles).map_or(GAME, |&payer| payer.max(GAME))
    }

    /// One for each living entity.
    pub(crate) fn entity_shares(&self, scene: usize) -> Shares {
        let borrowed = self.scenes.get(scene);
        let world = borrowed.world();
        let mut shares = Shares::default();
        for (index, id) in world.ids().iter().enumerate() {
            if world.is_alive_at(index) {
                shares.add(self.payer_of(scene, *id), 1.0);
            }
        }
        shares
    }

    pub(crate) fn holders(&self, scene: usize, resource: Resource) -> Shares {
        let borrowed = self.scenes.get(scene);
        let world = borrowed.world();
        let mut shares = Shares::default();
        match resource {
            Resource::Timers => {
                for id in world.timers() {
                    shares.add(self.starter_of(scene, id, None), 1.0);
                }
            }
            Resource::Tweens => {
                for (id, entity) in world.tweens() {
                    shares.add(self.starter_of(scene, id, Some(entity)), 1.0);
                }
            }
            _ => {
                for (id, amount) in world.holders(resource) {
                    shares.add(self.payer_of(scene, id), amount as f64);
                }
            }
        }
        shares
    }

    /// Work between the game's entity and a mod's is the mod's, as the game alone would not have needed it. Between
    /// two mods, it is that of the one with more entities.
    pub(crate) fn shares_of(&self, scene: usize, costs: &[WorkCost]) -> Shares {
        let counts = LazyCell::new(|| self.entity_shares(scene).iter().collect::<BTreeMap<_, _>>());
        let mut shares = Shares::default();
        for &WorkCost { entities: [one, other], units } in costs {
            let first = self.payer_of(scene, one);
            let second = if other == one { first } else { self.payer_of(scene, other) };
            let payer = if first == second || !first.min(second).is_mod() {
                first.max(second)
            } else if counts.get(&first) >= counts.get(&second) {
                first
            } else {
                second
            };
            shares.add(payer, units.into());
        }
        shares
    }

    /// Of the step that a world has just taken.
    pub(crate) fn step_shares(&self, scene: usize) -> Shares {
        let costs = self.scenes.get(scene).world().costs(self.program.catalog());
        let mut shares = self.shares_of(scene, &costs);
        shares.add_scaled(&self.holders(scene, Resource::Timers), TIMER_WORK.into());
        shares.add_scaled(&self.holders(scene, Resource::Tweens), TWEEN_WORK.into());
        shares
    }

    /// One for each thing that happened in a step.
    pub(crate) fn happening_shares(&self, scene: usize, happenings: &Happenings) -> Shares {
        let mut shares = self.shares_of(scene, &one_each(&happenings.began));
        for &id in &happenings.expired {
            shares.add(self.payer_of(scene, id), 1.0);
        }
        for fired in &happenings.fired {
            shares.add(self.starter_of(scene, fired.id, fired.owner), 1.0);
        }
        shares
    }

    /// Raises the fault of a step that was too much for its world.
    pub(crate) fn blame_overload(&self, scene: usize, overload: Overload) -> Error {
        let costs = match overload {
            Overload::Work => self.scenes.get(scene).world().costs(self.program.catalog()),
            Overload::Contacts => one_each(self.scenes.get(scene).world().contacts()),
        };
        let shares =
            if overload == Overload::Work { self.step_shares(scene) } else { self.shares_of(scene, &costs) };
        self.faults.blame_largest(&shares, &self.describe_overload(scene, overload, &costs))
    }

    /// No line of a script is at fault, so the message names the definitions that account for most.
    pub(crate) fn describe_overload(&self, scene: usize, overload: Overload, costs: &[WorkCost]) -> String {
        let scene = self.scenes.get(scene);
        let mut by_defs: BTreeMap<_, u64> = BTreeMap::new();
        for cost in costs {
            *by_defs.entry(cost.entities.map(|id| scene.world().def_of(id))).or_default() +=
                u64::from(cost.units);
        }
        let name = |def| self.program.catalog().def_name(def);
        match by_defs.into_iter().max_by_key(|(_, units)| *units) {
            Some(([Some(one), Some(other)], _)) if one != other => {
                format!("{overload}; most come from `{}` against `{}`", name(one), name(other))
            }
            Some(([Some(def), _], _)) => format!("{overload}; most come from `{}`", name(def)),
            _ => overload.to_string(),
        }
    }

    /// The pack that defines it, or the last mod that has changed what it costs.
    fn payer_of_definition(&self, def: DefId) -> PackIndex {
        if !self.program.has_mods() {
            return GAME;
        }
        let find = || {
            let (kind, id) = self.program.catalog().def_key(def).split_once('/')?;
            let fields = self.program.content().explain(self.program.entity_kind(kind, id)?, id)?;
            let is_costly = |path: &str| {
                COSTLY_FIELDS.iter().any(|field| format!("{path}.").starts_with(&format!("{field}.")))
            };
            let steps = fields.iter().filter(|field| is_costly(&field.path)).flat_map(|field| &field.steps);
            let writers = steps.map(|step| step.pack.as_str()).chain(id.split(':').next());
            writers.filter_map(|writer| self.program.index(writer)).max()
        };
        *self
            .definition_payers
            .borrow_mut()
            .entry(def.index())
            .or_insert_with(|| find().unwrap_or(GAME).max(GAME))
    }
}

fn one_each(pairs: &[(EntityId, EntityId)]) -> Vec<WorkCost> {
    pairs.iter().map(|&(a, b)| WorkCost { entities: [a, b], units: 1 }).collect()
}
