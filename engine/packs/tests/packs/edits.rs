//! Writing a changed value back to its file.

use coinop_packs::{DefName, EditError, EditReach, FieldControl, FieldEdit, FieldPresence, WritablePacks};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::json;

use crate::*;

/// `line` is written as for `coinop sim`.
fn request(line: &str) -> FieldEdit {
    let reach = EditReach { parent: line.starts_with("--parent "), aliases: line.starts_with("--aliases ") };
    let words = if line.starts_with("--") { line.split_once(' ').unwrap().1 } else { line };
    let [def, path, value] = words.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
    let (kind, id) = def.split_once('/').unwrap();
    FieldEdit {
        def: DefName { kind: kind.into(), id: id.into() },
        path: path.into(),
        value: value.into(),
        reach,
    }
}

/// The packs after an edit, of which only `folders` can be written. A mod called `own` is the player's.
fn apply(content: &Content, folders: &[&str], line: &str) -> Result<Content, EditError> {
    let writable = WritablePacks {
        folders: folders.iter().map(ToString::to_string).collect(),
        own_mod: content.pack("own").map(|own| own.id().to_owned()),
    };
    let planned = content.plan_edit(&request(line), &writable)?;
    let mut packs = content.packs().to_vec();
    let changed = &mut packs[content.position(&planned.pack).unwrap()];
    for (path, bytes) in planned.manifest.iter().chain([&planned.file]) {
        *changed = changed.with_file(path, bytes).unwrap();
    }
    let edited = clean(load(&packs[0], &packs[1], &packs[2..]));
    edited.confirm_edit(&planned)?;
    Ok(edited)
}

fn text(content: &Content, pack: &str, file: &str) -> String {
    content.pack(pack).unwrap().text(file).unwrap().unwrap()
}

/// Checks that an edit to a folder game replaces the only `from` in its file by `to`.
#[track_caller]
fn replaces(yaml: &str, line: &str, from: &str, to: &str) {
    assert_eq!(yaml.matches(from).count(), 1, "`{from}`");
    let edited = apply(&clean(play(yaml, &[])), &["g"], line).unwrap();
    assert_eq!(text(&edited, "g", "content/g.yaml"), yaml.replace(from, to), "{line}");
}

#[track_caller]
fn refuses(content: &Content, line: &str, cause: &str) {
    let message = apply(content, &["g"], line).unwrap_err().to_string();
    assert!(message.contains(cause), "{line}: {message}");
}

const GAME: &str = "# Foes.
enemies:
  flier:
    abstract: true
    size: [1, 2]
    motion:
      speed:   4   # Slow.

  # Stings.
  wasp:
    extends: flier
    tint: '#111'
    name: |
      Big
      wasp
  bee: {extends: wasp, tint: base:accent, solid: no }
  ant:   # Nothing yet.
  fly: {}
---
colors:
  gold: \"#fc0\"
levels:
  one:
    length: 1
    spawns:
    - id: a
      enemy: wasp # First.
    - {enemy: bee, weight: 0x10}";

#[test]
fn only_the_values_own_bytes_change() {
    replaces(GAME, "enemies/flier motion.speed 4.25", "  4   #", "  4.25   #");
    replaces(GAME, "entities/g:flier size.1 -3", "[1, 2]", "[1, -3]");
    replaces(GAME, "enemies/flier size [7,2]", "[1, 2]", "[7, 2]");
    replaces(GAME, "enemies/wasp tint #abcdef", "'#111'", "'#abcdef'");
    replaces(GAME, "enemies/bee tint '#222'", "base:accent", "\"#222\"");
    replaces(GAME, "enemies/bee solid true", "no }", "true }");
    replaces(GAME, "enemies/wasp name 'a, b'", "|\n      Big\n      wasp", "\"a, b\"");
    replaces(GAME, "colors/gold value #000", "#fc0", "#000");
    replaces(GAME, "levels/one spawns.1.weight 2", "0x10", "2");
}

#[test]
fn a_value_that_is_not_written_yet_gets_a_key_in_the_notation_of_its_map() {
    replaces(GAME, "enemies/flier motion.drag 2", "# Slow.\n", "# Slow.\n      drag: 2\n");
    replaces(GAME, "enemies/wasp health 9", "      wasp\n", "      wasp\n    health: 9\n");
    replaces(GAME, "enemies/bee health 9", "no }", "no, health: 9 }");
    replaces(GAME, "enemies/ant motion.turn 1", "ant:", "ant: {motion: {turn: 1}}");
    replaces(GAME, "enemies/fly health 2", "{}", "{health: 2}");
    replaces(GAME, "levels/one spawns.a.weight 3", "# First.\n", "# First.\n      weight: 3\n");
    replaces(GAME, "levels/one cast [bee]", "0x10}", "0x10}\n    cast: [bee]");
    let notes =
        "kinds: {notes: {shorthand: text, fields: {text: {type: string}, at: {default: {x: 1, y: 2}}}}}
notes:
  a: 'Hello' # Short.";
    replaces(notes, "notes/a at.y 5", "'Hello'", "{text: 'Hello', at: {x: 1, y: 5}}");
}

