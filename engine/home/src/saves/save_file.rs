//! One game's save while the game runs: which sections are written, when it is backed up, and what the player is told.

use std::collections::{BTreeMap, BTreeSet};

use coinop_packs::{Manifest, Pack, PackKind, Version};
use coinop_sim::{Save, Versions, is_outdated};

use super::{
    conversions::Conversions,
    downgrade::{self, FittingBackup, converted_part},
    files::{LoadedSave, SaveError, SaveFiles},
    format::{SaveContents, SaveTooDeep, sections},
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
    /// The packs in play that cannot read what a newer version saved, which is therefore left as it is.
    too_old: Vec<Pack>,
    /// By id: the version of each pack whose scripts run, and how it converts saves.
    running: BTreeMap<String, (Version, Conversions)>,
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
            running: BTreeMap::new(),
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

    /// Those of the packs at the versions given, where they are known.
    pub fn conversions_at(&self, versions: &Versions) -> BTreeMap<String, Conversions> {
        let mut conversions = self.contents.conversions.clone();
        conversions.retain(|id, _| versions.get(id) == self.versions().get(id));
        conversions
    }

    /// The packs in play that run without saving, as they cannot read what a newer version saved.
    pub fn too_old(&self) -> &[Pack] {
        &self.too_old
    }

    /// The newest backup that one of those packs could go on from.
    pub fn fitting_backup(&self, pack: &Manifest) -> Option<FittingBackup> {
        downgrade::find_backup(&self.files, &self.contents, pack)
    }

    /// Backs the save up, and gives it with what that pack cannot read taken from an older backup.
    pub fn with_backup(&self, pack: &Manifest, backup: FittingBackup) -> Result<SaveContents, SaveError> {
        self.files.back_up(&self.contents, &format!("{}-{}", pack.id, pack.version))?;
        Ok(downgrade::restored(&self.contents, &pack.id, backup))
    }

    /// The save as it is on disk, or is about to be.
    pub fn encode(&self) -> Result<Vec<u8>, SaveTooDeep> {
        self.contents.encode()
    }

    /// False when the game runs without saving.
    pub fn is_written(&self) -> bool {
        self.writer.is_ok()
    }

    /// Call it before these packs get the save. It is backed up if any of them may migrate it, is older than
    /// the version that wrote it, or is a mod that has never run on it.
    pub fn prepare_for(&mut self, packs: &[Pack]) {
        self.too_old = packs.iter().filter(|pack| self.is_too_old(pack)).cloned().collect();
        if self.is_written() {
            self.back_up_for(packs);
        }
        for pack in packs {
            if self.takes_over(pack) {
                self.contents.versions.insert(pack.id().into(), pack.manifest().version.clone());
            }
        }
    }

    /// Call it before [`Self::store`], with the newest migration of each of these packs whose scripts run.
    pub fn note_running(&mut self, packs: &[Pack], mut migrations: BTreeMap<String, Option<Version>>) {
        let entry = |pack: &Pack| {
            let (id, migration) = migrations.remove_entry(pack.id())?;
            let manifest = pack.manifest();
            Some((
                id,
                (manifest.version.clone(), Conversions { migration, renamed: manifest.renamed.clone() }),
            ))
        };
        self.running = packs.iter().filter_map(entry).collect();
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
        // A game that was reloaded with an older pack still has the newer one's version.
        let mut versions = versions.clone();
        for (id, (present, _)) in &self.running {
            if versions.get(id) > Some(present) {
                versions.insert(id.clone(), present.clone());
            }
        }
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
        for (id, version) in versions.into_iter().filter(|(id, _)| is_writable(id)) {
            match self.running.get(&id) {
                Some((present, conversions)) if *present == version => {
                    stored.conversions.insert(id.clone(), conversions.clone());
                }
                _ if stored.versions.get(&id) == Some(&version) => {}
                _ => _ = stored.conversions.remove(&id),
            }
            stored.versions.insert(id, version);
        }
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

    fn is_too_old(&self, pack: &Pack) -> bool {
        converted_part(&self.contents, pack.manifest()).is_some()
    }

    /// Whether the pack goes on with what a newer version of it saved.
    fn takes_over(&self, pack: &Pack) -> bool {
        self.versions().get(pack.id()) > Some(&pack.manifest().version) && !self.is_too_old(pack)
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
            causes.extend(packs.iter().filter(|pack| self.takes_over(pack)));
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
