//! A scene's widgets: built by its `screen` handlers when they are needed, and offered input before its rules are.

mod builder;
mod screen;
mod screens;
mod tree;
mod widgets;

use std::{rc::Rc, sync::Arc};

use self::builder::ScreenBuilder;
use crate::{Program, art::Art, budget::Budget, sandbox::Sandbox, scripts::Scripts, state::GameState};
pub(crate) use screen::WidgetScreen;
pub(crate) use screens::Screens;
pub(crate) use widgets::Widgets;

pub(crate) struct InterfaceParts {
    pub(crate) screens: Rc<Screens>,
    pub(crate) widgets: Rc<Widgets>,
}

impl InterfaceParts {
    pub(crate) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        art: &Rc<Art>,
    ) -> Self {
        let builder = Rc::new(ScreenBuilder::new(program, budget, sandbox, state, scripts, art));
        let screens = Rc::new(Screens::new(state, scripts, &builder));
        let widgets = Rc::new(Widgets::new(program, sandbox, state, scripts, art, &screens));
        Self { screens, widgets }
    }
}
