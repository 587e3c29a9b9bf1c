//! Finding the handlers that something is for. A scene's own comes first, then each pack's in load order.

use std::rc::Rc;

use coinop_packs::Problem;
use mlua::{Error, IntoLuaMulti, Value};

use crate::{
    Result,
    game::Game,
    lua::{Handlers, Hook},
    program::GAME,
};

impl Game {
    pub(crate) fn mains(&self) -> Vec<Rc<Handlers>> {
        self.modules.borrow().mains.clone()
    }

    /// The pack that answers for a scene: its own if that is a mod, or else the mod that opened it.
    pub(crate) fn scene_account(&self, stage: usize, handlers: &Handlers) -> usize {
        let patron = self.stage(stage).scene.patron.as_ref().and_then(|id| self.program.index(id));
        patron.filter(|_| handlers.pack <= GAME).unwrap_or(handlers.pack)
    }

    pub(crate) fn call_scene(&self, stage: usize, hook: Hook, arguments: impl IntoLuaMulti) -> Result<Value> {
        let Some(handlers) = self.scene_handlers(stage) else { return Ok(Value::Nil) };
        let Some(handler) = handlers.get(hook) else { return Ok(Value::Nil) };
        self.on_stage(stage, || self.call(self.scene_account(stage, &handlers), handler, arguments))
    }

    /// `arguments` is given the pack that is about to be called.
    pub(crate) fn call_mains<A: IntoLuaMulti>(
        &self,
        hook: Hook,
        arguments: impl Fn(usize) -> Result<A>,
    ) -> Result<()> {
        self.on_stage(self.home(), || {
            for main in self.mains() {
                if let Some(handler) = main.get(hook) {
                    self.call(main.pack, handler, arguments(main.pack)?)?;
                }
            }
            Ok(())
        })
    }

    /// Whether every `main.lua` has its `tick` and `input` now, which it has not while a run is covered.
    pub(crate) fn mains_are_running(&self) -> bool {
        self.run_stage().is_none_or(|stage| stage == self.top())
    }

    /// Seconds on the clock of every `main.lua`.
    pub(crate) fn main_time(&self) -> f64 {
        let core = self.core.borrow();
        self.program.seconds(core.active_run().map_or(core.ticks, |run| run.ticks))
    }

    pub(crate) fn scene_time(&self, stage: usize) -> f64 {
        self.program.seconds(self.stage(stage).scene.ticks)
    }

    /// Raises a fault in a module, none of whose lines is known to be the cause.
    pub(crate) fn blame(&self, account: usize, module: &Handlers, message: &str) -> Error {
        self.warden.fail(account, Problem::error(self.program.id(module.pack), &module.file, 0, message));
        Error::runtime(message)
    }

    pub(crate) fn emit(&self, from: usize, event: &str, data: &Value) -> Result<()> {
        let top = self.top();
        if let Some(scene) = self.scene_handlers(top)
            && let Some(handler) = scene.on.get(event)
        {
            let data = self.share(data.clone(), from, scene.pack)?;
            self.on_stage(top, || self.call(self.scene_account(top, &scene), handler, data))?;
        }
        for main in self.mains() {
            if let Some(handler) = main.on.get(event) {
                self.call(main.pack, handler, self.share(data.clone(), from, main.pack)?)?;
            }
        }
        Ok(())
    }
}
