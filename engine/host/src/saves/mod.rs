//! Saves that a kill at any instant cannot lose.

mod disk;
mod format;
mod import;
#[cfg(test)]
mod tests;
mod writer;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use coinop_packs::{Pack, PackKind};
use coinop_sim::{Save, Versions, is_outdated};
use serde_json::Value;

pub(crate) use self::format::Contents;
use self::{disk::Disk, writer::Writer};

/// One game's save on disk. Dropping it waits for the last write.
pub(crate) struct SaveFile {
    contents: Contents,
    disk: Disk,
    /// Or why this game runs without saving.
    writer: Result<Writer, String>,
    notice: Option<String>,
    /// The packs in play that are older than their sections, which are therefore left as they are.
    too_old: Vec<Pack>,
    /// The packs, with their versions, that this save has been backed up for since it was opened.
    backed_up_for: BTreeSet<String>,
}

impl SaveFile {
    /// Always gives something to play with: [`Self::notices`] says what went wrong.
    pub(crate) fn open(folder: &Path, game: &str) -> Self {
        let disk = Disk::new(folder, game);
        let lock = disk.lock();
        let (found, writer) = match disk.load(lock.is_ok()) {
            Ok(found) => (found, lock.map(|lock| Writer::new(disk.clone(), lock))),
            Err(reason) => (Default::default(), Err(reason)),
        };
        let contents = Contents { game: game.into(), ..found.contents };
        Self {
            contents,
            disk,
            writer,
            notice: found.notice,
            too_old: Vec::new(),
            backed_up_for: BTreeSet::new(),
        }
    }

    /// Call it before these packs get the save. It is backed up if any of them may migrate it, or is a mod that
    /// has never run on it.
    pub(crate) fn prepare_for(&mut self, packs: &[Pack]) {
        let Contents { data, packs: versions, .. } = &self.contents;
        let is_too_old =
            |pack: &&Pack| versions.get(pack.id()).is_some_and(|it| *it > pack.manifest().version);
        let has_section = |pack: &&Pack| {
            pack.manifest().kind != PackKind::Mod || sections(data).any(|(id, _)| id == pack.id())
        };
        self.too_old = packs.iter().filter(is_too_old).filter(has_section).cloned().collect();
        if self.is_written() {
            self.back_up_for(packs);
        }
    }

    fn back_up_for(&mut self, packs: &[Pack]) {
        let Contents { data, packs: versions, .. } = &self.contents;
        let label = |pack: &Pack| format!("{}-{}", pack.id(), pack.manifest().version);
        let is_new_mod =
            |pack: &&Pack| pack.manifest().kind == PackKind::Mod && !versions.contains_key(pack.id());
        let new_mods: Vec<&Pack> = packs.iter().filter(is_new_mod).collect();
        let mut causes: Vec<&Pack> = packs.iter().filter(|pack| is_outdated(pack, data, versions)).collect();
        if sections(data).next().is_some() {
            causes.extend(&new_mods);
        }
        causes.retain(|pack| self.backed_up_for.insert(label(pack)));
        if let Some(pack) = causes.first() {
            self.back_up(&label(pack), &format!("for the new `{}`", pack.id()));
        }
        // The game notes only the mods that start, so one that never does would be new at every launch.
        for pack in new_mods {
            self.contents.packs.insert(pack.id().into(), pack.manifest().version.clone());
        }
    }

    /// Call it before storing a save that was played again without a mod, and so may hold less than was earned.
    pub(crate) fn back_up_before_failure_of(&mut self, id: &str) {
        if self.is_written() && sections(&self.contents.data).next().is_some() {
            self.back_up(&format!("{id}-failed"), &format!("after `{id}` failed"));
        }
    }

    /// Without the backup, nothing more may be written.
    fn back_up(&mut self, label: &str, occasion: &str) {
        if let Err(why) = self.disk.back_up(&self.contents, label) {
            self.writer = Err(format!("the save could not be backed up {occasion}: {why}"));
        }
    }

