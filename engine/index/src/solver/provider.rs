//! States a request in PubGrub's terms.
//!
//! PubGrub knows only of dependencies. So each pack has one more choice than it has versions, [`ABSENT`]. A range under
//! `optional` or `conflicts` is a dependency that allows that choice, and a range under `requires` is one that does not.

use std::{
    cell::RefCell,
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    fmt,
    rc::Rc,
};

use coinop_packs::{VersionReq, fits};
use pubgrub::{Dependencies, DependencyProvider, PackageResolutionStatistics, VersionSet};

use super::{
    candidate::Candidate,
    choices::{Choices, count_steps, steps},
};

/// How much work one request may take. The benchmark measures how long that is.
const MAX_STEPS: u64 = 10_000_000;
/// Matching a version to its ranges takes about as long as this many steps.
const STEPS_PER_MATCH: usize = 8;
/// The choice that leaves a pack out. Any other is a place in its list of candidates.
const ABSENT: u32 = u32::MAX;

/// Something that PubGrub makes a choice for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Node {
    Request,
    /// Packs are numbered as they are met, so the wanted ones come first.
    Pack(usize),
    /// A forbidden cycle. The choice is which of its packs does not require the next.
    Cycle(usize),
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

pub(super) struct KnownPack {
    node: Node,
    pub(super) id: String,
    pub(super) candidates: Vec<Candidate>,
}

impl KnownPack {
    /// The candidates that `choices` holds.
    pub(super) fn among<'a>(&'a self, choices: &'a Choices) -> impl Iterator<Item = &'a Candidate> {
        (0..)
            .zip(&self.candidates)
            .filter(|(place, _)| choices.contains(place))
            .map(|(_, candidate)| candidate)
    }

    fn dependency(&self, may_be_absent: bool, allows: impl Fn(&Candidate) -> bool) -> (Node, Choices) {
        count_steps((1 + self.candidates.len()) * STEPS_PER_MATCH);
        let allowed = (0..).zip(&self.candidates).filter(|(_, candidate)| allows(candidate));
        (self.node, Choices::of(allowed.map(|(place, _)| place).chain(may_be_absent.then_some(ABSENT))))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("out of steps")]
pub(super) struct OutOfSteps;

pub(super) struct Provider<'a> {
    pub(super) wanted: &'a [(String, VersionReq)],
    pub(super) cycles: Vec<Vec<String>>,
    candidates: &'a dyn Fn(&str) -> Vec<Candidate>,
    packs: RefCell<Vec<Rc<KnownPack>>>,
    numbers: RefCell<HashMap<String, usize>>,
    last_step: u64,
}

impl<'a> Provider<'a> {
    pub(super) fn new(
        wanted: &'a [(String, VersionReq)],
        candidates: &'a dyn Fn(&str) -> Vec<Candidate>,
    ) -> Self {
        Self {
            wanted,
            cycles: Vec::new(),
            candidates,
            packs: RefCell::default(),
            numbers: RefCell::default(),
            last_step: steps() + MAX_STEPS,
        }
    }

    /// Asks for an id's candidates only the first time.
    pub(super) fn pack(&self, id: &str) -> Rc<KnownPack> {
        if let Some(&number) = self.numbers.borrow().get(id) {
            return self.numbered(number);
        }
        let number = self.packs.borrow().len();
        let candidates = (self.candidates)(id);
        let pack = Rc::new(KnownPack { node: Node::Pack(number), id: id.to_owned(), candidates });
        self.numbers.borrow_mut().insert(id.to_owned(), number);
        self.packs.borrow_mut().push(pack.clone());
        pack
    }

    pub(super) fn numbered(&self, number: usize) -> Rc<KnownPack> {
        self.packs.borrow()[number].clone()
    }

    /// The id and the version that a choice stands for, if it stands for one.
    pub(super) fn chosen(&self, node: Node, choice: u32) -> Option<(String, Candidate)> {
        let Node::Pack(number) = node else { return None };
        let pack = self.numbered(number);
        Some((pack.id.clone(), pack.candidates.get(choice as usize)?.clone()))
    }

    pub(super) fn forbid(&mut self, cycle: Vec<String>) {
        self.cycles.push(cycle);
    }

    fn request_dependencies(&self) -> Vec<(Node, Choices)> {
        let mut dependencies = Vec::new();
        for (id, range) in self.wanted {
            dependencies.push(self.pack(id).dependency(false, |candidate| fits(range, &candidate.version)));
        }
        for (number, cycle) in self.cycles.iter().enumerate() {
            dependencies.push((Node::Cycle(number), Choices::of(0..cycle.len() as u32)));
        }
        dependencies
    }

    fn pack_dependencies(&self, pack: &KnownPack, choice: u32) -> Vec<(Node, Choices)> {
        let Some(candidate) = pack.candidates.get(choice as usize) else { return Vec::new() };
        let named = [&candidate.requires, &candidate.optional, &candidate.conflicts];
        let others: BTreeSet<&String> = named.into_iter().flat_map(|ranges| ranges.keys()).collect();
        let dependency = |id: &String| {
            let required = candidate.requires.get(id);
            let optional = candidate.optional.get(id);
            let conflicting = candidate.conflicts.get(id);
            self.pack(id).dependency(required.is_none(), |other| {
                let takes = |range| fits(range, &other.version);
                required.is_none_or(takes) && optional.is_none_or(takes) && !conflicting.is_some_and(takes)
            })
        };
        others.into_iter().filter(|id| **id != pack.id).map(dependency).collect()
    }

    fn cycle_dependency(&self, cycle: &[String], link: usize) -> (Node, Choices) {
        let next = &cycle[(link + 1) % cycle.len()];
        self.pack(&cycle[link]).dependency(true, |candidate| !candidate.requires.contains_key(next))
    }
}

impl DependencyProvider for Provider<'_> {
    type P = Node;
    type V = u32;
    type VS = Choices;
    type M = String;
    type Priority = Reverse<(bool, Node)>;
    type Err = OutOfSteps;

    /// A pack that may be absent waits until last, when nothing is left that could require it.
    fn prioritize(&self, node: &Node, choices: &Choices, _: &PackageResolutionStatistics) -> Self::Priority {
        Reverse((choices.contains(&ABSENT), *node))
    }

    fn choose_version(&self, _: &Node, choices: &Choices) -> Result<Option<u32>, OutOfSteps> {
        Ok(if choices.contains(&ABSENT) { Some(ABSENT) } else { choices.lowest() })
    }

    fn get_dependencies(
        &self,
        node: &Node,
        choice: &u32,
    ) -> Result<Dependencies<Node, Choices, String>, OutOfSteps> {
        let dependencies = match *node {
            Node::Request => self.request_dependencies(),
            Node::Pack(number) => self.pack_dependencies(&self.numbered(number), *choice),
            Node::Cycle(number) => vec![self.cycle_dependency(&self.cycles[number], *choice as usize)],
        };
        Ok(Dependencies::Available(dependencies.into_iter().collect()))
    }

    fn should_cancel(&self) -> Result<(), OutOfSteps> {
        if steps() > self.last_step { Err(OutOfSteps) } else { Ok(()) }
    }
}
