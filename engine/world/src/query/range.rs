//! Cutting a query's shape down to the range that the world works in, without changing what it covers there.

use crate::{
    limits::MAX_NUMBER,
    math::{Vec2, vec2},
    spatial::Solid,
};

/// The box with this corner and size; nothing when one of its edges is no number.
pub(super) fn rect(corner: [f64; 2], size: [f64; 2]) -> Option<Solid> {
    let side = |axis: usize| {
        let start = corner[axis];
        let length = size[axis];
        if start.abs() <= MAX_NUMBER && length.abs() <= MAX_NUMBER {
            return Some([start + length * 0.5, length.abs() * 0.5]);
        }
        let end = if length.is_infinite() { length } else { start + length };
        let [start, end] = [start, end].map(|edge| edge.clamp(-2.0 * MAX_NUMBER, 2.0 * MAX_NUMBER));
        (!start.is_nan() && !end.is_nan()).then_some([(start + end) * 0.5, (end - start).abs() * 0.5])
    };
    let [x, half_width] = side(0)?;
    let [y, half_height] = side(1)?;
    Some(Solid::upright(vec2(x, y), vec2(half_width, half_height)))
}

/// The ends of the part of a line that is within range, if there is one.
pub(super) fn line(from: [f64; 2], to: [f64; 2]) -> Option<[Vec2; 2]> {
    let mut ends = [from, to];
    if ends.as_flattened().iter().any(|number| number.is_nan()) {
        return None;
    }
    for number in ends.as_flattened_mut() {
        // The difference between two of these is still finite.
        *number = number.clamp(-1e300, 1e300);
    }
    for (axis, across) in [(0, 1), (1, 0)] {
        for end in 0..2 {
            let own = ends[end];
            let other = ends[1 - end];
            if own[axis].abs() <= MAX_NUMBER {
                continue;
            }
            let edge = MAX_NUMBER.copysign(own[axis]);
            if other[axis] / edge > 1.0 {
                return None;
            }
            // Measured from the nearer end, which has the more precise numbers.
            let near = if own[axis].abs() < other[axis].abs() { own } else { other };
            let share = (edge - near[axis]) / (own[axis] - other[axis]);
            ends[end][across] = near[across] + share * (own[across] - other[across]);
            ends[end][axis] = edge;
        }
    }
    Some(ends.map(Vec2::from))
}

/// A point in the same direction from the origin, near enough that squares of distances to it can be told apart.
pub(super) fn point(point: [f64; 2]) -> Option<Vec2> {
    const FAR: f64 = 1000.0 * MAX_NUMBER;
    let point = Vec2::finite(point)?;
    let reach = point.x.abs().max(point.y.abs());
    Some(if reach > FAR { point * (FAR / reach) } else { point })
}
