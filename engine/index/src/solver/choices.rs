//! A set of choices for one pack, which counts the work that is done with it.
//!
//! PubGrub's own steps grow dearer as it learns, so counting those would not bound its time. Nearly all of that time
//! goes into these sets. It makes them with no context, which is why the count belongs to the thread.

use std::{cell::Cell, fmt, ops::Bound};

use pubgrub::{Ranges, VersionSet};

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
}

/// How many steps this thread has ever taken.
pub(super) fn steps() -> u64 {
    STEPS.get()
}

pub(super) fn count_steps(count: usize) {
    STEPS.set(STEPS.get() + count as u64);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choices(Ranges<u32>);

impl Choices {
    pub(super) fn of(each: impl Iterator<Item = u32>) -> Self {
        Self(each.map(|choice| (Bound::Included(choice), Bound::Included(choice))).collect())
    }

    /// PubGrub only ever chooses from a set of single choices, whose lower bound is one of them.
    pub(super) fn lowest(&self) -> Option<u32> {
        match self.0.bounding_range() {
            Some((Bound::Included(lowest), _)) => Some(*lowest),
            _ => None,
        }
    }

    fn counted(&self) -> &Ranges<u32> {
        count_steps(1 + self.0.iter().count());
        &self.0
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl VersionSet for Choices {
    type V = u32;

    fn empty() -> Self {
        Self(Ranges::empty())
    }

    fn singleton(choice: u32) -> Self {
        Self(Ranges::singleton(choice))
    }

    fn complement(&self) -> Self {
        Self(self.counted().complement())
    }

    fn intersection(&self, other: &Self) -> Self {
        Self(self.counted().intersection(other.counted()))
    }

    fn contains(&self, choice: &u32) -> bool {
        self.0.contains(choice)
    }

    fn union(&self, other: &Self) -> Self {
        Self(self.counted().union(other.counted()))
    }

    fn is_disjoint(&self, other: &Self) -> bool {
        self.counted().is_disjoint(other.counted())
    }

    fn subset_of(&self, other: &Self) -> bool {
        self.counted().subset_of(other.counted())
    }
}
