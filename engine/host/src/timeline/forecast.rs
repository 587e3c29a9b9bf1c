//! Where an entity will go: the recorded input is run ahead in a second simulation, a slice at a time.

use std::{rc::Rc, sync::Arc, time::Instant};

use coinop_sim::{EntityRef, Event, Fault, Program, Sim, Snapshot, Start, Timed, Watchdog};

use super::Timeline;

/// How many seconds a path looks ahead. Within these it ends where the recorded input does.
const LEAST_SECONDS: u64 = 1;
const MOST_SECONDS: u64 = 10;

#[derive(Default)]
pub(super) struct Forecast {
    /// From the last pause, under today's packs.
    new: Option<Course>,
    /// From just before the last reload or edit.
    old: Option<Course>,
    /// Shown in place of a new path that is not whole yet, so that scrubbing does not make it flicker.
    previous: Option<Trace>,
    /// The second simulation, at the end of the trace that is being made.
    scout: Option<Sim>,
}

/// A stretch of the future.
struct Course {
    snapshot: Snapshot,
    program: Arc<Program>,
    /// The snapshot was made by other packs.
    needs_reload: bool,
    /// The events of each tick.
    input: Vec<Vec<Timed>>,
    trace: Option<Trace>,
}

struct Trace {
    entity: EntityRef,
    first_tick: u64,
    places: Vec<Option<[f64; 2]>>,
    whole: bool,
}

/// Where an entity is on the logical screen at each tick from now on.
#[derive(Debug, Default, PartialEq)]
pub struct Paths {
    /// Before the last reload or edit.
    pub old: Vec<[f32; 2]>,
    pub new: Vec<[f32; 2]>,
    /// False while either is still being worked out.
    pub whole: bool,
}

impl Course {
    fn is_traced(&self, entity: EntityRef) -> bool {
        self.trace.as_ref().is_some_and(|trace| trace.entity == entity && trace.whole)
    }

    /// Goes on with the trace. A script that fails ends it: the game reports that when it gets there itself.
    fn follow(
        &mut self,
        entity: EntityRef,
        scout: &mut Option<Sim>,
        from: (&Start, &Watchdog),
        until: Instant,
    ) {
        if self.trace.as_ref().is_none_or(|trace| trace.entity != entity) {
            *scout = self.set_out(scout.take(), from).ok();
            let places = scout.iter().map(|sim| sim.entity_place(entity)).collect();
            self.trace = Some(Trace { entity, first_tick: self.snapshot.ticks(), places, whole: false });
        }
        let Some(trace) = &mut self.trace else { return };
        while let Some(sim) = scout {
            let Some(events) = self.input.get(trace.places.len() - 1) else { break };
            if sim.step(events).is_err() {
                break;
            }
            sim.take_output();
            trace.places.push(sim.entity_place(entity));
            if Instant::now() >= until {
                return;
            }
        }
        trace.whole = true;
    }

    fn set_out(&self, scout: Option<Sim>, (start, leash): (&Start, &Watchdog)) -> Result<Sim, Fault> {
        let mut sim = match scout.filter(|sim| Arc::ptr_eq(sim.program(), &self.program)) {
            Some(sim) => sim,
            None => Sim::new(self.program.clone(), start, leash, Rc::new(|_| {}))?,
        };
        sim.restore(&self.snapshot)?;
        if self.needs_reload {
            sim.reload(self.program.clone(), &[])?;
        }
        Ok(sim)
    }
}

impl Timeline {
    /// Works on the entity's paths until the deadline, and gives what there is of them.
    pub(crate) fn paths(&mut self, entity: EntityRef, deadline: Instant) -> Paths {
        if !self.is_away() {
            return Paths { whole: true, ..Paths::default() };
        }
        let tick = self.sim.ticks();
        let is_at_rest = self.deck.paused && self.deck.target.is_none();
        let new = self.deck.forecast.new.as_ref();
        if new.is_none_or(|course| is_at_rest && course.snapshot.ticks() != tick) {
            let course = self.course();
            let forecast = &mut self.deck.forecast;
            let trace = std::mem::replace(&mut forecast.new, course).and_then(|course| course.trace);
            forecast.previous = trace.filter(|trace| trace.whole).or(forecast.previous.take());
        }
        let Forecast { new, old, previous, scout } = &mut self.deck.forecast;
        let from = (&self.start, &self.leash);
        if let Some(old) = old.as_mut().filter(|old| !old.is_traced(entity)) {
            old.follow(entity, scout, from, deadline);
            // There is one scout, so the new course has to set out again.
            new.iter_mut().for_each(|new| new.trace = None);
        } else if let Some(new) = new.as_mut().filter(|new| !new.is_traced(entity)) {
            new.follow(entity, scout, from, deadline);
        }
        let on_screen = |trace: Option<&Trace>| {
            let Some(trace) = trace.filter(|trace| trace.entity == entity) else { return Vec::new() };
            let ahead = trace.places.iter().skip(tick.saturating_sub(trace.first_tick) as usize);
            ahead.flatten().map(|place| self.sim.to_screen(entity, *place)).collect()
        };
        let trace = new.as_ref().and_then(|course| course.trace.as_ref());
        Paths {
            old: on_screen(old.as_ref().and_then(|course| course.trace.as_ref())),
            new: on_screen(trace.filter(|trace| trace.whole).or(previous.as_ref()).or(trace)),
            whole: old.iter().chain(new.iter()).all(|course| course.is_traced(entity)),
        }
    }

    /// Makes a change, and keeps the future as it would have been without it, for comparison.
    /// `change` says whether it has changed anything.
    pub(super) fn comparing<T>(&mut self, change: impl FnOnce(&mut Self) -> (T, bool)) -> T {
        let old = if self.is_away() { self.course() } else { None };
        let tick = self.sim.ticks();
        let (result, changed) = change(self);
        if changed {
            let forecast = &mut self.deck.forecast;
            let is_the_same = |course: &mut Course| course.snapshot.ticks() == tick;
            let old = forecast.new.take_if(is_the_same).or(old);
            *forecast = Forecast { old, scout: forecast.scout.take(), ..Forecast::default() };
        }
        result
    }

    fn course(&mut self) -> Option<Course> {
        let (tick, program) = (self.sim.ticks(), self.latest_program().clone());
        let rate = u64::from(program.tick_rate());
        let end = self.deck.end?.clamp(tick + LEAST_SECONDS * rate, tick + MOST_SECONDS * rate);
        let mut queue = self.queue.before(self.clock.start_of(end));
        let logged_until = self.history_end();
        let events_of = |tick| {
            let mut events =
                if tick < logged_until { self.history.events_of(tick) } else { queue.take(self.clock, tick) };
            events.retain(|timed| !matches!(timed.event, Event::SwitchOff { .. }));
            events
        };
        Some(Course {
            input: (tick..end).map(events_of).collect(),
            snapshot: self.sim.snapshot().ok()?,
            needs_reload: !self.history.mark_for(tick).ran(&program),
            program,
            trace: None,
        })
    }
}
