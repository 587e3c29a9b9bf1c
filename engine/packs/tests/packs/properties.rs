//! Laws that hold for any definitions and patches.

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::*;

/// Enemies `e0`, `e1` and so on, each of which may extend an earlier one and may have its own health.
fn family() -> impl Strategy<Value = String> {
    vec((option::of(0..8usize), option::of(1..50u32)), 1..8).prop_map(|members| {
        let line = |(index, (parent, health)): (usize, (Option<usize>, Option<u32>))| {
            let parent = parent
                .and_then(|parent| parent.checked_rem(index))
                .map(|parent| format!("extends: e{parent}, "));
            let health = health.map(|health| format!("health: {health}, motion: {{speed: {health}}}"));
            format!("  e{index}: {{{}{}}}\n", parent.unwrap_or_default(), health.unwrap_or_default())
        };
        format!("enemies:\n{}", members.into_iter().enumerate().map(line).collect::<String>())
    })
}

/// Patches of any shape, most of them wrong.
fn any_patches() -> impl Strategy<Value = String> {
    let target = select(&["*", "g:e0", "g:e1", "g:e*"][..]);
    let action = select(
        &[
            "set", "set", "add", "multiply", "prepend", "append", "before", "after", "remove", "unset",
            "delete",
        ][..],
    );
    let path =
        select(&["health", "motion", "motion.speed", "tags", "data", "data.a", "data.a.b", "data."][..]);
    let value =
        select(&["2", "2", "-1", "x", "[a]", "[{id: a, b: 1}]", "{speed: 1}", "{a: {b: 2}}", "null"][..]);
    let patch = (target, action, path, value).prop_map(|(target, action, path, value)| {
        let body = match action {
            "unset" => format!("[{path}]"),
            "delete" => "true".to_owned(),
            _ => format!("{{{path}: {value}}}"),
        };
        format!("  - {{target: 'enemies/{target}', optional: true, {action}: {body}}}\n")
    });
    vec(patch, 0..4).prop_map(|patches| format!("patches:\n{}", patches.concat()))
}

fn healths(loaded: Loaded) -> Vec<i64> {
    clean(loaded).defs("base:enemies").map(|(_, def)| def["health"].as_i64().unwrap()).collect()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_wildcard_changes_every_value_exactly_once(yaml in family()) {
        let doubled = healths(play(&yaml, &[addon("m", "patches: [{target: enemies/*, multiply: {health: 2}}]")]));
        prop_assert_eq!(doubled, healths(play(&yaml, &[])).iter().map(|health| health * 2).collect::<Vec<_>>());
    }

    #[test]
    fn setting_a_field_is_the_same_as_having_written_it(yaml in family()) {
        let (head, tail) = yaml.split_at(yaml.find("\n  e1").unwrap_or(yaml.len()));
        let written = format!("enemies:\n  e0: {{health: 99, motion: {{turn: 2}}}}{tail}");
        let patch = "patches: [{target: 'enemies/g:e0', set: {health: 99, motion: {turn: 2}}}]";
        let patched = clean(play(&format!("{head}{tail}"), &[addon("m", patch)]));
        prop_assert_eq!(patched.dump(), clean(play(&written, &[])).dump());
    }

    #[test]
    fn no_mods_stop_the_game_and_those_left_out_leave_no_trace(yaml in family(), patches in vec(any_patches(), 3)) {
        let mut mods: Vec<Pack> = ["a", "b", "c"].iter().zip(&patches).map(|(id, yaml)| addon(id, yaml)).collect();
        let loaded = play(&yaml, &mods);
        mods.reverse();
        prop_assert_eq!(&play(&yaml, &mods).problems, &loaded.problems);
        mods.retain(|pack| !loaded.left_out.iter().any(|id| id == pack.id()));
        let content = loaded.content.unwrap();
        prop_assert_eq!(play(&yaml, &mods).content.unwrap().dump(), content.dump());
        for (id, _) in content.defs("base:enemies") {
            prop_assert!(content.explain("base:enemies", id).unwrap().iter().all(|field| !field.steps.is_empty()));
        }
    }

    #[test]
    fn a_damaged_file_loads_or_has_an_error_with_a_line(at in 0..KINDS.len(), cut in 0..9usize, noise in "[-é:,#&*\\[\\]{}\"\t\n 1]{0,3}") {
        let damaged = format!("{}{noise}{}", &KINDS[..at], KINDS.get(at + cut..).unwrap_or(""));
        let loaded = play(&damaged, &[]);
        prop_assert_eq!(loaded.content.is_none(), loaded.problems.iter().any(Problem::is_error));
        for problem in &loaded.problems {
            prop_assert!(problem.line > 0 && problem.render(Some(&damaged), false).contains("g.yaml"));
        }
    }
}
