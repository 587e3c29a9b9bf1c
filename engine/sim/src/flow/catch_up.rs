//! Finds what the top scene has yet to hear of the players and their devices.

use std::{rc::Rc, sync::Arc};

use crate::{
    Delivery, Player, Program, Signal,
    setup::Setup,
    state::{GameControls, GameSettings, GameState, Players, Runs, SceneStack},
};

pub(crate) struct CatchUp {
    program: Arc<Program>,
    setup: Rc<Setup>,
    controls: Rc<GameControls>,
    players: Rc<Players>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    settings: Rc<GameSettings>,
}

impl CatchUp {
    pub(super) fn new(program: &Arc<Program>, setup: &Rc<Setup>, state: &GameState) -> Self {
        Self {
            program: program.clone(),
            setup: setup.clone(),
            controls: state.controls.clone(),
            players: state.players.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            settings: state.settings.clone(),
        }
    }

    /// Whether someone has joined or left, or changed their device, without the scene's knowing.
    pub(super) fn has_new_status(&self) -> bool {
        !self.new_statuses().is_empty()
    }

    /// The next thing to tell it. What it takes to be held by a player who has left, or on a pad that has gone, is let
    /// go before it hears why.
    pub(super) fn next(&self, micros: u32) -> Option<Delivery> {
        let (player, signal) = self.stale_hold().or_else(|| self.new_statuses().into_iter().next())?;
        Some(Delivery { micros, pointer: self.controls.pointer(), player, signal })
    }

    /// For a scene whose cover has just closed: what became of the players meanwhile, and all that is still held.
    pub(super) fn missed_while_covered(&self) -> Vec<Delivery> {
        // Before the fifth version nothing was held again. A replay's log has what was.
        if self.setup.simulation() < 5 || self.runs.is_replaying() {
            return Vec::new();
        }
        let mut missed = self.new_statuses();
        let buttons = self.players.still_down(|button, down| {
            let actions = self.settings.actions_of(button, down.device.bindings_for(down.player));
            actions.iter().any(|action| self.program.controls().steers(action))
        });
        for (button, down) in buttons {
            let actions = self.settings.actions_of(&button, down.device.bindings_for(down.player));
            missed.push((down.player, Signal::Hold { button, actions }));
        }
        for (player, name, value) in self.players.still_leaning() {
            missed.push((player, Signal::Axis { name, value }));
        }
        let pointer = self.controls.pointer();
        missed.into_iter().map(|(player, signal)| Delivery { micros: 0, pointer, player, signal }).collect()
    }

    fn new_statuses(&self) -> Vec<(Player, Signal)> {
        let top = self.scenes.top();
        let statuses = self.players.statuses();
        let mut new = Vec::new();
        for (player, status) in Player::all(Player::MOST).zip(statuses.iter()) {
            if top.received().status(player) != *status {
                new.push((player, Signal::Status(*status)));
            }
        }
        new
    }

    fn stale_hold(&self) -> Option<(Player, Signal)> {
        let top = self.scenes.top();
        let received = top.received();
        if let Some((player, button)) =
            received.buttons().find(|(player, button)| !self.players.is_down(*player, button))
        {
            return Some((*player, Signal::Release { button: button.clone() }));
        }
        let (player, name) =
            received.leaning().find(|(player, name)| !self.players.is_leaning(*player, name))?;
        Some((*player, Signal::Axis { name: name.clone(), value: 0.0 }))
    }
}
