//! Where one filter's members will be a moment from now, for a script that asks about many points of that moment.

use std::collections::VecDeque;

use crate::{
    camera::Camera,
    math::Bounds,
    spatial::{BoxTree, SweptRegion},
};

/// Making the tree costs about as much as this many searches that predict every row.
const SEARCHES_BEFORE_SORTING: usize = 3;

/// While this stays the same, so does every prediction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ForecastBasis {
    pub ahead: f64,
    pub camera: Camera,
    pub rows: usize,
    pub changes: u64,
}

#[derive(Debug, Default)]
pub(super) struct Forecast {
    basis: Option<ForecastBasis>,
    searches: usize,
    tree: BoxTree,
    /// Rows that any search may meet.
    unbounded: Vec<usize>,
}

impl Forecast {
    /// In rising order, all the rows whose predicted bounds a region meets, and perhaps others.
    pub(super) fn near(
        &mut self,
        region: SweptRegion,
        basis: ForecastBasis,
        rows: &VecDeque<u32>,
        bounds_of: impl Fn(usize) -> Option<Bounds>,
    ) -> Vec<usize> {
        let rows = rows.iter().map(|&row| row as usize);
        if self.basis != Some(basis) {
            *self = Self { basis: Some(basis), ..Self::default() };
        }
        self.searches += 1;
        if self.searches < SEARCHES_BEFORE_SORTING {
            return rows.collect();
        }
        if self.searches == SEARCHES_BEFORE_SORTING {
            for row in rows {
                match bounds_of(row) {
                    Some(bounds) => self.tree.add(row, bounds, None),
                    None => self.unbounded.push(row),
                }
            }
            self.tree.sort(|_, _| {});
        }
        let mut found = self.unbounded.clone();
        let gather = |row| {
            found.push(row);
            1.0
        };
        self.tree.along(region, None, |_, _| {}, gather);
        found.sort_unstable();
        found
    }
}
