//! The order in which things happen: launch, input, the tick, and changes of scene.

mod catch_up;
mod changes;
mod delivery;
mod navigation;
mod router;
mod startup;
mod stepper;
mod ticker;
mod withdrawal;

use std::{rc::Rc, sync::Arc};

use self::{
    catch_up::CatchUp, delivery::Deliverer, router::InputRouter, startup::Startup, stepper::Stepper,
    ticker::Ticker, withdrawal::Withdrawal,
};
use crate::{
    Program, budget::Budget, entities::EntityParts, interface::InterfaceParts, pack_status::PackStatus,
    sandbox::Sandbox, saves::SaveSections, scripts::Scripts, sequencing::Sequencing, setup::Setup,
    state::GameState,
};
pub(crate) use changes::{ChangeQueue, SceneChange, SceneOpening};
pub(crate) use delivery::widen;
pub(crate) use navigation::{FirstScene, Navigation};

pub(crate) struct Flow {
    pub(crate) changes: Rc<ChangeQueue>,
    pub(crate) navigation: Rc<Navigation>,
    pub(crate) stepper: Rc<Stepper>,
    pub(crate) startup: Rc<Startup>,
}

impl Flow {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(crate) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        interface: &InterfaceParts,
        saves: &Rc<SaveSections>,
        sequencing: &Sequencing,
    ) -> Self {
        let changes = Rc::new(ChangeQueue::new(budget, state));
        let deliverer = Rc::new(Deliverer::new(program, sandbox, state, scripts));
        let catch_up = Rc::new(CatchUp::new(program, setup, state));
        let router = Rc::new(InputRouter::new(program, state, interface, &deliverer));
        let navigation = Rc::new(Navigation::new(
            program,
            pack_status,
            budget,
            sandbox,
            state,
            scripts,
            entities,
            interface,
            &changes,
            &deliverer,
            &catch_up,
        ));
        let withdrawal = Rc::new(Withdrawal::new(
            program,
            setup,
            pack_status,
            sandbox,
            state,
            scripts,
            entities,
            interface,
            &navigation,
        ));
        let ticker = Rc::new(Ticker::new(program, budget, sandbox, state, scripts, entities, sequencing));
        let stepper = Rc::new(Stepper::new(
            budget,
            sandbox,
            state,
            scripts,
            entities,
            interface,
            &router,
            &catch_up,
            &navigation,
            &withdrawal,
            &ticker,
        ));
        let startup = Rc::new(Startup::new(
            program,
            pack_status,
            budget,
            sandbox,
            state,
            scripts,
            entities,
            saves,
            &changes,
            &navigation,
            &withdrawal,
        ));
        Self { changes, navigation, stepper, startup }
    }
}
