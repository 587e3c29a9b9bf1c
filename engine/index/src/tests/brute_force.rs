//! Compares the solver with trying every choice, on small random sets of packs.

use std::collections::{BTreeMap, BTreeSet};

use coinop_packs::{Version, VersionReq, fits};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};

use crate::{Candidate, Fact, Unsolvable, solve};

const IDS: [&str; 5] = ["a", "b", "c", "d", "e"];

type Packs = BTreeMap<String, Vec<Candidate>>;
type Chosen<'a> = BTreeMap<&'a str, &'a Candidate>;
type Wanted = [(String, VersionReq)];

fn id() -> impl Strategy<Value = String> {
    select(&IDS[..]).prop_map(str::to_owned)
}

fn range() -> impl Strategy<Value = VersionReq> {
    select(&["*", "*", "*", "^1", "^2", ">=1.1", "<2"][..]).prop_map(|range| range.parse().unwrap())
}

fn packs() -> impl Strategy<Value = Packs> {
    let versions = subsequence(&["1.0.0", "1.1.0", "2.0.0", "2.1.0-rc"][..], 0..=4).prop_shuffle();
    let ranges = || btree_map(id(), range(), 0..2);
    let pack = (versions, vec((btree_map(id(), range(), 0..3), ranges(), ranges()), 4));
    vec(pack, IDS.len()).prop_map(|packs| {
        let mut all = Packs::new();
        for (id, (versions, ranges)) in IDS.into_iter().zip(packs) {
            let candidates = all.entry(id.to_owned()).or_default();
            for (version, (requires, optional, conflicts)) in versions.into_iter().zip(ranges) {
                candidates.push(Candidate {
                    version: version.parse().unwrap(),
                    requires,
                    optional,
                    conflicts,
                });
            }
        }
        all
    })
}

fn every_choice(packs: &Packs) -> Vec<Chosen<'_>> {
    let mut choices = vec![Chosen::new()];
    for (id, candidates) in packs {
        for without in choices.clone() {
            for candidate in candidates {
                let mut with = without.clone();
                with.insert(id, candidate);
                choices.push(with);
            }
        }
    }
    choices
}

fn has(chosen: &Chosen, id: &str, range: &VersionReq) -> bool {
    chosen.get(id).is_some_and(|candidate| fits(range, &candidate.version))
}

fn allows(chosen: &Chosen, id: &str, range: &VersionReq) -> bool {
    !chosen.contains_key(id) || has(chosen, id, range)
}

fn is_valid(chosen: &Chosen, wanted: &Wanted) -> bool {
    let is_met = |(id, candidate): (&&str, &&Candidate)| {
        candidate.requires.iter().all(|(other, range)| has(chosen, other, range))
            && candidate.optional.iter().all(|(other, range)| other == id || allows(chosen, other, range))
            && candidate.conflicts.iter().all(|(other, range)| other == id || !has(chosen, other, range))
    };
    wanted.iter().all(|(id, range)| has(chosen, id, range)) && chosen.iter().all(is_met) && can_load(chosen)
}

fn can_load(chosen: &Chosen) -> bool {
    let mut loaded = BTreeSet::new();
    for _ in 0..chosen.len() {
        for (id, candidate) in chosen {
            if candidate.requires.keys().all(|other| loaded.contains(other.as_str())) {
                loaded.insert(*id);
            }
        }
    }
    loaded.len() == chosen.len()
}

fn obeys(chosen: &Chosen, fact: &Fact) -> bool {
    let is_among =
        |id: &str, versions: &[Version]| chosen.get(id).is_some_and(|it| versions.contains(&it.version));
    match fact {
        Fact::Wanted { id, range } => has(chosen, id, range),
        Fact::Unknown { .. } | Fact::Available { .. } => true,
        Fact::Requires { id, versions, other, range } => !is_among(id, versions) || has(chosen, other, range),
        Fact::WorksWith { id, versions, other, range } => {
            !is_among(id, versions) || allows(chosen, other, range)
        }
        Fact::Conflicts { id, versions, other, range } => {
            !is_among(id, versions) || !has(chosen, other, range)
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_solver_agrees_with_trying_every_choice(packs in packs(), wanted in vec((id(), range()), 1..4)) {
        let choices = every_choice(&packs);
        let valid: Vec<&Chosen> = choices.iter().filter(|chosen| is_valid(chosen, &wanted)).collect();
        let places = |chosen: &Chosen| -> Vec<Option<usize>> {
            let place = |id: &str| packs[id].iter().position(|candidate| candidate == chosen[id]);
            wanted.iter().map(|(id, _)| place(id)).collect()
        };
        match solve(&wanted, &|id| packs[id].clone()) {
            Ok(solution) => {
                let is_solution = |chosen: &&&Chosen| {
                    let versions = chosen.iter().map(|(id, candidate)| (*id, &candidate.version));
                    versions.eq(solution.iter().map(|(id, version)| (id.as_str(), version)))
                };
                let chosen = valid.iter().find(is_solution).expect("the solution is valid");
                prop_assert_eq!(Some(places(chosen)), valid.iter().map(|chosen| places(chosen)).min());
                for id in solution.keys() {
                    let is_required = chosen.values().any(|candidate| candidate.requires.contains_key(id));
                    prop_assert!(is_required || wanted.iter().any(|(wanted, _)| wanted == id));
                }
            }
            Err(Unsolvable::Facts(facts)) => {
                prop_assert!(valid.is_empty());
                let obeys_all = |chosen: &Chosen| facts.iter().all(|fact| obeys(chosen, fact));
                prop_assert!(!choices.iter().any(obeys_all), "{:#?}", facts);
            }
            Err(Unsolvable::Cycle(_)) => prop_assert!(valid.is_empty()),
            Err(Unsolvable::TooHard) => prop_assert!(false, "it gave up"),
        }
    }
}
