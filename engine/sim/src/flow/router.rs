//! Where the player's input goes: to the top scene's widgets, or else through the bindings to its rules.

use std::{rc::Rc, sync::Arc};

use coinop_ui::WidgetInput;

use super::delivery::Deliverer;
use crate::{
    Delivery, Input, Logged, Program, Result, Signal,
    buttons::device,
    interface::{InterfaceParts, Widgets},
    state::{GameClock, GameControls, GameSettings, GameState, Runs, SceneStack},
    widget_controls::is_main_pointer,
};

pub(crate) struct InputRouter {
    program: Arc<Program>,
    clock: Rc<GameClock>,
    controls: Rc<GameControls>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    settings: Rc<GameSettings>,
    widgets: Rc<Widgets>,
    deliverer: Rc<Deliverer>,
}

impl InputRouter {
    pub(super) fn new(
        program: &Arc<Program>,
        state: &GameState,
        interface: &InterfaceParts,
        deliverer: &Rc<Deliverer>,
    ) -> Self {
        Self {
            program: program.clone(),
            clock: state.clock.clone(),
            controls: state.controls.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            settings: state.settings.clone(),
            widgets: interface.widgets.clone(),
            deliverer: deliverer.clone(),
        }
    }

    pub(super) fn route(&self, input: &Input, micros: u32) -> Result<()> {
        let micros = self.clock.within_tick(micros);
        self.controls.get_mut().track_shift(input);
        let Some(signal) = self.offer_to_widgets(input, micros)? else { return Ok(()) };
        let delivery = Delivery { micros, pointer: self.controls.pointer(), signal };
        self.runs.note_if_on_top(Logged::Input(delivery.clone()));
        self.deliverer.deliver(&delivery)
    }

    /// A log may come from anyone, so what it holds is kept to what [`Self::route`] could have made.
    pub(super) fn deliver_logged(&self, Delivery { micros, pointer, signal }: Delivery) -> Result<()> {
        let signal = match signal {
            Signal::Wheel(notches) => Signal::Wheel(finite_or_zero(notches)),
            Signal::Axis { name, value } => Signal::Axis { name, value: stick_value(value) },
            other => other,
        };
        let micros = self.clock.within_tick(micros);
        self.deliverer.deliver(&Delivery { micros, pointer: pointer.map(finite_or_zero), signal })
    }

    /// Gives what is left for the rules.
    fn offer_to_widgets(&self, input: &Input, micros: u32) -> Result<Option<Signal>> {
        let unless_taken = |offered: Option<WidgetInput>, signal: Signal| {
            Ok((!self.offer(offered, micros)?).then_some(signal))
        };
        match input {
            Input::Press { button, at } => {
                self.point_at(*at, micros)?;
                self.press(button, micros)
            }
            Input::Release { button, at } => {
                self.point_at(*at, micros)?;
                self.release(button, micros)
            }
            Input::Repeat { button } => {
                let repeated = self.controls.get().repeat(button);
                self.offer(repeated, micros)?;
                Ok(None)
            }
            Input::Move { at } => {
                self.point_at(Some(*at), micros)?;
                Ok(Some(Signal::Move))
            }
            Input::Wheel { dy } => {
                let notches = finite_or_zero(*dy);
                unless_taken(Some(WidgetInput::Wheel(notches)), Signal::Wheel(notches))
            }
            Input::Axis { name, value } => {
                let value = stick_value(*value);
                let pushed = self.controls.get_mut().lean(name, value);
                unless_taken(pushed, Signal::Axis { name: name.clone(), value })
            }
            Input::Text { text } => {
                unless_taken(Some(WidgetInput::Text(text.clone())), Signal::Text(text.clone()))
            }
            Input::Blur => {
                self.widgets.blur()?;
                Ok(Some(Signal::Blur))
            }
        }
    }

    fn point_at(&self, at: Option<[f32; 2]>, micros: u32) -> Result<()> {
        if let Some(at) = at {
            self.controls.get_mut().set_pointer(at.map(finite_or_zero));
            self.widgets.offer(WidgetInput::Move(self.pointer_on_widgets()), micros)?;
        }
        Ok(())
    }

    fn press(&self, button: &str, micros: u32) -> Result<Option<Signal>> {
        let meaning = |is_editing| self.controls.get().press(button, is_editing);
        let taken = match device(button) {
            _ if is_main_pointer(button) => {
                self.widgets.offer(WidgetInput::Down(self.pointer_on_widgets()), micros)?
            }
            "mouse" => self.widgets.cover(self.controls.pointer())?,
            "keyboard" if self.widgets.is_editing()? => {
                self.offer(meaning(true), micros)?;
                true
            }
            _ => self.offer(meaning(false), micros)?,
        };
        Ok((!taken)
            .then(|| Signal::Press { button: button.to_owned(), actions: self.settings.actions_of(button) }))
    }

    /// A scene hears a release exactly when it heard the press.
    fn release(&self, button: &str, micros: u32) -> Result<Option<Signal>> {
        if is_main_pointer(button) {
            self.widgets.offer(WidgetInput::Up(self.pointer_on_widgets()), micros)?;
        }
        let is_held = self.scenes.top().received().holds_button(button);
        Ok(is_held.then(|| Signal::Release { button: button.to_owned() }))
    }

    fn offer(&self, input: Option<WidgetInput>, micros: u32) -> Result<bool> {
        input.map_or(Ok(false), |input| self.widgets.offer(input, micros))
    }

    fn pointer_on_widgets(&self) -> [f32; 2] {
        self.program.to_widgets(self.controls.pointer())
    }
}

pub(super) fn finite_or_zero(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}

fn stick_value(value: f32) -> f32 {
    finite_or_zero(value).clamp(-1.0, 1.0)
}
