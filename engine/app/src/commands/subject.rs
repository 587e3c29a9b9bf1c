//! The pack that `check` or `test` works on, with all that it needs to run.

use std::{collections::BTreeSet, fs};

use coinop_host::{Packs, Place};
use coinop_packs::{Manifest, Pack, PackKind, Problem};
use coinop_sim::GameCard;

use super::{Outcome, log};
use crate::{
    cli::{Global, PackArgs},
    library::{LAUNCHER, Library},
};

const EMPTY_GAME: &str = "{id: empty-game, kind: game, version: 1.0.0, api: 1}";

pub(super) struct Subject {
    pub(super) pack: Result<Pack, Vec<Problem>>,
    pub(super) packs: Packs,
    pub(super) cards: Option<Vec<GameCard>>,
}

impl Subject {
    pub(super) fn find(args: &PackArgs, global: &Global) -> Outcome<Self> {
        let library = Library::new(global);
        let place =
            if args.pack == "base" { library.shelf.base.clone() } else { library.find(&args.pack)? };
        let pack = place.open();
        let empty = Place::Memory(Pack::from_files("empty-game", [("pack.yaml".into(), EMPTY_GAME.into())]));
        let given = args.game.as_deref().map(|game| library.find(game)).transpose()?;
        let mut packs = library.packs(given.clone().unwrap_or(empty), library.mods(&args.mods)?);
        match pack.as_ref().map(|pack| pack.manifest().kind) {
            Ok(PackKind::Base) => packs.base = place,
            Ok(PackKind::Game) => packs.game = place,
            // A pack whose manifest cannot be read is reported, and left out, just as a faulty mod is.
            Ok(PackKind::Mod) | Err(_) => {
                packs.mods.insert(0, place);
                complete(&mut packs, given.is_some(), &library);
            }
        }
        // Nothing here can really start a game, so a launcher that is being worked on may ask too.
        let is_launcher = packs.game.open().is_ok_and(|game| game.id() == LAUNCHER);
        Ok(Self { pack, packs, cards: is_launcher.then(|| library.stock.cards()) })
    }
}

/// Adds the game and the mods that the first mod requires, from the shelf or else from the folders beside it.
fn complete(packs: &mut Packs, mut has_game: bool, library: &Library) {
    let mut known: Vec<Manifest> =
        packs.mods.iter().chain([&packs.game]).filter_map(Place::manifest).collect();
    let mut sought = BTreeSet::from(["base".to_owned()]);
    loop {
        let mut required = known.iter().flat_map(|manifest| manifest.requires.keys());
        let Some(id) =
            required.find(|id| known.iter().all(|it| it.id != **id) && sought.insert((*id).clone()))
        else {
            return;
        };
        let found =
            library.stock.find(id).map(|item| item.place.clone()).or_else(|| neighbour(&packs.mods[0], id));
        match found.and_then(|place| Some((place.manifest()?, place))) {
            Some((manifest, place)) if manifest.kind == PackKind::Mod => {
                packs.mods.push(place);
                known.push(manifest);
            }
            Some((_, place)) if !has_game => (packs.game, has_game) = (place, true),
            None if !has_game => {
                log(format_args!("note: if `{id}` is a game, say where it is with `--game PATH`"))
            }
            _ => {}
        }
    }
}

fn neighbour(of: &Place, id: &str) -> Option<Place> {
    let entries = fs::read_dir(of.path()?.canonicalize().ok()?.parent()?).ok()?.flatten();
    let mut folders: Vec<_> =
        entries.map(|entry| entry.path()).filter(|it| it.join("pack.yaml").exists()).collect();
    folders.sort();
    folders.into_iter().map(Place::Disk).find(|place| place.manifest().is_some_and(|it| it.id == id))
}
