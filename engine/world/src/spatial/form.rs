//! The exact area of something: a circle, a box or a convex polygon.

use super::solid::{Hit, Push, SKIN, Solid, enter, leave, sweep_circle};
use crate::{
    math::{Bounds, Vec2, vec2},
    work::units,
};

const BOX: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

/// A convex outline, or a line of two points, as the upright box around it and where its corners lie in that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Convex {
    pub center: Vec2,
    pub half: Vec2,
    /// From -1 to 1 on each axis. There are none when it fills the box.
    pub corners: Vec<Vec2>,
}

impl Convex {
    pub(crate) fn of(points: impl Iterator<Item = Vec2> + Clone) -> Self {
        let bounds = points.clone().map(Bounds::at).reduce(Bounds::joined).unwrap_or_default();
        let center = bounds.center();
        let half = bounds.size() * 0.5;
        let share = |from_center: f64, half: f64| if half > 0.0 { from_center / half } else { 0.0 };
        let within = |point: Vec2| vec2(share(point.x - center.x, half.x), share(point.y - center.y, half.y));
        let mut corners: Vec<Vec2> = points.map(within).collect();
        if BOX.iter().all(|wanted| corners.iter().any(|corner| (*corner - *wanted).length() < 1e-9)) {
            corners.clear();
        }
        Self { center, half, corners }
    }

    /// With its origin at `origin`, and a step along its x and its y going by `axes`.
    #[inline]
    pub(crate) fn placed(&self, origin: Vec2, [across, down]: [Vec2; 2]) -> Form<'_> {
        let center = origin + across * self.center.x + down * self.center.y;
        let axes = [across * self.half.x, down * self.half.y];
        let is_upright = across.x == 0.0 && down.y == 0.0 || across.y == 0.0 && down.x == 0.0;
        match self.corners.as_slice() {
            [] if is_upright => Form::Solid(Solid::upright(center, axes[0].abs() + axes[1].abs())),
            [] => Form::Polygon(Polygon { center, axes, corners: &BOX }),
            corners => Form::Polygon(Polygon { center, axes, corners }),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Polygon<'a> {
    center: Vec2,
    /// Where a corner at (1, 0) and one at (0, 1) would lie from the centre.
    axes: [Vec2; 2],
    corners: &'a [Vec2],
}

impl<'a> Polygon<'a> {
    /// `corners` are those of a [`Convex`] whose box has become `solid`.
    fn within(solid: &Solid, corners: &'a [Vec2]) -> Self {
        let axes = [solid.axis * solid.half.x, solid.axis.across() * solid.half.y];
        Self { center: solid.center, axes, corners }
    }

    pub(crate) fn points(self) -> impl Iterator<Item = Vec2> + Clone + use<'a> {
        self.corners.iter().map(move |corner| self.center + self.axes[0] * corner.x + self.axes[1] * corner.y)
    }

