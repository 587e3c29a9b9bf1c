//! Vectors and boxes. Only `libm` and exactly rounded operations are used, so every machine agrees.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

use crate::limits::MAX_NUMBER;

/// `value` within the range that the world works in, or `fallback` when it is not finite.
pub(crate) fn clamp_finite(value: f64, fallback: f64) -> f64 {
    if value.is_finite() { value.clamp(-MAX_NUMBER, MAX_NUMBER) } else { fallback }
}

/// The same as `libm::floor` and a cast, without the call.
#[inline]
pub(crate) fn floor_to_i32(number: f64) -> i32 {
    let whole = number as i32;
    whole.saturating_sub(i32::from(f64::from(whole) > number))
}

/// The same turn, in degrees between -180 and 180.
pub(crate) fn shortest_turn(degrees: f64) -> f64 {
    libm::remainder(degrees, 360.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub(crate) struct Vec2 {
    pub x: f64,
    pub y: f64,
}

#[inline]
pub(crate) const fn vec2(x: f64, y: f64) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub(crate) const ZERO: Self = vec2(0.0, 0.0);
    pub(crate) const RIGHT: Self = vec2(1.0, 0.0);

    pub(crate) const DOWN: Self = vec2(0.0, 1.0);

    /// A point from outside, or nothing when it is not finite.
    pub(crate) fn checked([x, y]: [f64; 2]) -> Option<Self> {
        (x.is_finite() && y.is_finite()).then(|| vec2(clamp_finite(x, 0.0), clamp_finite(y, 0.0)))
    }

    /// A point from outside that is only looked at, and so may lie beyond the world's range.
    pub(crate) fn finite([x, y]: [f64; 2]) -> Option<Self> {
        (x.is_finite() && y.is_finite()).then_some(vec2(x, y))
    }

    /// The unit vector at an angle, exact at right angles so that straight motion stays straight.
    #[inline]
    pub(crate) fn towards(degrees: f64) -> Self {
        if degrees == 0.0 {
            return Self::RIGHT;
        }
        let quarters = libm::round(degrees / 90.0);
        let (sin, cos) = libm::sincos((degrees - quarters * 90.0).to_radians());
        match quarters as i64 & 3 {
            0 => vec2(cos, sin),
            1 => vec2(0.0 - sin, cos),
            2 => vec2(-cos, 0.0 - sin),
            _ => vec2(sin, -cos),
        }
    }

    pub(crate) fn degrees(self) -> f64 {
        libm::atan2(self.y, self.x).to_degrees()
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(crate) fn unit(self) -> Option<Self> {
        let length = self.length();
        (length > 1e-12).then(|| vec2(self.x / length, self.y / length))
    }

    /// Turned by the angle of the unit vector `by`.
    #[inline]
    pub(crate) fn turned(self, by: Self) -> Self {
        vec2(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    #[inline]
    pub(crate) fn turned_back(self, by: Self) -> Self {
        self.turned(vec2(by.x, -by.y))
    }

    /// A quarter turn clockwise.
    #[inline]
    pub(crate) fn across(self) -> Self {
        vec2(-self.y, self.x)
    }

    #[inline]
    pub(crate) fn abs(self) -> Self {
        vec2(self.x.abs(), self.y.abs())
    }

    #[inline]
    pub(crate) fn to_f32(self) -> [f32; 2] {
        [self.x as f32, self.y as f32]
    }
}

impl From<[f64; 2]> for Vec2 {
    fn from([x, y]: [f64; 2]) -> Self {
        vec2(x, y)
    }
}

impl From<Vec2> for [f64; 2] {
    fn from(vector: Vec2) -> Self {
        [vector.x, vector.y]
    }
}

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    #[inline]
    pub(crate) fn around(center: Vec2, half: Vec2) -> Self {
        Self { min: center - half, max: center + half }
    }

    #[inline]
    pub(crate) fn at(point: Vec2) -> Self {
        Self { min: point, max: point }
    }

    /// The least box that holds both.
    #[inline]
    pub(crate) fn joined(self, other: Self) -> Self {
        Self {
            min: vec2(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: vec2(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Even with rounding, no point of the box is nearer than this.
    #[inline]
    pub(crate) fn distance_squared(self, point: Vec2) -> f64 {
        let before = self.min - point;
        let beyond = point - self.max;
        let gap = vec2(before.x.max(beyond.x).max(0.0), before.y.max(beyond.y).max(0.0));
        gap.dot(gap)
    }

    #[inline]
    pub(crate) fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub(crate) fn size(self) -> Vec2 {
        self.max - self.min
    }

    #[inline]
    pub(crate) fn grown(self, by: Vec2) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    #[inline]
    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// All that the box passes over as it travels.
    #[inline]
    pub(crate) fn swept(self, travel: Vec2) -> Self {
        Self::around(self.center() + travel * 0.5, (self.size() + travel.abs()) * 0.5)
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.joined(other) == self
    }

    /// The shares of its travel between which it meets another box.
    pub(crate) fn shares_within(self, travel: Vec2, other: Self) -> Option<[f64; 2]> {
        let from = other.min - self.max;
        let to = other.max - self.min;
        let mut shares = [0.0_f64, 1.0];
        for (from, to, speed) in [(from.x, to.x, travel.x), (from.y, to.y, travel.y)] {
            if speed != 0.0 {
                let [one, another] = [from / speed, to / speed];
                shares = [shares[0].max(one.min(another)), shares[1].min(one.max(another))];
            } else if from > 0.0 || to < 0.0 {
                return None;
            }
        }
        (shares[0] <= shares[1]).then_some(shares)
    }

    /// Without short cuts, as the outcome of each comparison is too random for a branch.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }
}
