//! `coinop new`: what it makes works, and it never overwrites.

use std::fs;

use coinop_packs::Pack;

use crate::support::{Ran, Workshop, repository};

/// The ids of the games in the binary.
pub(crate) fn shipped() -> Vec<String> {
    let folders = fs::read_dir(repository().join("games")).unwrap().map(|entry| entry.unwrap().path());
    folders.filter_map(|folder| Some(Pack::open(&folder).ok()?.id().to_owned())).collect()
}

#[track_caller]
fn assert_sound(shop: &Workshop, pack: &str) {
    shop.run(&format!("check {pack}")).exits(0).says("0 errors, 0 warnings");
    shop.run(&format!("test {pack}")).exits(0).says("2 passed");
}

fn id(shop: &Workshop, folder: &str) -> String {
    Pack::open(&shop.path(folder)).unwrap().id().to_owned()
}

#[test]
fn a_new_game_is_sound() {
    let shop = Workshop::new();
    shop.run("new games/rocks").exits(0).says("coinop play games/rocks");
    assert_sound(&shop, "games/rocks");
}

#[test]
fn a_new_mod_is_sound_in_every_game() {
    let shop = Workshop::new();
    for game in shipped().into_iter().chain(["game".into()]) {
        shop.run(&format!("new for-{game} --mod-for {game}"))
            .exits(0)
            .says(&format!("play {game} --mod for-{game}"));
        assert_sound(&shop, &format!("for-{game}"));
    }
}

#[test]
fn the_id_comes_from_the_folder_and_is_never_one_in_use() {
    let shop = Workshop::new();
    fs::create_dir(shop.path("Space Rocks!")).unwrap();
    Ran::of(shop.command("new .").current_dir(shop.path("Space Rocks!")), "").exits(0);
    assert_eq!(id(&shop, "Space Rocks!"), "space-rocks");

    let taken = &shipped()[0];
    shop.run(&format!("new {taken}")).exits(0).says(&format!("coinop play ./{taken}"));
    assert_eq!(id(&shop, taken), format!("my-{taken}"));
    shop.run(&format!("refresh {taken}")).exits(0).says(&format!("`my-{taken}`"));

    shop.run("new mods/counter --mod-for game").exits(0).says("coinop test mods/counter --game game");
    assert_eq!(id(&shop, "mods/counter"), "my-counter");
    assert_sound(&shop, "mods/counter --game game");
}

#[test]
fn nothing_is_written_over_or_left_half_made() {
    let shop = Workshop::new();
    shop.write("used/.notes", "mine");
    shop.run("new used").exits(1).says("not empty");
    shop.run("new used/.notes").exits(1).says("cannot be used as a folder");
    assert_eq!((fs::read_dir(shop.path("used")).unwrap().count(), &*shop.read("used/.notes")), (1, "mine"));

    shop.add_mod("extra", "");
    shop.run("new a --mod-for extra").exits(1).says("not a game");
    shop.run("new a --from nothing").exits(1).says("the games are");
    shop.run("new a --from game --mod-for game").exits(2);
    shop.write("game/content/broken.yaml", "rulez: {}");
    shop.run("new a --mod-for game").exits(1).says("broken.yaml:1");
    assert!(!shop.path("a").exists());
}

#[test]
fn a_copy_of_a_shipped_game_has_all_its_files_and_the_same_definitions() {
    let shop = Workshop::new();
    for game in shipped() {
        let copy = format!("copy-of-{game}");
        shop.run(&format!("new {copy} --from {game}")).exits(0);
        let [original, copied] =
            [repository().join("games").join(&game), shop.path(&copy)].map(|path| Pack::open(&path).unwrap());
        assert!(original.paths().eq(copied.paths()), "{game}");
        assert!(
            original
                .paths()
                .filter(|it| !it.ends_with(".yaml"))
                .all(|it| original.file(it) == copied.file(it))
        );
        assert!(
            shop.run(&format!("dump {copy}")).exits(0).json() == shop.run(&format!("dump {game}")).json()
        );
    }
}

#[test]
fn a_copy_passes_the_tests_that_came_with_it() {
    let shop = Workshop::new();
    shop.run("new copy --from game").exits(0).says("`counter`");
    shop.run("test copy").exits(0).says("2 passed");
}
