//! Applies edits to a version of the packs, in memory.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use coinop_packs::{EditError, FieldEdit, Pack, PlannedEdit, Problem, WritablePacks};
use coinop_platform::Storage;
use coinop_sim::{Prepared, Program};

use super::{
    draft::{EditDraft, EditPlace},
    error::DraftError,
    file_change::FileChange,
    own_mod::{self, OwnMod},
};
use crate::{
    game_sources::{ContentCheck, GameSources, LoadedPacks},
    home::Home,
};

/// The packs that a game runs, and where they are kept. It may be sent to a task.
#[derive(Clone)]
pub struct EditBasis {
    program: Arc<Program>,
    problems: Vec<Problem>,
    /// By the ids of the packs that are folders.
    folders: BTreeMap<String, PathBuf>,
    check: ContentCheck,
    storage: Arc<dyn Storage>,
    home: Option<Home>,
    /// The player's own mod, if an edit has had to bring it in.
    added_mod: Option<OwnMod>,
}

impl EditBasis {
    /// `problems` are those that `program` was loaded with.
    pub fn new(
        program: Arc<Program>,
        problems: Vec<Problem>,
        sources: &GameSources,
        storage: Arc<dyn Storage>,
        home: Option<Home>,
    ) -> Self {
        let mut paths = sources.paths();
        paths.retain(|path| storage.is_folder(path));
        let with_folder = |pack: &Pack| {
            let folder = paths.iter().find(|path| path.to_string_lossy() == pack.origin())?;
            Some((pack.id().to_owned(), folder.to_path_buf()))
        };
        let folders = program.content().packs().iter().filter_map(with_folder).collect();
        Self { program, problems, folders, check: sources.check, storage, home, added_mod: None }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// The packs with no edit.
    pub fn loaded(&self) -> LoadedPacks {
        let packs = self.program.content().packs().to_vec();
        LoadedPacks { program: Some(self.program.clone()), problems: self.problems.clone(), packs }
    }

    /// It fails if the packs would have a new error, or a file could not be written. Needs a 16 MiB stack.
    pub fn draft(&self, edits: &[FieldEdit]) -> Result<EditDraft, DraftError> {
        let mut edited = self.clone();
        let mut changes = Vec::new();
        let mut place = None;
        for edit in edits {
            let planned = match edited.plan(edit) {
                Err(EditError::NeedsOwnMod(pack)) => {
                    let own_mod = OwnMod::open(
                        self.home.as_ref().ok_or(DraftError::NoHome(pack))?,
                        self.program.content(),
                    )?;
                    changes.extend(own_mod.creation());
                    edited.add_own_mod(own_mod)?;
                    edited.plan(edit)?
                }
                planned => planned?,
            };
            edited.apply(&planned, &mut changes)?;
            let folder = self.storage.absolute(&edited.folders[&planned.pack]);
            let is_own_mod = edited.own_mod_id().as_ref() == Some(&planned.pack);
            place = Some(EditPlace { folder, file: planned.file.0, line: planned.line, is_own_mod });
        }
        changes.retain(|change| change.before != change.after);
        for change in &changes {
            change.check(&*self.storage)?;
        }
        Ok(EditDraft::new(edited.loaded(), changes, place, edited.added_mod, self.storage.clone()))
    }

    fn own_mod_id(&self) -> Option<String> {
        let own = own_mod::folder(self.home.as_ref()?, self.program.content().game().id());
        let is_own = |folder: &PathBuf| *folder == own || self.storage.is_same_file(folder, &own);
        self.folders.iter().find(|(_, folder)| is_own(folder)).map(|(id, _)| id.clone())
    }

    fn plan(&self, edit: &FieldEdit) -> Result<PlannedEdit, EditError> {
        let writable =
            WritablePacks { folders: self.folders.keys().cloned().collect(), own_mod: self.own_mod_id() };
        self.program.content().plan_edit(edit, &writable)
    }

    fn add_own_mod(&mut self, own_mod: OwnMod) -> Result<(), DraftError> {
        self.load_with(own_mod.pack().clone()).map_err(|problem| own_mod.faulty(problem))?;
        self.folders.insert(own_mod.pack().id().to_owned(), own_mod.folder());
        self.added_mod = Some(own_mod);
        Ok(())
    }

    fn apply(&mut self, planned: &PlannedEdit, changes: &mut Vec<FileChange>) -> Result<(), DraftError> {
        let mut pack =
            self.program.content().pack(&planned.pack).expect("an edit is to a loaded pack").clone();
        for (path, bytes) in planned.manifest.iter().chain([&planned.file]) {
            let file = self.folders[&planned.pack].join(path);
            let after = Some(bytes.as_slice().into());
            match changes.iter_mut().find(|change| change.file == file) {
                Some(change) => change.after = after,
                None => changes.push(FileChange { file, before: pack.file(path).cloned(), after }),
            }
            pack = pack
                .with_file(path, bytes)
                .map_err(|mut problems| DraftError::Refused(problems.swap_remove(0)))?;
        }
        self.load_with(pack).map_err(DraftError::Refused)?;
        Ok(self.program.content().confirm_edit(planned)?)
    }

    /// Loads the packs with this one in place of any that has its id. The error is the first that they then have.
    fn load_with(&mut self, pack: Pack) -> Result<(), Problem> {
        let mut packs = self.program.content().packs().to_vec();
        match packs.iter_mut().find(|other| other.id() == pack.id()) {
            Some(slot) => *slot = pack,
            None => packs.push(pack),
        }
        let Prepared { program, mut problems } =
            coinop_sim::prepare_again(&packs[0], &packs[1], &packs[2..], &self.check, Some(&self.program));
        if let Some(error) = problems.iter().find(|problem| problem.is_error()) {
            return Err(error.clone());
        }
        self.program = program.expect("packs with no error make a program");
        // Those of the mods that are left out still hold.
        problems.extend(
            self.problems.drain(..).filter(|problem| packs.iter().all(|pack| pack.id() != problem.pack)),
        );
        self.problems = problems;
        Ok(())
    }
}
