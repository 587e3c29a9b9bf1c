//! The entries and their replays, in SQLite. An entry is on the disk by the time that it has been added.

use std::{
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use coinop_host::{Entry, Placing};
use rusqlite::{Connection, OpenFlags, OptionalExtension, TransactionBehavior, params};
use serde_json::Number;

/// "Coin", which tells this database from any other.
const APPLICATION: i64 = 0x436f_696e;
/// Each step takes a database to the next version.
const MIGRATIONS: [&str; 1] = ["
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
"];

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

pub(crate) struct Submission<'a> {
    pub(crate) game: &'a str,
    pub(crate) board: &'a str,
    pub(crate) seed: u64,
    pub(crate) name: &'a str,
    pub(crate) replay: &'a [u8],
}

/// What a board holds for a submission's seed.
pub(crate) enum Standing {
    /// This very submission, with its score.
    Entered(Placing, Number),
    Taken,
}

pub struct Database(Mutex<Connection>);

impl Database {
    /// Makes it if there is none.
    pub fn open(file: &Path) -> Result<Self> {
        let mut connection = Connection::open(file)?;
        let setting_up = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let steps = &MIGRATIONS[version(&setting_up)?..];
        if !steps.is_empty() {
            steps.iter().try_for_each(|step| setting_up.execute_batch(step))?;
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
        Ok(connection.execute("VACUUM INTO ?1", [copy.to_string_lossy()]).map(drop)?)
    }

    pub(crate) fn best(&self, game: &str, board: &str, count: u32, skip: u32) -> Result<Vec<Entry>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached(
            "SELECT id, name, score FROM entries WHERE game = ?1 AND board = ?2
             ORDER BY score DESC, id LIMIT ?3 OFFSET ?4",
        )?;
        let entries = query.query_map(params![game, board, count, skip], |row| {
            Ok(Entry { id: row.get::<_, i64>(0)? as u64, name: row.get(1)?, score: number(row.get(2)?) })
        })?;
        Ok(entries.collect::<rusqlite::Result<_>>()?)
    }

    /// With its game's id.
    pub(crate) fn replay(&self, id: i64) -> Result<Option<(String, Vec<u8>)>> {
        let query = "SELECT game, replay FROM entries WHERE id = ?1";
        Ok(self.lock().query_row(query, [id], |row| Ok((row.get(0)?, row.get(1)?))).optional()?)
    }

    pub(crate) fn standing(&self, submission: &Submission) -> Result<Option<Standing>> {
        let Submission { game, board, seed, name, replay } = submission;
        let query = "
            SELECT id, score, name = ?4 AND replay = ?5, (
                SELECT count(*) FROM entries AS other WHERE game = ?1 AND board = ?2 AND score >= own.score
                AND (score > own.score OR id <= own.id)
            ) FROM entries AS own WHERE game = ?1 AND board = ?2 AND seed = ?3";
        let standing =
            self.lock().query_row(query, params![game, board, seed.to_string(), name, replay], |row| {
                let placing =
                    Placing { id: row.get::<_, i64>(0)? as u64, rank: row.get::<_, i64>(3)? as u64 };
                Ok(if row.get(2)? {
                    Standing::Entered(placing, number(row.get(1)?))
                } else {
                    Standing::Taken
                })
            });
        Ok(standing.optional()?)
    }

    /// Does nothing if the seed has an entry.
    pub(crate) fn add(&self, submission: &Submission, score: f64) -> Result<()> {
        let Submission { game, board, seed, name, replay } = submission;
        let statement =
            "INSERT INTO entries (game, board, seed, name, score, replay) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                         ON CONFLICT DO NOTHING";
        Ok(self
            .lock()
            .execute(statement, params![game, board, seed.to_string(), name, score, replay])
            .map(drop)?)
    }

    fn lock(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// 0 for an empty database.
fn version(connection: &Connection) -> Result<usize> {
    let read = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    match (read("PRAGMA application_id")?, read("PRAGMA user_version")? as usize) {
        (APPLICATION, version) if version <= MIGRATIONS.len() => Ok(version),
        (APPLICATION, _) => Err(DatabaseError::Newer),
        (0, 0) if read("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
        _ => Err(DatabaseError::Foreign),
    }
}

fn number(score: f64) -> Number {
    Number::from_f64(score).filter(|_| score != score as i64 as f64).unwrap_or((score as i64).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_earlier_entry_wins_a_tie_and_boards_are_apart() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("scores.db")).unwrap();
        let entry = |board, seed| Submission { game: "g", board, seed, name: "Ada", replay: b"run" };
        for (board, seed, score) in
            [("a", 1, 5.0), ("b", 1, 9.0), ("a", 2, 7.5), ("a", u64::MAX, 5.0), ("a", 2, 99.0)]
        {
            database.add(&entry(board, seed), score).unwrap();
        }
        let best = database.best("g", "a", 10, 0).unwrap();
        let best: Vec<_> = best.iter().map(|entry| format!("{} {}", entry.id, entry.score)).collect();
        assert_eq!(best, ["3 7.5", "1 5", "4 5"]);
        let standing = database.standing(&entry("a", u64::MAX)).unwrap();
        assert!(matches!(standing, Some(Standing::Entered(Placing { id: 4, rank: 3 }, _))));
        let standing = database.standing(&Submission { name: "Bo", ..entry("a", 1) }).unwrap();
        assert!(matches!(standing, Some(Standing::Taken)));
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
