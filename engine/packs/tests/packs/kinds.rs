//! Kinds: their names, their parents, and fields added to or hidden in another pack's.

use coinop_packs::{Link, Type};
use serde_json::json;

use crate::*;

#[test]
fn a_mods_kind_is_bare_to_itself_and_in_full_to_others() {
    let first = addon("m", "kinds: {hats: {fields: {price: {default: 2}}}}\nhats: {cap: {}}");
    let second = addon_with("n", "requires: {m: '1'}", "'m:hats': {top: {price: 9}}\nrules: {easy: {}}");
    let content = clean(play("kinds: {rules: {}}", &[first, second]));
    assert_eq!(content.dump()["m:hats"], json!({"m:cap": {"price": 2}, "n:top": {"price": 9}}));
    assert_eq!(content.dump()["rules"], json!({"n:easy": {}}));
    assert_eq!(content.kind_name("m", "hats"), Some("m:hats"));
    assert_eq!(content.kind_name("n", "hats"), None);
    assert_eq!(content.kind_name("n", "enemies"), Some("base:enemies"));
}

#[test]
fn a_packs_own_kind_hides_that_of_base() {
    let content = clean(play("kinds: {levels: {fields: {stars: {}}}}\nlevels: {one: {stars: 3}}", &[]));
    assert_eq!(content.dump()["levels"], json!({"g:one": {"stars": 3}}));
    assert_eq!(content.dump()["base:levels"], json!({}));
}

#[test]
fn a_field_added_to_a_parent_kind_reaches_its_children_but_not_the_engine() {
    let addon = addon("m", "kinds: {'base:entities': {fields: {rare: {type: boolean, default: no}}}}");
    let content = clean(play("enemies: {a: {}}", &[addon]));
    assert_eq!(enemy(&content, "g:a"), &json!({"health": 3, "rare": false}));
    assert_eq!(content.engine_view("base:enemies", "g:a"), Some(&json!({"health": 3})));
}

#[test]
fn a_packs_own_field_hides_that_of_base_for_that_pack_only() {
    let yaml = "kinds: {'base:enemies': {fields: {health: {type: string}}}}\nenemies: {b: {health: poor}}";
    let content = clean(play("enemies: {a: {health: 7}}", &[addon("m", yaml)]));
    assert_eq!(enemy(&content, "m:b"), &json!({"health": "poor"}));
    assert_eq!(content.engine_view("base:enemies", "m:b"), Some(&json!({"health": 3})));
    assert_eq!(content.engine_view("base:enemies", "g:a"), Some(&json!({"health": 7})));
}

#[test]
fn a_field_that_a_mod_requires_binds_only_those_built_on_it() {
    let yaml = "kinds: {'base:enemies': {fields: {rank: {}}, required: [rank]}}\nenemies: {b: {}}";
    only(
        &play("enemies: {a: {}}", &[addon("m", yaml)]).problems,
        &["m.yaml:2", "`m:b` needs a value for `rank`"],
    );
}

#[test]
fn a_reference_reaches_kinds_that_extend_its_own() {
    let yaml =
        "kinds: {bosses: {extends: enemies}}\nenemies: {a: {drops: b, health: 9}}\nbosses: {b: {extends: a}}";
    let content = clean(play(yaml, &[]));
    let family: Vec<_> = content.kinds_extending("base:entities").collect();
    assert_eq!(family, ["base:entities", "base:enemies", "g:bosses"]);
    assert_eq!(
        content.follow("base:entities", "g:b"),
        Some(("g:bosses", &json!({"drops": "g:b", "health": 9})))
    );
    refused(&format!("{yaml}\n---\nenemies: {{b: {{}}}}"), &["in both `base:enemies` and `g:bosses`"]);
}

#[test]
fn a_default_reference_means_the_pack_that_declared_it() {
    let yaml = "kinds: {nests: {fields: {bird: {ref: enemies, default: a}}}}\nenemies: {a: {}}";
    let content = clean(play(yaml, &[addon("m", "nests: {n: }\nenemies: {a: {}}")]));
    assert_eq!(content.def("g:nests", "m:n"), Some(&json!({"bird": "g:a"})));
}

#[test]
fn schemas_can_be_read_for_a_reference_page() {
    let content = clean(play("", &[]));
    let enemies = content.kind("base:enemies").unwrap();
    assert_eq!(enemies.extends.as_deref(), Some("base:entities"));
    assert_eq!(enemies.fields().next().unwrap().0, "name");
    let health = enemies.field("health").unwrap();
    assert_eq!((&health.types[..], health.minimum), (&[Type::Integer][..], Some(1.0)));
    assert_eq!(health.default_value(), Some(json!(3)));
    assert_eq!(enemies.field("drops").unwrap().link, Some(Link::Ref("base:entities".into())));
    assert!(content.kind("base:levels").unwrap().is_required("length"));
}

#[test]
fn a_faulty_declaration_is_explained() {
    refused("kinds: {a: {fields: {x: {type: interger}}}}", &["did you mean `integer`"]);
    refused("kinds: {a: {fields: {x: {minimun: 1}}}}", &["did you mean `minimum`"]);
    refused("kinds: {a: {fields: {x: number}}}", &["`x: {type: number}`"]);
    refused("kinds: {a: {fields: {x: {type: number, default: many}}}}", &["must be a number"]);
    refused("kinds: {a: {fields: {x: {}}, required: [y]}}", &["no field `y`"]);
    refused("kinds: {a: {fields: {x: {required: true}}}}", &["`required: [x]`"]);
    refused("kinds: {a: {fields: {x: {ref: nowhere}}}}", &["unknown kind `nowhere`"]);
    refused("kinds: {a: {fields: {extends: {}}}}", &["reserved"]);
    refused("kinds: {a: {}}\n---\nkinds: {a: {}}", &["declared twice", "g.yaml:1", "g.yaml:3"]);
}
