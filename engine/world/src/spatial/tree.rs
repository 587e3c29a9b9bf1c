//! A balanced tree of boxes, which is quick whatever their sizes and however they are spread.

use std::ops::Range;

use super::region::{Band, RegionTest, SweptRegion};
use crate::{
    math::{Bounds, Vec2},
    work::units,
};

/// The most items in a leaf.
const LEAF: usize = 8;
/// Sorting costs about as much as this many searches that try every item.
const SEARCHES_BEFORE_SORTING: u32 = 12;

#[derive(Clone, Copy, Debug)]
struct TreeItem {
    bounds: Bounds,
    row: u32,
    /// How many were added before it.
    number: u32,
    duplicate: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
struct TreeNode {
    bounds: Bounds,
    band: Option<Band>,
    /// The lowest row below it.
    oldest: u32,
    /// That of all the items below it, if they share one.
    duplicate: Option<u32>,
}

impl TreeNode {
    #[inline]
    fn joined(self, other: Self) -> Self {
        Self {
            bounds: self.bounds.joined(other.bounds),
            band: None,
            oldest: self.oldest.min(other.oldest),
            duplicate: if self.duplicate == other.duplicate { self.duplicate } else { None },
        }
    }
}

/// It can be searched before it is sorted, by trying every item. Each search tells a `count` function of the rows
/// that it spent work on, and how much.
#[derive(Debug, Default)]
pub(crate) struct BoxTree {
    items: Vec<TreeItem>,
    /// The row of each item in the order of adding, and where that item now is.
    places: Vec<(u32, u32)>,
    /// Empty until it is sorted. The root is at 1, and the children of n are at 2n and 2n + 1.
    nodes: Vec<TreeNode>,
    searches: u32,
}

impl BoxTree {
    pub(crate) fn clear(&mut self) {
        self.items.clear();
        self.places.clear();
        self.nodes.clear();
        self.searches = 0;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Rows must come in rising order, and before any sorting. Of rows with the same `duplicate` number,
    /// [`along`](Self::along) may leave out all but the lowest.
    pub(crate) fn add(&mut self, row: usize, bounds: Bounds, duplicate: Option<u32>) {
        let number = self.items.len() as u32;
        self.items.push(TreeItem { bounds, row: row as u32, number, duplicate });
        self.places.push((row as u32, number));
    }

    /// Notes that a search is coming, and says whether the time has come to sort.
    pub(crate) fn note_search(&mut self) -> bool {
        self.searches = self.searches.saturating_add(1);
        self.searches == SEARCHES_BEFORE_SORTING
    }

    pub(crate) fn sort(&mut self, count: impl Fn(usize, u32)) {
        if self.items.len() <= LEAF {
            return;
        }
        let leaves = self.items.len().div_ceil(LEAF).next_power_of_two();
        self.nodes.resize(2 * leaves, TreeNode::default());
        for number in 1..leaves {
            self.split(number);
        }
        for number in leaves..2 * leaves {
            // The order that splitting leaves is the standard library's, and must not reach the count of work.
            let range = self.range(number);
            self.items[range].sort_unstable_by_key(|item| item.row);
        }
        for number in (1..2 * leaves).rev() {
            self.refit(number);
        }
        for (place, item) in (0..).zip(&self.items) {
            self.places[item.number as usize].1 = place;
            count(item.row as usize, units::SORTING * leaves.ilog2());
        }
    }

    /// Halves a node by the edge in which its items differ most. Going by edges rather than centres parts long
    /// boxes from short ones, and rows from columns.
    fn split(&mut self, number: usize) {
        let edges = |Bounds { min, max }: Bounds| [min.x, min.y, max.x, max.y];
        let half = self.range(2 * number).len();
        let range = self.range(number);
        let items = &mut self.items[range];
        let mut least = edges(items[0].bounds);
        let mut most = least;
        for item in &*items {
            for (edge, at) in edges(item.bounds).into_iter().enumerate() {
                least[edge] = if at < least[edge] { at } else { least[edge] };
                most[edge] = if at > most[edge] { at } else { most[edge] };
            }
        }
        let spread = |edge: usize| most[edge] - least[edge];
        let edge = (1..4).fold(0, |widest, edge| if spread(edge) > spread(widest) { edge } else { widest });
        items.select_nth_unstable_by(half, |a, b| {
            edges(a.bounds)[edge].total_cmp(&edges(b.bounds)[edge]).then(a.row.cmp(&b.row))
        });
    }

    /// Works a node out from what is directly below it, and says whether it changed.
    fn refit(&mut self, number: usize) -> bool {
        let new = if self.is_leaf(number) {
            let alone = |item: &TreeItem| TreeNode {
                bounds: item.bounds,
                band: None,
                oldest: item.row,
                duplicate: item.duplicate,
            };
            self.items[self.range(number)].iter().map(alone).reduce(TreeNode::joined).unwrap_or_default()
        } else {
            self.nodes[2 * number].joined(self.nodes[2 * number + 1])
        };
        let node = &mut self.nodes[number];
        let has_changed = new.bounds != node.bounds || new.duplicate != node.duplicate;
        *node = TreeNode { band: node.band, ..new };
        has_changed
    }

    /// After sorting, notes which nodes hold slanted things that lie side by side.
    pub(crate) fn fit_bands(&mut self, region_of: impl Fn(usize) -> SweptRegion) {
        let length = |item: &TreeItem| item.bounds.size().x + item.bounds.size().y;
        for number in 1..self.nodes.len() {
            let items = &self.items[self.range(number)];
            let longest = items.iter().max_by(|a, b| length(a).total_cmp(&length(b)));
            let Some(own) = longest.and_then(|item| region_of(item.row as usize).band()) else { continue };
            let bands = items.iter().map(|item| region_of(item.row as usize).band_across(own.normal));
            let band = bands.fold(own, Band::joined);
            let node = &mut self.nodes[number];
            node.band = band.narrows(node.bounds).then_some(band);
        }
    }

    /// Gives a row a new box, if it is in the tree.
    pub(crate) fn update(&mut self, row: usize, bounds: Bounds, duplicate: Option<u32>) {
        let Some(place) = self.place_of(row) else { return };
        self.items[place].bounds = bounds;
        self.items[place].duplicate = duplicate;
        for number in self.nodes_above(place) {
            if !self.refit(number) {
                return;
            }
        }
    }

    /// A tree with bands needs this as well as an [`update`](Self::update).
    pub(crate) fn widen_bands(&mut self, row: usize, region: &SweptRegion) {
        let Some(place) = self.place_of(row) else { return };
        for number in self.nodes_above(place) {
            if let Some(band) = &mut self.nodes[number].band {
                *band = band.joined(region.band_across(band.normal));
            }
        }
    }

    fn place_of(&self, row: usize) -> Option<usize> {
        let added = self.places.binary_search_by_key(&(row as u32), |(row, _)| *row).ok()?;
        Some(self.places[added].1 as usize)
    }

    /// From the leaf that holds an item up to the root.
    fn nodes_above(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        let leaves = self.nodes.len() / 2;
        let leaf = (leaves > 0).then(|| leaves + ((place + 1) * leaves - 1) / self.items.len());
        std::iter::successors(leaf, |&number| (number > 1).then_some(number / 2))
    }

    /// Visits each row but `except` that a region may meet, roughly in the order of its travel. `visit` returns the
    /// share of that travel that is still of interest.
    pub(crate) fn along(
        &self,
        region: SweptRegion,
        except: Option<usize>,
        count: impl Fn(usize, u32),
        visit: impl FnMut(usize) -> f64,
    ) {
        let probe = RegionTest::new(region);
        self.walk(&mut Along { probe, travel: region.travel, share: 1.0, except, last: None, visit }, count);
    }

    /// The row that is nearest to a point, with the square of its distance. The lower row wins a tie. `measure` is
    /// given a row and the square of the distance to its box, and gives the true square unless the row is unwanted.
    pub(crate) fn nearest(
        &self,
        point: Vec2,
        count: impl Fn(usize, u32),
        measure: impl FnMut(usize, f64) -> Option<f64>,
    ) -> Option<(f64, usize)> {
        let mut search = Nearest { point, best: None, measure };
        self.walk(&mut search, count);
        search.best
    }

    fn walk(&self, search: &mut impl TreeSearch, count: impl Fn(usize, u32)) {
        if self.nodes.is_empty() {
            return scan(&self.items, search, &count);
        }
        let mut waiting = [1; u32::BITS as usize];
        let mut left = 1;
        while left > 0 {
            left -= 1;
            let number = waiting[left];
            let node = &self.nodes[number];
            count(node.oldest as usize, units::NODE);
            if !search.wants(node) {
                continue;
            }
            if self.is_leaf(number) {
                scan(&self.items[self.range(number)], search, &count);
                continue;
            }
            let rank = |number: usize| search.rank(self.nodes[number].bounds);
            let first = 2 * number + usize::from(rank(2 * number + 1) < rank(2 * number));
            waiting[left] = first ^ 1;
            waiting[left + 1] = first;
            left += 2;
        }
    }

    #[inline]
    fn is_leaf(&self, number: usize) -> bool {
        2 * number >= self.nodes.len()
    }

    /// The items below a node. The nodes of each level share them out evenly.
    #[inline]
    fn range(&self, number: usize) -> Range<usize> {
        let level = number.ilog2();
        let before = number - (1 << level);
        (before * self.items.len()) >> level..((before + 1) * self.items.len()) >> level
    }
}

#[inline]
fn scan(items: &[TreeItem], search: &mut impl TreeSearch, count: &impl Fn(usize, u32)) {
    for item in items {
        count(item.row as usize, units::BOX);
        search.visit(item);
    }
}

trait TreeSearch {
    /// Of two nodes, the one of lower rank is searched first.
    fn rank(&self, bounds: Bounds) -> f64;
    fn wants(&self, node: &TreeNode) -> bool;
    fn visit(&mut self, item: &TreeItem);
}

struct Along<F> {
    probe: RegionTest,
    /// The whole travel, of which the probe has `share`.
    travel: Vec2,
    share: f64,
    except: Option<usize>,
    /// The duplicate number and the row of the last item that was visited.
    last: Option<(u32, u32)>,
    visit: F,
}

impl<F> Along<F> {
    #[inline]
    fn has_seen_older(&self, duplicate: Option<u32>, row: u32) -> bool {
        self.last.is_some_and(|last| Some(last.0) == duplicate && last.1 < row)
    }
}

impl<F: FnMut(usize) -> f64> TreeSearch for Along<F> {
    #[inline]
    fn rank(&self, bounds: Bounds) -> f64 {
        bounds.center().dot(self.travel)
    }

