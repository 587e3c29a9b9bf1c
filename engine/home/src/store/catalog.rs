//! The packs that a player has at one moment: which mods each game is offered, and which of them are on.

use std::{cmp::Reverse, collections::BTreeSet};

use coinop_packs::{Manifest, Pack, PackPreview, Problem, nearest};
use coinop_sim::GameCard;

use super::{error::StoreError, listed_pack::ListedPack};
use crate::{
    pack_source::PackSource,
    preferences::{Preferences, PreferencesError},
    text::brief,
};

/// The id of the shipped game that starts the others.
pub const LAUNCHER: &str = "launcher";

const MAX_NAME_CHARACTERS: usize = 100;
const MAX_DESCRIPTION_CHARACTERS: usize = 400;

pub struct PackCatalog {
    /// By id. Of several with one id, the one that is used comes first.
    packs: Vec<ListedPack>,
    preferences: Result<Preferences, PreferencesError>,
}

/// The games that a mod is for.
#[derive(Debug, PartialEq)]
pub enum ModTarget {
    Game(String),
    EveryGame,
    /// It requires no game that is here, but it does require this missing pack, which may be one.
    Missing(String),
}

impl PackCatalog {
    pub(super) fn new(
        mut packs: Vec<ListedPack>,
        preferences: Result<Preferences, PreferencesError>,
    ) -> Self {
        // Nothing stands in for a shipped game, whose save it would get. Anything does for a shipped mod. Among
        // installed packs the newest is used, and a folder before a zip.
        packs.sort_by_cached_key(|pack| {
            let version = pack.manifest().map(|manifest| manifest.version.clone());
            (
                pack.id.clone(),
                !pack.is_shipped_game(),
                pack.is_shipped,
                Reverse(version),
                pack.source.is_zip(),
            )
        });
        Self { packs, preferences }
    }

    /// As it would be with these choices, with nothing installed under the `replaced` ids, and with these packs added.
    pub(crate) fn changed(
        &self,
        replaced: &[&str],
        added: Vec<ListedPack>,
        preferences: Preferences,
    ) -> Self {
        let staying =
            self.packs.iter().filter(|pack| pack.is_shipped || !replaced.contains(&pack.id.as_str()));
        Self::new(staying.cloned().chain(added).collect(), Ok(preferences))
    }

    /// The defaults, if the player's cannot be read.
    pub(crate) fn preferences(&self) -> Preferences {
        self.preferences.as_ref().ok().cloned().unwrap_or_default()
    }

    /// Why the player's choices could not be read. The defaults hold meanwhile.
    pub fn preferences_error(&self) -> Option<&PreferencesError> {
        self.preferences.as_ref().err()
    }

    /// One for each id.
    pub fn packs(&self) -> impl Iterator<Item = &ListedPack> {
        self.packs.chunk_by(|a, b| a.id == b.id).map(|copies| &copies[0])
    }

    /// The shipped ones first.
    pub fn games(&self) -> impl Iterator<Item = &ListedPack> {
        let shipped = self.packs().filter(|pack| pack.is_shipped_game());
        let installed = self.packs().filter(|pack| pack.is_game() && !pack.is_shipped);
        shipped.chain(installed)
    }

    pub fn find(&self, id: &str) -> Option<&ListedPack> {
        self.with_id(id).first()
    }

    /// None for a pack that only ships.
    pub fn find_installed(&self, id: &str) -> Option<&ListedPack> {
        self.with_id(id).iter().find(|pack| !pack.is_shipped)
    }

    pub fn find_mod(&self, id: &str) -> Result<&ListedPack, StoreError> {
        let pack = self.require(id)?;
        if pack.is_game() { Err(StoreError::NotAMod(id.into())) } else { Ok(pack) }
    }

    /// Whether a game takes the launcher's part, which limits its mods. A changed copy of the launcher does too.
    pub fn is_launcher(&self, game: &Manifest) -> bool {
        game.id == LAUNCHER && game.hidden && self.find(LAUNCHER).is_some_and(|pack| pack.is_shipped)
    }

    /// The games that this one may list and start. None unless it is the launcher, with the very files that ship.
    pub fn cards_for(&self, game: &PackSource) -> Option<Vec<GameCard>> {
        if !self.is_launcher(&game.manifest()?) {
            return None;
        }
        let shipped = self.find(LAUNCHER)?.source.open().ok()?;
        let is_unchanged = game.open().ok()?.digest() == shipped.digest();
        is_unchanged.then(|| self.cards())
    }

    /// The games that the launcher lists.
    pub fn cards(&self) -> Vec<GameCard> {
        let covers = self.games().filter_map(|game| game.preview.as_ref().ok());
        covers.filter(|preview| !preview.manifest.hidden).map(card).collect()
    }

