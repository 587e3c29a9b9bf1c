//! Sound files, damaged at random. Each must load, or be refused with an error that can be shown.
//!
//! `PROPTEST_CASES=100000` makes a longer run.

use std::{fs, io::Cursor, io::Write};

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::*;

const MANIFEST: &str = "id: m\nkind: mod\nversion: 1.2.0\napi: 1\nname: Café\nauthors: [a, b]\ncolor: '#f80'\n\
    picture: content/a.svg\nrequires: {g: '^1.0'}\noptional: {w: '>=1 <3'}\nconflicts: {x: '*'}\n\
    tick_rate: 60\nsize: [320, 180]\npixel_art: yes\n";

const GAME: &str = r##"
kinds:
  loot:
    extends: entities
    shorthand: worth
    fields:
      worth: { type: integer, minimum: 0, maximum: 99, default: 1 }
      next: { ref: loot }
      sort: { type: string, enum: [ a, b ], default: a }
      parts: { type: object, additionalProperties: { type: [ number, array ], maxItems: 2 }, default: { a: 1 } }
    required: [ worth ]
  "base:enemies":
    fields: { loot: { type: array, items: { ref: loot }, default: [ coin ] } }
colors: { red: "#f00", hot: red }
sprites: { a: a.svg }
loot: { coin: 1, gem: { worth: 9, next: coin, tint: hot } }
enemies:
  proto: &proto { abstract: true, health: 2, motion: { speed: 1.5 }, tags: [ a, b ] }
  wasp: { extends: proto, sprite: a, brain: "base:chase", size: [ 1, 2 ], data: { a: [ { id: b, c: 1 } ] } }
  bee: { <<: *proto, abstract: false, drops: wasp, name: "Zoë" }
levels:
  one: { length: 9, cast: [ wasp, bee ], spawns: [ { id: w, enemy: wasp }, { id: b, enemy: bee, weight: 2 } ] }
"##;

