//! Where an entity will go: the recorded input is run ahead in a second simulation, a slice at a time.

use std::{mem, sync::Arc};

use coinop_sim::{EntityRef, Fault, Program, Sim, Snapshot, Tick, Timed};

use super::{
    blame::is_switch_off, launch::launch_silently_without, logged_sim::LoggedSim, runner::Runner,
    scrubber::Scrubber,
};

/// How many seconds a path looks ahead. Within these it ends where the recorded input does.
const MIN_SECONDS: u64 = 1;
const MAX_SECONDS: u64 = 10;

/// Where an entity is on the logical screen at each tick from now on.
#[derive(Debug, Default, PartialEq)]
pub struct Paths {
    /// Before the last reload or edit.
    pub old: Vec<[f32; 2]>,
    pub new: Vec<[f32; 2]>,
    /// False while either is still being worked out.
    pub whole: bool,
}

#[derive(Default)]
pub(super) struct Forecast {
    /// From the last pause, under today's packs.
    new: Option<Scenario>,
    /// From just before the last reload or edit.
    old: Option<Scenario>,
    /// Shown in place of a new path that is not whole yet, so that scrubbing does not make it flicker.
    previous: Option<EntityPath>,
    /// It is at the end of the path that is being worked out.
    second_sim: Option<Sim>,
}

/// A stretch of the future: a state, the packs that it runs under, and the input that it gets.
pub(super) struct Scenario {
    snapshot: Snapshot,
    program: Arc<Program>,
    /// The snapshot was made by other packs.
    needs_reload: bool,
    /// The events of each tick.
    input: Vec<Vec<Timed>>,
    path: Option<EntityPath>,
}

struct EntityPath {
    entity: EntityRef,
    first_tick: Tick,
    /// In the world, at each tick. None while the entity does not exist.
    places: Vec<Option<[f64; 2]>>,
    is_whole: bool,
}

impl Forecast {
    /// Works on the entity's paths until the time is up, and gives what there is of them.
    pub(super) fn paths(
        &mut self,
        entity: EntityRef,
        runner: &mut Runner,
        scrubber: &Scrubber,
        is_time_up: &dyn Fn() -> bool,
    ) -> Paths {
        if runner.is_live() {
            return Paths { whole: true, ..Paths::default() };
        }
        let is_outdated = |new: &Scenario| scrubber.is_at_rest() && new.snapshot.tick() != runner.tick();
        if self.new.as_ref().is_none_or(is_outdated) {
            let outdated = mem::replace(&mut self.new, Scenario::from_here(runner, scrubber));
            if let Some(path) = outdated.and_then(|scenario| scenario.path)
                && path.is_whole
            {
                self.previous = Some(path);
            }
        }
        self.work_on(entity, runner.logged(), is_time_up);
        self.on_screen(entity, runner.logged().sim())
    }

    /// Keeps the future as it would have been without an edit at `tick`, for comparison. `unedited` is from just before.
    pub(super) fn note_edit(&mut self, tick: Tick, unedited: Option<Scenario>) {
        // One that starts at the same tick may have its path already.
        self.old = self.new.take().filter(|new| new.snapshot.tick() == tick).or(unedited);
        self.previous = None;
    }

    /// The last edit has been changed. Its path shows until the new one is whole.
    pub(super) fn note_amendment(&mut self) {
        if let Some(path) = self.new.take().and_then(|scenario| scenario.path)
            && path.is_whole
        {
            self.previous = Some(path);
        }
    }

    fn work_on(&mut self, entity: EntityRef, logged: &LoggedSim, is_time_up: &dyn Fn() -> bool) {
        if let Some(old) = self.old.as_mut().filter(|old| !old.has_whole_path(entity)) {
            old.extend_path(entity, &mut self.second_sim, logged, is_time_up);
            // There is one second simulation, so the new path has to be begun again.
            if let Some(new) = &mut self.new {
                new.path = None;
            }
        } else if let Some(new) = self.new.as_mut().filter(|new| !new.has_whole_path(entity)) {
            new.extend_path(entity, &mut self.second_sim, logged, is_time_up);
        }
    }

