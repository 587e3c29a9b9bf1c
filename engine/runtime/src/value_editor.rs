//! Changes values of a running game's definitions: in memory while one is dragged, and in its file once it is let go.

use std::{sync::Arc, time::Duration};

use coinop_home::{DraftError, EditBasis, EditDraft, LoadedPacks, WrittenEdit};
use coinop_packs::FieldEdit;
use coinop_platform::{Platform, Task, TaskLost};
use coinop_sim::{Fault, Program};

use crate::{Game, NotStarted};

/// Each keeps two versions of a file.
const MAX_UNDOS: usize = 100;
/// After a reload in a drag, the game gets this many times as long to itself.
const REST_PER_RELOAD: u32 = 2;

#[derive(Debug, thiserror::Error)]
pub enum EditFailure {
    #[error(transparent)]
    NotStarted(#[from] NotStarted),
    #[error(transparent)]
    Draft(#[from] DraftError),
    #[error("the game fails with that value: {}", .0.problem.message)]
    Fault(#[from] Fault),
    #[error("the files have errors, so an older version of them is running; mend those first")]
    FilesHaveErrors,
    #[error("the game was reloaded meanwhile, so nothing is written")]
    Reloaded,
    #[error("a replay cannot be edited")]
    InReplay,
    #[error("there is no edit to undo")]
    NothingToUndo,
    #[error("the edit could not be tried: {0}")]
    Lost(#[from] TaskLost),
}

pub struct ValueEditor {
    platform: Platform,
    drag: Option<ValueDrag>,
    /// Oldest first.
    written: Vec<WrittenEdit>,
}

/// Edits that are shown and not yet written. Each is made to the version from before the first.
struct ValueDrag {
    basis: Arc<EditBasis>,
    /// The version that the game runs, unless something else has reloaded it.
    shown: Arc<Program>,
    /// The newest edits, if work on them has not begun.
    waiting: Option<Vec<FieldEdit>>,
    drafting: Option<Task<Result<EditDraft, DraftError>>>,
    rest_until: Duration,
}

impl ValueEditor {
    pub fn new(platform: Platform) -> Self {
        Self { platform, drag: None, written: Vec::new() }
    }

    /// Has the game follow these edits soon, in place of any earlier ones that were not committed.
    pub fn preview(&mut self, game: &Game, edits: Vec<FieldEdit>) -> Result<(), EditFailure> {
        let drag = self.take_drag(game)?;
        self.drag.insert(drag).waiting = Some(edits);
        Ok(())
    }

    /// Call it once a frame. It gives the outcome of a preview, whenever there is a new one.
    pub fn update(&mut self, game: &mut Game) -> Option<Result<(), EditFailure>> {
        let drag = self.drag.as_mut()?;
        let clock = &self.platform.clock;
        let began = clock.now();
        if began < drag.rest_until {
            return None;
        }
        let drafted = drag.drafting.as_ref().and_then(Task::poll);
        if (drafted.is_some() || drag.drafting.is_none())
            && let Some(edits) = drag.waiting.take()
        {
            let basis = drag.basis.clone();
            drag.drafting = Some(self.platform.spawn(move || basis.draft(&edits)));
        } else if drafted.is_some() {
            drag.drafting = None;
        }
        let outcome = match drafted? {
            Ok(Ok(draft)) => drag.show(game, draft.loaded().clone()),
            Ok(Err(refusal)) => Err(refusal.into()),
            Err(lost) => Err(lost.into()),
        };
        let ended = clock.now();
        drag.rest_until = ended + (ended - began) * REST_PER_RELOAD;
        Some(outcome)
    }

    /// Has the game follow these edits now, and writes them. It gives None if they are in the files already. After an
    /// error the game is back at what the files hold.
    pub fn commit(
        &mut self,
        game: &mut Game,
        edits: &[FieldEdit],
    ) -> Result<Option<&WrittenEdit>, EditFailure> {
        let mut drag = self.take_drag(game)?;
        let Some(written) = drag.write(game, edits).inspect_err(|_| drag.revert(game))? else {
            return Ok(None);
        };
        self.written.drain(..self.written.len().saturating_sub(MAX_UNDOS - 1));
        self.written.push(written);
        Ok(self.written.last())
    }

    /// Takes back what has been previewed.
    pub fn cancel(&mut self, game: &mut Game) {
        if let Some(mut drag) = self.drag.take() {
            drag.revert(game);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.written.is_empty()
    }

    /// Undoes the latest edit. One whose file has been changed since is forgotten instead.
    pub fn undo(&mut self, game: &mut Game) -> Result<WrittenEdit, EditFailure> {
        self.cancel(game);
        let written = self.written.pop().ok_or(EditFailure::NothingToUndo)?;
        match written.undo() {
            Ok(()) => {
                game.reload();
                game.note_own_write(None);
                Ok(written)
            }
            Err(error @ DraftError::ChangedMeanwhile(_)) => Err(error.into()),
            Err(error) => {
                self.written.push(written);
                Err(error.into())
            }
        }
    }

    fn take_drag(&mut self, game: &Game) -> Result<ValueDrag, EditFailure> {
        if let Some(drag) = self.drag.take() {
            return Ok(drag);
        }
        let shown = game.timeline().ok_or(NotStarted)?.latest_program().clone();
        let basis =
            game.edit_basis(&shown, self.platform.storage.clone()).ok_or(EditFailure::FilesHaveErrors)?;
        Ok(ValueDrag {
            basis: Arc::new(basis),
            shown,
            waiting: None,
            drafting: None,
            rest_until: Duration::ZERO,
        })
    }
}

impl ValueDrag {
    fn shows_an_edit(&self) -> bool {
        !Arc::ptr_eq(&self.shown, self.basis.program())
    }

    fn check_not_reloaded(&self, game: &Game) -> Result<(), EditFailure> {
        let running = game.timeline().ok_or(NotStarted)?.latest_program();
        if Arc::ptr_eq(running, &self.shown) { Ok(()) } else { Err(EditFailure::Reloaded) }
    }

    fn show(&mut self, game: &mut Game, loaded: LoadedPacks) -> Result<(), EditFailure> {
        self.check_not_reloaded(game)?;
        let Some(program) = loaded.program.filter(|program| !Arc::ptr_eq(program, &self.shown)) else {
            return Ok(());
        };
        game.show_edit(&program, loaded.problems, self.shows_an_edit())?;
        self.shown = program;
        Ok(())
    }

    fn write(&mut self, game: &mut Game, edits: &[FieldEdit]) -> Result<Option<WrittenEdit>, EditFailure> {
        self.check_not_reloaded(game)?;
        let draft = self.basis.draft(edits)?;
        if draft.changes_nothing() {
            self.revert(game);
            return Ok(None);
        }
        // The game goes first, so that a value which it fails on is never written.
        self.show(game, draft.loaded().clone())?;
        let added_mod = draft.added_mod();
        let written = draft.write()?;
        game.note_own_write(added_mod);
        Ok(written)
    }

    fn revert(&mut self, game: &mut Game) {
        // If the state no longer suits the files, an ordinary reload says why.
        if matches!(self.show(game, self.basis.loaded()), Err(EditFailure::Fault(_))) {
            game.reload();
        }
    }
}
