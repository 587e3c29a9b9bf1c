//! Entities in dense columns ordered by age, and access to them by index.

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use serde::{Deserialize, Serialize};

use super::{
    bindings::{Binding, DefBindings},
    change_log::{ChangeLog, MAX_CHANGES},
    groups::{Group, Groups},
    look::Look,
    overrides::{HeldDef, Overrides},
    poses::{Pose, Poses},
    row::{Body, Cold, Held, KeptRows, NO_COLD, RowHeader, flag},
};
use crate::{
    catalog::Catalog,
    defs::{DrawOrder, EntityDef, SpriteDef},
    ids::{DefId, EntityId},
    limits::{MAX_NESTING, MAX_NUMBER},
    math::{Vec2, clamp_finite},
    scratch::Scratch,
    spatial::Form,
    transform::Transform,
    work::units,
};

/// One row for each entity. Snapshots hold the fields in this order, so the order decides state hashes.
///
/// An entity's track is the way that it goes in one step, along which it is swept for collisions and drawn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct EntityTable {
    ids: Vec<EntityId>,
    headers: Vec<RowHeader>,
    bodies: Vec<Body>,
    /// Where each stood in world space at the end of the last step, from which the next is swept.
    origins: Vec<Vec2>,
    #[serde(skip)]
    poses: Poses,
    looks: Vec<Look>,
    colds: Vec<Option<Box<Cold>>>,
    bindings: DefBindings,
    last_id: u32,
    /// Rows that wait for the next compaction.
    removed: usize,
    any_jumped: bool,
    #[serde(skip)]
    held: Held,
    #[serde(skip)]
    compactions: u64,
    /// Whether a track has begun in this step.
    #[serde(skip)]
    any_arrived: Scratch<bool>,
    #[serde(skip)]
    groups: Scratch<Groups>,
    #[serde(skip)]
    changes: Scratch<ChangeLog>,
    /// Where [`Self::index_of`] looks first.
    #[serde(skip)]
    last_found: Scratch<AtomicUsize>,
}

// Columns and counts.
impl EntityTable {
    #[inline(always)]
    pub(crate) fn ids(&self) -> &[EntityId] {
        &self.ids
    }

    #[inline(always)]
    pub(crate) fn headers(&self) -> &[RowHeader] {
        &self.headers
    }

    #[inline(always)]
    pub(crate) fn headers_mut(&mut self) -> &mut [RowHeader] {
        &mut self.headers
    }

    #[inline(always)]
    pub(crate) fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// Queries do not see a change made through this unless the entity then [jumps](Self::jump), or a step is under way.
    #[inline(always)]
    pub(crate) fn bodies_mut(&mut self) -> &mut [Body] {
        &mut self.bodies
    }

    #[inline(always)]
    pub(crate) fn origins(&self) -> &[Vec2] {
        &self.origins
    }

    #[inline(always)]
    pub(crate) fn poses(&self) -> &Poses {
        &self.poses
    }

    #[inline(always)]
    pub(crate) fn changes(&self) -> &ChangeLog {
        &self.changes
    }

    pub(crate) fn bindings(&self) -> &[Binding] {
        self.bindings.all()
    }

    #[inline]
    pub(crate) fn living(&self) -> usize {
        self.ids.len() - self.removed
    }

    pub(crate) fn removed(&self) -> usize {
        self.removed
    }

    pub(crate) fn held(&self) -> Held {
        self.held
    }

    pub(crate) fn compactions(&self) -> u64 {
        self.compactions
    }

    pub(crate) fn has_ids_for(&self, count: usize) -> bool {
        self.last_id.checked_add(count as u32).is_some()
    }

    /// Groups are those that the step under way began with.
    #[inline]
    pub(crate) fn group_count(&self) -> usize {
        self.groups.len()
    }

    #[inline]
    pub(crate) fn group(&self, number: usize) -> Group {
        self.groups.get(number)
    }
}

// Rows that come and go.
impl EntityTable {
    /// Returns the new entity's index.
    pub(crate) fn push(&mut self, catalog: &Catalog, def: DefId, body: Body, flags: u16, born: f64) -> usize {
        let index = self.ids.len();
        let binding = self.bindings.bind(catalog, def);
        self.last_id += 1;
        self.any_jumped = true;
        self.ids.push(EntityId(self.last_id));
        self.headers.push(RowHeader { binding, flags: flags | flag::JUMPED, born });
        self.bodies.push(body);
        self.origins.push(Vec2::ZERO);
        self.poses.resize(index + 1);
        self.looks.push(Look::default());
        self.colds.push(None);
        self.groups.mark_stale();
        index
    }

