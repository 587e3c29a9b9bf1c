//! The world: its parts, the order in which a step runs them, and all that callers can ask of it.

use coinop_draw::{DrawList, Payer, Pen, View};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    animating::{Animated, AnimationEvent},
    base_work,
    camera::{Camera, CameraView},
    catalog::Catalog,
    clock::WorldClock,
    collide::Collisions,
    defs::NamedTile,
    entities::{EntityTable, Held, Overrides, flag},
    error::{AddError, WorldError},
    expiry,
    fields::{self, EntityField, FieldValue},
    filter::{EntityFilter, Matcher},
    happenings::Happenings,
    ids::{DefId, EntityId, ParticlesId, TimerId},
    limits::MAX_STEP,
    maps::{self, MapSpot, Terrain},
    math::{Vec2, clamp_finite, vec2},
    motion::{self, Separation},
    overriding::{self, Overriding},
    painting::{CopyBudget, Effects, WorldPainter, draw_lights},
    placement::{self, Placement},
    query::{self, Area, Query, QueryCache},
    rebind::rebind,
    resource::Resource,
    revision::Revision,
    scratch::Scratch,
    spawn::{self, Spawn},
    step_part::StepPart,
    timers::Timers,
    transform::Transform,
    tweens::{Tween, TweenField, Tweens},
    work::{Overload, TIMER_WORK, TWEEN_WORK, Work, WorkCost},
};

/// Everything in one scene that moves by itself. After deserialising one, or loading another [`Catalog`],
/// call [`rebind`](Self::rebind).
// Snapshots hold the fields in this order, so the order decides state hashes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    entities: EntityTable,
    collisions: Collisions,
    clock: WorldClock,
    timers: Timers,
    tweens: Tweens,
    viewport: CameraView,
    revision: Revision,
    #[serde(skip)]
    work: Scratch<Work>,
    #[serde(skip)]
    query_cache: Scratch<QueryCache>,
    #[serde(skip)]
    separation: Scratch<Separation>,
    /// What the last call of [`remove`](Self::remove) returned.
    #[serde(skip)]
    removed: Scratch<Vec<EntityId>>,
}

/// What a body stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    pub entity: EntityId,
    /// In degrees clockwise, so it is negative where the floor rises to the right.
    pub slope: f64,
    /// The tile, when the entity is a map.
    pub spot: Option<MapSpot>,
}

/// Stepping.
impl World {
    /// An empty world whose camera shows it from (0, 0) to `screen`.
    pub fn new(screen: [f64; 2], revision: Revision) -> Self {
        Self {
            entities: EntityTable::default(),
            collisions: Collisions::default(),
            clock: WorldClock::default(),
            timers: Timers::default(),
            tweens: Tweens::default(),
            viewport: CameraView::new(Vec2::checked(screen).unwrap_or_default().abs(), revision),
            revision,
            work: Scratch::default(),
            query_cache: Scratch::default(),
            separation: Scratch::default(),
            removed: Scratch::default(),
        }
    }

    /// Compacts, and then runs tweens, motion, blocking, contacts, lifetimes and timers for `dt` seconds.
    pub fn step(
        &mut self,
        catalog: &Catalog,
        dt: f64,
        screen: [f64; 2],
        happenings: &mut Happenings,
    ) -> Result<(), Overload> {
        self.step_in_parts(catalog, dt, screen, happenings, &|_| {})
    }

    /// The same, and calls `begin` as it comes to each part.
    pub fn step_in_parts(
        &mut self,
        catalog: &Catalog,
        dt: f64,
        screen: [f64; 2],
        happenings: &mut Happenings,
        begin: &dyn Fn(StepPart),
    ) -> Result<(), Overload> {
        happenings.clear();
        self.query_cache.clear();
        self.entities.prepare_step();
        self.restart_work(catalog)?;
        self.viewport.step(screen);
        self.entities.begin_tracks(catalog);

        let began = self.clock.now();
        self.clock.advance(step_length(dt));
        let now = self.clock.now();

        begin(StepPart::Tweens);
        self.tweens.step(&mut self.entities, now, happenings);
        begin(StepPart::Motion);
        let dt = self.clock.dt();
        self.separation.find_pushes(&self.entities, catalog, &self.work, dt)?;
        motion::step(&mut self.entities, catalog, &self.viewport, &self.work, &self.separation, began, dt)?;
        self.entities.restart_tracks(catalog);
        begin(StepPart::Collisions);
        self.collisions.step(&mut self.entities, catalog, &self.work, self.revision, happenings)?;
        begin(StepPart::Timers);
        expiry::step(&mut self.entities, catalog, &self.viewport, now, &mut happenings.expired);
        self.timers.step(&self.entities, now, happenings);
        happenings.sort_fired();
        Ok(())
    }

