//! The player's side of exporting and importing a save: choosing the file, and hearing what came of it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Choice, Chosen, Errands,
    dialog::{Dialog, Line},
};
use crate::{
    chrome::Skin,
    files::{self, EXPORTS, Inputs, SAVES},
    packs::game_id,
    saves::SaveFile,
    task::Task,
};

impl Errands {
    /// `save` is the file's bytes, or why there are none.
    pub(crate) fn export_save(&mut self, save: Result<Vec<u8>, String>) {
        match save {
            Ok(bytes) => self.ask_for_file(Some(bytes)),
            Err(reason) => self.open(Dialog::trouble("not_exported", reason)),
        }
    }

    /// Reminds the player that nothing is saved, for as long as that is so.
    pub(crate) fn show_copy(&mut self, is_on_a_copy: bool) {
        self.notices.set_lasting(self.program.content(), is_on_a_copy.then_some("on_a_copy"));
    }

    pub(crate) fn choose_save(&mut self) {
        self.ask_for_file(None);
    }

    pub(crate) fn offer_save(&mut self, file: PathBuf) {
        self.open(Dialog::Offer(file));
    }

    /// Among the exports, so that importing it undoes the import.
    pub(crate) fn back_up(&self, save: &[u8]) -> Result<PathBuf, String> {
        let home = self.outside.home.as_ref().ok_or("there is no folder for a backup")?;
        let file = self.next_export(home, "backup");
        files::write_new(&file, save).map(|()| file)
    }

    /// `outcome` has the backup's path, or the reason for the refusal.
    pub(crate) fn report_import(&mut self, file: &Path, outcome: Result<PathBuf, String>) {
        self.open(match outcome {
            Ok(backup) => {
                Dialog::Message("imported", vec![Line::Text("restarted"), Line::File("backup", backup)])
            }
            Err(reason) => Dialog::Message(
                "not_imported",
                vec![
                    Line::File("file", file.into()),
                    Line::Trouble("because", reason),
                    Line::Note("unchanged"),
                ],
            ),
        });
    }

    pub(super) fn collect_choice(&mut self) {
        let Some(Dialog::Choosing(task, _)) = self.dialogs.front() else { return };
        let Some(chosen) = task.wait(Duration::ZERO, Chosen::Unavailable) else { return };
        if let Some(Dialog::Choosing(_, save)) = self.close() {
            self.act_on(chosen, save);
        }
    }

    fn ask_for_file(&mut self, save: Option<Vec<u8>>) {
        let Some(desktop) = self.outside.desktop.clone() else {
            return self.act_on(Chosen::Unavailable, save);
        };
        let title =
            Skin::words(self.program.content(), if save.is_some() { "exporting" } else { "importing" }, &[]);
        let name = save.as_ref().map(|_| format!("{}-save.json", game_id(&self.program)));
        self.open(Dialog::Choosing(
            Task::start(move || desktop.choose_file(&title, "json", name.as_deref())),
            save,
        ));
    }

    fn act_on(&mut self, chosen: Chosen, save: Option<Vec<u8>>) {
        match (chosen, save) {
            (Chosen::Cancelled, _) => {}
            (Chosen::File(file), Some(save)) => self.write_export(file, &save),
            (Chosen::File(file), None) => self.chosen = Some(Choice::Import(file)),
            (Chosen::Unavailable, Some(save)) => {
                let Some(home) = self.home_or_say("not_exported") else { return };
                self.write_export(self.next_export(&home, "save"), &save);
            }
            (Chosen::Unavailable, None) => {
                let Some(home) = self.home_or_say("not_imported") else { return };
                let folder = home.join(EXPORTS);
                let backups = SaveFile::backups(&home.join(SAVES), game_id(&self.program));
                let found = files::newest_saves(files::list(&folder).chain(backups));
                self.open(Dialog::Listing(folder, found));
            }
        }
    }

    fn write_export(&mut self, file: PathBuf, save: &[u8]) {
        let mut inputs = Inputs::new(self.outside.home.as_deref());
        inputs.add_packs(self.program.content().packs().iter().map(|pack| pack.origin()));
        self.open(match inputs.check(&file).and_then(|()| files::write_whole(&file, save)) {
            Ok(()) => {
                Dialog::Message("exported", vec![Line::Text("export_advice"), Line::File("file", file)])
            }
            Err(reason) => Dialog::trouble("not_exported", reason),
        });
    }

    fn next_export(&self, home: &Path, kind: &str) -> PathBuf {
        let name = files::next_name(home, &[EXPORTS], &format!("{}-{kind}", game_id(&self.program)));
        home.join(EXPORTS).join(format!("{name}.json"))
    }
}
