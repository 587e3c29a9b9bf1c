//! What queries remember between two steps: who matches each filter, and where they are. It grows as it is asked
//! for, follows each change to the world, and never shows in a result.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

use super::{
    forecast::{Forecast, ForecastBasis},
    grid::{Candidate, MemberGrid},
};
use crate::{
    catalog::Catalog,
    entities::EntityTable,
    filter::{EntityFilter, Matcher},
    ids::DefId,
    limits::{MAX_ENTITIES, MAX_TAG_LENGTH},
    math::{Bounds, Vec2},
    spatial::{BoxTree, PointGrid, Solid, SweptRegion},
};

/// Past this many filters, all are forgotten.
const MAX_FILTERS: usize = 64;
/// Making a tree costs about as much as trying each of its rows this many times.
const TRIES_BEFORE_SORTING: usize = 8;
/// Up to this many rows are quicker to try one by one.
const FEW: usize = 12;
/// Making a grid of points costs about as much as this many searches that try every row.
const SEARCHES_BEFORE_POINTS: usize = 4;

/// Queries fill this in, though they only borrow the world.
#[derive(Debug, Default)]
pub(crate) struct QueryCache(Mutex<CachedFilters>);

impl QueryCache {
    pub(crate) fn clear(&mut self) {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).filters.clear();
    }

    pub(super) fn with_members<T>(
        &self,
        entities: &EntityTable,
        catalog: &Catalog,
        filter: EntityFilter,
        ask: impl FnOnce(MemberSearch) -> T,
    ) -> T {
        if filter.tag().is_some_and(|tag| tag.len() > MAX_TAG_LENGTH) {
            // A script's string can be of any length, and no copy of it should be kept.
            return ask(MemberSearch { entities, catalog, filter, members: &mut Members::default() });
        }
        let mut cached = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let members = cached.members(filter, entities.changes().restarts());
        let mut search = MemberSearch { entities, catalog, filter, members };
        search.follow(entities.changes().watch());
        ask(search)
    }
}

#[derive(Debug, Default)]
struct CachedFilters {
    filters: Vec<(Option<String>, Option<DefId>, Members)>,
    /// How often the log of changes had restarted when these were found.
    log_restarts: u64,
}

impl CachedFilters {
    fn members(&mut self, filter: EntityFilter, log_restarts: u64) -> &mut Members {
        if self.log_restarts != log_restarts {
            self.log_restarts = log_restarts;
            self.filters.clear();
        }
        let mut filters = self.filters.iter();
        let known = filters.position(|(tag, def, _)| tag.as_deref() == filter.tag() && *def == filter.def());
        let position = known.unwrap_or_else(|| {
            let rows: usize = self.filters.iter().map(|(.., members)| members.rows.len()).sum();
            if self.filters.len() == MAX_FILTERS || rows > MAX_ENTITIES {
                self.filters.clear();
            }
            self.filters.push((filter.tag().map(str::to_owned), filter.def(), Members::default()));
            self.filters.len() - 1
        });
        &mut self.filters[position].2
    }
}

/// The entities that match one filter.
#[derive(Debug, Default)]
struct Members {
    matcher: Matcher,
    /// Those among the world's first `scanned` rows, in rising order.
    rows: VecDeque<u32>,
    scanned: usize,
    /// How many of the changes it has followed.
    followed: usize,
    spatial: Option<MemberTree>,
    /// The tries that a new tree would have spared.
    wasted: usize,
    grid: MemberGrid,
    /// Their positions, for finding the nearest.
    points: Option<PointGrid>,
    /// Of the nearest, since any of them last came, went or moved.
    unchanged_searches: usize,
    forecast: Forecast,
}

impl Members {
    fn note_change(&mut self, row: u32) {
        self.grid.note_change(row);
        self.points = None;
        self.unchanged_searches = 0;
    }
}

#[derive(Debug, Default)]
struct MemberTree {
    tree: BoxTree,
    /// Rows that have come or changed since the tree was made.
    loose: Vec<u32>,
    /// Rows that may be drawn somewhere other than where they are.
    shifted: Vec<u32>,
}

/// A filter's members, up to date with a world.
pub(super) struct MemberSearch<'a> {
    entities: &'a EntityTable,
    catalog: &'a Catalog,
    filter: EntityFilter<'a>,
    members: &'a mut Members,
}