    /// Removes an entity and its descendants, and appends their ids to `removed`.
    pub(crate) fn remove(&mut self, index: usize, removed: &mut Vec<EntityId>) {
        self.headers[index].flags |= flag::REMOVED;
        self.removed += 1;
        self.groups.mark_stale();
        self.changes.note(index);
        removed.push(self.ids[index]);
        let Some(cold) = self.colds[index].take() else { return };
        self.held.replace(Held::by(&cold), Held::default());
        for child in cold.children {
            if let Some(child) = self.index_of(child) {
                self.remove(child, removed);
            }
        }
    }

    /// Closes the gaps that removed entities left.
    pub(crate) fn compact(&mut self) {
        if self.removed == 0 {
            return;
        }
        let kept = KeptRows::of(&self.headers);
        kept.compact(&mut self.ids);
        kept.compact(&mut self.headers);
        kept.compact(&mut self.bodies);
        kept.compact(&mut self.origins);
        kept.compact(&mut self.looks);
        kept.compact_owning(&mut self.colds);
        self.poses.compact(&kept);
        self.removed = 0;
        self.compactions += 1;
        self.changes.restart();
        self.groups.mark_stale();
    }

    /// Finds definitions and sprites again by name, and works out what a snapshot does not hold.
    pub(crate) fn rebind(&mut self, catalog: &Catalog) {
        self.changes.restart();
        self.bindings.rebind(catalog);
        self.held = Held::default();
        for (header, cold) in self.headers.iter().zip(&mut self.colds) {
            let Some(cold) = cold else { continue };
            cold.sprite = cold.sprite_name.as_deref().and_then(|name| catalog.sprite(name));
            if let Some(overrides) = &mut cold.overrides {
                // Where an edit has made them wrong, the plain definition holds until they are right again.
                let _ = overrides
                    .apply(catalog, catalog.entity(self.bindings.all()[header.binding as usize].def));
            }
            self.held.replace(Held::default(), Held::by(cold));
        }
    }
}

// One entity's own values.
impl EntityTable {
    /// Nothing once the entity is removed.
    #[inline]
    pub(crate) fn index_of(&self, id: EntityId) -> Option<usize> {
        // Callers mostly ask about one entity again, or go through them in order.
        let last = self.last_found.load(Relaxed);
        let index = match self.ids.get(last..) {
            Some([same, ..]) if *same == id => last,
            Some([_, next, ..]) if *next == id => last + 1,
            _ => self.search(id)?,
        };
        self.last_found.store(index, Relaxed);
        self.is_alive_at(index).then_some(index)
    }

    fn search(&self, id: EntityId) -> Option<usize> {
        // Ids rise by at least one a row, so only the gaps among them leave anything to search.
        let rows = self.ids.len();
        let start = rows.checked_sub(1)?.saturating_sub(self.ids[rows - 1].0.checked_sub(id.0)? as usize);
        if self.ids[start] == id {
            return Some(start);
        }
        let end = rows.min(id.0.checked_sub(self.ids[0].0)? as usize + 1);
        Some(start + self.ids[start..end].binary_search(&id).ok()?)
    }

    #[inline]
    pub(crate) fn is_alive(&self, id: EntityId) -> bool {
        self.index_of(id).is_some()
    }

    #[inline]
    pub(crate) fn is_alive_at(&self, index: usize) -> bool {
        !self.headers[index].has(flag::REMOVED)
    }

    #[inline]
    pub(crate) fn def_at(&self, index: usize) -> Option<DefId> {
        self.bindings.all()[self.headers[index].binding as usize].def
    }

    #[inline]
    pub(crate) fn definition<'a>(&'a self, catalog: &'a Catalog, index: usize) -> &'a EntityDef {
        self.own_definition(index).map_or_else(|| catalog.entity(self.def_at(index)), Arc::as_ref)
    }

