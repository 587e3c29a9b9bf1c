//! How a world refers to definitions by name, so that it outlives the catalog that it was made with.

use serde::{Deserialize, Serialize};

use crate::{catalog::Catalog, defs::EntityDef, ids::DefId};

/// A definition that has been spawned in a world.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Binding {
    pub key: String,
    pub start: SpawnValues,
    #[serde(skip)]
    pub def: Option<DefId>,
}

/// The fields that are copied into a new entity, which motion then changes. They cannot be read afresh each
/// tick, so an edit is applied as the difference from the values kept here.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SpawnValues {
    /// X, y and angle.
    pub placement: [f64; 3],
    pub speed: f64,
    pub direction: f64,
}

impl SpawnValues {
    fn of(def: &EntityDef) -> Self {
        Self {
            placement: [def.x, def.y, def.angle],
            speed: def.motion.speed,
            direction: def.motion.direction,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct DefBindings {
    list: Vec<Binding>,
    /// Positions in `list`, by [`DefId::index`].
    #[serde(skip)]
    by_def: Vec<Option<u32>>,
}

impl DefBindings {
    #[inline]
    pub(super) fn all(&self) -> &[Binding] {
        &self.list
    }

    /// The position of a definition's binding, which is made if need be.
    pub(super) fn bind(&mut self, catalog: &Catalog, def: DefId) -> u32 {
        if self.by_def.len() <= def.index() {
            self.by_def.resize(def.index() + 1, None);
        }
        *self.by_def[def.index()].get_or_insert_with(|| {
            let entity = catalog.entity(Some(def));
            self.list.push(Binding {
                key: entity.key.clone(),
                start: SpawnValues::of(entity),
                def: Some(def),
            });
            self.list.len() as u32 - 1
        })
    }

    /// Finds every definition again by its name.
    pub(super) fn rebind(&mut self, catalog: &Catalog) {
        self.by_def = vec![None; catalog.defs().count()];
        for (number, binding) in self.list.iter_mut().enumerate() {
            binding.def = catalog.def(&binding.key);
            if let Some(def) = binding.def {
                binding.start = SpawnValues::of(catalog.entity(binding.def));
                self.by_def[def.index()] = Some(number as u32);
            }
        }
    }
}
