//! The local players, and the devices that they hold. Rules never read this: they read what their scene has received,
//! which a run's log can give again.

mod down;
mod rumbles;
mod seats;

use std::{
    cell::{Ref, RefCell, RefMut},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use self::{
    down::{DownButton, DownInput, Lean, PressAge},
    rumbles::Rumbles,
    seats::Seats,
};
use crate::{Device, Player, PlayerStatus, Program, Rumble, pack_status::PackStatus};

/// A stick that passes the first lean brings its player in. One that passes the second counts as a press.
const JOINING_LEAN: f32 = 0.2;
const PRESSING_LEAN: f32 = 0.5;

/// The order of the fields is that of a snapshot's bytes.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlayersState {
    seats: Seats,
    down: DownInput,
    is_rumbling_on: bool,
}

pub(crate) struct Players {
    program: Arc<Program>,
    state: RefCell<PlayersState>,
    rumbles: RefCell<Rumbles>,
}

impl Players {
    pub(super) fn new(program: &Arc<Program>) -> Self {
        let seats = Seats::new(program.players());
        let state = PlayersState { seats, down: DownInput::default(), is_rumbling_on: true };
        Self { program: program.clone(), state: state.into(), rumbles: RefCell::default() }
    }

    /// Each player's status, or None for one who is not in. A game for one has no such list.
    pub(crate) fn statuses(&self) -> Ref<'_, [Option<PlayerStatus>]> {
        let count = if self.program.players() > 1 { self.program.players() } else { 0 };
        Ref::map(self.state.borrow(), |state| &state.seats.statuses()[..count])
    }

    pub(crate) fn status(&self, player: Player) -> Option<PlayerStatus> {
        self.state.borrow().seats.status(player)
    }

    /// For a replay, whose log may list any number of them.
    pub(crate) fn set_statuses(&self, statuses: &[Option<PlayerStatus>]) {
        let seats = &mut self.state.borrow_mut().seats;
        let count = self.program.players();
        for (player, status) in Player::all(count).zip(statuses) {
            seats.set_status(player, status.map(|status| status.within(count)));
        }
    }

    /// None for a pad that the game has no player for.
    pub(crate) fn player_of(&self, device: Device) -> Option<Player> {
        self.state.borrow().seats.player_of(device)
    }

    /// Call it for every press, before any widget is offered it.
    pub(crate) fn note_press(&self, device: Device) {
        self.state.borrow_mut().seats.note_press(device);
    }

    /// For a press that no widget took. It brings its player in, and gives them.
    pub(crate) fn press(&self, button: &str, device: Device) -> Option<Player> {
        let PlayersState { seats, down, .. } = &mut *self.state.borrow_mut();
        let player = seats.player_of(device)?;
        seats.bring_in(device);
        down.press(button, device, player);
        Some(player)
    }

    /// Gives the player who held it.
    pub(crate) fn release(&self, button: &str, device: Device) -> Option<Player> {
        self.state.borrow_mut().down.release(button, device)
    }

    /// Gives the stick's player. A push brings them in, unless a widget has taken it.
    pub(crate) fn lean(&self, stick: &str, device: Device, value: f32, is_taken: bool) -> Option<Player> {
        let PlayersState { seats, down, .. } = &mut *self.state.borrow_mut();
        let player = seats.player_of(device)?;
        let before = down.lean(stick, device, Lean { player, value });
        let passes = |lean: f32| before.abs() < lean && value.abs() >= lean;
        if passes(PRESSING_LEAN) {
            seats.note_press(device);
        }
        if passes(JOINING_LEAN) && !is_taken {
            seats.bring_in(device);
        }
        Some(player)
    }

    pub(crate) fn release_all(&self) {
        self.state.borrow_mut().down.clear();
    }

    pub(crate) fn set_connected(&self, pad: u8, is_connected: bool) {
        let PlayersState { seats, down, .. } = &mut *self.state.borrow_mut();
        seats.set_connected(pad, is_connected);
        if !is_connected {
            down.forget_device(Device::Pad(pad));
        }
    }

    /// Gives the device that was pressed last a player of its own.
    pub(crate) fn join(&self) {
        let PlayersState { seats, down, .. } = &mut *self.state.borrow_mut();
        if let Some(moved) = seats.join() {
            down.forget_device(moved);
        }
    }

    /// The one player of a game for one stays.
    pub(crate) fn leave(&self, player: Player) {
        if self.program.players() > 1 {
            let PlayersState { seats, down, .. } = &mut *self.state.borrow_mut();
            seats.leave(player);
            down.forget_buttons_of(player);
        }
    }

    pub(crate) fn is_down(&self, player: Player, button: &str) -> bool {
        self.state.borrow().down.has_button(player, button)
    }

    pub(crate) fn is_leaning(&self, player: Player, stick: &str) -> bool {
        self.status(player).is_some() && self.state.borrow().down.has_stick(player, stick)
    }

    /// The buttons to hold again in a scene whose cover has just closed. The press in hand closed it, and so may any
    /// other of this step that the tick read. Those are left out for good, but for an earlier one that `steers`.
    pub(crate) fn still_down(&self, steers: impl Fn(&str, DownButton) -> bool) -> Vec<(String, DownButton)> {
        let mut buttons = Vec::new();
        for (button, down) in self.state.borrow_mut().down.buttons_mut() {
            let is_spent = match down.age {
                PressAge::InHand | PressAge::Spent => true,
                PressAge::ThisStep => !steers(button, *down),
                PressAge::Older => false,
            };
            if is_spent {
                down.age = PressAge::Spent;
            } else {
                buttons.push((button.to_owned(), *down));
            }
        }
        buttons
    }

    /// Each stick that is off centre, with its player and its lean.
    pub(crate) fn still_leaning(&self) -> Vec<(Player, String, f32)> {
        let state = self.state.borrow();
        let sticks = state.down.sticks().filter(|(_, lean)| state.seats.status(lean.player).is_some());
        sticks.map(|(name, lean)| (lean.player, name.to_owned(), lean.value)).collect()
    }

    pub(crate) fn begin_step(&self) {
        self.state.borrow_mut().down.grow_older(PressAge::ThisStep, PressAge::Older);
        self.rumbles.borrow_mut().pass_time(self.program.seconds(1));
    }

    /// Call it once all that an event led to has been done.
    pub(crate) fn end_event(&self) {
        self.state.borrow_mut().down.grow_older(PressAge::InHand, PressAge::ThisStep);
    }

    pub(crate) fn rumbles_mut(&self) -> RefMut<'_, Rumbles> {
        self.rumbles.borrow_mut()
    }

    pub(crate) fn set_rumbling(&self, is_on: bool) {
        self.state.borrow_mut().is_rumbling_on = is_on;
    }

    /// Only the pad that a player is using shakes, so one that lies on the desk stays still.
    pub(crate) fn rumble(&self, pack_status: &PackStatus) -> Vec<Rumble> {
        let mut pads = Vec::new();
        for player in Player::all(self.program.players()) {
            let [strong, weak] = self.rumbles.borrow().speeds(player, |pack| !pack_status.is_off(pack));
            if let Some(PlayerStatus { device: Device::Pad(pad), is_connected: true }) = self.status(player)
                && self.state.borrow().is_rumbling_on
                && strong.max(weak) > 0.0
            {
                pads.push(Rumble { pad, strong, weak });
            }
        }
        pads
    }

    pub(crate) fn stored(&self) -> PlayersState {
        self.state.borrow().clone()
    }

    /// If a reload has changed how many can play, everyone but the first has to join again.
    pub(crate) fn restore(&self, mut state: PlayersState) {
        if state.seats.statuses().len() != self.program.players() {
            state.seats = Seats::new(self.program.players());
            state.down.clear();
        }
        self.state.replace(state);
        self.rumbles.take();
    }
}
