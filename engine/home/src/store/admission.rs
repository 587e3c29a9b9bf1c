//! Whether a pack may be installed.

use coinop_packs::{API, Manifest, Pack, PackKind, Problem};

use super::{
    catalog::{ModTarget, PackCatalog},
    error::StoreError,
    listed_pack::ListedPack,
};
use crate::{
    game_sources::{ContentCheck, GameSources},
    pack_source::PackSource,
};

/// Refuses a pack that this Coinop cannot run, or whose id is not its to take.
pub(super) fn check_manifest(catalog: &PackCatalog, manifest: &Manifest) -> Result<(), StoreError> {
    let id = manifest.id.clone();
    if manifest.kind == PackKind::Base {
        return Err(StoreError::IsBase);
    }
    if manifest.api > API {
        return Err(StoreError::NewerApi { id, api: manifest.api });
    }
    // Ids name files, and some systems cannot tell those apart by case.
    let mut readable = catalog.packs().filter(|other| other.manifest().is_some());
    let Some(other) = readable.find(|other| other.id.to_lowercase() == id.to_lowercase()) else {
        return Ok(());
    };
    let is_game = manifest.kind == PackKind::Game;
    if other.id != id {
        Err(StoreError::IdDiffersInCase { id, other: other.id.clone() })
    } else if other.is_shipped_game() {
        Err(StoreError::IdOfShippedGame(id))
    } else if other.is_game() && !is_game {
        Err(StoreError::IdOfGame(id))
    } else if !other.is_game() && is_game {
        Err(StoreError::IdOfMod(id))
    } else {
        Ok(())
    }
}

/// Loads a pack, and refuses it for errors of its own. A mod cannot be judged until all that it requires is here.
/// One for every game must suit each that it names under `optional`, or if it names none that is here, any one.
pub(super) fn check_contents(
    catalog: &PackCatalog,
    pack: &Pack,
    base: &PackSource,
    check: ContentCheck,
) -> Result<(), StoreError> {
    let listed = ListedPack::read(PackSource::Memory(Ok(pack.clone())), false);
    let required_mods = catalog.with_requirements(&listed).into_iter().filter(|other| !other.is_game());
    let mods: Vec<PackSource> = required_mods.map(|other| other.source.clone()).collect();
    let is_own_error = |problem: &Problem| {
        problem.is_error() && problem.pack == pack.id() && (listed.is_game() || !problem.is_in_manifest())
    };
    let errors_in = |game: &ListedPack| {
        let sources = GameSources {
            base: base.clone(),
            game: game.source.clone(),
            mods: mods.clone(),
            installed: Vec::new(),
            check,
        };
        let mut errors = sources.prepare().problems;
        errors.retain(is_own_error);
        errors
    };
    let games = games_to_try(catalog, &listed);
    let named: Vec<_> = games.iter().filter(|game| pack.manifest().optional.contains_key(&game.id)).collect();
    for game in &named {
        let mut errors = errors_in(game);
        for error in &mut errors {
            error.message += &format!(" (in the game `{}`)", game.id);
        }
        if !errors.is_empty() {
            return Err(StoreError::Faulty(errors));
        }
    }
    if !named.is_empty() {
        return Ok(());
    }
    let mut outcome = Ok(());
    for game in games {
        let errors = errors_in(game);
        if errors.is_empty() {
            return Ok(());
        }
        outcome = Err(StoreError::Faulty(errors));
    }
    outcome
}

fn games_to_try<'a>(catalog: &'a PackCatalog, pack: &'a ListedPack) -> Vec<&'a ListedPack> {
    if pack.is_game() {
        return vec![pack];
    }
    match catalog.target(pack, None) {
        ModTarget::Game(id) => catalog.find(&id).into_iter().collect(),
        ModTarget::EveryGame => catalog.games().collect(),
        ModTarget::Missing(_) => Vec::new(),
    }
}
