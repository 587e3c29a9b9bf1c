//! Holds the parts of a running game, for the bindings and the tools to reach.
//!
//! The parts of one folder are grouped in one field. Each part owns its data, and is given the parts that it works
//! with, which all come before it in this list. Scripts call back into the engine at any point, so a part keeps its
//! data in cells and borrows none across a call.

use std::{rc::Rc, sync::Arc};

use mlua::Lua;

use crate::{
    Program, Result, art::Art, budget::Budget, entities::EntityParts, flow::Flow, interface::InterfaceParts,
    lookups::Lookups, pack_status::PackStatus, picture::Painting, sandbox::Sandbox, saves::SaveSections,
    scripts::Scripts, sequencing::Sequencing, setup::Setup, snapshots::Snapshots, state::GameState,
};

pub(crate) struct GameParts {
    pub(crate) program: Arc<Program>,
    pub(crate) setup: Rc<Setup>,
    pub(crate) lookups: Rc<Lookups>,
    pub(crate) pack_status: Rc<PackStatus>,
    pub(crate) budget: Budget,
    pub(crate) sandbox: Sandbox,
    pub(crate) state: GameState,
    pub(crate) scripts: Scripts,
    pub(crate) entities: EntityParts,
    pub(crate) art: Rc<Art>,
    pub(crate) interface: InterfaceParts,
    pub(crate) painting: Painting,
    pub(crate) saves: Rc<SaveSections>,
    pub(crate) sequencing: Sequencing,
    pub(crate) flow: Flow,
    pub(crate) snapshots: Snapshots,
}

impl GameParts {
    /// A game with no scenes, whose modules have not run yet.
    pub(crate) fn new(lua: &Lua, program: Arc<Program>, setup: Rc<Setup>) -> Result<Self> {
        let lookups = Rc::new(Lookups::new(&program));
        let pack_status = Rc::new(PackStatus::new(&program));
        let budget = Budget::new(lua, &program, &setup, &pack_status);
        let sandbox = Sandbox::new(lua, &program, &setup, &budget)?;
        let state = GameState::new(&program, &setup, &pack_status, &budget, &sandbox);
        let scripts = Scripts::new(&program, &setup, &pack_status, &budget, &sandbox, &state)?;
        let entities = EntityParts::new(&program, &setup, &pack_status, &budget, &sandbox, &state, &scripts)?;
        let art = Rc::new(Art::new(&program, &setup, &lookups));
        let interface = InterfaceParts::new(&program, &budget, &sandbox, &state, &scripts, &art);
        let painting =
            Painting::new(&program, &pack_status, &budget, &state, &scripts, &entities, &art, &interface);
        let saves = Rc::new(SaveSections::new(&program, &pack_status, &budget, &sandbox, &state, &scripts));
        let sequencing = Sequencing::new(&program, &budget, &sandbox, &state, &scripts, &entities, &painting);
        let flow = Flow::new(
            &program,
            &setup,
            &pack_status,
            &budget,
            &sandbox,
            &state,
            &scripts,
            &entities,
            &interface,
            &saves,
            &sequencing,
        );
        let snapshots = Snapshots::new(
            &program,
            &pack_status,
            &budget,
            &sandbox,
            &state,
            &scripts,
            &entities,
            &interface,
            &saves,
            &flow,
        );
        Ok(Self {
            program,
            setup,
            lookups,
            pack_status,
            budget,
            sandbox,
            state,
            scripts,
            entities,
            art,
            interface,
            painting,
            saves,
            sequencing,
            flow,
            snapshots,
        })
    }
}
