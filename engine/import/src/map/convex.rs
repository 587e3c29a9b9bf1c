//! Cutting a polygon into convex pieces, which are all that collisions can test.

use super::grid::Point;
use crate::limits::MAX_CORNERS;

/// Positive where the way from `a` through `b` to `c` turns clockwise.
fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn edges(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> + Clone {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// Positive for a clockwise outline.
fn twice_the_area(outline: &[Point]) -> f64 {
    edges(outline).map(|(a, b)| turn(outline[0], a, b)).sum()
}

/// Whether it has an area, and every corner lies on one side of every edge.
pub fn is_convex(outline: &[Point]) -> bool {
    let area = twice_the_area(outline);
    // Rounding may bend a straight run of corners a little.
    let is_inside = |a, b, corner| turn(a, b, corner) * area.signum() >= -1e-9 * area.abs();
    area != 0.0 && edges(outline).all(|(a, b)| outline.iter().all(|&corner| is_inside(a, b, corner)))
}

fn crosses_itself(outline: &[Point]) -> bool {
    let parts = |a, b, c, d| turn(a, b, c) * turn(a, b, d) < 0.0;
    edges(outline).any(|(a, b)| edges(outline).any(|(c, d)| parts(a, b, c, d) && parts(c, d, a, b)))
}

/// Nothing for a polygon that crosses itself. `spend` is told of the work, and may stop it.
pub(super) fn cut<E>(
    outline: &[Point],
    spend: &mut impl FnMut(usize) -> Result<(), E>,
) -> Result<Option<Vec<Vec<Point>>>, E> {
    let mut corners = outline.to_vec();
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    spend(corners.len() * corners.len())?;
    if corners.len() <= MAX_CORNERS && is_convex(&corners) {
        return Ok(Some(vec![corners]));
    }
    if crosses_itself(&corners) {
        return Ok(None);
    }
    if twice_the_area(&corners) < 0.0 {
        corners.reverse();
    }
    // A corner whose triangle holds no other corner is cut off, until none is left.
    let mut pieces = Vec::new();
    let mut at = 0;
    let mut tried = 0;
    while corners.len() >= 3 {
        if tried > corners.len() {
            return Ok(None);
        }
        spend(corners.len())?;
        at %= corners.len();
        let triangle = [corners.len() - 1, 0, 1].map(|step| corners[(at + step) % corners.len()]);
        let [a, b, c] = triangle;
        let holds = |corner: &Point| {
            !triangle.contains(corner) && edges(&triangle).all(|(from, to)| turn(from, to, *corner) >= 0.0)
        };
        let bend = turn(a, b, c);
        if bend < 0.0 || bend > 0.0 && corners.iter().any(holds) {
            at += 1;
            tried += 1;
            continue;
        }
        if bend > 0.0 {
            pieces.push(triangle.to_vec());
        }
        corners.remove(at);
        tried = 0;
    }
    Ok(Some(pieces))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(outline: &[Point]) -> Option<Vec<Vec<Point>>> {
        cut(outline, &mut |_| Ok::<(), ()>(())).unwrap()
    }

    #[test]
    fn the_pieces_of_a_dented_polygon_are_convex_and_cover_its_area() {
        let mut comb =
            vec![[0.0, 0.0], [2.0, 0.0], [2.0, 6.0], [4.0, 6.0], [4.0, 0.0], [6.0, 0.0], [6.0, 8.0]];
        comb.extend([[3.0, 8.0], [0.0, 8.0]]);
        for _ in 0..2 {
            let pieces = pieces(&comb).unwrap();
            assert!(pieces.iter().all(|piece| is_convex(piece)));
            assert_eq!(pieces.iter().map(|piece| twice_the_area(piece).abs() / 2.0).sum::<f64>(), 36.0);
            comb.reverse();
        }
    }

    #[test]
    fn a_polygon_that_crosses_itself_has_no_pieces() {
        assert_eq!(pieces(&[[0.0, 0.0], [4.0, 4.0], [4.0, 0.0], [0.0, 5.0]]), None);
    }
}
