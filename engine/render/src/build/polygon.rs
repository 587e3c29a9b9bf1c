//! Polygons: triangles cut off as ears, and a fringe one pixel wide that fades the edge.

use coinop_draw::Polygon;

use super::pen::{MAX_LENGTH, PhysicalPen};
use crate::{
    frame::{GpuFrame, Shader},
    instances::Mixed,
};

type Point = [f32; 2];

/// A longer outline is thinned to this many points.
const MAX_POINTS: usize = 2048;
/// Bounds the search for ears, which an outline that crosses itself may not have.
const TRIES_PER_POINT: usize = 16;
/// How far, in pixels, the fringe may reach from a sharp corner.
const MAX_MITRE: f32 = 1.5;
/// Points closer than this, in pixels, are one point.
const MIN_EDGE: f32 = 0.01;

pub(super) fn add(frame: &mut GpuFrame, pen: &PhysicalPen, polygon: &Polygon) {
    let Some((points, area)) = outline(pen, &polygon.points) else { return };
    let low = points.iter().fold([f32::MAX; 2], |low, point| [low[0].min(point[0]), low[1].min(point[1])]);
    let high =
        points.iter().fold([f32::MIN; 2], |high, point| [high[0].max(point[0]), high[1].max(point[1])]);
    let [left, top, right, bottom] = pen.state.scissor.map(|edge| edge as f32);
    if high[0] + MAX_MITRE < left
        || low[0] - MAX_MITRE > right
        || high[1] + MAX_MITRE < top
        || low[1] - MAX_MITRE > bottom
    {
        return;
    }
    let count = points.len();
    let (inner, outer): (Vec<Point>, Vec<Point>) = (0..count)
        .map(|index| {
            let [x, y] = points[index];
            let [dx, dy] = mitre(points[(index + count - 1) % count], [x, y], points[(index + 1) % count]);
            ([x - dx, y - dy], [x + dx, y + dy])
        })
        .unzip();
    let shader = frame.shader_for(area, Shader::Triangles);
    let mut push = |corners, opacity| {
        frame.push(shader, pen.state, None, Mixed::corners(corners, opacity, polygon.color, pen.effects));
    };
    triangulate(&points, |[a, b, c]| push([inner[a], inner[b], inner[c], inner[c]], [1.0; 4]));
    for from in 0..count {
        let to = (from + 1) % count;
        push([inner[from], inner[to], outer[from], outer[to]], [1.0, 1.0, 0.0, 0.0]);
    }
}

/// The distinct points in physical pixels, clockwise, and the area that they enclose; none if there is none.
fn outline(pen: &PhysicalPen, points: &[Point]) -> Option<(Vec<Point>, f32)> {
    let step = points.len().div_ceil(MAX_POINTS).max(1);
    let mut points: Vec<Point> = points.iter().step_by(step).map(|&point| pen.point(point)).collect();
    let same = |a: &Point, b: &Point| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < MIN_EDGE;
    points.dedup_by(|a, b| same(a, b));
    while points.len() > 1 && same(&points[0], &points[points.len() - 1]) {
        points.pop();
    }
    let area: f32 = points.get(1..)?.windows(2).map(|edge| turn(points[0], edge[0], edge[1])).sum();
    if area < 0.0 {
        points.reverse();
    }
    (area != 0.0 && points.as_flattened().iter().all(|x| x.abs() < MAX_LENGTH))
        .then_some((points, area.abs() / 2.0))
}

/// Positive when going from `a` through `b` to `c` turns clockwise on the screen.
fn turn(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// Moves the corner at `b` so that both its edges move half a pixel outwards.
fn mitre(a: Point, b: Point, c: Point) -> Point {
    let normal = |from: Point, to: Point| {
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        [(to[1] - from[1]) / length, (from[0] - to[0]) / length]
    };
    let first = normal(a, b);
    let second = normal(b, c);
    let sum = [first[0] + second[0], first[1] + second[1]];
    let length = sum[0].hypot(sum[1]).max(1e-6);
    sum.map(|part| part / length * (1.0 / length).min(MAX_MITRE))
}

fn triangulate(points: &[Point], mut emit: impl FnMut([usize; 3])) {
    let mut left: Vec<usize> = (0..points.len()).collect();
    // If any corner lies within an ear then one that points inwards does, so a convex outline needs no search.
    let is_notch = |&index: &usize| {
        let count = points.len();
        turn(points[(index + count - 1) % count], points[index], points[(index + 1) % count]) <= 0.0
    };
    let mut notches: Vec<usize> = left.iter().copied().filter(is_notch).collect();
    let mut tries = points.len() * TRIES_PER_POINT;
    let mut at = 0;
    while left.len() > 2 {
        let count = left.len();
        let ear = [left[(at + count - 1) % count], left[at], left[(at + 1) % count]];
        let [a, b, c] = ear.map(|index| points[index]);
        let inside = |&other: &usize| {
            let point = points[other];
            turn(c, a, point) >= 0.0
                && turn(a, b, point) >= 0.0
                && turn(b, c, point) >= 0.0
                && ![a, b, c].contains(&point)
        };
        if tries == 0 || (turn(a, b, c) >= 0.0 && !notches.iter().any(inside)) {
            emit(ear);
            left.remove(at);
            if let Ok(place) = notches.binary_search(&ear[1]) {
                notches.remove(place);
            }
            // The corner before is the likeliest to have just become an ear.
            at = (at + count - 2) % (count - 1);
        } else {
            tries -= 1;
            at = (at + 1) % count;
        }
    }
}
