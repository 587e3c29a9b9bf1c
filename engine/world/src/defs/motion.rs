//! An entity's `motion`.

use serde::Deserialize;

use super::{DefError, Pair, Switch};
use crate::{
    easing::Repeat,
    limits::MAX_PATH_POINTS,
    math::{Vec2, vec2},
};

/// Straight pieces that stand for the curve between two points of a smooth path.
const CURVE_PIECES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ScreenEdge {
    Left,
    Top,
    Right,
    Bottom,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct MotionDef {
    pub speed: f64,
    pub direction: f64,
    acceleration: Option<Pair>,
    gravity: f64,
    pub drag: f64,
    pub max_speed: Option<f64>,
    pub spin: f64,
    pub face: bool,
    pub flip: bool,
    bounce: Option<Switch<Vec<ScreenEdge>>>,
    pub bounciness: Option<f64>,
    pub wrap: bool,
    pub wave: Option<WaveDef>,
    pub seek: Option<SeekDef>,
    pub separate: Option<SeparateDef>,
    pub orbit: Option<OrbitDef>,
    pub path: Option<PathDef>,
    /// Gravity, and acceleration in a fixed direction.
    #[serde(skip)]
    pub pull: Vec2,
    /// Acceleration along the way it is going.
    #[serde(skip)]
    pub thrust: f64,
    /// Whether it bounces at the left, top, right and bottom.
    #[serde(skip)]
    pub edges: [bool; 4],
    /// Whether anything but a steady pull and spin acts on it.
    #[serde(skip)]
    pub guided: bool,
    /// Whether that is only a `seek` which turns at once, as in most crowds.
    #[serde(skip)]
    pub only_chases: bool,
}

impl MotionDef {
    pub(super) fn prepare(&mut self) -> Result<(), DefError> {
        self.pull = vec2(0.0, self.gravity);
        match self.acceleration {
            Some(Pair::One(thrust)) => self.thrust = thrust,
            Some(Pair::Two(pull)) => self.pull += pull,
            None => {}
        }
        self.edges =
            [ScreenEdge::Left, ScreenEdge::Top, ScreenEdge::Right, ScreenEdge::Bottom].map(
                |edge| match &self.bounce {
                    Some(Switch::Flag(all)) => *all,
                    Some(Switch::With(edges)) => edges.contains(&edge),
                    None => false,
                },
            );
        let does_more = self.thrust != 0.0
            || self.drag > 0.0
            || self.face
            || self.max_speed.is_some()
            || self.wave.is_some()
            || self.orbit.is_some()
            || self.path.is_some();
        self.guided = does_more || self.flip || self.seek.is_some();
        self.only_chases = !does_more && self.seek.as_ref().is_some_and(|seek| seek.turn.is_none());
        self.path.as_mut().map_or(Ok(()), PathDef::prepare)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct WaveDef {
    amplitude: f64,
    frequency: f64,
    pub direction: Option<f64>,
}

impl Default for WaveDef {
    fn default() -> Self {
        Self { amplitude: 20.0, frequency: 1.0, direction: None }
    }
}

impl WaveDef {
    pub(crate) fn offset(&self, age: f64) -> f64 {
        self.amplitude * libm::sin(age * self.frequency * std::f64::consts::TAU)
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct SeekDef {
    pub tag: Option<String>,
    pub turn: Option<f64>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct SeparateDef {
    pub tag: String,
    pub strength: f64,
    pub radius: Option<f64>,
}

impl Default for SeparateDef {
    fn default() -> Self {
        Self { tag: String::new(), strength: 10.0, radius: None }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct OrbitDef {
    pub radius: f64,
    pub speed: f64,
    pub start: f64,
}

impl Default for OrbitDef {
    fn default() -> Self {
        Self { radius: 50.0, speed: 90.0, start: 0.0 }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct PathDef {
    points: Vec<Vec2>,
    speed: Option<f64>,
    repeat: Repeat,
    smooth: bool,
    /// How far along the path each of its [`corner`](Self::corner)s lies.
    #[serde(skip)]
    distances: Vec<f64>,
}

impl PathDef {
    fn prepare(&mut self) -> Result<(), DefError> {
        if self.points.len() > MAX_PATH_POINTS {
            let message = format!("a path has at most {MAX_PATH_POINTS} points");
            return Err(DefError::new("motion.path.points", message));
        }
        let closed = self.repeat == Repeat::Loop;
        self.points.insert(0, Vec2::ZERO);
        self.points.extend(closed.then_some(Vec2::ZERO));
        self.points.dedup();
        let pieces = (self.points.len() - 1) * if self.smooth { CURVE_PIECES } else { 1 };
        self.distances = vec![0.0];
        for i in 0..pieces {
            self.distances.push(self.distances[i] + (self.corner(i + 1) - self.corner(i)).length());
        }
        Ok(())
    }

    /// Where one straight piece meets the next. Those of a smooth path lie on a Catmull-Rom curve, and are worked out
    /// when they are needed, so that a path takes little more memory than its text.
    fn corner(&self, number: usize) -> Vec2 {
        if !self.smooth {
            return self.points[number];
        }
        let last = self.points.len() as isize - 1;
        let i = (number / CURVE_PIECES) as isize;
        if i == last {
            return self.points[i as usize];
        }
        // The last point of a closed path repeats its first.
        let closed = self.repeat == Repeat::Loop;
        let at = |i: isize| self.points[if closed { i.rem_euclid(last) } else { i.clamp(0, last) } as usize];
        let [a, b, c, d] = [i - 1, i, i + 1, i + 2].map(at);
        let t = (number % CURVE_PIECES) as f64 / CURVE_PIECES as f64;
        let cubic = ((b - c) * 3.0 + d - a) * t + a * 2.0 - b * 5.0 + c * 4.0 - d;
        b + (cubic * t + c - a) * (t / 2.0)
    }

    /// How far from its start an entity of this age is.
    pub(crate) fn offset(&self, age: f64) -> Vec2 {
        let length = self.distances[self.distances.len() - 1];
        if length < 1e-9 {
            return Vec2::ZERO;
        }
        let distance = self.repeat.fold((age * self.speed.unwrap_or(100.0) / length).max(0.0)) * length;
        let next = self.distances.partition_point(|&at| at <= distance);
        let from = self.corner(next - 1);
        let Some(&end) = self.distances.get(next) else { return from };
        let start = self.distances[next - 1];
        from + (self.corner(next) - from) * ((distance - start) / (end - start))
    }
}
