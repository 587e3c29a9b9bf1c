//! Finds the packs that a recording or a replay needs. The file may be a stranger's, so no path in it is followed.

use std::path::PathBuf;

use coinop_host::{Header, Loaded, PackNote, Place, Release, Session, recorded_folders};
use etcetera::BaseStrategy;

use super::Library;
use crate::commands::{Outcome, log};

impl Library {
    /// `game` and `mods` are those that the command names. A mod that is not found is left for the comparison of
    /// packs to report. Needs a 16 MiB stack.
    pub(crate) fn load_recorded(
        &self,
        header: &Header,
        game: Option<&str>,
        mods: &[PathBuf],
    ) -> Outcome<Loaded> {
        let named_game = game.map(|name| self.find(name)).transpose()?;
        let mut mods = self.mods(mods)?;
        // Whoever names a folder wants to see the replay under the rules that are in it.
        let named_folders = named_game.iter().chain(&mods).filter(|place| place.path().is_some());
        let fixed: Vec<String> = named_folders.filter_map(|place| Some(place.manifest()?.id)).collect();

        let mut homes = usual_home().into_iter().chain(self.shelf.home.clone());
        let folders = homes.find_map(|home| recorded_folders(&home, header)).unwrap_or_default();
        let find = |note: &PackNote| {
            let noted = folders.get(&note.id).cloned().map(Place::Disk);
            noted.filter(|place| has_id(place, &note.id)).or_else(|| self.on_shelf(note))
        };
        let mut notes = header.game_and_mods();
        let recorded_game = notes.next().ok_or("the file names no game")?;
        let game = named_game.or_else(|| find(recorded_game)).ok_or_else(|| {
            let id = &recorded_game.id;
            format!("the game `{id}` is missing; install it, or give its folder or zip with `--game PATH`")
        })?;
        if mods.is_empty() {
            mods.extend(notes.filter_map(find));
        }
        Ok(self.packs(game, mods).prepare_as_recorded(header, &fixed))
    }

    /// An installed mod stands in for the shipped one with its id, unless a release's is what was recorded.
    fn on_shelf(&self, note: &PackNote) -> Option<Place> {
        let shipped = self.shelf.shipped.iter().find(|place| has_id(place, &note.id));
        match shipped {
            Some(place) if Release::all().any(|release| release.shipped(note)) => Some(place.clone()),
            _ => self.stock.find(&note.id).map(|item| item.place.clone()),
        }
    }
}

/// Lets `coinop replay` on this machine find the folders that a recording was made from.
pub(crate) fn note_folders(session: &Session, header: &Header) {
    if let Err(reason) = session.note_folders(header, usual_home().as_deref()) {
        log(format_args!("warning: to play the recording you will need `--game` and `--mod`: {reason}"));
    }
}

fn has_id(place: &Place, id: &str) -> bool {
    place.manifest().is_some_and(|manifest| manifest.id == id)
}

fn usual_home() -> Option<PathBuf> {
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("coinop"))
}
