//! The latest run and its log.

use std::{
    cell::{Cell, Ref, RefCell, RefMut},
    collections::BTreeMap,
    rc::Rc,
    sync::Arc,
};

use mlua::Value;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{
    clock::GameClock,
    controls::GameControls,
    journal::{Journal, RulesChanged},
    stack::SceneStack,
};
use crate::{
    LogEntry, Logged, PlayerStatus, Program, Result, RunLog,
    pack_index::PackIndex,
    pack_status::PackStatus,
    random::RandomStreams,
    sandbox::{Sandbox, Vm},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Replaying {
    No,
    Playing,
    /// The run has opened a scene over itself. That scene is not played: the log says what came of it.
    Covered,
}

/// The order of the fields is that of a snapshot's bytes.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RunState {
    active: bool,
    /// The scene that it began in.
    first_scene: String,
    /// The serial of the scene that it is in now.
    serial: u32,
    seed: u64,
    /// As JSON.
    options: String,
    ticks: u64,
    /// The same, with each counted by the speed that its scene had.
    ticks_at_speed: f64,
    streams: RandomStreams,
    /// Where the pointer was, which mods were off and who was in, when it began.
    pointer: [f32; 2],
    off: Vec<String>,
    players: Vec<Option<PlayerStatus>>,
    /// The bytes of the results that each mod has put in its log.
    logged: BTreeMap<String, usize>,
}

pub(crate) struct Runs {
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    vm: Rc<Vm>,
    clock: Rc<GameClock>,
    controls: Rc<GameControls>,
    scenes: Rc<SceneStack>,
    /// Finished or not.
    latest: RefCell<Option<RunState>>,
    journal: RefCell<Journal>,
    /// The options as a Lua value, once they have been asked for.
    options: RefCell<Option<Value>>,
    drawing_options: RefCell<Option<Value>>,
    replaying: Cell<Replaying>,
}