    #[inline]
    pub(crate) fn held_definition<'a>(&self, catalog: &'a Catalog, index: usize) -> HeldDef<'a> {
        let plain = || HeldDef::Plain(catalog.entity(self.def_at(index)));
        self.own_definition(index).cloned().map_or_else(plain, HeldDef::Own)
    }

    #[inline(always)]
    pub(crate) fn own_definition(&self, index: usize) -> Option<&Arc<EntityDef>> {
        if !self.headers[index].has(flag::OWN_DEFINITION) {
            return None;
        }
        self.cold(index).overrides.as_ref()?.def()
    }

    /// The definitions that have been spawned here, by which a pass can tell that it has nothing to do.
    pub(crate) fn definitions<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = &'a EntityDef> {
        let rows = if self.held.overrides > 0 { 0..self.ids.len() } else { 0..0 };
        let own = rows.filter_map(|index| self.own_definition(index).map(Arc::as_ref));
        self.bindings.all().iter().map(|binding| catalog.entity(binding.def)).chain(own)
    }

    #[inline]
    pub(crate) fn hot(&self, index: usize) -> [f64; 7] {
        self.bodies[index].to_array()
    }

    /// See [`World::set_hot`](crate::World::set_hot).
    #[inline(always)]
    pub(crate) fn set_hot(&mut self, index: usize, hot: [f64; 7]) -> bool {
        self.set_hot_part::<0, 7>(index, hot)
    }

    #[inline(always)]
    pub(crate) fn set_hot_part<const FIRST: usize, const COUNT: usize>(
        &mut self,
        index: usize,
        part: [f64; COUNT],
    ) -> bool {
        // NaN and huge numbers both show in the sum.
        let plain = part.iter().map(|value| value.abs()).sum::<f64>() <= MAX_NUMBER;
        let mut hot = self.hot(index);
        hot[FIRST..][..COUNT].copy_from_slice(&part);
        if plain {
            self.store_hot(index, hot, FIRST..FIRST + COUNT)
        } else {
            self.store_clamped(index, hot, FIRST..FIRST + COUNT)
        }
        plain
    }

    #[cold]
    fn store_clamped(&mut self, index: usize, mut hot: [f64; 7], changed: Range<usize>) {
        let old = self.hot(index);
        for field in changed.clone() {
            hot[field] = clamp_finite(hot[field], old[field]);
        }
        self.store_hot(index, hot, changed);
    }

    #[inline(always)]
    fn store_hot(&mut self, index: usize, hot: [f64; 7], changed: Range<usize>) {
        let old = self.hot(index);
        let differs = |i: usize| changed.contains(&i) && hot[i] != old[i];
        if self.changes.is_watched() {
            if differs(0) | differs(1) | differs(4) | differs(5) {
                self.note_move(index);
            } else if differs(2) | differs(3) {
                self.changes.note_course();
            }
        }
        let own = |i: usize, flags: u16| u16::from(differs(i)) * flags;
        let velocity = flag::OWN_SPEED | flag::OWN_DIRECTION;
        self.headers[index].flags |= own(0, flag::OWN_X)
            | own(1, flag::OWN_Y)
            | own(2, velocity)
            | own(3, velocity)
            | own(4, flag::OWN_ANGLE);
        self.bodies[index] = Body::from_array(hot);
    }

    /// Tells queries that an entity and its descendants are somewhere else.
    #[cold]
    fn note_move(&mut self, index: usize) {
        self.changes.note(index);
        let children: Vec<_> = self.cold(index).children.iter().take(MAX_CHANGES).copied().collect();
        for child in children {
            if let Some(child) = self.index_of(child)
                && self.changes.is_watched()
            {
                self.note_move(child);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn look(&self, index: usize) -> &Look {
        &self.looks[index]
    }

    #[inline(always)]
    pub(crate) fn look_mut(&mut self, index: usize) -> &mut Look {
        if !self.headers[index].has(flag::OWN_LOOK) {
            self.headers[index].flags |= flag::OWN_LOOK;
            self.groups.mark_stale();
        }
        &mut self.looks[index]
    }

    /// Nothing for an entity that has never had an override.
    #[inline(always)]
    pub(crate) fn cold_if_any(&self, index: usize) -> Option<&Cold> {
        self.colds[index].as_deref()
    }

    #[inline]
    pub(crate) fn cold(&self, index: usize) -> &Cold {
        self.colds[index].as_deref().unwrap_or(&NO_COLD)
    }

    pub(crate) fn cold_mut(&mut self, index: usize) -> &mut Cold {
        if !self.headers[index].has(flag::COLD) {
            self.headers[index].flags |= flag::COLD;
            self.groups.mark_stale();
        }
        self.changes.note_course();
        self.colds[index].get_or_insert_default()
    }

    /// For a change to what [`Held`] counts.
    pub(crate) fn change_cold<T>(&mut self, index: usize, change: impl FnOnce(&mut Cold) -> T) -> T {
        let before = Held::by(self.cold(index));
        let result = change(self.cold_mut(index));
        self.held.replace(before, Held::by(self.cold(index)));
        result
    }

    pub(crate) fn set_tag(&mut self, index: usize, tag: &str, present: bool) {
        self.change_cold(index, |cold| match cold.tags.get_mut(tag) {
            Some(known) => *known = present,
            None => {
                cold.tags.insert(tag.to_owned(), present);
            }
        });
        self.changes.note(index);
    }

    pub(crate) fn set_overrides(&mut self, index: usize, overrides: Option<Overrides>) {
        self.headers[index].flags &= !flag::OWN_DEFINITION;
        if overrides.is_some() {
            self.headers[index].flags |= flag::OWN_DEFINITION;
        }
        self.change_cold(index, |cold| cold.overrides = overrides);
        self.groups.mark_stale();
        self.note_move(index);
    }

    pub(crate) fn sprite_at<'a>(&self, catalog: &'a Catalog, index: usize) -> Option<&'a SpriteDef> {
        catalog.sprite_def(self.cold(index).sprite.or(self.definition(catalog, index).sprite))
    }

    /// Its exact area where it now stands.
    pub(crate) fn form<'a>(&'a self, catalog: &'a Catalog, index: usize) -> Form<'a> {
        let def = self.definition(catalog, index);
        def.form(def.solid_at(self.transform_as(catalog, index, def)))
    }
}

