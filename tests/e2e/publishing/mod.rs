//! `coinop index`, on a folder `site` that holds the game `counter` and mods for it.

mod clashes;
mod faults;
mod page;

use std::{collections::BTreeMap, fs, io::Cursor};

use coinop_index::{Checksum, Index, PublishedVersion};
use coinop_packs::Pack;

use crate::support::{TestDir, blocks};

const FOR_COUNTER: &str = "requires: {counter: '*'}";
const PICTURE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>\
    <rect width='9' height='9' fill='blue'/><rect y='1' width='9' height='7' fill='red'/></svg>";

/// `pack` is an id, a version and perhaps a kind. `more` continues the manifest.
fn zip_of(pack: &str, more: &str, files: &[(&str, &str)]) -> Vec<u8> {
    let words: Vec<&str> = pack.split(' ').chain(["mod"]).collect();
    let manifest = format!("id: {}\nversion: {}\nkind: {}\napi: 1\n{more}", words[0], words[1], words[2]);
    let files = files.iter().copied().chain([("pack.yaml", &*manifest)]);
    Pack::from_files(pack, files.map(|(name, text)| (name.to_owned(), text.into())))
        .unwrap()
        .to_zip()
        .unwrap()
}

/// Writes `site/ID-VERSION.zip`.
fn publish(dir: &TestDir, pack: &str, more: &str, files: &[(&str, &str)]) {
    dir.write(&format!("site/{}.zip", pack.replace(' ', "-")), zip_of(pack, more, files));
}

fn with_counter() -> TestDir {
    let dir = TestDir::new();
    dir.write("site/counter.zip", Pack::open(&dir.path("game")).unwrap().to_zip().unwrap());
    dir
}

fn index(dir: &TestDir) -> Index {
    Index::decode(dir.read("site/index.json").as_bytes()).unwrap()
}

fn newest(dir: &TestDir, id: &str) -> PublishedVersion {
    index(dir).find(id).unwrap().newest().clone()
}

fn listed(dir: &TestDir) -> Vec<String> {
    let index = index(dir);
    let versions =
        index.packs.iter().flat_map(|pack| pack.versions.iter().map(move |it| (&pack.id, &it.version)));
    versions.map(|(id, version)| format!("{id} {version}")).collect()
}

/// The hash of every file that is not a zip.
fn written(dir: &TestDir) -> BTreeMap<String, Checksum> {
    let entries =
        ["site", "site/pictures"].into_iter().filter_map(|folder| fs::read_dir(dir.path(folder)).ok());
    let mut files = BTreeMap::new();
    for entry in entries.flatten().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_file() && !name.ends_with(".zip") {
            files.insert(name, Checksum::of(&fs::read(entry.path()).unwrap()));
        }
    }
    files
}

#[test]
fn each_zip_is_listed_with_its_hash_game_tests_and_picture() {
    let dir = with_counter();
    publish(&dir, "lib 1.0.0", FOR_COUNTER, &[("content/a.yaml", "colors: {old: '#f00'}")]);
    publish(&dir, "lib 2.0.0", FOR_COUNTER, &[]);
    publish(&dir, "words 1.0.0", "optional: {counter: '*'}", &[]);
    let files = [
        ("content/card.svg", PICTURE),
        ("content/a.yaml", "colors: {mine: 'lib:old'}"),
        (
            "tests/a_test.lua",
            "test('starts', function() expect.equal(launch().state('counter').count, 0) end)",
        ),
    ];
    publish(&dir, "user 1.0.0", "requires: {lib: ^1}\npicture: content/card.svg\nchanges: New.", &files);
    dir.run("index site").exits(0).says("4 packs in 5 versions");
    assert_eq!(listed(&dir), ["counter 1.0.0", "lib 2.0.0", "lib 1.0.0", "user 1.0.0", "words 1.0.0"]);

    let user = newest(&dir, "user");
    let zip = fs::read(dir.path("site").join(&user.file)).unwrap();
    assert_eq!((user.sha256, user.bytes), (Checksum::of(&zip), zip.len() as u64));
    assert_eq!((user.tests_passed, &*user.changes), (1, "New."));
    assert_eq!(user.games, ["counter"]);
    assert_eq!(newest(&dir, "words").games, [""; 0]);

    let png = fs::read(dir.path("site").join(user.picture.unwrap())).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    assert_eq!(reader.info().size(), (320, 180));
    let mut pixels = vec![0; 320 * 180 * 4];
    reader.next_frame(&mut pixels).unwrap();
    assert!(pixels.chunks(4).all(|pixel| pixel == [255, 0, 0, 255]), "only the middle of the square is kept");
}

#[test]
fn the_same_zips_give_the_same_bytes_whatever_came_before_or_is_installed() {
    let [first, second] = [with_counter(), with_counter()];
    let card = |dir, picture: &str| {
        let more = format!("{FOR_COUNTER}\npicture: content/card.svg");
        publish(dir, "card 1.0.0", &more, &[("content/card.svg", picture)]);
    };
    card(&first, PICTURE);
    first.run("index site").exits(0);

    publish(
        &second,
        "gone 1.0.0",
        "picture: content/a.svg",
        &[("content/a.svg", &PICTURE.replace("red", "tan"))],
    );
    second.run("index site").exits(0);
    fs::rename(second.path("site/gone-1.0.0.zip"), second.path("gone.zip")).unwrap();
    second
        .write("home/mods/counter.zip", zip_of("counter 9.0.0 game", "", &[("scripts/main.lua", "error()")]));
    card(&second, PICTURE);
    second.run("index site --home home").exits(0).says("`gone` 1.0.0 is no longer listed");

    let [mut first, mut second] = [first, second].map(|dir| written(&dir));
    assert_ne!(first.remove("published.json"), second.remove("published.json"));
    assert_eq!(first, second);
}

#[test]
fn the_manuals_mod_is_published_and_updated() {
    let page = include_str!("../../../docs/publishing.md");
    let dir = TestDir::new();
    for name in ["lucky/pack.yaml", "lucky/content/lucky.yaml"] {
        dir.write(name, blocks(page, &format!("yaml {name}")).concat());
    }
    for commands in blocks(page, "sh") {
        for line in commands.lines() {
            dir.run(line.strip_prefix("coinop ").unwrap()).exits(0);
        }
        dir.write("lucky/pack.yaml", dir.read("lucky/pack.yaml").replace("1.0.0", "1.1.0"));
    }
    assert_eq!(listed(&dir), ["lucky 1.1.0", "lucky 1.0.0"]);
    let example = Index::decode(blocks(page, "json").concat().as_bytes()).unwrap();
    assert_eq!(example.packs[0].newest().games, newest(&dir, "lucky").games);
    // The shipped `rebalance` adds a heart, and loads later.
    assert_eq!(newest(&dir, "lucky").clashes, []);
}

#[test]
fn a_dry_run_publishes_nothing() {
    let dir = TestDir::new();
    for description in ["One.", "Another."] {
        publish(&dir, "trial 1.0.0", &format!("description: {description}"), &[]);
        dir.run("index site --dry-run").exits(0).says("Would write");
        assert!(!dir.path("site/index.json").exists());
    }
}
