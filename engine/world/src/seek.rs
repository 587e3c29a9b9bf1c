//! Finding the nearest entity with a tag for each seeker. Entities move one after another, oldest first, so a seeker
//! sees older ones where they end the step and younger ones where they begin it.

use rustc_hash::FxHashMap;

use crate::{Catalog, Filter, World, math::Bounds, query::Matcher, spatial::Tree, work::units};

/// How far the motion of a step has come.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    /// The rows before this one have moved.
    pub row: usize,
    /// The rows before this one have also met the screen's edges, and will move no more.
    pub settled: usize,
}

/// What seekers choose among in one step.
#[derive(Default)]
pub(crate) struct Sought<'a> {
    groups: Vec<Targets>,
    by_tag: FxHashMap<&'a str, usize>,
    /// Spares each seeker the hashing of its tag.
    by_binding: Vec<Option<usize>>,
}

/// The entities with one tag.
struct Targets {
    tree: Tree,
    /// Each row whose motion moves a target, and that target, in rising order.
    movers: Vec<(u32, u32)>,
    /// When the tree was last brought up to date.
    progress: Progress,
}

impl<'a> Sought<'a> {
    /// The row of the target that is nearest to the seeker whose turn it is.
    pub(crate) fn nearest(
        &mut self,
        world: &World,
        catalog: &Catalog,
        tag: &'a str,
        progress: Progress,
    ) -> Option<usize> {
        let seeker = progress.row;
        let work = &world.scratch.work;
        self.by_binding.resize(world.bindings.len(), None);
        let group = *self.by_binding[world.headers[seeker].binding as usize].get_or_insert_with(|| {
            *self.by_tag.entry(tag).or_insert_with(|| {
                self.groups.push(Targets::new(world, catalog, tag, progress));
                self.groups.len() - 1
            })
        });
        let targets = &mut self.groups[group];
        targets.follow(world, catalog, progress);
        let count = |target, units| work.add(seeker, target, units);
        if targets.tree.note_search() {
            targets.tree.sort(count);
        }
        let from = world.place(catalog, seeker).position;
        let nearest =
            targets.tree.nearest(from, count, |target, square| (target != seeker).then_some(square));
        let (_, target) = nearest?;
        Some(target)
    }
}

impl Targets {
    fn new(world: &World, catalog: &Catalog, tag: &str, progress: Progress) -> Self {
        let mut targets = Self { tree: Tree::default(), movers: Vec::new(), progress };
        let mut matcher = Matcher::default();
        for row in 0..world.ids.len() {
            let lookup = if world.cold(row).tags.is_empty() { units::BOX } else { units::LOOKUP };
            world.scratch.work.add(progress.row, row, lookup);
            if matcher.matches(world, catalog, Filter::Tag(tag), row) {
                world.scratch.work.add(progress.row, row, units::NODE + 2 * world.placing_work(row));
                targets.tree.add(row, Bounds::at(world.place(catalog, row).position), None);
                let movers = world.ancestors(row).chain([row]).filter(|&mover| mover >= progress.settled);
                targets.movers.extend(movers.map(|mover| (mover as u32, row as u32)));
            }
        }
        targets.movers.sort_unstable();
        targets
    }

    fn follow(&mut self, world: &World, catalog: &Catalog, progress: Progress) {
        let before = std::mem::replace(&mut self.progress, progress);
        let from = if before.settled == progress.settled { before.row } else { before.settled };
        let first = self.movers.partition_point(|&(mover, _)| (mover as usize) < from);
        for &(_, target) in
            self.movers[first..].iter().take_while(|&&(mover, _)| (mover as usize) < progress.row)
        {
            let target = target as usize;
            world.scratch.work.add(progress.row, target, units::FILING + world.placing_work(target));
            self.tree.update(target, Bounds::at(world.place(catalog, target).position), None);
        }
    }
}
