//! Damaged files are read or refused, and a map that is read can be played and drawn.

use std::{collections::BTreeMap, fs};

use coinop_import::Aseprite;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use super::aseprite_writer::knight;
use crate::{
    support::{TestDir, repository},
    yard::{YAML, with_steps},
};

const NUMBERS: [&str; 14] = [
    "0",
    "1",
    "2",
    "-1",
    "17",
    "0.0001",
    "8192",
    "65535",
    "99999999",
    "2147483647",
    "-2147483648",
    "4294967295",
    "1e308",
    "NaN",
];
const WORDS: [&str; 8] = ["", "\"", "<", "null", "[]", "{}", "é", "../"];

/// Each replaces a number with another, or a word with a stray one.
fn changes() -> impl Strategy<Value = Vec<(Index, &'static str)>> {
    vec((any::<Index>(), prop_oneof![9 => select(&NUMBERS[..]), 1 => select(&WORDS[..])]), 1..3)
}

fn damage(text: &str, changes: &[(Index, &str)]) -> String {
    let kind = |character: char| (character.is_ascii_digit(), character.is_alphabetic());
    let characters: Vec<char> = text.chars().collect();
    let mut pieces: Vec<String> =
        characters.chunk_by(|a, b| kind(*a) == kind(*b)).map(String::from_iter).collect();
    for (place, new) in changes {
        let fits = |piece: &str| WORDS.contains(new) || piece.parse::<u64>().is_ok();
        let places: Vec<usize> = (0..pieces.len()).filter(|at| fits(&pieces[*at])).collect();
        pieces[*place.get(&places)] = (*new).to_owned();
    }
    pieces.concat()
}

fn files_of(fixture: &str) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(repository().join("tests/fixtures").join(fixture).join("content")).unwrap();
    let files = entries.map(Result::unwrap).filter(|entry| entry.path().is_file());
    files.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

fn map_files() -> Vec<String> {
    let is_map = |name: &String| ![".png", ".svg", ".yaml"].iter().any(|ending| name.ends_with(ending));
    files_of("yard").into_keys().chain(files_of("drawn").into_keys()).filter(is_map).collect()
}

/// It asks what rules can ask, and lets the hero fall through the map.
fn with_every_question(file: &str) -> TestDir {
    let dir = with_steps(&["for _, name in { 'yard', 'cave', 'drawn' } do
            local map = world.spawn(name)
            world.map(map) world.objects(map) world.tile(map, 20, 20) world.spawn('hero', { x = 30 })
            pcall(world.path, map, 8, 8, 40, 30) pcall(world.set_tile, map, 20, 20, nil)
        end"]);
    let drawn = files_of("drawn");
    let map = if drawn.contains_key(file) && !file.ends_with(".tsx") { file } else { "orthogonal.tmx" };
    dir.edit(YAML, "entities:", &format!("entities:\n  drawn: {{map: {map}, tags: [ground]}}"));
    for (name, bytes) in &drawn {
        dir.write(&format!("game/content/{name}"), bytes);
    }
    dir
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_map_plays_or_is_refused_at_a_file(file in select(map_files()), changes in changes()) {
        let dir = with_every_question(&file);
        let path = format!("game/content/{file}");
        dir.write(&path, damage(&dir.read(&path), &changes));
        let ran = dir.sim("", "wait 0.5");
        prop_assert!(ran.status == Some(0) || ran.status == Some(1) && ran.err.contains("yard:content/"), "{ran:?}");
        prop_assert!(!ran.err.contains("panic"), "{ran:?}");
    }

    #[test]
    fn a_damaged_sprite_that_is_drawn_has_all_its_pixels(changes in vec((0..400_usize, any::<u8>()), 1..4)) {
        let mut bytes = knight([1, 2, 3], 100);
        for (at, byte) in changes {
            bytes[at] = byte;
        }
        match Aseprite::draw("a.ase", &bytes) {
            Ok(sheet) => prop_assert_eq!(sheet.rgba.len() as u32, sheet.size[0] * sheet.size[1] * 4),
            Err(error) => prop_assert_eq!(error.file, "a.ase"),
        }
    }
}
