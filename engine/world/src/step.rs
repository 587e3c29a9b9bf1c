//! One tick of the world, and what it reports.

use std::{ops::Range, sync::Mutex};

use crate::{
    Catalog, EntityId, Fired, Overload, TimerId, World,
    collide::{Colliders, Solid},
    defs::EntityDef,
    entity::flag,
    family::Place,
    limits::MAX_STEP,
    math::{Bounds, Vec2, tame, vec2},
    picture::Pose,
    query::Memory,
    runs::Runs,
    timers::TIME_SLACK,
    work::Work,
};

/// An entity that has never been on the screen is given up on when it is leaving from this many screens away.
const SCREENS_OF_GRACE: f64 = 4.0;

/// What a step has for the rules to act on. Each step empties it first, and reuses its storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Happenings {
    /// Entities whose lifetime ended or which left the screen, oldest first. The caller removes them.
    pub expired: Vec<EntityId>,
    /// Pairs (a, b) in which a hits a tag of b, and did not in the step before; in order of age.
    pub began: Vec<(EntityId, EntityId)>,
    /// In the order in which they were due.
    pub fired: Vec<Fired>,
    /// Timers and tweens that will never fire, as their entity was removed or a newer tween took over.
    pub dropped: Vec<TimerId>,
}

/// Storage kept between steps so that they need not allocate. It holds no state, so a copy starts empty.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    pub removed: Vec<EntityId>,
    pub runs: Runs,
    /// Whether a track has begun in this step.
    pub any_arrived: bool,
    pub colliders: Colliders,
    pub work: Work,
    /// Queries fill this in, and they only borrow the world.
    pub memory: Mutex<Memory>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl World {
    /// Compacts, and then runs tweens, motion, blocking, contacts, lifetimes and timers for `dt` seconds.
    pub fn step(
        &mut self,
        catalog: &Catalog,
        dt: f64,
        screen: [f64; 2],
        happenings: &mut Happenings,
    ) -> Result<(), Overload> {
        happenings.expired.clear();
        happenings.began.clear();
        happenings.fired.clear();
        happenings.dropped.clear();

        self.compact();
        self.memory().forget();
        self.scratch.runs.renew(&self.headers);
        self.begin_work(catalog)?;
        self.poses.turn();
        self.step_camera(Vec2::checked(screen).map_or(self.screen, Vec2::abs));
        self.restart_tracks(catalog);
        let began = self.time();
        self.clock.advance(tame(dt, 0.0).clamp(0.0, MAX_STEP));
        self.step_tweens(happenings);
        self.step_motion(catalog, began)?;
        self.restart_tracks(catalog);
        self.step_collisions(catalog, happenings)?;
        self.settle(catalog, happenings);
        self.step_timers(happenings);
        happenings.fired.sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.id.cmp(&b.id)));
        Ok(())
    }

    /// Begins the track of each entity that has jumped at the place where it now is.
    fn restart_tracks(&mut self, catalog: &Catalog) {
        if !std::mem::take(&mut self.any_jumped) {
            return;
        }
        self.scratch.any_arrived = true;
        for index in 0..self.ids.len() {
            if self.headers[index].has(flag::JUMPED) {
                let place = self.place(catalog, index);
                self.origins[index] = place.position;
                self.poses.hold(index, Pose::of(place));
                self.headers[index].flags = self.headers[index].flags & !flag::JUMPED | flag::ARRIVED;
            }
        }
    }

    /// Notes where each entity ended up, and which have come to their end.
    fn settle(&mut self, catalog: &Catalog, happenings: &mut Happenings) {
        if std::mem::take(&mut self.scratch.any_arrived) {
            self.headers.iter_mut().for_each(|header| header.flags &= !flag::ARRIVED);
        }
        let (now, view) = (self.time(), self.camera.bounds(self.screen));
        let mut next = 0;
        while let Some(run) = self.run(next) {
            next += 1;
            let def = self.definition(catalog, run.start);
            if !self.is_free(next - 1, def) {
                self.extend_tracks(catalog, def, run.clone(), self.has_children(next - 1));
            }
            let margin = def.off_screen_margin();
            if def.lifetime.is_none() && margin.is_none() {
                continue;
            }
            for index in run {
                let old =
                    def.lifetime.is_some_and(|life| now - self.headers[index].born + TIME_SLACK >= life);
                if old || margin.is_some_and(|margin| self.has_left(catalog, index, def, view, margin)) {
                    happenings.expired.push(self.ids[index]);
                }
            }
        }
    }

    #[inline]
    pub(crate) fn extend_tracks(
        &mut self,
        catalog: &Catalog,
        def: &EntityDef,
        rows: Range<usize>,
        any_child: bool,
    ) {
        if any_child {
            for index in rows {
                let place = self.place_as(catalog, index, def);
                self.origins[index] = place.position;
                self.poses.record(index..index + 1, std::iter::once(Pose::of(place)));
            }
        } else {
            let bodies = self.bodies[rows.clone()].iter().zip(&mut self.origins[rows.clone()]);
            let poses = bodies.map(|(body, origin)| {
                *origin = body.position;
                Pose::of(Place::of(body, def))
            });
            self.poses.record(rows, poses);
        }
    }

    fn has_left(
        &mut self,
        catalog: &Catalog,
        index: usize,
        def: &EntityDef,
        view: Bounds,
        margin: f64,
    ) -> bool {
        let shift = self.camera.parallax_shift(self.screen, def.parallax);
        let bounds = Solid::of(def, self.place_as(catalog, index, def)).bounds().moved(shift);
        let header = &mut self.headers[index];
        if bounds.meets(view) {
            header.flags |= flag::WAS_ON_SCREEN;
            return false;
        }
        let view = view.grown(vec2(margin, margin));
        if header.has(flag::WAS_ON_SCREEN) {
            return !bounds.meets(view);
        }
        let leaving = (bounds.center() - view.center()).dot(self.bodies[index].velocity) > 0.0;
        leaving && !bounds.meets(view.grown(view.size() * SCREENS_OF_GRACE))
    }
}
