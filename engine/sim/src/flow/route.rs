//! Where an event from outside goes: to the top scene's widgets, or else through the bindings to its rules.

use coinop_ui::{Edit, Nav, WidgetInput};

use crate::{
    Event, Input, Result, Timed,
    game::Game,
    run_log::{Delivery, Logged, Signal},
};

/// A stick moves the focus when it passes the first lean, and can do so again once it is back within the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.3;

impl Game {
    pub(super) fn route(&self, timed: &Timed) -> Result<()> {
        let micros = self.within_tick(timed.micros);
        let input = match &timed.event {
            Event::Input(event) => &event.input,
            Event::SwitchOff { pack } => return self.switch_off(pack),
            Event::Reply(reply) => return self.announce(&reply.event, &reply.data),
        };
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
                let repeats =
                    |input: &WidgetInput| !matches!(input, WidgetInput::Nav(Nav::Accept | Nav::Cancel));
                self.offer_if(self.widget_input(button).filter(repeats), micros)?;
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
                let taken = self.offer_if(self.lean(name, value), micros)?;
                (!taken).then(|| Signal::Axis { name: name.clone(), value })
            }
            Input::Text { text } => {
                (!self.offer(WidgetInput::Text(text.clone()), micros)?).then(|| Signal::Text(text.clone()))
            }
            Input::Blur => {
                self.core.borrow_mut().shifts.clear();
                self.blur_widgets()?;
                Some(Signal::Blur)
            }
        };
        let Some(signal) = signal else { return Ok(()) };
        let delivery = Delivery { micros, pointer: self.core.borrow().pointer, signal };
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
        self.core.borrow_mut().pointer = at;
        self.offer(WidgetInput::Move(self.to_widgets(at)), micros).map(drop)
    }

    fn press(&self, button: &str, micros: u32) -> Result<Option<Signal>> {
        if button.ends_with("_shift") {
            self.core.borrow_mut().shifts.insert(button.to_owned());
        }
        let pointer = self.core.borrow().pointer;
        let taken = match crate::buttons::device(button) {
            _ if is_main_pointer(button) => {
                self.offer(WidgetInput::Down(self.to_widgets(pointer)), micros)?
            }
            "mouse" => self.widgets_cover(pointer)?,
            "keyboard" if self.is_editing()? => {
                let types = button == "space";
                self.offer_if(self.widget_input(button).filter(|_| !types), micros)?;
                true
            }
            _ => self.offer_if(self.widget_input(button), micros)?,
        };
        Ok((!taken).then(|| Signal::Press { button: button.to_owned(), actions: self.actions_of(button) }))
    }

    /// A scene hears a release exactly when it heard the press.
    fn release(&self, button: &str, micros: u32) -> Result<Option<Signal>> {
        self.core.borrow_mut().shifts.remove(button);
        if is_main_pointer(button) {
            let pointer = self.core.borrow().pointer;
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

    /// What a button means to widgets, whatever it is bound to.
    fn widget_input(&self, button: &str) -> Option<WidgetInput> {
        let nav = match button.strip_prefix("pad_").unwrap_or(button) {
            "up" => Nav::Up,
            "down" => Nav::Down,
            "left" => Nav::Left,
            "right" => Nav::Right,
            "tab" if !self.core.borrow().shifts.is_empty() => Nav::Previous,
            "left_bumper" => Nav::Previous,
            "tab" | "right_bumper" => Nav::Next,
            "enter" | "numpad_enter" | "space" | "south" => Nav::Accept,
            "escape" | "east" => Nav::Cancel,
            "backspace" => return Some(WidgetInput::Edit(Edit::Backspace)),
            "delete" => return Some(WidgetInput::Edit(Edit::Delete)),
            "home" => return Some(WidgetInput::Edit(Edit::Home)),
            "end" => return Some(WidgetInput::Edit(Edit::End)),
            _ => return None,
        };
        Some(if button.starts_with("pad_") { WidgetInput::Pad(nav) } else { WidgetInput::Nav(nav) })
    }

    fn lean(&self, stick: &str, value: f32) -> Option<WidgetInput> {
        let axis = ["pad_left_x", "pad_left_y"].iter().position(|name| *name == stick)?;
        let lean = &mut self.core.borrow_mut().lean[axis];
        let way = value.signum() as i8;
        if value.abs() < LET_GO {
            *lean = 0;
        }
        if value.abs() < PUSHED || std::mem::replace(lean, way) == way {
            return None;
        }
        Some(WidgetInput::Pad([[Nav::Left, Nav::Right], [Nav::Up, Nav::Down]][axis][usize::from(way > 0)]))
    }
}

fn is_main_pointer(button: &str) -> bool {
    matches!(button, "mouse_left" | "touch")
}

pub(super) fn tame(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}
