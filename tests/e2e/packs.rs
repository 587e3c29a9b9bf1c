//! Every shipped pack passes `coinop check` and its own Lua tests.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::support::{Ran, TestDir, repository};

pub(crate) fn packs_under(folder: &Path) -> Vec<PathBuf> {
    if folder.join("pack.yaml").exists() {
        return vec![folder.into()];
    }
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.is_dir()).flat_map(|path| packs_under(&path)).collect()
}

fn assert_sound(pack: &Path) {
    println!("{}", pack.display());
    let dir = TestDir::new();
    Ran::of(dir.command("check").arg(pack), "").exits(0).says("0 errors, 0 warnings");
    Ran::of(dir.command("test").arg(pack), "").exits(0);
}

#[test]
fn base_is_sound() {
    assert_sound("base".as_ref());
}

#[test]
fn every_example_is_sound() {
    let packs = packs_under(&repository().join("examples"));
    assert!(!packs.is_empty());
    for pack in packs.iter() {
        assert_sound(pack);
    }
}

#[test]
fn every_shipped_game_and_mod_is_sound() {
    let packs = packs_under(&repository().join("games"));
    assert!(!packs.is_empty());
    for pack in packs.iter() {
        assert_sound(pack);
    }
}
