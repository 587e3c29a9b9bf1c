//! Puts a pack on the shelf, and takes one off. Neither touches a save.

use std::{fs, path::Path};

use coinop_packs::{API, Cover, Manifest, Pack, PackKind, Problem, Version};

use super::{Audience, Item, Shelf, Stock};
use crate::{
    Packs, Place,
    files::{self, MODS},
    preferences::Preferences,
};

/// Where a folder goes when it is removed or replaced, since it may be an author's only copy.
const REMOVED: &str = "removed";
const MOST_REASONS: usize = 5;

pub struct Installed {
    pub manifest: Manifest,
    /// The version that it took the place of.
    pub replaced: Option<Version>,
}

impl Shelf {
    /// Checks a pack, and keeps a copy of it. After an error nothing has changed. Needs a 16 MiB stack.
    pub fn install(&self, source: &Place) -> Result<Installed, String> {
        let (home, stock) = (self.folder()?, self.stock());
        let pack = source.open().map_err(|problems| reasons(&problems))?;
        admit(&stock, pack.manifest())?;
        let errors = self.errors_of(&stock, &pack);
        if !errors.is_empty() {
            return Err(reasons(&errors));
        }
        let (id, old) = (pack.id(), stock.find(pack.id()).filter(|old| !old.is_shipped));
        let old_paths: Vec<&Path> =
            old.iter().flat_map(|old| stock.copies(old)).filter_map(|it| it.place.path()).collect();
        // The usual name may be that of another pack's file, which the player has put there.
        let names =
            (1..).map(|number| if number == 1 { format!("{id}.zip") } else { format!("{id}-{number}.zip") });
        let is_free = |path: &Path| !path.exists() || path.is_file() && old_paths.contains(&path);
        let file =
            names.map(|name| home.join(MODS).join(name)).find(|path| is_free(path)).unwrap_or_default();
        files::write_whole(&file, &pack.to_zip().map_err(|error| error.to_string())?)?;
        old_paths.iter().filter(|path| **path != file).try_for_each(|path| discard(home, path))?;
        if old.is_none() && Preferences::read(home).is_ok_and(|it| it.mods.contains_key(id)) {
            Preferences::change(home, |preferences| drop(preferences.mods.remove(id)))?;
        }
        let replaced = old.and_then(Item::manifest).map(|old| old.version.clone());
        Ok(Installed { manifest: pack.manifest().clone(), replaced })
    }

    pub fn remove(&self, id: &str) -> Result<(), String> {
        let (home, stock) = (self.folder()?, self.stock());
        let item = stock.find_any(id)?;
        if item.is_shipped {
            let advice = if item.is_game() { "" } else { "; switch it off instead" };
            return Err(format!("`{id}` is part of Coinop, and cannot be removed{advice}"));
        }
        stock.copies(item).filter_map(|copy| copy.place.path()).try_for_each(|path| discard(home, path))
    }

    /// What is wrong with the pack itself. A mod cannot be judged until all that it requires is here.
    fn errors_of(&self, stock: &Stock, pack: &Pack) -> Vec<Problem> {
        let item = Item::new(Place::Memory(Ok(pack.clone())), Ok(Cover::of(pack)), false);
        let needed = stock.with_requirements(&item);
        let games: Vec<Place> = match stock.audience(&item, None) {
            _ if item.is_game() => vec![item.place.clone()],
            Audience::Game(id) => stock.find(&id).map(|game| game.place.clone()).into_iter().collect(),
            Audience::Every => stock.games().map(|game| game.place.clone()).collect(),
            Audience::Unknown(_) => Vec::new(),
        };
        let mods: Vec<Place> = needed.iter().filter(|it| !it.is_game()).map(|it| it.place.clone()).collect();
        let errors_on = |game: Place| {
            let packs = Packs {
                base: self.base.clone(),
                game,
                mods: mods.clone(),
                installed: Vec::new(),
                check: self.check,
            };
            let is_own = |problem: &Problem| {
                problem.pack == pack.id() && (item.is_game() || !problem.is_in_manifest())
            };
            let mut problems = packs.prepare().problems;
            problems.retain(|problem| problem.is_error() && is_own(problem));
            problems
        };
        // A mod for every game need only suit one.
        let mut errors = Vec::new();
        for game in games {
            errors = errors_on(game);
            if errors.is_empty() {
                break;
            }
        }
        errors
    }
}

fn admit(stock: &Stock, manifest: &Manifest) -> Result<(), String> {
    let Manifest { id, kind, api, .. } = manifest;
    // Ids name files, and some systems cannot tell those apart by case.
    let namesake = stock
        .items()
        .find(|other| other.manifest().is_some() && other.id.to_lowercase() == id.to_lowercase());
    Err(match namesake {
        _ if *kind == PackKind::Base => "`base` is part of Coinop, and cannot be replaced".into(),
        _ if *api > API => format!("`{id}` needs api {api}, and this Coinop has api {API}; update Coinop"),
        Some(other) if other.id != *id => {
            format!("the id `{id}` differs only in case from `{}`, which is here", other.id)
        }
        Some(other) if other.is_game() && other.is_shipped => {
            format!("the id `{id}` belongs to a game that ships with Coinop")
        }
        Some(other) if other.is_game() != (*kind == PackKind::Game) => {
            format!(
                "the id `{id}` belongs to a {} that is here",
                if other.is_game() { "game" } else { "mod" }
            )
        }
        _ => return Ok(()),
    })
}

fn discard(home: &Path, path: &Path) -> Result<(), String> {
    let outcome = if path.is_dir() {
        let name = files::next_name(home, &[REMOVED], &files::name_of(path));
        fs::create_dir_all(home.join(REMOVED)).and_then(|()| fs::rename(path, home.join(REMOVED).join(name)))
    } else {
        fs::remove_file(path)
    };
    outcome.map_err(|error| format!("cannot remove {}: {error}", files::shown(path)))
}

fn reasons(problems: &[Problem]) -> String {
    let lines =
        problems.iter().take(MOST_REASONS).map(|problem| problem.to_string().replacen("error: ", "", 1));
    let more = problems.len().checked_sub(MOST_REASONS + 1).map(|more| format!("and {} more", more + 1));
    lines.chain(more).collect::<Vec<_>>().join("\n")
}
