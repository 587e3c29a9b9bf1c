use coinop_packs::Pack;
use coinop_platform::memory::MemoryPlatform;

use super::*;
use crate::{home::Home, pack_source::PackSource};

pub(crate) fn manifest(id: &str, kind: &str, more: &str) -> String {
    format!("id: {id}\nkind: {kind}\nversion: 1.0.0\napi: 1\n{more}")
}

fn in_memory(manifest: String) -> PackSource {
    PackSource::Memory(Ok(Pack::from_files("test", [("pack.yaml".into(), manifest.into())]).unwrap()))
}

/// It ships the launcher, the game `maze` and the mod `example`.
pub(crate) fn store(memory: &MemoryPlatform) -> PackStore {
    let shipped = vec![
        in_memory(manifest("launcher", "game", "hidden: true")),
        in_memory(manifest("maze", "game", "")),
        in_memory(manifest("example", "mod", "")),
    ];
    let home = Home::new("home", memory.platform());
    PackStore::new(in_memory(manifest("base", "base", "")), shipped, Some(home), |_| Vec::new())
}

pub(crate) fn mods_on(store: &PackStore, game: &str) -> Vec<String> {
    let catalog = store.catalog();
    let sources = catalog.switched_on(catalog.find(game).unwrap().manifest().unwrap());
    sources.iter().map(|source| source.manifest().unwrap().id).collect()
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
