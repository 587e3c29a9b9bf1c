//! The colliders of one phase, indexed by tag, and the search for those that are near each other.

use super::{
    bits::bits,
    duplicates::Duplicates,
    grid::{Grid, NearPair},
    swept::{CollisionPhase, IndexedCollider, Outline, Swept},
};
use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::{EntityTable, Group},
    math::Bounds,
    spatial::{BoxTree, SweptRegion},
    work::{Overload, Work, units},
};

/// The colliders with one tag.
#[derive(Debug, Default)]
struct TagIndex {
    grid: Grid,
    /// For the searches that the grid declines. It stays empty until there is one.
    tree: BoxTree,
}

#[derive(Debug, Default)]
pub(super) struct Colliders {
    phase: CollisionPhase,
    /// The tags that are looked for in this phase.
    wanted: u128,
    /// One for each collision tag, so that bullets are never tried against bullets unless they ask.
    indexes: Vec<TagIndex>,
    /// By row. Only the rows in an index are meaningful.
    indexed: Vec<IndexedCollider>,
    duplicates: Duplicates,
    near: Vec<NearPair>,
    declined: Vec<(usize, usize)>,
}

impl Colliders {
    /// Puts the colliders that a phase looks for in the indexes.
    pub(super) fn build(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        work: &Work,
        phase: CollisionPhase,
    ) -> Result<(), Overload> {
        let looks_for =
            |def: &EntityDef| if phase == CollisionPhase::Blocking { def.blocked_by } else { def.hits };
        let wanted = entities.definitions(catalog).fold(0, |tags, def| tags | looks_for(def));
        self.phase = phase;
        self.wanted = wanted;
        self.duplicates.clear();
        let Some(highest) = wanted.checked_ilog2() else { return Ok(()) };
        let Self { indexes, indexed, .. } = self;
        indexed.resize(entities.ids().len(), IndexedCollider::default());
        indexes.resize_with(indexes.len().max(highest as usize + 1), TagIndex::default);
        for bit in bits(wanted) {
            let index = &mut indexes[bit];
            if index.grid.is_oversized() {
                *index = TagIndex::default();
            }
            index.grid.clear();
            index.tree.clear();
        }
        for number in 0..entities.group_count() {
            let Group { rows, .. } = entities.group(number);
            let def = entities.definition(catalog, rows.start);
            if !def.collides()
                || def.tag_bits & wanted == 0 && rows.clone().all(|row| entities.cold_if_any(row).is_none())
            {
                continue;
            }
            let outline = Outline::of(def);
            let is_shared = outline != Outline::Map && entities.own_definition(rows.start).is_none();
            let binding = is_shared.then_some(entities.headers()[rows.start].binding);
            for row in rows {
                let tags = tag_bits(entities, catalog, work, row, def) & wanted;
                if tags == 0 {
                    continue;
                }
                let swept = Swept::at(entities, catalog, row, def);
                indexed[row] = IndexedCollider { swept, bounds: swept.bounds(), binding, outline };
                for bit in bits(tags) {
                    indexes[bit].grid.add(row, indexed[row].bounds);
                    work.add(row, row, units::INDEXING);
                }
                work.check()?;
            }
        }
        for bit in bits(wanted) {
            indexes[bit].grid.build(|row, cells| work.add(row, row, cells * units::BOX));
            work.check()?;
        }
        Ok(())
    }

    /// Looks for the others that have one of the tags and come within the boxes of the rows from `first` on. They are
    /// in `near`, or in the trees that `declined` names.
    pub(super) fn search(
        &mut self,
        first: usize,
        tags: u128,
        boxes: &[Bounds],
        work: &Work,
    ) -> Result<(), Overload> {
        self.near.clear();
        self.declined.clear();
        let mut tried = 0;
        for bit in bits(tags) {
            let decline = |row| self.declined.push((row, bit));
            tried += self.indexes[bit].grid.search(first, boxes, &mut self.near, decline);
        }
        work.add(first, first, tried as u32 * units::BOX + self.near.len() as u32 * units::PAIR);
        let key = |pair: &NearPair| u64::from(pair.index) << 32 | u64::from(pair.other);
        if !self.near.is_sorted_by(|a, b| key(a) < key(b)) {
            self.near.sort_unstable_by_key(key);
            self.near.dedup();
        }
        if !self.declined.is_empty() {
            self.prepare_trees(work)?;
        }
        work.check()
    }

