//! A collider's area over one step.

use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::EntityTable,
    math::{Bounds, Vec2},
    spatial::{Solid, SweptRegion},
    transform::Transform,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum CollisionPhase {
    #[default]
    Blocking,
    Contacts,
}

/// An entity's area at the end of the step, and how far it came to get there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Swept {
    pub solid: Solid,
    pub travel: Vec2,
}

impl Swept {
    #[inline(always)]
    pub(super) fn of(def: &EntityDef, transform: Transform, origin: Vec2) -> Self {
        Self { solid: def.solid_at(transform), travel: transform.position - origin }
    }

    #[inline(always)]
    pub(super) fn at(entities: &EntityTable, catalog: &Catalog, index: usize, def: &EntityDef) -> Self {
        Self::of(def, entities.transform_as(catalog, index, def), entities.origins()[index])
    }

    #[inline]
    pub(super) fn bounds(&self) -> Bounds {
        self.solid.bounds().swept(-self.travel)
    }

    /// Where others can meet it. It blocks only where it ends, but touches all along its way.
    pub(super) fn region(&self, phase: CollisionPhase) -> SweptRegion {
        match phase {
            CollisionPhase::Blocking => SweptRegion::still(self.solid),
            CollisionPhase::Contacts => SweptRegion { solid: self.solid, travel: -self.travel },
        }
    }
}

/// A collider as the indexes know it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct IndexedCollider {
    /// Blocking keeps this up to date.
    pub swept: Swept,
    /// The box of its sweep when the phase began. Only a search that meets this finds it.
    pub bounds: Bounds,
    /// Its definition, unless it is a map or has one of its own.
    pub binding: Option<u32>,
    pub outline: Outline,
}

/// What fills a collider's solid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Outline {
    #[default]
    Whole,
    Polygon,
    Map,
}

impl Outline {
    pub(super) fn of(def: &EntityDef) -> Self {
        match def.is_polygon() {
            _ if def.is_map() => Self::Map,
            true => Self::Polygon,
            false => Self::Whole,
        }
    }
}

impl IndexedCollider {
    #[inline]
    pub(super) fn is_map(&self) -> bool {
        self.outline == Outline::Map
    }
}
