//! What is on the shelf at one moment: which mods each game is offered, and which of them are on.

use std::{cmp::Reverse, collections::BTreeSet};

use coinop_packs::{Cover, Manifest, Pack, PackKind, Problem, nearest};
use coinop_sim::GameCard;

use crate::{Place, chrome::brief, files, preferences::Preferences};

pub(super) const EVERY_GAME: &str = "*";

#[derive(Clone)]
pub struct Item {
    /// Its file's name, if it cannot be read.
    pub id: String,
    pub place: Place,
    pub cover: Result<Cover, Vec<Problem>>,
    pub is_shipped: bool,
}

/// The games that a mod is for.
#[derive(Debug, PartialEq)]
pub enum Audience {
    Game(String),
    Every,
    /// It requires no game that is here, and this pack, which may be one.
    Unknown(String),
}

pub struct Stock {
    /// By id. Of several with one id, the one that is used comes first.
    items: Vec<Item>,
    preferences: Preferences,
    /// Why the player's choices could not be read.
    pub trouble: Option<String>,
}

impl Item {
    pub(super) fn new(place: Place, cover: Result<Cover, Vec<Problem>>, is_shipped: bool) -> Self {
        let name = || place.path().map(files::name_of).unwrap_or_default();
        let id = cover.as_ref().map_or_else(|_| name(), |cover| cover.manifest.id.clone());
        Self { id, place, cover, is_shipped }
    }

    pub fn manifest(&self) -> Option<&Manifest> {
        self.cover.as_ref().ok().map(|cover| &cover.manifest)
    }

    pub fn is_game(&self) -> bool {
        self.manifest().is_some_and(|manifest| manifest.kind == PackKind::Game)
    }
}

impl Stock {
    pub(super) fn new(mut items: Vec<Item>, preferences: Result<Preferences, String>) -> Self {
        // Nothing stands in for a shipped game, whose save it would get. Anything does for a shipped mod.
        items.sort_by_cached_key(|item| {
            let rank = if item.is_shipped { 2 * u8::from(!item.is_game()) } else { 1 };
            let version = item.manifest().map(|manifest| manifest.version.clone());
            (item.id.clone(), rank, Reverse(version), item.place.path().is_some_and(|path| path.is_file()))
        });
        Self {
            items,
            trouble: preferences.as_ref().err().cloned(),
            preferences: preferences.unwrap_or_default(),
        }
    }

    /// One for each id.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.items.chunk_by(|a, b| a.id == b.id).map(|same| &same[0])
    }

    pub fn find(&self, id: &str) -> Option<&Item> {
        self.items.get(self.items.partition_point(|item| *item.id < *id)).filter(|item| item.id == id)
    }

    /// The shipped ones first.
    pub fn games(&self) -> impl Iterator<Item = &Item> {
        [true, false]
            .into_iter()
            .flat_map(|shipped| self.items().filter(move |it| it.is_game() && it.is_shipped == shipped))
    }

    /// The games that the launcher lists.
    pub fn cards(&self) -> Vec<GameCard> {
        let card = |Cover { manifest, picture }: &Cover| GameCard {
            id: manifest.id.clone(),
            name: brief(&manifest.name, 100),
            description: brief(&manifest.description, 400),
            color: manifest.color.clone(),
            picture: manifest.picture.clone().zip(picture.clone()),
        };
        let covers = self.games().filter_map(|game| game.cover.as_ref().ok());
        covers.filter(|cover| !cover.manifest.hidden).map(card).collect()
    }

    /// `playing` is the id of a game that need not be on the shelf.
    pub fn audience(&self, item: &Item, playing: Option<&str>) -> Audience {
        let items = self.with_requirements(item);
        let required = || items.iter().filter_map(|item| item.manifest()).flat_map(|it| it.requires.keys());
        let game = required().find(|id| playing == Some(id.as_str()));
        let game = game.or_else(|| required().find(|id| self.find(id).is_some_and(Item::is_game)));
        let missing = required().find(|id| *id != "base" && self.find(id).is_none());
        game.cloned()
            .map(Audience::Game)
            .or(missing.cloned().map(Audience::Unknown))
            .unwrap_or(Audience::Every)
    }

    /// The problem of a mod that no game is offered, because a pack that it needs is missing.
    pub fn lack(&self, item: &Item, playing: Option<&str>) -> Option<Problem> {
        let Audience::Unknown(missing) = self.audience(item, playing) else { return None };
        Some(Problem::error(&item.id, "", 0, format!("it needs `{missing}`, which is not installed")))
    }

    pub fn is_offered(&self, item: &Item, game: &Manifest) -> bool {
        let fits = match self.audience(item, Some(&game.id)) {
            Audience::Game(id) => id == game.id,
            Audience::Every => true,
            Audience::Unknown(_) => false,
        };
        // The launcher is the way to the Mods screen, so nothing that could keep a player from it may load there.
        let is_harmless = || {
            let has_scripts = |pack: Pack| pack.paths().any(|path| path.starts_with("scripts/"));
            item.manifest().is_some_and(|it| it.depends_on(&game.id))
                && !item.place.open().is_ok_and(has_scripts)
        };
        let is_launcher = game.hidden && self.find(&game.id).is_some_and(|it| it.is_shipped);
        fits && !item.is_game() && (!is_launcher || is_harmless())
    }

    /// Whether the player wants a mod in a game, or without one, in games that they have made no choice for.
    pub fn is_on(&self, item: &Item, game: Option<&str>) -> bool {
        let choice = |game| self.preferences.mods.get(&item.id)?.get(game).copied();
        game.and_then(choice).or_else(|| choice(EVERY_GAME)).unwrap_or(!item.is_shipped)
    }

    /// With every copy of each, so that loading can say which it uses.
    pub(crate) fn switched_on(&self, game: &Manifest) -> Vec<Place> {
        let wanted =
            self.items().filter(|item| self.is_on(item, Some(&game.id)) && self.is_offered(item, game));
        wanted.flat_map(|item| self.copies(item)).map(|copy| copy.place.clone()).collect()
    }

    /// An item, and if it is installed, the others that are installed with its id.
    pub(super) fn copies<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        let from_first = &self.items[self.items.partition_point(|other| other.id < item.id)..];
        from_first
            .iter()
            .take_while(|other| other.id == item.id)
            .filter(|other| other.is_shipped == item.is_shipped)
    }

    pub(super) fn find_any(&self, id: &str) -> Result<&Item, String> {
        self.find(id).ok_or_else(|| {
            let near = nearest(id, self.items().map(|item| item.id.as_str()));
            let hint = near
                .map_or("`coinop mod list` shows what is".into(), |near| format!("did you mean `{near}`?"));
            format!("`{id}` is not installed; {hint}")
        })
    }

    pub fn find_mod(&self, id: &str) -> Result<&Item, String> {
        Some(self.find_any(id)?).filter(|item| !item.is_game()).ok_or(format!("`{id}` is a game, not a mod"))
    }

    /// A mod, then the mods here that it requires at any remove.
    pub fn with_requirements<'a>(&'a self, item: &'a Item) -> Vec<&'a Item> {
        let (mut items, mut seen, mut next) = (vec![item], BTreeSet::from([&item.id]), 0);
        while let Some(&item) = items.get(next) {
            let required =
                item.manifest().into_iter().flat_map(|it| it.requires.keys()).filter_map(|id| self.find(id));
            items.extend(required.filter(|other| !other.is_game() && seen.insert(&other.id)));
            next += 1;
        }
        items
    }
}
