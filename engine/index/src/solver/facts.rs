//! Turns PubGrub's proof that a request cannot be met into the facts that it rests on.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use coinop_packs::{Version, VersionReq, fits};
use pubgrub::{DerivationTree, External, VersionSet};

use super::{
    candidate::Candidate,
    choices::Choices,
    provider::{KnownPack, Node, Provider},
    unsolvable::{Fact, Unsolvable},
};

type Proof = DerivationTree<Node, Choices, String>;
/// For each dependency that a proof uses: whose it is, what it is on, and which of the first one's choices have it.
type Premises = BTreeMap<Node, BTreeMap<Node, Choices>>;

pub(super) fn explain(provider: &Provider, proof: Proof) -> Unsolvable {
    let premises = premises(proof);
    if let Some(Node::Cycle(number)) = premises.keys().find(|node| matches!(node, Node::Cycle(_))) {
        return Unsolvable::Cycle(provider.cycles[*number].clone());
    }
    let mut list = FactList { provider, premises, facts: Vec::new(), listed_versions: BTreeSet::new() };
    let wanted = list.premises.remove(&Node::Request).unwrap_or_default();
    for node in wanted.into_keys() {
        list.add_wanted(node);
        list.add_consequences(node);
    }
    Unsolvable::Facts(list.facts)
}

/// Takes the proof apart without recursion, since it is as deep as a stranger's chain of requirements is long.
fn premises(proof: Proof) -> Premises {
    let mut premises = Premises::new();
    let mut waiting = vec![proof];
    while let Some(step) = waiting.pop() {
        match step {
            // A step that several others share is visited once, when the last of them lets go of it.
            Proof::Derived(derived) => {
                waiting.extend([derived.cause1, derived.cause2].into_iter().filter_map(Arc::into_inner));
            }
            Proof::External(External::FromDependencyOf(node, choices, other, _)) => {
                let known = premises.entry(node).or_default().entry(other).or_insert_with(Choices::empty);
                *known = known.union(&choices);
            }
            Proof::External(_) => {}
        }
    }
    premises
}

struct FactList<'a> {
    provider: &'a Provider<'a>,
    /// Those not yet told.
    premises: Premises,
    facts: Vec<Fact>,
    listed_versions: BTreeSet<String>,
}

impl FactList<'_> {
    fn add_wanted(&mut self, node: Node) {
        let Node::Pack(number) = node else { return };
        let pack = self.provider.numbered(number);
        let wanted = self.provider.wanted.iter().filter(|(id, _)| *id == pack.id);
        let mut ranges: Vec<&VersionReq> = Vec::new();
        for (id, range) in wanted {
            if !ranges.contains(&range) {
                self.facts.push(Fact::Wanted { id: id.clone(), range: range.clone() });
                ranges.push(range);
            }
        }
        for range in ranges {
            self.add_versions_if_none_fits(&pack, range);
        }
    }

    /// What a pack asks of others, and then the same for each pack that it requires.
    fn add_consequences(&mut self, first: Node) {
        let mut waiting = vec![first];
        while let Some(node) = waiting.pop() {
            let Node::Pack(number) = node else { continue };
            let pack = self.provider.numbered(number);
            let mut required = Vec::new();
            for (other_node, choices) in self.premises.remove(&node).unwrap_or_default() {
                let Node::Pack(other_number) = other_node else { continue };
                let other = self.provider.numbered(other_number);
                let candidates: Vec<&Candidate> = pack.among(&choices).collect();
                self.add_ranges(&pack.id, &candidates, &other);
                if candidates.iter().any(|candidate| candidate.requires.contains_key(&other.id)) {
                    required.push(other_node);
                }
            }
            waiting.extend(required.into_iter().rev());
        }
    }

    /// What these versions of `id` say of `other`, leaving out any range that rules out nothing.
    fn add_ranges(&mut self, id: &str, candidates: &[&Candidate], other: &KnownPack) {
        let required = by_range(candidates, |candidate| candidate.requires.get(&other.id));
        for (range, versions) in required.clone() {
            self.facts.push(Fact::Requires { id: id.to_owned(), versions, other: other.id.clone(), range });
        }
        for (range, _) in &required {
            self.add_versions_if_none_fits(other, range);
        }
        for (range, versions) in by_range(candidates, |candidate| candidate.optional.get(&other.id)) {
            if count_fitting(other, &range) < other.candidates.len() {
                self.facts.push(Fact::WorksWith {
                    id: id.to_owned(),
                    versions,
                    other: other.id.clone(),
                    range,
                });
            }
        }
        for (range, versions) in by_range(candidates, |candidate| candidate.conflicts.get(&other.id)) {
            if count_fitting(other, &range) > 0 {
                self.facts.push(Fact::Conflicts {
                    id: id.to_owned(),
                    versions,
                    other: other.id.clone(),
                    range,
                });
            }
        }
    }

    fn add_versions_if_none_fits(&mut self, pack: &KnownPack, range: &VersionReq) {
        if count_fitting(pack, range) > 0 || !self.listed_versions.insert(pack.id.clone()) {
            return;
        }
        let id = pack.id.clone();
        let versions: BTreeSet<Version> = pack.candidates.iter().map(|each| each.version.clone()).collect();
        if versions.is_empty() {
            self.facts.push(Fact::Unknown { id });
        } else {
            self.facts.push(Fact::Available { id, versions: versions.into_iter().collect() });
        }
    }
}

fn count_fitting(pack: &KnownPack, range: &VersionReq) -> usize {
    pack.candidates.iter().filter(|candidate| fits(range, &candidate.version)).count()
}

/// Each range that the candidates give, with the versions that give it, oldest first.
fn by_range<'a>(
    candidates: &[&'a Candidate],
    range_of: impl Fn(&'a Candidate) -> Option<&'a VersionReq>,
) -> Vec<(VersionReq, Vec<Version>)> {
    let mut groups: Vec<(VersionReq, Vec<Version>)> = Vec::new();
    for candidate in candidates {
        let Some(range) = range_of(candidate) else { continue };
        match groups.iter_mut().find(|(known, _)| known == range) {
            Some((_, versions)) => versions.push(candidate.version.clone()),
            None => groups.push((range.clone(), vec![candidate.version.clone()])),
        }
    }
    for (_, versions) in &mut groups {
        versions.sort();
        versions.dedup();
    }
    groups
}