    /// Takes the place of a step in which no time passes. A step of no length would lift bodies off their floors, and
    /// so report their contacts again. What scripts have moved is drawn where it is, and is swept by the next step.
    pub fn hold(&mut self, catalog: &Catalog, screen: [f64; 2]) {
        self.query_cache.clear();
        self.entities.prepare_step();
        self.viewport.step(screen);
        self.entities.hold_poses(catalog);
        self.clock.advance(0.0);
    }

    /// Starts the count of a step with what each entity, timer and tween costs wherever it is.
    fn restart_work(&mut self, catalog: &Catalog) -> Result<(), Overload> {
        let total = self.timers.len() as u64 * u64::from(TIMER_WORK)
            + self.tweens.len() as u64 * u64::from(TWEEN_WORK)
            + base_work::of_all(&self.entities, catalog);
        self.work.restart(total, self.entities.ids().len());
        self.work.check()
    }

    /// Finds every definition again by its name. This can change hot fields, as entities follow what was
    /// edited. With the same definitions it changes nothing that a snapshot holds.
    pub fn rebind(&mut self, catalog: &Catalog) {
        rebind(&mut self.entities, catalog);
        self.viewport.break_track();
    }

    /// Seconds that have been stepped.
    #[inline]
    pub fn time(&self) -> f64 {
        self.clock.now()
    }

    /// What [`time`](Self::time) will be after a step of `dt` seconds.
    pub fn time_after(&self, dt: f64) -> f64 {
        let mut clock = self.clock;
        clock.advance(step_length(dt));
        clock.now()
    }

    /// The pairs (a, b) in which a hit a tag of b during the last step, in order of age. Some may have been
    /// removed since.
    pub fn contacts(&self) -> &[(EntityId, EntityId)] {
        self.collisions.contacts()
    }

    /// Where the work of the last step went, apart from timers and tweens. Ask before anything else changes the world.
    pub fn costs(&self, catalog: &Catalog) -> Vec<WorkCost> {
        let mut costs = self.work.costs(self.ids());
        for (index, &id) in self.ids().iter().enumerate() {
            costs.push(WorkCost {
                entities: [id; 2],
                units: base_work::of_entity(&self.entities, catalog, index),
            });
        }
        costs
    }

    /// Timers and tweens that were stopped count until the next step, or [`drop_stopped`](Self::drop_stopped).
    pub fn held(&self, resource: Resource) -> usize {
        match resource {
            Resource::Entities => self.len(),
            Resource::Timers => self.timers.len(),
            Resource::Tweens => self.tweens.len(),
            _ => self.entities.held().of(resource),
        }
    }

    /// The entities that hold some of a resource, and how much. Timers and tweens belong to whoever started them.
    pub fn holders(&self, resource: Resource) -> Vec<(EntityId, usize)> {
        let amount = |index| match resource {
            Resource::Entities => usize::from(self.is_alive_at(index)),
            _ => Held::by(self.entities.cold(index)).of(resource),
        };
        let amounts = self.ids().iter().enumerate().map(|(index, &id)| (id, amount(index)));
        amounts.filter(|(_, amount)| *amount > 0).collect()
    }
}

/// Entities.
impl World {
    /// Adds an entity at the end of [`ids`](Self::ids), followed by the children that its definition lists.
    /// On an error nothing is added. It may [`compact`](Self::compact) the world.
    pub fn spawn(&mut self, catalog: &Catalog, def: DefId, spawn: Spawn) -> Result<EntityId, AddError> {
        spawn::spawn(&mut self.entities, catalog, self.clock.now(), def, spawn)
    }

