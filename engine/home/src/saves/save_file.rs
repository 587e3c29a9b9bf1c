//! One game's save while the game runs: which sections are written, when it is backed up, and what the player is told.

use std::{collections::BTreeSet, sync::Arc};

use coinop_packs::{Pack, PackKind, Version};
use coinop_sim::{Save, Versions, is_outdated};
use serde_json::Value;

use super::{
    files::{LoadedSave, SaveError, SaveFiles},
    format::{SaveContents, SaveTooDeep},
    writer::SaveWriter,
};
use crate::home::Home;

/// Dropping it waits for the last write.
pub struct SaveFile {
    /// As it is on disk, or is about to be.
    contents: SaveContents,
    files: SaveFiles,
    /// Or why this game runs without saving.
    writer: Result<SaveWriter, SaveError>,
    /// What was done about a damaged save.
    damage_notice: Option<String>,
    /// The packs in play that are older than their sections, which are therefore left as they are.
    too_old: Vec<Pack>,
    /// The packs, with their versions, that this save has been backed up for since it was opened.
    backed_up_for: BTreeSet<String>,
}

impl SaveFile {
    /// Always gives something to play with: [`Self::notices`] says what went wrong.
    pub fn open(home: &Home, game: &str) -> Self {
        let files = SaveFiles::new(home, game);
        let lock = files.lock();
        let (loaded, writer) = match files.load(lock.is_ok()) {
            Ok(loaded) => (loaded, lock.map(|lock| SaveWriter::new(home.platform(), files.clone(), lock))),
            Err(error) => (LoadedSave::default(), Err(error)),
        };
        Self {
            contents: SaveContents { game: game.into(), ..loaded.contents },
            files,
            writer,
            damage_notice: loaded.notice,
            too_old: Vec::new(),
            backed_up_for: BTreeSet::new(),
        }
    }

    /// Reads a save without locking or repairing it. None if it holds nothing.
    pub fn peek(home: &Home, game: &str) -> Option<Save> {
        let save = SaveFiles::new(home, game).load(false).ok()?.contents.data;
        if save.is_empty() { None } else { Some(save) }
    }

    pub fn game(&self) -> &str {
        &self.contents.game
    }

    pub fn data(&self) -> &Save {
        &self.contents.data
    }

    /// The version of each pack when it last wrote its section.
    pub fn versions(&self) -> &Versions {
        &self.contents.versions
    }

    /// The save as it is on disk, or is about to be.
    pub fn encode(&self) -> Result<Vec<u8>, SaveTooDeep> {
        self.contents.encode()
    }

    /// False when the game runs without saving.
    pub fn is_written(&self) -> bool {
        self.writer.is_ok()
    }

    /// Call it before these packs get the save. It is backed up if any of them may migrate it, or is a mod that
    /// has never run on it.
    pub fn prepare_for(&mut self, packs: &[Pack]) {
        self.too_old = packs.iter().filter(|pack| self.is_too_old(pack)).cloned().collect();
        if self.is_written() {
            self.back_up_for(packs);
        }
    }

    /// Call it before storing a save that was played again without a mod, and so may hold less than was earned.
    pub fn back_up_before_failure_of(&mut self, id: &str) {
        if self.is_written() && self.holds_anything() {
            self.back_up(&format!("{id}-failed"), format!("after `{id}` failed"));
        }
    }

    /// Has the save written if it has changed.
    pub fn store(&mut self, save: &Save, versions: &Versions) {
        let stored = &mut self.contents;
        // A game that is too old keeps every section as it is, and a mod only its own.
        let is_writable = |id: &str| self.too_old.iter().all(|pack| is_mod(pack) && pack.id() != id);
        let new_sections = sections(save).filter(|(id, _)| is_writable(id));
        let old_sections = sections(&stored.data).filter(|(id, _)| is_writable(id));
        let has_risen = |(id, old): (&String, &Version)| is_writable(id) && versions.get(id) > Some(old);
        if new_sections.eq(old_sections) && !stored.versions.iter().any(has_risen) {
            return;
        }
        stored.data.retain(|id, _| !is_writable(id));
        stored.data.extend(save.clone().into_iter().filter(|(id, _)| is_writable(id)));
        stored.versions.extend(versions.clone().into_iter().filter(|(id, _)| is_writable(id)));
        self.write();
    }

