//! The entries and their replays, in SQLite. An entry is on the disk by the time that it has been added.

use std::{
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use coinop_timeline::leaderboard::{BoardEntry, Placing};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, TransactionBehavior, params};
use serde_json::Number;

use crate::run_key::RunKey;

/// "Coin", which tells this database from any other.
const APPLICATION: i64 = 0x436f_696e;
/// Each step takes a database to the next version.
const MIGRATIONS: [&str; 2] = [
    "
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        board TEXT NOT NULL,
        seed TEXT NOT NULL,
        name TEXT NOT NULL,
        score REAL NOT NULL,
        entered TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        replay BLOB NOT NULL,
        UNIQUE (game, board, seed)
    ) STRICT;
    CREATE INDEX ranking ON entries (game, board, score DESC, id);
",
    "
    ALTER TABLE entries RENAME TO old_entries;
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        board TEXT NOT NULL,
        seed TEXT NOT NULL,
        name TEXT NOT NULL,
        score REAL NOT NULL,
        entered TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        -- What it was last checked under, if that is known, and whether it gave its score then.
        rules TEXT,
        stands INTEGER NOT NULL DEFAULT 0,
        replay BLOB NOT NULL
    ) STRICT;
    INSERT INTO entries (id, game, board, seed, name, score, entered, replay)
        SELECT id, game, board, seed, name, score, entered, replay FROM old_entries;
    -- The id of an entry that was deleted is never used again.
    DELETE FROM sqlite_sequence WHERE name = 'entries';
    UPDATE sqlite_sequence SET name = 'entries' WHERE name = 'old_entries';
    DROP TABLE old_entries;
    CREATE INDEX ranking ON entries (game, board, score DESC, id, rules, stands);
    CREATE INDEX seeds ON entries (game, board, seed);
    CREATE UNIQUE INDEX ranked_seeds ON entries (game, board, rules, seed) WHERE stands;
",
];
/// Picks the entries of the board in the first two parameters that are ranked under the rules in the third.
const RANKED: &str = "game = ?1 AND board = ?2 AND rules IS ?3 AND stands";
const NOT_RANKED: &str = "game = ?1 AND board = ?2 AND NOT (rules IS ?3 AND stands)";
const UNCHECKED: &str = "game = ?1 AND board = ?2 AND rules IS NOT ?3";

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("it is not a database of Coinop's scores")]
    Foreign,
    #[error("it is from a newer version of Coinop")]
    Newer,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

type Result<T> = std::result::Result<T, DatabaseError>;

/// One board, under today's rules.
#[derive(Clone)]
pub(crate) struct BoardKey {
    pub(crate) game: String,
    pub(crate) board: String,
    /// Differs whenever the same input could give another score.
    pub(crate) rules: String,
}

pub(crate) struct StoredEntry {
    pub(crate) game: String,
    pub(crate) name: String,
    pub(crate) score: f64,
    pub(crate) replay: Vec<u8>,
}

/// A part of a board, best first.
pub(crate) struct BoardListing {
    pub(crate) ranked: Vec<BoardEntry>,
    /// Those that are not known to give their score under today's rules.
    pub(crate) earlier: Vec<BoardEntry>,
    /// How many of all those have not been checked yet.
    pub(crate) unchecked: i64,
}

pub struct Database(Mutex<Connection>);

impl Database {
    /// Makes it if there is none.
    pub fn open(file: &Path) -> Result<Self> {
        let mut connection = Connection::open(file)?;
        let setting_up = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let steps = &MIGRATIONS[version(&setting_up)?..];
        if !steps.is_empty() {
            for step in steps {
                setting_up.execute_batch(step)?;
            }
            setting_up.pragma_update(None, "application_id", APPLICATION)?;
            setting_up.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
        }
        setting_up.commit()?;
        connection.pragma_update(None, "journal_mode", "wal")?;
        connection.pragma_update(None, "synchronous", "full")?;
        Ok(Self(Mutex::new(connection)))
    }

    /// Copies a database as it is at one moment, also while a server is using it.
    pub fn back_up(file: &Path, copy: &Path) -> Result<()> {
        let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        version(&connection)?;
        connection.execute("VACUUM INTO ?1", [copy.to_string_lossy()])?;
        Ok(())
    }

