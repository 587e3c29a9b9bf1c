//! Where a game's packs come from, so that they can be read again.

use std::{
    path::{self, Path, PathBuf},
    sync::Arc,
};

use coinop_packs::{Content, Cover, Manifest, Pack, Problem};
use coinop_sim::{Prepared, Program};

use crate::{Folders, Header};

pub(crate) const BASE: &str = "base";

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

    pub fn path(&self) -> Option<&Path> {
        if let Self::Disk(path) = self { Some(path) } else { None }
    }

    /// Quicker than opening it.
    pub fn manifest(&self) -> Option<Manifest> {
        match self {
            Self::Disk(path) => Cover::open(path).ok().map(|cover| cover.manifest),
            Self::Memory(pack) => pack.as_ref().ok().map(|pack| pack.manifest().clone()),
        }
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
    /// The mods from the [`crate::Shelf`]. One of `mods` with the same id takes its place.
    pub installed: Vec<Place>,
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
        let mut mods: Vec<Pack> = self.mods.iter().filter_map(&mut open).collect();
        let mut installed: Vec<Pack> = self.installed.iter().filter_map(open).collect();
        installed.retain(|pack| mods.iter().all(|given| given.id() != pack.id()));
        mods.extend(installed);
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
        [&self.base, &self.game]
            .into_iter()
            .chain(&self.mods)
            .chain(&self.installed)
            .filter_map(Place::path)
            .collect()
    }

    pub fn without_mods(&self) -> Self {
        Self { mods: Vec::new(), installed: Vec::new(), ..self.clone() }
    }

    /// Where the game and the mods of a recording are, if they are read from the disk.
    pub(crate) fn folders(&self, header: &Header) -> Folders {
        let mut folders = Folders::new();
        for place in [&self.game].into_iter().chain(&self.mods).chain(&self.installed) {
            if let Some(path) = place.path().and_then(|path| path::absolute(path).ok())
                && let Some(Manifest { id, .. }) = place.manifest()
                && header.packs.iter().any(|pack| pack.id == id)
            {
                // Of several with one id, the first is the one that loads.
                folders.entry(id).or_insert(path);
            }
        }
        folders
    }
}

/// The text of the file that a problem is in.
pub fn source_of(packs: &[Pack], problem: &Problem) -> Option<String> {
    packs.iter().find(|pack| pack.id() == problem.pack)?.text(&problem.file)?.ok()
}

/// The mods in play that can change how a run goes.
pub(crate) fn rule_mods(program: &Program) -> impl Iterator<Item = &Pack> {
    program.content().mods().iter().filter(|pack| !program.content().is_cosmetic(pack.id()))
}

pub(crate) fn game_id(program: &Program) -> &str {
    program.content().game().id()
}
