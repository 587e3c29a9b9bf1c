//! The lines that the console shows.

use std::{
    cell::{Ref, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use crate::style;

const MAX_LINES: usize = 1000;
const MAX_LINE_CHARS: usize = 2000;

#[derive(Clone, Copy)]
pub(crate) enum LineKind {
    /// By a script.
    Printed,
    /// At the prompt.
    Typed,
    Value,
    Error,
}

/// The latest lines. Its clones share them.
#[derive(Clone, Default)]
pub(crate) struct ConsoleLog(Rc<RefCell<VecDeque<(LineKind, String)>>>);

impl ConsoleLog {
    pub(crate) fn add(&self, kind: LineKind, line: &str) {
        let mut lines = self.0.borrow_mut();
        if lines.len() == MAX_LINES {
            lines.pop_front();
        }
        lines.push_back((kind, style::clipped(line, MAX_LINE_CHARS)));
    }

    /// Oldest first.
    pub(crate) fn lines(&self) -> Ref<'_, VecDeque<(LineKind, String)>> {
        self.0.borrow()
    }
}
