//! What a command reads, so that nothing that it is told to write can take the place of any of it.

use std::{
    env,
    path::{Path, PathBuf},
};

use coinop_packs::Pack;

use super::{
    PendingFile, SAVES,
    paths::{Destination, destination, is_same_file, resolve},
};
use crate::preferences::Preferences;

/// The leaderboard's database, and the files that SQLite keeps beside it.
const DATABASE_FILES: [&str; 3] = ["scores.db", "scores.db-wal", "scores.db-shm"];

#[derive(Clone, Default)]
pub struct Inputs {
    /// Files and whole folders, which need not exist yet, each with what to call it.
    paths: Vec<(PathBuf, &'static str)>,
    packs: Vec<PathBuf>,
}

impl Inputs {
    /// This program, and the data in the player's folder.
    pub fn new(home: Option<&Path>) -> Self {
        let mut inputs = Self::default();
        if let Ok(program) = env::current_exe() {
            inputs.add(program, "this program");
        }
        if let Some(home) = home {
            inputs.add(home.join(SAVES), "among the player's saves");
            inputs.add(home.join("outbox"), "among the scores that wait to be sent");
            inputs.add(Preferences::file(home), "the player's preferences");
            for name in DATABASE_FILES {
                inputs.add(home.join(name), "the database of scores");
            }
        }
        inputs
    }

    /// `what` completes "it is ...".
    pub fn add(&mut self, path: impl Into<PathBuf>, what: &'static str) {
        self.paths.push((path.into(), what));
    }

    /// Folders and zips. Only the files that belong to a pack count, and not all that its folder holds.
    pub fn add_packs<P: Into<PathBuf>>(&mut self, packs: impl IntoIterator<Item = P>) {
        self.packs.extend(packs.into_iter().map(Into::into));
    }

    /// Fails if writing `output` would change an input, or replace a folder or a read-only file.
    pub fn check(&self, output: &Path) -> Result<(), String> {
        let refusal =
            |reason: &dyn ToString| format!("cannot write {}: {}", output.display(), reason.to_string());
        let (Destination::File(file) | Destination::Stream(file)) =
            destination(output).map_err(|error| refusal(&error))?;
        let existing = file.metadata().ok();
        if existing.as_ref().is_some_and(|about| !about.is_file()) {
            return Ok(());
        }
        if let Some(what) = self.describe(&file) {
            return Err(refusal(&format!("it is {what}; name another file")));
        }
        if existing.is_some_and(|about| about.permissions().readonly()) {
            return Err(refusal(&"it is read-only"));
        }
        Ok(())
    }

    /// The same, and it finds out whether the file can be made, without touching it.
    pub fn check_writable(&self, output: &Path) -> Result<(), String> {
        self.check(output)?;
        PendingFile::create(output)
            .map(drop)
            .map_err(|error| format!("cannot write {}: {error}", output.display()))
    }

    fn describe(&self, file: &Path) -> Option<String> {
        let holds = |input: &Path| file.starts_with(resolve(input)) || is_same_file(file, input);
        let is_behind_a_link = |folder: &Path| super::list(folder).any(|entry| is_same_file(file, &entry));
        if let Some((_, what)) = self.paths.iter().find(|(input, _)| holds(input) || is_behind_a_link(input))
        {
            return Some(what.to_string());
        }
        if !file.exists() {
            return None;
        }
        let owns = |pack: &&PathBuf| Pack::files_at(pack).iter().any(|own| is_same_file(file, own));
        let pack = self.packs.iter().find(owns)?;
        Some(format!("{}the pack {}", if pack.is_dir() { "part of " } else { "" }, pack.display()))
    }
}
