//! Where values came from, fingerprints, and how problems are shown.

use serde_json::json;

use crate::*;

const GAME: &str = "enemies:
  flier: {abstract: true, motion: {speed: 4}}
  wasp:
    extends: flier
    motion:
      speed: 10
    size:
      - 1
      - 2
levels:
  one: {length: 1, spawns: [{id: a, enemy: wasp}]}";

const PATCHES: &str = "patches:
  - target: enemies/g:wasp
    multiply:
      motion.speed: 2
      health: 3
  - {target: 'levels/g:one', set: {spawns.a.weight: 5}}";

#[test]
fn explain_gives_each_step_with_its_place() {
    let content = clean(play(GAME, &[addon("m", PATCHES)]));
    let steps = |kind, id, path: &str| {
        let field = content.explain(kind, id).unwrap().into_iter().find(|field| field.path == path).unwrap();
        let steps = field
            .steps
            .iter()
            .map(|step| format!("{} {} {}:{}", step.action, step.value, step.pack, step.source.line()));
        format!("{} = {}", steps.collect::<Vec<_>>().join(", "), field.value)
    };
    assert_eq!(
        steps("base:enemies", "g:wasp", "motion.speed"),
        "define 4 g:2, define 10 g:6, multiply 2 m:4 = 20"
    );
    assert_eq!(steps("base:enemies", "g:wasp", "health"), "default 3 base:30, multiply 3 m:5 = 9");
    assert_eq!(steps("base:levels", "g:one", "spawns.a.weight"), "default 1 base:40, set 5 m:6 = 5");
}

#[test]
fn locate_points_at_whoever_last_wrote_a_value() {
    let content = clean(play(GAME, &[addon("m", PATCHES)]));
    for (path, place) in [
        ("", "g:content/g.yaml:3"),
        ("motion.speed", "m:content/m.yaml:4"),
        ("motion", "m:content/m.yaml:4"),
        ("motion.drag", "g:content/g.yaml:5"),
        ("size[1]", "g:content/g.yaml:9"),
        ("size.0", "g:content/g.yaml:8"),
    ] {
        assert_eq!(
            content.locate("base:entities", "g:wasp", path, "no").to_string(),
            format!("error: {place}: no")
        );
    }
}

#[test]
fn a_fingerprint_follows_rules_and_ignores_looks() {
    let print = |yaml: &str, script: &str, art: &str| {
        let files = [
            ("content/g.yaml", yaml),
            ("scripts/main.lua", script),
            ("content/a.svg", art),
            ("tests/t.lua", art),
        ];
        clean(load(&base(), &pack("g", "game", "", &files), &[])).fingerprint("g")
    };
    let rules = "enemies: {a: {health: 2}}\n";
    let plain = print(rules, "return {}\n", "");
    assert_eq!(plain, 7295973622127614287, "recordings store fingerprints, so they must not change");
    let looks = "colors: {c: '#fff'}\npatches: [{target: colors/c, set: {value: '#000'}}]";
    assert_eq!(
        plain,
        print(&format!("# Foes\nenemies:\n  a:\n    health: 2\n{looks}"), "return {}\r\n", "<svg/>")
    );
    assert_ne!(plain, print("enemies: {a: {health: 3}}", "return {}\n", ""));
    assert_ne!(plain, print(rules, "return nil\n", ""));
    assert_ne!(
        plain,
        print(&format!("{rules}patches: [{{target: enemies/a, add: {{health: 1}}}}]"), "return {}\n", "")
    );
}

#[test]
fn a_problem_has_the_contracts_json_and_quotes_its_line() {
    let yaml = "enemies:\n  é: {helth: 2}";
    let problem = play(yaml, &[]).problems.remove(0);
    let message = "`enemies` has no field `helth`; did you mean `health`?";
    let expected = json!({"severity": "error", "pack": "g", "file": "content/g.yaml", "line": 2, "column": 7, "message": message});
    assert_eq!(serde_json::to_value(&problem).unwrap(), expected);
    assert_eq!(serde_json::from_value::<Problem>(expected).unwrap(), problem);
    let shown = problem.render(Some(yaml), false);
    assert!(
        shown.contains("g:content/g.yaml:2:7") && shown.contains("2 |   é: {helth: 2}\n  |       ^^^^^"),
        "{shown}"
    );
    for (line, column) in [(0, 0), (1, 99), (99, 1)] {
        assert!(Problem { line, column, ..problem.clone() }.render(Some(yaml), true).contains(message));
    }
}

#[test]
fn packs_and_content_can_cross_threads() {
    let pack = base();
    let content = clean(play("", &[]));
    let id =
        std::thread::scope(|scope| scope.spawn(|| content.pack(pack.id()).map(Pack::id)).join().unwrap());
    assert_eq!(id, Some("base"));
}
