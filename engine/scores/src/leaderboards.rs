//! Every board that the server keeps, with its entries.

use std::sync::Arc;

use axum::http::StatusCode;
use coinop_packs::Manifest;
use coinop_sim::{BoardName, Date, Program, open_days};
use coinop_timeline::{Recording, leaderboard::Placing};

use crate::{
    Database, DatabaseError, Settings, checker::BoardChecker, database::BoardListing, recheck,
    refusal::Refusal,
};

pub(crate) struct Leaderboards {
    games: Vec<Arc<Program>>,
    /// One for each board of each game.
    checkers: Vec<BoardChecker>,
    database: Database,
    today: Arc<dyn Fn() -> Date + Send + Sync>,
}

impl Leaderboards {
    pub(crate) fn new(settings: &Settings, database: Database) -> Self {
        let games = settings.games.clone();
        let checkers = games.iter().flat_map(|game| BoardChecker::all(game, settings.new_watchdog)).collect();
        Self { games, checkers, database, today: settings.today.clone() }
    }

    pub(crate) fn database(&self) -> &Database {
        &self.database
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &Manifest> {
        self.games.iter().map(|program| program.content().game().manifest())
    }

    pub(crate) fn today(&self) -> Date {
        (self.today)()
    }

    /// One for each board that has entries. A daily board has one for each such day, the latest first.
    pub(crate) fn checkers_in_use(&self) -> Result<Vec<BoardChecker>, DatabaseError> {
        let mut checkers = Vec::new();
        for game in self.games() {
            let names = self.database.boards_of(&game.id)?;
            checkers.extend(names.iter().filter_map(|name| self.checker(&game.id, name).ok()));
        }
        Ok(checkers)
    }

    pub(crate) fn checkers_of(&self, game: &str) -> Result<Vec<&BoardChecker>, Refusal> {
        if self.games().all(|manifest| manifest.id != game) {
            return Err(Refusal::not_found(format!("the server keeps no boards for `{game}`")));
        }
        Ok(self.checkers.iter().filter(|checker| checker.key().game == game).collect())
    }

    pub(crate) fn checker(&self, game: &str, board: &str) -> Result<BoardChecker, Refusal> {
        let name = BoardName::parse(board);
        let is_named = |checker: &&BoardChecker| {
            checker.key().board == name.id && checker.is_daily() == name.day.is_some()
        };
        let found = self.checkers_of(game)?.into_iter().find(is_named);
        let found = found.ok_or_else(|| Refusal::not_found(format!("`{game}` has no board `{board}`")))?;
        Ok(name.day.map_or_else(|| found.clone(), |day| found.on(day)))
    }

    /// The best `count` entries of each of a game's boards, and of each day that is open on `today`.
    pub(crate) fn best_of(
        &self,
        game: &str,
        count: u32,
        today: Date,
    ) -> Result<Vec<(BoardChecker, BoardListing)>, Refusal> {
        let mut open = Vec::new();
        for checker in self.checkers_of(game)? {
            if checker.is_daily() {
                open.extend(open_days(today).map(|day| checker.on(day)));
            } else {
                open.push(checker.clone());
            }
        }
        let mut boards = Vec::new();
        for checker in open {
            let listing = self.database.list(checker.key(), count, 0)?;
            boards.push((checker, listing));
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
        let (replay, run) = checker.unpack(bytes)?;
        // Whether the run is new depends on these, so they cannot wait for their turn.
        for id in self.database.unchecked_for_run(key, &run)? {
            recheck::one(&self.database, checker, id)?;
        }
        if self.database.placing(key, &run)?.is_none() {
            checker.check_open(self.today())?;
            let kept = replay.to_bytes().map_err(Refusal::internal)?;
            self.database.add(key, &run, name, checker.score(replay.clone())?, &kept)?;
        }
        let taken = || {
            let (code, reason) = match checker.day() {
                Some(_) => ("run_taken", "this board already has an entry with the same input"),
                None => ("seed_taken", "this board already has an entry for the run's seed"),
            };
            Refusal::new(StatusCode::CONFLICT, code, reason)
        };
        let placing = self.database.placing(key, &run)?.ok_or_else(taken)?;
        let entry = self.database.stored(placing.id as i64)?.ok_or_else(taken)?;
        // Its first line may be that of an older server.
        let is_same_run = Recording::from_bytes(&entry.replay).is_ok_and(|kept| kept.run() == replay.run());
        if entry.name != name || !is_same_run {
            return Err(taken());
        }
        Ok((placing, entry.score))
    }
}
