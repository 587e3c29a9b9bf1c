//! The pack that `check` or `test` works on, with all that it needs to run.

use std::{collections::BTreeSet, fs};

use coinop_home::{GameSources, LAUNCHER, PackSource};
use coinop_packs::{Manifest, Pack, PackKind, Problem};
use coinop_sim::GameCard;

use crate::{
    args::PackArgs,
    context::CommandContext,
    failure::CommandResult,
    finder::{FoundGame, PackFinder},
    terminal::log,
};

pub(super) struct TargetPack {
    pub(super) pack: Result<Pack, Vec<Problem>>,
    pub(super) sources: GameSources,
    pub(super) cards: Option<Vec<GameCard>>,
    /// For a mod that requires no game: each that it names under `optional`, with its id. `sources` has an empty one.
    pub(super) optional_games: Vec<(String, FoundGame)>,
}

impl TargetPack {
    pub(super) fn find(args: &PackArgs, context: &CommandContext) -> CommandResult<Self> {
        Self::find_with(args, &PackFinder::new(context), context)
    }

    pub(super) fn find_with(
        args: &PackArgs,
        finder: &PackFinder,
        context: &CommandContext,
    ) -> CommandResult<Self> {
        let source = if args.pack == "base" { context.base_pack() } else { finder.find(&args.pack)? };
        let pack = source.open();
        let empty = PackSource::empty_game();
        let given = match &args.game {
            Some(name) => Some(finder.find(name)?),
            None => None,
        };
        let mut sources = finder.store().sources(given.clone().unwrap_or(empty), finder.mods(&args.mods)?);
        let mut optional_games = Vec::new();
        match pack.as_ref().map(|pack| pack.manifest().kind) {
            Ok(PackKind::Base) => sources.base = source,
            Ok(PackKind::Game) => sources.game = source,
            // A pack whose manifest cannot be read is reported, and left out, just as a faulty mod is.
            Ok(PackKind::Mod) | Err(_) => {
                sources.mods.insert(0, source);
                if !add_requirements(&mut sources, given.is_some(), finder, context) {
                    optional_games = find_optional_games(&sources, finder, context);
                }
            }
        }
        Ok(Self { pack, cards: cards_for(&sources, finder), sources, optional_games })
    }

    /// The games that its tests run in. Each has its id if the pack does not require it.
    pub(super) fn games_for_tests(self) -> Vec<(Option<String>, FoundGame)> {
        if self.optional_games.is_empty() {
            return vec![(None, FoundGame { sources: self.sources, cards: self.cards })];
        }
        self.optional_games.into_iter().map(|(id, game)| (Some(id), game)).collect()
    }
}

/// Nothing here can really start a game, so a launcher that is being worked on may ask too.
fn cards_for(sources: &GameSources, finder: &PackFinder) -> Option<Vec<GameCard>> {
    let is_launcher = sources.game.open().is_ok_and(|game| game.id() == LAUNCHER);
    is_launcher.then(|| finder.catalog().cards())
}

/// The games that the first mod names under `optional`, each with the same mods.
fn find_optional_games(
    sources: &GameSources,
    finder: &PackFinder,
    context: &CommandContext,
) -> Vec<(String, FoundGame)> {
    let Some(manifest) = sources.mods[0].manifest() else { return Vec::new() };
    let mut games = Vec::new();
    for id in manifest.optional.into_keys().filter(|id| id != "base") {
        match find_pack(&id, &sources.mods[0], finder, context) {
            Some(game) if game.manifest().is_some_and(|it| it.kind == PackKind::Game) => {
                let sources = GameSources { game, ..sources.clone() };
                games.push((id, FoundGame { cards: cards_for(&sources, finder), sources }));
            }
            Some(_) => {}
            None => log(format_args!("note: if `{id}` is a game, say where it is with `--game PATH`")),
        }
    }
    games
}

/// Adds the mods that the first mod requires to a game.
pub(super) fn add_required_mods(sources: &mut GameSources, finder: &PackFinder, context: &CommandContext) {
    add_requirements(sources, true, finder, context);
}

/// Adds the game and the mods that the first mod requires, and says whether there is a game.
fn add_requirements(
    sources: &mut GameSources,
    mut has_game: bool,
    finder: &PackFinder,
    context: &CommandContext,
) -> bool {
    let mut known: Vec<Manifest> =
        sources.mods.iter().chain([&sources.game]).filter_map(PackSource::manifest).collect();
    let mut sought = BTreeSet::from(["base".to_owned()]);
    loop {
        let mut required = known.iter().flat_map(|manifest| manifest.requires.keys());
        let Some(id) =
            required.find(|id| known.iter().all(|it| it.id != **id) && sought.insert((*id).clone()))
        else {
            return has_game;
        };
        let found = find_pack(id, &sources.mods[0], finder, context);
        match found.and_then(|source| Some((source.manifest()?, source))) {
            Some((manifest, source)) if manifest.kind == PackKind::Mod => {
                sources.mods.push(source);
                known.push(manifest);
            }
            Some((_, source)) if !has_game => {
                sources.game = source;
                has_game = true;
            }
            None if !has_game => {
                log(format_args!("note: if `{id}` is a game, say where it is with `--game PATH`"))
            }
            _ => {}
        }
    }
}

/// From the catalog, or else from the folders beside another pack.
fn find_pack(
    id: &str,
    beside: &PackSource,
    finder: &PackFinder,
    context: &CommandContext,
) -> Option<PackSource> {
    finder.catalog().find(id).map(|pack| pack.source.clone()).or_else(|| neighbour(beside, id, context))
}

fn neighbour(of: &PackSource, id: &str, context: &CommandContext) -> Option<PackSource> {
    let entries = fs::read_dir(of.path()?.canonicalize().ok()?.parent()?).ok()?.flatten();
    let mut folders: Vec<_> =
        entries.map(|entry| entry.path()).filter(|it| it.join("pack.yaml").exists()).collect();
    folders.sort();
    folders
        .into_iter()
        .map(|folder| context.pack_at(folder))
        .find(|source| source.manifest().is_some_and(|it| it.id == id))
}
