//! Lua's `print`, which must not repeat itself when ticks run again.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use coinop_sim::Printer;

/// A tick that prints more lines than this, and then fails, repeats the rest.
const MAX_REMEMBERED_LINES: usize = 256;

pub fn silent_printer() -> Printer {
    Rc::new(|_| {})
}

pub(crate) struct PrintLog {
    print: Printer,
    is_muted: Cell<bool>,
    /// The lines of the present attempt at a tick.
    this_attempt: RefCell<Vec<String>>,
    /// The lines of failed attempts at it, which are not printed a second time.
    failed_attempts: RefCell<Vec<String>>,
}

/// Nothing is printed while one of these lives.
#[must_use]
pub(crate) struct Muted {
    log: Rc<PrintLog>,
    was_muted: bool,
}

impl PrintLog {
    pub(crate) fn new(print: Printer) -> Rc<Self> {
        Rc::new(Self {
            print,
            is_muted: Cell::new(false),
            this_attempt: RefCell::default(),
            failed_attempts: RefCell::default(),
        })
    }

    pub(crate) fn printer(self: &Rc<Self>) -> Printer {
        let log = self.clone();
        Rc::new(move |line| log.print(line))
    }

    pub(crate) fn mute(self: &Rc<Self>) -> Muted {
        Muted { log: self.clone(), was_muted: self.is_muted.replace(true) }
    }

    /// What has just been tried will be tried again.
    pub(crate) fn expect_retry(&self) {
        self.failed_attempts.borrow_mut().append(&mut self.this_attempt.borrow_mut());
    }

    /// What has just been tried will not be tried again.
    pub(crate) fn end_attempts(&self) {
        self.this_attempt.borrow_mut().clear();
        self.failed_attempts.borrow_mut().clear();
    }

    fn print(&self, line: &str) {
        if self.is_muted.get() {
            return;
        }
        let mut failed_attempts = self.failed_attempts.borrow_mut();
        if let Some(index) = failed_attempts.iter().position(|printed| printed == line) {
            failed_attempts.swap_remove(index);
        } else {
            (self.print)(line);
        }
        let mut this_attempt = self.this_attempt.borrow_mut();
        if this_attempt.len() < MAX_REMEMBERED_LINES {
            this_attempt.push(line.to_owned());
        }
    }
}

impl Drop for Muted {
    fn drop(&mut self) {
        self.log.is_muted.set(self.was_muted);
    }
}