    #[inline(never)]
    fn prepare_trees(&mut self, work: &Work) -> Result<(), Overload> {
        self.declined.sort_unstable();
        let region_of = |row: usize| self.indexed[row].swept.region(self.phase);
        for &(searcher, bit) in &self.declined {
            let TagIndex { grid, tree } = &mut self.indexes[bit];
            if tree.is_empty() {
                for row in grid.rows() {
                    // Every duplicate is touched, though only one blocks.
                    let duplicate = if self.phase == CollisionPhase::Blocking {
                        self.duplicates.number(&self.indexed[row])
                    } else {
                        None
                    };
                    tree.add(row, region_of(row).bounds(), duplicate);
                    work.add(searcher, row, units::LOOKUP);
                }
            }
            if tree.note_search() {
                tree.sort(|row, units| work.add(searcher, row, units));
                tree.fit_bands(region_of);
            }
            work.check()?;
        }
        Ok(())
    }

    /// Younger bodies meet one that has been blocked, and its descendants, where they now are.
    pub(super) fn reindex(&mut self, entities: &EntityTable, catalog: &Catalog, work: &Work, index: usize) {
        let def = entities.definition(catalog, index);
        let tags =
            if def.collides() { tag_bits(entities, catalog, work, index, def) & self.wanted } else { 0 };
        if tags != 0 {
            let swept = Swept::at(entities, catalog, index, def);
            let region = SweptRegion::still(swept.solid);
            self.indexed[index].swept = swept;
            for bit in bits(tags) {
                let tree = &mut self.indexes[bit].tree;
                if !tree.is_empty() {
                    tree.update(index, region.bounds(), self.duplicates.number(&self.indexed[index]));
                    tree.widen_bands(index, &region);
                    work.add(index, index, units::INDEXING + units::LOOKUP);
                }
            }
        }
        for child in entities.cold(index).children.iter().filter_map(|&child| entities.index_of(child)) {
            self.reindex(entities, catalog, work, child);
        }
    }

    /// Whether any definition looks for a tag in this phase.
    pub(super) fn wants_any(&self) -> bool {
        self.wanted != 0
    }

    /// By row.
    #[inline(always)]
    pub(super) fn indexed(&self) -> &[IndexedCollider] {
        &self.indexed
    }

    /// Keeps a row's area for later, whether or not the row is in an index.
    #[inline(always)]
    pub(super) fn set_swept(&mut self, row: usize, swept: Swept) {
        self.indexed[row].swept = swept;
    }

    /// What the grids found in the last search, oldest first.
    #[inline(always)]
    pub(super) fn near(&self) -> &[NearPair] {
        &self.near
    }

    /// Each row of that search and each tag for which it must ask the [tree](Self::tree), in rising order.
    #[inline(always)]
    pub(super) fn declined(&self) -> &[(usize, usize)] {
        &self.declined
    }

    pub(super) fn tree(&self, tag_bit: usize) -> &BoxTree {
        &self.indexes[tag_bit].tree
    }
}

/// An entity's collision tags, with the changes that scripts have made.
#[inline(always)]
pub(super) fn tag_bits(
    entities: &EntityTable,
    catalog: &Catalog,
    work: &Work,
    index: usize,
    def: &EntityDef,
) -> u128 {
    let Some(cold) = entities.cold_if_any(index) else { return def.tag_bits };
    work.add(index, index, cold.tags.len() as u32 * units::LOOKUP);
    cold.tags.iter().fold(def.tag_bits, |bits, (tag, &present)| {
        let bit = catalog.collision_bit(tag);
        if present { bits | bit } else { bits & !bit }
    })
}
