//! The manifest's `renamed` and unread sections.

use serde_json::json;

use crate::*;

#[test]
fn an_old_id_works_in_references_parents_and_patches() {
    let game =
        pack("g", "game", "renamed: {bee: fly, fly: wasp}", &[("content/g.yaml", "enemies: {wasp: }")]);
    let yaml = "enemies: {queen: {extends: 'g:bee', drops: 'g:fly'}}
patches: [{target: 'enemies/g:bee', set: {health: 9}}]";
    let content = clean(load(&base(), &game, &[addon("m", yaml)]));
    assert_eq!(enemy(&content, "m:queen"), &json!({"drops": "g:wasp", "health": 9}));
    assert_eq!([content.current_id("g:bee"), content.current_id("m:bee")], ["g:wasp", "m:bee"]);
}

#[test]
fn a_renaming_must_lead_from_an_id_that_is_gone_to_one_that_is_there() {
    for (renamed, reason) in [("{a: b}", "`a` is still defined"), ("{c: d}", "`d`, which is not defined")] {
        let game =
            pack("g", "game", &format!("renamed: {renamed}"), &[("content/g.yaml", "enemies: {a: , b: }")]);
        only(&load(&base(), &game, &[]).problems, &["pack.yaml:5", reason]);
    }
    only(
        &files("g", &[("pack.yaml", &manifest("g", "game", "renamed: {a: b, b: a}"))]).unwrap_err(),
        &["cycle"],
    );
}

fn with_boards(kind: &str, boards: &str) -> Result<Pack, Vec<Problem>> {
    files(
        "g",
        &[
            ("pack.yaml", &manifest("g", kind, &format!("boards:\n  {boards}"))),
            ("scripts/scenes/play.lua", ""),
        ],
    )
}

#[test]
fn a_section_is_kept_unread_with_its_lines_and_the_packs_paths() {
    let game = with_boards("game", "main: {scene: 7, local: maybe}").unwrap();
    let section = &game.manifest().sections["boards"];
    assert!(section.paths().eq(["pack.yaml", "scripts/scenes/play.lua"]));
    let main = section.value().get("main").unwrap();
    assert_eq!(main.get("scene").unwrap().text().unwrap(), "7");
    only(&[main.get("local").unwrap().boolean().unwrap_err()], &["g:pack.yaml:6", "true or false"]);
    only(&[main.check_keys(&["scene", "locals"]).unwrap_err()], &["did you mean `locals`"]);
}

#[test]
fn only_a_game_has_boards() {
    only(&with_boards("mod", "main: {scene: play}").unwrap_err(), &["only a game"]);
}

#[test]
fn a_mod_is_cosmetic_when_it_changes_only_what_cannot_change_a_run() {
    let mods = [
        addon("paint", "colors: {red: '#f00'}\npatches: [{target: 'colors/base:accent', set: {value: red}}]"),
        addon("tough", "patches: [{target: 'enemies/*', add: {health: 1}}]"),
        addon(
            "words",
            "patches: [{target: 'enemies/*', optional: true, set: {name: Ennemi}}, {target: 'gone/*', optional: true, add: {a: 1}}]",
        ),
        addon("mixed", "patches: [{target: 'enemies/*', set: {name: Ennemi, solid: true}}]"),
        pack("script", "mod", "", &[("scripts/main.lua", "")]),
    ];
    let content = clean(play("enemies: {a: }", &mods));
    assert_eq!(["paint", "words"].map(|id| content.is_cosmetic(id)), [true; 2]);
    assert_eq!(["tough", "mixed", "script"].map(|id| content.is_cosmetic(id)), [false; 3]);
}

#[test]
fn a_cosmetic_field_is_no_part_of_a_fingerprint() {
    let of = |fields: &str| clean(play(&format!("enemies: {{a: {{{fields}}}}}"), &[])).fingerprint("g");
    assert_eq!(of("name: Wasp"), of("name: Guêpe"));
    assert_ne!(of("name: Wasp"), of("name: Wasp, solid: true"));
}

#[test]
fn the_keys_for_an_index_are_read_and_are_no_part_of_a_fingerprint() {
    let keys = "homepage: https://example.org/m\nlicense: MIT\ntags: hats\nchanges: |\n  A fez.\n";
    let described = pack("m", "mod", keys, &[]);
    let read = described.manifest();
    assert_eq!(read.homepage.as_deref(), Some("https://example.org/m"));
    assert_eq!(read.license.as_deref(), Some("MIT"));
    assert_eq!(read.tags, ["hats"]);
    assert_eq!(read.changes, "A fez.");
    let fingerprint = |addon| clean(play("enemies: {a: }", &[addon])).fingerprint("m");
    assert_eq!(fingerprint(described), fingerprint(pack("m", "mod", "", &[])));
}

#[test]
fn a_homepage_is_a_web_address() {
    for address in ["javascript:alert(1)", "example.org", "https://", "https://a b", " https://a", "ftp://a"]
    {
        let text = manifest("m", "mod", &format!("homepage: '{address}'"));
        only(&files("m", &[("pack.yaml", &text)]).unwrap_err(), &["pack.yaml:5", "not a web address"]);
    }
}
