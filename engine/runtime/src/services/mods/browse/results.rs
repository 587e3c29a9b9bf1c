//! One page of what a search finds, with what the player has of each pack.

use coinop_home::{IndexAddress, Indexes, Offer, PackStore};
use coinop_index::{IndexedPack, Translation};
use coinop_packs::{PackKind, Version};
use coinop_sim::{Language, ManifestWords};

use crate::services::mods::card_picture::CardPicture;

const ROWS_A_PAGE: usize = 20;

#[derive(Clone)]
pub(super) struct Query {
    pub(super) words: String,
    pub(super) scope: Scope,
    /// The id of the game whose mods the player was looking at.
    pub(super) game: String,
    pub(super) page: usize,
    pub(super) language: Option<Language>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Game,
    Everything,
    Updates,
}

impl Scope {
    pub(super) const ALL: [Self; 3] = [Self::Game, Self::Everything, Self::Updates];
}

#[derive(Default)]
pub(super) struct Results {
    pub(super) rows: Vec<BrowseRow>,
    pub(super) page: usize,
    pub(super) pages: usize,
    /// Whether any pack has an update, whatever was searched for.
    pub(super) has_updates: bool,
    pub(super) can_undo: bool,
    /// Differs for each query, so that a new list starts at its top.
    pub(super) key: String,
}

#[derive(Clone)]
pub(super) struct BrowseRow {
    pub(super) index: IndexAddress,
    pub(super) pack: IndexedPack,
    pub(super) installed: Option<Version>,
    pub(super) has_update: bool,
    pub(super) is_pinned: bool,
    pub(super) picture: Option<CardPicture>,
}

impl Results {
    pub(super) fn find(query: &Query, indexes: &Indexes, store: &PackStore) -> Self {
        let catalog = store.catalog();
        let record = store.record().unwrap_or_default();
        let installed = |id: &str| Some(&catalog.find(id)?.manifest()?.version);
        // A pack that came from a file may be another pack with the same id, so it is offered no update.
        let has_update = |offer: &Offer| {
            let is_newer =
                installed(&offer.pack.id).is_some_and(|version| offer.pack.newest().version > *version);
            is_newer && indexes.bound_to(&offer.pack.id).is_some()
        };
        let is_in_scope = |offer: &Offer| match query.scope {
            Scope::Game => {
                let games = &offer.pack.newest().games;
                offer.pack.kind == PackKind::Mod && (games.is_empty() || games.contains(&query.game))
            }
            Scope::Everything => true,
            Scope::Updates => has_update(offer),
        };
        let mut found = indexes.search(&query.words);
        found.retain(is_in_scope);
        let pages = found.len().div_ceil(ROWS_A_PAGE).max(1);
        let page = query.page.min(pages - 1);
        let row = |offer: &Offer| BrowseRow {
            index: offer.index.clone(),
            pack: translated(offer.pack.clone(), query.language.as_ref()),
            installed: installed(&offer.pack.id).cloned(),
            has_update: has_update(offer),
            is_pinned: record.is_pinned(&offer.pack.id),
            picture: None,
        };
        let unpinned = catalog.packs().filter(|pack| !record.is_pinned(&pack.id));
        Self {
            rows: found.iter().skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE).map(row).collect(),
            page,
            pages,
            has_updates: unpinned.filter_map(|pack| indexes.offer(&pack.id)).any(|offer| has_update(&offer)),
            can_undo: record.can_undo(),
            key: format!("{}/{page}/{}", query.scope as u8, query.words),
        }
    }
}

fn translated(mut pack: IndexedPack, language: Option<&Language>) -> IndexedPack {
    for published in &mut pack.versions {
        let read = |(code, words): (&String, &Translation)| {
            let Translation { name, description } = words.clone();
            Some((code.parse().ok()?, ManifestWords { name, description }))
        };
        let translations = published.translations.iter().filter_map(read).collect();
        let own = ManifestWords { name: published.name.clone(), description: published.description.clone() };
        let words = own.translated(&translations, language);
        published.name = words.name;
        published.description = words.description;
    }
    pack
}
