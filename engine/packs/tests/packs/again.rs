//! Loading again gives what a cold load gives, and shares the definitions that have not changed.

use coinop_packs::load_again;

use crate::*;

const GAME: &str = r##"
kinds:
  hats: {fields: {price: {type: number, default: 5, maximum: 90}, trim: {type: color, default: paint}}}
colors:
  paint: red
  red: "#f00"
  spare: "#00f"
hats:
  fez: {price: 80}
  cap: {}
enemies:
  insect: {abstract: true, health: 2, motion: {speed: 1}}
  wasp: {extends: insect, tint: paint, sprite: wasp.svg}
  moth: {name: Moth, data: {a: 1, b: 2}}
  gnat: {}
levels:
  one: {length: 3, cast: [wasp, moth]}
"##;

/// Each replaces some of the game's text, or adds to the mod's.
const EDITS: [(&str, &str); 19] = [
    ("#f00", "#0f0"),
    ("paint: red", "paint: spare"),
    ("red: \"#f00\"", "red: paint"),
    ("default: 5", "default: 6"),
    ("maximum: 90", "maximum: 70"),
    ("trim: {type: color, default: paint}}", "trim: {type: color, default: paint}}, required: [brim]"),
    ("health: 2", "health: 4"),
    ("{a: 1, b: 2}", "{b: 2, a: 1}"),
    ("enemies:\n", "enemies:\n  bee: {sprite: wasp.svg}\n"),
    ("  gnat: {}\n", ""),
    ("gnat: {}", "gnat: {abstract: true}"),
    ("\nkinds:", "\n\n\nkinds:"),
    ("", "patches: [{target: 'enemies/g:moth', delete: true}]"),
    ("", "patches: [{target: 'colors/g:red', delete: true}]"),
    ("", "patches: [{target: 'enemies/g:insect', multiply: {health: 2}}]"),
    ("", "patches: [{target: 'enemies/g:wasp', unset: [tint]}]"),
    ("", "patches: [{target: 'colors/g:red', set: {value: '#123'}}]"),
    ("", "enemies: {own: {extends: 'g:wasp'}}"),
    ("", ""),
];

fn load_edited((from, to): (&str, &str), earlier: Option<&Content>) -> Loaded {
    assert!(GAME.contains(from));
    let (yaml, patch) =
        if from.is_empty() { (GAME.to_owned(), to) } else { (GAME.replacen(from, to, 1), "") };
    let game = pack("g", "game", "", &[("content/g.yaml", &yaml), ("content/wasp.svg", "")]);
    load_again(&base(), &game, &[addon("m", patch)], earlier)
}

/// As text, since the order of keys counts.
fn outcome(loaded: Loaded) -> (Option<String>, Vec<Problem>) {
    let describe = |content: Content| {
        let file = content.locate("base:sprites", "g:content/wasp.svg", "file", "");
        format!("{} {file}", content.dump())
    };
    (loaded.content.map(describe), loaded.problems)
}

#[test]
fn from_any_version_to_any_other_the_result_is_that_of_a_cold_load() {
    for (before, earlier) in EDITS.iter().filter_map(|edit| Some((edit, load_edited(*edit, None).content?))) {
        for edit in EDITS {
            let warm = load_edited(edit, Some(&earlier));
            let cold = load_edited(edit, None);
            assert_eq!(outcome(warm), outcome(cold), "from {before:?} to {edit:?}");
        }
    }
}

#[test]
fn only_what_an_edit_reaches_is_finished_again() {
    let earlier = clean(load_edited(("", ""), None));
    let kept = |edit| {
        let content = clean(load_edited(edit, Some(&earlier)));
        ["g:wasp", "g:moth"].map(|id| std::ptr::eq(enemy(&content, id), enemy(&earlier, id)))
    };
    assert_eq!(kept(("health: 2", "health: 4")), [false, true]);
    assert_eq!(kept(("#f00", "#0f0")), [false, true]);
    assert_eq!(kept(("name: Moth", "name: Miller")), [true, false]);
    assert_eq!(kept(("enemies:\n", "enemies:\n  bee: {}\n")), [true, true]);
}
