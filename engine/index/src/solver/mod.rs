//! Chooses a version of each pack that a request needs. PubGrub does the search.

mod candidate;
mod choices;
mod cycle;
mod facts;
mod provider;
mod unsolvable;

use std::collections::BTreeMap;

use coinop_packs::{Version, VersionReq};
use pubgrub::PubGrubError;

use self::provider::{Node, Provider};
pub use self::{
    candidate::Candidate,
    unsolvable::{Fact, Unsolvable},
};

/// A version of every wanted pack, and of all that those require.
///
/// `candidates` gives the versions of an id, the most preferred first. Earlier entries of `wanted` get their preference
/// first. Ranges under `optional` and `conflicts` bind only packs that are in the result.
pub fn solve(
    wanted: &[(String, VersionReq)],
    candidates: &dyn Fn(&str) -> Vec<Candidate>,
) -> Result<BTreeMap<String, Version>, Unsolvable> {
    let mut provider = Provider::new(wanted, candidates);
    loop {
        let choices = match pubgrub::resolve(&provider, Node::Request, 0_u32) {
            Ok(choices) => choices,
            Err(PubGrubError::NoSolution(proof)) => return Err(facts::explain(&provider, proof)),
            Err(_) => return Err(Unsolvable::TooHard),
        };
        let chosen: BTreeMap<String, Candidate> =
            choices.into_iter().filter_map(|(node, choice)| provider.chosen(node, choice)).collect();
        // PubGrub allows cycles. They are rare, so each is ruled out only once it has turned up.
        match cycle::find(&chosen) {
            Some(cycle) => provider.forbid(cycle),
            None => return Ok(chosen.into_iter().map(|(id, chosen)| (id, chosen.version)).collect()),
        }
    }
}
