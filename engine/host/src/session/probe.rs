//! What a developer's tools ask of a game: Lua, its state, its entities and their paths, and its timings.

use std::{rc::Rc, sync::Arc, time::Instant};

use coinop_draw::DrawList;
use coinop_packs::Problem;
use coinop_sim::{EntityRef, Fault, Inspection, Look, Program, RunLog, Sim, Timing};

use super::Session;
use crate::{Paths, clock::Clock, packs::source_of, timeline::Timeline};

/// Quoting decodes a whole file.
const MAX_RENDERED: usize = 50;

/// The locals that going back in time has not put back, since the packs were last loaded.
#[derive(Default)]
pub(super) struct LeftBehind {
    pub(super) problems: Vec<Problem>,
    /// The tick that the game last went back to. Going further back from there needs no new look.
    reached: Option<u64>,
}

impl Session {
    /// Today's packs. [`Self::program`] is an older version while the game is scrubbed back to before a reload.
    pub fn latest_program(&self) -> Option<&Arc<Program>> {
        self.timeline.as_ref().map(Timeline::latest_program)
    }

    /// The gravest problems that still hold, each with its line of source.
    pub fn rendered_problems(&self) -> Vec<String> {
        let packs = self.latest_program().map_or(&[][..], |program| program.content().packs());
        let render = |problem: &Problem| {
            // The files of a version that was refused are gone, but for the lines at fault.
            let source = match self.refusals.iter().find(|(refused, _)| refused == problem) {
                Some((_, line)) => line.as_ref().map(|line| "\n".repeat(problem.line as usize - 1) + line),
                None => source_of(packs, problem),
            };
            problem.render(source.as_deref(), false)
        };
        let problems = self.problems();
        problems.iter().take(MAX_RENDERED).map(render).collect()
    }

    /// Runs a line of Lua as a pack, and gives its value. After an error nothing has changed.
    pub fn eval(&mut self, pack: &str, code: &str) -> Result<String, String> {
        self.operate(|timeline| Ok(timeline.eval(pack, code)))?.map_err(|fault| fault.problem.message)
    }

    /// The game's data, without its widgets.
    pub fn data(&mut self) -> Option<Look> {
        self.with_timeline(|timeline| timeline.sim.look_without_widgets().ok())?
    }

    pub fn entity_under(&self, point: [f32; 2]) -> Option<EntityRef> {
        self.sim()?.entity_under(point)
    }

    /// Where it is on the logical screen. None at a moment when it does not exist.
    pub fn entity_on_screen(&self, entity: EntityRef) -> Option<[f32; 2]> {
        let sim = self.sim()?;
        Some(sim.to_screen(entity, sim.entity_place(entity)?))
    }

    pub fn inspect_entity(&mut self, entity: EntityRef) -> Option<Inspection> {
        self.with_timeline(|timeline| timeline.sim.inspect_entity(entity))?
    }

    /// Where the recorded input takes an entity, while the game [is away](Self::is_away). Each call works on them
    /// until the deadline.
    pub fn paths(&mut self, entity: EntityRef, deadline: Instant) -> Paths {
        self.with_timeline(|timeline| timeline.paths(entity, deadline)).unwrap_or_default()
    }

    /// Adds their outlines to a list that [`Self::draw`] has filled.
    pub fn draw_colliders(&self, list: &mut DrawList) {
        self.sim().into_iter().for_each(|sim| sim.draw_colliders(list));
    }

    /// Handlers are timed by this clock, in seconds, until the game restarts.
    pub fn set_stopwatch(&mut self, clock: Option<Rc<dyn Fn() -> f64>>) {
        if let Some(timeline) = &mut self.timeline {
            timeline.sim.set_stopwatch(clock);
        }
    }

    pub fn take_timings(&mut self) -> Vec<Timing> {
        self.timeline.as_mut().map(|timeline| timeline.sim.take_timings()).unwrap_or_default()
    }

    /// A warning for each local, or field of a module's table, that a scrub or a rewind did not put back.
    pub fn left_behind(&self) -> &[Problem] {
        &self.left_behind.problems
    }

    /// Called before the game goes to a tick, since the way there may load its modules afresh.
    pub(super) fn note_left_behind(&mut self, tick: u64) {
        let from = self.ticks();
        if tick >= from || self.left_behind.reached.replace(tick) == Some(from) {
            return;
        }
        for problem in self.with_timeline(|timeline| timeline.sim.left_behind()).unwrap_or_default() {
            if !self.left_behind.problems.contains(&problem) {
                self.left_behind.problems.push(problem);
            }
        }
    }

    pub(super) fn tick_at(&self, time: u64) -> u64 {
        self.program().map_or(0, |program| Clock::new(program.tick_rate()).tick_at(time))
    }

    /// Plays a run again in a second simulation, under other packs.
    pub(crate) fn replay_under(&self, program: &Arc<Program>, log: &RunLog) -> Result<RunLog, Fault> {
        coinop_sim::replay_run(program.clone(), log, self.watchdog.leash())
    }

    /// Where a script reads what makes a run go differently under `after` than under `before`.
    pub(crate) fn deciding_read(
        &self,
        before: &Arc<Program>,
        after: &Arc<Program>,
        log: &RunLog,
    ) -> Option<Problem> {
        Sim::deciding_read(before, after, log, self.watchdog.leash())
    }

    /// The game, unless it is the replay player that shows.
    fn sim(&self) -> Option<&Sim> {
        self.timeline.as_ref().filter(|_| self.player.is_none()).map(|timeline| &timeline.sim)
    }
}
