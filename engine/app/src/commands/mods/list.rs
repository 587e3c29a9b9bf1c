//! `coinop mod list`: each mod and installed game, where it is on, and what is wrong with it.

use std::collections::BTreeMap;

use coinop_host::Item;
use coinop_packs::{Manifest, PackKind, Problem};
use serde_json::{Value, json};

use crate::{
    commands::{Outcome, log, say},
    library::Library,
};

pub(super) struct Listing {
    pub(super) item: Item,
    /// Whether it is on, in each game that it is offered to.
    games: BTreeMap<String, bool>,
    pub(super) problems: Vec<Problem>,
}

pub(super) fn list(library: &Library, game: Option<&str>, as_json: bool) -> Outcome {
    let game = game.map(|name| game_named(library, name)).transpose()?;
    let listings = listings(library, game.as_ref());
    library.stock.trouble.iter().for_each(|trouble| log(format_args!("warning: {trouble}")));
    if as_json {
        return say(json!({"packs": listings.iter().map(Listing::json).collect::<Value>()}));
    }
    let width = listings.iter().map(|listing| listing.item.id.chars().count()).max().unwrap_or(0);
    for listing in &listings {
        let (name, version) =
            listing.item.manifest().map(|it| (&*it.name, it.version.to_string())).unwrap_or_default();
        let line = format!("{:<width$}  {version:<8}  {name}: {}", listing.item.id, listing.status());
        say(line.replace(char::is_control, " "))?;
        listing.problems.iter().try_for_each(|problem| say(format_args!("    {problem}")))?;
    }
    Ok(())
}

pub(super) fn game_named(library: &Library, name: &str) -> Outcome<Manifest> {
    let game = library.find(name)?.manifest().filter(|manifest| manifest.kind == PackKind::Game);
    game.ok_or_else(|| format!("`{name}` is not a game").into())
}

pub(super) fn listings(library: &Library, only: Option<&Manifest>) -> Vec<Listing> {
    let stock = &library.stock;
    let games: Vec<&Manifest> =
        only.map_or_else(|| stock.games().filter_map(Item::manifest).collect(), |game| vec![game]);
    let mut found: Vec<Problem> = Vec::new();
    for item in games.iter().filter_map(|game| stock.find(&game.id)) {
        let packs = library.shelf.packs(stock, item.place.clone(), Vec::new());
        if !packs.installed.is_empty() || !item.is_shipped {
            found.extend(packs.prepare().problems);
        }
    }
    let listing = |item: &Item| {
        let offered = games.iter().filter(|game| stock.is_offered(item, game));
        let games: BTreeMap<_, _> =
            offered.map(|game| (game.id.clone(), stock.is_on(item, Some(&game.id)))).collect();
        let mut problems: Vec<Problem> = item.cover.as_ref().err().cloned().unwrap_or_default();
        problems.extend(stock.lack(item, only.map(|game| game.id.as_str())));
        for problem in found.iter().filter(|problem| problem.pack == item.id) {
            if !problems.contains(problem) {
                problems.push(problem.clone());
            }
        }
        Listing { item: item.clone(), games, problems }
    };
    let listings = stock.items().filter(|item| !(item.is_game() && item.is_shipped)).map(listing);
    listings.filter(|it| only.is_none() || !it.games.is_empty()).collect()
}

impl Listing {
    fn status(&self) -> String {
        let on: Vec<&str> = self.games.iter().filter(|(_, on)| **on).map(|(game, _)| game.as_str()).collect();
        match self.item.manifest() {
            None => "cannot be read".into(),
            Some(_) if self.item.is_game() => "a game".into(),
            Some(_) if self.games.is_empty() => "for no game that is installed".into(),
            Some(_) if on.is_empty() => "off".into(),
            Some(_) => format!("on for {}", on.join(", ")),
        }
    }

    fn json(&self) -> Value {
        let manifest = self.item.manifest();
        json!({
            "id": self.item.id,
            "kind": manifest.map(|it| it.kind),
            "version": manifest.map(|it| &it.version),
            "name": manifest.map(|it| &it.name),
            "description": manifest.map(|it| &it.description),
            "shipped": self.item.is_shipped,
            "games": self.games,
            "problems": self.problems,
        })
    }
}
