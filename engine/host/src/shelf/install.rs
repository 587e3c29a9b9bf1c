//! Puts a pack on the shelf, and takes one off. Neither touches a save.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use coinop_packs::{API, Cover, Manifest, Pack, PackKind, Problem, Version};

use super::{Audience, Item, Shelf, Stock};
use crate::{
    Packs, Place,
    files::{self, MODS, PendingFile},
    preferences::Preferences,
};

/// Where a pack goes that may be its author's only copy.
const REMOVED: &str = "removed";
const MOST_REASONS: usize = 5;

pub struct Installed {
    pub manifest: Manifest,
    /// The version that it took the place of.
    pub replaced: Option<Version>,
}

impl Shelf {
    /// Checks a folder or a zip, and keeps a copy of it: of a zip, byte for byte. One that is on the shelf already
    /// stays as it is. After an error nothing has changed. Needs a 16 MiB stack.
    pub fn install(&self, source: &Path) -> Result<Installed, String> {
        let pack = Pack::open(source).map_err(|problems| reasons(&problems))?;
        if source.is_dir() {
            let zip = pack.to_zip().map_err(|error| error.to_string())?;
            return self.put(&pack, Some(source), &*zip);
        }
        let zip = File::open(source).map_err(|error| format!("it cannot be read: {error}"))?;
        self.put(&pack, Some(source), zip)
    }

    /// The same, for a zip in memory. `origin` says where it came from, for messages.
    pub fn install_zip(&self, origin: &str, zip: &[u8]) -> Result<Installed, String> {
        let pack = Pack::from_zip(origin, zip).map_err(|problems| reasons(&problems))?;
        self.put(&pack, Path::new(origin).is_file().then_some(Path::new(origin)), zip)
    }

    fn put(&self, pack: &Pack, source: Option<&Path>, zip: impl Read) -> Result<Installed, String> {
        let home = self.folder()?;
        let stock = self.stock();
        admit(&stock, pack.manifest())?;
        let errors = self.errors_of(&stock, pack);
        if !errors.is_empty() {
            return Err(reasons(&errors));
        }
        let id = pack.id();
        let is_source = |item: &&Item| {
            source.zip(item.place.path()).is_some_and(|(source, path)| files::is_same_file(source, path))
        };
        let installed = stock.find(id).filter(|item| !item.is_shipped);
        let (in_place, old): (Vec<&Item>, Vec<&Item>) =
            installed.into_iter().flat_map(|item| stock.copies(item)).partition(is_source);
        let mut old_paths: Vec<&Path> = old.iter().filter_map(|item| item.place.path()).collect();
        for path in &old_paths {
            keep_if_hand_made(home, path)?;
        }
        if in_place.is_empty() {
            let file = free_name(home, id, &old_paths);
            files::write(&file, PendingFile::create, zip)?;
            old_paths.retain(|path| *path != file);
        }
        old_paths.iter().try_for_each(|path| discard(home, path))?;
        if old.is_empty() && Preferences::read(home).is_ok_and(|it| it.mods.contains_key(id)) {
            Preferences::change(home, |preferences| drop(preferences.mods.remove(id)))?;
        }
        let replaced = old.first().and_then(|item| item.manifest()).map(|old| old.version.clone());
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

/// The usual name may be that of another pack's file, or of a link to a file that is not the shelf's to replace.
fn free_name(home: &Path, id: &str, replaceable: &[&Path]) -> PathBuf {
    let name = |number| if number == 1 { format!("{id}.zip") } else { format!("{id}-{number}.zip") };
    let is_free = |path: &PathBuf| match path.symlink_metadata() {
        Ok(about) => about.is_file() && replaceable.contains(&path.as_path()),
        Err(_) => true,
    };
    (1..).map(|number| home.join(MODS).join(name(number))).find(is_free).unwrap_or_default()
}

/// Copies a zip that is about to be replaced, unless `coinop pack` made it: any other may hold its author's sources.
fn keep_if_hand_made(home: &Path, path: &Path) -> Result<(), String> {
    if !path.symlink_metadata().is_ok_and(|about| about.is_file()) {
        return Ok(());
    }
    let bytes = fs::read(path).map_err(|error| format!("cannot read {}: {error}", files::shown(path)))?;
    let packed = Pack::from_zip("", &bytes).ok().and_then(|pack| pack.to_zip().ok());
    if packed.as_ref() == Some(&bytes) {
        return Ok(());
    }
    let name = files::next_name(home, &[REMOVED], &path.file_stem().unwrap_or_default().to_string_lossy());
    files::write_new(&home.join(REMOVED).join(name + ".zip"), &bytes)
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
