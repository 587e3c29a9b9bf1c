//! A grid of one filter's members, for small areas among compact entities. It is quicker than a tree to make and to
//! search, and gives way to one where it turns out not to suit. Like the rest of the cache, it never shows in a result.

use std::collections::VecDeque;

use crate::{
    catalog::Catalog,
    entities::EntityTable,
    spatial::{Disc, DiscIndex, Solid, SweptRegion},
};

/// A search may try this many discs in vain, and [`MISSES_A_HIT`] more for each that it finds.
const USUAL_MISSES: usize = 48;
const MISSES_A_HIT: usize = 6;
/// With more misses than that for each member, a tree would have paid for itself.
const MAX_MISSES_EACH: usize = 32;
/// Set in the label of a disc that is all of its entity's area. The rest of a label is the row.
const IS_EXACT: u32 = 1;
/// Up to this many labels are put in order by counting, which has no branch to mispredict.
const FEW_LABELS: usize = 16;

/// A row that may reach into an area.
#[derive(Clone, Copy)]
pub(super) enum Candidate {
    /// A circle that is known to.
    Inside(usize),
    Untested(usize),
}

#[derive(Debug, Default)]
pub(super) struct MemberGrid {
    /// For each member, a disc whose square holds its area. None until it has been worth making.
    index: Option<DiscIndex>,
    is_all_exact: bool,
    /// Rows that have come or changed since.
    loose: Vec<u32>,
    /// The tries that a new grid would have spared.
    wasted: usize,
    /// The tries that a tree would have spared.
    misses: usize,
    /// The labels that the last search found, and then leftovers.
    found: Vec<u32>,
}

impl MemberGrid {
    pub(super) fn note_change(&mut self, row: u32) {
        if self.index.is_some() {
            self.loose.push(row);
        }
    }

    /// Makes the grid once doing without has cost as much, and says whether it can be searched.
    #[inline(always)]
    pub(super) fn prepare(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        rows: &VecDeque<u32>,
        area: Solid,
    ) -> bool {
        if self.misses > MAX_MISSES_EACH * rows.len() {
            self.index = None;
            return false;
        }
        self.wasted += if self.index.is_some() { self.loose.len() } else { rows.len() };
        if self.wasted > rows.len() {
            self.build(entities, catalog, rows, area.half.y + area.radius);
        }
        self.index.is_some()
    }

    /// Visits, in rising order, all the members whose area meets another, and perhaps others.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        area: Solid,
        mut is_member: impl FnMut(usize) -> bool,
        mut visit: impl FnMut(Candidate),
    ) {
        let count = self.find_labels(area);
        let mut with_loose;
        let labels = if self.loose.is_empty() {
            sort_labels(&mut self.found, count);
            &self.found[..count]
        } else {
            let rows = self.found[..count].iter().map(|label| label >> 1).chain(self.loose.iter().copied());
            with_loose = Vec::from_iter(rows.filter(|row| is_member(*row as usize)).map(|row| row << 1));
            with_loose.sort_unstable();
            with_loose.dedup();
            &with_loose
        };
        for label in labels {
            let row = *label as usize >> 1;
            visit(if label & IS_EXACT != 0 { Candidate::Inside(row) } else { Candidate::Untested(row) });
        }
    }

    #[inline(never)]
    fn build(&mut self, entities: &EntityTable, catalog: &Catalog, rows: &VecDeque<u32>, usual_reach: f64) {
        self.wasted = 0;
        self.loose.clear();
        self.is_all_exact = true;
        let index = self.index.get_or_insert_default();
        index.clear();
        for &row in rows {
            let disc = disc_around(entities, catalog, row);
            self.is_all_exact &= disc.label & IS_EXACT != 0;
            index.add(disc);
        }
        index.build(usual_reach);
        self.found.resize(rows.len() + FEW_LABELS, 0);
    }

    /// Returns how many it put in `found`.
    #[inline(always)]
    fn find_labels(&mut self, area: Solid) -> usize {
        let Some(index) = &self.index else { return 0 };
        let bounds = SweptRegion::still(area).bounds();
        let half = bounds.size() * 0.5;
        let found = &mut self.found[..];
        let mut count = 0;
        let mut tried = 0;
        if self.is_all_exact && area.is_round() {
            index.near(bounds, |stretch| {
                tried += stretch.len();
                count += keep_meeting(area, &index.discs()[stretch], &mut found[count..]);
            });
        } else {
            index.near(bounds, |stretch| {
                tried += stretch.len();
                for disc in &index.discs()[stretch] {
                    let gap = (area.center - disc.center).abs() - half;
                    let squares_meet = (gap.x <= disc.radius) & (gap.y <= disc.radius);
                    let is_exact = disc.label & IS_EXACT != 0;
                    if squares_meet && (!is_exact || area.meets(&Solid::circle(disc.center, disc.radius))) {
                        found[count] = disc.label;
                        count += 1;
                    }
                }
            });
        }
        self.misses += tried.saturating_sub(USUAL_MISSES + count * MISSES_A_HIT);
        count
    }
}

/// Writes the labels of the discs that meet a circle, and returns how many. Each is written and then kept or not, as a
/// branch here would often be mispredicted.
#[inline(always)]
fn keep_meeting(circle: Solid, discs: &[Disc], labels: &mut [u32]) -> usize {
    let mut count = 0;
    for disc in discs {
        labels[count] = disc.label;
        count += usize::from(circle.meets_circle(disc.center, disc.radius));
    }
    count
}

/// Sorts the first `count`, which all differ. There must be at least [`FEW_LABELS`] in all.
#[inline(always)]
fn sort_labels(labels: &mut [u32], count: usize) {
    if count > FEW_LABELS {
        return labels[..count].sort_unstable();
    }
    let mut unsorted = [0; FEW_LABELS];
    for ((place, copy), label) in (0..).zip(&mut unsorted).zip(&labels[..FEW_LABELS]) {
        *copy = if place < count as i32 { *label as i32 } else { i32::MAX };
    }
    for &label in &unsorted[..count] {
        let lower: i32 = unsorted.iter().map(|&other| i32::from(other < label)).sum();
        labels[lower as usize] = label as u32;
    }
}

#[inline(always)]
fn disc_around(entities: &EntityTable, catalog: &Catalog, row: u32) -> Disc {
    let def = entities.definition(catalog, row as usize);
    let solid = def.solid_at(entities.transform_as(catalog, row as usize, def));
    if solid.is_round() && !def.is_map() && !def.is_polygon() {
        return Disc { center: solid.center, radius: solid.radius, label: row << 1 | IS_EXACT };
    }
    let size = SweptRegion::still(solid).bounds().size();
    Disc { center: solid.center, radius: size.x.max(size.y) / 2.0, label: row << 1 }
}
