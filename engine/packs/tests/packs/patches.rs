//! The patch language, and conflicts between mods.

use serde_json::json;

use crate::*;

const GAME: &str = "
enemies:
  flier: {abstract: true, health: 10, tags: [air], motion: {speed: 100, turn: 1}}
  wasp: {extends: flier}
  queen: {extends: wasp, health: 50, motion: {speed: 20}}
  princess: {extends: queen}
  slug: {}
levels:
  one:
    length: 60
    cast: [wasp, slug]
    spawns: [{id: wasp, enemy: wasp, weight: 2}, {id: slug.big, enemy: slug}]
  two: {extends: one}
";

fn patches(id: &str, patches: &[&str]) -> Pack {
    let lines: String = patches.iter().map(|patch| format!("  - {{target: {patch}}}\n")).collect();
    addon(id, &format!("patches:\n{lines}"))
}

#[track_caller]
fn patched(list: &[&str]) -> Content {
    clean(play(GAME, &[patches("m", list)]))
}

fn healths(content: &Content) -> Value {
    content.defs("base:enemies").map(|(_, def)| def["health"].clone()).collect()
}

#[test]
fn operations_apply_in_a_fixed_order_and_see_defaults() {
    let content = patched(&[
        "enemies/g:wasp, multiply: {health: 2}, add: {health: 1}, set: {health: 5}",
        "enemies/g:slug, remove: {tags: [a]}, append: {tags: [a, b]}, multiply: {health: 1.5}",
    ]);
    assert_eq!(enemy(&content, "g:wasp")["health"], 12);
    assert_eq!(enemy(&content, "g:slug"), &json!({"health": 5, "tags": ["b"]}));
}

#[test]
fn a_patch_to_a_parent_reaches_only_the_children_that_inherit() {
    assert_eq!(healths(&patched(&["enemies/g:flier, add: {health: 1}"])), json!([11, 50, 50, 3]));
    let content = patched(&["enemies/g:wasp, set: {health: 7}", "enemies/g:flier, set: {health: 9}"]);
    assert_eq!(healths(&content), json!([7, 50, 50, 3]));
}

#[test]
fn a_wildcard_changes_each_value_once_and_passes_over_missing_ones() {
    let content = patched(&["'enemies/*', multiply: {health: 2, motion.speed: 2}, append: {tags: [x]}"]);
    assert_eq!(healths(&content), json!([20, 100, 100, 6]));
    assert_eq!(enemy(&content, "g:princess")["tags"], json!(["air", "x"]));
    assert_eq!(enemy(&content, "g:princess")["motion"]["speed"], 40);
    assert_eq!(enemy(&content, "g:slug").get("motion"), None);
    assert_eq!(healths(&patched(&["'enemies/g:*u*', set: {health: 1}"])), json!([10, 1, 1, 1]));
}

#[test]
fn appends_to_a_child_and_to_its_parent_both_arrive() {
    let content = patched(&["enemies/g:wasp, append: {tags: a}", "enemies/g:flier, append: {tags: [b]}"]);
    assert_eq!(enemy(&content, "g:queen")["tags"], json!(["air", "a", "b"]));
}

#[test]
fn entries_go_first_or_beside_another() {
    for (operations, wanted) in [
        ("prepend: {tags: [a, b]}", "a b air"),
        ("after: {tags: {z: y}}, before: {tags: {air: [a, b]}}, append: {tags: z}", "a b air z y"),
        ("append: {tags: [z, air]}, before: {tags: {air: a}}, after: {tags: {air: b}}", "a air z air b"),
        ("append: {tags: z}, after: {tags: {air: sea}}, remove: {tags: air}", "sea z"),
    ] {
        let content = patched(&[&format!("enemies/g:wasp, {operations}")]);
        assert_eq!(enemy(&content, "g:queen")["tags"], json!(wanted.split(' ').collect::<Vec<_>>()));
    }
    let content = patched(&[
        "levels/g:one, before: {spawns: {slug.big: {id: new, enemy: 'g:queen'}}}, after: {cast: {wasp: 'g:queen'}}",
        "'enemies/*', before: {tags: {air: x}}",
    ]);
    let level = content.def("base:levels", "g:two").unwrap();
    assert_eq!(level["spawns"][1]["id"], "new");
    assert_eq!(level["cast"], json!(["g:wasp", "g:queen", "g:slug"]));
    assert_eq!(enemy(&content, "g:queen")["tags"], json!(["x", "air"]));
    assert_eq!(enemy(&content, "g:slug").get("tags"), None);
}

