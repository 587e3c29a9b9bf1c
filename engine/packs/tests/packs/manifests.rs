//! The manifest's `renamed` and `boards`.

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
fn a_board_allows_only_the_options_that_it_lists() {
    let game = with_boards("game", "main: {scene: play, options: {mode: hard, lives: [3, null], hat: '*'}}")
        .unwrap();
    let board = &game.manifest().boards["main"];
    for options in [json!({"mode": "hard"}), json!({"mode": "hard", "lives": 3.0, "hat": {"id": 1}})] {
        assert_eq!(board.allows(&options), Ok(()));
    }
    for (options, reason) in [
        (json!({}), "`mode` must be one of [\"hard\"], not null"),
        (json!({"mode": "hard", "lives": "3"}), "`lives` must be"),
        (json!({"mode": "hard", "level": 9}), "does not allow the option `level`"),
        (json!(["mode"]), "not a map"),
    ] {
        assert!(board.allows(&options).unwrap_err().contains(reason), "{options}");
    }
}

#[test]
fn a_mistake_in_a_board_has_its_line() {
    for (boards, reason) in [
        ("main: {}", "needs the `scene`"),
        ("main: {scene: paly}", "did you mean `play`"),
        ("main: {scene: play, scroe: a}", "did you mean `score`"),
        ("main: {scene: play, options: {mode: {a: 1}}}", "a list of numbers"),
    ] {
        only(&with_boards("game", boards).unwrap_err(), &["pack.yaml:6", reason]);
    }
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
