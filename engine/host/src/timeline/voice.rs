//! Lua's `print`, which must not repeat itself when ticks run again.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use coinop_sim::Printer;

/// A tick that prints more lines than this, and then fails, repeats the rest.
const MAX_REMEMBERED_LINES: usize = 256;

pub(super) struct Voice {
    print: Printer,
    muted: Cell<bool>,
    /// The lines of the present attempt at a tick.
    said: RefCell<Vec<String>>,
    /// The lines of failed attempts at it.
    echoes: RefCell<Vec<String>>,
}

impl Voice {
    pub(super) fn new(print: Printer) -> Rc<Self> {
        Rc::new(Self { print, muted: Cell::new(false), said: RefCell::default(), echoes: RefCell::default() })
    }

    pub(super) fn printer(self: &Rc<Self>) -> Printer {
        let voice = self.clone();
        Rc::new(move |line| voice.say(line))
    }

    pub(super) fn muted_if<T>(&self, muted: bool, work: impl FnOnce() -> T) -> T {
        let before = self.muted.replace(muted || self.muted.get());
        let result = work();
        self.muted.set(before);
        result
    }

    /// What has just been tried will be tried again.
    pub(super) fn again(&self) {
        self.echoes.borrow_mut().append(&mut self.said.borrow_mut());
    }

    pub(super) fn move_on(&self) {
        self.said.borrow_mut().clear();
        self.echoes.borrow_mut().clear();
    }

    fn say(&self, line: &str) {
        if self.muted.get() {
            return;
        }
        let (mut said, mut echoes) = (self.said.borrow_mut(), self.echoes.borrow_mut());
        match echoes.iter().position(|echo| echo == line) {
            Some(index) => drop(echoes.swap_remove(index)),
            None => (self.print)(line),
        }
        if said.len() < MAX_REMEMBERED_LINES {
            said.push(line.to_owned());
        }
    }
}
