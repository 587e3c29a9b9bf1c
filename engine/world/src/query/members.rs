//! What queries remember between two steps: who matches each filter, and where they are. It grows as it is asked
//! for, follows each change to the world, and never shows in a result.

use std::{collections::VecDeque, sync::PoisonError};

use super::{Filter, Matcher};
use crate::{
    Catalog, DefId, World,
    collide::Solid,
    limits::{MAX_ENTITIES, MAX_TAG_LENGTH},
    math::{Bounds, Vec2},
    spatial::{Region, Tree},
};

/// Past this many filters, or changes to follow, all is forgotten.
const MAX_FILTERS: usize = 64;
const MAX_CHANGES: usize = 1024;
/// Making a tree costs about as much as trying each of its rows this many times.
const TRIES_BEFORE_SORTING: usize = 8;
/// Up to this many rows are quicker to try one by one.
const FEW: usize = 12;

#[derive(Debug, Default)]
pub(crate) struct Memory {
    filters: Vec<(Option<String>, Option<DefId>, Members)>,
    /// Rows that have moved, been removed or had a tag changed.
    changed: Vec<u32>,
}

impl Memory {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.filters.is_empty()
    }

    pub(crate) fn forget(&mut self) {
        self.filters.clear();
        self.changed.clear();
    }

    #[inline]
    pub(crate) fn note_change(&mut self, row: usize) {
        if self.changed.len() == MAX_CHANGES {
            self.forget();
        } else if !self.is_empty() {
            self.changed.push(row as u32);
        }
    }

    fn find(&mut self, filter: Filter) -> usize {
        let mut filters = self.filters.iter();
        let known = filters.position(|(tag, def, _)| tag.as_deref() == filter.tag() && *def == filter.def());
        known.unwrap_or_else(|| {
            let rows: usize = self.filters.iter().map(|(.., members)| members.rows.len()).sum();
            if self.filters.len() == MAX_FILTERS || rows > MAX_ENTITIES {
                self.forget();
            }
            self.filters.push((filter.tag().map(str::to_owned), filter.def(), Members::default()));
            self.filters.len() - 1
        })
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
    places: Option<Places>,
    /// The tries that a new tree would have spared.
    wasted: usize,
}

#[derive(Debug, Default)]
struct Places {
    tree: Tree,
    /// Rows that have come or changed since the tree was made.
    loose: Vec<u32>,
    /// Rows that may be drawn somewhere other than where they are.
    shifted: Vec<u32>,
}

/// A filter's members, up to date with a world.
pub(super) struct View<'a> {
    world: &'a World,
    catalog: &'a Catalog,
    filter: Filter<'a>,
    members: &'a mut Members,
}

impl World {
    pub(super) fn with_members<T>(
        &self,
        catalog: &Catalog,
        filter: Filter,
        ask: impl FnOnce(View) -> T,
    ) -> T {
        if filter.tag().is_some_and(|tag| tag.len() > MAX_TAG_LENGTH) {
            // A script's string can be of any length, and no copy of it should be kept.
            return ask(View { world: self, catalog, filter, members: &mut Members::default() });
        }
        let memory = &mut *self.scratch.memory.lock().unwrap_or_else(PoisonError::into_inner);
        let place = memory.find(filter);
        let mut view = View { world: self, catalog, filter, members: &mut memory.filters[place].2 };
        view.follow(&memory.changed);
        ask(view)
    }

