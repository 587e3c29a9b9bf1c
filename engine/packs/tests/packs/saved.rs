//! Files that were pasted from elsewhere, typed on another keyboard, or saved under a name that is nearly right.

use std::fs;

use crate::{
    files::{open_zip, put},
    *,
};

#[test]
fn text_pasted_from_a_page_is_named_as_the_cause() {
    refused("```yaml\nenemies:\n```", &["g.yaml:1", "code fence"]);
    refused("enemies:\n  a:\n    name:\u{a0}x\n    health: 2", &["g.yaml:3", "no-break"]);
    refused("enemies:\n  a:\n    name:\u{a0}x", &["g.yaml:2", "no-break"]);
    refused("enemies:\n  a:\n\u{a0}\u{a0}\u{a0}\u{a0}name: x", &["g.yaml:3", "no-break"]);
    refused("enemies:\n\u{3000}a:", &["g.yaml:2", "wide space"]);
    refused("{\\rtf1\\ansi\n{\\fonttbl}\n}", &["g.yaml:1", "rich text"]);
    refused("enemies:\n  a:\n\u{1a}", &["g.yaml:3", "control character"]);
}

#[test]
fn an_odd_space_within_text_and_a_second_byte_order_mark_are_harmless() {
    let yaml = "\u{feff}\u{feff}enemies:\n  a: {name: 5\u{a0}km, data: {\"\u{a0}\": 1}}\nlevels:";
    assert_eq!(enemy(&clean(play(yaml, &[])), "g:a")["name"], "5\u{a0}km");
}

#[test]
fn a_colon_without_its_space_is_named_as_the_cause() {
    refused("enemies:\n  a:\n    health:2\n\n    name: x", &["g.yaml:3", "space after it"]);
    refused("enemies:\n  a:\n    health:2", &["space after it"]);
    refused("enemies:\n  a: {health:2}", &["g.yaml:2", "space after it"]);
    refused("enemies:\n  a:\n    health：2", &["plain `:`"]);
}

#[test]
fn a_slip_with_quotes_or_indentation_is_found_on_its_own_line() {
    refused("enemies:\n  a:\n    name: \"x\n    health: 2\n", &["g.yaml:3", "never closed"]);
    refused("enemies:\n  a:\n    name: x\n   health: 2", &["g.yaml:4", "indentation"]);
    refused("enemies:\n  a:\n    name: *boss*", &["g.yaml:3"]);
    refused("enemies:\n  a:\n    name: *boss", &["g.yaml:3", "in quotes"]);
    refused("sprites:\n  a: \"art\\hero.png\"", &["g.yaml:2", "backslash"]);
    refused("sprites:\n  a: \"art\\new.png\"", &["g.yaml:2", "backslash"]);
    refused("enemies:\n  # a\u{2028}  # b\n\ta:\n  b:", &["g.yaml:3", "tab"]);
}

#[test]
fn a_number_written_another_way_is_given_as_it_should_be() {
    for (written, advice) in [
        ("1,500", "`1500` or `1.500`"),
        ("1,25", "not a comma: `1.25`"),
        ("1,250,000", "`1250000`"),
        ("1 000", "`1000`"),
        ("1_000", "`1000`"),
        ("−2", "`-2`"),
        ("１２", "`12`"),
        ("'12'", "no quotes"),
    ] {
        refused(&format!("levels:\n  a:\n    length: {written}"), &["g.yaml:3", advice]);
    }
}

#[test]
fn a_name_in_full_width_letters_leads_to_the_real_one() {
    refused("enemies:\n  wasp:\n  b: {extends: ｗａｓｐ}", &["did you mean `g:wasp`"]);
}

#[test]
fn a_character_that_cannot_be_seen_is_spelt_out() {
    refused("enemies:\n  a: {health\u{200b}: 2}", &["`health\\u{200b}`; did you mean `health`"]);
    refused("e\tnemies:", &["`e\\tnemies`"]);
    refused("enemies: {a: {drops: \"\\e[2J\"}}", &["`g:\\u{1b}[2J`"]);
}

/// The same files as a folder and as a zip.
fn opened(paths: &[&str]) -> [Result<Pack, Vec<Problem>>; 2] {
    let folder = tempfile::tempdir().unwrap();
    let text = |path: &str| if path == "pack.yaml" { manifest("g", "game", "") } else { String::new() };
    for path in paths {
        fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), text(path)).unwrap();
    }
    let zipped = open_zip(|zip| {
        for path in paths {
            put(zip, &format!("g/{path}"), text(path));
        }
    });
    [Pack::open(folder.path()), zipped]
}

#[test]
fn a_manifest_under_the_wrong_name_is_pointed_out() {
    for name in ["Pack.yaml", "pack.yaml.txt"] {
        for pack in opened(&[name]) {
            only(&pack.unwrap_err(), &[&format!("rename `{name}`")]);
        }
    }
}

#[test]
fn a_file_that_its_name_keeps_out_of_the_game_gets_a_warning() {
    for (path, meant) in [
        ("Content/a.yaml", "content/"),
        ("content/a.yaml.txt", "content/a.yaml"),
        ("scripts/Main.lua", "scripts/main.lua"),
        ("scripts/a.lua.txt", "scripts/a.lua"),
        ("scripts/a.LUA", "scripts/a.lua"),
        ("main.lua", "scripts/main.lua"),
    ] {
        for pack in opened(&["pack.yaml", path]) {
            let loaded = load(&base(), &pack.unwrap(), &[]);
            only(&loaded.problems, &["warning", &format!("rename it to `{meant}`")]);
            assert!(loaded.content.is_some());
        }
    }
}

#[test]
fn a_copy_beside_the_real_file_gets_none() {
    let paths = [
        "pack.yaml",
        "pack.yaml.txt",
        "main.lua",
        "scripts/main.lua",
        "scripts/main.lua.txt",
        "content/a.txt",
    ];
    for pack in opened(&paths) {
        clean(load(&base(), &pack.unwrap(), &[]));
    }
}
