//! Finds the packs that a recording or a replay was made with, among all that the player has ever had. The file may be
//! a stranger's, so it can name packs, and nothing else. Nothing here installs or switches one.

use std::collections::BTreeMap;

use coinop_packs::{Pack, PackKind};
use coinop_timeline::{Header, PackNote, Release, hex};

use crate::{
    game_sources::LoadedPacks,
    indexes::{Download, DownloadProgress, Indexes},
    pack_source::PackSource,
    sentence::Sentence,
    store::{PackStore, StoreError, versions},
};

/// Several kept zips can have one version, as when its author installed it again and again.
const MAX_TRIES: usize = 20;

/// The places in which to look first.
#[derive(Clone, Default)]
pub struct PackHints {
    /// To be used whatever the recording says.
    pub game: Option<PackSource>,
    /// If there are any, these are all the mods.
    pub mods: Vec<PackSource>,
    /// Where each pack was when the recording was made, by its id.
    pub noted: BTreeMap<String, PackSource>,
}

pub struct RecordedPacks {
    /// None when the game was not found.
    pub loaded: Option<LoadedPacks>,
    /// The packs that were not found with the rules that they had.
    pub missing: Vec<PackNote>,
}

impl RecordedPacks {
    /// Needs a 16 MiB stack.
    pub fn find(store: &PackStore, header: &Header, hints: &PackHints) -> Self {
        // Whoever names a folder wants to see the replay under the rules that are in it.
        let named_folders = hints.game.iter().chain(&hints.mods).filter(|source| source.path().is_some());
        let fixed: Vec<String> = named_folders.filter_map(|source| Some(source.manifest()?.id)).collect();
        let notes: Vec<&PackNote> = header.game_and_mods().collect();
        let mut choices = candidates(store, &notes, hints);

        let mut best: Option<Self> = None;
        for _ in 0..MAX_TRIES {
            let mut firsts = choices.iter().map(|candidates| candidates.first().cloned());
            let Some(Some(game)) = firsts.next() else { break };
            let mods = firsts.flatten().chain(hints.mods.iter().cloned()).collect();
            let loaded = store.sources(game, mods).prepare_as_recorded(header, &fixed);
            let mut has_another = false;
            let mut missing = Vec::new();
            for (note, candidates) in notes.iter().zip(&mut choices) {
                if !has_rules_of(&loaded, note) {
                    missing.push((*note).clone());
                    if candidates.len() > 1 && !is_waiting_for_others(&loaded, note) {
                        candidates.remove(0);
                        has_another = true;
                    }
                }
            }
            if best.as_ref().is_none_or(|best| missing.len() < best.missing.len()) {
                best = Some(Self { loaded: Some(loaded), missing });
            }
            if !has_another {
                break;
            }
        }
        best.unwrap_or_else(|| Self { loaded: None, missing: notes.into_iter().cloned().collect() })
    }

    /// Those of the missing packs that the indexes have, and that are not kept already.
    pub fn downloads(&self, store: &PackStore, indexes: &Indexes) -> Vec<Download> {
        let published = |note: &PackNote| indexes.find(&note.id, |it| it.version.to_string() == note.version);
        let is_kept = |download: &Download| {
            store
                .home()
                .is_some_and(|home| versions::read(home, &download.id, download.published.sha256).is_some())
        };
        self.missing.iter().filter_map(published).filter(|download| !is_kept(download)).collect()
    }

    /// Why each pack that the rules need, and that is not among the `downloads`, cannot be had.
    pub fn unavailable(&self, downloads: &[Download], indexes: &Indexes) -> Vec<Sentence> {
        let is_unavailable =
            |note: &&PackNote| !note.cosmetic && downloads.iter().all(|download| download.id != note.id);
        let reason = |note: &PackNote| {
            let is_published = indexes.find(&note.id, |it| it.version.to_string() == note.version).is_some();
            let words = match is_published {
                true => "why_other_file",
                false if indexes.is_empty() => "why_no_index",
                false => "why_nowhere",
            };
            Sentence::new(words).with("pack", &note.id).with("version", &note.version)
        };
        let mut reasons: Vec<Sentence> = self.missing.iter().filter(is_unavailable).map(reason).collect();
        if !reasons.is_empty() {
            reasons.extend(indexes.failures());
        }
        reasons
    }
}

/// Puts the zips among the kept versions.
pub fn fetch_versions(
    store: &PackStore,
    downloads: &[Download],
    progress: &DownloadProgress,
) -> Result<(), StoreError> {
    let home = store.required_home()?;
    for download in downloads {
        versions::keep(home, &download.id, &download.fetch(home.platform(), progress)?)?;
    }
    Ok(())
}

/// For each note, what might be its pack, the likeliest first.
fn candidates(store: &PackStore, notes: &[&PackNote], hints: &PackHints) -> Vec<Vec<PackSource>> {
    let catalog = store.catalog();
    let of_note = |(position, note): (usize, &&PackNote)| {
        match (position, &hints.game) {
            (0, Some(game)) => return vec![game.clone()],
            (1.., _) if !hints.mods.is_empty() => return Vec::new(),
            _ => {}
        }
        let has_id = |source: &&PackSource| source.manifest().is_some_and(|manifest| manifest.id == note.id);
        let has_version =
            |source: &PackSource| source.manifest().is_some_and(|it| it.version.to_string() == note.version);
        let shipped = store.shipped().iter().find(has_id);
        if let Some(shipped) = shipped
            && (Release::all().any(|release| release.shipped(note)) || is_game(shipped))
            && !hints.noted.contains_key(&note.id)
        {
            return vec![shipped.clone()];
        }
        let in_use = catalog.find(&note.id).map(|pack| &pack.source);
        let kept = store.home().map(|home| versions::all_of(home, &note.id)).unwrap_or_default();
        let mut sources: Vec<PackSource> =
            hints.noted.get(&note.id).filter(has_id).cloned().into_iter().collect();
        sources.extend(in_use.into_iter().chain(shipped).cloned());
        sources.extend(kept.into_iter().filter(|source| has_id(&source) && has_version(source)));
        // Another version may have the same rules, but the recorded one has its art too.
        sources.sort_by_cached_key(|source| !has_version(source));
        sources
    };
    notes.iter().enumerate().map(of_note).collect()
}

fn is_game(source: &PackSource) -> bool {
    source.manifest().is_some_and(|manifest| manifest.kind == PackKind::Game)
}

fn has_rules_of(loaded: &LoadedPacks, note: &PackNote) -> bool {
    loaded.program.as_ref().is_some_and(|program| {
        let content = program.content();
        content.pack(&note.id).is_some() && hex(content.fingerprint(&note.id)) == note.fingerprint
    })
}

/// A pack that was left out for want of another may be the right one.
fn is_waiting_for_others(loaded: &LoadedPacks, note: &PackNote) -> bool {
    let is_recorded_version =
        |pack: &Pack| pack.id() == note.id && pack.manifest().version.to_string() == note.version;
    let mut own = loaded.problems.iter().filter(|problem| problem.pack == note.id && problem.is_error());
    loaded.packs.iter().any(is_recorded_version) && own.any(|problem| problem.is_in_manifest())
}
