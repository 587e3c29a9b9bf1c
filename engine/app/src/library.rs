//! The packs that ship inside the binary, and how a name on the command line becomes packs to load.

mod recorded;

use std::{
    fs,
    path::{Path, PathBuf},
};

use coinop_host::{Packs, Place, Shelf, Stock};
use coinop_packs::{Pack, nearest};
use coinop_sim::GameCard;
use rust_embed::Embed;

pub(crate) use self::recorded::note_folders;
use crate::{
    cli::Global,
    commands::{Outcome, log},
    home::Home,
    sounds,
};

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

/// The folder within `games` that holds the example mods.
const MODS: &str = "mods";

/// A game that has been found, and not yet read.
#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) packs: Packs,
    /// For `Options::games`: only the shipped launcher has them.
    pub(crate) cards: Option<Vec<GameCard>>,
}

/// The shelf, and what was on it when the command began.
pub(crate) struct Library {
    pub(crate) shelf: Shelf,
    pub(crate) stock: Stock,
}

impl Library {
    /// With what is installed in the folder that was asked for, if one was.
    pub(crate) fn new(global: &Global) -> Self {
        Self::with_home(global, Home::asked(global).as_ref())
    }

    pub(crate) fn with_home(global: &Global, home: Option<&Home>) -> Self {
        let (base, mut shipped) = global.base().map_or_else(embedded, |folder| in_checkout(&folder));
        if let Some(game) = &global.exported {
            shipped = vec![Place::Memory(Ok(game.clone()))];
        }
        Self::of(Shelf { base, shipped, home: home.map(Home::folder), check: sounds::check })
    }

    pub(crate) fn of(shelf: Shelf) -> Self {
        Self { stock: shelf.stock(), shelf }
    }

    /// With the mods that are switched on for it, and these others.
    pub(crate) fn game(&self, name: &str, mods: &[PathBuf]) -> Outcome<Game> {
        let packs = self.shelf.packs(&self.stock, self.find(name)?, self.mods(mods)?);
        if let Some(trouble) = &self.stock.trouble {
            log(format_args!("warning: {trouble}"));
        }
        let cards = self.is_launcher(&packs.game).then(|| self.stock.cards());
        Ok(Game { packs, cards })
    }

    /// A game with just these mods.
    pub(crate) fn packs(&self, game: Place, mods: Vec<Place>) -> Packs {
        Packs { base: self.shelf.base.clone(), game, mods, installed: Vec::new(), check: self.shelf.check }
    }

    /// Each is a path, or else the id of a mod on the shelf.
    pub(crate) fn mods(&self, names: &[PathBuf]) -> Outcome<Vec<Place>> {
        let find = |name: &PathBuf| match self.stock.find_mod(&name.to_string_lossy()) {
            _ if name.exists() => Ok(Place::Disk(name.clone())),
            Ok(item) => Ok(item.place.clone()),
            Err(_) => Err(format!("there is no mod at {}", name.display()).into()),
        };
        names.iter().map(find).collect()
    }

    /// A game on the shelf by its id, or else whatever is at that path, or else a mod on the shelf.
    pub(crate) fn find(&self, name: &str) -> Outcome<Place> {
        match self.stock.find(name) {
            // An author who has installed their game still means their folder.
            Some(item) if item.is_game() && item.is_shipped => return Ok(item.place.clone()),
            _ if Path::new(name).join("pack.yaml").exists() => return Ok(Place::Disk(name.into())),
            Some(item) => return Ok(item.place.clone()),
            None if Path::new(name).exists() => return Ok(Place::Disk(name.into())),
            None => {}
        }
        let ids: Vec<&str> = self.stock.games().map(|game| game.id.as_str()).collect();
        let hint = match nearest(name, ids.iter().copied()) {
            Some(id) => format!("did you mean `{id}`?"),
            None => format!("the games are {}", ids.join(", ")),
        };
        Err(format!("`{name}` is neither a shipped or installed game nor a folder or zip; {hint}").into())
    }

    pub(crate) fn is_shipped_game(&self, id: &str) -> bool {
        self.stock.find(id).is_some_and(|item| item.is_shipped && item.is_game())
    }

    /// A folder counts if it holds the very same files.
    fn is_launcher(&self, game: &Place) -> bool {
        let Some(game) = game.manifest().filter(|it| it.id == LAUNCHER).and_then(|_| game.open().ok()) else {
            return false;
        };
        let shipped = self.stock.find(LAUNCHER).filter(|item| item.is_shipped);
        shipped.is_some_and(|shipped| shipped.place.open().is_ok_and(|it| it.digest() == game.digest()))
    }
}

/// `base`, and the games and mods.
fn embedded() -> (Place, Vec<Place>) {
    let manifest = vec![("pack.yaml".into(), include_bytes!("../../../pack.yaml").into())];
    let parts = [manifest, files::<BaseContent>(""), files::<BaseScripts>(""), files::<BaseTests>("")];
    let folders = Games::iter().filter_map(|path| path.strip_suffix("/pack.yaml").map(String::from));
    let is_shipped =
        |folder: &String| folder.split_once('/').is_none_or(|(top, rest)| top == MODS && !rest.contains('/'));
    let pack =
        |folder: String| Place::Memory(Pack::from_files(&folder, files::<Games>(&format!("{folder}/"))));
    (
        Place::Memory(Pack::from_files("base", parts.into_iter().flatten())),
        folders.filter(is_shipped).map(pack).collect(),
    )
}

fn in_checkout(root: &Path) -> (Place, Vec<Place>) {
    let folders = [root.join("games"), root.join("games").join(MODS)];
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    (
        Place::Disk(root.into()),
        entries.filter(|path| path.join("pack.yaml").exists()).map(Place::Disk).collect(),
    )
}

/// The embedded files under a folder, named from there.
fn files<E: Embed>(folder: &str) -> Vec<(String, Vec<u8>)> {
    let read = |path: &str| Some((path.strip_prefix(folder)?.to_owned(), E::get(path)?.data.into_owned()));
    E::iter().filter_map(|path| read(&path)).collect()
}