    #[inline]
    pub(crate) fn memory(&mut self) -> &mut Memory {
        self.scratch.memory.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells queries that an entity and its descendants are somewhere else.
    pub(crate) fn note_move(&mut self, index: usize) {
        self.memory().note_change(index);
        let children: Vec<_> = self.cold(index).children.iter().take(MAX_CHANGES).copied().collect();
        for child in children {
            if let Some(child) = self.index_of(child)
                && !self.memory().is_empty()
            {
                self.note_move(child);
            }
        }
    }

    /// Whether [`foresee`](Self::foresee) or parallax may move an entity although no time passes.
    fn is_shifted(&self, catalog: &Catalog, index: usize) -> bool {
        let leaps = |index| {
            let motion = &self.definition(catalog, index).motion;
            motion.wrap || motion.orbit.is_some()
        };
        self.definition(catalog, index).parallax != 1.0 || leaps(index) || self.ancestors(index).any(leaps)
    }
}

impl View<'_> {
    pub(super) fn first(mut self) -> Option<usize> {
        while self.members.rows.is_empty() && self.members.scanned < self.world.ids.len() {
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
    pub(super) fn near(mut self, region: Region, as_drawn: bool) -> Vec<usize> {
        self.prepare_search();
        let Some(places) = &self.members.places else { return self.all() };
        let mut rows: Vec<usize> = places.loose.iter().map(|&row| row as usize).collect();
        if as_drawn {
            rows.extend(places.shifted.iter().map(|&row| row as usize));
        }
        let gather = |row| {
            rows.push(row);
            1.0
        };
        places.tree.along(region, None, |_, _| {}, gather);
        rows.sort_unstable();
        rows.dedup();
        let found = rows.len();
        rows.retain(|&row| self.matches(row));
        self.members.wasted += found - rows.len();
        rows
    }

    /// The row whose position is nearest to a point. The lower row wins a tie.
    pub(super) fn nearest(mut self, point: Vec2, except: Option<usize>) -> Option<usize> {
        self.prepare_search();
        let Self { world, catalog, filter, members } = self;
        let Members { matcher, rows, places, wasted, .. } = members;
        let mut measure = |row: usize| {
            if Some(row) == except || !matcher.matches(world, catalog, filter, row) {
                *wasted += 1;
                return None;
            }
            let gap = world.place(catalog, row).position - point;
            Some(gap.dot(gap))
        };
        let mut best =
            places.as_ref().and_then(|places| places.tree.nearest(point, |_, _| {}, |row, _| measure(row)));
        let others = places.as_ref().map_or(rows.as_slices(), |places| (places.loose.as_slice(), &[]));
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
        self.members.matcher.matches(self.world, self.catalog, self.filter, row)
    }

    fn follow(&mut self, changed: &[u32]) {
        for &row in &changed[self.members.followed..] {
            if row as usize >= self.members.scanned {
                continue;
            }
            let matches = self.matches(row as usize);
            let Members { rows, places, .. } = &mut *self.members;
            match rows.binary_search(&row) {
                Ok(place) if !matches => _ = rows.remove(place),
                Err(place) if matches => rows.insert(place, row),
                _ => {}
            }
            if matches && let Some(places) = places {
                places.loose.push(row);
            }
        }
        self.members.followed = changed.len();
    }

    fn scan(&mut self) {
        while self.members.scanned < self.world.ids.len() {
            self.scan_one();
        }
    }

    #[inline]
    fn scan_one(&mut self) {
        let row = self.members.scanned;
        self.members.scanned += 1;
        if self.matches(row) {
            self.members.rows.push_back(row as u32);
            if let Some(places) = &mut self.members.places {
                places.loose.push(row as u32);
            }
        }
    }

    /// Makes a tree once doing without one has cost as much, so that a lone query never pays for it.
    fn prepare_search(&mut self) {
        self.scan();
        let Members { rows, places, wasted, .. } = &mut *self.members;
        *wasted += places.as_ref().map_or(rows.len(), |places| places.loose.len());
        if rows.len() <= FEW {
            *places = None;
            return;
        }
        if *wasted <= TRIES_BEFORE_SORTING * rows.len() {
            return;
        }
        *wasted = 0;
        let places = places.insert(Places::default());
        for &row in &*rows {
            let index = row as usize;
            let place = self.world.place(self.catalog, index);
            let area = Region::still(Solid::of(self.world.definition(self.catalog, index), place));
            places.tree.add(index, area.bounds().joined(Bounds::at(place.position)), None);
            if self.world.is_shifted(self.catalog, index) {
                places.shifted.push(row);
            }
        }
        places.tree.sort(|_, _| {});
    }
}
