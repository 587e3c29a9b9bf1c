//! Playing a run again from its log, without the menus that were round it.

use mlua::Error;
use serde_json::Value as Json;

use super::{Change, Opening, route::tame};
use crate::{Result, RunLog, Save, game::Game, run_log::Logged, state::Core};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Replaying {
    No,
    Playing,
    /// The run has opened a scene over itself. That scene is not played: the log says what came of it.
    Covered,
}

impl Game {
    pub(crate) fn begin_replay(&self, log: &RunLog) -> Result<()> {
        let mut core = Core::new(0, self.program.size());
        core.controls.set_pointer(log.pointer.map(tame));
        core.off = self.with_dependants(&log.off);
        *self.core.borrow_mut() = core;
        self.add_stage(None, self.lua().create_table()?)?;
        self.start_new_packs(&Save::new())?;
        self.changes.borrow_mut().clear();
        if !self.modules.borrow().scenes.contains_key(&log.scene) {
            return Err(Error::runtime(format!(
                "the run was in the scene `{}`, which is not loaded",
                log.scene
            )));
        }
        self.replaying.set(Replaying::Playing);
        let opening = Opening { name: log.scene.clone(), data: self.lua().create_table()?, patron: None };
        self.start_run(opening, &parse(&log.options), Some(log.seed))?;
        self.settle()
    }

    /// Repeats what the log holds before the run's next tick, and then that tick, or else ends the run.
    pub(crate) fn step_replay(&self, log: &RunLog) -> Result<()> {
        let Some(tick) = self.core.borrow().active_run().map(|run| run.ticks) else { return Ok(()) };
        self.begin_step()?;
        self.replaying.set(Replaying::Playing);
        let first = log.entries.partition_point(|entry| entry.tick < tick);
        for entry in log.entries[first..].iter().take_while(|entry| entry.tick == tick) {
            self.repeat(&entry.what)?;
            self.settle()?;
            if self.run_stage().is_none() {
                return Ok(());
            }
        }
        if tick < log.ticks {
            self.tick()?;
        } else {
            self.end_run(None);
        }
        self.settle()
    }

    fn repeat(&self, what: &Logged) -> Result<()> {
        match what {
            Logged::Input(delivery) => self.deliver(&self.tamed(delivery.clone())),
            Logged::Widget { key, value, micros } => {
                self.activate_by_key(key, &parse(value), self.within_tick(*micros))
            }
            Logged::Cover => {
                self.replaying.set(Replaying::Covered);
                self.cover()
            }
            Logged::Resume { result, pointer } => {
                self.replaying.set(Replaying::Playing);
                self.resume(&parse(result), pointer.map(tame))
            }
            Logged::SwitchOff(pack) => self.switch_off(pack),
        }
    }

    pub(super) fn replay_allows(&self, change: &Change) -> bool {
        match (self.replaying.get(), change) {
            (Replaying::No, _) | (_, Change::Finish { .. }) => true,
            (_, Change::Push(_)) => {
                self.replaying.set(Replaying::Covered);
                false
            }
            (Replaying::Playing, Change::Switch(_)) => self.run_stage().is_some(),
            // The log ends where these gave the run up.
            _ => false,
        }
    }
}

fn parse(json: &str) -> Json {
    serde_json::from_str(json).unwrap_or_default()
}