    /// The copies of a game's save that were made before a pack could change it.
    pub(crate) fn backups(folder: &Path, game: &str) -> Vec<PathBuf> {
        Disk::new(folder, game).backups()
    }

    /// Reads a save without locking or repairing it. None if it holds nothing.
    pub(crate) fn peek(folder: &Path, game: &str) -> Option<Save> {
        Some(Disk::new(folder, game).load(false).ok()?.contents.data).filter(|save| !save.is_empty())
    }

    pub(crate) fn game(&self) -> &str {
        &self.contents.game
    }

    pub(crate) fn contents(&self) -> &Save {
        &self.contents.data
    }

    /// Has the save written if it has changed.
    pub(crate) fn store(&mut self, save: &Save, versions: &Versions) {
        let Contents { data, packs, .. } = &mut self.contents;
        let is_kept = |id: &str| {
            self.too_old.iter().any(|pack| pack.id() == id || pack.manifest().kind != PackKind::Mod)
        };
        let is_free = |(id, _): &(&String, &Arc<Value>)| !is_kept(id);
        let has_risen = || packs.iter().any(|(id, old)| !is_kept(id) && versions.get(id) > Some(old));
        if sections(save).filter(is_free).eq(sections(data).filter(is_free)) && !has_risen() {
            return;
        }
        data.retain(|id, _| is_kept(id));
        data.extend(save.iter().filter(is_free).map(|(id, section)| (id.clone(), section.clone())));
        packs.extend(versions.iter().filter(|(id, _)| !is_kept(id)).map(|(id, it)| (id.clone(), it.clone())));
        if let Ok(writer) = &self.writer {
            writer.write(self.contents.clone());
        }
    }

    /// The version of each pack when it last wrote its section.
    pub(crate) fn versions(&self) -> &Versions {
        &self.contents.packs
    }

    /// False when the game runs without saving.
    pub(crate) fn is_written(&self) -> bool {
        self.writer.is_ok()
    }

    /// Has a whole other save written in place of this one.
    pub(crate) fn replace(&mut self, contents: Contents) {
        self.contents = contents;
        self.notice = None;
        self.backed_up_for.clear();
        if let Ok(writer) = &self.writer {
            writer.write(self.contents.clone());
        }
    }

    pub(crate) fn wait(&self) {
        if let Ok(writer) = &self.writer {
            writer.wait();
        }
    }

    /// The save as it is on disk, or is about to be.
    pub(crate) fn encode(&self) -> Result<Vec<u8>, String> {
        self.contents.encode()
    }

    /// Why the last write failed, if it did.
    pub(crate) fn failure(&self) -> Option<String> {
        let why = self.writer.as_ref().ok()?.trouble()?;
        Some(format!("the save could not be written: {why}"))
    }

    /// What the player must be told.
    pub(crate) fn notices(&self, is_loaded: impl Fn(&str) -> bool) -> Vec<String> {
        let writing = match &self.writer {
            Ok(_) => self.failure(),
            Err(why) => Some(format!("{why}, so the game runs without saving")),
        };
        let absent = sections(&self.contents.data).filter(|(id, _)| !is_loaded(id)).map(|(id, _)| {
            format!("the mod `{id}` is not loaded; its part of the save is kept for when it comes back")
        });
        let newer = self.too_old.iter().map(|pack| {
            let (id, present) = (pack.id(), &pack.manifest().version);
            let who = if pack.manifest().kind == PackKind::Mod { "that mod" } else { "the game" };
            let written = self.contents.packs.get(id).unwrap_or(present);
            format!("the save is from version {written} of `{id}`, and this is {present}, so {who} runs without saving")
        });
        writing.into_iter().chain(self.notice.clone()).chain(newer).chain(absent).collect()
    }
}

/// The sections that hold something.
fn sections(save: &Save) -> impl Iterator<Item = (&String, &Arc<Value>)> {
    save.iter().filter(|(_, section)| match section.as_ref() {
        Value::Object(map) => !map.is_empty(),
        Value::Array(list) => !list.is_empty(),
        other => !other.is_null(),
    })
}
