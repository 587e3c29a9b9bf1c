//! A game that runs with only some of its mods, while the player looks for the cause of a problem. None of it is
//! stored, so the player's choices hold again however the game ends.

use std::{cell::Cell, collections::BTreeSet};

use coinop_home::{ContentCheck, LoadedPacks};
use coinop_sim::Prepared;

pub(crate) struct ModTrial {
    /// The ids of the mods that may load.
    on: BTreeSet<String>,
    /// How many the player has.
    total: usize,
    /// The player has asked for the page on which the trial is ended.
    wants_page: Cell<bool>,
}

impl ModTrial {
    pub(crate) fn new(on: BTreeSet<String>, total: usize) -> Self {
        Self { on, total, wants_page: Cell::new(false) }
    }

    /// How many mods are on, and out of how many.
    pub(crate) fn counts(&self) -> (usize, usize) {
        (self.on.len(), self.total)
    }

    pub(crate) fn ask_for_page(&self) {
        self.wants_page.set(true);
    }

    pub(crate) fn take_wish_for_page(&self) -> bool {
        self.wants_page.take()
    }

    /// The same packs, loaded without the mods that are off.
    pub(super) fn apply(&self, loaded: LoadedPacks, check: ContentCheck) -> LoadedPacks {
        let Some(program) = &loaded.program else { return loaded };
        let content = program.content();
        // `base` and the game come first.
        let mut packs = loaded.packs.clone();
        let mut mods = packs.split_off(2);
        mods.retain(|pack| self.on.contains(pack.id()));
        let Prepared { program: rest, problems } =
            coinop_sim::prepare_again(&content.packs()[0], content.game(), &mods, &check, Some(program));
        packs.extend(mods);
        LoadedPacks { program: rest, problems, packs }
    }
}
