//! Gives input to the top scene's widgets, and calls their handlers.

use std::{rc::Rc, sync::Arc};

use coinop_ui::{Layout, UiState, WidgetInfo, WidgetInput};
use serde_json::Value as Json;

use super::{screen::WidgetHandler, screens::Screens};
use crate::{
    Logged, Program, Result, Sound,
    art::Art,
    sandbox::{Sandbox, Vm},
    scripts::{Calls, Scripts},
    state::{GameClock, GameState, Outbox, Runs, SceneStack},
};

pub(crate) struct Widgets {
    program: Arc<Program>,
    vm: Rc<Vm>,
    clock: Rc<GameClock>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    outbox: Rc<Outbox>,
    calls: Rc<Calls>,
    art: Rc<Art>,
    screens: Rc<Screens>,
}

impl Widgets {
    pub(super) fn new(
        program: &Arc<Program>,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        art: &Rc<Art>,
        screens: &Rc<Screens>,
    ) -> Self {
        Self {
            program: program.clone(),
            vm: sandbox.vm.clone(),
            clock: state.clock.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            outbox: state.outbox.clone(),
            calls: scripts.calls.clone(),
            art: art.clone(),
            screens: screens.clone(),
        }
    }

    /// The state of a scene's widgets, fitted to their present tree. Only input stores it, so that looking at a
    /// screen changes nothing.
    pub(crate) fn state_of(&self, scene: usize, layout: &Layout) -> UiState {
        let is_menu = self.scenes.get(scene).name().is_some() && self.runs.scene() != Some(scene);
        let take_focus = self.scenes.handlers(scene).and_then(|handlers| handlers.focus).unwrap_or(is_menu);
        let mut state = self.scenes.get(scene).widgets().clone();
        state.settle(layout, take_focus);
        state
    }

    /// With the notices, and in logical pixels.
    pub(crate) fn visible(&self) -> Result<Vec<WidgetInfo>> {
        let mut widgets = self.ask(|state, layout| state.visible(layout))?;
        if let Some(layout) = self.screens.notices()?.layout() {
            widgets.extend(UiState::default().visible(layout));
        }
        for widget in &mut widgets {
            widget.rect = widget.rect.map(|side| side * self.program.widget_scale());
        }
        Ok(widgets)
    }

    /// The boxes of the notices' widgets as they last were, in logical pixels.
    pub(crate) fn notice_boxes(&self) -> Vec<[f32; 4]> {
        let Some(notices) = self.screens.last_notices() else { return Vec::new() };
        let widgets = notices.layout().into_iter().flat_map(|layout| UiState::default().visible(layout));
        widgets.map(|widget| widget.rect.map(|side| side * self.program.widget_scale())).collect()
    }

    pub(crate) fn cover(&self, point: [f32; 2]) -> Result<bool> {
        self.ask(|state, layout| state.covers(layout, self.program.to_widgets(point)))
    }

    /// Whether a text field has the keyboard.
    pub(crate) fn is_editing(&self) -> Result<bool> {
        self.ask(|state, _| state.editing())
    }

    /// The same, when the screen was last drawn or used. This runs no script.
    pub(crate) fn was_editing(&self) -> bool {
        let top = self.scenes.top_index();
        let Some(screen) = self.screens.last_of(top) else { return false };
        screen.layout().is_some_and(|layout| layout.has_text_field() && self.state_of(top, layout).editing())
    }

    pub(crate) fn blur(&self) -> Result<()> {
        // A replay's log already holds the calls that this led to.
        if !self.runs.is_replaying() {
            self.offer(WidgetInput::Blur, 0)?;
        }
        Ok(())
    }

    /// Says whether the widgets took it.
    pub(crate) fn offer(&self, input: WidgetInput, micros: u32) -> Result<bool> {
        let top = self.scenes.top_index();
        let screen = self.screens.of(top)?;
        let Some(layout) = screen.layout() else { return Ok(false) };
        let mut state = self.state_of(top, layout);
        let is_deliberate =
            !matches!(input, WidgetInput::Move(_) | WidgetInput::Wheel(_) | WidgetInput::Blur);
        let response = state.input(layout, self.program.theme(), &mut self.art.fonts(), input);
        self.scenes.get_mut(top).set_widgets(state);
        for id in response.sounds {
            self.outbox.play(Sound::plain(id));
        }
        if is_deliberate && !response.calls.is_empty() {
            self.outbox.note_widget_use();
        }
        for call in response.calls {
            if let Some(handler) = screen.handler(call.handler) {
                let key = handler.key.to_string();
                self.runs.note_if_on_top(Logged::Widget { key, value: call.value.to_string(), micros });
                self.activate(handler, &call.value, micros)?;
            }
        }
        Ok(response.taken)
    }

    /// Calls the handler that a run's log names.
    pub(crate) fn activate_by_key(&self, key: &str, value: &Json, micros: u32) -> Result<()> {
        let screen = self.screens.of(self.scenes.top_index())?;
        screen.handler_by_key(key).map_or(Ok(()), |handler| self.activate(handler, value, micros))
    }

    fn activate(&self, handler: &WidgetHandler, value: &Json, micros: u32) -> Result<()> {
        self.clock.set_ahead(micros);
        self.calls.call_in(
            self.scenes.top_index(),
            handler.pack,
            &handler.function,
            self.vm.to_lua(value)?,
        )?;
        self.scenes.pull_entities()
    }

    fn ask<T: Default>(&self, question: impl FnOnce(&UiState, &Layout) -> T) -> Result<T> {
        let top = self.scenes.top_index();
        let screen = self.screens.of(top)?;
        Ok(screen.layout().map(|layout| question(&self.state_of(top, layout), layout)).unwrap_or_default())
    }
}
