//! The VM and what lives in it: the prelude, `defs`, the modules' handlers, and each pack's `state` and `save`.

mod definitions;
mod handlers;
mod pack_tables;
mod registry;
mod vm;

use std::{rc::Rc, sync::Arc};

use mlua::Lua;

use crate::{Program, Result, budget::Budget, setup::Setup};
pub(crate) use definitions::Definitions;
pub(crate) use handlers::{HandlerMistake, HandlerName, Handlers, Transition};
pub(crate) use pack_tables::PackTables;
pub(crate) use registry::Registry;
pub(crate) use vm::Vm;

pub(crate) struct Sandbox {
    pub(crate) vm: Rc<Vm>,
    pub(crate) definitions: Rc<Definitions>,
    pub(crate) registry: Rc<Registry>,
    pub(crate) pack_tables: Rc<PackTables>,
}

impl Sandbox {
    pub(crate) fn new(lua: &Lua, program: &Arc<Program>, setup: &Rc<Setup>, budget: &Budget) -> Result<Self> {
        let vm = Rc::new(Vm::new(lua, budget)?);
        let definitions = Rc::new(Definitions::new(program, setup, budget, &vm)?);
        let registry = Rc::new(Registry::new());
        let pack_tables = Rc::new(PackTables::new(program, &vm)?);
        Ok(Self { vm, definitions, registry, pack_tables })
    }
}
