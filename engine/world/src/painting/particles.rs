//! Living particles: their birth, motion and drawing.

use std::collections::BTreeMap;

use coinop_draw::{Color, Figure, Payer, Shape};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    appearance::{Appearance, Visual, interpolate_keys, multiply},
    painter::WorldPainter,
    quota::Quota,
};
use crate::{
    animating::Playhead,
    catalog::Catalog,
    defs::{Pair, ParticleShape, ParticlesDef},
    entities::Pose,
    ids::ParticlesId,
    limits::MAX_PARTICLES,
    math::{Vec2, clamp_finite},
};

/// A spark is drawn as long as the way that it goes in this many seconds.
const SPARK_SECONDS: f32 = 0.04;
/// The width of a ring's band, as a share of its diameter.
const RING_WIDTH: f32 = 0.08;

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
    pub payer: Payer,
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: [f32; 2],
    velocity: [f32; 2],
    age: f32,
    life: f32,
    size: f32,
    /// At birth, in degrees.
    angle: f32,
    spin: f32,
    tint: Color,
}

#[derive(Clone, Debug)]
pub(super) struct Particles {
    /// One for each definition and payer, so that each is drawn as one batch.
    pools: BTreeMap<(ParticlesId, Payer), Vec<Particle>>,
    living: Quota,
    stream: Pcg32,
}

impl Default for Particles {
    fn default() -> Self {
        Self { pools: BTreeMap::new(), living: Quota::default(), stream: Pcg32::seed_from_u64(0) }
    }
}

impl Particles {
    /// From 0 up to, but not including, 1.
    pub(super) fn random(&mut self) -> f64 {
        f64::from(self.stream.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    fn pick(&mut self, range: Pair) -> f64 {
        let range = range.both();
        range.x + (range.y - range.x) * self.random()
    }

    /// The particles start anywhere from the burst's position to `smear` away, so a fast emitter leaves no clumps.
    pub(super) fn emit(&mut self, catalog: &Catalog, id: ParticlesId, burst: Burst, smear: Vec2) {
        let Some(def) = catalog.particles_def(id) else { return };
        let Some(at) = Vec2::checked([burst.x, burst.y]) else { return };
        let count =
            (burst.count.unwrap_or(def.count) as usize).min(self.living.room(burst.payer, MAX_PARTICLES));
        self.living.add(burst.payer, count);
        let mut particles = self.pools.remove(&(id, burst.payer)).unwrap_or_default();
        for _ in 0..count {
            let at = at + smear * self.random();
            particles.push(self.born(def, &burst, at));
        }
        self.pools.insert((id, burst.payer), particles);
    }

    fn born(&mut self, def: &ParticlesDef, burst: &Burst, at: Vec2) -> Particle {
        let scale = burst.scale.map_or(1.0, |scale| clamp_finite(scale, 1.0));
        let direction =
            burst.direction.map_or(def.direction, |direction| clamp_finite(direction, def.direction));
        let heading = Vec2::towards(direction + (self.random() - 0.5) * def.spread);
        let scatter = Vec2::towards(self.random() * 360.0) * (self.random().sqrt() * def.radius * scale);
        let shade = def.palette.get((self.random() * def.palette.len() as f64) as usize);
        let spin = self.pick(def.spin) as f32;
        Particle {
            position: (at + scatter).to_f32(),
            velocity: (heading * (self.pick(def.speed) * scale)).to_f32(),
            age: 0.0,
            life: (self.pick(def.life) as f32).max(f32::EPSILON),
            size: (self.pick(def.size) * scale).abs() as f32,
            angle: if spin == 0.0 { 0.0 } else { self.random() as f32 * 360.0 },
            spin,
            tint: multiply(*shade.unwrap_or(&Color::WHITE), burst.color.unwrap_or(Color::WHITE)),
        }
    }

    pub(super) fn step(&mut self, catalog: &Catalog, dt: f64) {
        self.living.clear();
        self.pools.retain(|&(def, payer), pool| {
            let Some(def) = catalog.particles_def(def) else { return false };
            let pull = (def.gravity.both() * dt).to_f32();
            let kept = libm::exp(-def.drag.max(0.0) * dt) as f32;
            pool.retain_mut(|particle| {
                particle.velocity = [0, 1].map(|axis| (particle.velocity[axis] + pull[axis]) * kept);
                particle.position =
                    [0, 1].map(|axis| particle.position[axis] + particle.velocity[axis] * dt as f32);
                particle.age += dt as f32;
                particle.age < particle.life
            });
            self.living.add(payer, pool.len());
            // Otherwise each definition would keep the memory of its largest burst.
            if pool.len() < pool.capacity() / 4 {
                pool.shrink_to(pool.len() * 2);
            }
            !pool.is_empty()
        });
    }

    pub(super) fn draw(&self, painter: &mut WorldPainter) {
        let catalog = painter.catalog;
        let lag = painter.lag as f32;
        for (&(def, payer), pool) in &self.pools {
            let Some(def) = catalog.particles_def(def) else { continue };
            let pen = painter.pen(def.layer, def.blend, payer);
            let animation = def.animation.as_deref().map(|name| (name, Playhead::FROM_BIRTH));
            let sprite = catalog
                .sprite_def(def.sprite)
                .map(|sprite| (sprite.size, Visual::sprite(sprite, None, animation)));
            for particle in pool {
                let (pose, age) = particle.pose(def, lag);
                let color =
                    interpolate_keys(&def.colors, age / particle.life, Color::mix).unwrap_or(Color::WHITE);
                let color = multiply(color, particle.tint);
                if let Some((size, art)) = sprite {
                    let appearance = Appearance::centered(art, Pair::One(1.0).fit(size), color);
                    painter.stamp(&pen, &appearance, std::iter::once((pose, age.into())));
                } else {
                    painter.list.shape(&pen, particle.shape(def.shape, pose, color.faded(pose.alpha)));
                }
            }
        }
    }
}

impl Particle {
    /// Its pose and age `lag` seconds ago, with its size as the scale.
    fn pose(&self, def: &ParticlesDef, lag: f32) -> (Pose, f32) {
        let lag = lag.min(self.age);
        let age = self.age - lag;
        let over_life =
            |keys: &[f32]| interpolate_keys(keys, age / self.life, |a, b, t| a + (b - a) * t).unwrap_or(1.0);
        let pose = Pose {
            position: [0, 1].map(|axis| self.position[axis] - self.velocity[axis] * lag),
            angle: self.angle + self.spin * age,
            scale: (self.size * over_life(&def.scales)).abs(),
            alpha: over_life(&def.alphas),
        };
        (pose, age)
    }

    fn shape(&self, shape: ParticleShape, pose: Pose, color: Color) -> Shape {
        let size = pose.scale;
        let radius = pose.scale / 2.0;
        let figure = match shape {
            ParticleShape::Circle => Figure::Ellipse { radii: [radius; 2] },
            ParticleShape::Square => Figure::Rect { size: [size; 2], radius: 0.0 },
            ParticleShape::Star => Figure::Star { radius, points: 5, inner: 0.45 },
            ParticleShape::Ring => Figure::Arc {
                radius,
                width: size * RING_WIDTH,
                sweep: std::f32::consts::TAU,
                round_caps: false,
            },
            ParticleShape::Spark => {
                let tail = [0, 1]
                    .map(|axis| pose.position[axis] - self.velocity[axis] * SPARK_SECONDS.min(self.age));
                return Shape::line(tail, pose.position, size, color);
            }
        };
        Shape { angle: pose.angle.to_radians(), ..Shape::solid(figure, pose.position, color) }
    }
}
