//! The edit that the author is making, and what became of the last one.

use coinop_home::DraftError;
use coinop_packs::{EditError, EditReach, FieldEdit, SpliceError};
use coinop_platform::Platform;
use coinop_runtime::{EditFailure, ValueEditor};

use crate::debugger::Debugger;

pub(crate) struct OverlayEdits {
    editor: ValueEditor,
    /// What is written when the pointer lets go.
    held: Option<Vec<FieldEdit>>,
    /// The author has called off a drag, and not let go yet.
    is_cancelled: bool,
    outcome: Option<EditOutcome>,
}

pub(crate) enum EditOutcome {
    Done(String),
    Refused(String),
    /// These edits would be made if the author agreed that aliases change with them.
    SharedByAnchor(String, Vec<FieldEdit>),
}

impl OverlayEdits {
    pub(crate) fn new(platform: Platform) -> Self {
        Self { editor: ValueEditor::new(platform), held: None, is_cancelled: false, outcome: None }
    }

    pub(crate) fn outcome(&self) -> Option<&EditOutcome> {
        self.outcome.as_ref()
    }

    pub(crate) fn forget_outcome(&mut self) {
        self.outcome = None;
    }

    pub(crate) fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.editor.can_undo()
    }

    /// Has the game follow these edits, which are not written yet.
    pub(crate) fn hold(&mut self, edits: Vec<FieldEdit>, debugger: &mut Debugger) {
        if self.is_cancelled || self.held.as_ref() == Some(&edits) {
            return;
        }
        if self.held.replace(edits.clone()).is_none() {
            self.outcome = None;
        }
        if let Err(failure) = debugger.editable_game().and_then(|game| self.editor.preview(game, edits)) {
            self.refuse(failure.to_string());
        }
    }

    /// Call it once a frame.
    pub(crate) fn update(&mut self, debugger: &mut Debugger) {
        if let Some(previewed) = self.editor.update(debugger.game_mut()) {
            self.outcome = previewed.err().map(|failure| EditOutcome::Refused(failure.to_string()));
        }
    }

    /// Writes what is held, if anything.
    pub(crate) fn release(&mut self, debugger: &mut Debugger) {
        self.is_cancelled = false;
        if let Some(edits) = self.held.take() {
            self.commit(edits, debugger);
        }
    }

    pub(crate) fn cancel(&mut self, debugger: &mut Debugger) {
        if self.held.take().is_some() {
            self.is_cancelled = true;
            self.outcome = None;
            self.editor.cancel(debugger.game_mut());
        }
    }

    pub(crate) fn commit_with_aliases(&mut self, mut edits: Vec<FieldEdit>, debugger: &mut Debugger) {
        for edit in &mut edits {
            edit.reach = EditReach { aliases: true, ..edit.reach };
        }
        self.commit(edits, debugger);
    }

    pub(crate) fn undo(&mut self, debugger: &mut Debugger) {
        self.cancel(debugger);
        match debugger.editable_game().and_then(|game| self.editor.undo(game)) {
            Ok(undone) => self.outcome = Some(EditOutcome::Done(format!("Undid the edit at {undone}"))),
            Err(failure) => self.refuse(failure.to_string()),
        }
    }

    pub(crate) fn refuse(&mut self, reason: String) {
        self.outcome = Some(EditOutcome::Refused(reason));
    }

    fn commit(&mut self, edits: Vec<FieldEdit>, debugger: &mut Debugger) {
        self.outcome = match debugger.editable_game().and_then(|game| self.editor.commit(game, &edits)) {
            Ok(written) => written.map(|written| EditOutcome::Done(format!("Wrote {written}"))),
            Err(EditFailure::Draft(DraftError::Edit(
                error @ EditError::NotSpliced { source: SpliceError::SharedByAnchor { .. }, .. },
            ))) => Some(EditOutcome::SharedByAnchor(error.to_string(), edits)),
            Err(failure) => Some(EditOutcome::Refused(failure.to_string())),
        };
        // A replay may have opened during the drag.
        self.editor.cancel(debugger.game_mut());
    }
}
