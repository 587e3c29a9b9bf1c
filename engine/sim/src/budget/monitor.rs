//! What happens when a script is interrupted: its budget is checked, and its function noted for native code.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::{
    accounts::Accounts,
    execution::{Execution, Phase},
};
use crate::lua::raw::{Heap, InterruptHandler, StackFrame};

pub(crate) struct Monitor {
    execution: Rc<Execution>,
    accounts: Rc<Accounts>,
    has_sample: Cell<bool>,
    instruction_watcher: RefCell<Option<Box<dyn FnMut()>>>,
}

impl Monitor {
    pub(super) fn new(execution: &Rc<Execution>, accounts: &Rc<Accounts>) -> Self {
        Self {
            execution: execution.clone(),
            accounts: accounts.clone(),
            has_sample: Cell::new(false),
            instruction_watcher: RefCell::default(),
        }
    }

    /// Whether a function has been noted since this was last asked.
    pub(crate) fn take_sample(&self) -> bool {
        self.has_sample.take()
    }

    pub(crate) fn watch_instructions(&self, watcher: Option<Box<dyn FnMut()>>) {
        self.instruction_watcher.replace(watcher);
    }
}

impl InterruptHandler for Monitor {
    /// A module's top level runs only once, so it is not worth native code.
    fn wants_sample(&self) -> bool {
        self.execution.phase() != Phase::Loading && !self.has_sample.replace(true)
    }

    fn must_stop(&self, frames: &[StackFrame], heap: &Heap) -> bool {
        self.accounts.is_over_budget(frames, heap)
    }

    fn before_instruction(&self) {
        if let Some(watcher) = self.instruction_watcher.borrow_mut().as_mut() {
            watcher();
        }
    }
}
