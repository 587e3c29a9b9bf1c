//! Where an event from outside goes: to the top scene's widgets, or else through the bindings to its rules.

use coinop_ui::WidgetInput;

use crate::{
    Event, Input, Result, Timed,
    game::Game,
    run_log::{Delivery, Logged, Signal},
    widget_controls::is_main_pointer,
};

impl Game {
    pub(super) fn route(&self, timed: &Timed) -> Result<()> {
        let micros = self.within_tick(timed.micros);
        let input = match &timed.event {
            Event::Input(event) => &event.input,
            Event::SwitchOff { pack } => return self.switch_off(pack),
            Event::Reply(reply) => return self.announce(&reply.event, &reply.data),
        };
        self.core.borrow_mut().controls.track_shift(input);
        let signal = match input {
            Input::Press { button, at } => {
                self.point_at(*at, micros)?;
                self.press(button, micros)?
            }
            Input::Release { button, at } => {
                self.point_at(*at, micros)?;
                self.release(button, micros)?
            }
            Input::Repeat { button } => {
                let input = self.core.borrow().controls.repeat(button);
                self.offer_if(input, micros)?;
                None
            }
            Input::Move { at } => {
                self.point_at(Some(*at), micros)?;
                Some(Signal::Move)
            }
            Input::Wheel { dy } => {
                (!self.offer(WidgetInput::Wheel(tame(*dy)), micros)?).then(|| Signal::Wheel(tame(*dy)))
            }
            Input::Axis { name, value } => {
                let value = tame(*value).clamp(-1.0, 1.0);
                let input = self.core.borrow_mut().controls.lean(name, value);
                let taken = self.offer_if(input, micros)?;
                (!taken).then(|| Signal::Axis { name: name.clone(), value })
            }
            Input::Text { text } => {
                (!self.offer(WidgetInput::Text(text.clone()), micros)?).then(|| Signal::Text(text.clone()))
            }
            Input::Blur => {
                self.blur_widgets()?;
                Some(Signal::Blur)
            }
        };
        let Some(signal) = signal else { return Ok(()) };
        let delivery = Delivery { micros, pointer: self.core.borrow().controls.pointer(), signal };
        self.note_if_playing(Logged::Input(delivery.clone()));
        self.deliver(&delivery)
    }

    pub(super) fn within_tick(&self, micros: u32) -> u32 {
        micros.min(1_000_000 / self.program.tick_rate())
    }

    /// A log may come from anyone, so what it holds is kept to what [`Self::route`] could have made.
    pub(super) fn tamed(&self, Delivery { micros, pointer, signal }: Delivery) -> Delivery {
        let signal = match signal {
            Signal::Wheel(notches) => Signal::Wheel(tame(notches)),
            Signal::Axis { name, value } => Signal::Axis { name, value: tame(value).clamp(-1.0, 1.0) },
            other => other,
        };
        Delivery { micros: self.within_tick(micros), pointer: pointer.map(tame), signal }
    }

    fn point_at(&self, at: Option<[f32; 2]>, micros: u32) -> Result<()> {
        let Some(at) = at.map(|at| at.map(tame)) else { return Ok(()) };
        self.core.borrow_mut().controls.set_pointer(at);
        self.offer(WidgetInput::Move(self.to_widgets(at)), micros).map(drop)
    }

    fn press(&self, button: &str, micros: u32) -> Result<Option<Signal>> {
        let meaning = |is_editing| self.core.borrow().controls.press(button, is_editing);
        let pointer = self.core.borrow().controls.pointer();
        let taken = match crate::buttons::device(button) {
            _ if is_main_pointer(button) => {
                self.offer(WidgetInput::Down(self.to_widgets(pointer)), micros)?
            }
            "mouse" => self.widgets_cover(pointer)?,
            "keyboard" if self.is_editing()? => {
                self.offer_if(meaning(true), micros)?;
                true
            }
            _ => self.offer_if(meaning(false), micros)?,
        };
        Ok((!taken).then(|| Signal::Press { button: button.to_owned(), actions: self.actions_of(button) }))
    }

    /// A scene hears a release exactly when it heard the press.
    fn release(&self, button: &str, micros: u32) -> Result<Option<Signal>> {
        if is_main_pointer(button) {
            let pointer = self.core.borrow().controls.pointer();
            self.offer(WidgetInput::Up(self.to_widgets(pointer)), micros)?;
        }
        let is_held = self.stage(self.top()).scene.received.held.contains_key(button);
        Ok(is_held.then(|| Signal::Release { button: button.to_owned() }))
    }

    fn actions_of(&self, button: &str) -> Vec<String> {
        let bindings = &self.core.borrow().bindings;
        let actions = self.program.controls.actions.iter();
        let bound =
            actions.filter(|(id, first)| bindings.get(id).unwrap_or(first).iter().any(|own| own == button));
        bound.map(|(id, _)| id.clone()).collect()
    }

    fn offer_if(&self, input: Option<WidgetInput>, micros: u32) -> Result<bool> {
        input.map_or(Ok(false), |input| self.offer(input, micros))
    }
}

pub(super) fn tame(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}
