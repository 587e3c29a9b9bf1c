use std::path::Path;

use coinop_packs::Pack;
use coinop_platform::memory::MemoryPlatform;

use super::*;
use crate::{home::Home, pack_source::PackSource};

fn manifest(id: &str, kind: &str, more: &str) -> String {
    format!("id: {id}\nkind: {kind}\nversion: 1.0.0\napi: 1\n{more}")
}

fn in_memory(manifest: String) -> PackSource {
    PackSource::Memory(Ok(Pack::from_files("test", [("pack.yaml".into(), manifest.into())]).unwrap()))
}

/// It ships the launcher, the game `maze` and the mod `example`.
fn store(memory: &MemoryPlatform) -> PackStore {
    let shipped = vec![
        in_memory(manifest("launcher", "game", "hidden: true")),
        in_memory(manifest("maze", "game", "")),
        in_memory(manifest("example", "mod", "")),
    ];
    let home = Home::new("home", memory.platform());
    PackStore::new(in_memory(manifest("base", "base", "")), shipped, Some(home), |_| Vec::new())
}

fn mods_on(store: &PackStore, game: &str) -> Vec<String> {
    let catalog = store.catalog();
    let sources = catalog.switched_on(catalog.find(game).unwrap().manifest().unwrap());
    sources.iter().map(|source| source.manifest().unwrap().id).collect()
}

#[test]
fn a_mod_is_installed_switched_on_and_removed() {
    let memory = MemoryPlatform::new();
    let store = store(&memory);
    let before = store.file_versions();
    memory.storage.insert("fast/pack.yaml", manifest("fast", "mod", ""));
    assert_eq!(store.install(Path::new("fast")).unwrap().replaced, None);
    assert_eq!(memory.storage.files_under("home"), ["mods/fast.zip"]);
    assert_eq!(mods_on(&store, "maze"), ["fast"]);
    assert_ne!(store.file_versions(), before);

    store.switch("fast", Some("maze"), false).unwrap();
    assert!(mods_on(&store, "maze").is_empty());
    store.remove("fast").unwrap();
    assert_eq!(
        store.remove("mase").unwrap_err().to_string(),
        "`mase` is not installed; did you mean `maze`?"
    );
    store.install(Path::new("fast")).unwrap();
    assert_eq!(mods_on(&store, "maze"), ["fast"]);
}

#[test]
fn a_folder_that_is_replaced_is_kept() {
    let memory = MemoryPlatform::new();
    memory.storage.insert("home/mods/mine/pack.yaml", manifest("fast", "mod", ""));
    memory.storage.insert("fast/pack.yaml", manifest("fast", "mod", ""));
    assert!(store(&memory).install(Path::new("fast")).unwrap().replaced.is_some());
    assert_eq!(memory.storage.files_under("home"), ["mods/fast.zip", "removed/mine-1/pack.yaml"]);
}

#[test]
fn a_refused_pack_changes_nothing() {
    for (manifest, reason) in [
        (manifest("maze", "game", ""), "belongs to a game that ships with Coinop"),
        (manifest("example", "game", ""), "belongs to a mod that is here"),
        (manifest("fast", "mod", "").replace("api: 1", "api: 99"), "needs api 99"),
        ("id: fast".into(), "pack.yaml"),
    ] {
        let memory = MemoryPlatform::new();
        memory.storage.insert("new/pack.yaml", manifest);
        let error = store(&memory).install(Path::new("new")).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
        assert!(memory.storage.files_under("home").is_empty());
    }
}

#[test]
fn a_game_with_a_mistake_in_its_boards_is_listed_as_unreadable() {
    let memory = MemoryPlatform::new();
    memory.storage.insert("home/mods/race/pack.yaml", manifest("race", "game", "boards: 7"));
    let catalog = store(&memory).catalog();
    let race = catalog.find("race").unwrap();
    assert!(race.preview.is_err() && race.source.open().is_err());
}

#[test]
fn a_mod_is_switched_on_with_what_it_requires() {
    let memory = MemoryPlatform::new();
    let store = store(&memory);
    memory.storage.insert("home/mods/fast/pack.yaml", manifest("fast", "mod", "requires: {example: '*'}"));
    memory.storage.insert("home/mods/lost/pack.yaml", manifest("lost", "mod", "requires: {absent: '*'}"));
    assert_eq!(mods_on(&store, "maze"), ["fast"]);
    store.switch("fast", None, true).unwrap();
    assert_eq!(mods_on(&store, "maze"), ["example", "fast"]);
    let catalog = store.catalog();
    assert_eq!(catalog.target(catalog.find("lost").unwrap(), None), ModTarget::Missing("absent".into()));
}

#[test]
fn the_launcher_takes_only_mods_that_are_meant_for_it_and_have_no_scripts() {
    let memory = MemoryPlatform::new();
    let for_launcher = "requires: {launcher: '*'}";
    memory.storage.insert("home/mods/any/pack.yaml", manifest("any", "mod", ""));
    memory.storage.insert("home/mods/theme/pack.yaml", manifest("theme", "mod", for_launcher));
    memory.storage.insert("home/mods/code/pack.yaml", manifest("code", "mod", for_launcher));
    memory.storage.insert("home/mods/code/scripts/main.lua", "");
    assert_eq!(mods_on(&store(&memory), LAUNCHER), ["theme"]);
}

#[test]
fn only_the_launcher_as_it_ships_may_list_the_games() {
    let catalog = store(&MemoryPlatform::new()).catalog();
    let cards = catalog.cards_for(&in_memory(manifest("launcher", "game", "hidden: true"))).unwrap();
    assert_eq!(cards.iter().map(|card| card.id.as_str()).collect::<Vec<_>>(), ["maze"]);
    assert!(catalog.cards_for(&in_memory(manifest("launcher", "game", "hidden: true # changed"))).is_none());
    assert!(catalog.cards_for(&catalog.find("maze").unwrap().source).is_none());
}
