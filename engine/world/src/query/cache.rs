//! What queries remember between two steps: who matches each filter, and where they are. It grows as it is asked
//! for, follows each change to the world, and never shows in a result.

use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

use crate::{
    catalog::Catalog,
    entities::EntityTable,
    filter::{EntityFilter, Matcher},
    ids::DefId,
    limits::{MAX_ENTITIES, MAX_TAG_LENGTH},
    math::{Bounds, Vec2, vec2},
    spatial::{BoxTree, Disc, DiscIndex, Solid, SweptRegion},
};

/// Past this many filters, all are forgotten.
const MAX_FILTERS: usize = 64;
/// Making a tree costs about as much as trying each of its rows this many times.
const TRIES_BEFORE_SORTING: usize = 8;
/// Up to this many rows are quicker to try one by one.
const FEW: usize = 12;
/// Sorting discs into a grid costs about as much as this many exact tests of each.
const TRIES_BEFORE_GRID: usize = 1;
/// A search of the grid may try this many discs in vain, and [`MISSES_A_HIT`] more for each that it finds.
const USUAL_MISSES: usize = 48;
const MISSES_A_HIT: usize = 6;
/// Added to the label of a disc that is all of its entity's area.
const IS_EXACT: u32 = 1 << 31;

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
}

/// Quicker to make and to search than a tree, for small areas among compact entities. It gives way to a tree where it
/// turns out to suit neither.
#[derive(Debug, Default)]
struct MemberGrid {
    /// For each member, a disc whose square holds its area. None until it has been worth making.
    discs: Option<DiscIndex>,
    is_all_exact: bool,
    /// Rows that have come or changed since.
    loose: Vec<u32>,
    /// The tries that a new grid would have spared.
    wasted: usize,
    /// The tries that a tree would have spared.
    misses: usize,
    /// What the last search found.
    found: Vec<u32>,
}

/// A row that may reach into an area.
#[derive(Clone, Copy)]
pub(super) enum Candidate {
    /// A circle that is known to.
    Inside(usize),
    Untested(usize),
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

