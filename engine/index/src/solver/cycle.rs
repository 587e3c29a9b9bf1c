//! Finds packs that require each other, which cannot load.

use std::collections::{BTreeMap, BTreeSet};

use super::candidate::Candidate;

/// Ids of which each requires the next, and the last requires the first. `chosen` holds all that its packs require.
pub(super) fn find(chosen: &BTreeMap<String, Candidate>) -> Option<Vec<String>> {
    let mut finished = BTreeSet::new();
    for (start, candidate) in chosen {
        // A stranger decides how long a chain is, so this does not recurse.
        let mut trail = vec![(start, candidate.requires.keys())];
        let mut places = BTreeMap::from([(start, 0)]);
        while let Some((id, required)) = trail.last_mut() {
            let Some(next) = required.find(|next| !finished.contains(*next)) else {
                finished.insert(*id);
                trail.pop();
                continue;
            };
            if let Some(&place) = places.get(next) {
                return Some(trail[place..].iter().map(|(id, _)| (*id).clone()).collect());
            }
            places.insert(next, trail.len());
            trail.push((next, chosen[next].requires.keys()));
        }
    }
    None
}
