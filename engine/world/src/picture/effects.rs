//! What only the eye sees: particles, trails and shake. None of it is in a snapshot or affects the rules.

use std::cell::RefCell;

use coinop_draw::Color;

use super::{entities::Layers, particles::Particles, trails::Trails};
use crate::{
    Catalog, ParticlesId, World,
    defs::EntityDef,
    limits::MAX_STEP,
    math::{Vec2, tame},
};

/// Where and how to set off some particles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Burst {
    pub x: f64,
    pub y: f64,
    /// Multiplies their colours.
    pub color: Option<Color>,
    /// In place of the definition's.
    pub direction: Option<f64>,
    /// In place of the definition's.
    pub count: Option<u32>,
    /// Multiplies their size, speed and starting radius.
    pub scale: Option<f64>,
    /// Who answers for them.
    pub payer: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Shake {
    strength: f64,
    seconds: f64,
    left: f64,
}

impl Shake {
    fn reach(self) -> f64 {
        if self.left > 0.0 { self.strength * self.left / self.seconds } else { 0.0 }
    }
}

/// Belongs with one [`World`]. Start afresh with `Effects::default()` after a restore or a reload.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub(super) particles: Particles,
    pub(super) trails: Trails,
    shake: Shake,
    /// At the ends of the last two steps.
    shaken: [Vec2; 2],
    /// Storage for drawing, which changes nothing else and so borrows the effects.
    pub(super) layers: RefCell<Layers>,
}

impl Effects {
    pub fn burst(&mut self, catalog: &Catalog, particles: ParticlesId, burst: Burst) {
        self.particles.emit(catalog, particles, burst, Vec2::ZERO);
    }

    /// Shakes the view by up to `strength` screen pixels, dying away. A stronger shake under way is kept.
    pub fn shake(&mut self, strength: f64, seconds: f64) {
        let (strength, seconds) = (tame(strength, 0.0), tame(seconds, 0.0));
        if seconds > 0.0 && strength >= self.shake.reach() {
            self.shake = Shake { strength, seconds, left: seconds };
        }
    }

    pub fn particle_count(&self) -> usize {
        self.particles.len()
    }

    /// Call once after each step of the world, with the same `dt`.
    pub fn step(&mut self, world: &World, catalog: &Catalog, dt: f64) {
        self.step_for(world, catalog, dt, &|_, _| 0);
    }

    /// The same, with a payer for the entity at each index: for its trail, or for the particles that it emits.
    pub fn step_for(
        &mut self,
        world: &World,
        catalog: &Catalog,
        dt: f64,
        payer_at: &dyn Fn(usize, Option<ParticlesId>) -> usize,
    ) {
        let dt = tame(dt, 0.0).clamp(0.0, MAX_STEP);
        let offset = Vec2::towards(self.particles.random() * 360.0) * self.shake.reach();
        self.shaken = [self.shaken[1], offset];
        self.shake.left -= dt;
        self.particles.step(catalog, dt);
        self.trails.step(catalog, dt);

        let has_effects = |def: &EntityDef| def.emitter.is_some() || def.trail.is_some();
        if !world.definitions(catalog).any(has_effects) {
            return;
        }
        for index in 0..world.ids.len() {
            let def = world.definition(catalog, index);
            if has_effects(def) && world.is_alive_at(index) && world.is_shown(catalog, index) {
                if let Some(emitter) = &def.emitter {
                    self.run_emitter(world, catalog, index, dt, payer_at(index, emitter.particles));
                }
                if def.trail.is_some() {
                    self.trails.extend(world, catalog, index, payer_at(index, None));
                }
            }
        }
    }

    fn run_emitter(
        &mut self,
        world: &World,
        catalog: &Catalog,
        index: usize,
        dt: f64,
        payer: usize,
    ) -> Option<()> {
        let emitter = world.definition(catalog, index).emitter.as_ref()?;
        let particles = emitter.particles?;
        let age = world.time() - world.headers[index].born;
        let born_by = |age: f64| (age * emitter.rate + 1e-6) as u64;
        let count = born_by(age).checked_sub(born_by(age - dt)).filter(|&count| count > 0)?;
        let [before, after] = [0.0, 1.0].map(|blend| world.pose(catalog, index, blend).place());
        let at = after.to_world(emitter.offset);
        let burst = Burst {
            x: at.x,
            y: at.y,
            color: Some(Color::WHITE.faded(after.alpha as f32)),
            direction: Some(catalog.particles.get(particles.0 as usize)?.direction + after.angle),
            count: Some(u32::try_from(count).unwrap_or(u32::MAX)),
            scale: Some(after.scale.abs()),
            payer,
        };
        self.particles.emit(catalog, particles, burst, before.to_world(emitter.offset) - at);
        Some(())
    }

    pub(super) fn shake_offset(&self, blend: f32) -> Vec2 {
        let [from, to] = self.shaken;
        from + (to - from) * f64::from(blend)
    }
}