#[test]
fn explain_names_the_entry_that_others_were_put_beside() {
    let content = patched(&["enemies/g:wasp, prepend: {tags: a}, after: {tags: {air: [b]}}"]);
    let fields = content.explain("base:enemies", "g:wasp").unwrap();
    let tags = fields.iter().find(|field| field.path == "tags").unwrap();
    let steps: Vec<String> =
        tags.steps.iter().map(|step| format!("{} {}", step.action, step.value)).collect();
    assert_eq!(steps, [r#"define ["air"]"#, r#"prepend ["a"]"#, r#"after {"air":["b"]}"#]);
}

#[test]
fn entries_go_to_an_end_when_another_mod_took_their_anchor() {
    for taking in ["append: {tags: sea}, remove: {tags: air}", "set: {tags: [sea]}"] {
        for (side, wanted) in [("before", ["x", "sea"]), ("after", ["sea", "x"])] {
            let beside = format!("enemies/g:wasp, {side}: {{tags: {{air: x}}}}");
            let loaded = play(
                GAME,
                &[patches("a", &[&format!("enemies/g:wasp, {taking}")]), patches("b", &[&beside])],
            );
            only(&loaded.problems, &["warning", "a:content/a.yaml:2 takes away `air`", "b:content/b.yaml:2"]);
            assert_eq!(enemy(&loaded.content.unwrap(), "g:queen")["tags"], json!(wanted));
        }
    }
}

#[test]
fn a_map_replaced_in_a_parent_still_merges_with_a_childs_own_keys() {
    let content = patched(&["enemies/g:flier, set: {motion: {speed: 1, drag: 5}}"]);
    assert_eq!(enemy(&content, "g:wasp")["motion"], json!({"speed": 1, "drag": 5}));
    assert_eq!(enemy(&content, "g:princess")["motion"], json!({"speed": 20, "drag": 5}));
    let content = patched(&["enemies/g:flier, unset: [motion]"]);
    assert_eq!(enemy(&content, "g:wasp").get("motion"), None);
    assert_eq!(enemy(&content, "g:princess")["motion"], json!({"speed": 20, "drag": 1}));
}

#[test]
fn unset_brings_back_the_default_even_when_inherited() {
    let content =
        patched(&["enemies/g:wasp, unset: [health, motion.turn]", "enemies/g:flier, add: {health: 1}"]);
    assert_eq!(healths(&content), json!([3, 50, 50, 3]));
    assert_eq!(enemy(&content, "g:queen")["motion"], json!({"speed": 20, "drag": 1}));
}

#[test]
fn a_path_picks_a_lists_entry_by_id() {
    let content = patched(&[
        "levels/g:one, add: {spawns.slug.big.weight: 4}, remove: {spawns: [wasp], cast: ['g:slug']}",
    ]);
    let level = content.def("base:levels", "g:two").unwrap();
    assert_eq!(level["spawns"], json!([{"id": "slug.big", "enemy": "g:slug", "weight": 5}]));
    assert_eq!(level["cast"], json!(["g:wasp"]));
}

#[test]
fn delete_drops_the_entries_that_refer_to_its_target() {
    let content = patched(&["enemies/g:wasp, delete: true"]);
    let level = content.def("base:levels", "g:two").unwrap();
    assert_eq!((&level["cast"], level["spawns"].as_array().unwrap().len()), (&json!(["g:slug"]), 1));
    assert_eq!(healths(&content), json!([50, 50, 3]));
}

#[test]
fn deleting_what_a_field_needs_is_the_deleters_fault() {
    let loaded = play("enemies: {a: {drops: b}, b: {}}", &[patches("m", &["enemies/g:b, delete: true"])]);
    only(&loaded.problems, &["error: m:content/m.yaml:2", "g:content/g.yaml:1"]);
    assert_eq!(order(&loaded), ["base", "g"]);
}

#[test]
fn a_patchs_references_are_its_own_packs() {
    let addon = addon("m", "enemies: {slug: }\npatches: [{target: 'enemies/g:wasp', set: {drops: slug}}]");
    assert_eq!(enemy(&clean(play(GAME, &[addon])), "g:queen")["drops"], "m:slug");
}

#[test]
fn an_optional_patch_may_match_nothing() {
    let list = ["enemies/weather:cloud, optional: true, delete: true", "'weather:fronts/*', optional: true"];
    assert_eq!(healths(&patched(&list)), json!([10, 50, 50, 3]));
}

#[test]
fn a_faulty_patch_is_blamed_and_its_mod_left_out() {
    for (patch, message) in [
        ("enemies/g:wsap, delete: true", "did you mean `g:wasp`"),
        ("enemies/wasp, delete: true", "did you mean `g:wasp`"),
        ("wasp", "write `kind/id`"),
        ("enemies/g:wasp, sett: {}", "did you mean `set`"),
        ("enemies/g:wasp, set: {helth: 1}", "did you mean `health`"),
        ("enemies/g:wasp, set: {motion.sped: 1}", "did you mean `speed`"),
        ("enemies/g:wasp, set: {health: lots}", "a whole number"),
        ("enemies/g:wasp, add: {health: -10}", "at least 1"),
        ("enemies/g:wasp, multiply: {health: 1e308}", "too large"),
        ("enemies/g:wasp, add: {tags: 1}", "works on numbers"),
        ("enemies/g:wasp, append: {health: 1}", "works on lists"),
        ("enemies/g:wasp, before: {health: {a: b}}", "works on lists"),
        ("enemies/g:wasp, before: {tags: [x]}", "`before: {tags: {ENTRY: [NEW]}}`"),
        ("enemies/g:wasp, after: {tags: {airr: x}}", "did you mean `air`"),
        ("enemies/g:slug, after: {tags: {air: x}}", "`tags` of `g:slug` has no entry `air`"),
        ("enemies/g:slug, add: {motion.speed: 1}", "use `set`"),
        ("levels/g:two, unset: [length]", "needs a value for `length`"),
        ("levels/g:one, set: {spawns.0.weight: 1}", "never by position"),
        ("levels/g:one, set: {spawns.wsap.weight: 1}", "did you mean `wasp`"),
    ] {
        let loaded = play(GAME, &[patches("m", &[patch])]);
        only(&loaded.problems, &["error: m:content/m.yaml:2", message]);
        assert_eq!(healths(&loaded.content.unwrap()), json!([10, 50, 50, 3]));
    }
}

#[test]
fn overwriting_an_unrelated_mods_change_warns_with_both_places() {
    for (first, second) in [
        ("enemies/g:wasp, set: {health: 1}", "enemies/g:wasp, set: {health: 2}"),
        ("enemies/g:flier, multiply: {health: 3}", "enemies/g:wasp, unset: [health]"),
        ("'enemies/*', set: {health: 1}", "'enemies/*', set: {health: 2}"),
        ("enemies/g:wasp, set: {motion.speed: 1}", "enemies/g:wasp, set: {motion: {turn: 2}}"),
        ("enemies/g:wasp, append: {tags: [x]}", "enemies/g:wasp, remove: {tags: [x]}"),
        ("enemies/g:wasp, prepend: {tags: [x]}", "enemies/g:wasp, set: {tags: [y]}"),
        ("enemies/g:wasp, after: {tags: {air: x}}", "enemies/g:wasp, remove: {tags: [x]}"),
        ("enemies/g:wasp, add: {health: 1}", "enemies/g:wasp, delete: true"),
        ("levels/g:one, set: {spawns.wasp.weight: 9}", "levels/g:one, set: {spawns: []}"),
    ] {
        let loaded = play(GAME, &[patches("b", &[second]), patches("a", &[first])]);
        only(&loaded.problems, &["warning", "a:content/a.yaml:2", "b:content/b.yaml:2"]);
        let dependant = addon_with("b", "optional: {a: '*'}", &format!("patches: [{{target: {second}}}]"));
        clean(play(GAME, &[dependant, patches("a", &[first])]));
    }
}

#[test]
fn deleting_a_child_is_no_conflict_with_a_patch_to_its_parent() {
    let mods = [
        patches("a", &["enemies/g:flier, add: {health: 1}"]),
        patches("b", &["enemies/g:wasp, delete: true"]),
    ];
    assert_eq!(healths(&clean(play(GAME, &mods))), json!([50, 50, 3]));
}

#[test]
fn changes_that_both_survive_are_no_conflict() {
    for (first, second) in [
        ("set: {health: 1}", "set: {name: x}"),
        ("set: {motion.speed: 1}", "set: {motion.turn: 2}"),
        ("set: {health: 1}", "set: {health: 1}"),
        ("set: {health: 1}", "add: {health: 1}"),
        ("multiply: {health: 2}", "multiply: {health: 3}"),
        ("append: {tags: [a]}", "append: {tags: [b]}"),
        ("append: {tags: [a]}", "remove: {tags: [air]}"),
        ("before: {tags: {air: a}}", "before: {tags: {air: b}}"),
        ("after: {tags: {air: a}}", "remove: {tags: [air]}"),
        ("delete: true", "delete: true"),
    ] {
        let mods = [("a", first), ("b", second)]
            .map(|(id, body)| patches(id, &[&format!("enemies/g:wasp, {body}")]));
        clean(play(GAME, &mods));
    }
}
