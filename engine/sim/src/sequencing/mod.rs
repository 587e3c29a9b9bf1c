//! What scripts set going over time: tweens of every kind of target, and sequences.

mod player;
mod tweening;

use std::{rc::Rc, sync::Arc};

use crate::{
    Program, budget::Budget, entities::EntityParts, picture::Painting, sandbox::Sandbox, scripts::Scripts,
    state::GameState,
};
pub(crate) use player::SequencePlayer;
pub(crate) use tweening::{TweenOrder, Tweening};

pub(crate) struct Sequencing {
    pub(crate) tweening: Rc<Tweening>,
    pub(crate) player: Rc<SequencePlayer>,
}

impl Sequencing {
    pub(crate) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        painting: &Painting,
    ) -> Self {
        let tweening = Rc::new(Tweening::new(program, budget, state, entities, painting));
        let player = Rc::new(SequencePlayer::new(program, budget, sandbox, state, scripts, &tweening));
        scripts.dispatch.set_resumer(Rc::<SequencePlayer>::downgrade(&player));
        Self { tweening, player }
    }
}
