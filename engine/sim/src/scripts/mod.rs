//! Running scripts: loading the modules, calling a function, and finding the handlers that something is for.

mod calls;
mod class_search;
mod classes;
mod dispatch;
mod hooks;
mod loaded_code;
mod modules;

use std::{rc::Rc, sync::Arc};

use self::{hooks::Hooks, modules::Modules};
use crate::{
    Program, Result, budget::Budget, pack_status::PackStatus, sandbox::Sandbox, setup::Setup,
    state::GameState,
};
pub(crate) use calls::Calls;
pub(crate) use classes::Classes;
pub(crate) use dispatch::{Dispatch, Resumer};

pub(crate) struct Scripts {
    pub(crate) calls: Rc<Calls>,
    pub(crate) classes: Rc<Classes>,
    pub(crate) modules: Rc<Modules>,
    pub(crate) dispatch: Rc<Dispatch>,
    pub(crate) hooks: Hooks,
}

impl Scripts {
    pub(crate) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
    ) -> Result<Self> {
        let calls = Rc::new(Calls::new(program, setup, pack_status, budget, sandbox, state)?);
        let classes = Rc::new(Classes::new(program, setup, pack_status, sandbox, state)?);
        let modules = Rc::new(Modules::new(program, pack_status, budget, sandbox, &calls, &classes));
        let dispatch = Rc::new(Dispatch::new(sandbox, state, &calls, &classes));
        let hooks = Hooks::new(program, budget, sandbox, &calls, &classes);
        Ok(Self { calls, classes, modules, dispatch, hooks })
    }
}
