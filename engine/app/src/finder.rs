//! How a name on the command line becomes packs to load.

use std::path::{Path, PathBuf};

use coinop_home::{GameSources, Home, ListedPack, PackCatalog, PackSource, PackStore};
use coinop_packs::{Pack, Problem, nearest};
use coinop_sim::GameCard;

use crate::{
    context::CommandContext,
    failure::{CommandResult, Failure},
    terminal::{log, log_problems},
};

/// A game that has been found, and not yet read.
pub(crate) struct FoundGame {
    pub(crate) sources: GameSources,
    /// The games that it may list and start. Only the shipped launcher has them.
    pub(crate) cards: Option<Vec<GameCard>>,
}

/// Knows the packs that were shipped or installed when it was made.
pub(crate) struct PackFinder<'a> {
    context: &'a CommandContext,
    store: PackStore,
    catalog: PackCatalog,
}

impl<'a> PackFinder<'a> {
    /// With what is installed in the folder that was asked for, if one was.
    pub(crate) fn new(context: &'a CommandContext) -> Self {
        Self::with_home(context, context.asked_home())
    }

    pub(crate) fn with_home(context: &'a CommandContext, home: Option<Home>) -> Self {
        Self::of_store(context, context.pack_store(home))
    }

    pub(crate) fn of_store(context: &'a CommandContext, store: PackStore) -> Self {
        Self { context, catalog: store.catalog(), store }
    }

    /// With what has been installed, removed or switched since.
    pub(crate) fn refreshed(&self) -> Self {
        Self::of_store(self.context, self.store.clone())
    }

    pub(crate) fn store(&self) -> &PackStore {
        &self.store
    }

    pub(crate) fn catalog(&self) -> &PackCatalog {
        &self.catalog
    }

    /// With the mods that are switched on for it, and these others.
    pub(crate) fn game(&self, name: &str, mods: &[PathBuf]) -> CommandResult<FoundGame> {
        let sources = self.store.sources_as_chosen(&self.catalog, self.find(name)?, self.mods(mods)?);
        self.warn_of_preferences();
        Ok(FoundGame { cards: self.catalog.cards_for(&sources.game), sources })
    }

    /// Says so if the player's choice of mods cannot be read.
    pub(crate) fn warn_of_preferences(&self) {
        if let Some(error) = self.catalog.preferences_error() {
            log(format_args!("warning: {error}"));
        }
    }

    /// Each is a path, or else the id of a shipped or installed mod.
    pub(crate) fn mods(&self, names: &[PathBuf]) -> CommandResult<Vec<PackSource>> {
        names.iter().map(|name| self.find_mod(name)).collect()
    }

    /// A shipped game by its id, or else the folder of a pack, or else an installed pack, or else any path.
    pub(crate) fn find(&self, name: &str) -> CommandResult<PackSource> {
        match self.catalog.find(name) {
            Some(pack) if pack.is_shipped_game() => Ok(pack.source.clone()),
            // An author who has installed their game still means their folder.
            _ if Path::new(name).join("pack.yaml").exists() => Ok(self.context.pack_at(name)),
            Some(pack) => Ok(pack.source.clone()),
            None if Path::new(name).exists() => Ok(self.context.pack_at(name)),
            None => {
                let hint = self.hint(name);
                Err(format!("`{name}` is neither a shipped or installed game nor a folder or zip; {hint}")
                    .into())
            }
        }
    }

    pub(crate) fn is_shipped_game(&self, id: &str) -> bool {
        self.catalog.find(id).is_some_and(ListedPack::is_shipped_game)
    }

    fn find_mod(&self, name: &Path) -> CommandResult<PackSource> {
        if name.exists() {
            return Ok(self.context.pack_at(name));
        }
        match self.catalog.find_mod(&name.to_string_lossy()) {
            Ok(pack) => Ok(pack.source.clone()),
            Err(_) => Err(format!("there is no mod at {}", name.display()).into()),
        }
    }

    fn hint(&self, name: &str) -> String {
        let ids: Vec<&str> = self.catalog.games().map(|game| game.id.as_str()).collect();
        match nearest(name, ids.iter().copied()) {
            Some(id) => format!("did you mean `{id}`?"),
            None => format!("the games are {}", ids.join(", ")),
        }
    }
}

/// Prints why a pack could not be read, if it could not.
pub(crate) fn readable(opened: Result<Pack, Vec<Problem>>) -> CommandResult<Pack> {
    opened.map_err(|problems| {
        log_problems(&problems);
        Failure::REPORTED
    })
}
