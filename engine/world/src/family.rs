//! Parents and children, and where an entity stands in world space because of them.

use crate::{
    Catalog, EntityId, World,
    defs::EntityDef,
    entity::{Body, flag},
    limits::MAX_NESTING,
    math::{Vec2, tame, vec2},
};

/// An entity's transform, with its definition's scale and alpha multiplied in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub position: Vec2,
    pub angle: f64,
    pub scale: f64,
    pub alpha: f64,
}

impl Place {
    #[inline]
    pub(crate) fn of(body: &Body, def: &EntityDef) -> Self {
        let Body { position, angle, scale, alpha, .. } = *body;
        Self { position, angle, scale: scale * def.scale, alpha: alpha * def.alpha }
    }

    pub(crate) fn to_world(self, local: Vec2) -> Vec2 {
        self.position + local.turned(Vec2::towards(self.angle)) * self.scale
    }

    pub(crate) fn to_local(self, point: Vec2) -> Vec2 {
        let scaled = (point - self.position).turned_back(Vec2::towards(self.angle));
        vec2(tame(scaled.x / self.scale, 0.0), tame(scaled.y / self.scale, 0.0))
    }

    pub(crate) fn within(self, parent: Self) -> Self {
        Self {
            position: parent.to_world(self.position),
            angle: self.angle + parent.angle,
            scale: self.scale * parent.scale,
            alpha: self.alpha * parent.alpha,
        }
    }
}

impl World {
    /// In world space, whatever its parents.
    pub fn position(&self, catalog: &Catalog, id: EntityId) -> Option<[f64; 2]> {
        Some(self.place(catalog, self.index_of(id)?).position.into())
    }

    /// Oldest first.
    pub fn children(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        self.index_of(id).into_iter().flat_map(|index| self.cold(index).children.iter().copied())
    }

    /// Sets x and y without touching or being drawn at anything on the way.
    pub fn teleport(&mut self, id: EntityId, position: [f64; 2]) {
        if let (Some(index), Some(position)) = (self.index_of(id), Vec2::checked(position)) {
            self.bodies[index].position = position;
            self.headers[index].flags |= flag::OWN_X | flag::OWN_Y;
            self.jump(index);
        }
    }

    /// Breaks the track of an entity and its descendants.
    pub(crate) fn jump(&mut self, index: usize) {
        self.headers[index].flags |= flag::JUMPED;
        self.any_jumped = true;
        self.memory().note_change(index);
        let Some(cold) = self.colds[index].take() else { return };
        for &child in &cold.children {
            if let Some(child) = self.index_of(child) {
                self.jump(child);
            }
        }
        self.colds[index] = Some(cold);
    }

    #[inline]
    pub(crate) fn place(&self, catalog: &Catalog, index: usize) -> Place {
        self.place_as(catalog, index, self.definition(catalog, index))
    }

    /// For a caller that has the entity's definition at hand.
    #[inline(always)]
    pub(crate) fn place_as(&self, catalog: &Catalog, index: usize, def: &EntityDef) -> Place {
        if self.headers[index].has(flag::CHILD) {
            return self.place_by(catalog, index, |index| self.bodies[index]);
        }
        Place::of(&self.bodies[index], def)
    }

    /// Where the entity would stand if it and its ancestors had these bodies.
    #[inline(never)]
    pub(crate) fn place_by(&self, catalog: &Catalog, index: usize, body: impl Fn(usize) -> Body) -> Place {
        let own = |index| Place::of(&body(index), self.definition(catalog, index));
        self.ancestors(index).fold(own(index), |place, ancestor| place.within(own(ancestor)))
    }

    pub(crate) fn parent_at(&self, index: usize) -> Option<usize> {
        self.index_of(self.cold(index).parent?)
    }

    /// The parent first.
    pub(crate) fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.parent_at(index), |&index| self.parent_at(index)).take(MAX_NESTING)
    }

    /// How many ancestors an entity has.
    #[inline]
    pub(crate) fn depth(&self, index: usize) -> usize {
        if self.headers[index].has(flag::CHILD) { self.ancestors(index).count() } else { 0 }
    }

    /// Whether neither the entity nor an ancestor is hidden.
    pub(crate) fn is_shown(&self, catalog: &Catalog, index: usize) -> bool {
        let visible = |index| self.cold(index).visible.unwrap_or(self.definition(catalog, index).visible);
        visible(index) && self.ancestors(index).all(visible)
    }

    /// The entity's x and y keep their values, and are measured from the new parent.
    pub(crate) fn set_parent(&mut self, index: usize, parent: Option<EntityId>) -> Result<(), String> {
        if self.cold(index).parent == parent {
            return Ok(());
        }
        let parent = parent.map(|id| self.index_of(id).ok_or("the parent has been removed")).transpose()?;
        if let Some(parent) = parent {
            if parent == index || self.ancestors(parent).any(|ancestor| ancestor == index) {
                return Err("an entity cannot be a child of itself or of its own descendant".to_owned());
            }
            if self.depth(parent) + 1 + self.generations_below(index) > MAX_NESTING {
                return Err(format!("children nest at most {MAX_NESTING} deep"));
            }
        }
        self.detach(index);
        if let Some(parent) = parent {
            self.attach(index, parent);
        }
        self.jump(index);
        Ok(())
    }

    fn generations_below(&self, index: usize) -> usize {
        let children = self.cold(index).children.iter().filter_map(|&child| self.index_of(child));
        children.map(|child| self.generations_below(child) + 1).max().unwrap_or(0)
    }

    pub(crate) fn attach(&mut self, index: usize, parent: usize) {
        let (id, parent_id) = (self.ids[index], self.ids[parent]);
        self.cold_mut(parent).children.insert(id);
        self.cold_mut(index).parent = Some(parent_id);
        self.headers[index].flags |= flag::CHILD;
        self.scratch.runs.forget();
    }

    pub(crate) fn detach(&mut self, index: usize) {
        let Some(parent) = self.parent_at(index) else { return };
        let id = self.ids[index];
        self.cold_mut(parent).children.remove(&id);
        let cold = self.cold_mut(index);
        (cold.parent, cold.slot) = (None, None);
        self.headers[index].flags &= !flag::CHILD;
        self.scratch.runs.forget();
    }
}