// Parents and children.
impl EntityTable {
    pub(crate) fn attach(&mut self, index: usize, parent: usize) {
        let id = self.ids[index];
        let parent_id = self.ids[parent];
        self.cold_mut(parent).children.insert(id);
        self.cold_mut(index).parent = Some(parent_id);
        self.headers[index].flags |= flag::CHILD;
        self.groups.mark_stale();
    }

    pub(crate) fn detach(&mut self, index: usize) {
        let Some(parent) = self.parent_at(index) else { return };
        let id = self.ids[index];
        self.cold_mut(parent).children.remove(&id);
        let cold = self.cold_mut(index);
        cold.parent = None;
        cold.slot = None;
        self.headers[index].flags &= !flag::CHILD;
        self.groups.mark_stale();
    }

    #[inline]
    pub(crate) fn parent_at(&self, index: usize) -> Option<usize> {
        self.index_of(self.cold_if_any(index)?.parent?)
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
        let visible = |index| self.look(index).visible.unwrap_or(self.definition(catalog, index).visible);
        visible(index) && self.ancestors(index).all(visible)
    }

    /// The entity whose place decides when this one is drawn within its layer: the outermost of it and its ancestors
    /// that has `sort: y`. So what an entity carries stays with it.
    #[inline]
    pub(crate) fn sorted_with(&self, catalog: &Catalog, index: usize) -> Option<usize> {
        let is_sorted = |index: &usize| self.definition(catalog, *index).sort == DrawOrder::Y;
        let own = Some(index).filter(is_sorted);
        if self.headers[index].has(flag::CHILD) {
            self.ancestors(index).filter(is_sorted).last().or(own)
        } else {
            own
        }
    }

    /// In world space, whatever its parents.
    #[inline]
    pub(crate) fn transform(&self, catalog: &Catalog, index: usize) -> Transform {
        self.transform_as(catalog, index, self.definition(catalog, index))
    }

    #[inline(always)]
    pub(crate) fn position(&self, catalog: &Catalog, index: usize) -> Vec2 {
        if self.headers[index].has(flag::CHILD) {
            self.transform(catalog, index).position
        } else {
            self.bodies[index].position
        }
    }

    /// For a caller that has the entity's definition at hand.
    #[inline(always)]
    pub(crate) fn transform_as(&self, catalog: &Catalog, index: usize, def: &EntityDef) -> Transform {
        if self.headers[index].has(flag::CHILD) {
            return self.transform_with(catalog, index, |index| self.bodies[index]);
        }
        self.bodies[index].transform(def)
    }