    pub(super) fn all(mut self) -> Vec<usize> {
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

    /// Visits, in rising order, all the rows whose area meets a circle or an upright box, and perhaps others.
    #[inline]
    pub(super) fn around(mut self, area: Solid, mut visit: impl FnMut(Candidate)) {
        let region = SweptRegion::still(area);
        let bounds = region.bounds();
        self.prepare_grid(bounds);
        let Self { entities, catalog, filter, members } = self;
        let MemberGrid { discs: Some(discs), loose, misses, found, is_all_exact, .. } = &mut members.grid
        else {
            let near = MemberSearch { entities, catalog, filter, members }.near(region, false);
            return near.into_iter().map(Candidate::Untested).for_each(visit);
        };
        let columns = discs.columns();
        let slack = (bounds.max.x - area.center.x) - (area.half.x + area.radius);
        let are_all_exact = *is_all_exact && area.is_round();
        let mut count = 0;
        let mut tried = 0;
        discs.near(bounds, |stretch| {
            tried += stretch.len();
            if found.len() < count + stretch.len() {
                found.resize(2 * (count + stretch.len()), 0);
            }
            let places = columns.xs[stretch.clone()].iter().zip(&columns.ys[stretch.clone()]);
            let discs = places.zip(&columns.radii[stretch.clone()]).zip(&columns.labels[stretch]);
            // Each is written and then kept or not, as a branch here would often be mispredicted.
            let mut kept = count;
            if are_all_exact {
                for (((&x, &y), &radius), &label) in discs {
                    found[kept] = label << 1 | 1;
                    kept += usize::from(area.meets_circle(vec2(x, y), radius));
                }
            } else {
                for (((&x, &y), &radius), &label) in discs {
                    let is_exact = area.is_round() & (label & IS_EXACT != 0);
                    let gap = (area.center - vec2(x, y)).abs() - area.half;
                    let reach = area.radius + radius + slack;
                    let squares_meet = (gap.x <= reach) & (gap.y <= reach);
                    found[kept] = label << 1 | u32::from(is_exact);
                    kept += usize::from(if is_exact {
                        area.meets_circle(vec2(x, y), radius)
                    } else {
                        squares_meet
                    });
                }
            }
            count = kept;
        });
        *misses += tried.saturating_sub(USUAL_MISSES + count * MISSES_A_HIT);
        if loose.is_empty() {
            found[..count].sort_unstable();
            for &entry in &found[..count] {
                let row = entry as usize >> 1;
                visit(if entry & 1 == 1 { Candidate::Inside(row) } else { Candidate::Untested(row) });
            }
            return;
        }
        let mut rows: Vec<u32> =
            found[..count].iter().map(|entry| entry >> 1).chain(loose.iter().copied()).collect();
        rows.sort_unstable();
        rows.dedup();
        for row in rows.into_iter().map(|row| row as usize) {
            if members.matcher.matches(entities, catalog, filter, row) {
                visit(Candidate::Untested(row));
            }
        }
    }

    /// The row whose position is nearest to a point. The lower row wins a tie.
    pub(super) fn nearest(mut self, point: Vec2, except: Option<usize>) -> Option<usize> {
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

    fn matches(&mut self, row: usize) -> bool {
        self.members.matcher.matches(self.entities, self.catalog, self.filter, row)
    }

    fn follow(&mut self, changed: &[u32]) {
        for &row in &changed[self.members.followed..] {
            if row as usize >= self.members.scanned {
                continue;
            }
            let matches = self.matches(row as usize);
            let Members { rows, spatial, grid, .. } = &mut *self.members;
            if grid.discs.is_some() {
                grid.loose.push(row);
            }
            match rows.binary_search(&row) {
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

    #[inline]
    fn scan_one(&mut self) {
        let row = self.members.scanned;
        self.members.scanned += 1;
        if self.matches(row) {
            self.members.rows.push_back(row as u32);
            if let Some(spatial) = &mut self.members.spatial {
                spatial.loose.push(row as u32);
            }
            if self.members.grid.discs.is_some() {
                self.members.grid.loose.push(row as u32);
            }
        }
    }

    /// Makes a grid once doing without one has cost as much, and gives it up once a tree would have paid for itself.
    #[inline]
    fn prepare_grid(&mut self, bounds: Bounds) {
        self.scan();
        let Members { rows, grid, .. } = &mut *self.members;
        if rows.len() <= FEW || grid.misses > TRIES_BEFORE_SORTING * rows.len() {
            grid.discs = None;
            return;
        }
        grid.wasted += if grid.discs.is_some() { grid.loose.len() } else { rows.len() };
        if grid.wasted <= TRIES_BEFORE_GRID * rows.len() {
            return;
        }
        grid.wasted = 0;
        grid.loose.clear();
        grid.is_all_exact = true;
        let discs = grid.discs.get_or_insert_default();
        discs.clear();
        for &row in &*rows {
            let disc = disc_around(self.entities, self.catalog, row);
            grid.is_all_exact &= disc.label & IS_EXACT != 0;
            discs.add(disc);
        }
        discs.build(bounds.size().y / 2.0);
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

#[inline(always)]
fn disc_around(entities: &EntityTable, catalog: &Catalog, row: u32) -> Disc {
    let def = entities.definition(catalog, row as usize);
    let solid = def.solid_at(entities.transform_as(catalog, row as usize, def));
    if solid.is_round() && !def.is_map() && !def.is_polygon() {
        return Disc { center: solid.center, radius: solid.radius, label: row | IS_EXACT };
    }
    let size = SweptRegion::still(solid).bounds().size();
    Disc { center: solid.center, radius: size.x.max(size.y) / 2.0, label: row }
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