    /// Removes an entity and all its descendants, and returns those that were alive, the entity first.
    pub fn remove(&mut self, id: EntityId) -> &[EntityId] {
        self.removed.clear();
        if let Some(index) = self.index_of(id) {
            self.entities.detach(index);
            self.entities.remove(index, &mut self.removed);
        }
        &self.removed
    }

    /// Closes the gaps that removed entities left. Each step begins with this.
    pub fn compact(&mut self) {
        self.entities.compact();
    }

    /// Changes whenever entities move to other indices. It is not part of a snapshot.
    #[inline]
    pub fn compactions(&self) -> u64 {
        self.entities.compactions()
    }

    /// How many entities are alive.
    #[inline]
    pub fn len(&self) -> usize {
        self.entities.living()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The id at each index, oldest first. A removed entity keeps its place until the next compaction.
    #[inline]
    pub fn ids(&self) -> &[EntityId] {
        self.entities.ids()
    }

    /// Nothing once the entity is removed.
    #[inline]
    pub fn index_of(&self, id: EntityId) -> Option<usize> {
        self.entities.index_of(id)
    }

    pub fn is_alive(&self, id: EntityId) -> bool {
        self.entities.is_alive(id)
    }

    #[inline]
    pub fn is_alive_at(&self, index: usize) -> bool {
        self.entities.is_alive_at(index)
    }

    /// Nothing when the entity is removed or its definition has gone.
    pub fn def_of(&self, id: EntityId) -> Option<DefId> {
        self.def_at(self.index_of(id)?)
    }

    #[inline]
    pub fn def_at(&self, index: usize) -> Option<DefId> {
        self.entities.def_at(index)
    }

    /// "kind/pack:id", even when that definition has gone.
    pub fn key_at(&self, index: usize) -> &str {
        &self.entities.bindings()[self.entities.headers()[index].binding as usize].key
    }

    /// Oldest first.
    pub fn children(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        self.index_of(id).into_iter().flat_map(|index| self.entities.cold(index).children.iter().copied())
    }
}

/// An entity's fields and tags.
impl World {
    /// The fields named in [`HOT_FIELDS`](crate::HOT_FIELDS).
    #[inline]
    pub fn hot(&self, index: usize) -> [f64; 7] {
        self.entities.hot(index)
    }

    /// A value that differs from the present one stops following the definition; one that is not finite is
    /// ignored. A change of position is swept and interpolated. Returns true only if all were taken as given.
    #[inline(always)]
    pub fn set_hot(&mut self, index: usize, hot: [f64; 7]) -> bool {
        self.entities.set_hot(index, hot)
    }

    /// The same for the `COUNT` of them from `FIRST` on.
    #[inline(always)]
    pub fn set_hot_part<const FIRST: usize, const COUNT: usize>(
        &mut self,
        index: usize,
        part: [f64; COUNT],
    ) -> bool {
        self.entities.set_hot_part::<FIRST, COUNT>(index, part)
    }

    /// In world space, whatever its parents.
    pub fn position(&self, catalog: &Catalog, id: EntityId) -> Option<[f64; 2]> {
        Some(self.entities.transform(catalog, self.index_of(id)?).position.into())
    }

    pub fn placement(&self, catalog: &Catalog, id: EntityId) -> Option<Placement> {
        Some(placement::placement(&self.entities, catalog, self.index_of(id)?))
    }

    /// Sets x and y without touching or being drawn at anything on the way.
    pub fn teleport(&mut self, id: EntityId, position: [f64; 2]) {
        let Some(index) = self.index_of(id) else { return };
        let Some(position) = Vec2::checked(position) else { return };
        self.entities.bodies_mut()[index].position = position;
        self.entities.headers_mut()[index].flags |= flag::OWN_X | flag::OWN_Y;
        self.entities.jump(index);
    }

    /// `Nil` for a removed entity.
    pub fn get<'a>(&'a self, catalog: &'a Catalog, id: EntityId, field: EntityField) -> FieldValue<'a> {
        let Some(index) = self.index_of(id) else { return FieldValue::Nil };
        fields::get(&self.entities, catalog, self.time(), index, field)
    }

