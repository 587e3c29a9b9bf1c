//! Finding the nearest entity with a tag for each seeker. Entities move one after another, oldest first, so a seeker
//! sees older ones where they end the step and younger ones where they begin it.

use rustc_hash::FxHashMap;

use crate::{
    catalog::Catalog,
    entities::{EntityTable, flag},
    filter::{EntityFilter, Matcher},
    math::{Bounds, Vec2},
    spatial::BoxTree,
    work::{Work, units},
};

/// The heroes of a game for four.
const FEW: usize = 4;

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
    /// All their rows, if they are so few that trying each is quickest, and none has a parent.
    few: Option<Vec<usize>>,
    tree: BoxTree,
    /// Each row whose motion moves a target, and that target, in rising order.
    movers: Vec<(u32, u32)>,
    /// When the tree was last brought up to date.
    progress: MotionProgress,
}

impl SeekIndex {
    /// The row of the target that is nearest to the seeker whose turn it is.
    #[inline(always)]
    pub(super) fn nearest(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        work: &Work,
        tag: &str,
        progress: MotionProgress,
    ) -> Option<usize> {
        let seeker = progress.row;
        let header = entities.headers()[seeker];
        let group = match self.by_binding.get(header.binding as usize) {
            Some(&Some(group)) if !header.has(flag::OWN_DEFINITION) => group,
            _ => self.find_group(entities, catalog, work, tag, progress),
        };
        let targets = &mut self.groups[group];
        let from = entities.position(catalog, seeker);
        let Some(few) = &targets.few else { return targets.search(entities, catalog, work, from, progress) };
        let mut best: Option<(f64, usize)> = None;
        for &target in few {
            let gap = entities.position(catalog, target) - from;
            if target != seeker && best.is_none_or(|(square, _)| gap.dot(gap) < square) {
                best = Some((gap.dot(gap), target));
            }
        }
        best.map(|(_, target)| target)
    }

    #[inline(never)]
    fn find_group(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        work: &Work,
        tag: &str,
        progress: MotionProgress,
    ) -> usize {
        let group = self.by_tag.get(tag).copied().unwrap_or_else(|| {
            self.by_tag.insert(tag.to_owned(), self.groups.len());
            self.groups.push(SeekTargets::new(entities, catalog, work, tag, progress));
            self.groups.len() - 1
        });
        let header = entities.headers()[progress.row];
        if !header.has(flag::OWN_DEFINITION) {
            self.by_binding.resize(entities.bindings().len(), None);
            self.by_binding[header.binding as usize] = Some(group);
        }
        group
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
        let mut targets =
            Self { few: Some(Vec::new()), tree: BoxTree::default(), movers: Vec::new(), progress };
        let mut matcher = Matcher::default();
        for row in 0..entities.ids().len() {
            let lookup = if entities.cold(row).tags.is_empty() { units::BOX } else { units::LOOKUP };
            work.add(progress.row, row, lookup);
            if matcher.matches(entities, catalog, EntityFilter::Tag(tag), row) {
                work.add(progress.row, row, units::NODE + 2 * entities.transform_work(row));
                match &mut targets.few {
                    Some(few) if few.len() < FEW && entities.depth(row) == 0 => few.push(row),
                    _ => targets.few = None,
                }
                targets.tree.add(row, Bounds::at(entities.transform(catalog, row).position), None);
                let movers = entities.ancestors(row).chain([row]).filter(|&mover| mover >= progress.settled);
                targets.movers.extend(movers.map(|mover| (mover as u32, row as u32)));
            }
        }
        targets.movers.sort_unstable();
        targets
    }

    #[inline(never)]
    fn search(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        work: &Work,
        from: Vec2,
        progress: MotionProgress,
    ) -> Option<usize> {
        let seeker = progress.row;
        self.follow(entities, catalog, work, progress);
        let count = |target, units| work.add(seeker, target, units);
        if self.tree.note_search() {
            self.tree.sort(count);
        }
        let (_, target) =
            self.tree.nearest(from, count, |target, square| (target != seeker).then_some(square))?;
        Some(target)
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
