//! Circles and boxes: whether two overlap, and when one that travels first meets another.

use crate::{
    math::{Bounds, Vec2, vec2},
    work::units,
};

/// Solids meet only once they are this deep in each other, so that one can rest on another or slide along it
/// without rounding turning that into a hit.
pub(crate) const SKIN: f64 = 1.0 / 65536.0;

/// A circle when `half` is zero, and otherwise a box with no radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Solid {
    pub center: Vec2,
    pub half: Vec2,
    pub radius: f64,
    /// The unit vector along the box's width.
    pub axis: Vec2,
}

/// The shortest way out of another solid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub normal: Vec2,
    pub depth: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    /// The share of the travel that was done.
    pub time: f64,
    /// Out of the solid that was met.
    pub normal: Vec2,
}

impl Default for Solid {
    fn default() -> Self {
        Self::circle(Vec2::ZERO, 0.0)
    }
}

impl Solid {
    pub(crate) fn circle(center: Vec2, radius: f64) -> Self {
        Self { center, half: Vec2::ZERO, radius, axis: Vec2::RIGHT }
    }

    pub(crate) fn upright(center: Vec2, half: Vec2) -> Self {
        Self { center, half, radius: 0.0, axis: Vec2::RIGHT }
    }

    #[inline]
    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { center: self.center + by, ..self }
    }

    pub(crate) fn is_point(&self) -> bool {
        self.is_round() && self.radius == 0.0
    }

    pub(crate) fn is_round(&self) -> bool {
        self.half == Vec2::ZERO
    }

    fn is_upright(&self) -> bool {
        self.axis == Vec2::RIGHT
    }

    /// What [`overlap`](Self::overlap) or [`sweep`](Self::sweep) counts as.
    #[inline]
    pub(crate) fn work_against(&self, other: &Self) -> u32 {
        let is_simple = self.is_round() || other.is_round() || self.is_upright() && other.is_upright();
        if is_simple { units::SOLID } else { units::TURNED_BOXES }
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        let half = self.half;
        let turn = self.axis.abs();
        let reach = vec2(half.dot(turn) + self.radius, half.x * turn.y + half.y * turn.x + self.radius);
        Bounds::around(self.center, reach)
    }

    /// Whether they overlap, for a caller that needs no way out.
    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        if self.is_round() && other.is_round() {
            return self.meets_circle(other.center, other.radius);
        }
        self.overlap(other).is_some()
    }

    /// The same for a circle, when this is one too.
    #[inline(always)]
    pub(crate) fn meets_circle(&self, center: Vec2, radius: f64) -> bool {
        let gap = self.center - center;
        let reach = self.radius + radius - SKIN;
        let reach = if reach > 0.0 { reach } else { 0.0 };
        gap.dot(gap) <= reach * reach
    }

    pub(crate) fn overlap(&self, other: &Self) -> Option<Push> {
        if self.is_round() {
            let (point, rounded) = self.as_point_against(other);
            rounded.overlap(point).map(|push| Push { normal: push.normal.turned(other.axis), ..push })
        } else if other.is_round() {
            other.overlap(self).map(|push| Push { normal: -push.normal, ..push })
        } else if self.is_upright() && other.is_upright() {
            leave(self.upright_slabs(other))
        } else {
            leave(self.slabs(other))
        }
    }

    /// Where this first enters `other` as it travels. Nothing when it starts inside.
    pub(crate) fn sweep(&self, travel: Vec2, other: &Self) -> Option<Hit> {
        if self.is_round() {
            let (point, rounded) = self.as_point_against(other);
            let hit = rounded.sweep(point, travel.turned_back(other.axis))?;
            Some(Hit { normal: hit.normal.turned(other.axis), ..hit })
        } else if other.is_round() {
            other.sweep(-travel, self).map(|hit| Hit { normal: -hit.normal, ..hit })
        } else if self.is_upright() && other.is_upright() {
            enter(self.upright_slabs(other), travel).filter(|hit| hit.time >= 0.0)
        } else {
            enter(self.slabs(other), travel).filter(|hit| hit.time >= 0.0)
        }
    }

    /// A circle meets a solid where its centre meets that solid grown by its radius. In `other`'s frame.
    fn as_point_against(&self, other: &Self) -> (Vec2, Rounded) {
        let radius = self.radius + other.radius - SKIN;
        let shrink = |half: f64| (half + radius.min(0.0)).max(0.0);
        let rounded =
            Rounded { half: vec2(shrink(other.half.x), shrink(other.half.y)), radius: radius.max(0.0) };
        ((self.center - other.center).turned_back(other.axis), rounded)
    }

    /// For each axis that could part two boxes: the axis, the gap between their centres, and their joint reach.
    fn slabs(&self, other: &Self) -> impl Iterator<Item = (Vec2, f64, f64)> {
        let axes = [other.axis.across(), other.axis, self.axis.across(), self.axis];
        axes.into_iter().take(if self.axis == other.axis { 2 } else { 4 }).map(|axis| {
            let reach = |solid: &Self| solid.half.dot(axis.turned_back(solid.axis).abs());
            (axis, (self.center - other.center).dot(axis), reach(self) + reach(other) - SKIN)
        })
    }

    /// The same for two upright boxes, which are the usual case.
    #[inline]
    fn upright_slabs(&self, other: &Self) -> [(Vec2, f64, f64); 2] {
        let gap = self.center - other.center;
        let reach = self.half + other.half;
        let down = other.axis.across();
        [(down, gap.dot(down), reach.y - SKIN), (other.axis, gap.dot(other.axis), reach.x - SKIN)]
    }
}

