//! The curves that a change can follow, and what it does at its end.

use std::f64::consts::{FRAC_PI_2, TAU};

use serde::{Deserialize, Serialize};

/// An index into [`Easing::NAMES`]. The default is linear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Easing(u8);

impl Easing {
    pub const LINEAR: Self = Self(0);

    #[rustfmt::skip]
    pub const NAMES: &[&str] = &[
        "linear",
        "in_quad", "out_quad", "in_out_quad",
        "in_cubic", "out_cubic", "in_out_cubic",
        "in_quart", "out_quart", "in_out_quart",
        "in_sine", "out_sine", "in_out_sine",
        "in_expo", "out_expo", "in_out_expo",
        "in_circ", "out_circ", "in_out_circ",
        "in_back", "out_back", "in_out_back",
        "in_elastic", "out_elastic", "in_out_elastic",
        "in_bounce", "out_bounce", "in_out_bounce",
    ];

    /// The `in` form of each row of names; the other two are its reflections.
    const CURVES: [fn(f64) -> f64; 9] = [
        |t| t * t,
        |t| t * t * t,
        |t| t * t * t * t,
        |t| 1.0 - libm::cos(t * FRAC_PI_2),
        |t| (libm::exp2(10.0 * t) - 1.0) / 1023.0,
        |t| 1.0 - (1.0 - t * t).sqrt(),
        |t| t * t * (t + 1.70158 * (t - 1.0)),
        |t| (libm::exp2(10.0 * t) - 1.0) / 1023.0 * libm::cos((1.0 - t) * TAU / 0.3),
        bounce,
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|index| Self(index as u8))
    }

    /// Exactly 0 at or before 0, and exactly 1 at or after 1. Some curves overshoot in between.
    pub fn apply(self, t: f64) -> f64 {
        if t.is_nan() || t <= 0.0 {
            return 0.0;
        }
        if t >= 1.0 {
            return 1.0;
        }
        let Some(index) = usize::from(self.0).checked_sub(1) else { return t };
        let curve = Self::CURVES[index / 3 % Self::CURVES.len()];
        match index % 3 {
            0 => curve(t),
            1 => 1.0 - curve(1.0 - t),
            _ if t < 0.5 => curve(2.0 * t) / 2.0,
            _ => 1.0 - curve(2.0 - 2.0 * t) / 2.0,
        }
    }
}

/// A dropped ball, backwards: half an arc, and three that are each half as long as the one before.
fn bounce(t: f64) -> f64 {
    let time = (1.0 - t) * 2.75;
    let arcs = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25), (2.625, 0.125)];
    arcs.iter().map(|(peak, half)| half * half - (time - peak) * (time - peak)).fold(0.0, f64::max)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    #[default]
    Once,
    /// Starts again from the beginning, for ever.
    Loop,
    /// Goes there and back, for ever.
    Yoyo,
}

impl Repeat {
    /// How far along the way, from 0 to 1, after so many lengths of it.
    pub(crate) fn fold(self, lengths: f64) -> f64 {
        match self {
            Self::Once => lengths.min(1.0),
            Self::Loop => libm::fmod(lengths, 1.0),
            Self::Yoyo => 1.0 - (libm::fmod(lengths, 2.0) - 1.0).abs(),
        }
    }
}
