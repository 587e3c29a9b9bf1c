//! Saves that a kill at any instant cannot lose.

mod disk;
mod format;
mod import;
#[cfg(test)]
mod tests;
mod writer;

use std::{collections::BTreeMap, path::Path};

use coinop_sim::Save;
use serde_json::Value;

pub(crate) use self::format::Contents;
use self::{disk::Disk, writer::Writer};

/// One game's save on disk. Dropping it waits for the last write.
pub(crate) struct SaveFile {
    contents: Contents,
    /// Or why this game runs without saving.
    writer: Result<Writer, String>,
    notice: Option<String>,
}

impl SaveFile {
    /// Always gives something to play with: [`Self::notices`] says what went wrong.
    pub(crate) fn open(folder: &Path, game: &str) -> Self {
        let disk = Disk::new(folder, game);
        let lock = disk.lock();
        let (found, writer) = match disk.load(lock.is_ok()) {
            Ok(found) => (found, lock.map(|lock| Writer::new(disk, lock))),
            Err(reason) => (Default::default(), Err(reason)),
        };
        Self { contents: Contents { game: game.into(), ..found.contents }, writer, notice: found.notice }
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

    /// Has the save written if it has changed. `packs` gives the id and version of each pack in play.
    pub(crate) fn store(&mut self, save: &Save, packs: impl Iterator<Item = (String, String)>) {
        if sections(save).eq(sections(&self.contents.data)) {
            return;
        }
        self.contents.data.clone_from(save);
        self.contents.packs.extend(packs);
        if let Ok(writer) = &self.writer {
            writer.write(self.contents.clone());
        }
    }

    /// The version of each pack when it last wrote its section.
    pub(crate) fn versions(&self) -> &BTreeMap<String, String> {
        &self.contents.packs
    }

    /// False when the game runs without saving.
    pub(crate) fn is_written(&self) -> bool {
        self.writer.is_ok()
    }

    /// Has a whole other save written in place of this one.
    pub(crate) fn replace(&mut self, contents: Contents) {
        (self.contents, self.notice) = (contents, None);
        if let Ok(writer) = &self.writer {
            writer.write(self.contents.clone());
        }
    }

    pub(crate) fn wait(&self) {
        if let Ok(writer) = &self.writer {
            writer.wait();
        }
    }

    /// What the player must be told.
    pub(crate) fn notices(&self, is_loaded: impl Fn(&str) -> bool) -> Vec<String> {
        let writing = match &self.writer {
            Ok(writer) => writer.trouble().map(|why| format!("the save could not be written: {why}")),
            Err(why) => Some(format!("{why}, so the game runs without saving")),
        };
        let absent = sections(&self.contents.data).filter(|(id, _)| !is_loaded(id)).map(|(id, _)| {
            format!("the mod `{id}` is not loaded; its part of the save is kept for when it comes back")
        });
        writing.into_iter().chain(self.notice.clone()).chain(absent).collect()
    }
}

/// The sections that hold something.
fn sections(save: &Save) -> impl Iterator<Item = (&String, &Value)> {
    save.iter().filter(|(_, section)| match section {
        Value::Object(map) => !map.is_empty(),
        Value::Array(list) => !list.is_empty(),
        other => !other.is_null(),
    })
}
