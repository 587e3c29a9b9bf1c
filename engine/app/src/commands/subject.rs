//! The pack that `check` or `test` works on, with all that it needs to run.

use std::fs;

use coinop_host::{Packs, Place};
use coinop_packs::{Pack, PackKind, Problem};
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
        let place = if args.pack == "base" { library.base() } else { library.find(&args.pack)? };
        let pack = place.open();
        let empty = Place::Memory(Pack::from_files("empty-game", [("pack.yaml".into(), EMPTY_GAME.into())]));
        let given = args.game.as_deref().map(|game| library.find(game)).transpose()?;
        let mut packs = library.packs(given.clone().unwrap_or(empty), &args.mods)?;
        match pack.as_ref().map(|pack| pack.manifest().kind) {
            Ok(PackKind::Base) => packs.base = place,
            Ok(PackKind::Game) => packs.game = place,
            // A pack whose manifest cannot be read is reported, and left out, just as a faulty mod is.
            Ok(PackKind::Mod) | Err(_) => {
                packs.mods.insert(0, place);
                if let Some(game) = given.or_else(|| required_game(&packs.mods, &library)) {
                    packs.game = game;
                }
            }
        }
        // Nothing here can really start a game, so a launcher that is being worked on may ask too.
        let is_launcher = packs.game.open().is_ok_and(|game| game.id() == LAUNCHER);
        Ok(Self { pack, packs, cards: is_launcher.then(|| library.cards()) })
    }
}

/// The game that the mods require: a shipped one, or one in a folder beside the first mod.
fn required_game(places: &[Place], library: &Library) -> Option<Place> {
    let mods: Vec<Pack> = places.iter().filter_map(|place| place.open().ok()).collect();
    let is_given = |id: &str| id == "base" || mods.iter().any(|pack| pack.id() == id);
    let wanted = mods.iter().flat_map(|pack| pack.manifest().requires.keys()).filter(|id| !is_given(id));
    let wanted: Vec<&String> = wanted.collect();
    let first = wanted.first()?;
    let found = wanted.iter().find_map(|id| library.shipped(id)).or_else(|| neighbour(&places[0], &wanted));
    if found.is_none() {
        log(format_args!("note: if `{first}` is a game, say where it is with `--game PATH`"));
    }
    found
}

fn neighbour(of: &Place, ids: &[&String]) -> Option<Place> {
    let Place::Disk(path) = of else { return None };
    let entries = fs::read_dir(path.canonicalize().ok()?.parent()?).ok()?.flatten();
    let mut folders: Vec<_> =
        entries.map(|entry| entry.path()).filter(|it| it.join("pack.yaml").exists()).collect();
    folders.sort();
    let is_wanted =
        |pack: Pack| pack.manifest().kind == PackKind::Game && ids.iter().any(|id| *id == pack.id());
    folders.into_iter().map(Place::Disk).find(|place| place.open().is_ok_and(is_wanted))
}
