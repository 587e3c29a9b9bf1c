//! Definitions: inheritance, defaults, references, files and colours.

use serde_json::json;

use crate::*;

#[test]
fn extends_merges_maps_and_replaces_all_else() {
    let content = clean(play(
        "enemies:
          queen: {extends: wasp, tags: [royal], motion: {turn: 2}}
          wasp: {extends: flier, health: 5}
          flier: {abstract: true, tags: [air], motion: {speed: 10}}",
        &[],
    ));
    let motion = json!({"speed": 10, "turn": 2, "drag": 1});
    assert_eq!(enemy(&content, "g:queen"), &json!({"health": 5, "tags": ["royal"], "motion": motion}));
    assert_eq!(content.defs("base:enemies").map(|(id, _)| id).collect::<Vec<_>>(), ["g:queen", "g:wasp"]);
}

#[test]
fn a_nested_default_needs_its_map() {
    let content = clean(play("enemies: {still: , moving: {motion: {}}}\nevents: {won: {}}", &[]));
    assert_eq!(enemy(&content, "g:still"), &json!({"health": 3}));
    assert_eq!(enemy(&content, "g:moving")["motion"], json!({"drag": 1}));
    assert_eq!(content.dump()["events"], json!({"g:won": {}}));
}

#[test]
fn an_inherited_reference_means_the_pack_that_wrote_it() {
    let addon = addon("m", "entities: {coin: {}}\nenemies: {heir: {extends: 'g:wasp'}, own: {drops: coin}}");
    let content = clean(play("entities: {coin: {}}\nenemies: {wasp: {drops: coin}}", &[addon]));
    assert_eq!(enemy(&content, "m:heir")["drops"], "g:coin");
    assert_eq!(enemy(&content, "m:own")["drops"], "m:coin");
}

#[test]
fn files_and_scripts_resolve_from_the_file_that_names_them() {
    let yaml = "sprites: {a: a.svg, b: ../b.png}\nenemies: {x: {brain: dive}, y: {brain: 'base:chase'}}";
    let art = [("content/art/a.svg", "A"), ("content/b.png", "B"), ("scripts/behaviours/dive.lua", "")];
    let game = pack("g", "game", "", &[&art[..], &[("content/art/art.yml", yaml)]].concat());
    let addon = addon("m", "sprites: {c: 'g:content/art/a.svg', d: 'g:b.png', e: {extends: 'g:a'}}");
    let content = clean(load(&base(), &game, &[addon]));
    let files: Vec<_> = content.defs("base:sprites").map(|(_, def)| def["file"].as_str().unwrap()).collect();
    let a = "g:content/art/a.svg";
    let b = "g:content/b.png";
    assert_eq!(files, [a, b, a, b, a]);
    assert_eq!(&**content.asset(b).unwrap(), b"B");
    assert_eq!(enemy(&content, "g:x")["brain"], "g:dive");
    assert_eq!(enemy(&content, "g:y")["brain"], "base:chase");
}

#[test]
fn a_path_in_the_wrong_case_or_with_backslashes_works_and_names_the_real_file() {
    for written in ["art/Hero.png", "art\\hero.png"] {
        let yaml = format!("sprites:\n  hero: {written}");
        let game = pack("g", "game", "", &[("content/g.yaml", &yaml), ("content/art/hero.png", "")]);
        let loaded = load(&base(), &game, &[]);
        only(&loaded.problems, &["warning", "g.yaml:2", "`content/art/hero.png`"]);
        assert_eq!(loaded.content.unwrap().dump()["sprites"]["g:hero"]["file"], "g:content/art/hero.png");
    }
}

#[test]
fn a_path_that_leaves_the_pack_is_refused() {
    for path in ["../../x.png", "/x.png", "C:\\x.png", "base:../../x.png"] {
        refused(&format!("sprites:\n  x: {path}"), &["g.yaml:2", "leads out of the pack"]);
    }
}

#[test]
fn colours_are_looked_up_after_patches() {
    let yaml = "colors: {skin: 'base:accent'}\nenemies: {a: {tint: skin}, b: {tint: '#1234'}}";
    assert_eq!(enemy(&clean(play(yaml, &[])), "g:a")["tint"], "#ff8800");
    let addon =
        addon("m", "colors: {blue: '#00f'}\npatches: [{target: 'colors/base:accent', set: {value: blue}}]");
    let content = clean(play(yaml, &[addon]));
    assert_eq!(enemy(&content, "g:a")["tint"], "#0000ff");
    assert_eq!(enemy(&content, "g:b")["tint"], "#11223344");
}

