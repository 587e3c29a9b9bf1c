//! Which mods an index says conflict, and over which fields.

use coinop_packs::Pack;

use super::{FOR_COUNTER, index, newest, publish, with_counter};
use crate::support::TestDir;

const GAME: &str = "
kinds:
  things:
    fields:
      health: {type: number, default: 1}
      tags: {type: array, items: {type: string}}
      motion: {type: object, properties: {speed: {type: number}, turn: {type: number}}}
      drops: {type: array, items: {type: object, properties: {id: {type: string}, chance: {type: number}}}}
things:
  bee: {health: 2, tags: [a, b], motion: {speed: 1, turn: 1}, drops: [{id: coin, chance: 1}]}
  queen: {extends: bee}
";

const PATCHES: [(&str, &str); 18] = [
    ("bee", "set: {health: 3}"),
    ("bee", "set: {health: 4}"),
    ("bee", "add: {health: 1}"),
    ("bee", "unset: [health]"),
    ("queen", "set: {health: 9}"),
    ("queen", "multiply: {health: 5}"),
    ("bee", "set: {motion.speed: 5}"),
    ("bee", "set: {motion.turn: 5}"),
    ("bee", "set: {motion: {speed: 5}}"),
    ("bee", "append: {tags: [c]}"),
    ("bee", "set: {tags: [a]}"),
    ("bee", "remove: {tags: [a]}"),
    ("bee", "after: {tags: {a: [d]}}"),
    ("bee", "before: {tags: {b: [e]}}"),
    ("bee", "set: {drops.coin.chance: 0.5}"),
    ("bee", "append: {drops: [{id: gem}]}"),
    ("bee", "remove: {drops: [coin]}"),
    ("queen", "delete: true"),
];

fn clashes(dir: &TestDir, id: &str) -> Vec<String> {
    newest(dir, id)
        .clashes
        .iter()
        .map(|clash| format!("{}: {}", clash.with, clash.fields.join(", ")))
        .collect()
}

#[test]
fn the_index_agrees_with_loading_every_pair() {
    let dir = TestDir::new();
    publish(&dir, "hive 1.0.0 game", "", &[("content/a.yaml", GAME), ("scripts/main.lua", "return {}")]);
    let mut mods = Vec::new();
    // Each patch is there twice, so that it loads both before and after each other one.
    for (number, (target, operation)) in PATCHES.iter().chain(&PATCHES).enumerate() {
        let yaml = format!("patches: [{{target: 'things/hive:{target}', {operation}}}]");
        publish(&dir, &format!("m{number:02} 1.0.0"), "requires: {hive: '*'}", &[("content/a.yaml", &yaml)]);
        mods.push((Pack::open(&dir.path(&format!("site/m{number:02}-1.0.0.zip"))).unwrap(), yaml));
    }
    let ran = dir.run("index site").exits(0).says("The index lists ");
    assert_eq!(ran.out.matches("conflict over").count(), 50);
    let index = index(&dir);
    let lists = |id, other| index.find(id).unwrap().newest().clashes.iter().any(|clash| clash.with == other);

    // The patches use nothing of `base`, and an empty one makes these loads quick.
    let manifest = b"{id: base, kind: base, version: 1.0.0, api: 1}".to_vec();
    let base = Pack::from_files("base", [("pack.yaml".to_owned(), manifest)]).unwrap();
    let game = Pack::open(&dir.path("site/hive-1.0.0-game.zip")).unwrap();
    let mut disagreements = Vec::new();
    for (number, (later, later_yaml)) in mods.iter().enumerate() {
        for (earlier, earlier_yaml) in &mods[..number] {
            let problems = coinop_packs::load(&base, &game, &[earlier.clone(), later.clone()]).problems;
            let found = [lists(earlier.id(), later.id()), lists(later.id(), earlier.id())];
            if found != [!problems.is_empty(); 2] {
                disagreements.push(format!("{earlier_yaml} then {later_yaml}: {found:?} {problems:?}"));
            }
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
    assert!(clashes(&dir, "m07").contains(&"m08: things/hive:bee motion.turn".to_owned()));
}

#[test]
fn mods_that_know_of_each_other_do_not_conflict_and_each_version_has_its_own_list() {
    let dir = with_counter();
    let set_step = |pack: &str, more: &str, step: u32| {
        let yaml = format!("patches: [{{target: 'rules/counter:main', set: {{step: {step}}}}}]");
        publish(&dir, pack, more, &[("content/a.yaml", &yaml)]);
    };
    set_step("a 1.0.0", FOR_COUNTER, 2);
    set_step("a 2.0.0", FOR_COUNTER, 3);
    set_step("b 1.0.0", FOR_COUNTER, 3);
    set_step("c 1.0.0", "requires: {counter: '*', a: '*'}\nconflicts: {b: '*'}", 4);
    set_step("d 1.0.0", "requires: {counter: '*'}\noptional: {c: '*'}", 5);
    dir.run("index site").exits(0).says("`b` and `d` conflict over rules/counter:main step");
    assert_eq!(clashes(&dir, "a"), [""; 0]);
    assert_eq!(index(&dir).find("a").unwrap().versions[1].clashes[0].with, "b");
    assert_eq!(clashes(&dir, "c"), [""; 0]);
    assert_eq!(clashes(&dir, "d"), ["b: rules/counter:main step"]);
}

#[test]
fn a_mod_is_compared_with_those_that_ship() {
    let dir = TestDir::new();
    let yaml = "patches: [{target: 'rules/duck:main', set: {hearts: 9}}]";
    publish(&dir, "tough 1.0.0", "requires: {duck: '*'}", &[("content/a.yaml", yaml)]);
    dir.run("index site").exits(0).says("`tough` and `rebalance` conflict");
    assert_eq!(clashes(&dir, "tough"), ["rebalance: rules/duck:main hearts"]);
}
