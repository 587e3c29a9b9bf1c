//! Where a game's packs come from, so that they can be read again.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use coinop_packs::{Content, Pack, Problem};
use coinop_sim::{Prepared, Program};

#[derive(Clone)]
pub enum Place {
    /// A folder or a zip, read afresh at each reload.
    Disk(PathBuf),
    Memory(Result<Pack, Vec<Problem>>),
}

impl Place {
    pub fn open(&self) -> Result<Pack, Vec<Problem>> {
        self.open_again(&[])
    }

    fn open_again(&self, earlier: &[Pack]) -> Result<Pack, Vec<Problem>> {
        match self {
            Self::Disk(path) => Pack::open_again(path, earlier),
            Self::Memory(pack) => pack.clone(),
        }
    }
}

/// Clone it to prepare a reload on another thread.
#[derive(Clone)]
pub struct Packs {
    pub base: Place,
    pub game: Place,
    pub mods: Vec<Place>,
    /// Checks the definitions that only the front end understands.
    pub check: fn(&Content) -> Vec<Problem>,
}

/// The packs as they were at one moment.
#[derive(Clone)]
pub struct Loaded {
    /// None when `base` or the game has an error. A faulty mod is only left out.
    pub program: Option<Arc<Program>>,
    pub problems: Vec<Problem>,
    /// Every pack that could be read, sound or not.
    pub packs: Vec<Pack>,
}

impl Packs {
    /// Reads and checks everything. Needs a 16 MiB stack.
    pub fn prepare(&self) -> Loaded {
        self.prepare_again(&[], None)
    }

    /// The same, but parses and compiles only the files that differ from those of the `earlier` packs, and finishes
    /// only the definitions that differ from those of the `last_good` program.
    pub fn prepare_again(&self, earlier: &[Pack], last_good: Option<&Program>) -> Loaded {
        let mut problems = Vec::new();
        let mut open = |place: &Place| place.open_again(earlier).map_err(|found| problems.extend(found)).ok();
        let (base, game) = (open(&self.base), open(&self.game));
        let mods: Vec<Pack> = self.mods.iter().filter_map(open).collect();
        let program = base.as_ref().zip(game.as_ref()).and_then(|(base, game)| {
            let Prepared { program, problems: found } =
                coinop_sim::prepare_again(base, game, &mods, &self.check, last_good);
            problems.extend(found);
            program
        });
        Loaded { program, problems, packs: base.into_iter().chain(game).chain(mods).collect() }
    }

    /// The folders and zips whose changes call for a reload.
    pub fn paths(&self) -> Vec<&Path> {
        let places = [&self.base, &self.game].into_iter().chain(&self.mods);
        places.filter_map(|place| if let Place::Disk(path) = place { Some(&**path) } else { None }).collect()
    }
}

/// The text of the file that a problem is in.
pub fn source_of(packs: &[Pack], problem: &Problem) -> Option<String> {
    packs.iter().find(|pack| pack.id() == problem.pack)?.text(&problem.file)?.ok()
}

/// The id and version of each pack in play.
pub(crate) fn versions(program: &Program) -> impl Iterator<Item = (String, String)> {
    program.content().packs().iter().map(|pack| (pack.id().into(), pack.manifest().version.to_string()))
}

/// The game comes straight after `base`.
pub(crate) fn game_id(program: &Program) -> &str {
    program.content().packs()[1].id()
}
