//! What the Mods screen says of each installed pack, for one game.

use coinop_home::{ListedPack, ModRecord, PackCatalog, PackStore};
use coinop_packs::{Manifest, PackPreview, Problem};
use coinop_sim::{ManifestWords, Words};

use super::card_picture::CardPicture;

#[derive(Default)]
pub(super) struct Listing {
    /// Those whose mods the player can look at.
    pub(super) games: Vec<Manifest>,
    /// The id of the game whose mods these are.
    pub(super) game: String,
    pub(super) rows: Vec<PackRow>,
    pub(super) can_undo: bool,
    /// Why the player's choices, or the record of their mods, could not be read.
    pub(super) error: Option<String>,
}

pub(super) struct PackRow {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) manifest: Option<Manifest>,
    pub(super) picture: Option<CardPicture>,
    /// None for what has no switch: a game, or a mod that cannot be used here.
    pub(super) is_on: Option<bool>,
    pub(super) is_shipped: bool,
    pub(super) is_pinned: bool,
    pub(super) is_removable: bool,
    /// The launcher is running, and can use this mod too.
    pub(super) is_for_launcher: bool,
    pub(super) problems: Vec<Problem>,
}

impl Listing {
    /// Puts each name and description in the player's language.
    pub(super) fn translate(&mut self, words: &Words) {
        let translate = |manifest: &mut Manifest| {
            let ManifestWords { name, description } = words.manifest(manifest);
            manifest.name = name;
            manifest.description = description;
        };
        for game in &mut self.games {
            translate(game);
        }
        for row in &mut self.rows {
            if let Some(manifest) = &mut row.manifest {
                translate(manifest);
                row.name.clone_from(&manifest.name);
            }
        }
    }

    pub(super) fn shown_game(&self) -> Option<&Manifest> {
        self.games.iter().find(|game| game.id == self.game)
    }

    /// For the game with the id `wanted` if it is listed. `playing` is the one that runs, with these problems.
    pub(super) fn read(store: &PackStore, wanted: &str, playing: &Manifest, problems: Vec<Problem>) -> Self {
        let catalog = store.catalog();
        let is_launcher = catalog.is_launcher(playing);
        let listed = catalog.games().filter_map(ListedPack::manifest).filter(|game| !game.hidden);
        let mut games: Vec<Manifest> = listed.cloned().collect();
        if !is_launcher && games.iter().all(|game| game.id != playing.id) {
            games.insert(0, playing.clone());
        }
        let game = games.iter().find(|game| game.id == wanted).or(games.first()).unwrap_or(playing).clone();
        let problems = match catalog.find(&game.id) {
            Some(other) if game.id != playing.id => {
                store.sources_as_chosen(&catalog, other.source.clone(), Vec::new()).prepare().problems
            }
            _ => problems,
        };
        let record = store.record();
        let mut rows = Vec::new();
        for pack in catalog.packs() {
            if let Some(mut row) = PackRow::new(&catalog, pack, &game, &problems) {
                row.is_pinned = record.as_ref().is_ok_and(|record| record.is_pinned(&pack.id));
                row.is_removable &= pack.id != playing.id;
                row.is_for_launcher = is_launcher && catalog.is_offered(pack, playing);
                rows.push(row);
            }
        }
        rows.sort_by_cached_key(|row| (row.id != game.id, row.is_shipped, row.name.to_lowercase()));
        Self {
            games,
            game: game.id,
            rows,
            can_undo: record.as_ref().is_ok_and(ModRecord::can_undo),
            error: catalog
                .preferences_error()
                .map(ToString::to_string)
                .or(record.err().map(|error| error.to_string())),
        }
    }
}

impl PackRow {
    /// None for a pack that has nothing to do with this game.
    fn new(catalog: &PackCatalog, pack: &ListedPack, game: &Manifest, problems: &[Problem]) -> Option<Self> {
        let own = || problems.iter().filter(|problem| problem.pack == pack.id).cloned().collect();
        let (is_on, problems) = match (&pack.preview, catalog.missing_requirement(pack, Some(&game.id))) {
            (Err(problems), _) => (None, problems.clone()),
            _ if pack.is_game() && pack.id == game.id && !pack.is_shipped => (None, own()),
            _ if pack.is_game() => return None,
            (_, Some(missing)) => (None, vec![missing]),
            _ if catalog.is_offered(pack, game) => (Some(catalog.is_on(pack, Some(&game.id))), own()),
            _ => return None,
        };
        Some(Self {
            id: pack.id.clone(),
            name: pack.manifest().map_or(&pack.id, |manifest| &manifest.name).clone(),
            manifest: pack.manifest().cloned(),
            picture: pack.preview.as_ref().ok().and_then(picture_of),
            is_on,
            is_shipped: pack.is_shipped,
            is_pinned: false,
            is_removable: !pack.is_shipped,
            is_for_launcher: false,
            problems,
        })
    }
}

fn picture_of(preview: &PackPreview) -> Option<CardPicture> {
    CardPicture::read(preview.manifest.picture.as_ref()?, preview.picture.as_ref()?)
}
