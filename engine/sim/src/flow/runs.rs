//! Beginning and ending runs, and keeping their logs.

use serde_json::{Value as Json, json};

use super::Opening;
use crate::{
    Result, RunLog,
    data::from_json,
    game::Game,
    lua::Hook,
    program::BASE,
    random::Streams,
    run_log::{Journal, LogEntry, Logged},
    state::Run,
};

/// Seeds that the engine picks stay below this, so that Lua prints them in full.
const SEEDS: u64 = 1 << 46;

impl Game {
    pub(super) fn start_run(&self, opening: Opening, options: &Json, seed: Option<u64>) -> Result<()> {
        let last = self.core.borrow().run.as_ref().and_then(|run| self.stage_with(run.serial));
        self.clear_from(last.unwrap_or(self.top() + 1))?;
        self.add_stage(Some((opening.name.clone(), None)), opening.data.clone())?;
        let options = if options.is_null() { &json!({}) } else { options };
        let seed = {
            let mut core = self.core.borrow_mut();
            let seed =
                seed.or_else(|| Some(core.streams.get("", "runs").ok()?.below(SEEDS))).unwrap_or_default();
            core.run = Some(Run {
                active: true,
                first_scene: opening.name.clone(),
                serial: core.serial,
                seed,
                options: options.to_string(),
                ticks: 0,
                streams: Streams::new(seed),
                pointer: core.controls.pointer(),
                off: core.off.iter().cloned().collect(),
                logged: Default::default(),
            });
            seed
        };
        self.journal.replace(Journal::default());
        self.run_options.take();
        self.call_scene(self.top(), Hook::Enter, opening.data)?;
        self.announce("base:run_started", &json!({"scene": opening.name, "options": options, "seed": seed}))
    }

    /// A result that a menu gave the run is announced, but is no part of its log: a replay could not reach it.
    pub(super) fn finish_run(&self, result: &Json, from_inside: bool) -> Result<()> {
        if self.run_stage().is_none() {
            return Ok(());
        }
        let time = self.main_time();
        self.end_run(from_inside.then(|| result.to_string()));
        self.announce("base:run_finished", &json!({"result": result, "time": time}))
    }

    pub(super) fn end_run(&self, result: Option<String>) {
        let log = self.run_log().map(|log| RunLog { result, ..log });
        self.output.borrow_mut().runs.extend(log.clone());
        self.core.borrow_mut().run.iter_mut().for_each(|run| run.active = false);
        self.journal.borrow_mut().close(log);
    }

    pub(crate) fn announce(&self, event: &str, data: &Json) -> Result<()> {
        self.emit(BASE, event, &from_json(&self.lua(), data)?)
    }

    pub(crate) fn run_log(&self) -> Option<RunLog> {
        self.core.borrow().active_run().map(|run| RunLog {
            scene: run.first_scene.clone(),
            seed: run.seed,
            ticks: run.ticks,
            options: run.options.clone(),
            pointer: run.pointer,
            off: run.off.clone(),
            entries: self.journal.borrow().entries(),
            result: None,
        })
    }

    /// Adds to the log of the run, if there is one.
    pub(super) fn note(&self, what: Logged) {
        if let Some(run) = self.core.borrow().active_run() {
            self.journal.borrow_mut().push(LogEntry { tick: run.ticks, what });
        }
    }

    /// Adds to the log, if the run is on top.
    pub(crate) fn note_if_playing(&self, what: Logged) {
        if self.run_stage() == Some(self.top()) {
            self.note(what);
        }
    }
}
