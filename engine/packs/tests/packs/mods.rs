//! Load order, and which mods are left out.

use crate::*;

#[test]
fn mods_load_after_those_they_need_and_then_by_id() {
    let mut mods = vec![
        addon_with("a", "requires: {z: '>=1 <2'}", ""),
        addon_with("b", "optional: {c: 1.0, absent: '*'}", ""),
        addon("c", ""),
        addon("z", ""),
    ];
    for _ in 0..mods.len() {
        mods.rotate_left(1);
        assert_eq!(order(&play("", &mods)), ["base", "g", "c", "b", "z", "a"]);
    }
}

#[test]
fn a_mod_that_cannot_load_takes_only_its_dependants_with_it() {
    let newer = files("bad", &[("pack.yaml", "id: bad\nkind: mod\nversion: 1\napi: 2\nfuture: 1")]).unwrap();
    for (bad, reason) in [
        (
            addon_with("bad", "requires: {gone: '*'}", ""),
            "pack.yaml:5: `bad` needs `gone` *, which is missing",
        ),
        (addon_with("bad", "requires: {g: '^2'}", ""), "its version is 1.0.0"),
        (addon_with("bad", "optional: {fine: '^2'}", ""), "its version is 1.0.0"),
        (addon_with("bad", "requires: {bad: '*'}", ""), "cycle: bad -> bad"),
        (addon_with("bad", "conflicts: {fine: '<2'}", ""), "conflicts with `fine`"),
        (addon("bad", "enemies: {a: {helth: 1}}"), "helth"),
        (pack("bad", "game", "", &[]), "not a mod"),
        (newer, "needs api 2"),
    ] {
        let needy = addon_with("needy", "requires: {bad: '*'}", "");
        let loaded =
            play("", &[bad, needy, addon("fine", ""), addon_with("easy", "optional: {bad: '*'}", "")]);
        assert_eq!(order(&loaded), ["base", "g", "easy", "fine"]);
        assert_eq!(loaded.left_out, ["bad", "needy"]);
        only(&loaded.problems[..1], &["error: bad", reason]);
        only(&loaded.problems[1..], &["error: needy", "which was left out"]);
    }
}

#[test]
fn a_cycle_is_spelt_out() {
    let loaded =
        play("", &[addon_with("a", "requires: {b: '*'}", ""), addon_with("b", "requires: {a: '*'}", "")]);
    assert_eq!(loaded.left_out, ["a", "b"]);
    only(&loaded.problems[..1], &["a -> b -> a"]);
}

#[test]
fn mods_that_name_each_other_under_optional_load_in_the_order_of_their_ids() {
    let cases: [(&[(&str, &str)], &str); 6] = [
        (&[("b", "optional: {a: '*'}"), ("a", "optional: {b: '*'}")], "a b"),
        (&[("a", "optional: {b: '*'}"), ("b", "optional: {c: '*'}"), ("c", "optional: {a: '*'}")], "a b c"),
        (&[("a", "requires: {b: '*'}"), ("b", "optional: {a: '*'}")], "b a"),
        (&[("a", "optional: {b: '*', z: '*'}"), ("b", "optional: {a: '*'}"), ("z", "")], "z a b"),
        (&[("a", "optional: {y: '*'}"), ("x", "optional: {y: '*'}"), ("y", "optional: {x: '*'}")], "x y a"),
        (&[("a", "optional: {a: '*'}")], "a"),
    ];
    for (manifests, wanted) in cases {
        let mods: Vec<Pack> = manifests.iter().map(|(id, more)| addon_with(id, more, "")).collect();
        let loaded = play("", &mods);
        assert_eq!(loaded.problems, []);
        assert_eq!(order(&loaded)[2..].join(" "), wanted);
    }
}

#[test]
fn the_first_of_a_cycle_can_use_the_second_and_is_not_blamed_for_it() {
    let uses =
        "'b:gems': {ruby: {worth: 2}}\npatches: [{target: 'enemies/b:x', optional: true, add: {health: 1}}]";
    let first = addon_with("a", "optional: {b: '*'}", uses);
    let offers = "enemies: {x: }\nkinds:\n  gems: {fields: {worth: {}}}";
    let content = clean(play("", &[first.clone(), addon_with("b", "optional: {a: '*'}", offers)]));
    assert_eq!(enemy(&content, "b:x")["health"], 4);
    assert_eq!(content.def("b:gems", "a:ruby").unwrap()["worth"], 2);
    let broken = addon_with("b", "optional: {a: '*'}", &format!("{offers}\n  ]"));
    assert_eq!(play("", &[first, broken]).left_out, ["b"]);
}

#[test]
fn a_mod_is_not_blamed_for_what_a_faulty_one_did() {
    let faulty = addon("a", "patches: [{target: 'enemies/g:x', delete: true}, {target: 'enemies/g:none'}]");
    let patcher =
        addon_with("b", "conflicts: {a: '<1'}", "patches: [{target: 'enemies/g:x', add: {health: 1}}]");
    let loaded = play("enemies: {x: }", &[faulty, patcher]);
    assert_eq!(loaded.left_out, ["a"]);
    assert_eq!(enemy(&loaded.content.unwrap(), "g:x")["health"], 4);
}

#[test]
fn a_mod_cannot_stop_a_sound_game_from_loading() {
    let ids: Vec<String> = (0..100).map(|index| format!("e{index}: ")).collect();
    let heavy =
        format!("kinds: {{'base:enemies': {{fields: {{note: {{default: {}}}}}}}}}", "x".repeat(3 << 20));
    let loaded = play(
        &format!("enemies: {{{}}}", ids.join(", ")),
        &[addon("a", ""), addon("b", &heavy), addon("c", "")],
    );
    only(&loaded.problems, &["error: b:pack.yaml", "breaks the game"]);
    assert_eq!(order(&loaded), ["base", "g", "a", "c"]);
}

#[test]
fn references_need_a_declared_dependency() {
    let loaded = play("enemies: {a: }", &[addon_with("m", "", "enemies: {b: {drops: 'g:a'}}")]);
    only(&loaded.problems, &["m.yaml:1", "add it to `requires`"]);
}

#[test]
fn content_for_an_absent_optional_pack_is_skipped() {
    let yaml = "kinds: {'sky:clouds': {fields: {x: {}}}}\n'sky:clouds': {storm: {x: 1}}";
    let content = clean(play("", &[addon_with("m", "optional: {sky: '*'}", yaml)]));
    assert_eq!(content.packs().len(), 3);
}

#[test]
fn the_newer_of_two_mods_with_one_id_is_used() {
    let old = files("old.zip", &[("pack.yaml", "{id: m, kind: mod, version: 1.9, api: 1}")]).unwrap();
    let new = files("new.zip", &[("pack.yaml", "{id: m, kind: mod, version: 1.10, api: 1}")]).unwrap();
    for mods in [[old.clone(), new.clone()], [new, old]] {
        let loaded = play("", &mods);
        only(&loaded.problems, &["warning", "using new.zip, and not old.zip"]);
        assert_eq!(loaded.content.unwrap().pack("m").unwrap().manifest().version.to_string(), "1.10.0");
    }
}

#[test]
fn a_game_must_be_a_game_that_base_supports() {
    for (game, reason) in
        [(addon("m", ""), "not a game"), (pack("g", "game", "requires: {base: '2'}", &[]), "1.0.0")]
    {
        let loaded = load(&base(), &game, &[]);
        only(&loaded.problems, &[reason]);
        assert!(loaded.content.is_none());
    }
    only(&play("", &[addon("g", "")]).problems, &["belongs to the game"]);
}
