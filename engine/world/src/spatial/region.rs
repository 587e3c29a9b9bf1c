//! All that a travelling solid passes over, and quick ways to rule out that it meets something.

use super::solid::Solid;
use crate::math::{Bounds, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SweptRegion {
    /// Where it starts.
    pub solid: Solid,
    pub travel: Vec2,
}

/// The strip between two parallel lines. It fits a long slanted thing, which an upright box does not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Band {
    /// The unit vector across the strip, along which `min` and `max` are measured.
    pub normal: Vec2,
    pub min: f64,
    pub max: f64,
}

impl Band {
    #[inline]
    pub(super) fn around(bounds: Bounds, normal: Vec2) -> Self {
        let middle = bounds.center().dot(normal);
        let reach = bounds.size().dot(normal.abs()) * 0.5;
        Self { normal, min: middle - reach, max: middle + reach }
    }

    /// The two have one normal, here and in [`meets`](Self::meets).
    pub(super) fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max), ..self }
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        (self.min <= other.max) & (other.min <= self.max)
    }

    /// Whether it leaves out enough of a box to be worth a test of its own.
    pub(super) fn narrows(self, bounds: Bounds) -> bool {
        self.max - self.min < 0.7 * bounds.size().dot(self.normal.abs())
    }
}

impl SweptRegion {
    pub(crate) fn still(solid: Solid) -> Self {
        Self { solid, travel: Vec2::ZERO }
    }

    /// More than rounding can add to the reach of an exact test. That of a circle that grazes a corner is the
    /// largest, at the square root of the precision of its distance.
    #[inline]
    fn slack(&self) -> f64 {
        let sum = |vector: Vec2| vector.x.abs() + vector.y.abs();
        let length = sum(self.travel) + sum(self.solid.half) + self.solid.radius;
        1e-4 + length * 1e-6 + sum(self.solid.center) * 1e-12
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        let slack = self.slack();
        self.solid.bounds().swept(self.travel).grown(vec2(slack, slack))
    }

    #[inline]
    pub(super) fn band_across(&self, normal: Vec2) -> Band {
        let Solid { center, half, radius, axis } = self.solid;
        let start = center.dot(normal);
        let end = start + self.travel.dot(normal);
        let reach = half.dot(normal.turned_back(axis).abs()) + radius + self.slack();
        Band { normal, min: start.min(end) - reach, max: start.max(end) + reach }
    }

    /// The band along its length, if it is long and slanted.
    pub(super) fn band(&self) -> Option<Band> {
        let Solid { half, axis, .. } = self.solid;
        let along = if self.travel.length() > half.x.max(half.y) {
            self.travel.unit()?
        } else if half.x > half.y {
            axis
        } else {
            axis.across()
        };
        let band = self.band_across(along.across());
        band.narrows(self.bounds()).then_some(band)
    }
}

/// A region that is about to be tried against many boxes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RegionTest {
    pub region: SweptRegion,
    bounds: Bounds,
    band: Option<Band>,
}

impl RegionTest {
    pub(crate) fn new(region: SweptRegion) -> Self {
        Self { region, bounds: region.bounds(), band: region.band() }
    }

    #[inline]
    pub(crate) fn may_meet(&self, bounds: Bounds) -> bool {
        self.bounds.meets(bounds)
            && self.band.is_none_or(|band| band.meets(Band::around(bounds, band.normal)))
    }
}
