//! What the Mods screen says of each pack on the shelf.

use coinop_draw::Picture;
use coinop_packs::{Cover, Manifest, Problem};
use xxhash_rust::xxh3::xxh3_64;

use super::{ModsScreen, Status};
use crate::{Item, Stock};

pub(super) struct Row {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) manifest: Option<Manifest>,
    /// With a name that no other picture has.
    pub(super) picture: Option<(String, Picture)>,
    /// None for what has no switch: a game, or a mod that cannot be used here.
    pub(super) is_on: Option<bool>,
    pub(super) is_shipped: bool,
    pub(super) is_removable: bool,
    pub(super) is_for_launcher: bool,
    pub(super) problems: Vec<Problem>,
}

impl ModsScreen {
    pub(super) fn read_shelf(&mut self) {
        let (stock, playing) = (self.shelf.stock(), &self.playing.game);
        let is_launcher = playing.hidden && stock.find(&playing.id).is_some_and(|it| it.is_shipped);
        self.games = stock.games().filter_map(Item::manifest).filter(|game| !game.hidden).cloned().collect();
        if !is_launcher && self.games.iter().all(|game| game.id != playing.id) {
            self.games.insert(0, playing.clone());
        }
        let game =
            self.games.iter().find(|game| game.id == self.chosen).or(self.games.first()).unwrap_or(playing);
        self.chosen.clone_from(&game.id);
        let problems = match stock.find(&game.id).filter(|_| game.id != playing.id) {
            Some(other) => self.shelf.packs(&stock, other.place.clone(), Vec::new()).prepare().problems,
            None => self.playing.problems.clone(),
        };
        let row = |item: &Item| {
            let mut row = Row::new(&stock, item, game, &problems)?;
            row.is_removable &= item.id != playing.id;
            row.is_for_launcher = is_launcher && stock.is_offered(item, playing);
            Some(row)
        };
        self.rows = stock.items().filter_map(row).collect();
        self.rows.sort_by_cached_key(|row| (row.id != game.id, row.is_shipped, row.name.to_lowercase()));
        if let Some(trouble) = stock.trouble.filter(|_| matches!(self.status, Status::Hint)) {
            self.status = Status::Failed("because", trouble);
        }
    }
}

impl Row {
    /// None for a pack that has nothing to do with this game.
    fn new(stock: &Stock, item: &Item, game: &Manifest, problems: &[Problem]) -> Option<Self> {
        let own = || problems.iter().filter(|problem| problem.pack == item.id).cloned().collect();
        let (is_on, problems) = match (&item.cover, stock.lack(item, Some(&game.id))) {
            (Err(problems), _) => (None, problems.clone()),
            _ if item.is_game() => (item.id == game.id && !item.is_shipped).then(|| (None, own()))?,
            (_, Some(lack)) => (None, vec![lack]),
            _ => stock.is_offered(item, game).then(|| (Some(stock.is_on(item, Some(&game.id))), own()))?,
        };
        let picture = |Cover { manifest, picture }: &Cover| {
            let (file, bytes) = manifest.picture.as_ref().zip(picture.as_ref())?;
            Some((format!("cover/{:x}", xxh3_64(bytes)), Picture::read(file, bytes).ok()?))
        };
        Some(Self {
            id: item.id.clone(),
            name: item.manifest().map_or(&item.id, |manifest| &manifest.name).clone(),
            manifest: item.manifest().cloned(),
            picture: item.cover.as_ref().ok().and_then(picture),
            is_on,
            is_shipped: item.is_shipped,
            is_removable: !item.is_shipped,
            is_for_launcher: false,
            problems,
        })
    }
}
