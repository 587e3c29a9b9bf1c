use std::collections::BTreeMap;

use coinop_packs::{Version, VersionReq};

use crate::{Candidate, Fact, Unsolvable, solve};

/// Each line is a version, as in `a 1.0.0 b:^1 ?c:^2 !d:*`, where `?` is optional and `!` is a conflict.
fn solved(wanted: &str, lines: &[impl AsRef<str>]) -> Result<String, Unsolvable> {
    let mut packs: BTreeMap<&str, Vec<Candidate>> = BTreeMap::new();
    for line in lines {
        let words: Vec<&str> = line.as_ref().split(' ').collect();
        let marked = |mark: &str| {
            let unmarked = words[2..].iter().filter_map(|word| word.strip_prefix(mark));
            unmarked.filter(|word| word.starts_with(char::is_alphabetic)).map(named_range).collect()
        };
        let version = words[1].parse().unwrap();
        let candidate =
            Candidate { version, requires: marked(""), optional: marked("?"), conflicts: marked("!") };
        packs.entry(words[0]).or_default().push(candidate);
    }
    let wanted: Vec<_> = wanted.split_whitespace().map(named_range).collect();
    let chosen = solve(&wanted, &|id| packs.get(id).cloned().unwrap_or_default())?;
    Ok(Vec::from_iter(chosen.iter().map(|(id, version)| format!("{id} {version}"))).join(", "))
}

fn named_range(word: &str) -> (String, VersionReq) {
    let (id, range) = word.split_once(':').unwrap_or((word, "*"));
    (id.to_owned(), range.parse().unwrap())
}

fn facts(wanted: &str, lines: &[impl AsRef<str>]) -> Vec<String> {
    let Err(Unsolvable::Facts(facts)) = solved(wanted, lines) else { panic!("there are no facts") };
    let list = |versions: &[Version]| Vec::from_iter(versions.iter().map(Version::to_string)).join("/");
    let word = |fact: &Fact| match fact {
        Fact::Wanted { id, range } => format!("want {id} {range}"),
        Fact::Unknown { id } => format!("no {id}"),
        Fact::Available { id, versions } => format!("{id} has {}", list(versions)),
        Fact::Requires { id, versions, other, range } => {
            format!("{id} {} needs {other} {range}", list(versions))
        }
        Fact::WorksWith { id, versions, other, range } => {
            format!("{id} {} takes {other} {range}", list(versions))
        }
        Fact::Conflicts { id, versions, other, range } => {
            format!("{id} {} bars {other} {range}", list(versions))
        }
    };
    facts.iter().map(word).collect()
}

#[test]
fn the_earlier_wanted_pack_gets_its_preference() {
    let packs = ["a 2.0.0 c:^2", "a 1.0.0 c:^1", "b 2.0.0 c:^1", "b 1.0.0 c:^2", "c 2.0.0", "c 1.0.0"];
    assert_eq!(solved("a b", &packs).unwrap(), "a 2.0.0, b 1.0.0, c 2.0.0");
    assert_eq!(solved("b a", &packs).unwrap(), "a 1.0.0, b 2.0.0, c 1.0.0");
    assert_eq!(solved("", &packs).unwrap(), "");
}

#[test]
fn optional_ranges_and_conflicts_bind_only_what_is_chosen() {
    let packs = ["a 1.0.0 ?b:^1 !c:^2 ?gone", "b 2.0.0", "b 1.0.0", "c 2.0.0", "c 1.0.0"];
    assert_eq!(solved("a", &packs).unwrap(), "a 1.0.0");
    assert_eq!(solved("b c a", &packs).unwrap(), "a 1.0.0, b 1.0.0, c 1.0.0");
}

#[test]
fn only_a_star_takes_any_pre_release() {
    let packs = ["a 1.1.0-beta", "a 1.0.0"];
    assert_eq!(solved("a", &packs).unwrap(), "a 1.1.0-beta");
    assert_eq!(solved("a:^1", &packs).unwrap(), "a 1.0.0");
}

#[test]
fn a_cycle_is_avoided_or_else_named() {
    let packs = ["a 1.0.0 b", "b 2.0.0 c", "b 1.0.0", "c 1.0.0 a", "d 1.0.0 d"];
    assert_eq!(solved("a", &packs).unwrap(), "a 1.0.0, b 1.0.0");
    assert_eq!(solved("a b:^2", &packs), Err(Unsolvable::Cycle(vec!["a".into(), "b".into(), "c".into()])));
    assert_eq!(solved("d", &packs), Err(Unsolvable::Cycle(vec!["d".into()])));
}

#[test]
fn the_facts_follow_each_wanted_pack_and_leave_out_bystanders() {
    let packs = [
        "a 1.1.0 lib:^1 x",
        "a 1.0.0 lib:^1",
        "b 1.0.0 mid",
        "mid 1.0.0 lib:^2",
        "lib 2.0.0",
        "lib 1.0.0",
        "x 1.0.0",
        "c 1.0.0 gone",
        "d 1.0.0 !x",
        "e 1.0.0 ?lib:^1",
    ];
    assert_eq!(
        facts("x a b", &packs),
        [
            "want a *",
            "a 1.0.0/1.1.0 needs lib ^1",
            "want b *",
            "b 1.0.0 needs mid *",
            "mid 1.0.0 needs lib ^2"
        ]
    );
    assert_eq!(facts("a lib:^3", &packs), ["want lib ^3", "lib has 1.0.0/2.0.0"]);
    assert_eq!(facts("a c", &packs), ["want c *", "c 1.0.0 needs gone *", "no gone"]);
    assert_eq!(facts("gone", &packs), ["want gone *", "no gone"]);
    assert_eq!(facts("x d", &packs), ["want x *", "want d *", "d 1.0.0 bars x *"]);
    assert_eq!(facts("e lib:^2", &packs), ["want e *", "e 1.0.0 takes lib ^1", "want lib ^2"]);
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let chain: Vec<String> = (0..1_000).map(|n| format!("p{n} 1.0.0 p{}", n + 1)).collect();
    let small_stack = std::thread::Builder::new().stack_size(128 << 10);
    let facts = small_stack.spawn(move || facts("p0", &chain)).unwrap().join().unwrap();
    assert_eq!(facts.len(), 1_002);
}

#[test]
fn it_gives_up_on_a_puzzle() {
    // Each pack needs a seat to itself, and there is one seat too few.
    let seats = 12;
    let mut lines = Vec::new();
    for pack in 0..=seats {
        for seat in 0..seats {
            lines.push(format!("p{pack} {seat}.0.0 seat{seat}:={pack}"));
            lines.push(format!("seat{seat} {pack}.0.0"));
        }
    }
    let wanted: String = (0..=seats).map(|pack| format!("p{pack} ")).collect();
    assert_eq!(solved(&wanted, &lines), Err(Unsolvable::TooHard));
}
