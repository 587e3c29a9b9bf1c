//! `coinop mod list`: each mod and installed game, where it is on, and what is wrong with it.

use std::collections::BTreeMap;

use coinop_home::{ListedPack, ModRecord};
use coinop_packs::{Manifest, PackKind, Problem};
use serde_json::{Value, json};

use crate::{
    failure::CommandResult,
    finder::PackFinder,
    terminal::{log, print},
};

pub(super) struct PackListing {
    pub(super) pack: ListedPack,
    /// Whether it is on, in each game that it is offered to.
    games: BTreeMap<String, bool>,
    pub(super) problems: Vec<Problem>,
}

pub(super) fn list(finder: &PackFinder, game: Option<&str>, as_json: bool) -> CommandResult {
    let game = game_named(finder, game)?;
    let listings = listings(finder, game.as_ref());
    finder.warn_of_preferences();
    let record = finder.store().record().inspect_err(|error| log(format_args!("warning: {error}")));
    let record = record.unwrap_or_default();
    if as_json {
        return print(
            json!({"packs": listings.iter().map(|listing| listing.json(&record)).collect::<Value>()}),
        );
    }
    let width = listings.iter().map(|listing| listing.pack.id.chars().count()).max().unwrap_or(0);
    for listing in &listings {
        let (name, version) =
            listing.pack.manifest().map(|it| (&*it.name, it.version.to_string())).unwrap_or_default();
        let line = format!("{:<width$}  {version:<8}  {name}: {}", listing.pack.id, listing.status());
        let pin = if record.is_pinned(&listing.pack.id) { "; pinned" } else { "" };
        print(line.replace(char::is_control, " ") + pin)?;
        for problem in &listing.problems {
            print(format_args!("    {problem}"))?;
        }
    }
    Ok(())
}

/// The game that `--game` names, if that was given.
pub(super) fn game_named(finder: &PackFinder, name: Option<&str>) -> CommandResult<Option<Manifest>> {
    let Some(name) = name else { return Ok(None) };
    match finder.find(name)?.manifest() {
        Some(game) if game.kind == PackKind::Game => Ok(Some(game)),
        _ => Err(format!("`{name}` is not a game").into()),
    }
}

pub(super) fn listings(finder: &PackFinder, only: Option<&Manifest>) -> Vec<PackListing> {
    let catalog = finder.catalog();
    let games: Vec<&Manifest> =
        only.map_or_else(|| catalog.games().filter_map(ListedPack::manifest).collect(), |game| vec![game]);
    let mut found: Vec<Problem> = Vec::new();
    for pack in games.iter().filter_map(|game| catalog.find(&game.id)) {
        let sources = finder.store().sources_as_chosen(catalog, pack.source.clone(), Vec::new());
        if !sources.installed.is_empty() || !pack.is_shipped {
            found.extend(sources.prepare().problems);
        }
    }
    let listing = |pack: &ListedPack| {
        let offered = games.iter().filter(|game| catalog.is_offered(pack, game));
        let games: BTreeMap<_, _> =
            offered.map(|game| (game.id.clone(), catalog.is_on(pack, Some(&game.id)))).collect();
        let mut problems: Vec<Problem> = pack.preview.as_ref().err().cloned().unwrap_or_default();
        problems.extend(catalog.missing_requirement(pack, only.map(|game| game.id.as_str())));
        for problem in found.iter().filter(|problem| problem.pack == pack.id) {
            if !problems.contains(problem) {
                problems.push(problem.clone());
            }
        }
        PackListing { pack: pack.clone(), games, problems }
    };
    let listings = catalog.packs().filter(|pack| !pack.is_shipped_game()).map(listing);
    listings.filter(|it| only.is_none() || !it.games.is_empty()).collect()
}

impl PackListing {
    fn status(&self) -> String {
        let on: Vec<&str> = self.games.iter().filter(|(_, on)| **on).map(|(game, _)| game.as_str()).collect();
        match self.pack.manifest() {
            None => "cannot be read".into(),
            Some(_) if self.pack.is_game() => "a game".into(),
            Some(_) if self.games.is_empty() => "for no game that is installed".into(),
            Some(_) if on.is_empty() => "off".into(),
            Some(_) => format!("on for {}", on.join(", ")),
        }
    }

    fn json(&self, record: &ModRecord) -> Value {
        let manifest = self.pack.manifest();
        json!({
            "id": self.pack.id,
            "kind": manifest.map(|it| it.kind),
            "version": manifest.map(|it| &it.version),
            "name": manifest.map(|it| &it.name),
            "description": manifest.map(|it| &it.description),
            "shipped": self.pack.is_shipped,
            "index": record.index_of(&self.pack.id),
            "pinned": record.is_pinned(&self.pack.id),
            "games": self.games,
            "problems": self.problems,
        })
    }
}