#[test]
fn an_inherited_value_is_written_here_or_in_the_ancestor_that_has_it() {
    replaces(GAME, "enemies/bee motion.speed 8", "no }", "no, motion: {speed: 8} }");
    replaces(GAME, "enemies/bee size.0 8", "no }", "no, size: [8, 2] }");
    replaces(GAME, "--parent enemies/bee motion.speed 8", "  4   #", "  8   #");
    replaces(GAME, "--parent enemies/bee size.0 8", "[1, 2]", "[8, 2]");
    refuses(&clean(play(GAME, &[])), "--parent enemies/bee tint #000", "does not inherit `tint`");
}

#[test]
fn no_other_definition_changes_through_an_anchor_unless_that_is_asked_for() {
    let yaml = "enemies:
  a: &a
    health: &h 5
    motion: &m {speed: 1, drag: 2}
    size: &s [1, 2]
  b: {health: *h, motion: *m, size: *s}
  c:
    <<: *a
";
    replaces(yaml, "enemies/b health 6", "*h", "6");
    replaces(yaml, "enemies/b motion.speed 6", "*m", "{<<: *m, speed: 6}");
    replaces(yaml, "enemies/b size.1 6", "*s", "[1, 6]");
    replaces(yaml, "enemies/c health 6", "*a\n", "*a\n    health: 6\n");
    replaces(yaml, "enemies/c motion.drag 6", "*a\n", "*a\n    motion: {speed: 1, drag: 6}\n");
    for line in ["enemies/a health 6", "enemies/a size.0 6", "enemies/a solid true"] {
        refuses(&clean(play(yaml, &[])), line, "the anchor on line 2");
    }
    replaces(yaml, "--aliases enemies/a health 6", "&h 5", "&h 6");
}

#[test]
fn a_mistake_is_named() {
    let content = clean(play(GAME, &[]));
    refuses(&content, "enemys/bee health 1", "did you mean `enemies`");
    refuses(&content, "enemies/bea health 1", "did you mean `g:bee`");
    refuses(&content, "enemies/bee helth 1", "did you mean `health`");
    refuses(&content, "enemies/bee motion.sped 1", "did you mean `speed`");
    refuses(&content, "enemies/bee size.2 1", "it has 2");
    refuses(&content, "enemies/bee health.0 1", "as a whole");
    refuses(&content, "enemies/bee health [1", "cannot be read");
    refuses(&content, "levels/one spawns []", "comments");
}

