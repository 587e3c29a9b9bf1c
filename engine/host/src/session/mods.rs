//! Follows the shelf: a mod that is installed, removed or switched, here or by another program, takes effect at once.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use super::Session;
use crate::{
    Packs, Place,
    errands::{Errands, Playing},
    shelf::{Stamp, stamp},
};

const GLANCE: Duration = Duration::from_secs(1);

pub(super) struct Following {
    /// The shelf when it was last looked at, and when that was.
    seen: Option<Vec<Stamp>>,
    glanced: Instant,
    /// What [`Packs::installed`] was when it was read.
    loaded: Vec<Stamp>,
    /// Counts the changes to which mods are wanted.
    changes: u64,
    /// The change cannot be made to the running game, which starts again once nothing covers it.
    must_restart: bool,
}

impl Following {
    pub(super) fn new(packs: &Packs) -> Self {
        Self {
            seen: None,
            glanced: Instant::now(),
            loaded: stamps(&packs.installed),
            changes: 0,
            must_restart: false,
        }
    }
}

fn stamps(places: &[Place]) -> Vec<Stamp> {
    let name = |place: &Place| (place.manifest().map(|it| it.id).unwrap_or_default().into(), None);
    places.iter().map(|place| place.path().map_or_else(|| name(place), stamp)).collect()
}

impl Session {
    /// Differs after each change to [`Self::packs`].
    pub fn packs_changes(&self) -> u64 {
        self.following.changes
    }

    pub fn open_mods(&mut self) {
        self.show_mods(None);
    }

    /// A file has been dropped on the window: a pack to install, or else a save to import.
    pub fn offer_file(&mut self, file: PathBuf) {
        if file.is_dir() || file.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) {
            self.show_mods(Some(file));
        } else {
            self.offer_save(file);
        }
    }

    pub(super) fn restart_without_mods(&mut self) {
        self.packs = self.packs.without_mods();
        self.following.seen = self.shelf_stamps();
        self.following.changes += 1;
        self.following.loaded.clear();
        self.start(self.packs.prepare());
    }

    /// Looks at the shelf if it is time to, or if the player is busy with it.
    pub(super) fn glance_at_shelf(&mut self) {
        if self.following.glanced.elapsed() >= GLANCE
            || self.errands.as_ref().is_some_and(Errands::shows_mods)
        {
            self.follow_shelf();
        }
        if !self.is_covered() && std::mem::take(&mut self.following.must_restart) {
            self.restart();
        }
    }

    /// Says whether it has reloaded the packs.
    pub(super) fn follow_shelf(&mut self) -> bool {
        let stamps_now = self.shelf_stamps();
        self.following.glanced = Instant::now();
        if std::mem::replace(&mut self.following.seen, stamps_now.clone()) == stamps_now {
            return false;
        }
        let Some(shelf) = self.options.outside.as_ref().and_then(|outside| outside.shelf.as_ref()) else {
            return false;
        };
        let stock = shelf.stock();
        if let Some(cards) = self.options.games.as_mut().filter(|cards| **cards != stock.cards()) {
            (*cards, self.following.must_restart) = (stock.cards(), true);
        }
        let wanted =
            self.packs.game.manifest().map_or(self.packs.installed.clone(), |game| stock.switched_on(&game));
        let differs = std::mem::replace(&mut self.following.loaded, stamps(&wanted)) != self.following.loaded;
        if differs {
            self.packs.installed = wanted;
            self.following.changes += 1;
            let loaded = self.prepare_again();
            self.following.must_restart |= !self.swap(loaded);
        }
        if let (Some(playing), Some(errands)) = (self.playing(), &mut self.errands) {
            errands.restock(playing);
        }
        differs
    }

    fn shelf_stamps(&self) -> Option<Vec<Stamp>> {
        Some(self.options.outside.as_ref()?.shelf.as_ref()?.stamps())
    }

    fn show_mods(&mut self, file: Option<PathBuf>) {
        if let (Some(playing), Some(errands)) = (self.playing(), &mut self.errands) {
            errands.show_mods(playing, file);
        }
        self.let_go();
    }

    fn playing(&self) -> Option<Playing> {
        self.errands.as_ref()?;
        Some(Playing { game: self.packs.game.manifest()?, problems: self.problems() })
    }
}
