//! Makes several changes to the player's folder as one, whatever fails and whenever the program is killed.
//!
//! New files are first written under hidden names, which is all that needs room on the disk. A journal then lists the
//! renames that put them in place. From that moment the change has happened: if this program is killed, the next one to
//! look at the folder finishes it.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
};

use coinop_platform::{FileLock, IfLocked, WriteError};
use serde::{Deserialize, Serialize};

use super::{error::StoreError, record::ModRecord};
use crate::{
    home::{Home, Subfolder},
    preferences::{ModChoices, Preferences},
    stored_json::JsonFormat,
    text::file_name,
};

const FORMAT: JsonFormat = JsonFormat { name: "coinop change of mods", version: 1 };
/// Starts the names of what waits to come into `mods`, and of what has left it.
const HIDDEN: &str = ".coinop-";

/// Holds the lock that every change to the packs or their record takes. Dropping it changes nothing.
pub(crate) struct Transaction<'a> {
    home: &'a Home,
    departures: Vec<Rename>,
    arrivals: Vec<Rename>,
    _lock: FileLock,
}

#[derive(Serialize, Deserialize)]
struct Journal {
    switches: BTreeMap<String, ModChoices>,
    /// In order. One has been made if its `from` is gone or its `to` is there.
    renames: Vec<Rename>,
}

/// From the player's folder. A name need not be Unicode.
#[derive(Serialize, Deserialize)]
struct Rename {
    from: OsString,
    to: OsString,
}

impl<'a> Transaction<'a> {
    /// Waits for any other program's change, and finishes one that was cut short.
    pub(crate) fn begin(home: &'a Home) -> Result<Self, StoreError> {
        let storage = home.storage();
        let file = home.folder().join("mods.lock");
        let failed = |source| WriteError { file: storage.absolute(&file), source };
        storage.make_folder(home.folder()).map_err(failed)?;
        let lock = storage.lock(&file, IfLocked::Wait).map_err(failed)?;
        if let Ok(bytes) = storage.read(&journal_file(home)) {
            let file = storage.absolute(&journal_file(home));
            let journal = FORMAT.decode(&bytes).map_err(|source| StoreError::BadRecord { file, source })?;
            finish(home, &journal)?;
        }
        clear_away(home);
        Ok(Self { home, departures: Vec::new(), arrivals: Vec::new(), _lock: lock })
    }

    /// Call it before reading `mods`.
    pub(super) fn finish_any(home: &Home) {
        if home.storage().is_file(&journal_file(home)) {
            // A change that cannot be finished has been taken back. The next change reports whatever is in the way.
            let _ = Transaction::begin(home);
        }
    }

    /// Whether a path in `mods` is free, or will be.
    pub(crate) fn is_free(&self, path: &Path) -> bool {
        let relative = self.relative(path);
        let is_leaving = self.departures.iter().any(|rename| rename.from == relative);
        let is_promised = self.arrivals.iter().any(|rename| rename.to == relative);
        (is_leaving || !self.home.storage().is_taken(path)) && !is_promised
    }

    pub(crate) fn add_file(&mut self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        let waiting = self.hidden_path("new", self.arrivals.len());
        self.home.storage().write_whole(&waiting, bytes)?;
        self.move_in(&waiting, path);
        Ok(())
    }

    pub(crate) fn delete_file(&mut self, path: &Path) {
        self.move_out(path, &self.hidden_path("old", self.departures.len()));
    }

    pub(crate) fn move_in(&mut self, from: &Path, to: &Path) {
        self.arrivals.push(Rename { from: self.relative(from), to: self.relative(to) });
    }

    pub(crate) fn move_out(&mut self, from: &Path, to: &Path) {
        self.departures.push(Rename { from: self.relative(from), to: self.relative(to) });
    }

