//! The packs that ship with Coinop: inside the binary, or in a checkout that `--base` names.

use std::{borrow::Cow, path::Path, sync::Arc};

use coinop_home::PackSource;
use coinop_packs::{EmbeddedPack, Pack};
use coinop_platform::Storage;
use rust_embed::Embed;

/// Where `base` keeps its Lua tests, as its `tests` folder is the whole project's.
pub(crate) const BASE_TESTS: &str = "tests/base";

// One for each folder: a single one at the root would walk through `target`.
#[derive(Embed)]
#[folder = "content"]
#[prefix = "content/"]
struct BaseContent;

#[derive(Embed)]
#[folder = "scripts"]
#[prefix = "scripts/"]
struct BaseScripts;

#[derive(Embed)]
#[folder = "tests/base"]
#[prefix = "tests/base/"]
struct BaseTests;

/// With their tests, which `coinop new --from` copies. Tests that compare the screen with a stored picture are left
/// out: the pictures are larger than all the rest of the tests, and a copy fails them at its first change of art.
#[derive(Embed)]
#[folder = "games"]
#[exclude = "*/tests/pictures/*"]
#[exclude = "*/tests/pictures_test.lua"]
struct Games;

/// The folder within `games` that holds the example mods.
const MODS: &str = "mods";

pub(crate) fn embedded_base() -> PackSource {
    let mut files = vec![("pack.yaml".into(), include_bytes!("../../../pack.yaml").into())];
    files.extend(files_under::<BaseContent>(""));
    files.extend(files_under::<BaseScripts>(""));
    files.extend(files_under::<BaseTests>(""));
    PackSource::Memory(Pack::from_files("base", files))
}

pub(crate) fn embedded_games_and_mods() -> Vec<PackSource> {
    let mut packs = Vec::new();
    for path in Games::iter() {
        if let Some(folder) = path.strip_suffix("/pack.yaml")
            && is_shipped(folder)
        {
            let files = static_files_under::<Games>(&format!("{folder}/")).collect();
            packs.push(PackSource::Embedded(Arc::new(EmbeddedPack::new(folder, files))));
        }
    }
    packs
}

/// Those of the repository at `root`.
pub(crate) fn games_and_mods_in(storage: &Arc<dyn Storage>, root: &Path) -> Vec<PackSource> {
    let games = root.join("games");
    let folders = storage.list(&games).into_iter().chain(storage.list(&games.join(MODS)));
    let packs = folders.filter(|folder| storage.is_file(&folder.join("pack.yaml")));
    packs.map(|folder| PackSource::stored(storage, folder)).collect()
}

/// The embedded files whose paths start with `prefix`, named without it.
pub(crate) fn files_under<E: Embed>(prefix: &str) -> impl Iterator<Item = (String, Vec<u8>)> {
    static_files_under::<E>(prefix).map(|(path, bytes)| (path, bytes.to_vec()))
}

fn static_files_under<E: Embed>(prefix: &str) -> impl Iterator<Item = (String, &'static [u8])> {
    E::iter().filter_map(move |path| {
        let name = path.strip_prefix(prefix)?.to_owned();
        match E::get(&path)?.data {
            Cow::Borrowed(bytes) => Some((name, bytes)),
            Cow::Owned(_) => unreachable!("files are embedded in every build, and without compression"),
        }
    })
}

/// A game's tests may hold packs too, further down.
fn is_shipped(folder: &str) -> bool {
    folder.split_once('/').is_none_or(|(top, rest)| top == MODS && !rest.contains('/'))
}