    /// `Nil` gives a field back to the definition. A colour may be given as hex text. Setting a field of a
    /// removed entity does nothing.
    #[inline(always)]
    pub fn set(
        &mut self,
        catalog: &Catalog,
        id: EntityId,
        field: EntityField,
        value: FieldValue,
    ) -> Result<(), WorldError> {
        let Some(index) = self.index_of(id) else { return Ok(()) };
        fields::set(&mut self.entities, catalog, self.clock.now(), index, field, value)
    }

    pub fn has_tag(&self, catalog: &Catalog, id: EntityId, tag: &str) -> bool {
        self.index_of(id).is_some_and(|index| fields::has_tag(&self.entities, catalog, index, tag))
    }

    /// Adds or takes away a tag, whatever the definition says.
    pub fn set_tag(&mut self, id: EntityId, tag: &str, present: bool) -> Result<(), AddError> {
        let Some(index) = self.index_of(id) else { return Ok(()) };
        fields::set_tag(&mut self.entities, index, tag, present)
    }

    /// The engine's fields of its definition, with its overrides.
    pub fn definition<'a>(&'a self, catalog: &'a Catalog, id: EntityId) -> Option<&'a Value> {
        Some(&self.entities.definition(catalog, self.index_of(id)?).source)
    }

    /// On an error nothing has changed. Children are left as they are.
    pub fn change_definition(
        &mut self,
        catalog: &Catalog,
        id: EntityId,
        change: Overriding,
    ) -> Result<(), AddError> {
        let Some(index) = self.index_of(id) else { return Ok(()) };
        overriding::apply(&mut self.entities, catalog, self.clock.now(), index, change)
    }

    /// The pack that set each of an entity's overrides.
    pub fn overriders(&self, id: EntityId) -> impl Iterator<Item = &str> {
        self.overrides(id).into_iter().flat_map(|overrides| overrides.packs())
    }

    /// Whether a field, or a part of it, is overridden.
    pub fn is_overridden(&self, id: EntityId, field: &str) -> bool {
        self.overrides(id).is_some_and(|overrides| overrides.has(field))
    }

    fn overrides(&self, id: EntityId) -> Option<&Overrides> {
        if self.entities.held().overrides == 0 {
            return None;
        }
        self.entities.cold(self.index_of(id)?).overrides.as_ref()
    }

    /// The children that its definition's `children` spawned.
    pub fn listed_children(&self, id: EntityId) -> Vec<EntityId> {
        let is_listed = |child: &EntityId| {
            self.index_of(*child).is_some_and(|index| self.entities.cold(index).slot.is_some())
        };
        self.children(id).filter(is_listed).collect()
    }

    /// Spawns those again, at the end of [`ids`](Self::ids).
    pub fn spawn_children(&mut self, catalog: &Catalog, id: EntityId) -> Result<(), AddError> {
        spawn::spawn_children(&mut self.entities, catalog, self.clock.now(), id)
    }

    pub fn animated<'a>(&'a self, catalog: &'a Catalog, id: EntityId) -> Result<Animated<'a>, WorldError> {
        Animated::of(&self.entities, catalog, self.index_of(id).ok_or(WorldError::Removed)?, self.time())
    }

    /// Those of the last step. Ask before anything else changes the world.
    pub fn animation_events(&self, catalog: &Catalog, id: EntityId) -> Vec<AnimationEvent> {
        self.animated(catalog, id).map(|animated| animated.events(self.clock.dt())).unwrap_or_default()
    }

    /// What it stood on in the last step.
    pub fn floor(&self, id: EntityId) -> Option<Floor> {
        let floor = self.collisions.stances().floor(id).filter(|floor| self.is_alive(floor.other))?;
        Some(Floor { entity: floor.other, slope: floor.normal.across().degrees() + 0.0, spot: floor.spot })
    }
}

/// Maps.
impl World {
    pub fn map<'a>(&'a self, catalog: &'a Catalog, id: EntityId) -> Option<Terrain<'a>> {
        Terrain::of(&self.entities, catalog, self.index_of(id)?)
    }

