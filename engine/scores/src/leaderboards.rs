//! Every board that the server keeps, with its entries.

use std::sync::Arc;

use axum::http::StatusCode;
use coinop_packs::Manifest;
use coinop_sim::Program;
use coinop_timeline::{Recording, leaderboard::Placing};

use crate::{Database, Settings, checker::BoardChecker, database::BoardListing, recheck, refusal::Refusal};

pub(crate) struct Leaderboards {
    games: Vec<Arc<Program>>,
    /// One for each board of each game.
    checkers: Vec<BoardChecker>,
    database: Database,
}

impl Leaderboards {
    pub(crate) fn new(settings: &Settings, database: Database) -> Self {
        let games = settings.games.clone();
        let checkers = games.iter().flat_map(|game| BoardChecker::all(game, settings.new_watchdog)).collect();
        Self { games, checkers, database }
    }

    pub(crate) fn database(&self) -> &Database {
        &self.database
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &Manifest> {
        self.games.iter().map(|program| program.content().game().manifest())
    }

    pub(crate) fn checkers(&self) -> &[BoardChecker] {
        &self.checkers
    }

    pub(crate) fn checkers_of(&self, game: &str) -> Result<Vec<&BoardChecker>, Refusal> {
        if self.games().all(|manifest| manifest.id != game) {
            return Err(Refusal::not_found(format!("the server keeps no boards for `{game}`")));
        }
        Ok(self.checkers.iter().filter(|checker| checker.key().game == game).collect())
    }

    pub(crate) fn checker(&self, game: &str, board: &str) -> Result<&BoardChecker, Refusal> {
        let found = self.checkers_of(game)?.into_iter().find(|checker| checker.key().board == board);
        found.ok_or_else(|| Refusal::not_found(format!("`{game}` has no board `{board}`")))
    }

    /// The best `count` entries of each of a game's boards.
    pub(crate) fn best_of(
        &self,
        game: &str,
        count: u32,
    ) -> Result<Vec<(&BoardChecker, BoardListing)>, Refusal> {
        let mut boards = Vec::new();
        for checker in self.checkers_of(game)? {
            boards.push((checker, self.database.list(checker.key(), count, 0)?));
        }
        Ok(boards)
    }

    /// Checks a run and enters it, and gives its place and its score. The same run may be sent again.
    pub(crate) fn enter(
        &self,
        checker: &BoardChecker,
        name: &str,
        bytes: &[u8],
    ) -> Result<(Placing, f64), Refusal> {
        let key = checker.key();
        let (replay, seed) = checker.unpack(bytes)?;
        // Whether the seed is free depends on these, so they cannot wait for their turn.
        for id in self.database.unchecked_with_seed(key, seed)? {
            recheck::one(&self.database, checker, id)?;
        }
        if self.database.placing(key, seed)?.is_none() {
            let kept = replay.to_bytes().map_err(Refusal::internal)?;
            self.database.add(key, seed, name, checker.score(replay.clone())?, &kept)?;
        }
        let taken = || {
            Refusal::new(
                StatusCode::CONFLICT,
                "seed_taken",
                "this board already has an entry for the run's seed",
            )
        };
        let placing = self.database.placing(key, seed)?.ok_or_else(taken)?;
        let entry = self.database.stored(placing.id as i64)?.ok_or_else(taken)?;
        // Its first line may be that of an older server.
        let is_same_run = Recording::from_bytes(&entry.replay).is_ok_and(|kept| kept.run() == replay.run());
        if entry.name != name || !is_same_run {
            return Err(taken());
        }
        Ok((placing, entry.score))
    }
}
