//! All that one VM's bindings share. Scripts call back in at any point, so no cell is borrowed across a call.

use std::{
    cell::{Cell, RefCell, RefMut},
    collections::VecDeque,
    rc::Rc,
    sync::Arc,
};

use coinop_ui::Motion;
use coinop_world::{Effects, Happenings};
use mlua::{Lua, Table, Value, WeakLua};
use rustc_hash::FxHashMap;

use crate::{
    GameCard, Output, Printer, Program, Result, Start, Versions, Watchdog,
    costs::Shares,
    data::{Landmarks, Part},
    entities::{Bridge, EntityTypes},
    flow::{Asked, Replaying},
    lua::{Handlers, Kit, Modules, Phase, Warden},
    picture::{Art, Canvas},
    random::Stream,
    run_log::Journal,
    saving::Section,
    screen::Screen,
    state::{Core, Scene},
    tools::{Profile, Reads},
};

pub(crate) struct Game {
    lua: WeakLua,
    pub(crate) program: Arc<Program>,
    pub(crate) outside: Rc<Outside>,
    pub(crate) warden: Rc<Warden>,
    pub(crate) kit: Kit,
    /// The tables of `defs` that have been made so far, by path.
    pub(crate) definitions: Table,
    pub(crate) landmarks: RefCell<Landmarks>,
    pub(crate) modules: RefCell<Modules>,
    pub(crate) entity_types: RefCell<EntityTypes>,

    pub(crate) packs: Vec<PackData>,
    pub(crate) core: RefCell<Core>,
    /// The stack of scenes, never empty once the game has started.
    pub(crate) stages: RefCell<Vec<Stage>>,
    pub(crate) journal: RefCell<Journal>,
    /// Like the journal, this is in a snapshot and not in its hash: a new version alone changes no result.
    pub(crate) versions: RefCell<Arc<Versions>>,
    pub(crate) replaying: Cell<Replaying>,
    /// The pack that answers for each entity definition that has been asked about, by its index.
    pub(crate) def_payers: RefCell<FxHashMap<usize, usize>>,
    /// The large roots of the last snapshot, by their index.
    pub(crate) parts: RefCell<Vec<(usize, Arc<Part>)>>,
    /// Each pack's share of the data, when a snapshot last took long enough to ask.
    pub(crate) last_data_shares: RefCell<Shares>,

    pub(crate) phase: Cell<Phase>,
    /// The stage that `world`, `timer` and `scene` mean.
    pub(crate) current: Cell<usize>,
    /// Seconds into the tick of the input event that is being delivered.
    pub(crate) ahead: Cell<f64>,
    /// How many calls into scripts are under way.
    pub(crate) depth: Cell<u32>,
    /// Counts the calls that may have changed the state.
    pub(crate) calls: Cell<u64>,
    pub(crate) changes: RefCell<VecDeque<Asked>>,
    /// The tables that are read-only for the moment.
    pub(crate) frozen: Table,
    /// The set of entities that were removed in this step.
    pub(crate) gone: Table,
    /// What `run.options` gives, once it has been asked.
    pub(crate) run_options: RefCell<Option<Value>>,
    pub(crate) happenings: Cell<Happenings>,

    pub(crate) output: RefCell<Output>,
    pub(crate) requests_in_step: Cell<u16>,
    pub(crate) art: RefCell<Art>,
    pub(crate) canvas: RefCell<Canvas>,
    pub(crate) notices: Cell<Option<Rc<Screen>>>,
    pub(crate) cosmetic_random: RefCell<Stream>,
}

/// What the front end handed over at launch, and keeps through reloads.
pub(crate) struct Outside {
    pub(crate) watchdog: Watchdog,
    pub(crate) print: Printer,
    pub(crate) games: Option<Vec<GameCard>>,
    pub(crate) watch_locals: bool,
    /// Whether the camera never shakes, whatever the game asks for.
    pub(crate) steady: Cell<bool>,
    pub(crate) profile: RefCell<Profile>,
    /// The version of the simulation whose rules hold: an older one while its replay plays.
    pub(crate) simulation: u32,
    /// What it plays has happened already, so it stops no mod for being slow on this machine.
    pub(crate) is_playback: bool,
    /// This is a copy in which a fault is looked into. It makes no native code, whose locals cannot be seen.
    pub(crate) is_diagnosing: bool,
    /// Only in a replay that notes where scripts read cosmetic values.
    pub(crate) reads: Option<Rc<Reads>>,
}

impl Outside {
    pub(crate) fn new(watchdog: &Watchdog, start: &Start, print: Printer) -> Self {
        Self {
            watchdog: watchdog.clone(),
            print,
            games: start.games.clone(),
            watch_locals: start.watch_locals,
            steady: false.into(),
            profile: RefCell::default(),
            simulation: start.simulation.unwrap_or(crate::VERSION),
            is_playback: start.simulation.is_some(),
            is_diagnosing: false,
            reads: None,
        }
    }