#[test]
fn a_patch_is_changed_only_if_it_sets_the_value_for_that_definition_alone() {
    let patches = "patches:
  - {target: enemies/g:bee, set: {health: 5}, multiply: {motion.speed: 2}}
  - {target: enemies/*, set: {solid: true}}
  - {target: levels/g:one, append: {spawns: {enemy: g:ant, weight: 7}}}";
    let content = clean(play(GAME, &[addon("m", patches)]));
    let in_mod = |line| text(&apply(&content, &["g", "m"], line).unwrap(), "m", "content/m.yaml");
    assert_eq!(in_mod("enemies/bee health 6"), patches.replace("health: 5", "health: 6"));
    assert_eq!(in_mod("levels/one spawns.2.weight 6"), patches.replace("weight: 7", "weight: 6"));
    refuses(&content, "enemies/bee health 6", "m:content/m.yaml:2 has the last word on `health`, with `set`");
    refuses(&content, "enemies/bee motion.speed 6", "with `multiply`");
    refuses(&content, "enemies/bee solid false", "m.yaml:3");
    refuses(&content, "levels/one spawns.2.weight 6", "with `append`");
}

#[test]
fn a_folder_game_patches_what_base_defines() {
    let edited = apply(&clean(play(GAME, &[])), &["g"], "colors/base:accent value #123456").unwrap();
    assert_eq!(enemy(&edited, "g:bee")["tint"], "#123456");
    assert!(text(&edited, "g", "content/edits.yaml").contains("target: colors/base:accent"));
}

#[test]
fn edits_to_other_packs_collect_in_the_players_mod_which_loads_after_the_mods_that_it_overrides() {
    let other = addon("z", "enemies: {moth: {}}\npatches: [{target: enemies/g:bee, multiply: {health: 2}}]");
    let alone = clean(play(GAME, std::slice::from_ref(&other)));
    assert_eq!(apply(&alone, &[], "enemies/bee health 7").unwrap_err(), EditError::NeedsOwnMod("g".into()));

    let mut content = clean(play(GAME, &[other, pack("own", "mod", "requires: {g: '*'}\n", &[])]));
    for line in [
        "enemies/bee health 7",
        "levels/one spawns.a.weight 3",
        "enemies/bee size.1 5",
        "enemies/bee size.0 4",
        "enemies/bee health 8",
        "--parent enemies/bee motion.speed 1.5",
        "enemies/z:moth solid true",
    ] {
        content = apply(&content, &["own"], line).unwrap();
    }
    let patches = "patches:
  - target: enemies/g:bee
    set:
      health: 8
      size: [4, 5]
  - target: levels/g:one
    set:
      spawns.a.weight: 3
  - target: enemies/g:flier
    set:
      motion.speed: 1.5
  - target: enemies/z:moth
    optional: true
    set:
      solid: true
";
    assert_eq!(text(&content, "own", "content/edits.yaml").split_once('\n').unwrap().1, patches);
    assert!(text(&content, "own", "pack.yaml").ends_with("optional: {z: \"*\"}\n"));
    assert_eq!(enemy(&content, "g:bee")["health"], 8);
    assert_eq!(enemy(&clean(play(GAME, &content.mods()[1..])), "g:bee")["size"], json!([4, 5]));
}

#[test]
fn each_value_is_listed_with_where_it_is_from() {
    let content = clean(play(GAME, &[]));
    let fields = content.editable_fields(&content.find_definition("enemies", "bee").unwrap());
    let field = |path: &str| fields.iter().find(|field| field.path == path).unwrap();
    assert_eq!(field("size.1").inherited_from.as_ref().unwrap().id, "g:flier");
    assert_eq!(
        field("motion.speed").control,
        FieldControl::Number { value: 4.0, bounds: 0.0..=f64::INFINITY, is_whole: false }
    );
    assert!(
        matches!(&field("tint").control, FieldControl::Color { hex, named: Some(_) } if hex == "#ff8800")
    );
    let presence = ["solid", "health", "motion.turn"].map(|path| field(path).presence);
    assert_eq!(presence, [FieldPresence::Written, FieldPresence::Default, FieldPresence::Absent]);
}

/// The text of one definition, in any notation. Each `@` is a place for a comment.
const BODIES: [&str; 9] = [
    "@",
    " {}@",
    " {health: 2,   motion: { speed: 1.50 }, size: [3,4] }@",
    " {@\n    name: \"é, }\",@\n    health: 0x2,@\n  }",
    "@\n    size:@\n    - 3@\n    -   4@\n    motion:@\n        drag: +2@\n",
    "@\n      'health' :  7@\n      motion:@\n      name: >\n        日本\n\n        health: 1\n",
    "@\n    extends: root@\n    size: [@\n      5,@\n      6@\n    ]@",
    "@\n    <<: *root@\n    tags: [a]",
    " {motion: *motion, size: *size}@",
];
const FIELDS: [&str; 6] = ["health", "motion.speed", "motion.drag", "motion.turn", "size.0", "size.1"];

fn saved(text: &str, line_ending: &str, encoding: &str) -> Vec<u8> {
    let text = text.replace('\n', line_ending);
    let marked = format!("\u{feff}{text}");
    match encoding {
        "little" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "big" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "marked" => marked.into_bytes(),
        _ => text.into_bytes(),
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_edit_changes_one_value_and_one_line_however_the_file_is_written_and_saved(
        bodies in vec((select(&BODIES[..]), select(&["", " # a: 1", "   #é"][..])), 1..4),
        chosen in any::<Index>(),
        field in select(&FIELDS[..]),
        value in 10..1000u32,
        line_ending in select(&["\n", "\r\n", "\r"][..]),
        encoding in select(&["plain", "marked", "little", "big"][..]),
    ) {
        let mut yaml = "enemies:\n  root: &root {health: 9, motion: &motion {speed: 8}, size: &size [1, 2]}".to_owned();
        for (index, (body, comment)) in bodies.iter().enumerate() {
            yaml += &format!("\n  e{index}:{}", body.replace('@', comment));
        }
        let game = game("").with_file("content/g.yaml", &saved(&yaml, line_ending, encoding)).unwrap();
        let before = clean(load(&base(), &game, &[]));
        let id = format!("g:e{}", chosen.index(bodies.len()));
        prop_assume!(!field.starts_with("size") || enemy(&before, &id).get("size").is_some());
        let after = apply(&before, &["g"], &format!("enemies/{id} {field} {value}")).unwrap();

        let mut expected = before.dump();
        let def = &mut expected["enemies"][&id];
        match field.split_once('.') {
            Some(("size", index)) => def["size"][index.parse::<usize>().unwrap()] = json!(value),
            Some((_, key)) => {
                if def.get("motion").is_none() {
                    def["motion"] = json!({"drag": 1});
                }
                def["motion"][key] = json!(value);
            }
            None => def[field] = json!(value),
        }
        prop_assert_eq!(after.dump(), expected);

        let edited = text(&after, "g", "content/g.yaml");
        prop_assert_eq!(&**after.game().file("content/g.yaml").unwrap(), &saved(&edited, line_ending, encoding)[..]);
        let old_lines: Vec<&str> = yaml.lines().collect();
        let mut new_lines: Vec<&str> = edited.lines().collect();
        let changed = new_lines.iter().zip(&old_lines).take_while(|(new, old)| new == old).count();
        if new_lines.len() > old_lines.len() {
            new_lines.remove(changed);
        } else {
            new_lines[changed] = old_lines[changed];
        }
        prop_assert_eq!(new_lines, old_lines);
        prop_assert_eq!(edited.matches('#').count(), yaml.matches('#').count());
    }
}