impl MemberSearch<'_> {
    pub(super) fn first(mut self) -> Option<usize> {
        while self.members.rows.is_empty() && self.members.scanned < self.entities.ids().len() {
            self.scan_one();
        }
        self.members.rows.front().map(|&row| row as usize)
    }

    pub(super) fn count(mut self) -> usize {
        self.scan();
        self.members.rows.len()
    }

    fn all(mut self) -> Vec<usize> {
        self.scan();
        self.members.rows.iter().map(|&row| row as usize).collect()
    }

    /// In rising order, all the rows whose area a region meets, and perhaps others. With `as_drawn`, also those whose
    /// area it meets where they are drawn.
    pub(super) fn near(mut self, region: SweptRegion, as_drawn: bool) -> Vec<usize> {
        self.prepare_search();
        let Some(spatial) = &self.members.spatial else { return self.all() };
        let mut rows: Vec<usize> = spatial.loose.iter().map(|&row| row as usize).collect();
        if as_drawn {
            rows.extend(spatial.shifted.iter().map(|&row| row as usize));
        }
        let gather = |row| {
            rows.push(row);
            1.0
        };
        spatial.tree.along(region, None, |_, _| {}, gather);
        rows.sort_unstable();
        rows.dedup();
        let found = rows.len();
        rows.retain(|&row| self.matches(row));
        self.members.wasted += found - rows.len();
        rows
    }

    /// See [`Forecast::near`].
    pub(super) fn near_later(
        mut self,
        region: SweptRegion,
        basis: ForecastBasis,
        bounds_of: impl Fn(usize) -> Option<Bounds>,
    ) -> Vec<usize> {
        self.scan();
        self.members.forecast.near(region, basis, &self.members.rows, bounds_of)
    }

    /// Visits, in rising order, all the rows whose area meets another, and perhaps others.
    #[inline]
    pub(super) fn around(mut self, area: Solid, visit: impl FnMut(Candidate)) {
        self.scan();
        let Self { entities, catalog, filter, members } = self;
        let Members { matcher, rows, grid, .. } = members;
        if rows.len() <= FEW || !grid.prepare(entities, catalog, rows, area) {
            let near = Self { entities, catalog, filter, members }.near(SweptRegion::still(area), false);
            return near.into_iter().map(Candidate::Untested).for_each(visit);
        }
        grid.search(area, |row| matcher.matches(entities, catalog, filter, row), visit);
    }

    /// The row whose position is nearest to a point. The lower row wins a tie.
    pub(super) fn nearest(mut self, point: Vec2, except: Option<usize>) -> Option<usize> {
        if let Some(row) = self.nearest_in_grid(point, except) {
            return Some(row);
        }
        self.prepare_search();
        let Self { entities, catalog, filter, members } = self;
        let Members { matcher, rows, spatial, wasted, .. } = members;
        let mut measure = |row: usize| {
            if Some(row) == except || !matcher.matches(entities, catalog, filter, row) {
                *wasted += 1;
                return None;
            }
            let gap = entities.transform(catalog, row).position - point;
            Some(gap.dot(gap))
        };
        let mut best = spatial
            .as_ref()
            .and_then(|spatial| spatial.tree.nearest(point, |_, _| {}, |row, _| measure(row)));
        let others = spatial.as_ref().map_or(rows.as_slices(), |spatial| (spatial.loose.as_slice(), &[]));
        for row in others.0.iter().chain(others.1).map(|&row| row as usize) {
            if let Some(square) = measure(row)
                && best.is_none_or(|best| (square, row) < best)
            {
                best = Some((square, row));
            }
        }
        best.map(|(_, row)| row)
    }

    /// Nothing leaves the search to the tree, which can follow changes as the grid cannot.
    fn nearest_in_grid(&mut self, point: Vec2, except: Option<usize>) -> Option<usize> {
        self.scan();
        let Self { entities, catalog, members, .. } = self;
        members.unchanged_searches += 1;
        if members.unchanged_searches == SEARCHES_BEFORE_POINTS && members.rows.len() > FEW {
            let places =
                members.rows.iter().map(|&row| (row as usize, entities.position(catalog, row as usize)));
            members.points = Some(PointGrid::new(places));
        }
        let points = members.points.as_mut().filter(|points| points.is_useful())?;
        let (_, row) = points.nearest(point, |row, place| (Some(row) != except).then_some(place)).found?;
        Some(row)
    }

    #[inline(always)]
    fn matches(&mut self, row: usize) -> bool {
        self.members.matcher.matches(self.entities, self.catalog, self.filter, row)
    }

    fn follow(&mut self, changed: &[u32]) {
        for &row in &changed[self.members.followed..] {
            if row as usize >= self.members.scanned {
                continue;
            }
            let matches = self.matches(row as usize);
            let place = self.members.rows.binary_search(&row);
            if matches || place.is_ok() {
                self.members.note_change(row);
            }
            let Members { rows, spatial, .. } = &mut *self.members;
            match place {
                Ok(place) if !matches => {
                    rows.remove(place);
                }
                Err(place) if matches => rows.insert(place, row),
                _ => {}
            }
            if matches && let Some(spatial) = spatial {
                spatial.loose.push(row);
            }
        }
        self.members.followed = changed.len();
    }

    fn scan(&mut self) {
        while self.members.scanned < self.entities.ids().len() {
            self.scan_one();
        }
    }

    #[inline(always)]
    fn scan_one(&mut self) {
        let row = self.members.scanned;
        self.members.scanned += 1;
        if self.matches(row) {
            self.members.rows.push_back(row as u32);
            if let Some(spatial) = &mut self.members.spatial {
                spatial.loose.push(row as u32);
            }
            self.members.note_change(row as u32);
        }
    }

    /// Makes a tree once doing without one has cost as much, so that a lone query never pays for it.
    fn prepare_search(&mut self) {
        self.scan();
        let Members { rows, spatial, wasted, .. } = &mut *self.members;
        *wasted += spatial.as_ref().map_or(rows.len(), |spatial| spatial.loose.len());
        if rows.len() <= FEW {
            *spatial = None;
            return;
        }
        if *wasted <= TRIES_BEFORE_SORTING * rows.len() {
            return;
        }
        *wasted = 0;
        let spatial = spatial.insert(MemberTree::default());
        for &row in &*rows {
            let index = row as usize;
            let transform = self.entities.transform(self.catalog, index);
            let area = SweptRegion::still(self.entities.definition(self.catalog, index).solid_at(transform));
            spatial.tree.add(index, area.bounds().joined(Bounds::at(transform.position)), None);
            if is_shifted(self.entities, self.catalog, index) {
                spatial.shifted.push(row);
            }
        }
        spatial.tree.sort(|_, _| {});
    }
}

/// Whether prediction or parallax may move an entity although no time passes.
fn is_shifted(entities: &EntityTable, catalog: &Catalog, index: usize) -> bool {
    let leaps = |index| {
        let motion = &entities.definition(catalog, index).motion;
        motion.wrap || motion.orbit.is_some()
    };
    entities.definition(catalog, index).parallax != 1.0
        || leaps(index)
        || entities.ancestors(index).any(leaps)
}