    pub fn set_text_tile(
        &mut self,
        catalog: &Catalog,
        id: EntityId,
        cell: [u32; 2],
        symbol: char,
    ) -> Result<(), AddError> {
        let index = self.index_of(id).ok_or(WorldError::Removed)?;
        maps::set_text_tile(&mut self.entities, catalog, index, cell, symbol)
    }

    /// `layer` is the layer's own id.
    pub fn set_file_tile(
        &mut self,
        id: EntityId,
        layer: u32,
        cell: [i32; 2],
        tile: Option<NamedTile>,
    ) -> Result<(), AddError> {
        let index = self.index_of(id).ok_or(WorldError::Removed)?;
        maps::set_file_tile(&mut self.entities, index, layer, cell, tile)
    }
}

/// Queries.
impl World {
    pub fn query<'a>(&'a self, catalog: &'a Catalog, filter: EntityFilter<'a>) -> Query<'a> {
        Query::new(&self.entities, &self.viewport, self.time(), &self.query_cache, catalog, filter)
    }

    pub fn find(&self, catalog: &Catalog, filter: EntityFilter) -> impl Iterator<Item = EntityId> {
        let mut matcher = Matcher::default();
        let rows =
            (0..self.ids().len()).filter(move |&row| matcher.matches(&self.entities, catalog, filter, row));
        rows.map(|row| self.ids()[row])
    }

    /// [`Query::in_circle`] for a tool, which finds nothing where the rules would meet a limit.
    pub fn in_circle(
        &self,
        catalog: &Catalog,
        center: [f64; 2],
        radius: f64,
        filter: EntityFilter,
    ) -> Vec<EntityId> {
        self.query(catalog, filter).in_circle(center, radius).unwrap_or_default()
    }

    /// [`Query::at_point`] for a tool, likewise.
    pub fn at_point(
        &self,
        catalog: &Catalog,
        point: [f64; 2],
        ahead: f64,
        filter: EntityFilter,
    ) -> Vec<EntityId> {
        self.query(catalog, filter).at_point(point, ahead).unwrap_or_default()
    }

    pub fn has_collider(&self, catalog: &Catalog, id: EntityId) -> bool {
        self.index_of(id).is_some_and(|index| self.entities.definition(catalog, index).collider.is_some())
    }

    /// Whether nothing that blocks an entity is in the way of it standing at a point, with a change that is only tried.
    pub fn fits(
        &self,
        catalog: &Catalog,
        id: EntityId,
        point: [f64; 2],
        trial: Option<Overriding>,
    ) -> Result<bool, WorldError> {
        let index = self.index_of(id).ok_or(WorldError::Removed)?;
        let tried = trial
            .map(|change| overriding::changed(&self.entities, catalog, index, change))
            .transpose()?
            .flatten();
        let def = tried
            .as_ref()
            .and_then(Overrides::def)
            .map_or(self.entities.definition(catalog, index), |def| def);
        let Some(position) = Vec2::checked(point) else { return Ok(false) };
        let form =
            def.form(def.solid_at(Transform { position, ..self.entities.transform_as(catalog, index, def) }));
        for tag in def.collider.iter().flat_map(|collider| &collider.blocked_by) {
            if self.query(catalog, EntityFilter::Tag(tag)).blocks(index, &form)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The area of each collider, and of each solid part of a map that is in view.
    pub fn colliders(&self, catalog: &Catalog) -> Vec<Area> {
        let (view, _) = self.viewport.view_for(1.0);
        query::areas(&self.entities, catalog, view)
    }
}

/// Timers and tweens.
impl World {
    /// Fires once, in the first step that ends at least `seconds` from now, unless its owner is removed first.
    pub fn after(&mut self, seconds: f64, owner: Option<EntityId>) -> Result<TimerId, AddError> {
        self.timers.add(self.clock.now(), seconds, false, owner)
    }

    /// Fires again and again without drifting, but at most once in a step.
    pub fn every(&mut self, seconds: f64, owner: Option<EntityId>) -> Result<TimerId, AddError> {
        self.timers.add(self.clock.now(), seconds, true, owner)
    }

    /// Starts a tween in place of any that the entity's field has, whose id the next step reports as dropped.
    pub fn tween(&mut self, entity: EntityId, tween: Tween) -> Result<TimerId, AddError> {
        self.tween_since(self.clock.now(), entity, tween)
    }

    /// The same, as though it had been started at another time.
    pub fn tween_since(&mut self, began: f64, entity: EntityId, tween: Tween) -> Result<TimerId, AddError> {
        self.tweens.start(&mut self.timers, began, entity, tween)
    }

    /// Nothing once the tween has stopped.
    pub fn tweened_entity(&self, id: TimerId) -> Option<EntityId> {
        self.tweens.next_end(id, self.time()).map(|(entity, _)| entity)
    }

    /// Stops a tween, and gives its field the last value. An entity that `jumps` there touches nothing on the way.
    pub fn land_tween(&mut self, id: TimerId, jumps: bool) {
        self.tweens.land(&mut self.entities, id, jumps);
    }

    /// An id that no timer or tween will have, for something like them that the caller runs.
    pub fn new_timer_id(&mut self) -> TimerId {
        self.timers.next_id()
    }

    /// Stops a timer or tween, and says whether it was running. If so, no step will report its id.
    pub fn cancel(&mut self, id: TimerId) -> bool {
        self.timers.cancel(id) || self.tweens.cancel(id)
    }

    /// Stops all of an entity's tweens where they are. The next step reports them as dropped.
    pub fn cancel_tweens(&mut self, entity: EntityId) {
        self.tweens.cancel_all(entity);
    }

    /// Seconds until a timer next fires or a tween next reaches an end; nothing once it has stopped.
    pub fn remaining(&self, id: TimerId) -> Option<f64> {
        let of_tween = || self.tweens.next_end(id, self.time()).map(|(entity, due)| (Some(entity), due));
        let (owner, due) = self.timers.next_due(id).or_else(of_tween)?;
        owner.is_none_or(|owner| self.is_alive(owner)).then(|| (due - self.time()).max(0.0))
    }

    /// The timers that have not been cancelled. Tweens are not among them.
    pub fn timers(&self) -> impl Iterator<Item = TimerId> {
        self.timers.running()
    }

    /// Each tween that has not been cancelled, and its entity.
    pub fn tweens(&self) -> impl Iterator<Item = (TimerId, EntityId)> {
        self.tweens.running()
    }

    /// The tween of a field that the last step reported as fired. The caller may not have acted on it yet.
    pub fn finished_tween(&self, entity: EntityId, field: TweenField) -> Option<TimerId> {
        self.tweens.finished(entity, field)
    }

    /// Frees the room of the timers and tweens that will never fire, ahead of the next step. Returns those that it
    /// would have reported as dropped.
    pub fn drop_stopped(&mut self) -> Vec<TimerId> {
        let mut dropped = self.tweens.drop_stopped(&self.entities);
        self.timers.drop_stopped(&self.entities, &mut dropped);
        dropped
    }
}

/// The camera, and drawing.
impl World {
    pub fn camera(&self) -> Camera {
        self.viewport.camera()
    }

    /// Values that are not finite are ignored. The picture glides there during the next tick.
    pub fn set_camera(&mut self, camera: Camera) {
        self.viewport.set_camera(camera);
    }

    /// The camera `blend` of the way between the last two ticks.
    pub fn drawn_camera(&self, blend: f32) -> Camera {
        self.viewport.drawn_camera(blend)
    }

    /// Call once after each step or hold. The shake goes on by `real_seconds`, and the rest by as much as the world did.
    /// `payer_at` gives the payer for the entity at an index: for its trail, or for the particles that it emits.
    pub fn step_effects(
        &self,
        catalog: &Catalog,
        effects: &mut Effects,
        real_seconds: f64,
        payer_at: &dyn Fn(usize, Option<ParticlesId>) -> Payer,
    ) {
        effects.step_shake(real_seconds);
        if self.clock.dt() > 0.0 {
            effects.step(&self.entities, self.time(), catalog, self.clock.dt(), payer_at);
        }
    }

    /// From world to screen, `blend` of the way between the last two ticks, with the shake.
    pub fn view(&self, effects: &Effects, blend: f32, screen: [f64; 2]) -> View {
        let camera = self.drawn_camera(blend);
        let origin =
            Vec2::from(camera.to_screen([0.0; 2], screen)) + effects.shake_offset(clamp_blend(blend));
        View {
            offset: origin.to_f32(),
            scale: camera.zoom as f32,
            angle: (0.0 - camera.angle).to_radians() as f32,
        }
    }

    /// Where [`draw`](Self::draw) puts an entity, in world space and before parallax.
    pub fn drawn_position(&self, catalog: &Catalog, id: EntityId, blend: f32) -> Option<[f64; 2]> {
        Some(self.entities.pose(catalog, self.index_of(id)?, clamp_blend(blend)).transform().position.into())
    }

    /// Adds trails, entities and particles, in that order within a layer. The caller sorts by layer afterwards.
    ///
    /// `pen` is in screen space: the camera is applied here, and then the pen's own view, alpha and clip. `payer_at`
    /// gives the payer of the entity at an index. The pen's payer stands in for any before it.
    ///
    /// Returns how many tiles and copies of scenery each payer asked for. The pen's payer has
    /// [`MAX_DRAWN_COPIES`](crate::limits::MAX_DRAWN_COPIES) to itself, and the others share as many. Any more are
    /// not drawn.
    #[expect(clippy::too_many_arguments, reason = "each has a different owner")]
    pub fn draw(
        &self,
        catalog: &Catalog,
        effects: &Effects,
        blend: f32,
        pen: &Pen,
        screen: [f64; 2],
        list: &mut DrawList,
        payer_at: Option<&dyn Fn(usize) -> Payer>,
    ) -> Vec<usize> {
        let mut painter = self.painter(catalog, effects, blend, pen, screen, list, payer_at);
        effects.draw_with_entities(&mut painter);
        painter.copies.into_asked()
    }

    /// Adds the entities' lights likewise. Returns the work of their shadows, which
    /// [`MAX_SHADOW_WORK`](crate::limits::MAX_SHADOW_WORK) bounds.
    #[expect(clippy::too_many_arguments, reason = "each has a different owner")]
    pub fn draw_lights(
        &self,
        catalog: &Catalog,
        effects: &Effects,
        blend: f32,
        pen: &Pen,
        screen: [f64; 2],
        list: &mut DrawList,
        payer_at: Option<&dyn Fn(usize) -> Payer>,
    ) -> Vec<usize> {
        draw_lights(&mut self.painter(catalog, effects, blend, pen, screen, list, payer_at))
    }

    #[expect(clippy::too_many_arguments, reason = "each has a different owner")]
    fn painter<'a>(
        &'a self,
        catalog: &'a Catalog,
        effects: &Effects,
        blend: f32,
        pen: &Pen,
        screen: [f64; 2],
        list: &'a mut DrawList,
        payer_at: Option<&'a dyn Fn(usize) -> Payer>,
    ) -> WorldPainter<'a> {
        let blend = clamp_blend(blend);
        let screen_view = pen.view;
        let pen = Pen { view: self.view(effects, blend, screen).then(pen.view), ..*pen };
        let camera = self.drawn_camera(blend);
        let screen = Vec2::from(screen);
        let slack = effects.shake_offset(blend).length() / camera.zoom;
        let time = self.time() - self.clock.dt() * f64::from(1.0 - blend);
        WorldPainter {
            entities: &self.entities,
            catalog,
            list,
            pen,
            screen_view,
            blend,
            time,
            lag: self.time() - time,
            camera,
            screen,
            visible: camera.bounds(screen).grown(vec2(slack, slack)),
            payer_at,
            copies: CopyBudget::new(pen.payer),
        }
    }
}

fn step_length(dt: f64) -> f64 {
    clamp_finite(dt, 0.0).clamp(0.0, MAX_STEP)
}

fn clamp_blend(blend: f32) -> f32 {
    clamp_finite(blend.into(), 1.0).clamp(0.0, 1.0) as f32
}