const PATCHES: &str = r##"
enemies: { hornet: { extends: "g:wasp" , sprite: a.svg } }
patches:
  - target: enemies/g:proto
    set: { health: 5 , motion.turn: 3 , tint: "g:hot" }
    add: { motion.speed: 1 }
    append: { tags: [ c ] }
    remove: { tags: [ a ] }
  - target: enemies/*
    multiply: { health: 2 }
    unset: [ data.a , name ]
  - target: levels/g:one
    set: { spawns.w.weight: 4 }
    append: { spawns: [ { id: h , enemy: hornet } ] }
    remove: { spawns: [ b ] }
  - target: enemies/g:bee
    optional: true
    delete: true
"##;

#[rustfmt::skip]
const NOISE: &[&str] = &[
    "", " ", "\n", "\n  ", "\t", "\r", ":", ": ", ",", "- ", "? ", "#", "[", "]", "{", "}", "[]", "{}", "\"", "'", "\\",
    "&a ", "*a", "*proto", "<<: ", "!x ", "!!str ", "|\n", ">\n", "---\n", "...\n", "%", "*", ".", "..", "/", "~", "0",
    "-1", "0.5", "1e308", "1e999", ".nan", "0x10", "18446744073709551616", "yes", "é", "日", "😀", "“", "：", "\0",
    "\u{a0}", "\u{85}", "\u{2028}", "\u{feff}", "\u{200b}", "\u{202e}",
];

/// Puts noise, or another word of the text, in place of a word or of a few characters. Whole words more often
/// leave it valid YAML, and so reach the readers behind the parser.
fn damaged(sound: &'static str) -> impl Strategy<Value = String> {
    let edit = (0..6u8, any::<Index>(), any::<Index>(), select(NOISE));
    vec(edit, 1..4).prop_map(move |edits| {
        edits.into_iter().fold(sound.to_owned(), |text, (way, at, other, noise)| {
            let words: Vec<&str> = text.split([' ', '\n', ',']).filter(|word| !word.is_empty()).collect();
            let word = *at.get(&words);
            let like: Vec<&str> =
                words.iter().copied().filter(|it| it.ends_with(':') == word.ends_with(':')).collect();
            let start = word.as_ptr() as usize - text.as_ptr() as usize;
            let anywhere = text.floor_char_boundary(at.index(text.len()));
            let (start, end, new) = match way {
                0 => (anywhere, text.floor_char_boundary(anywhere + other.index(4)), noise),
                1 | 2 => (start, start + word.trim_end_matches(':').len(), noise),
                _ => (start, start + word.len(), *other.get(&like)),
            };
            format!("{}{new}{}", &text[..start], &text[end..])
        })
    })
}

fn with_art(id: &str, manifest: &str, yaml: &str) -> Result<Pack, Vec<Problem>> {
    files(id, &[("pack.yaml", manifest), ("content/a.yaml", yaml), ("content/a.svg", "")])
}

fn can_be_shown(problems: &[Problem], packs: &[Pack]) {
    for problem in problems {
        let source = packs
            .iter()
            .find(|pack| pack.id() == problem.pack)
            .and_then(|pack| pack.text(&problem.file)?.ok());
        assert!(problem.line > 0 && problem.column > 0, "{problem:?}");
        assert!(
            source.as_ref().is_none_or(|text| problem.line as usize <= text.split('\n').count()),
            "{problem:?}"
        );
        assert!(!problem.to_string().contains(char::is_control), "{problem:?}");
        assert!(problem.render(source.as_deref(), false).contains(&problem.pack), "{problem:?}");
    }
}

/// Loads a game and a mod, and checks that whatever is left out has an error and that the rest can be read.
fn survives(game: &str, addon: Result<Pack, Vec<Problem>>) -> Loaded {
    let mut packs = vec![with_art("g", &manifest("g", "game", ""), game).unwrap()];
    match addon {
        Ok(addon) => packs.push(addon),
        Err(problems) => {
            assert!(problems.iter().any(Problem::is_error));
            can_be_shown(&problems, &[]);
        }
    }
    let loaded = load(&base(), &packs[0], &packs[1..]);
    can_be_shown(&loaded.problems, &packs);
    let has_error = |id: &str| loaded.problems.iter().any(|problem| problem.is_error() && problem.pack == id);
    assert!(loaded.left_out.iter().all(|id| has_error(id)), "{loaded:#?}");
    assert!(loaded.content.is_some() || has_error("g"), "{loaded:#?}");
    for content in loaded.content.iter() {
        assert_ne!(content.fingerprint("g"), 0);
        for kind in content.kinds() {
            for (id, def) in content.defs(kind.name()) {
                assert!(def.is_object() && content.explain(kind.name(), id).is_some());
                assert!(content.engine_view(kind.name(), id).is_some());
            }
        }
    }
    loaded
}

fn sound_zip() -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_directory("m", SimpleFileOptions::default()).unwrap();
    for (path, text, method) in [
        ("m/pack.yaml", MANIFEST, CompressionMethod::Stored),
        ("m/content/a.yaml", PATCHES, CompressionMethod::Deflated),
        ("m/content/a.svg", "", CompressionMethod::Stored),
    ] {
        let options = SimpleFileOptions::default().compression_method(method).large_file(text.is_empty());
        zip.start_file(path, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn open_bytes(bytes: &[u8]) -> Result<Pack, Vec<Problem>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Pack::open(file.path())
}

/// Sets a few bytes, and may cut the end off.
fn garbled(sound: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![Just(0u8), Just(0xff), any::<u8>()];
    (vec((0..sound.len(), byte), 1..5), 0..sound.len() * 8).prop_map(move |(edits, length)| {
        let mut bytes = sound.clone();
        for (at, byte) in edits {
            bytes[at] = byte;
        }
        bytes.truncate(length);
        bytes
    })
}

#[test]
fn the_samples_are_sound() {
    for addon in [with_art("m", MANIFEST, PATCHES), open_bytes(&sound_zip())] {
        assert_eq!(enemy(&clean(survives(GAME, addon)), "m:hornet")["health"], 10);
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damaged_definitions_are_survived(yaml in damaged(GAME)) {
        survives(&yaml, with_art("m", MANIFEST, PATCHES));
    }

    #[test]
    fn damaged_patches_never_stop_the_game(yaml in damaged(PATCHES)) {
        prop_assert!(survives(GAME, with_art("m", MANIFEST, &yaml)).content.is_some());
    }

    #[test]
    fn a_damaged_manifest_never_stops_the_game(yaml in damaged(MANIFEST)) {
        prop_assert!(survives(GAME, with_art("m", &yaml, PATCHES)).content.is_some());
    }

    #[test]
    fn a_damaged_zip_never_stops_the_game(bytes in garbled(sound_zip())) {
        prop_assert!(survives(GAME, open_bytes(&bytes)).content.is_some());
    }

    #[test]
    fn garbled_text_in_either_encoding_never_stops_the_game(
        bytes in prop_oneof![
            garbled(PATCHES.into()),
            garbled(PATCHES.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ],
    ) {
        let files = [("pack.yaml", MANIFEST.into()), ("content/a.yaml", bytes), ("content/a.svg", Vec::new())];
        let addon = Pack::from_files("m", files.map(|(path, bytes)| (path.to_owned(), bytes)));
        prop_assert!(survives(GAME, addon).content.is_some());
    }
}
