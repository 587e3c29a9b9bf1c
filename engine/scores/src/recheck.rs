//! Plays the entries that were last checked under other rules again, after an update of the engine or of a game.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use coinop_sim::Date;

use crate::{Database, DatabaseError, checker::BoardChecker};

/// The best of every board go first, so the top places are the first to be back. Days that are closed come last.
pub(crate) fn all(
    database: &Database,
    checkers: &[BoardChecker],
    today: Date,
    stopping: &AtomicBool,
) -> Result<(), DatabaseError> {
    let mut due = Vec::new();
    for checker in checkers {
        let ids = database.unchecked(checker.key())?;
        due.extend(ids.into_iter().enumerate().map(|(place, id)| (place, checker, id)));
    }
    due.sort_by_key(|(place, checker, _)| (checker.check_open(today).is_err(), *place));
    for (_, checker, id) in due {
        if stopping.load(Relaxed) {
            break;
        }
        one(database, checker, id)?;
    }
    Ok(())
}

pub(crate) fn one(database: &Database, checker: &BoardChecker, id: i64) -> Result<(), DatabaseError> {
    // The operator may have deleted it meanwhile.
    let Some(entry) = database.stored(id)? else { return Ok(()) };
    database.note_check(checker.key(), id, checker.still_gives(&entry.replay, entry.score))
}
