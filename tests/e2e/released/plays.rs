//! Long scripted plays of the released games and examples, under today's engine and `base`.
//!
//! The outcome at each `look` is pinned for good. Its hash is pinned for each version of the simulation.

use std::{env, fs, path::Path};

use serde_json::{Map, Value, json};

use super::{Program, sample, this_program, unpack_released};
use crate::support::{Ran, TestDir, repository};

/// Each play's name, with its game and then its mods.
pub(super) const PLAYS: [(&str, &[&str]); 6] = [
    ("duck", &["duck"]),
    ("duck-with-mods", &["duck", "hats", "rebalance", "volcano"]),
    ("tap-the-dot", &["tap-the-dot"]),
    ("cube-catcher", &["cube-catcher"]),
    ("four-in-a-row", &["four-in-a-row"]),
    ("platformer", &["platformer"]),
];
const PIN: &str = "COINOP_PIN_HASHES";

/// The arguments that load these packs as they were released.
fn unpack(dir: &TestDir, packs: &[&str]) -> String {
    packs.iter().map(|id| unpack_released(dir, id)).collect::<Vec<_>>().join(" --mod ")
}

/// Gives each `look`.
fn play(program: Program, dir: &TestDir, name: &str, packs: &str) -> Vec<Value> {
    let commands = fs::read_to_string(sample(&format!("plays/{name}.sim"))).unwrap();
    let ran = Ran::of(&mut dir.prepare(program(), &format!("sim {packs} --seed 11")), &commands).exits(0);
    ran.out.lines().map(|line| line.parse().unwrap()).collect()
}

pub(super) fn pinned_outcomes(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(sample(&format!("plays/{name}.jsonl"))).unwrap();
    text.lines().map(|line| line.parse().unwrap()).collect()
}

/// The `state` of `base` is the engine's own, and may change.
pub(super) fn outcome(look: &Value) -> Value {
    let mut state = look["state"].clone();
    state.as_object_mut().unwrap().remove("base");
    json!({"time": look["time"], "state": state, "save": look["save"], "entities": look["entities"]})
}

/// The first place where two values differ.
pub(super) fn difference(path: &str, then: &Value, now: &Value) -> Option<String> {
    match (then, now) {
        _ if then == now => None,
        (Value::Object(old), Value::Object(new)) => {
            let mut keys = old.keys().chain(new.keys());
            keys.find_map(|key| difference(&format!("{path}.{key}"), &then[key], &now[key]))
        }
        (Value::Array(old), Value::Array(new)) => (0..old.len().max(new.len()))
            .find_map(|index| difference(&format!("{path}[{index}]"), &then[index], &now[index])),
        _ => Some(format!("{path} was {then}, and is {now}")),
    }
}

fn check_outcomes(name: &str, looks: &[Value]) -> Result<(), String> {
    let found = difference(name, &pinned_outcomes(name).into(), &looks.iter().map(outcome).collect());
    found.map_or(Ok(()), Err)
}

/// With `pin`, a version that has no hashes yet is given these. Those that a version has are never replaced.
fn check_hashes(file: &Path, hashes: &Value, pin: bool) -> Result<(), String> {
    if pin && !file.exists() {
        fs::write(file, format!("{hashes:#}\n")).unwrap();
    }
    let Ok(pinned) = fs::read_to_string(file) else {
        return Err(format!("this version of the simulation has no hashes yet; run this test with {PIN}=1"));
    };
    match difference("hashes", &pinned.parse().unwrap(), hashes) {
        None => Ok(()),
        Some(found) => Err(format!(
            "every outcome is right, but {found}. The same events now lead to another hash: undo that, or raise \
             coinop_sim::VERSION and run this test with {PIN}=1"
        )),
    }
}

#[test]
fn each_play_has_its_released_outcome_and_the_hashes_of_this_simulation() {
    assert_pinned_plays(&this_program, env::var_os(PIN).is_some());
}

pub(super) fn assert_pinned_plays(program: Program, pin: bool) {
    let dir = TestDir::new();
    let mut hashes = Map::new();
    let mut changed = Vec::new();
    for (name, packs) in PLAYS {
        let looks = play(program, &dir, name, &unpack(&dir, packs));
        changed.extend(check_outcomes(name, &looks).err());
        hashes.insert(name.into(), looks.iter().map(|look| look["hash"].clone()).collect());
    }
    assert!(
        changed.is_empty(),
        "a released game plays differently. If you changed a game's rules, run tools/keep-released; if you \
         changed the engine or `base`, it must give the old result: {changed:#?}"
    );
    let file = repository().join(format!("tests/formats/hashes-{}.json", coinop_sim::VERSION));
    check_hashes(&file, &hashes.into(), pin).unwrap();
}

#[test]
fn a_slight_change_to_a_rule_fails_a_play() {
    let dir = TestDir::new();
    let packs = unpack(&dir, &["tap-the-dot"]);
    dir.edit(
        &format!("{packs}/scripts/rules.lua"),
        "grace_until = pass.time +",
        "grace_until = 1e-9 + pass.time +",
    );
    let failure =
        check_outcomes("tap-the-dot", &play(&this_program, &dir, "tap-the-dot", &packs)).unwrap_err();
    assert!(failure.contains(".state.tap-the-dot.grace_until was"), "{failure}");
}

#[test]
fn hashes_are_added_for_a_new_version_and_never_replaced() {
    let dir = TestDir::new();
    let file = dir.path("hashes-9.json");
    let first = json!({"game": ["01", "02"]});
    assert!(check_hashes(&file, &first, false).unwrap_err().contains(PIN));
    assert_eq!(check_hashes(&file, &first, true), Ok(()));
    let failure = check_hashes(&file, &json!({"game": ["01", "03"]}), true).unwrap_err();
    assert!(failure.contains("hashes.game[1]") && failure.contains("VERSION"), "{failure}");
    assert_eq!(check_hashes(&file, &first, false), Ok(()));
}
