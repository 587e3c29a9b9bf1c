//! Finding the nearest entity with a tag for each seeker. Entities move one after another, oldest first, so a seeker
//! sees older ones where they end the step and younger ones where they begin it.

use rustc_hash::FxHashMap;

use crate::{
    catalog::Catalog,
    entities::EntityTable,
    filter::{EntityFilter, Matcher},
    math::Bounds,
    spatial::BoxTree,
    work::{Work, units},
};

/// How far the motion of a step has come.
#[derive(Clone, Copy)]
pub(super) struct MotionProgress {
    /// The rows before this one have moved.
    pub row: usize,
    /// The rows before this one have also met the screen's edges, and will move no more.
    pub settled: usize,
}

/// What seekers choose among in one step.
#[derive(Default)]
pub(super) struct SeekIndex {
    groups: Vec<SeekTargets>,
    by_tag: FxHashMap<String, usize>,
    /// Spares each seeker the hashing of its tag.
    by_binding: Vec<Option<usize>>,
}

/// The entities with one tag.
struct SeekTargets {
    tree: BoxTree,
    /// Each row whose motion moves a target, and that target, in rising order.
    movers: Vec<(u32, u32)>,
    /// When the tree was last brought up to date.
    progress: MotionProgress,
}

impl SeekIndex {
    /// The row of the target that is nearest to the seeker whose turn it is.
    pub(super) fn nearest(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        work: &Work,
        tag: &str,
        progress: MotionProgress,
    ) -> Option<usize> {
        let seeker = progress.row;
        self.by_binding.resize(entities.bindings().len(), None);
        let mut find = || {
            *self.by_tag.entry(tag.to_owned()).or_insert_with(|| {
                self.groups.push(SeekTargets::new(entities, catalog, work, tag, progress));
                self.groups.len() - 1
            })
        };
        let group = match entities.own_definition(seeker) {
            Some(_) => find(),
            None => *self.by_binding[entities.headers()[seeker].binding as usize].get_or_insert_with(find),
        };
        let targets = &mut self.groups[group];
        targets.follow(entities, catalog, work, progress);
        let count = |target, units| work.add(seeker, target, units);
        if targets.tree.note_search() {
            targets.tree.sort(count);
        }
        let from = entities.transform(catalog, seeker).position;
        let nearest =
            targets.tree.nearest(from, count, |target, square| (target != seeker).then_some(square));
        let (_, target) = nearest?;
        Some(target)
    }
}

impl SeekTargets {
    fn new(
        entities: &EntityTable,
        catalog: &Catalog,
        work: &Work,
        tag: &str,
        progress: MotionProgress,
    ) -> Self {
        let mut targets = Self { tree: BoxTree::default(), movers: Vec::new(), progress };
        let mut matcher = Matcher::default();
        for row in 0..entities.ids().len() {
            let lookup = if entities.cold(row).tags.is_empty() { units::BOX } else { units::LOOKUP };
            work.add(progress.row, row, lookup);
            if matcher.matches(entities, catalog, EntityFilter::Tag(tag), row) {
                work.add(progress.row, row, units::NODE + 2 * entities.transform_work(row));
                targets.tree.add(row, Bounds::at(entities.transform(catalog, row).position), None);
                let movers = entities.ancestors(row).chain([row]).filter(|&mover| mover >= progress.settled);
                targets.movers.extend(movers.map(|mover| (mover as u32, row as u32)));
            }
        }
        targets.movers.sort_unstable();
        targets
    }

    fn follow(&mut self, entities: &EntityTable, catalog: &Catalog, work: &Work, progress: MotionProgress) {
        let before = std::mem::replace(&mut self.progress, progress);
        let from = if before.settled == progress.settled { before.row } else { before.settled };
        let first = self.movers.partition_point(|&(mover, _)| (mover as usize) < from);
        for &(_, target) in
            self.movers[first..].iter().take_while(|&&(mover, _)| (mover as usize) < progress.row)
        {
            let target = target as usize;
            work.add(progress.row, target, units::INDEXING + entities.transform_work(target));
            self.tree.update(target, Bounds::at(entities.transform(catalog, target).position), None);
        }
    }
}