    fn on_screen(&self, entity: EntityRef, sim: &Sim) -> Paths {
        let points = |path: Option<&EntityPath>| match path {
            Some(path) if path.entity == entity => path.ahead_on_screen(sim),
            _ => Vec::new(),
        };
        let old = self.old.as_ref().and_then(|scenario| scenario.path.as_ref());
        let new = self.new.as_ref().and_then(|scenario| scenario.path.as_ref());
        Paths {
            old: points(old),
            new: points(new.filter(|path| path.is_whole).or(self.previous.as_ref()).or(new)),
            whole: self.old.iter().chain(&self.new).all(|scenario| scenario.has_whole_path(entity)),
        }
    }
}

impl Scenario {
    /// None while the game is live, since nothing is known of its future then.
    pub(super) fn from_here(runner: &mut Runner, scrubber: &Scrubber) -> Option<Self> {
        let recorded_end = runner.recorded_end()?;
        let snapshot = runner.logged_mut().sim_mut().snapshot().ok()?;
        let program = scrubber.latest_program(runner).clone();
        let first = runner.tick();
        let rate = u64::from(program.tick_rate());
        let end = recorded_end.clamp(first + MIN_SECONDS * rate, first + MAX_SECONDS * rate);
        let history = runner.logged().history();
        let history_end = scrubber.history_end(runner);
        let mut queue = runner.queue().before(end);
        let mut input = Vec::new();
        for tick in first.until(end) {
            let mut events = if tick < history_end { history.events_of(tick) } else { queue.take(tick) };
            events.retain(|timed| !is_switch_off(timed));
            input.push(events);
        }
        let needs_reload = !history.point_for(first).was_taken_under(&program);
        Some(Self { snapshot, program, needs_reload, input, path: None })
    }

    fn has_whole_path(&self, entity: EntityRef) -> bool {
        self.path.as_ref().is_some_and(|path| path.entity == entity && path.is_whole)
    }

    /// A script that fails ends the path: the game reports that when it gets there itself.
    fn extend_path(
        &mut self,
        entity: EntityRef,
        second_sim: &mut Option<Sim>,
        logged: &LoggedSim,
        is_time_up: &dyn Fn() -> bool,
    ) {
        if self.path.as_ref().is_none_or(|path| path.entity != entity) {
            *second_sim = self.sim_at_start(second_sim.take(), logged).ok();
            let places = second_sim.iter().map(|sim| sim.entity_place(entity)).collect();
            self.path =
                Some(EntityPath { entity, first_tick: self.snapshot.tick(), places, is_whole: false });
        }
        let Some(path) = &mut self.path else { return };
        if let Some(sim) = second_sim {
            while let Some(events) = self.input.get(path.places.len() - 1)
                && sim.step(events).is_ok()
            {
                sim.take_output();
                path.places.push(sim.entity_place(entity));
                if is_time_up() {
                    return;
                }
            }
        }
        path.is_whole = true;
    }

    fn sim_at_start(&self, spare: Option<Sim>, logged: &LoggedSim) -> Result<Sim, Fault> {
        let mut sim = match spare.filter(|sim| Arc::ptr_eq(sim.program(), &self.program)) {
            Some(sim) => sim,
            None => launch_silently_without(&self.program, logged.start(), logged.watchdog(), &[])?,
        };
        sim.restore(&self.snapshot)?;
        if self.needs_reload {
            sim.reload(self.program.clone(), &[])?;
        }
        Ok(sim)
    }
}

impl EntityPath {
    /// The part from the simulation's tick on, as its camera sees it.
    fn ahead_on_screen(&self, sim: &Sim) -> Vec<[f32; 2]> {
        let ahead = self.places.iter().skip(sim.tick().since(self.first_tick) as usize);
        ahead.flatten().map(|place| sim.to_screen(self.entity, *place)).collect()
    }
}
