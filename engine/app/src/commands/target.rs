//! The pack that `check` or `test` works on, with all that it needs to run.

use std::{collections::BTreeSet, fs};

use coinop_home::{GameSources, LAUNCHER, PackSource};
use coinop_packs::{Manifest, Pack, PackKind, Problem};
use coinop_sim::GameCard;

use crate::{
    args::PackArgs, context::CommandContext, failure::CommandResult, finder::PackFinder, terminal::log,
};

const EMPTY_GAME: &str = "{id: empty-game, kind: game, version: 1.0.0, api: 1}";

pub(super) struct TargetPack {
    pub(super) pack: Result<Pack, Vec<Problem>>,
    pub(super) sources: GameSources,
    pub(super) cards: Option<Vec<GameCard>>,
}

impl TargetPack {
    pub(super) fn find(args: &PackArgs, context: &CommandContext) -> CommandResult<Self> {
        let finder = PackFinder::new(context);
        let source = if args.pack == "base" { context.base_pack() } else { finder.find(&args.pack)? };
        let pack = source.open();
        let empty =
            PackSource::Memory(Pack::from_files("empty-game", [("pack.yaml".into(), EMPTY_GAME.into())]));
        let given = match &args.game {
            Some(name) => Some(finder.find(name)?),
            None => None,
        };
        let mut sources = finder.store().sources(given.clone().unwrap_or(empty), finder.mods(&args.mods)?);
        match pack.as_ref().map(|pack| pack.manifest().kind) {
            Ok(PackKind::Base) => sources.base = source,
            Ok(PackKind::Game) => sources.game = source,
            // A pack whose manifest cannot be read is reported, and left out, just as a faulty mod is.
            Ok(PackKind::Mod) | Err(_) => {
                sources.mods.insert(0, source);
                add_requirements(&mut sources, given.is_some(), &finder, context);
            }
        }
        // Nothing here can really start a game, so a launcher that is being worked on may ask too.
        let is_launcher = sources.game.open().is_ok_and(|game| game.id() == LAUNCHER);
        Ok(Self { pack, sources, cards: is_launcher.then(|| finder.catalog().cards()) })
    }
}

/// Adds the game and the mods that the first mod requires, from the catalog or else from the folders beside it.
fn add_requirements(
    sources: &mut GameSources,
    mut has_game: bool,
    finder: &PackFinder,
    context: &CommandContext,
) {
    let mut known: Vec<Manifest> =
        sources.mods.iter().chain([&sources.game]).filter_map(PackSource::manifest).collect();
    let mut sought = BTreeSet::from(["base".to_owned()]);
    loop {
        let mut required = known.iter().flat_map(|manifest| manifest.requires.keys());
        let Some(id) =
            required.find(|id| known.iter().all(|it| it.id != **id) && sought.insert((*id).clone()))
        else {
            return;
        };
        let found = finder
            .catalog()
            .find(id)
            .map(|pack| pack.source.clone())
            .or_else(|| neighbour(&sources.mods[0], id, context));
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