fn sign(value: f64) -> f64 {
    if value > 0.0 { 1.0 } else { -1.0 }
}

/// The shortest way out of the slabs, for a point that is within them all.
#[inline]
pub(super) fn leave(slabs: impl IntoIterator<Item = (Vec2, f64, f64)>) -> Option<Push> {
    let push = |(axis, gap, reach): (Vec2, f64, f64)| Push {
        normal: axis * sign(gap),
        depth: reach - gap.abs() + SKIN,
    };
    slabs.into_iter().map(push).min_by(|a, b| a.depth.total_cmp(&b.depth)).filter(|push| push.depth >= SKIN)
}

/// When a travelling point is first within all the slabs; a negative time if it already is.
pub(super) fn enter(slabs: impl IntoIterator<Item = (Vec2, f64, f64)>, travel: Vec2) -> Option<Hit> {
    let mut hit = Hit { time: -1.0, normal: Vec2::ZERO };
    let mut leaves = 1.0_f64;
    for (axis, gap, reach) in slabs {
        let speed = travel.dot(axis);
        if speed == 0.0 {
            if gap.abs() > reach {
                return None;
            }
            continue;
        }
        let side = sign(-speed);
        let time = (side * reach - gap) / speed;
        if time > hit.time {
            hit = Hit { time, normal: axis * side };
        }
        leaves = leaves.min((-side * reach - gap) / speed);
    }
    (hit.time <= leaves && leaves >= 0.0).then_some(hit)
}

/// An upright box about the origin, grown by a radius.
struct Rounded {
    half: Vec2,
    radius: f64,
}

impl Rounded {
    fn overlap(&self, point: Vec2) -> Option<Push> {
        let beyond = point.abs() - self.half;
        let side = vec2(sign(point.x), sign(point.y));
        let (outward, distance) = if beyond.x > 0.0 && beyond.y > 0.0 {
            (vec2(beyond.x * side.x, beyond.y * side.y), beyond.length())
        } else if beyond.x > beyond.y {
            (vec2(side.x, 0.0), beyond.x)
        } else {
            (vec2(0.0, side.y), beyond.y)
        };
        (distance <= self.radius).then(|| Push {
            normal: outward.unit().unwrap_or(vec2(0.0, side.y)),
            depth: self.radius - distance + SKIN,
        })
    }

    fn sweep(&self, point: Vec2, travel: Vec2) -> Option<Hit> {
        if self.half == Vec2::ZERO {
            return sweep_circle(point, travel, self.radius);
        }
        let slabs = [
            (vec2(0.0, 1.0), point.y, self.half.y + self.radius),
            (Vec2::RIGHT, point.x, self.half.x + self.radius),
        ];
        let hit = enter(slabs, travel)?;
        let at = point + travel * hit.time.max(0.0);
        if self.radius > 0.0 && at.x.abs() > self.half.x && at.y.abs() > self.half.y {
            let corner = vec2(self.half.x * sign(at.x), self.half.y * sign(at.y));
            return sweep_circle(point - corner, travel, self.radius);
        }
        (hit.time >= 0.0).then_some(hit)
    }
}

/// Against the circle about a corner, from which `point` is measured.
pub(super) fn sweep_circle(point: Vec2, travel: Vec2, radius: f64) -> Option<Hit> {
    let closing = -point.dot(travel);
    let outside = point.dot(point) - radius * radius;
    let root = closing * closing - travel.dot(travel) * outside;
    if closing <= 0.0 || outside < 0.0 || root < 0.0 {
        return None;
    }
    let time = Some(outside / (closing + root.sqrt())).filter(|&time| time <= 1.0)?;
    Some(Hit { time, normal: (point + travel * time).unit().or((-travel).unit())? })
}