    /// The unit vectors across its edges. A line has its own direction too, for its ends.
    fn normals(self) -> impl Iterator<Item = Vec2> + use<'a> {
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let is_line = self.corners.len() == 2;
        edges.enumerate().filter_map(move |(number, (from, to))| {
            let along = (self.axes[0] * (to.x - from.x) + self.axes[1] * (to.y - from.y)).unit()?;
            Some(if is_line && number == 1 { along } else { along.across() })
        })
    }

    fn span(self, axis: Vec2) -> [f64; 2] {
        let along = self.points().map(|point| point.dot(axis));
        along.fold([f64::INFINITY, f64::NEG_INFINITY], |[min, max], at| [min.min(at), max.max(at)])
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Form<'a> {
    Solid(Solid),
    Polygon(Polygon<'a>),
}

impl<'a> Form<'a> {
    /// See [`Polygon::within`]. With no corners it is the solid itself.
    #[inline(always)]
    pub(crate) fn of(solid: Solid, corners: &'a [Vec2]) -> Self {
        if corners.is_empty() { Self::Solid(solid) } else { Self::Polygon(Polygon::within(&solid, corners)) }
    }

    #[inline]
    pub(crate) fn moved(self, by: Vec2) -> Self {
        match self {
            Self::Solid(solid) => Self::Solid(solid.moved(by)),
            Self::Polygon(polygon) => Self::Polygon(Polygon { center: polygon.center + by, ..polygon }),
        }
    }

    /// A solid that holds it.
    #[inline]
    pub(crate) fn hull(&self) -> Solid {
        match self {
            Self::Solid(solid) => *solid,
            Self::Polygon(polygon) => {
                let [[left, right], [top, bottom]] = [Vec2::RIGHT, Vec2::DOWN].map(|axis| polygon.span(axis));
                let bounds = Bounds { min: vec2(left, top), max: vec2(right, bottom) };
                Solid::upright(bounds.center(), bounds.size() * 0.5)
            }
        }
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        self.hull().bounds()
    }

    /// What [`overlap`](Self::overlap) or [`sweep`](Self::sweep) counts as.
    #[inline]
    pub(crate) fn work_against(&self, other: &Self) -> u32 {
        if let (Self::Solid(own), Self::Solid(other)) = (self, other) {
            return own.work_against(other);
        }
        let corners = (self.polygon().corners.len() + other.polygon().corners.len()) as u32;
        corners * (corners + units::SOLID)
    }

    #[inline]
    pub(crate) fn meets(&self, other: &Form) -> bool {
        match (self, other) {
            (Self::Solid(own), Form::Solid(other)) => own.meets(other),
            _ => self.overlap(other).is_some(),
        }
    }

    #[inline]
    pub(crate) fn overlap(&self, other: &Form) -> Option<Push> {
        match (self, other) {
            (Self::Solid(own), Form::Solid(other)) => own.overlap(other),
            _ => leave(self.slabs(other)),
        }
    }

    /// Where this first enters `other` as it travels. Nothing when it starts inside.
    #[inline]
    pub(crate) fn sweep(&self, travel: Vec2, other: &Form) -> Option<Hit> {
        match (self, other) {
            (Self::Solid(own), Form::Solid(other)) => own.sweep(travel, other),
            (Self::Solid(own), Form::Polygon(other)) if own.is_round() && own.radius > SKIN => {
                sweep_round(own, travel, *other)
            }
            (Self::Polygon(_), Form::Solid(round)) if round.is_round() && round.radius > SKIN => {
                other.sweep(-travel, self).map(|hit| Hit { normal: -hit.normal, ..hit })
            }
            _ => enter(self.slabs(other), travel).filter(|hit| hit.time >= 0.0),
        }
    }

    /// How far it must go along a unit vector to be past all of `other`.
    pub(crate) fn depth_along(&self, other: &Form, axis: Vec2) -> f64 {
        other.span(axis)[1] - self.span(axis)[0]
    }

    /// A circle has no corners.
    fn polygon(&self) -> Polygon<'a> {
        match self {
            Self::Solid(solid) => Polygon::within(solid, if solid.is_round() { &[] } else { &BOX }),
            Self::Polygon(polygon) => *polygon,
        }
    }

    fn span(&self, axis: Vec2) -> [f64; 2] {
        match self {
            Self::Solid(solid) if solid.is_round() => {
                [-solid.radius, solid.radius].map(|reach| solid.center.dot(axis) + reach)
            }
            _ => self.polygon().span(axis),
        }
    }

    /// For each axis that could part the two: the axis, the gap between their middles, and their joint reach.
    fn slabs<'b>(&self, other: &Form<'b>) -> impl Iterator<Item = (Vec2, f64, f64)> + use<'a, 'b> {
        let own = *self;
        let other = *other;
        let axes = other.polygon().normals().chain(own.polygon().normals());
        let of_circle = to_nearest_corner(own.polygon(), other.polygon());
        axes.chain(of_circle.or(to_nearest_corner(other.polygon(), own.polygon()))).map(move |axis| {
            let [min, max] = own.span(axis);
            let [from, to] = other.span(axis);
            (axis, (min + max - from - to) / 2.0, (max - min + to - from) / 2.0 - SKIN)
        })
    }
}

/// The one axis of its own that could part a circle from a polygon.
fn to_nearest_corner(circle: Polygon, polygon: Polygon) -> Option<Vec2> {
    if !circle.corners.is_empty() {
        return None;
    }
    let gaps = polygon.points().map(|corner| circle.center - corner);
    gaps.min_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b)))?.unit()
}

/// A circle meets a polygon where its centre meets a corner or an edge that is grown by its radius.
fn sweep_round(circle: &Solid, travel: Vec2, polygon: Polygon) -> Option<Hit> {
    if Form::Solid(*circle).meets(&Form::Polygon(polygon)) {
        return None;
    }
    let radius = circle.radius - SKIN;
    let at_corners =
        polygon.points().filter_map(|corner| sweep_circle(circle.center - corner, travel, radius));
    let at_edges = polygon.points().zip(polygon.points().cycle().skip(1)).filter_map(|(from, to)| {
        let along = (to - from).unit()?;
        let start = circle.center - from;
        let normal = along.across() * start.dot(along.across()).signum();
        let closing = -travel.dot(normal);
        let time = (start.dot(normal) - radius) / closing;
        let is_on_edge = (0.0..=(to - from).length()).contains(&(start + travel * time).dot(along));
        (closing > 0.0 && (0.0..=1.0).contains(&time) && is_on_edge).then_some(Hit { time, normal })
    });
    at_edges.chain(at_corners).min_by(|a, b| a.time.total_cmp(&b.time))
}
