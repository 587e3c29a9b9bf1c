//! Patches to a definition with many heirs, most of which are only given the outcome.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::*;

const MEMBERS: usize = 9;
const BODIES: [&str; 8] = [
    "",
    "",
    "",
    "",
    "solid: true",
    "motion: {turn: 2}",
    "motion: {speed: 7}, tags: [own]",
    "data: {a: {c: 3}}",
];
const OPERATIONS: [&str; 17] = [
    "add: {motion.speed: 1}",
    "add: {motion.speed: 1}",
    "multiply: {motion.speed: 2}",
    "set: {motion.speed: 3}",
    "set: {motion.speed: 4}",
    "unset: [motion.speed]",
    "add: {motion.drag: 1}",
    "set: {motion: {speed: 5}}",
    "set: {motion: {turn: 6}}",
    "unset: [motion]",
    "append: {tags: [a]}",
    "remove: {tags: [a]}",
    "before: {tags: {a: [b]}}",
    "set: {data.a: {b: 2}}",
    "add: {data.a.b: 1}",
    "unset: [data.a]",
    "delete: true",
];

/// `e0`, and others that each extend an earlier one. Some are of a kind that extends its kind.
fn family() -> impl Strategy<Value = String> {
    vec((0..3usize, select(&BODIES[..]), 0..4u8), MEMBERS - 1).prop_map(|heirs| {
        let mut entities = "entities:\n  e0: {motion: {speed: 1}, tags: [a], data: {a: {b: 1}}}\n".to_owned();
        let mut enemies = "enemies:\n".to_owned();
        for (earlier, (parent, body, kind)) in heirs.into_iter().enumerate() {
            let section = if kind == 0 && earlier > 2 { &mut enemies } else { &mut entities };
            *section += &format!("  e{}: {{extends: e{}, {body}}}\n", earlier + 1, parent.min(earlier));
        }
        entities + &enemies
    })
}

fn patches() -> impl Strategy<Value = String> {
    let target = select(&["e0", "e0", "e0", "e0", "e0", "e0", "e1", "e2", "e5", "e*"][..]);
    let patch = (target, select(&OPERATIONS[..]), 1..3usize).prop_map(|(target, operation, repeats)| {
        format!("  - {{target: 'entities/g:{target}', optional: true, {operation}}}\n").repeat(repeats)
    });
    vec(patch, 1..5).prop_map(|patches| format!("patches:\n{}", patches.concat()))
}

/// The problems, and each member's values with their steps.
fn outcome(game: &Pack, mods: &[Pack]) -> String {
    let loaded = load(&base(), game, mods);
    let content = loaded.content.unwrap();
    let mut text = format!("{:#?}", loaded.problems);
    for kind in ["base:entities", "base:enemies"] {
        for id in (0..MEMBERS).map(|number| format!("g:e{number}")) {
            text += &format!("{id} {:?} {:?}\n", content.def(kind, &id), content.explain(kind, &id));
        }
    }
    text
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn more_heirs_change_nothing_for_the_others(family in family(), patches in vec(patches(), 3)) {
        let mods: Vec<Pack> = ["a", "b", "c"].iter().zip(&patches).map(|(id, yaml)| addon(id, yaml)).collect();
        // They are in a later file, so that a message names the same definition with them and without.
        let more: String = (0..48).map(|number| format!("  more{number}: {{extends: e{}}}\n", number % 3)).collect();
        let small = pack("g", "game", "", &[("content/a.yaml", &family)]);
        let large = pack("g", "game", "", &[("content/a.yaml", &family), ("content/b.yaml", &format!("entities:\n{more}"))]);
        prop_assert_eq!(outcome(&small, &mods), outcome(&large, &mods));
    }
}

#[test]
fn every_heir_gets_the_patch_of_every_mod() {
    let yaml = "enemies: {own: {extends: 'g:bat'}}\npatches: [{target: 'enemies/g:bat', add: {health: 1}}]";
    let mods: Vec<Pack> = (0..40).map(|number| addon(&format!("m{number}"), yaml)).collect();
    let content = clean(play("enemies: {bat: {}}", &mods));
    for (id, def) in content.defs("base:enemies") {
        assert_eq!(def["health"], 43, "{id}");
        let explained = content.explain("base:enemies", id).unwrap();
        assert_eq!(explained.iter().find(|field| field.path == "health").unwrap().steps.len(), 41, "{id}");
    }
}
