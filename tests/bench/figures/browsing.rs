//! Reading, searching and solving with an index of 10,000 packs.

use std::{collections::BTreeMap, hint::black_box, time::Instant};

use coinop_index::{Candidate, Checksum, Index, PublishedVersion, Unsolvable, search, solve};
use coinop_packs::{Version, VersionReq};
use serde_json::{Map, Value, json};

use crate::{Subject, millis, percentile, report};

const PACKS: usize = 10_000;
/// The first packs are libraries, on which the rest depend.
const LIBRARIES: usize = 300;
const VERSIONS: [&str; 5] = ["1.0.0", "1.1.0", "1.2.0", "2.0.0", "2.1.0"];
const REPEATS: usize = 9;
const REQUESTS: usize = 200;
#[rustfmt::skip]
const WORDS: [&str; 16] = [
    "hats", "levels", "harder", "winter", "music", "bosses", "pixel", "speed", "armour", "rain", "co-op", "français",
    "night", "shop", "tiny", "endless",
];

type Request = Vec<(String, VersionReq)>;

/// A xorshift generator, so that every run measures the same index.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % limit as u64) as usize
    }

    /// The lowest numbers come most often, as a few libraries are used by nearly everyone.
    fn popular(&mut self, limit: usize) -> usize {
        let limit = self.below(limit) + 1;
        self.below(limit)
    }

    fn words(&mut self, count: usize) -> Vec<&'static str> {
        (0..count).map(|_| WORDS[self.below(WORDS.len())]).collect()
    }
}

pub(crate) fn measure(_: &Subject) {
    let mut dice = Dice(1);
    let packs: Vec<Value> = (0..PACKS).map(|number| pack(number, &mut dice)).collect();
    let bytes = json!({"coinop_index": 1, "packs": packs}).to_string().into_bytes();
    report("an index of 10,000 packs, MiB", bytes.len() as f64 / f64::from(1 << 20), "");
    report("decoding it, ms", median_time(|| Index::decode(&bytes)), "");
    let index = Index::decode(&bytes).unwrap();
    let searches = ["", "a", "winter hats", "pack9999", "nothing has this"];
    let times = searches.map(|words| median_time(|| search(&index.packs, words)));
    report("the slowest of 5 searches, ms", percentile(&times, 100.0), "200");
    for mods in [1, 20, 200] {
        measure_requests(&index, mods, &mut dice);
    }
    report("giving up on a puzzle, ms", median_time(give_up), "200");
}

/// Each request is for random mods, and is also tried with a library held at its oldest version.
fn measure_requests(index: &Index, mods: usize, dice: &mut Dice) {
    let candidates = |id: &str| {
        let versions = index.find(id).into_iter().flat_map(|pack| &pack.versions);
        versions.map(PublishedVersion::candidate).collect()
    };
    let mut times: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for _ in 0..REQUESTS {
        let numbers = (0..mods).map(|_| LIBRARIES + dice.below(PACKS - LIBRARIES));
        let any: Request = numbers.map(|number| (id(number), VersionReq::STAR)).collect();
        let mut pinned: Request = any.iter().map(|(id, _)| (id.clone(), "^2".parse().unwrap())).collect();
        pinned.push((id(dice.popular(10)), "=1.0.0".parse().unwrap()));
        for request in [any, pinned] {
            let began = Instant::now();
            let outcome = match solve(&request, &candidates) {
                Ok(_) => "solved",
                Err(Unsolvable::TooHard) => "given up on",
                Err(_) => "unsolvable",
            };
            times.entry(outcome).or_default().push(millis(began.elapsed()));
        }
    }
    for (outcome, times) in times {
        let name = format!("the slowest of {} requests for {mods} mods, {outcome}, ms", times.len());
        report(&name, percentile(&times, 100.0), "200");
    }
}

/// Each of 13 packs needs a seat to itself, and there are 12, which takes all the steps that the solver has.
fn give_up() {
    const SEATS: u64 = 12;
    let candidate = |number, requires| Candidate {
        version: Version::new(number, 0, 0),
        requires,
        optional: BTreeMap::new(),
        conflicts: BTreeMap::new(),
    };
    let candidates = |id: &str| match id.strip_prefix("pack") {
        Some(pack) => {
            let takes = |seat| BTreeMap::from([(format!("seat{seat}"), format!("={pack}").parse().unwrap())]);
            (0..SEATS).map(|seat| candidate(seat, takes(seat))).collect()
        }
        None => (0..=SEATS).map(|pack| candidate(pack, BTreeMap::new())).collect(),
    };
    let request: Request = (0..=SEATS as usize).map(|number| (id(number), VersionReq::STAR)).collect();
    assert_eq!(solve(&request, &candidates), Err(Unsolvable::TooHard));
}

fn id(number: usize) -> String {
    format!("pack{number}")
}

/// A pack's second major version moves to the second of each library that it requires.
fn pack(number: usize, dice: &mut Dice) -> Value {
    let earlier = number.min(LIBRARIES);
    let required: Vec<usize> = (0..dice.below(5).min(earlier)).map(|_| dice.popular(earlier)).collect();
    let optional: Vec<usize> = (0..dice.below(3)).map(|_| dice.below(PACKS)).collect();
    let conflicts: Vec<usize> =
        (0..dice.below(10) / 9).map(|_| LIBRARIES + dice.below(PACKS - LIBRARIES)).collect();
    let ranges = |numbers: &[usize], range: &str| -> Map<String, Value> {
        numbers.iter().map(|number| (id(*number), range.into())).collect()
    };
    // One mod in twenty was abandoned before the libraries' second version, and holds back whoever wants it.
    let is_abandoned = number >= LIBRARIES && dice.below(20) == 0;
    let count = if is_abandoned { 2 } else { VERSIONS.len() };
    let name = dice.words(2).join(" ");
    let tags = dice.words(3);
    let version = |version: &&str| {
        let file = format!("{}-{version}.zip", id(number));
        json!({
            "version": version, "api": 1, "sha256": Checksum::of(file.as_bytes()), "bytes": 50_000, "file": file,
            "picture": format!("pictures/{number:016x}.png"), "name": name, "tags": tags,
            "description": dice.words(20).join(" "), "changes": dice.words(8).join(" "),
            "authors": [format!("Author {}", number / 4)], "license": "MIT",
            "requires": ranges(&required, &format!("^{}", &version[..3])),
            "optional": ranges(&optional, ">=1.1"), "conflicts": ranges(&conflicts, "<2"),
        })
    };
    json!({"id": id(number), "kind": "mod", "versions": VERSIONS[..count].iter().map(version).collect::<Vec<_>>()})
}

fn median_time<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let began = Instant::now();
        let result = black_box(work());
        let time = millis(began.elapsed());
        drop(result);
        time
    };
    percentile(&(0..REPEATS).map(time).collect::<Vec<_>>(), 50.0)
}
