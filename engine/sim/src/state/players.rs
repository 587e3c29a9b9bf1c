//! The local players, and the devices that they hold.

use std::{cell::RefCell, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::Program;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct PlayersState {}

pub(crate) struct Players {
    state: RefCell<PlayersState>,
}

impl Players {
    pub(super) fn new(_program: &Arc<Program>) -> Self {
        Self { state: RefCell::default() }
    }

    pub(crate) fn stored(&self) -> PlayersState {
        self.state.borrow().clone()
    }

    pub(crate) fn restore(&self, state: PlayersState) {
        self.state.replace(state);
    }
}
