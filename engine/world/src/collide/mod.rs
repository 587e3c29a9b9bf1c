//! Collisions. After motion, blocked bodies are moved back to where they could go; then contacts are found.

mod blocking;
mod contacts;
mod grid;
mod solid;
mod twins;

use grid::{Grid, Pair};
pub(crate) use solid::{Hit, SKIN, Solid};
use twins::Twins;

use crate::{
    Catalog, EntityId, Happenings, Overload, World,
    defs::EntityDef,
    family::Place,
    math::{Bounds, Vec2},
    spatial::{Region, Tree},
    work::{Work, units},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Blocking,
    Contacts,
}

/// The colliders with one tag.
#[derive(Debug, Default)]
struct Index {
    grid: Grid,
    /// For the searches that the grid declines. It stays empty until there is one.
    tree: Tree,
}

/// A collider as the indexes know it.
#[derive(Clone, Copy, Debug, Default)]
struct Filed {
    /// Blocking keeps this up to date.
    swept: Swept,
    /// The box of its sweep when the phase began. Only a search that meets this finds it.
    bounds: Bounds,
    /// Its definition, unless it is a map.
    binding: Option<u32>,
}

impl Filed {
    #[inline]
    fn is_map(&self) -> bool {
        self.binding.is_none()
    }
}

/// The storage that a step's collisions work in.
#[derive(Debug, Default)]
pub(crate) struct Colliders {
    phase: Phase,
    /// The tags that are looked for in this phase.
    wanted: u128,
    /// One for each collision tag, so that bullets are never tried against bullets unless they ask.
    indexes: Vec<Index>,
    /// By row. Only the rows in an index are meaningful.
    filed: Vec<Filed>,
    twins: Twins,
    /// What the grids found in the last search, oldest first.
    near: Vec<Pair>,
    /// Each row of that search and each tag for which it must ask the tree, in rising order.
    declined: Vec<(usize, usize)>,
    /// One for each of `near`.
    glances: Vec<contacts::Glance>,
    /// Each blocked body and what blocked it. They end apart, yet count as touching.
    pressed: Vec<(usize, usize)>,
    earlier_contacts: Vec<(EntityId, EntityId)>,
}

impl Colliders {
    /// Looks for the others that have one of the tags and come within the boxes of the rows from `first` on. They are
    /// in `near`, or in the trees that `declined` names.
    fn search(&mut self, first: usize, tags: u128, boxes: &[Bounds], work: &Work) -> Result<(), Overload> {
        self.near.clear();
        self.declined.clear();
        let mut tried = 0;
        for bit in bits(tags) {
            let decline = |row| self.declined.push((row, bit));
            tried += self.indexes[bit].grid.search(first, boxes, &mut self.near, decline);
        }
        work.add(first, first, tried as u32 * units::BOX + self.near.len() as u32 * units::PAIR);
        let key = |pair: &Pair| u64::from(pair.index) << 32 | u64::from(pair.other);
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
        let region_of = |row: usize| self.filed[row].swept.region(self.phase);
        for &(searcher, bit) in &self.declined {
            let Index { grid, tree } = &mut self.indexes[bit];
            if tree.is_empty() {
                for row in grid.rows() {
                    // Every twin is touched, though only one blocks.
                    let twin = if self.phase == Phase::Blocking {
                        self.twins.number(&self.filed[row])
                    } else {
                        None
                    };
                    tree.add(row, region_of(row).bounds(), twin);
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
}

#[inline]
fn bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let bit = set.trailing_zeros() as usize;
            set &= set - 1;
            bit
        })
    })
}

/// An entity's area at the end of the step, and how far it came to get there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Swept {
    solid: Solid,
    travel: Vec2,
}

impl Swept {
    #[inline(always)]
    fn of(def: &EntityDef, place: Place, origin: Vec2) -> Self {
        Self { solid: Solid::of(def, place), travel: place.position - origin }
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        self.solid.bounds().swept(-self.travel)
    }

    /// Where others can meet it. It blocks only where it ends, but touches all along its way.
    fn region(&self, phase: Phase) -> Region {
        match phase {
            Phase::Blocking => Region::still(self.solid),
            Phase::Contacts => Region { solid: self.solid, travel: -self.travel },
        }
    }
}

impl World {
    pub(crate) fn step_collisions(
        &mut self,
        catalog: &Catalog,
        happenings: &mut Happenings,
    ) -> Result<(), Overload> {
        let mut colliders = std::mem::take(&mut self.scratch.colliders);
        self.file_colliders(catalog, Phase::Blocking, &mut colliders)?;
        self.block(catalog, &mut colliders)?;
        self.file_colliders(catalog, Phase::Contacts, &mut colliders)?;
        self.find_contacts(catalog, &mut colliders, happenings)?;
        self.scratch.colliders = colliders;
        Ok(())
    }

    fn file_colliders(
        &self,
        catalog: &Catalog,
        phase: Phase,
        colliders: &mut Colliders,
    ) -> Result<(), Overload> {
        let looks_for = |def: &EntityDef| if phase == Phase::Blocking { def.blocked_by } else { def.hits };
        let wanted = self.definitions(catalog).fold(0, |tags, def| tags | looks_for(def));
        colliders.phase = phase;
        colliders.wanted = wanted;
        colliders.twins.clear();
        let Some(highest) = wanted.checked_ilog2() else { return Ok(()) };
        let Colliders { indexes, filed, .. } = colliders;
        filed.resize(self.ids.len(), Filed::default());
        indexes.resize_with(indexes.len().max(highest as usize + 1), Index::default);
        for bit in bits(wanted) {
            let index = &mut indexes[bit];
            if index.grid.is_oversized() {
                *index = Index::default();
            }
            index.grid.clear();
            index.tree.clear();
        }
        let mut next = 0;
        while let Some(run) = self.run(next) {
            next += 1;
            let def = self.definition(catalog, run.start);
            if !def.collides()
                || def.tag_bits & wanted == 0 && self.colds[run.clone()].iter().all(Option::is_none)
            {
                continue;
            }
            let binding = def.tiles.is_none().then_some(self.headers[run.start].binding);
            for row in run {
                let tags = self.tag_bits(catalog, row, def) & wanted;
                if tags == 0 {
                    continue;
                }
                let swept = self.swept(catalog, row, def);
                filed[row] = Filed { swept, bounds: swept.bounds(), binding };
                for bit in bits(tags) {
                    indexes[bit].grid.add(row, filed[row].bounds);
                    self.scratch.work.add(row, row, units::FILING);
                }
                self.scratch.work.check()?;
            }
        }
        for bit in bits(wanted) {
            indexes[bit].grid.build(|row, cells| self.scratch.work.add(row, row, cells * units::BOX));
            self.scratch.work.check()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn tag_bits(&self, catalog: &Catalog, index: usize, def: &EntityDef) -> u128 {
        let Some(cold) = &self.colds[index] else { return def.tag_bits };
        self.scratch.work.add(index, index, cold.tags.len() as u32 * units::LOOKUP);
        cold.tags.iter().fold(def.tag_bits, |bits, (tag, &present)| {
            let bit = catalog.collision_bit(tag);
            if present { bits | bit } else { bits & !bit }
        })
    }

    #[inline(always)]
    fn swept(&self, catalog: &Catalog, index: usize, def: &EntityDef) -> Swept {
        Swept::of(def, self.place_as(catalog, index, def), self.origins[index])
    }
}
