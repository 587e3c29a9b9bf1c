//! The game's own [`WidgetControls`], which also know where the pointer is.

use std::cell::{Ref, RefCell, RefMut};

use crate::{Program, WidgetControls};

pub(crate) struct GameControls {
    controls: RefCell<WidgetControls>,
}

impl GameControls {
    pub(super) fn new(program: &Program) -> Self {
        Self { controls: WidgetControls::pointing_at(program.size().map(|side| side / 2.0)).into() }
    }

    pub(crate) fn get(&self) -> Ref<'_, WidgetControls> {
        self.controls.borrow()
    }

    pub(crate) fn get_mut(&self) -> RefMut<'_, WidgetControls> {
        self.controls.borrow_mut()
    }

    pub(crate) fn pointer(&self) -> [f32; 2] {
        self.get().pointer()
    }
}
