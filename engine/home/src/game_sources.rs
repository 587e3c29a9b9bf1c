//! Where all of a game's packs come from, and loading them.

use std::{path::Path, sync::Arc};

use coinop_packs::{Content, Pack, Problem};
use coinop_sim::Program;
use coinop_timeline::{Header, Release};

use crate::pack_source::PackSource;

/// Checks the definitions that only the front end understands.
pub type ContentCheck = fn(&Content) -> Vec<Problem>;

/// Clone it to prepare a reload in a task.
#[derive(Clone)]
pub struct GameSources {
    pub base: PackSource,
    pub game: PackSource,
    /// The mods that were asked for by name.
    pub mods: Vec<PackSource>,
    /// The mods that the player has switched on. One of `mods` with the same id takes the place of any of these.
    pub installed: Vec<PackSource>,
    pub check: ContentCheck,
}

/// A game's packs as they were at one moment.
#[derive(Clone)]
pub struct LoadedPacks {
    /// None when `base` or the game has an error. A faulty mod is only left out.
    pub program: Option<Arc<Program>>,
    pub problems: Vec<Problem>,
    /// Every pack that could be read, sound or not.
    pub packs: Vec<Pack>,
}

impl GameSources {
    /// Reads and checks everything. Needs a 16 MiB stack.
    pub fn prepare(&self) -> LoadedPacks {
        self.prepare_again(&[], None)
    }

    /// The same, but parses and compiles only the files that differ from those of the `earlier` packs, and finishes
    /// only the definitions that differ from those of the `last_good` program.
    pub fn prepare_again(&self, earlier: &[Pack], last_good: Option<&Program>) -> LoadedPacks {
        let mut problems = Vec::new();
        let mut open = |source: &PackSource| match source.open_again(earlier) {
            Ok(pack) => Some(pack),
            Err(found) => {
                problems.extend(found);
                None
            }
        };
        let base = open(&self.base);
        let game = open(&self.game);
        let mut mods: Vec<Pack> = self.mods.iter().filter_map(&mut open).collect();
        let mut installed: Vec<Pack> = self.installed.iter().filter_map(open).collect();
        installed.retain(|pack| mods.iter().all(|named| named.id() != pack.id()));
        mods.extend(installed);

        let mut program = None;
        if let (Some(base), Some(game)) = (&base, &game) {
            let prepared = coinop_sim::prepare_again(base, game, &mods, &self.check, last_good);
            problems.extend(prepared.problems);
            program = prepared.program;
        }
        LoadedPacks { program, problems, packs: base.into_iter().chain(game).chain(mods).collect() }
    }

    /// As [`Self::prepare`], but under a release's rules if those are nearer to what a recording was made with.
    /// The packs with the `fixed` ids are taken as they are.
    pub fn prepare_as_recorded(&self, header: &Header, fixed: &[String]) -> LoadedPacks {
        let mut nearest = self.prepare();
        for release in Release::all() {
            let released =
                header.packs.iter().filter(|note| release.shipped(note) && !fixed.contains(&note.id));
            let ids: Vec<&str> = released.map(|note| note.id.as_str()).collect();
            if ids.is_empty() || distance(&nearest, header) == (0, 0) {
                continue;
            }
            let loaded = self.as_released(release, &ids).prepare();
            if distance(&loaded, header) < distance(&nearest, header) {
                nearest = loaded;
            }
        }
        nearest
    }

    /// The folders and zips whose changes call for a reload.
    pub fn paths(&self) -> Vec<&Path> {
        let sources = [&self.base].into_iter().chain(self.game_and_mods());
        sources.filter_map(PackSource::path).collect()
    }

    pub fn without_mods(&self) -> Self {
        Self { mods: Vec::new(), installed: Vec::new(), ..self.clone() }
    }

    /// Of several with one id, the first is the one that loads.
    pub(crate) fn game_and_mods(&self) -> impl Iterator<Item = &PackSource> {
        [&self.game].into_iter().chain(&self.mods).chain(&self.installed)
    }

    /// With a release's rules in the packs that have these ids.
    fn as_released(&self, release: Release, ids: &[&str]) -> Self {
        let restore = |source: &PackSource| match source.open() {
            Ok(pack) if ids.contains(&pack.id()) => PackSource::Memory(release.restore(&pack)),
            opened => PackSource::Memory(opened),
        };
        let mut mods: Vec<PackSource> = self.mods.iter().map(restore).collect();
        let has =
            |id: &str| self.mods.iter().filter_map(PackSource::manifest).any(|manifest| manifest.id == id);
        let retired = ids.iter().filter(|id| !has(id)).filter_map(|id| release.retired(id));
        mods.extend(retired.map(|pack| PackSource::Memory(Ok(pack))));
        Self { game: restore(&self.game), mods, ..self.clone() }
    }
}

/// How far packs are from those of a recording: their differences, and then their errors.
fn distance(loaded: &LoadedPacks, header: &Header) -> (usize, usize) {
    let differences = loaded.program.as_ref().map_or(usize::MAX, |program| header.differences(program).len());
    let errors = loaded.problems.iter().filter(|problem| problem.is_error()).count();
    (differences, errors)
}

/// The text of the file that a problem is in.
pub fn source_of(packs: &[Pack], problem: &Problem) -> Option<String> {
    packs.iter().find(|pack| pack.id() == problem.pack)?.text(&problem.file)?.ok()
}
