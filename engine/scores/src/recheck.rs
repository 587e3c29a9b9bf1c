//! Plays the entries that were last checked under other rules again, after an update of the engine or of a game.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::{Database, DatabaseError, judge::Judge};

/// The best of every board go first, so the top places are the first to be back.
pub(crate) fn all(database: &Database, judges: &[Judge], stopping: &AtomicBool) -> Result<(), DatabaseError> {
    let mut due = Vec::new();
    for judge in judges {
        let ids = database.unchecked(&judge.key)?;
        due.extend(ids.into_iter().enumerate().map(|(place, id)| (place, judge, id)));
    }
    due.sort_by_key(|(place, ..)| *place);
    for (_, judge, id) in due {
        if stopping.load(Relaxed) {
            break;
        }
        one(database, judge, id)?;
    }
    Ok(())
}

pub(crate) fn one(database: &Database, judge: &Judge, id: i64) -> Result<(), DatabaseError> {
    // The operator may have deleted it meanwhile.
    let Some(entry) = database.stored(id)? else { return Ok(()) };
    database.note_check(&judge.key, id, judge.still_gives(&entry.replay, entry.score))
}
