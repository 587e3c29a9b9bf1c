//! What a change would do, for the player to read before it is made.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use coinop_index::Candidate;
use coinop_packs::{Manifest, PackKind, Version};

use super::holdings::Holdings;
use crate::{
    indexes::Download,
    preferences::{ModChoices, Preferences},
    sentence::Sentence,
    store::{PackOrigin, StoreError, versions},
    text::brief,
};

const MAX_NAME_CHARACTERS: usize = 60;

pub struct Plan {
    pub(super) holdings: Holdings,
    pub(super) purpose: Purpose,
    pub(super) steps: Vec<Step>,
    /// The player's choices of mods as they will be.
    pub(super) preferences: Preferences,
    /// Why each pack that would stop working would, by its id.
    pub(super) breakage: BTreeMap<String, Sentence>,
    pub(super) notes: Vec<Sentence>,
}

#[derive(PartialEq)]
pub(super) enum Purpose {
    Ordinary,
    Undo,
    /// To use a list of mods for the game with this id.
    List(String),
}

/// One pack that comes, goes or is replaced.
pub struct Step {
    pub id: String,
    pub name: String,
    /// The version that is installed, if one is and can be read.
    pub from: Option<Version>,
    /// None to remove it.
    pub(super) arrival: Option<Arrival>,
}

pub(super) struct Arrival {
    pub(super) source: Source,
    /// None for an unreadable pack whose removal is undone.
    pub(super) needs: Option<Candidate>,
    pub(super) is_game: bool,
    /// The author's note on this version.
    pub(super) changes: String,
    pub(super) origin: PackOrigin,
    /// What to call it in `mods`, if not after its id.
    pub(super) file_name: Option<String>,
}

