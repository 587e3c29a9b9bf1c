//! Where the player's input goes: to the top scene's widgets, or else through the bindings to its rules.

use std::{rc::Rc, sync::Arc};

use coinop_ui::WidgetInput;

use super::delivery::Deliverer;
use crate::{
    Delivery, Device, Input, InputEvent, InputSource, Logged, Player, Program, Result, Signal,
    buttons::device,
    interface::{InterfaceParts, Widgets},
    state::{GameClock, GameControls, GameSettings, GameState, Players, Runs, SceneStack},
    widget_controls::is_main_pointer,
};

pub(crate) struct InputRouter {
    program: Arc<Program>,
    clock: Rc<GameClock>,
    controls: Rc<GameControls>,
    players: Rc<Players>,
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
            players: state.players.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            settings: state.settings.clone(),
            widgets: interface.widgets.clone(),
            deliverer: deliverer.clone(),
        }
    }

    /// Offers it to the widgets, and gives what is left for the rules.
    pub(super) fn route(&self, event: &InputEvent, micros: u32) -> Result<Option<Delivery>> {
        let micros = self.clock.within_tick(micros);
        let pad = match event.source {
            InputSource::Pad(pad) if self.has_several_players() => pad,
            _ => 0,
        };
        self.controls.get_mut().set_source(InputSource::Pad(pad));
        self.controls.get_mut().track_shift(&event.input);
        let left = self.offer_to_widgets(&event.input, pad, micros)?;
        Ok(left.map(|(player, signal)| Delivery { micros, pointer: self.controls.pointer(), player, signal }))
    }

    /// Logs it, and hands it to the rules.
    pub(super) fn deliver(&self, delivery: &Delivery) -> Result<()> {
        self.runs.note_if_on_top(Logged::Input(delivery.clone()));
        self.deliverer.deliver(delivery)
    }

    /// A scene hears a release exactly when it takes the button to be down.
    pub(super) fn deliver_unless_stale(&self, delivery: &Delivery) -> Result<()> {
        let is_due = match &delivery.signal {
            Signal::Release { button } => self.scenes.top().received().holds_button(button, delivery.player),
            _ => !self.is_from_absent_player(delivery),
        };
        if is_due { self.deliver(delivery) } else { Ok(()) }
    }

    pub(super) fn deliver_logged(&self, delivery: &Delivery) -> Result<()> {
        match self.checked(delivery) {
            Some(delivery) if !self.is_from_absent_player(&delivery) => self.deliverer.deliver(&delivery),
            _ => Ok(()),
        }
    }

    /// A log may come from anyone, so what it holds is kept to what a live game could have made.
    pub(super) fn checked(&self, delivery: &Delivery) -> Option<Delivery> {
        let Delivery { micros, pointer, player, signal } = delivery.clone();
        if player.index() >= self.program.players() {
            return None;
        }
        let signal = match signal {
            Signal::Wheel(notches) => Signal::Wheel(finite_or_zero(notches)),
            Signal::Axis { name, value } => Signal::Axis { name, value: stick_value(value) },
            Signal::Status(_) if !self.has_several_players() => return None,
            Signal::Status(status) => {
                Signal::Status(status.map(|status| status.within(self.program.players())))
            }
            other => other,
        };
        Some(Delivery {
            micros: self.clock.within_tick(micros),
            pointer: pointer.map(finite_or_zero),
            player,
            signal,
        })
    }

    fn has_several_players(&self) -> bool {
        self.program.players() > 1
    }

    /// Rules hear no button or stick of a player who is not in, such as one whom they have just turned away.
    fn is_from_absent_player(&self, delivery: &Delivery) -> bool {
        let holds = match delivery.signal {
            Signal::Press { .. } | Signal::Hold { .. } => true,
            Signal::Axis { value, .. } => value != 0.0,
            _ => false,
        };
        holds && self.has_several_players() && self.scenes.top().received().status(delivery.player).is_none()
    }

    /// Gives what is left for the rules, and whose it is.
    fn offer_to_widgets(&self, input: &Input, pad: u8, micros: u32) -> Result<Option<(Player, Signal)>> {
        let from_keyboard =
            |signal: Signal| self.players.player_of(Device::KEYBOARD).map(|player| (player, signal));
        let unless_taken = |offered: WidgetInput, signal: Signal| {
            Ok(if self.widgets.offer(offered, micros)? { None } else { from_keyboard(signal) })
        };
        match input {
            Input::Press { button, at } => {
                self.point_at(*at, micros)?;
                self.press(button, self.device_of(button, pad), micros)
            }
            Input::Release { button, at } => {
                self.point_at(*at, micros)?;
                self.release(button, self.device_of(button, pad), micros)
            }
            Input::Repeat { button } => {
                let repeated = self.controls.get().repeat(button);
                self.offer(repeated, micros)?;
                Ok(None)
            }
            Input::Move { at } => {
                self.point_at(Some(*at), micros)?;
                Ok(from_keyboard(Signal::Move))
            }
            Input::Wheel { dy } => {
                let notches = finite_or_zero(*dy);
                unless_taken(WidgetInput::Wheel(notches), Signal::Wheel(notches))
            }
            Input::Axis { name, value } => self.lean(name, Device::Pad(pad), stick_value(*value), micros),
            Input::Text { text } => unless_taken(WidgetInput::Text(text.clone()), Signal::Text(text.clone())),
            Input::Unplug | Input::Plug if self.has_several_players() => {
                self.players.set_connected(pad, *input == Input::Plug);
                Ok(None)
            }
            Input::Plug => Ok(None),
            Input::Blur | Input::Unplug => {
                self.players.release_all();
                self.widgets.blur()?;
                Ok(Some((Player::FIRST, Signal::Blur)))
            }
        }
    }

    /// A key that is bound for several players is a further player's while they play on their keys, and otherwise the
    /// first's. So one who plays alone can have both halves of the keyboard.
    fn device_of(&self, button: &str, pad: u8) -> Device {
        if device(button) == "pad" {
            return Device::Pad(pad);
        }
        if !self.has_several_players() {
            return Device::KEYBOARD;
        }
        let is_bound = |player: &Player| !self.settings.actions_of(button, *player).is_empty();
        let bound: Vec<Player> = Player::all(self.program.players()).filter(is_bound).collect();
        let is_on_own_keys = |player: &&Player| {
            **player != Player::FIRST
                && self.players.status(**player).is_some_and(|status| status.device == Device::Keys(**player))
        };
        let owner = bound.iter().find(is_on_own_keys).or(bound.first());
        owner.map_or(Device::KEYBOARD, |player| Device::Keys(*player))
    }

    fn point_at(&self, at: Option<[f32; 2]>, micros: u32) -> Result<()> {
        if let Some(at) = at {
            self.controls.get_mut().set_pointer(at.map(finite_or_zero));
            self.widgets.offer(WidgetInput::Move(self.pointer_on_widgets()), micros)?;
        }
        Ok(())
    }

    fn press(&self, button: &str, from: Device, micros: u32) -> Result<Option<(Player, Signal)>> {
        self.players.note_press(from);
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
        if taken {
            return Ok(None);
        }
        let Some(player) = self.players.press(button, from) else { return Ok(None) };
        let actions = self.settings.actions_of(button, from.bindings_for(player));
        Ok(Some((player, Signal::Press { button: button.to_owned(), actions })))
    }

    fn release(&self, button: &str, from: Device, micros: u32) -> Result<Option<(Player, Signal)>> {
        if is_main_pointer(button) {
            self.widgets.offer(WidgetInput::Up(self.pointer_on_widgets()), micros)?;
        }
        let holder = self.players.release(button, from);
        Ok(holder.map(|player| (player, Signal::Release { button: button.to_owned() })))
    }

    fn lean(&self, stick: &str, from: Device, value: f32, micros: u32) -> Result<Option<(Player, Signal)>> {
        let pushed = self.controls.get_mut().lean(stick, value);
        let is_taken = self.offer(pushed, micros)?;
        match self.players.lean(stick, from, value, is_taken) {
            Some(player) if !is_taken => Ok(Some((player, Signal::Axis { name: stick.to_owned(), value }))),
            _ => Ok(None),
        }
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
