//! The games and mods that a player has: those that ship, and those in the `mods` folder.

mod install;
mod stock;

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use coinop_packs::{Content, Cover, Problem};

pub use self::{
    install::Installed,
    stock::{Audience, Item, Stock},
};
use crate::{
    Packs, Place,
    files::{self, MODS},
    preferences::Preferences,
};

#[derive(Clone)]
pub struct Shelf {
    pub base: Place,
    /// Games and mods. The mods are off until the player switches them on.
    pub shipped: Vec<Place>,
    /// The player's folder.
    pub home: Option<PathBuf>,
    /// As in [`Packs`].
    pub check: fn(&Content) -> Vec<Problem>,
}

/// Tells a file from the one that was there before. A folder is followed by its own watcher instead.
pub(crate) type Stamp = (PathBuf, Option<(u64, SystemTime)>);

pub(crate) fn stamp(path: &Path) -> Stamp {
    let about = path.metadata().ok().filter(|about| about.is_file());
    (path.into(), about.and_then(|about| Some((about.len(), about.modified().ok()?))))
}

impl Shelf {
    /// Reads the cover of every pack, and the player's choices.
    pub fn stock(&self) -> Stock {
        let item = |place: Place, is_shipped| {
            let cover = match &place {
                Place::Disk(path) => Cover::open(path),
                Place::Memory(pack) => pack.as_ref().map(Cover::of).map_err(Clone::clone),
            };
            Item::new(place, cover, is_shipped)
        };
        let shipped = self.shipped.iter().map(|place| item(place.clone(), true));
        let installed = self.installed().into_iter().map(|path| item(Place::Disk(path), false));
        let preferences = self.home.as_deref().map_or(Ok(Preferences::default()), Preferences::read);
        Stock::new(shipped.chain(installed).collect(), preferences)
    }

    /// A game with the mods that are on for it, and these others.
    pub fn packs(&self, stock: &Stock, game: Place, mods: Vec<Place>) -> Packs {
        let installed = game.manifest().map(|game| stock.switched_on(&game)).unwrap_or_default();
        Packs { base: self.base.clone(), game, mods, installed, check: self.check }
    }

    /// Switches a mod on or off, for one game or for all. The mods that it requires are switched on with it.
    pub fn switch(&self, id: &str, game: Option<&str>, on: bool) -> Result<(), String> {
        let stock = self.stock();
        let item = stock.find_mod(id)?;
        let items = if on { stock.with_requirements(item) } else { vec![item] };
        Preferences::change(self.folder()?, |preferences| {
            for item in items {
                let choices = preferences.mods.entry(item.id.clone()).or_default();
                if game.is_none() {
                    choices.clear();
                }
                choices.insert(game.unwrap_or(stock::EVERY_GAME).to_owned(), on);
            }
        })
    }

    /// Differs after anything has been installed, removed or switched, by any program.
    pub(crate) fn stamps(&self) -> Vec<Stamp> {
        let preferences = self.home.as_deref().map(Preferences::file);
        self.installed().iter().chain(&preferences).map(|path| stamp(path)).collect()
    }

    fn folder(&self) -> Result<&Path, String> {
        self.home.as_deref().ok_or("there is no folder for your data; name one with --home".into())
    }

    /// The zips and folders in `mods`.
    fn installed(&self) -> Vec<PathBuf> {
        let is_pack = |path: &PathBuf| {
            let is_zip = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
            let name = files::name_of(path);
            !name.starts_with('.') && name != "__MACOSX" && (is_zip || path.is_dir())
        };
        let mut paths: Vec<_> =
            self.home.iter().flat_map(|home| files::list(&home.join(MODS))).filter(is_pack).collect();
        paths.sort();
        paths
    }
}