impl Runs {
    pub(super) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        sandbox: &Sandbox,
        clock: &Rc<GameClock>,
        controls: &Rc<GameControls>,
        scenes: &Rc<SceneStack>,
    ) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            vm: sandbox.vm.clone(),
            clock: clock.clone(),
            controls: controls.clone(),
            scenes: scenes.clone(),
            latest: RefCell::default(),
            journal: RefCell::default(),
            options: RefCell::default(),
            drawing_options: RefCell::default(),
            replaying: Cell::new(Replaying::No),
        }
    }

    /// Begins a run in the scene that has just been put on the stack.
    pub(crate) fn begin(&self, scene: &str, options: &Json, seed: u64) {
        self.latest.replace(Some(RunState {
            active: true,
            first_scene: scene.to_owned(),
            serial: self.scenes.newest_serial(),
            seed,
            options: options.to_string(),
            ticks: 0,
            ticks_at_speed: 0.0,
            streams: RandomStreams::new(seed),
            pointer: self.controls.pointer(),
            off: self.pack_status.off(),
            players: self.scenes.top().received().players().to_vec(),
            logged: BTreeMap::new(),
        }));
        self.journal.take();
        self.options.take();
        self.drawing_options.take();
    }

    /// `result` is JSON, and None for a run that was given up. Gives the whole log.
    pub(crate) fn end(&self, result: Option<String>) -> Option<RunLog> {
        let log = self.log_so_far().map(|log| RunLog { result, ..log });
        if let Some(mut run) = self.active_mut() {
            run.active = false;
        }
        self.journal.borrow_mut().close(log.clone());
        log
    }

    /// The run goes on in the scene that has just been put on the stack.
    pub(crate) fn move_to_newest_scene(&self) {
        if let Some(run) = self.latest.borrow_mut().as_mut() {
            run.serial = self.scenes.newest_serial();
        }
    }

    /// How many ticks the unfinished run has had.
    pub(crate) fn ticks(&self) -> Option<u64> {
        Some(self.active()?.ticks)
    }

    pub(crate) fn count_tick(&self, speed: f64) {
        if let Some(mut run) = self.active_mut() {
            run.ticks += 1;
            run.ticks_at_speed += speed;
        }
    }

    /// The scene of the unfinished run.
    pub(crate) fn scene(&self) -> Option<usize> {
        self.scenes.find(self.active()?.serial)
    }

    /// That of the latest run, finished or not, while it is open.
    pub(crate) fn latest_scene(&self) -> Option<usize> {
        self.scenes.find(self.latest.borrow().as_ref()?.serial)
    }

    pub(crate) fn is_on_top(&self) -> bool {
        self.scene() == Some(self.scenes.top_index())
    }

    /// The scene that the handlers of every `main.lua` belong to.
    pub(crate) fn main_scene(&self) -> usize {
        self.scene().unwrap_or_else(|| self.scenes.backmost())
    }

    /// Whether every `main.lua` has its `tick` and `input` now, which it has not while a run is covered.
    pub(crate) fn mains_are_running(&self) -> bool {
        self.scene().is_none_or(|scene| scene == self.scenes.top_index())
    }

    /// Seconds on the clock of every `main.lua`, which is the sum of the `dt` that they have been given.
    pub(crate) fn main_clock(&self) -> f64 {
        let ticks = self.active().map_or(self.scenes.ticks_at_speed(), |run| run.ticks_at_speed);
        ticks / f64::from(self.program.tick_rate())
    }

    /// Real seconds of the unfinished run, or else since the launch.
    pub(crate) fn main_time(&self) -> f64 {
        self.program.seconds(self.ticks().unwrap_or(self.clock.now().0))
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        Some(self.latest.borrow().as_ref()?.seed)
    }

    /// Scripts must be given a copy.
    pub(crate) fn options(&self) -> Result<Value> {
        if let Some(options) = self.options.borrow().clone() {
            return Ok(options);
        }
        let json = self.latest.borrow().as_ref().and_then(|run| serde_json::from_str(&run.options).ok());
        let options = self.vm.to_lua(&json.unwrap_or_default())?;
        self.options.replace(Some(options.clone()));
        Ok(options)
    }

    /// One read-only copy, which every `draw` shares.
    pub(crate) fn options_for_drawing(&self) -> Result<Value> {
        if let Some(copy) = self.drawing_options.borrow().clone() {
            return Ok(copy);
        }
        let copy = self.vm.prelude().frozen_copy(&self.options()?)?;
        self.drawing_options.replace(Some(copy.clone()));
        Ok(copy)
    }

    /// The run's own random streams, if its scene is the current one.
    pub(super) fn current_streams(&self) -> Option<RefMut<'_, RandomStreams>> {
        if self.scene() != Some(self.scenes.current_index()) {
            return None;
        }
        Some(RefMut::map(self.active_mut()?, |run| &mut run.streams))
    }

    /// Adds to the log of the run, if there is one.
    pub(crate) fn note(&self, what: Logged) {
        if let Some(tick) = self.ticks() {
            self.journal.borrow_mut().push(LogEntry { tick, what });
        }
    }

    pub(crate) fn note_if_on_top(&self, what: Logged) {
        if self.is_on_top() {
            self.note(what);
        }
    }

    /// Counts bytes of results that a mod gives the unfinished run, and gives its total.
    pub(crate) fn count_result_bytes(&self, pack: PackIndex, bytes: usize) -> usize {
        let Some(mut run) = self.active_mut() else { return 0 };
        let total = run.logged.entry(self.program.id(pack).to_owned()).or_default();
        *total += bytes;
        *total
    }

    /// Of the unfinished run.
    pub(crate) fn log_so_far(&self) -> Option<RunLog> {
        let run = self.active()?;
        Some(RunLog {
            scene: run.first_scene.clone(),
            seed: run.seed,
            ticks: run.ticks,
            options: run.options.clone(),
            pointer: run.pointer,
            off: run.off.clone(),
            players: run.players.clone(),
            entries: self.journal.borrow().entries(),
            result: None,
        })
    }

    /// The whole log, once the run has ended.
    pub(crate) fn ended_log(&self) -> Option<Arc<RunLog>> {
        self.journal.borrow().ended()
    }

    pub(crate) fn replaying(&self) -> Replaying {
        self.replaying.get()
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.replaying() != Replaying::No
    }

    pub(crate) fn set_replaying(&self, replaying: Replaying) {
        self.replaying.set(replaying);
    }

    /// Call it once the state that ran under `before` has been restored into this game.
    pub(crate) fn note_reload(&self, before: &Arc<Program>) {
        if let Some(run) = self.latest.borrow().as_ref() {
            self.journal.borrow_mut().note_reload(before, &self.program, run.active);
        }
    }

    pub(crate) fn program_for_replay(&self) -> Result<Arc<Program>, RulesChanged> {
        self.journal.borrow().program(&self.program)
    }

    pub(crate) fn stored(&self) -> (Option<RunState>, Journal) {
        (self.latest.borrow().clone(), self.journal.borrow_mut().share())
    }

    pub(crate) fn restore(&self, latest: Option<RunState>, journal: Journal) {
        self.latest.replace(latest);
        self.journal.replace(journal);
        self.options.take();
        self.drawing_options.take();
    }

    fn active(&self) -> Option<Ref<'_, RunState>> {
        Ref::filter_map(self.latest.borrow(), |run| run.as_ref().filter(|run| run.active)).ok()
    }

    fn active_mut(&self) -> Option<RefMut<'_, RunState>> {
        RefMut::filter_map(self.latest.borrow_mut(), |run| run.as_mut().filter(|run| run.active)).ok()
    }
}
