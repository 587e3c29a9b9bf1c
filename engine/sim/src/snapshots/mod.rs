//! The whole state of a game as bytes, and back. It holds no code, definitions or cosmetics.

mod codec;
mod encoding;
mod roots;
mod snapshot;

use std::{rc::Rc, sync::Arc};

use self::{codec::SnapshotCodec, roots::Roots};
use crate::{
    Program, budget::Budget, entities::EntityParts, flow::Flow, interface::InterfaceParts,
    pack_status::PackStatus, sandbox::Sandbox, saves::SaveSections, scripts::Scripts, state::GameState,
};
pub use encoding::SnapshotEncoding;
pub use snapshot::Snapshot;

pub(crate) struct Snapshots {
    pub(crate) roots: Rc<Roots>,
    pub(crate) codec: Rc<SnapshotCodec>,
}

impl Snapshots {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(crate) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        interface: &InterfaceParts,
        saves: &Rc<SaveSections>,
        flow: &Flow,
    ) -> Self {
        let roots = Rc::new(Roots::new(program, budget, sandbox, state, scripts, entities));
        let codec = Rc::new(SnapshotCodec::new(
            program,
            pack_status,
            budget,
            sandbox,
            state,
            scripts,
            interface,
            saves,
            flow,
            &roots,
        ));
        Self { roots, codec }
    }
}
