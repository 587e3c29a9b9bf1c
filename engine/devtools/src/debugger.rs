//! What the panels can ask of the game, and do to it. Whatever fails says so in the console.

use std::{sync::Arc, time::Duration};

use coinop_packs::Problem;
use coinop_platform::Clock;
use coinop_runtime::{EditFailure, Game, LayerContext, TravelError, time_limit};
use coinop_sim::{EntityRef, Fault, Inspection, Look, Profile, Program, Sim, Stopwatch, Tick};
use coinop_timeline::{Paths, Position, Timeline};

use crate::log::{ConsoleLog, LineKind};

pub(crate) struct Debugger<'a> {
    game: &'a mut Game,
    clock: &'a dyn Clock,
    /// False while a replay shows in its place.
    shows_game: bool,
    log: &'a ConsoleLog,
}

impl<'a> Debugger<'a> {
    pub(crate) fn new(context: &'a mut LayerContext, log: &'a ConsoleLog) -> Self {
        Self { game: context.game, clock: context.clock, shows_game: context.shows_game, log }
    }

    pub(crate) fn game(&self) -> &Game {
        self.game
    }

    pub(crate) fn game_mut(&mut self) -> &mut Game {
        self.game
    }

    pub(crate) fn editable_game(&mut self) -> Result<&mut Game, EditFailure> {
        if self.shows_game { Ok(self.game) } else { Err(EditFailure::InReplay) }
    }

    pub(crate) fn log(&self) -> &ConsoleLog {
        self.log
    }

    /// Today's packs, also while a moment from before a reload is shown.
    pub(crate) fn latest_program(&self) -> Option<&Arc<Program>> {
        self.game.timeline().map(Timeline::latest_program)
    }

    /// None if the game has not started.
    pub(crate) fn position(&self) -> Option<Position> {
        self.game.timeline().map(Timeline::position)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.game.timeline().is_some_and(Timeline::is_paused)
    }

    /// Whether the game has been reloaded, edited, paused, rewound or slowed since it started.
    pub(crate) fn is_edited(&self) -> bool {
        self.game.speed() < 1.0 || self.game.timeline().is_some_and(|timeline| timeline.edited().since_launch)
    }

    /// A warning for each local that going back in time has not put back.
    pub(crate) fn left_behind(&self) -> &[Problem] {
        self.game.timeline().map(Timeline::left_behind).unwrap_or_default()
    }

    pub(crate) fn set_speed(&mut self, speed: f64) {
        self.game.set_speed(speed);
    }

    pub(crate) fn play_or_pause(&mut self) {
        if self.game.timeline().is_none() {
            return;
        }
        self.travel(|timeline| {
            if timeline.is_paused() {
                return timeline.controls().resume();
            }
            timeline.controls().pause();
            Ok(())
        });
    }

    pub(crate) fn step(&mut self, ticks: i64) {
        self.travel(|timeline| timeline.controls().step(ticks));
    }

    pub(crate) fn scrub_to(&mut self, tick: Tick) {
        self.travel(|timeline| timeline.controls().scrub_to(tick));
    }

    pub(crate) fn take_over(&mut self) {
        self.travel(|timeline| timeline.controls().take_over());
    }

    /// Runs a line of Lua as a pack, and shows it with its value. After an error nothing has changed.
    pub(crate) fn eval(&mut self, pack: &str, line: &str) {
        self.log.add(LineKind::Typed, &format!("{pack}> {line}"));
        match self.game.travel(|timeline| timeline.eval(pack, line)) {
            Ok(value) if value.is_empty() => {}
            Ok(value) => self.log.add(LineKind::Value, &value),
            Err(TravelError::Fault(fault)) => self.log.add(LineKind::Error, &fault.problem.message),
            Err(error) => self.log.add(LineKind::Error, &error.to_string()),
        }
    }

    /// The game's data, without its widgets.
    pub(crate) fn data(&mut self) -> Option<Look> {
        self.game.with_timeline(|timeline| timeline.sim_mut().look_without_widgets().ok())?
    }

    pub(crate) fn entity_under(&self, point: [f32; 2]) -> Option<EntityRef> {
        self.shown_sim()?.entity_under(point)
    }

    /// Where it is on the logical screen. None at a moment when it does not exist.
    pub(crate) fn entity_on_screen(&self, entity: EntityRef) -> Option<[f32; 2]> {
        let sim = self.shown_sim()?;
        Some(sim.to_screen(entity, sim.entity_place(entity)?))
    }

    pub(crate) fn inspect_entity(&mut self, entity: EntityRef) -> Option<Inspection> {
        self.game.with_timeline(|timeline| timeline.sim_mut().inspect_entity(entity))?
    }

    /// Where the recorded input takes an entity. Each call works on that for about `max_time`.
    pub(crate) fn paths(&mut self, entity: EntityRef, max_time: Duration) -> Paths {
        let is_time_up = time_limit(self.clock, max_time);
        self.game.with_timeline(|timeline| timeline.paths(entity, &is_time_up)).unwrap_or_default()
    }

    /// The game is profiled by this clock until it restarts.
    pub(crate) fn start_profiling(&mut self, stopwatch: Stopwatch) {
        self.game.with_timeline(|timeline| timeline.sim_mut().start_profiling(stopwatch));
    }

    pub(crate) fn stop_profiling(&mut self) {
        self.game.with_timeline(|timeline| timeline.sim_mut().stop_profiling());
    }

    /// None if the game has not started.
    pub(crate) fn take_profile(&mut self) -> Option<(Tick, Profile)> {
        self.game.with_timeline(|timeline| (timeline.sim().tick(), timeline.sim_mut().take_profile()))
    }

    /// The game, unless a replay shows in its place.
    pub(crate) fn shown_sim(&self) -> Option<&Sim> {
        if self.shows_game { self.game.timeline().map(Timeline::sim) } else { None }
    }

    fn travel(&mut self, work: impl FnOnce(&mut Timeline) -> Result<(), Fault>) {
        if let Err(error) = self.game.travel(work) {
            self.log.add(LineKind::Error, &error.to_string());
        }
    }
}
