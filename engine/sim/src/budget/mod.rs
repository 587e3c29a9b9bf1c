//! Which pack is running, what each may spend, and who answers for a fault.

mod accounts;
mod allowances;
mod callers;
mod execution;
mod faults;
mod memory;
mod monitor;
mod shares;

use std::{rc::Rc, sync::Arc};

use mlua::Lua;

use crate::{Program, pack_status::PackStatus, profile::Profiler, setup::Setup};
pub(crate) use accounts::Accounts;
pub(crate) use allowances::TurnKind;
pub(crate) use execution::{Execution, Phase};
pub(crate) use faults::Faults;
pub(crate) use monitor::Monitor;
pub(crate) use shares::Shares;

pub(crate) struct Budget {
    pub(crate) execution: Rc<Execution>,
    pub(crate) faults: Rc<Faults>,
    pub(crate) accounts: Rc<Accounts>,
    pub(crate) monitor: Rc<Monitor>,
    pub(crate) profiler: Rc<Profiler>,
}

impl Budget {
    pub(crate) fn new(
        lua: &Lua,
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        pack_status: &Rc<PackStatus>,
    ) -> Self {
        let execution = Rc::new(Execution::new());
        let faults = Rc::new(Faults::new(lua, program, pack_status, &execution));
        let accounts = Rc::new(Accounts::new(program, setup, &execution, &faults));
        let monitor = Rc::new(Monitor::new(setup, &execution, &accounts));
        Self { execution, faults, accounts, monitor, profiler: setup.profiler().clone() }
    }
}
