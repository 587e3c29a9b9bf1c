//! What happens when a script is interrupted: its budget is checked, its function noted for native code, and its
//! stack for the profiler.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::{
    accounts::Accounts,
    execution::{Execution, Phase},
};
use crate::{
    lua::raw::{Heap, InterruptHandler, StackFrame},
    setup::Setup,
};

pub(crate) struct Monitor {
    setup: Rc<Setup>,
    execution: Rc<Execution>,
    accounts: Rc<Accounts>,
    has_sample: Cell<bool>,
    instruction_watcher: RefCell<Option<Box<dyn FnMut()>>>,
}

impl Monitor {
    pub(super) fn new(setup: &Rc<Setup>, execution: &Rc<Execution>, accounts: &Rc<Accounts>) -> Self {
        Self {
            setup: setup.clone(),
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
    fn offer_stack(&self, frames: &dyn Fn() -> Vec<StackFrame>, is_collecting: bool) {
        let profiler = self.setup.profiler();
        if profiler.is_on()
            && let Some(seconds) = self.setup.watchdog().take_unsampled()
        {
            profiler.add_sample(frames(), seconds, is_collecting);
        }
    }

    fn is_check_due(&self) -> bool {
        self.setup.watchdog().take_due_check()
    }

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
