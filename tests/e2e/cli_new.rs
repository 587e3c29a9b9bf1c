//! `coinop new`: what it makes works, and it never overwrites.

use std::fs;

use coinop_packs::Pack;

use crate::support::{Ran, TestDir, repository};

/// The ids of the games in the binary.
pub(crate) fn shipped() -> Vec<String> {
    let folders = fs::read_dir(repository().join("games")).unwrap().map(|entry| entry.unwrap().path());
    folders.filter_map(|folder| Some(Pack::open(&folder).ok()?.id().to_owned())).collect()
}

#[track_caller]
fn assert_sound(dir: &TestDir, pack: &str) {
    dir.run(&format!("check {pack}")).exits(0).says("0 errors, 0 warnings");
    dir.run(&format!("test {pack}")).exits(0).says("2 passed");
}

fn id(dir: &TestDir, folder: &str) -> String {
    Pack::open(&dir.path(folder)).unwrap().id().to_owned()
}

#[test]
fn a_new_game_is_sound() {
    let dir = TestDir::new();
    dir.run("new games/rocks").exits(0).says("coinop play games/rocks");
    assert_sound(&dir, "games/rocks");
}

#[test]
fn a_new_mod_is_sound_in_every_game() {
    let dir = TestDir::new();
    for game in shipped().into_iter().chain(["game".into()]) {
        dir.run(&format!("new for-{game} --mod-for {game}"))
            .exits(0)
            .says(&format!("play {game} --mod for-{game}"));
        assert_sound(&dir, &format!("for-{game}"));
    }
}

#[test]
fn the_id_comes_from_the_folder_and_is_never_one_in_use() {
    let dir = TestDir::new();
    fs::create_dir(dir.path("Space Rocks!")).unwrap();
    Ran::of(dir.command("new .").current_dir(dir.path("Space Rocks!")), "").exits(0);
    assert_eq!(id(&dir, "Space Rocks!"), "space-rocks");

    let taken = &shipped()[0];
    dir.run(&format!("new {taken}")).exits(0).says(&format!("coinop play ./{taken}"));
    assert_eq!(id(&dir, taken), format!("my-{taken}"));
    dir.run(&format!("refresh {taken}")).exits(0).says(&format!("`my-{taken}`"));

    dir.run("new mods/counter --mod-for game").exits(0).says("coinop test mods/counter --game game");
    assert_eq!(id(&dir, "mods/counter"), "my-counter");
    assert_sound(&dir, "mods/counter --game game");
}

#[test]
fn nothing_is_written_over_or_left_half_made() {
    let dir = TestDir::new();
    dir.write("used/.notes", "mine");
    dir.run("new used").exits(1).says("not empty");
    dir.run("new used/.notes").exits(1).says("cannot be used as a folder");
    assert_eq!((fs::read_dir(dir.path("used")).unwrap().count(), &*dir.read("used/.notes")), (1, "mine"));

    dir.add_mod("extra", "");
    dir.run("new a --mod-for extra").exits(1).says("not a game");
    dir.run("new a --from nothing").exits(1).says("the games are");
    dir.run("new a --from game --mod-for game").exits(2);
    dir.write("game/content/broken.yaml", "rulez: {}");
    dir.run("new a --mod-for game").exits(1).says("broken.yaml:1");
    assert!(!dir.path("a").exists());
}

#[test]
fn a_copy_of_a_shipped_game_has_all_its_files_but_picture_tests_and_the_same_definitions() {
    let dir = TestDir::new();
    for game in shipped() {
        let copy = format!("copy-of-{game}");
        dir.run(&format!("new {copy} --from {game}")).exits(0);
        let [original, copied] =
            [repository().join("games").join(&game), dir.path(&copy)].map(|path| Pack::open(&path).unwrap());
        let names_a_picture = |path: &&str| {
            path.starts_with("tests/pictures/")
                || original
                    .text(path)
                    .and_then(Result::ok)
                    .is_some_and(|text| text.contains("tests/pictures/"))
        };
        let expected: Vec<&str> = original.paths().filter(|path| !names_a_picture(path)).collect();
        assert_eq!(Vec::from_iter(copied.paths()), expected, "{game}");
        for path in copied.paths().filter(|path| !path.ends_with(".yaml")) {
            assert!(original.file(path) == copied.file(path), "{game}: {path}");
        }
        assert!(dir.run(&format!("dump {copy}")).exits(0).json() == dir.run(&format!("dump {game}")).json());
    }
}

#[test]
fn a_copy_passes_the_tests_that_came_with_it() {
    let dir = TestDir::new();
    dir.run("new copy --from game").exits(0).says("`counter`");
    dir.run("test copy").exits(0).says("2 passed");
}