    /// `playing` is the id of a game that need not be in the catalog.
    pub fn target(&self, pack: &ListedPack, playing: Option<&str>) -> ModTarget {
        // Most mods name their game, and need not have all that they require looked through.
        if let Some(id) = pack.requirements().find(|id| playing == Some(id.as_str())) {
            return ModTarget::Game(id.clone());
        }
        let required: Vec<&String> =
            self.with_requirements(pack).into_iter().flat_map(ListedPack::requirements).collect();
        if let Some(id) = required.iter().find(|id| playing == Some(id.as_str())) {
            ModTarget::Game(id.to_string())
        } else if let Some(id) = required.iter().find(|id| self.find(id).is_some_and(ListedPack::is_game)) {
            ModTarget::Game(id.to_string())
        } else if let Some(id) = required.iter().find(|id| **id != "base" && self.find(id).is_none()) {
            ModTarget::Missing(id.to_string())
        } else {
            ModTarget::EveryGame
        }
    }

    /// The problem of a mod that no game is offered, because a pack that it needs is missing.
    pub fn missing_requirement(&self, pack: &ListedPack, playing: Option<&str>) -> Option<Problem> {
        let ModTarget::Missing(id) = self.target(pack, playing) else { return None };
        Some(Problem::error(&pack.id, "", 0, format!("it needs `{id}`, which is not installed")))
    }

    pub fn is_offered(&self, pack: &ListedPack, game: &Manifest) -> bool {
        let fits = match self.target(pack, Some(&game.id)) {
            ModTarget::Game(id) => id == game.id,
            ModTarget::EveryGame => true,
            ModTarget::Missing(_) => false,
        };
        fits && !pack.is_game() && (!self.is_launcher(game) || is_safe_for_launcher(pack))
    }

    /// Whether the player wants a mod in a game, or without one, in games that they have made no choice for.
    pub fn is_on(&self, pack: &ListedPack, game: Option<&str>) -> bool {
        let preferences = self.preferences.as_ref().ok();
        let choice = preferences.and_then(|preferences| preferences.mod_choice(&pack.id, game));
        choice.unwrap_or(!pack.is_shipped)
    }

    /// The games that a mod is on for.
    pub(crate) fn games_with(&self, pack: &ListedPack) -> Vec<&Manifest> {
        let games = self.games().filter_map(ListedPack::manifest);
        games.filter(|game| self.is_on(pack, Some(&game.id)) && self.is_offered(pack, game)).collect()
    }

    /// The mods that are on for a game, with every copy of each, so that loading can say which it uses.
    pub fn switched_on(&self, game: &Manifest) -> Vec<PackSource> {
        let wanted =
            self.packs().filter(|pack| self.is_on(pack, Some(&game.id)) && self.is_offered(pack, game));
        wanted.flat_map(|pack| self.copies(pack)).map(|copy| copy.source.clone()).collect()
    }

    /// A mod, then the mods here that it requires at any remove.
    pub(crate) fn with_requirements<'a>(&'a self, pack: &'a ListedPack) -> Vec<&'a ListedPack> {
        let mut packs = vec![pack];
        let mut seen = BTreeSet::from([&pack.id]);
        let mut next = 0;
        while let Some(&pack) = packs.get(next) {
            for required in pack.requirements().filter_map(|id| self.find(id)) {
                if !required.is_game() && seen.insert(&required.id) {
                    packs.push(required);
                }
            }
            next += 1;
        }
        packs
    }

    /// A pack, and if it is installed, the others that are installed with its id.
    pub(crate) fn copies<'a>(&'a self, pack: &'a ListedPack) -> impl Iterator<Item = &'a ListedPack> {
        self.with_id(&pack.id).iter().filter(|other| other.is_shipped == pack.is_shipped)
    }

    /// As [`Self::find`], with an error that suggests another id.
    pub(crate) fn require(&self, id: &str) -> Result<&ListedPack, StoreError> {
        self.find(id).ok_or_else(|| {
            let nearest = nearest(id, self.packs().map(|pack| pack.id.as_str()));
            StoreError::NotInstalled { id: id.into(), nearest: nearest.map(String::from) }
        })
    }

    fn with_id(&self, id: &str) -> &[ListedPack] {
        let start = self.packs.partition_point(|pack| pack.id.as_str() < id);
        let end = self.packs.partition_point(|pack| pack.id.as_str() <= id);
        &self.packs[start..end]
    }
}

fn card(PackPreview { manifest, picture }: &PackPreview) -> GameCard {
    GameCard {
        id: manifest.id.clone(),
        name: brief(&manifest.name, MAX_NAME_CHARACTERS),
        description: brief(&manifest.description, MAX_DESCRIPTION_CHARACTERS),
        translations: coinop_sim::language::read_manifest_translations(manifest).unwrap_or_default(),
        color: manifest.color.clone(),
        picture: manifest.picture.clone().zip(picture.clone()),
    }
}

/// The launcher is the way to the Mods screen, so nothing that could keep a player from it may load there.
fn is_safe_for_launcher(pack: &ListedPack) -> bool {
    let has_scripts = |pack: Pack| pack.paths().any(|path| path.starts_with("scripts/"));
    let is_meant_for_it = pack.manifest().is_some_and(|manifest| manifest.depends_on(LAUNCHER));
    is_meant_for_it && !pack.source.open().is_ok_and(has_scripts)
}
