//! What only the eye sees: particles, trails, floating text and shake. None of it is in a snapshot or affects the rules.

use std::cell::RefCell;

use coinop_draw::{Color, Payer};

use super::{
    entities::{EntityStorage, draw_entities},
    floating::{FloatingText, FloatingTexts},
    painter::WorldPainter,
    particles::{Burst, Particles},
    trails::Trails,
};
use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::EntityTable,
    ids::ParticlesId,
    limits::MAX_STEP,
    math::{Vec2, clamp_finite},
    scratch::Scratch,
};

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

/// Belongs with one [`World`](crate::World). Start afresh with `Effects::default()` after a restore or a reload.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    particles: Particles,
    trails: Trails,
    floating: FloatingTexts,
    shake: Shake,
    /// At the ends of the last two steps.
    shaken: [Vec2; 2],
    /// Storage for drawing, which changes nothing else and so borrows the effects.
    storage: Scratch<RefCell<EntityStorage>>,
}

impl Effects {
    pub fn burst(&mut self, catalog: &Catalog, particles: ParticlesId, burst: Burst) {
        self.particles.emit(catalog, particles, burst, Vec2::ZERO);
    }

    pub fn float(&mut self, text: FloatingText) {
        self.floating.add(text);
    }

    /// Shakes the view by up to `strength` screen pixels, dying away. A stronger shake under way is kept.
    pub fn shake(&mut self, strength: f64, seconds: f64) {
        let strength = clamp_finite(strength, 0.0);
        let seconds = clamp_finite(seconds, 0.0);
        if seconds > 0.0 && strength >= self.shake.reach() {
            self.shake = Shake { strength, seconds, left: seconds };
        }
    }

    /// `seconds` are real ones, so that the view shakes on while the world stands still.
    pub(crate) fn step_shake(&mut self, seconds: f64) {
        let offset = Vec2::towards(self.particles.random() * 360.0) * self.shake.reach();
        self.shaken = [self.shaken[1], offset];
        self.shake.left -= clamp_finite(seconds, 0.0).clamp(0.0, MAX_STEP);
    }

    pub(crate) fn step(
        &mut self,
        entities: &EntityTable,
        now: f64,
        catalog: &Catalog,
        dt: f64,
        payer_at: &dyn Fn(usize, Option<ParticlesId>) -> Payer,
    ) {
        let dt = clamp_finite(dt, 0.0).clamp(0.0, MAX_STEP);
        self.particles.step(catalog, dt);
        self.trails.step(catalog, dt);
        self.floating.step(dt);

        let has_effects = |def: &EntityDef| def.emitter.is_some() || def.trail.is_some();
        if !entities.definitions(catalog).any(has_effects) {
            return;
        }
        for index in 0..entities.ids().len() {
            let def = entities.definition(catalog, index);
            if has_effects(def) && entities.is_alive_at(index) && entities.is_shown(catalog, index) {
                if let Some(emitter) = &def.emitter {
                    self.run_emitter(entities, now, catalog, index, dt, payer_at(index, emitter.particles));
                }
                if def.trail.is_some() {
                    self.trails.extend(entities, catalog, index, payer_at(index, None));
                }
            }
        }
    }

    fn run_emitter(
        &mut self,
        entities: &EntityTable,
        now: f64,
        catalog: &Catalog,
        index: usize,
        dt: f64,
        payer: Payer,
    ) -> Option<()> {
        let emitter = entities.definition(catalog, index).emitter.as_ref()?;
        let particles = emitter.particles?;
        let age = now - entities.headers()[index].born;
        let born_by = |age: f64| (age * emitter.rate + 1e-6) as u64;
        let count = born_by(age).checked_sub(born_by(age - dt)).filter(|&count| count > 0)?;
        let [before, after] = [0.0, 1.0].map(|blend| entities.pose(catalog, index, blend).transform());
        let at = after.to_world(emitter.offset);
        let burst = Burst {
            x: at.x,
            y: at.y,
            color: Some(Color::WHITE.faded(after.alpha as f32)),
            direction: Some(catalog.particles_def(particles)?.direction + after.angle),
            count: Some(u32::try_from(count).unwrap_or(u32::MAX)),
            scale: Some(after.scale.abs()),
            payer,
        };
        self.particles.emit(catalog, particles, burst, before.to_world(emitter.offset) - at);
        Some(())
    }

    /// Trails, entities, particles and floating text, in that order within a layer.
    pub(crate) fn draw_with_entities(&self, painter: &mut WorldPainter) {
        self.trails.draw(painter);
        draw_entities(painter, &mut self.storage.borrow_mut());
        self.particles.draw(painter);
        self.floating.draw(painter);
    }

    pub(crate) fn shake_offset(&self, blend: f32) -> Vec2 {
        let [from, to] = self.shaken;
        from + (to - from) * f64::from(blend)
    }
}