    #[inline]
    fn wants(&self, node: &TreeNode) -> bool {
        self.probe.may_meet(node.bounds)
            && !self.has_seen_older(node.duplicate, node.oldest)
            && node.band.is_none_or(|band| band.meets(self.probe.region.band_across(band.normal)))
    }

    #[inline]
    fn visit(&mut self, item: &TreeItem) {
        if !self.probe.may_meet(item.bounds)
            || self.except == Some(item.row as usize)
            || self.has_seen_older(item.duplicate, item.row)
        {
            return;
        }
        self.last = item.duplicate.map(|duplicate| (duplicate, item.row));
        let share = (self.visit)(item.row as usize);
        if share < self.share {
            self.share = share;
            self.probe = RegionTest::new(SweptRegion { travel: self.travel * share, ..self.probe.region });
        }
    }
}

struct Nearest<F> {
    point: Vec2,
    best: Option<(f64, usize)>,
    measure: F,
}

impl<F> Nearest<F> {
    #[inline]
    fn is_better(&self, square: f64, row: u32) -> bool {
        self.best.is_none_or(|best| (square, row as usize) < best)
    }
}

impl<F: FnMut(usize, f64) -> Option<f64>> TreeSearch for Nearest<F> {
    #[inline]
    fn rank(&self, bounds: Bounds) -> f64 {
        bounds.distance_squared(self.point)
    }

    #[inline]
    fn wants(&self, node: &TreeNode) -> bool {
        self.is_better(self.rank(node.bounds), node.oldest)
    }

    #[inline]
    fn visit(&mut self, item: &TreeItem) {
        let to_box = self.rank(item.bounds);
        if self.is_better(to_box, item.row)
            && let Some(square) = (self.measure)(item.row as usize, to_box)
            && self.is_better(square, item.row)
        {
            self.best = Some((square, item.row as usize));
        }
    }
}