#[test]
fn a_misspelling_gets_the_nearest_name() {
    refused("enemys: {}", &["g.yaml:1", "did you mean `enemies`"]);
    refused("enemies:\n  a:\n    helth: 2", &["g.yaml:3", "did you mean `health`"]);
    refused("enemies:\n  a:\n    motion:\n      sped: 2", &["g.yaml:4", "did you mean `speed`"]);
    refused("enemies:\n  wasp:\n  a: {drops: wsap}", &["g.yaml:3", "did you mean `g:wasp`"]);
    refused("enemies: {a: {shape: circel}}", &["did you mean `circle`"]);
    refused("enemies: {a: {tint: accent}}", &["did you mean `base:accent`"]);
    refused("enemies: {a: {brain: chase}}", &["did you mean `base:chase`"]);
}

#[test]
fn a_wrong_value_is_reported_once_where_it_is_written() {
    refused("enemies:\n  a: {health: 0}\n  b: {extends: a}", &["g.yaml:2", "at least 1"]);
    refused("enemies: {a: {health: 1.5}}", &["a whole number, not `1.5`"]);
    refused("enemies: {a: {size: [1]}}", &["2 entries, not 1"]);
    refused("enemies: {a: {data: .nan}}", &["infinity or NaN"]);
    refused("enemies: {a: {tint: '#12'}}", &["not a colour"]);
    refused("levels:\n  a:\n    length: long", &["g.yaml:3", "must be a number"]);
    refused("levels:\n  a: {}", &["g.yaml:2", "needs a value for `length`"]);
    refused("levels:\n  a:\n    length: 1\n    spawns:\n      - {id: x}", &["g.yaml:5", "`enemy`"]);
    refused("sprites: {a: none.png}", &["no file `content/none.png`"]);
    refused("sprites: {a: g.yaml}", &["use .svg or .png"]);
    refused("enemies: {a: {abstract: true}, b: {drops: a}}", &["abstract"]);
    refused("enemies: {'a b': {}}", &["cannot be an id"]);
    refused("enemies: {'base:a': {}}", &["patch"]);
}

#[test]
fn cycles_are_errors() {
    refused("enemies: {a: {extends: a}}", &["cycle: g:a -> g:a"]);
    refused("colors: {a: a}", &["cycle"]);
    refused("kinds: {a: {extends: a}}", &["kind `a`"]);
    let loaded = play("enemies: {a: {extends: b}, b: {extends: a}, c: {extends: a}}", &[]);
    assert_eq!(loaded.problems.iter().filter(|problem| problem.message.contains("cycle")).count(), 2);
    assert_eq!(play("kinds: {a: {extends: b}, b: {extends: a}}", &[]).problems.len(), 2);
}

#[test]
fn every_problem_comes_at_once() {
    let files = [
        ("content/a.yaml", "enemies:\n  wasp: {health: [}"),
        ("content/b.yaml", "enemies:\n  a: {helth: 1}\n  b: {drops: wasp}\n  c: {drops: nothing}"),
    ];
    let problems = load(&base(), &pack("g", "game", "", &files), &[]).problems;
    let places: Vec<_> = problems.iter().map(|problem| (problem.file.as_str(), problem.line)).collect();
    assert_eq!(places, [("content/a.yaml", 2), ("content/b.yaml", 2), ("content/b.yaml", 4)]);
}

#[test]
fn inheritance_cannot_multiply_values_without_bound() {
    let heirs: String = (0..100).map(|index| format!("  h{index}: {{extends: big}}\n")).collect();
    let yaml = format!("enemies:\n  big: {{name: {}}}\n{heirs}", "x".repeat(3 << 20));
    refused(&yaml, &["limit of 4000000 values"]);
}

#[test]
fn a_field_at_the_wrong_depth_is_shown_its_place() {
    refused("enemies: {a: {speed: 1}}", &["did you mean `motion: {speed: ...}`?"]);
    let kind = "kinds: {pens: {fields: {tip: {type: object, properties: {form: {enum: [fine, flat]}}}}}}";
    refused(&format!("{kind}\npens: {{a: {{tip: flat}}}}"), &["write `tip: {form: flat}`"]);
}

#[test]
fn a_block_of_lines_is_a_list_of_strings() {
    let content = clean(play("enemies:\n  a:\n    tags: |\n      #.#\n      ..#\n", &[]));
    assert_eq!(enemy(&content, "g:a")["tags"], serde_json::json!(["#.#", "..#"]));
}
