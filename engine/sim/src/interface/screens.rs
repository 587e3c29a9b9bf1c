//! Keeps each scene's screen, and the notices, until the game has moved on.

use std::{cell::RefCell, rc::Rc};

use rustc_hash::FxHashMap;

use super::{builder::ScreenBuilder, screen::WidgetScreen};
use crate::{
    Result, Tick,
    budget::Phase,
    sandbox::HandlerName,
    scripts::{Calls, Scripts},
    state::{GameClock, GameState, Randomness, Runs, SceneStack},
};

#[derive(Clone)]
struct Built {
    /// The tick, and the revision of the stack. The screen stands until one of them changes.
    at: (Tick, u64),
    screen: Rc<WidgetScreen>,
}

pub(crate) struct Screens {
    clock: Rc<GameClock>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    randomness: Rc<Randomness>,
    calls: Rc<Calls>,
    builder: Rc<ScreenBuilder>,
    /// By the scene's serial.
    of_scenes: RefCell<FxHashMap<u32, Built>>,
    notices: RefCell<Option<Built>>,
}

impl Screens {
    pub(super) fn new(state: &GameState, scripts: &Scripts, builder: &Rc<ScreenBuilder>) -> Self {
        Self {
            clock: state.clock.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            randomness: state.randomness.clone(),
            calls: scripts.calls.clone(),
            builder: builder.clone(),
            of_scenes: RefCell::default(),
            notices: RefCell::default(),
        }
    }

    pub(crate) fn of(&self, scene: usize) -> Result<Rc<WidgetScreen>> {
        let serial = self.scenes.get(scene).serial();
        let last = self.of_scenes.borrow().get(&serial).cloned();
        let built = self.renew(scene, HandlerName::Screen, last)?;
        self.of_scenes.borrow_mut().insert(serial, built.clone());
        Ok(built.screen)
    }

    /// As it last was. This runs no script.
    pub(super) fn last_of(&self, scene: usize) -> Option<Rc<WidgetScreen>> {
        Some(self.of_scenes.borrow().get(&self.scenes.get(scene).serial())?.screen.clone())
    }

    /// What the `notice` handlers show over every scene. It is never offered input.
    pub(crate) fn notices(&self) -> Result<Rc<WidgetScreen>> {
        let built = self.renew(self.runs.main_scene(), HandlerName::Notice, self.notices.take())?;
        self.notices.replace(Some(built.clone()));
        Ok(built.screen)
    }

    /// As they last were. This runs no script.
    pub(super) fn last_notices(&self) -> Option<Rc<WidgetScreen>> {
        Some(self.notices.borrow().as_ref()?.screen.clone())
    }

    pub(crate) fn forget_scene(&self, serial: u32) {
        self.of_scenes.borrow_mut().remove(&serial);
    }

    pub(crate) fn forget_all(&self) {
        self.of_scenes.take();
        self.notices.take();
    }

    fn renew(&self, scene: usize, handler_name: HandlerName, last: Option<Built>) -> Result<Built> {
        let now = self.clock.now();
        let at = (now, self.scenes.revision());
        let last = match last {
            Some(last) if last.at == at => return Ok(last),
            last => last.map(|last| last.screen),
        };
        let build =
            || self.scenes.with_current(scene, || self.builder.build(scene, handler_name, last.as_deref()));
        // Input is tested against this tree, so even its cosmetic randomness must not depend on the frame rate.
        let screen =
            self.randomness.with_cosmetic_seed(now.0, || self.calls.read_only(Phase::Reading, build))?;
        Ok(Built { at, screen: Rc::new(screen) })
    }
}
