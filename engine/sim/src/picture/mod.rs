//! Turning the present state into a draw list. Nothing here changes that state.

mod budget;
mod canvas;
mod painter;
mod placement;
mod screen;

use std::{rc::Rc, sync::Arc};

use self::painter::Painter;
use crate::{
    Program, art::Art, budget::Budget, entities::EntityParts, interface::InterfaceParts,
    pack_status::PackStatus, scripts::Scripts, state::GameState,
};
pub(crate) use canvas::Canvas;
pub(crate) use placement::DrawPlacement;

pub(crate) struct Painting {
    pub(crate) canvas: Rc<Canvas>,
    pub(crate) painter: Rc<Painter>,
}

impl Painting {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(crate) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        art: &Rc<Art>,
        interface: &InterfaceParts,
    ) -> Self {
        let canvas = Rc::new(Canvas::new(program, budget));
        let painter = Rc::new(Painter::new(
            program,
            pack_status,
            budget,
            state,
            scripts,
            entities,
            art,
            interface,
            &canvas,
        ));
        Self { canvas, painter }
    }
}
