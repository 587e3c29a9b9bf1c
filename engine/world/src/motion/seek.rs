//! Finding the nearest entity with a tag for each seeker. Entities move one after another, oldest first, so a seeker
//! sees older ones where they end the step and younger ones where they begin it.

use rustc_hash::FxHashMap;

use crate::{
    catalog::Catalog,
    entities::{EntityTable, flag},
    filter::{EntityFilter, Matcher},
    math::{Bounds, Vec2},
    spatial::{BoxTree, PointGrid},
    work::{Work, units},
};

/// So many targets, such as the heroes of a game for four, are quickest to try one by one.
const FEW: usize = 4;
/// Fewer targets than this are not worth a grid.
const MANY: usize = 32;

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
    /// In rising order, each with where it was when this was made.
    targets: Vec<(usize, Vec2)>,
    /// Each row whose motion moves a target, and that target's place in `targets`, in rising order.
    movers: Vec<(u32, u32)>,
    /// How many of those will move no more, and have been followed.
    settled_movers: usize,
    /// When the indexes were last brought up to date.
    progress: MotionProgress,
    /// No more than [`FEW`], and none has a parent.
    are_few: bool,
    /// Of where they were then, if they are many.
    grid: Option<PointGrid>,
    /// For the searches that the grid declines. It stays empty until there is one.
    tree: BoxTree,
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
        if !targets.are_few {
            return targets.search(entities, catalog, work, from, progress);
        }
        let mut best: Option<(f64, usize)> = None;
        for &(target, _) in &targets.targets {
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
        let mut targets = Vec::new();
        let mut movers = Vec::new();
        let mut matcher = Matcher::default();
        for (row, header) in entities.headers().iter().enumerate() {
            let has_own_tags = header.has(flag::COLD) && !entities.cold(row).tags.is_empty();
            work.add(progress.row, row, if has_own_tags { units::LOOKUP } else { units::BOX });
            if matcher.matches(entities, catalog, EntityFilter::Tag(tag), row) {
                work.add(progress.row, row, units::NODE + 2 * entities.transform_work(row));
                let own = entities.ancestors(row).chain([row]).filter(|&mover| mover >= progress.settled);
                movers.extend(own.map(|mover| (mover as u32, targets.len() as u32)));
                targets.push((row, entities.position(catalog, row)));
            }
        }
        movers.sort_unstable();
        let are_few = targets.len() <= FEW && targets.iter().all(|(row, _)| entities.depth(*row) == 0);
        let grid = (targets.len() >= MANY).then(|| PointGrid::new(targets.iter().copied()));
        Self { targets, movers, settled_movers: 0, progress, are_few, grid, tree: BoxTree::default() }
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
        let count = |target, units| work.add(seeker, target, units);
        self.follow(entities, catalog, work, progress);
        if let Some(grid) = self.grid.as_mut().filter(|grid| grid.is_useful()) {
            let mut ancestry = 0;
            let nearest = grid.nearest(from, |target, _| {
                ancestry += entities.transform_work(target);
                (target != seeker).then(|| entities.position(catalog, target))
            });
            let target = nearest.found.map(|(_, target)| target);
            count(target.unwrap_or(seeker), nearest.tried as u32 * units::BOX + ancestry);
            if target.is_some() {
                return target;
            }
        }
        if self.tree.is_empty() {
            for &(target, _) in &self.targets {
                self.tree.add(target, Bounds::at(entities.position(catalog, target)), None);
            }
        }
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
        while self
            .movers
            .get(self.settled_movers)
            .is_some_and(|&(mover, _)| (mover as usize) < before.settled)
        {
            self.settled_movers += 1;
        }
        let is_followed = |&&(mover, _): &&(u32, u32)| (mover as usize) < from;
        let first =
            self.settled_movers + self.movers[self.settled_movers..].iter().take_while(is_followed).count();
        for &(_, place) in
            self.movers[first..].iter().take_while(|&&(mover, _)| (mover as usize) < progress.row)
        {
            let (target, start) = self.targets[place as usize];
            let position = entities.position(catalog, target);
            work.add(progress.row, target, units::INDEXING + entities.transform_work(target));
            self.tree.update(target, Bounds::at(position), None);
            if let Some(grid) = &mut self.grid {
                grid.note_move(position - start);
            }
        }
    }
}
