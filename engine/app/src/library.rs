//! The packs that ship inside the binary, and how a name on the command line becomes packs to load.

use std::{
    collections::BTreeSet,
    fs,
    path::{self, Path, PathBuf},
};

use coinop_host::{Origin, Packs, Place};
use coinop_packs::{Pack, PackKind, nearest};
use coinop_sim::GameCard;
use rust_embed::Embed;

use crate::{cli::Global, commands::Outcome, sounds};

/// The id of the shipped game that starts the others.
pub(crate) const LAUNCHER: &str = "launcher";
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

#[derive(Embed)]
#[folder = "games"]
struct Games;

/// A game that has been found, and not yet read.
#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) packs: Packs,
    /// For `Session::recording`.
    pub(crate) origin: Origin,
    /// For `Options::games`: only the shipped launcher has them.
    pub(crate) cards: Option<Vec<GameCard>>,
}

#[derive(Clone)]
pub(crate) struct Library {
    /// The folder that stands in for what is embedded.
    folder: Option<PathBuf>,
}

impl Library {
    pub(crate) fn new(global: &Global) -> Self {
        Self { folder: global.base() }
    }

    /// `name` is the id of a shipped game, or else a path.
    pub(crate) fn game(&self, name: &str, mods: &[PathBuf]) -> Outcome<Game> {
        let packs = self.packs(self.find(name)?, mods)?;
        let absolute =
            |path: &Path| path::absolute(path).unwrap_or(path.into()).to_string_lossy().into_owned();
        let origin = Origin {
            game: if self.ids().contains(name) { name.into() } else { absolute(name.as_ref()) },
            mods: mods.iter().map(|path| absolute(path)).collect(),
        };
        let cards = self.is_launcher(&packs.game).then(|| self.cards());
        Ok(Game { packs, origin, cards })
    }

    pub(crate) fn packs(&self, game: Place, mods: &[PathBuf]) -> Outcome<Packs> {
        if let Some(missing) = mods.iter().find(|path| !path.exists()) {
            return Err(format!("there is no mod at {}", missing.display()).into());
        }
        let mods = mods.iter().cloned().map(Place::Disk).collect();
        Ok(Packs { base: self.base(), game, mods, check: sounds::check })
    }

    /// A shipped game by its id, or else whatever is at that path.
    pub(crate) fn find(&self, name: &str) -> Outcome<Place> {
        if let Some(shipped) = self.shipped(name) {
            return Ok(shipped);
        }
        if Path::new(name).exists() {
            return Ok(Place::Disk(name.into()));
        }
        let ids = Vec::from_iter(self.ids());
        let hint = match nearest(name, ids.iter().map(String::as_str)) {
            Some(id) => format!("did you mean `{id}`?"),
            None => format!("the shipped games are {}", ids.join(", ")),
        };
        Err(format!("`{name}` is neither a shipped game nor a folder or zip; {hint}").into())
    }

    pub(crate) fn shipped(&self, id: &str) -> Option<Place> {
        self.ids().contains(id).then(|| match &self.folder {
            Some(folder) => Place::Disk(folder.join("games").join(id)),
            None => Place::Memory(Pack::from_files(id, files::<Games>(&format!("{id}/")))),
        })
    }

    pub(crate) fn base(&self) -> Place {
        self.folder.clone().map(Place::Disk).unwrap_or_else(|| {
            let manifest = vec![("pack.yaml".into(), include_bytes!("../../../pack.yaml").into())];
            let parts =
                [manifest, files::<BaseContent>(""), files::<BaseScripts>(""), files::<BaseTests>("")];
            Place::Memory(Pack::from_files("base", parts.into_iter().flatten()))
        })
    }

    /// The shipped games that the launcher lists.
    pub(crate) fn cards(&self) -> Vec<GameCard> {
        let card = |id: String| {
            let pack = self.shipped(&id)?.open().ok()?;
            let manifest = pack.manifest();
            (manifest.kind == PackKind::Game && !manifest.hidden).then(|| GameCard {
                id,
                name: manifest.name.clone(),
                description: manifest.description.clone(),
                color: manifest.color.clone(),
                picture: manifest
                    .picture
                    .clone()
                    .and_then(|path| Some((path.clone(), pack.file(&path)?.clone()))),
            })
        };
        self.ids().into_iter().filter_map(card).collect()
    }

    /// The names of the folders in `games` that are packs.
    fn ids(&self) -> BTreeSet<String> {
        let Some(folder) = &self.folder else {
            let manifests =
                Games::iter().filter_map(|path| path.strip_suffix("/pack.yaml").map(String::from));
            return manifests.filter(|id| !id.contains('/')).collect();
        };
        let entries = fs::read_dir(folder.join("games")).into_iter().flatten().flatten();
        let packs = entries.filter(|entry| entry.path().join("pack.yaml").exists());
        packs.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    /// A folder counts if it holds the very same files.
    fn is_launcher(&self, game: &Place) -> bool {
        let Some(game) = game.open().ok().filter(|pack| pack.id() == LAUNCHER) else { return false };
        self.shipped(LAUNCHER)
            .is_some_and(|shipped| shipped.open().is_ok_and(|it| it.digest() == game.digest()))
    }
}

/// The embedded files under a folder, named from there.
fn files<E: Embed>(folder: &str) -> Vec<(String, Vec<u8>)> {
    let read = |path: &str| Some((path.strip_prefix(folder)?.to_owned(), E::get(path)?.data.into_owned()));
    E::iter().filter_map(|path| read(&path)).collect()
}
