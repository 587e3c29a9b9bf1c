//! Finding the handlers that something is for. A scene's own comes first, then each pack's in load order.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use mlua::{IntoLuaMulti, Value};
use serde_json::Value as Json;

use super::{calls::Calls, classes::Classes};
use crate::{
    Result,
    pack_index::{BASE, PackIndex},
    sandbox::{HandlerName, Registry, Sandbox, Vm},
    state::{GameState, Runs, SceneStack, Waiter},
};

/// Carries on the sequences whose waits are over. That takes parts which are made after this one.
pub(crate) trait Resumer {
    fn resume(&self, scene: usize, waiters: &[Waiter]) -> Result<()>;
}

pub(crate) struct Dispatch {
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    calls: Rc<Calls>,
    classes: Rc<Classes>,
    resumer: RefCell<Option<Weak<dyn Resumer>>>,
}

impl Dispatch {
    pub(super) fn new(
        sandbox: &Sandbox,
        state: &GameState,
        calls: &Rc<Calls>,
        classes: &Rc<Classes>,
    ) -> Self {
        Self {
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            calls: calls.clone(),
            classes: classes.clone(),
            resumer: RefCell::default(),
        }
    }

    pub(crate) fn set_resumer(&self, resumer: Weak<dyn Resumer>) {
        self.resumer.replace(Some(resumer));
    }

    /// Ends those of these waits that are still under way.
    pub(crate) fn resume(&self, scene: usize, waiters: &[Waiter]) -> Result<()> {
        if waiters.is_empty() {
            return Ok(());
        }
        let resumer = self.resumer.borrow().as_ref().and_then(Weak::upgrade);
        resumer.map_or(Ok(()), |resumer| resumer.resume(scene, waiters))
    }

    pub(crate) fn call_scene(
        &self,
        scene: usize,
        handler_name: HandlerName,
        arguments: impl IntoLuaMulti,
    ) -> Result<()> {
        if let Some(handlers) = self.scenes.handlers(scene)
            && let Some(handler) = handlers.get(handler_name)
        {
            self.calls.call_in(scene, self.scenes.account(scene, &handlers), handler, arguments)?;
        }
        Ok(())
    }

    /// `arguments` is given the pack that is about to be called.
    pub(crate) fn call_mains<A: IntoLuaMulti>(
        &self,
        handler_name: HandlerName,
        arguments: impl Fn(PackIndex) -> Result<A>,
    ) -> Result<()> {
        let scene = self.runs.main_scene();
        for main in self.registry.mains() {
            if let Some(handler) = main.get(handler_name) {
                self.calls.call_in(scene, main.pack, handler, arguments(main.pack)?)?;
            }
        }
        Ok(())
    }

    pub(crate) fn emit(&self, from: PackIndex, event: &str, data: &Value) -> Result<()> {
        let top = self.scenes.top_index();
        // A wait that the handlers begin has come too late for this event.
        let waiters = self.scenes.top().sequences().waiting_for_event(event);
        if let Some(handlers) = self.scenes.handlers(top)
            && let Some(handler) = handlers.on.get(event)
        {
            let data = self.classes.share(data, from, handlers.pack)?;
            self.calls.call_in(top, self.scenes.account(top, &handlers), handler, data)?;
        }
        for main in self.registry.mains() {
            if let Some(handler) = main.on.get(event) {
                self.calls.call(main.pack, handler, self.classes.share(data, from, main.pack)?)?;
            }
        }
        self.resume(top, &waiters)
    }

    /// Emits one of base's events on the engine's behalf.
    pub(crate) fn announce(&self, event: &str, data: &Json) -> Result<()> {
        self.emit(BASE, event, &self.vm.to_lua(data)?)
    }
}
