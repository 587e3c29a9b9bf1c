//! What a command reads, so that nothing that it is told to write can take the place of any of it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use coinop_platform::{FileKind, Storage, WriteError};

use crate::home::{Home, Subfolder};

/// Of the leaderboard's database, and of the files that SQLite keeps beside it.
const DATABASE_EXTENSIONS: [&str; 3] = ["db", "db-wal", "db-shm"];

#[derive(Clone)]
pub struct ProtectedFiles {
    storage: Arc<dyn Storage>,
    /// Files and whole folders, which need not exist yet, each with what to call it.
    paths: Vec<(PathBuf, &'static str)>,
    packs: Vec<PathBuf>,
}

impl ProtectedFiles {
    /// This program, and the data in the player's folder.
    pub fn new(storage: &Arc<dyn Storage>, home: Option<&Home>) -> Self {
        let mut files = Self { storage: storage.clone(), paths: Vec::new(), packs: Vec::new() };
        if let Some(program) = storage.this_program() {
            files.add(program, "this program");
        }
        if let Some(home) = home {
            files.add(home.subfolder(Subfolder::Saves), "among the player's saves");
            files.add(home.subfolder(Subfolder::Outbox), "among the scores that wait to be sent");
            files.add(home.preferences_file(), "the player's preferences");
            files.add(home.mod_record_file(), "the record of the player's mods");
            files.add(home.subfolder(Subfolder::Versions), "among the kept versions of mods");
            for extension in DATABASE_EXTENSIONS {
                files.add(home.database_file().with_extension(extension), "the database of scores");
            }
        }
        files
    }

    /// `what` completes "it is ...".
    pub fn add(&mut self, path: impl Into<PathBuf>, what: &'static str) {
        self.paths.push((path.into(), what));
    }

    /// Folders and zips. Only the files that belong to a pack count, and not all that its folder holds.
    pub fn add_packs<P: Into<PathBuf>>(&mut self, packs: impl IntoIterator<Item = P>) {
        self.packs.extend(packs.into_iter().map(Into::into));
    }

    /// Fails if writing `output` would change one of these, or replace a folder or a read-only file.
    pub fn check(&self, output: &Path) -> Result<(), WriteError> {
        let refusal = |source| WriteError { file: output.into(), source };
        let file = self.storage.destination(output).map_err(refusal)?;
        let existing = self.storage.info(&file).ok();
        // Writing to a device or a pipe replaces nothing.
        if existing.is_some_and(|info| info.kind != FileKind::File) {
            return Ok(());
        }
        if let Some(what) = self.describe(&file) {
            return Err(refusal(io::Error::other(format!("it is {what}; name another file"))));
        }
        if existing.is_some_and(|info| info.is_read_only) {
            return Err(refusal(io::Error::other("it is read-only")));
        }
        Ok(())
    }

    /// What to call a file, if it is protected.
    fn describe(&self, file: &Path) -> Option<String> {
        if let Some((_, what)) = self.paths.iter().find(|(path, _)| self.covers(path, file)) {
            return Some(what.to_string());
        }
        if !self.storage.is_file(file) {
            return None;
        }
        let pack = self.packs.iter().find(|pack| self.is_among(file, &self.storage.files_of_pack(pack)))?;
        let part = if self.storage.is_folder(pack) { "part of " } else { "" };
        Some(format!("{part}the pack {}", pack.display()))
    }

    /// Whether `file` is that path, is under it, or is what a link directly in it leads to.
    fn covers(&self, path: &Path, file: &Path) -> bool {
        file.starts_with(self.storage.real_path(path))
            || self.storage.is_same_file(file, path)
            || self.is_among(file, &self.storage.list(path))
    }

    fn is_among(&self, file: &Path, others: &[PathBuf]) -> bool {
        others.iter().any(|other| self.storage.is_same_file(file, other))
    }
}

#[cfg(test)]
mod tests {
    use coinop_platform::memory::MemoryPlatform;

    use super::*;

    #[test]
    fn the_players_data_and_a_packs_own_files_are_refused() {
        let memory = MemoryPlatform::new();
        let platform = memory.platform();
        let mut files = ProtectedFiles::new(&platform.storage, Some(&Home::new("home", platform.clone())));
        memory.storage.insert("game/pack.yaml", "");
        memory.storage.insert("game/shot.png", "");
        files.add_packs(["game"]);
        for (output, reason) in [
            ("other/../home/saves/new.json", "it is among the player's saves"),
            ("home/scores.db-wal", "it is the database of scores"),
            ("game/pack.yaml", "it is part of the pack game"),
            ("game", "is a directory"),
        ] {
            let message = files.check(Path::new(output)).unwrap_err().to_string();
            assert!(message.starts_with(&format!("cannot write {output}: {reason}")), "{message}");
        }
        files.check(Path::new("game/shot.png")).unwrap();
        files.check(Path::new("home/exports/new.json")).unwrap();
    }

    #[test]
    #[cfg(unix)]
    fn a_link_leads_to_no_protected_file() {
        use std::{fs, os::unix::fs::symlink};

        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("saves")).unwrap();
        fs::write(path("elsewhere.json"), "").unwrap();
        symlink(path("elsewhere.json"), path("saves/game.json")).unwrap();
        symlink(path("saves/new.json"), path("link")).unwrap();
        let storage: Arc<dyn Storage> = Arc::new(coinop_system::Disk);
        let mut files = ProtectedFiles::new(&storage, None);
        files.add(path("saves"), "a save");
        assert!(files.check(&path("elsewhere.json")).is_err());
        assert!(files.check(&path("link")).is_err());
        files.check(&path("other.json")).unwrap();
    }
}
