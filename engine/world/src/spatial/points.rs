//! Finding the nearest of many points that are spread about evenly, in a time that does not grow with their number. It
//! declines a search that it would be slow at, which is then a tree's.

use super::discs::{Disc, DiscIndex};
use crate::math::{Bounds, Vec2, vec2};

/// A search that has tried more points than this, or has widened so often, is declined.
const MAX_TRIES: usize = 96;
const MAX_ROUNDS: usize = 3;
/// A grid that has declined this many more searches than it has answered is not asked again.
const MAX_DECLINED: i32 = 8;

#[derive(Debug, Default)]
pub(crate) struct PointGrid {
    index: DiscIndex,
    /// About how far apart the points are.
    spacing: f64,
    /// How far any of them has moved since, along either axis.
    drift: f64,
    declined: i32,
}

/// What a search came to, and how many points it tried.
pub(crate) struct NearestPoint {
    /// The square of its distance, and its row. Nothing when the search is declined.
    pub found: Option<(f64, usize)>,
    pub tried: usize,
}

impl PointGrid {
    /// There must be a point.
    pub(crate) fn new(points: impl Iterator<Item = (usize, Vec2)>) -> Self {
        let mut grid = Self::default();
        let mut bounds = None;
        let mut count = 0.0;
        for (row, center) in points {
            grid.index.add(Disc { center, radius: 0.0, label: row as u32 });
            bounds =
                Some(bounds.map_or(Bounds::at(center), |bounds: Bounds| bounds.joined(Bounds::at(center))));
            count += 1.0;
        }
        let size = bounds.unwrap_or_default().size();
        grid.spacing = (size.x * size.y / count).sqrt().max((size.x + size.y) / count).max(1.0);
        grid.index.build(2.0 * grid.spacing);
        grid
    }

    pub(crate) fn is_useful(&self) -> bool {
        self.declined < MAX_DECLINED && self.drift <= self.spacing
    }

    /// Notes that a point is no longer where it was given.
    pub(crate) fn note_move(&mut self, by: Vec2) {
        self.drift = self.drift.max(by.x.abs()).max(by.y.abs());
    }

    /// `place_of` is given a row and where it was, and gives where it is unless it is unwanted. The lower row wins a tie.
    #[inline]
    pub(crate) fn nearest(
        &mut self,
        point: Vec2,
        mut place_of: impl FnMut(usize, Vec2) -> Option<Vec2>,
    ) -> NearestPoint {
        let mut half = self.spacing;
        let mut tried = 0;
        for _ in 0..MAX_ROUNDS {
            let mut best: Option<(f64, usize)> = None;
            // The margin is for rounding.
            let reach = (half + self.drift) * 1.001 + (point.x.abs() + point.y.abs()) * 1e-12;
            let farthest = reach + self.drift;
            self.index.near(Bounds::around(point, vec2(reach, reach)), |stretch| {
                tried += stretch.len();
                if tried > MAX_TRIES {
                    return;
                }
                for disc in &self.index.discs()[stretch] {
                    let gap = disc.center - point;
                    if gap.dot(gap) > farthest * farthest {
                        continue;
                    }
                    let Some(place) = place_of(disc.label as usize, disc.center) else { continue };
                    let candidate = ((place - point).dot(place - point), disc.label as usize);
                    if best.is_none_or(|best| candidate < best) {
                        best = Some(candidate);
                    }
                }
            });
            match best {
                _ if tried > MAX_TRIES => break,
                Some((square, _)) if square <= half * half => {
                    self.declined -= 1;
                    return NearestPoint { found: best, tried };
                }
                _ => half *= 2.0,
            }
        }
        self.declined += 1;
        NearestPoint { found: None, tried: tried.min(MAX_TRIES) }
    }
}