pub(super) enum Source {
    Download(Box<Download>),
    Zip(Arc<[u8]>),
    /// A zip or a folder that is in `mods` already.
    InPlace(PathBuf),
    /// A folder in `removed`.
    Removed(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub enum PlanError {
    #[error(transparent)]
    Store(#[from] StoreError),
    /// With the reasons, for the player.
    #[error("it cannot be done")]
    Impossible(Vec<Sentence>),
}

impl Plan {
    pub(super) fn new(holdings: Holdings, purpose: Purpose) -> Self {
        Self {
            preferences: holdings.catalog.preferences(),
            holdings,
            purpose,
            steps: Vec::new(),
            breakage: BTreeMap::new(),
            notes: Vec::new(),
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn changes_nothing(&self) -> bool {
        self.steps.is_empty() && self.switches().is_empty()
    }

    /// What it does, one thing a sentence.
    pub fn actions(&self) -> Vec<Sentence> {
        let mut actions: Vec<Sentence> = self.steps.iter().map(Step::sentence).collect();
        let is_step = |id: &str| self.steps.iter().any(|step| step.id == id);
        let then = self.holdings.catalog.changed(&[], Vec::new(), self.preferences.clone());
        for pack in self.holdings.catalog.packs().filter(|pack| !pack.is_game() && !is_step(&pack.id)) {
            let games_now = self.holdings.catalog.games_with(pack).len();
            let games_then = then.games_with(pack).len();
            if games_now != games_then {
                let id = if games_then > games_now { "plan_switch_on" } else { "plan_switch_off" };
                let name = pack.manifest().map_or(&pack.id, |manifest| &manifest.name);
                actions.push(Sentence::new(id).with("name", shown_name(name, &pack.id)));
            }
        }
        actions
    }

    /// What would stop working.
    pub fn warnings(&self) -> Vec<Sentence> {
        self.breakage.values().cloned().collect()
    }

    /// What else is worth knowing, such as what the authors say has changed.
    pub fn notes(&self) -> Vec<Sentence> {
        let mut notes = Vec::new();
        for step in &self.steps {
            let name = shown_name(&step.name, &step.id);
            let stays = matches!(step.arrival, Some(Arrival { source: Source::InPlace(_), .. }));
            if self.holdings.is_folder(&step.id) && !stays {
                notes.push(Sentence::new("plan_folder_kept").with("name", &name));
            }
            let (Some(from), Some(to), Some(arrival)) = (&step.from, step.to(), &step.arrival) else {
                continue;
            };
            if to < from {
                notes.push(Sentence::new("plan_older_save").with("name", &name));
            } else if !arrival.changes.is_empty() {
                notes.push(
                    Sentence::new("plan_changes").with("name", &name).with("changes", &arrival.changes),
                );
            }
        }
        notes.extend(self.notes.iter().cloned());
        notes
    }

    pub fn bytes_to_download(&self) -> u64 {
        let bytes = |step: &Step| match &step.arrival.as_ref()?.source {
            Source::Download(download) => Some(download.published.bytes),
            _ => None,
        };
        self.steps.iter().filter_map(bytes).sum()
    }

    /// A new mod starts switched on, whatever was once chosen for its id.
    pub(super) fn add_step(&mut self, id: &str, name: &str, arrival: Option<Arrival>) {
        let installed = self.holdings.catalog.find_installed(id);
        let is_only_copy = |path: &PathBuf| self.holdings.paths(id) == [path];
        let is_new = match &arrival {
            Some(Arrival { source: Source::InPlace(path), .. }) => is_only_copy(path),
            Some(_) => installed.is_none(),
            None => false,
        };
        if is_new {
            self.preferences.set_mod_choices(id, ModChoices::new());
        }
        let from = installed.and_then(|pack| pack.manifest()).map(|manifest| manifest.version.clone());
        let from = if is_new { None } else { from };
        self.steps.push(Step { id: id.into(), name: name.into(), from, arrival });
    }

    /// A version that has been kept is not downloaded again.
    pub(super) fn add_download(&mut self, download: Download, is_game: bool) {
        let id = download.id.clone();
        let published = download.published.clone();
        let origin = PackOrigin { index: Some(download.index.clone()), ..self.holdings.record.origin(&id) };
        let source = match versions::read(&self.holdings.home, &id, published.sha256) {
            Some(zip) => Source::Zip(zip.into()),
            None => Source::Download(download.into()),
        };
        let needs = Some(published.candidate());
        let arrival = Arrival { source, needs, is_game, changes: published.changes, origin, file_name: None };
        self.add_step(&id, &published.name, Some(arrival));
    }

    /// The choices that it changes, as they will be.
    pub(super) fn switches(&self) -> BTreeMap<String, ModChoices> {
        self.preferences.mod_choices_unlike(&self.holdings.catalog.preferences())
    }
}

impl Step {
    pub fn is_removal(&self) -> bool {
        self.arrival.is_none()
    }

    /// None when the pack is removed, or cannot be read.
    pub fn to(&self) -> Option<&Version> {
        Some(&self.arrival.as_ref()?.needs.as_ref()?.version)
    }

    pub fn brings_a_game(&self) -> bool {
        self.arrival.as_ref().is_some_and(|arrival| arrival.is_game)
    }

    fn sentence(&self) -> Sentence {
        let index = self.arrival.as_ref().and_then(|arrival| arrival.origin.index.as_ref());
        let id = match (&self.from, self.to()) {
            _ if self.is_removal() => "plan_remove",
            (None, _) if index.is_some() => "plan_install_from",
            (None, _) => "plan_install",
            (Some(from), Some(to)) if to > from => "plan_update",
            (Some(from), Some(to)) if to < from => "plan_downgrade",
            (Some(_), _) => "plan_replace",
        };
        Sentence::new(id)
            .with("name", shown_name(&self.name, &self.id))
            .with("from", self.from.as_ref().map(Version::to_string).unwrap_or_default())
            .with("version", self.to().map(Version::to_string).unwrap_or_default())
            .with("index", index.map(ToString::to_string).unwrap_or_default())
    }
}

impl Arrival {
    /// `manifest` is None for a pack that cannot be read.
    pub(super) fn of(manifest: Option<&Manifest>, source: Source, origin: PackOrigin) -> Self {
        Self {
            source,
            needs: manifest.map(Candidate::from),
            is_game: manifest.is_some_and(|manifest| manifest.kind == PackKind::Game),
            changes: manifest.map(|manifest| manifest.changes.clone()).unwrap_or_default(),
            origin,
            file_name: None,
        }
    }
}

/// Anyone can give a pack any name, so the id goes with it.
pub(super) fn shown_name(name: &str, id: &str) -> String {
    let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    let name = brief(name, MAX_NAME_CHARACTERS);
    if letters(&name) == letters(id) { name } else { format!("{name} ({id})") }
}