    /// For a second simulation, which nobody plays.
    pub(crate) fn silent(watchdog: &Watchdog) -> Self {
        Self::new(watchdog, &Start::default(), Rc::new(|_| {}))
    }
}

pub(crate) struct PackData {
    pub(crate) state: Table,
    pub(crate) save: Table,
    pub(crate) saved: RefCell<Option<Section>>,
}

/// A scene on the stack: its native state, its Lua tables, and what is only for show.
pub(crate) struct Stage {
    pub(crate) scene: Scene,
    pub(crate) data: Table,
    /// What each timer's handler will be given, by the timer's id.
    pub(crate) payloads: Table,
    pub(crate) bridge: Bridge,
    pub(crate) screen: Option<Rc<Screen>>,
    pub(crate) effects: Effects,
    pub(crate) motion: Motion,
}

impl Stage {
    pub(crate) fn new(lua: &Lua, scene: Scene, data: Table) -> Result<Self> {
        Ok(Self {
            scene,
            data,
            payloads: lua.create_table()?,
            bridge: Bridge::new(lua)?,
            screen: None,
            effects: Effects::default(),
            motion: Motion::default(),
        })
    }
}

impl Game {
    /// A game with no scenes, whose modules have not run yet.
    pub(crate) fn new(
        lua: &Lua,
        program: Arc<Program>,
        outside: Rc<Outside>,
        warden: Rc<Warden>,
    ) -> Result<Rc<Self>> {
        let kit = Kit::load(lua, &warden)?;
        let data = |_| {
            Ok(PackData { state: lua.create_table()?, save: lua.create_table()?, saved: RefCell::default() })
        };
        let game = Rc::new(Self {
            lua: lua.weak(),
            definitions: lua.create_table()?,
            landmarks: RefCell::default(),
            modules: RefCell::default(),
            entity_types: RefCell::default(),
            packs: program.content().packs().iter().map(data).collect::<Result<_>>()?,
            core: Core::new(0, program.size()).into(),
            stages: RefCell::default(),
            journal: RefCell::default(),
            versions: RefCell::default(),
            replaying: Cell::new(Replaying::No),
            def_payers: RefCell::default(),
            parts: RefCell::default(),
            last_data_shares: RefCell::default(),
            phase: Cell::new(Phase::Rules),
            current: Cell::new(0),
            ahead: Cell::new(0.0),
            depth: Cell::new(0),
            calls: Cell::new(0),
            changes: RefCell::default(),
            frozen: lua.create_table()?,
            gone: lua.create_table()?,
            run_options: RefCell::default(),
            happenings: Cell::default(),
            output: RefCell::default(),
            requests_in_step: Cell::new(0),
            art: Art::new(&program, outside.games.as_deref().unwrap_or_default()).into(),
            canvas: RefCell::default(),
            notices: Cell::default(),
            cosmetic_random: Stream::new(0).into(),
            program,
            outside,
            warden,
            kit,
        });
        game.install_native_fields()?;
        Ok(game)
    }

    pub(crate) fn lua(&self) -> Lua {
        self.lua.upgrade()
    }

    pub(crate) fn simulation(&self) -> u32 {
        self.outside.simulation
    }

    pub(crate) fn stage(&self, index: usize) -> RefMut<'_, Stage> {
        RefMut::map(self.stages.borrow_mut(), |stages| &mut stages[index])
    }

    pub(crate) fn current_stage(&self) -> RefMut<'_, Stage> {
        self.stage(self.current.get())
    }

    pub(crate) fn top(&self) -> usize {
        self.stages.borrow().len() - 1
    }

    pub(crate) fn stage_with(&self, serial: u32) -> Option<usize> {
        self.stages.borrow().iter().position(|stage| stage.scene.serial == serial)
    }

    /// The stage of the run, while there is one.
    pub(crate) fn run_stage(&self) -> Option<usize> {
        self.stage_with(self.core.borrow().active_run()?.serial)
    }

    /// The lowest stage that shows.
    pub(crate) fn backmost(&self) -> usize {
        (0..=self.top())
            .rfind(|stage| !self.scene_handlers(*stage).is_some_and(|scene| scene.overlay))
            .unwrap_or(0)
    }

    /// The stage that the handlers of every `main.lua` belong to.
    pub(crate) fn home(&self) -> usize {
        self.run_stage().unwrap_or_else(|| self.backmost())
    }

    /// Nothing for the root, or for a scene whose module has gone.
    pub(crate) fn scene_handlers(&self, stage: usize) -> Option<Rc<Handlers>> {
        self.modules.borrow().scenes.get(self.stages.borrow()[stage].scene.name.as_ref()?).cloned()
    }

    /// Runs `work` with another stage as the current one.
    pub(crate) fn on_stage<T>(&self, stage: usize, work: impl FnOnce() -> T) -> T {
        let before = self.current.replace(stage);
        let outcome = work();
        self.current.set(before);
        outcome
    }
}