    /// Has a whole other save written in place of this one.
    pub fn replace(&mut self, contents: SaveContents) {
        self.contents = contents;
        self.damage_notice = None;
        self.backed_up_for.clear();
        self.write();
    }

    /// Call it once a frame: a write that has failed is tried again every two seconds.
    pub fn update(&mut self) {
        if let Ok(writer) = &mut self.writer {
            writer.update();
        }
    }

    /// Returns once the save is on disk, or known not to be.
    pub fn wait(&mut self) {
        if let Ok(writer) = &mut self.writer {
            writer.wait();
        }
    }

    /// What the player must be told if the last write failed.
    pub fn failure(&self) -> Option<String> {
        let why = self.writer.as_ref().ok()?.failure()?;
        Some(format!("the save could not be written: {why}"))
    }

    /// All that the player must be told. `is_loaded` is asked about the ids of packs.
    pub fn notices(&self, is_loaded: impl Fn(&str) -> bool) -> Vec<String> {
        let mut notices = Vec::new();
        if let Err(why) = &self.writer {
            notices.push(format!("{why}, so the game runs without saving"));
        }
        notices.extend(self.failure());
        notices.extend(self.damage_notice.clone());
        for pack in &self.too_old {
            let id = pack.id();
            let present = &pack.manifest().version;
            let written = self.versions().get(id).unwrap_or(present);
            let who = if is_mod(pack) { "that mod" } else { "the game" };
            notices.push(format!(
                "the save is from version {written} of `{id}`, and this is {present}, so {who} runs without saving"
            ));
        }
        for (id, _) in sections(self.data()).filter(|(id, _)| !is_loaded(id)) {
            notices.push(format!(
                "the mod `{id}` is not loaded; its part of the save is kept for when it comes back"
            ));
        }
        notices
    }

    fn write(&mut self) {
        if let Ok(writer) = &mut self.writer {
            writer.write(self.contents.clone());
        }
    }

    /// Whether a newer version of the pack has written the save. A mod that left nothing in it has nothing to lose.
    fn is_too_old(&self, pack: &Pack) -> bool {
        let is_older = self.versions().get(pack.id()) > Some(&pack.manifest().version);
        is_older && (!is_mod(pack) || sections(self.data()).any(|(id, _)| id == pack.id()))
    }

    fn holds_anything(&self) -> bool {
        sections(self.data()).next().is_some()
    }

    fn back_up_for(&mut self, packs: &[Pack]) {
        let label = |pack: &Pack| format!("{}-{}", pack.id(), pack.manifest().version);
        let new_mods: Vec<&Pack> =
            packs.iter().filter(|pack| is_mod(pack) && !self.versions().contains_key(pack.id())).collect();
        let mut causes: Vec<&Pack> =
            packs.iter().filter(|pack| is_outdated(pack, self.data(), self.versions())).collect();
        if self.holds_anything() {
            causes.extend(&new_mods);
        }
        causes.retain(|pack| self.backed_up_for.insert(label(pack)));
        if let Some(pack) = causes.first() {
            self.back_up(&label(pack), format!("for the new `{}`", pack.id()));
        }
        // The game notes only the mods that start, so one that never does would be new at every launch.
        for pack in new_mods {
            self.contents.versions.insert(pack.id().into(), pack.manifest().version.clone());
        }
    }

    /// Without the backup, nothing more may be written.
    fn back_up(&mut self, label: &str, occasion: String) {
        if let Err(error) = self.files.back_up(&self.contents, label) {
            self.writer = Err(SaveError::NotBackedUp { occasion, source: error.into() });
        }
    }
}

fn is_mod(pack: &Pack) -> bool {
    pack.manifest().kind == PackKind::Mod
}

/// The sections that hold something, each with its pack's id.
fn sections(save: &Save) -> impl Iterator<Item = (&String, &Arc<Value>)> {
    save.iter().filter(|(_, section)| match section.as_ref() {
        Value::Object(map) => !map.is_empty(),
        Value::Array(list) => !list.is_empty(),
        other => !other.is_null(),
    })
}