    /// Where the entity would stand if it and its ancestors had these bodies.
    #[inline(never)]
    pub(crate) fn transform_with(
        &self,
        catalog: &Catalog,
        index: usize,
        body: impl Fn(usize) -> Body,
    ) -> Transform {
        let own = |index| body(index).transform(self.definition(catalog, index));
        self.ancestors(index).fold(own(index), |transform, ancestor| transform.within(own(ancestor)))
    }

    /// The work of finding where an entity is.
    #[inline]
    pub(crate) fn transform_work(&self, index: usize) -> u32 {
        self.depth(index) as u32 * units::ANCESTOR
    }
}

// Steps and tracks.
impl EntityTable {
    #[inline(never)]
    pub(crate) fn prepare_step(&mut self) {
        self.compact();
        self.changes.restart();
        self.groups.renew(&self.headers);
    }

    /// Each row's track must be [extended](Self::extend_tracks) before the step ends.
    pub(crate) fn begin_tracks(&mut self, catalog: &Catalog) {
        self.poses.begin_step();
        self.restart_tracks(catalog);
    }

    /// Breaks the track of an entity and its descendants.
    pub(crate) fn jump(&mut self, index: usize) {
        self.headers[index].flags |= flag::JUMPED;
        self.any_jumped = true;
        self.changes.note(index);
        let Some(cold) = self.colds[index].take() else { return };
        for &child in &cold.children {
            if let Some(child) = self.index_of(child) {
                self.jump(child);
            }
        }
        self.colds[index] = Some(cold);
    }

    /// Begins the track of each entity that has jumped where it now is.
    pub(crate) fn restart_tracks(&mut self, catalog: &Catalog) {
        if !std::mem::take(&mut self.any_jumped) {
            return;
        }
        *self.any_arrived = true;
        for index in 0..self.ids.len() {
            if self.headers[index].has(flag::JUMPED) {
                let transform = self.transform(catalog, index);
                self.origins[index] = transform.position;
                self.poses.hold(index, Pose::of(transform));
                self.headers[index].flags = self.headers[index].flags & !flag::JUMPED | flag::ARRIVED;
            }
        }
    }

    /// Ends the tracks of some rows where they now are.
    #[inline(always)]
    pub(crate) fn extend_tracks(
        &mut self,
        catalog: &Catalog,
        def: &EntityDef,
        rows: Range<usize>,
        any_child: bool,
    ) {
        if any_child {
            for index in rows {
                let transform = self.transform_as(catalog, index, def);
                self.origins[index] = transform.position;
                self.poses.record(index..index + 1, std::iter::once(Pose::of(transform)));
            }
        } else if rows.len() == 1 {
            // In a crowd of mixed definitions every group is one row, and setting up the loop below would cost more.
            let body = &self.bodies[rows.start];
            self.origins[rows.start] = body.position;
            self.poses.record(rows.start..rows.start + 1, std::iter::once(Pose::of(body.transform(def))));
        } else {
            let bodies = self.bodies[rows.clone()].iter().zip(&mut self.origins[rows.clone()]);
            let poses = bodies.map(|(body, origin)| {
                *origin = body.position;
                Pose::of(body.transform(def))
            });
            self.poses.record(rows, poses);
        }
    }

    pub(crate) fn clear_arrivals(&mut self) {
        if std::mem::take(&mut *self.any_arrived) {
            for header in &mut self.headers {
                header.flags &= !flag::ARRIVED;
            }
        }
    }

    /// Makes it as though every entity had stood still.
    pub(crate) fn hold_poses(&mut self, catalog: &Catalog) {
        self.poses.resize(self.ids.len());
        for index in 0..self.ids.len() {
            self.poses.hold(index, self.pose_now(catalog, index));
        }
    }

    /// Where an entity is drawn, `blend` of the way along its last track.
    #[inline(always)]
    pub(crate) fn pose(&self, catalog: &Catalog, index: usize, blend: f32) -> Pose {
        if self.any_jumped && self.headers[index].has(flag::JUMPED) {
            self.pose_now(catalog, index)
        } else {
            Pose::between(self.poses.ends(index), blend)
        }
    }

    #[inline(never)]
    fn pose_now(&self, catalog: &Catalog, index: usize) -> Pose {
        Pose::of(self.transform(catalog, index))
    }
}