    pub(crate) fn list(&self, key: &BoardKey, count: u32, skip: u32) -> Result<BoardListing> {
        let BoardKey { game, board, rules } = key;
        let connection = self.lock();
        let best = |which: &str| -> rusqlite::Result<Vec<BoardEntry>> {
            let mut query = connection.prepare_cached(&format!(
                "SELECT id, name, score FROM entries WHERE {which} ORDER BY score DESC, id LIMIT ?4 OFFSET ?5"
            ))?;
            let entries = query.query_map(params![game, board, rules, count, skip], |row| {
                Ok(BoardEntry {
                    id: row.get::<_, i64>(0)? as u64,
                    name: row.get(1)?,
                    score: number(row.get(2)?),
                })
            })?;
            entries.collect()
        };
        let ranked = best(RANKED)?;
        let earlier = best(NOT_RANKED)?;
        let query = format!("SELECT count(*) FROM entries WHERE {UNCHECKED}");
        let unchecked = connection.query_row(&query, [game, board, rules], |row| row.get(0))?;
        Ok(BoardListing { ranked, earlier, unchecked })
    }

    pub(crate) fn stored(&self, id: i64) -> Result<Option<StoredEntry>> {
        let query = "SELECT game, name, score, replay FROM entries WHERE id = ?1";
        let stored = self.lock().query_row(query, [id], |row| {
            Ok(StoredEntry { game: row.get(0)?, name: row.get(1)?, score: row.get(2)?, replay: row.get(3)? })
        });
        Ok(stored.optional()?)
    }