    /// After an error nothing has changed.
    pub(crate) fn commit(
        mut self,
        record: &ModRecord,
        switches: BTreeMap<String, ModChoices>,
    ) -> Result<(), StoreError> {
        let storage = self.home.storage();
        let mut renames = std::mem::take(&mut self.departures);
        renames.append(&mut self.arrivals);
        if renames.is_empty() && switches.is_empty() {
            return Ok(storage.write_whole(&self.home.mod_record_file(), &record.encode())?);
        }
        let journal = Journal { switches, renames };
        storage.write_whole(&next_record_file(self.home), &record.encode())?;
        storage.write_whole(&journal_file(self.home), &FORMAT.encode(&journal))?;
        finish(self.home, &journal)
    }

    fn hidden_path(&self, role: &str, number: usize) -> PathBuf {
        self.home.subfolder(Subfolder::Mods).join(format!("{HIDDEN}{role}-{number}"))
    }

    fn relative(&self, path: &Path) -> OsString {
        path.strip_prefix(self.home.folder()).unwrap_or(path).into()
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        if !self.home.storage().is_file(&journal_file(self.home)) {
            clear_away(self.home);
        }
    }
}

/// Makes what is left of a change, or if it cannot, takes back what it has made.
fn finish(home: &Home, journal: &Journal) -> Result<(), StoreError> {
    // The record is the last thing to be put in place, so without the next one only the journal is left to remove.
    let is_made = !home.storage().is_file(&next_record_file(home));
    let outcome = if is_made { Ok(()) } else { make(home, journal) };
    let journal_file = journal_file(home);
    let removal = home.storage().remove_file(&journal_file);
    // A journal that stays does no harm after a change that was made.
    outcome.map_err(|error| match removal {
        Ok(()) => error,
        Err(source) => StoreError::NotMoved { path: journal_file, source },
    })
}

fn make(home: &Home, journal: &Journal) -> Result<(), StoreError> {
    let storage = home.storage();
    let earlier_switches = set_switches(home, &journal.switches)?;
    let mut made = Vec::new();
    let mut rename_all = || -> Result<(), (PathBuf, io::Error)> {
        for Rename { from, to } in &journal.renames {
            let from = home.folder().join(from);
            let to = home.folder().join(to);
            if storage.is_taken(&from) && !storage.is_taken(&to) {
                let folder = to.parent().unwrap_or(&to);
                let renaming = storage.make_folder(folder).and_then(|()| storage.rename(&from, &to));
                renaming.map_err(|error| (from.clone(), error))?;
            }
            made.push((from, to));
        }
        let record = home.mod_record_file();
        storage.rename(&next_record_file(home), &record).map_err(|error| (record, error))
    };
    let Err((path, source)) = rename_all() else { return Ok(()) };
    // These undo renames that have just worked. If one fails, nothing better can be done than to go on.
    for (from, to) in made.iter().rev() {
        let _ = storage.rename(to, from);
    }
    let _ = set_switches(home, &earlier_switches);
    Err(StoreError::NotMoved { path: storage.absolute(&path), source })
}

/// Gives the choices that it replaced. It writes nothing if they are set already.
fn set_switches(
    home: &Home,
    switches: &BTreeMap<String, ModChoices>,
) -> Result<BTreeMap<String, ModChoices>, StoreError> {
    let present = Preferences::read(home).unwrap_or_default();
    let earlier: BTreeMap<_, _> = switches.keys().map(|id| (id.clone(), present.mod_choices(id))).collect();
    if earlier != *switches {
        Preferences::change(home, |preferences| {
            for (id, choices) in switches {
                preferences.set_mod_choices(id, choices.clone());
            }
        })?;
    }
    Ok(earlier)
}

/// Removes the hidden files of changes that are over. One that stays is tried again with the next change.
fn clear_away(home: &Home) {
    let mut files = home.list(Subfolder::Mods);
    files.retain(|path| file_name(path).starts_with(HIDDEN));
    files.push(next_record_file(home));
    for file in files {
        let _ = home.storage().remove_file(&file);
    }
}

fn journal_file(home: &Home) -> PathBuf {
    home.folder().join("mods-change.json")
}

fn next_record_file(home: &Home) -> PathBuf {
    home.folder().join("mods.json.next")
}
