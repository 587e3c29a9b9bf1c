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
        play("", &[addon_with("a", "requires: {b: '*'}", ""), addon_with("b", "optional: {a: '*'}", "")]);
    assert_eq!(loaded.left_out, ["a", "b"]);
    only(&loaded.problems[..1], &["a -> b -> a"]);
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