    /// The ranked entry for a run.
    pub(crate) fn placing(&self, key: &BoardKey, run: &RunKey) -> Result<Option<Placing>> {
        let BoardKey { game, board, rules } = key;
        let query = format!(
            "SELECT id, (
                SELECT count(*) FROM entries WHERE {RANKED} AND score >= own.score
                AND (score > own.score OR id <= own.id)
            ) FROM entries AS own WHERE {RANKED} AND seed = ?4"
        );
        let placing = self.lock().query_row(&query, params![game, board, rules, run.as_str()], |row| {
            Ok(Placing { id: row.get::<_, i64>(0)? as u64, rank: row.get::<_, i64>(1)? as u64 })
        });
        Ok(placing.optional()?)
    }

    /// Does nothing if the run has a ranked entry.
    pub(crate) fn add(
        &self,
        key: &BoardKey,
        run: &RunKey,
        name: &str,
        score: f64,
        replay: &[u8],
    ) -> Result<()> {
        let BoardKey { game, board, rules } = key;
        let statement = "INSERT INTO entries (game, board, rules, seed, name, score, replay, stands)
                         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 1) ON CONFLICT DO NOTHING";
        self.lock().execute(statement, params![game, board, rules, run.as_str(), name, score, replay])?;
        Ok(())
    }

    /// The names of a game's boards that have entries, the last in the alphabet first.
    pub(crate) fn boards_of(&self, game: &str) -> Result<Vec<String>> {
        let connection = self.lock();
        let mut query = connection
            .prepare_cached("SELECT DISTINCT board FROM entries WHERE game = ?1 ORDER BY board DESC")?;
        let names = query.query_map([game], |row| row.get(0))?;
        Ok(names.collect::<rusqlite::Result<_>>()?)
    }

    /// The ids of the entries that were last checked under other rules, best first.
    pub(crate) fn unchecked(&self, key: &BoardKey) -> Result<Vec<i64>> {
        let query = format!("SELECT id FROM entries WHERE {UNCHECKED} ORDER BY score DESC, id");
        self.ids(&query, params![key.game, key.board, key.rules])
    }

    /// The same for one run, oldest first.
    pub(crate) fn unchecked_for_run(&self, key: &BoardKey, run: &RunKey) -> Result<Vec<i64>> {
        let query = format!("SELECT id FROM entries WHERE {UNCHECKED} AND seed = ?4 ORDER BY id");
        self.ids(&query, params![key.game, key.board, key.rules, run.as_str()])
    }

    /// An entry is not ranked while another has its seed, which can happen when an update is undone.
    pub(crate) fn note_check(&self, key: &BoardKey, id: i64, gives_its_score: bool) -> Result<()> {
        let statement = format!(
            "UPDATE entries AS own SET rules = ?3, stands = ?5 AND NOT EXISTS (
                SELECT 1 FROM entries WHERE {RANKED} AND seed = own.seed
            ) WHERE id = ?4 AND rules IS NOT ?3"
        );
        self.lock().execute(&statement, params![key.game, key.board, key.rules, id, gives_its_score])?;
        Ok(())
    }

    fn ids(&self, query: &str, parameters: impl Params) -> Result<Vec<i64>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached(query)?;
        let ids = query.query_map(parameters, |row| row.get(0))?;
        Ok(ids.collect::<rusqlite::Result<_>>()?)
    }

    fn lock(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// 0 for an empty database.
fn version(connection: &Connection) -> Result<usize> {
    let read = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    let application = read("PRAGMA application_id")?;
    let version = read("PRAGMA user_version")? as usize;
    match (application, version) {
        (APPLICATION, version) if version <= MIGRATIONS.len() => Ok(version),
        (APPLICATION, _) => Err(DatabaseError::Newer),
        (0, 0) if read("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
        _ => Err(DatabaseError::Foreign),
    }
}

/// A whole score is written without a fraction.
pub(crate) fn number(score: f64) -> Number {
    let whole = score as i64;
    match Number::from_f64(score) {
        Some(number) if score != whole as f64 => number,
        _ => whole.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(board: &str, rules: &str) -> BoardKey {
        BoardKey { game: "g".into(), board: board.into(), rules: rules.into() }
    }

    fn ids(entries: &[BoardEntry]) -> Vec<u64> {
        entries.iter().map(|entry| entry.id).collect()
    }

    #[test]
    fn the_earlier_entry_wins_a_tie_and_boards_are_apart() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("scores.db")).unwrap();
        for (board, seed, score) in
            [("a", 1, 5.0), ("b", 1, 9.0), ("a", 2, 7.5), ("a", u64::MAX, 5.0), ("a", 2, 99.0)]
        {
            database.add(&key(board, "r"), &RunKey::of_seed(seed), "Ada", score, b"run").unwrap();
        }
        let best = database.list(&key("a", "r"), 10, 0).unwrap().ranked;
        let best: Vec<_> = best.iter().map(|entry| format!("{} {}", entry.id, entry.score)).collect();
        assert_eq!(best, ["3 7.5", "1 5", "4 5"]);
        assert_eq!(
            database.placing(&key("a", "r"), &RunKey::of_seed(u64::MAX)).unwrap(),
            Some(Placing { id: 4, rank: 3 })
        );
    }

    #[test]
    fn an_entry_is_checked_once_under_each_change_of_rules_and_a_seed_is_ranked_once() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("scores.db")).unwrap();
        let [old, new] = ["old", "new"].map(|rules| key("a", rules));
        database.add(&old, &RunKey::of_seed(1), "Ada", 5.0, b"run").unwrap();
        assert_eq!([&old, &new].map(|key| database.unchecked(key).unwrap()), [vec![], vec![1]]);
        assert_eq!(database.list(&new, 10, 0).unwrap().ranked, []);

        database.note_check(&new, 1, false).unwrap();
        database.add(&new, &RunKey::of_seed(1), "Bo", 3.0, b"run").unwrap();
        assert!(database.unchecked(&new).unwrap().is_empty());
        assert_eq!(database.placing(&new, &RunKey::of_seed(1)).unwrap(), Some(Placing { id: 2, rank: 1 }));

        for id in database.unchecked(&old).unwrap() {
            database.note_check(&old, id, true).unwrap();
        }
        let listing = database.list(&old, 10, 0).unwrap();
        assert_eq!((ids(&listing.ranked), ids(&listing.earlier), listing.unchecked), (vec![1], vec![2], 0));
    }

    #[test]
    fn version_1_keeps_every_column_and_never_reuses_an_id() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("scores.db");
        std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/formats/scores-1.db"), &file)
            .unwrap();
        let first_entry = |connection: &Connection| -> String {
            let query =
                "SELECT json_array(id, game, board, seed, name, score, entered, hex(replay)) FROM entries";
            connection.query_row(query, [], |row| row.get(0)).unwrap()
        };
        let old = Connection::open(&file).unwrap();
        old.execute_batch(
            "INSERT INTO entries (game, board, seed, name, score, replay) VALUES ('g', 'a', '1', 'Bo', 1, x'00');
             DELETE FROM entries WHERE name = 'Bo'",
        )
        .unwrap();
        let before = first_entry(&old);
        drop(old);

        let database = Database::open(&file).unwrap();
        assert_eq!(first_entry(&database.lock()), before);
        database.add(&key("a", "r"), &RunKey::of_seed(1), "Cy", 1.0, b"run").unwrap();
        assert_eq!(
            database.placing(&key("a", "r"), &RunKey::of_seed(1)).unwrap(),
            Some(Placing { id: 3, rank: 1 })
        );
    }

    #[test]
    fn another_programs_database_and_a_newer_one_are_left_alone() {
        let newer = format!("PRAGMA application_id = {APPLICATION}; PRAGMA user_version = 99");
        for (statements, reason) in [("CREATE TABLE notes (text)", "not a database of"), (&newer, "newer")] {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join("other.db");
            Connection::open(&file).unwrap().execute_batch(statements).unwrap();
            let before = std::fs::read(&file).unwrap();
            assert!(Database::open(&file).err().unwrap().to_string().contains(reason));
            assert_eq!(std::fs::read(&file).unwrap(), before);
        }
    }
}
