//! Exports the game's save, and imports one in its place.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use coinop_sim::{Sim, Start, Versions};

use super::{NOT_STARTED, Session};
use crate::{
    Loaded,
    packs::game_id,
    saves::{Contents, SaveFile},
};

impl Session {
    /// Asks the player whether to import a file that they have dropped on the window, or says why it cannot be.
    pub(super) fn offer_save(&mut self, file: PathBuf) {
        let checked = self.check_import(&file);
        match (checked, &mut self.errands) {
            (Ok(_), Some(errands)) => errands.offer_save(file),
            (Err(reason), Some(errands)) => errands.report_import(&file, Err(reason)),
            (_, None) => {}
        }
        self.let_go();
    }

    pub(super) fn export_save(&mut self) {
        let save = self.encoded_save();
        self.errands.iter_mut().for_each(|errands| errands.export_save(save.clone()));
    }

    pub(super) fn import_save(&mut self, file: &Path) {
        let outcome = self.check_import(file).and_then(|contents| self.replace_save(contents));
        self.errands.iter_mut().for_each(|errands| errands.report_import(file, outcome.clone()));
    }

    fn encoded_save(&mut self) -> Result<Vec<u8>, String> {
        let (data, timeline) = self.save().zip(self.timeline.as_ref()).ok_or(NOT_STARTED)?;
        let (game, packs) =
            (game_id(timeline.sim.program()).into(), Versions::clone(&timeline.sim.versions()));
        Contents { game, packs, data }.encode()
    }

    fn check_import(&self, file: &Path) -> Result<Contents, String> {
        let program = self.program().ok_or(NOT_STARTED)?;
        if !self.save_file.as_ref().is_some_and(SaveFile::is_written) {
            return Err("this game is running without saving".into());
        }
        let contents = Contents::import(file, program.content().game().manifest())?;
        let off = self.timeline.as_ref().map(|timeline| timeline.sim.switched_off()).unwrap_or_default();
        let start = Start {
            save: contents.data.clone(),
            versions: contents.packs.clone(),
            off,
            games: self.options.games.clone(),
            ..Start::default()
        };
        let trial = Sim::new(program.clone(), &start, self.watchdog.leash(), Rc::new(|_| {}));
        trial.map_err(|fault| format!("the game cannot start from it: {}", fault.problem.message))?;
        Ok(contents)
    }

    /// Gives the path of the backup. After an error nothing has changed.
    fn replace_save(&mut self, contents: Contents) -> Result<PathBuf, String> {
        self.save_soon();
        // The file's save is the one that is replaced, even if the game plays on a copy.
        let present = self.save_file.as_ref().ok_or(NOT_STARTED)?.encode()?;
        let backup = self.errands.as_ref().ok_or(NOT_STARTED)?.back_up(&present)?;
        let program = self.program().cloned().ok_or(NOT_STARTED)?;
        // The old game goes first, or its save would be written over the new one.
        self.timeline = None;
        if let Some(file) = &mut self.save_file {
            file.replace(contents);
        }
        let packs = program.content().packs().to_vec();
        self.start(Loaded { program: Some(program), problems: self.load_problems.clone(), packs });
        Ok(backup)
    }
}
