//! Pausing and scrubbing, which keep the recorded future.
//!
//! Scrubbing back only visits the past: the history stays whole, and each moment is shown under the packs that ran
//! then. Playing on, reloading or editing lands there. All later events then return to the queue, to run again
//! under today's packs.

use std::{collections::BTreeMap, sync::Arc, time::Instant};

use coinop_sim::{Event, Fault, Output, Program, Save};

use super::{Edited, Timeline, forecast::Forecast, history::Mark, mark};

const MAX_SCENE_CHANGES: usize = 500;

#[derive(Default)]
pub(super) struct Deck {
    /// The furthest tick reached, from a pause until the player has the game again.
    pub(super) end: Option<u64>,
    pub(super) paused: bool,
    /// Where a scrub into the queued future is heading.
    pub(super) target: Option<u64>,
    /// What to come back to, during a visit.
    present: Option<Present>,
    /// The scenes that came to the top, by tick.
    scenes: BTreeMap<u64, String>,
    pub(super) forecast: Forecast,
    /// See [`Timeline::is_rewritten`].
    pub(super) rewritten: bool,
}

impl Deck {
    pub(super) fn new(first_scene: Option<String>) -> Self {
        Self { scenes: first_scene.into_iter().map(|scene| (0, scene)).collect(), ..Self::default() }
    }
}

/// The end of the history.
struct Present {
    mark: Mark,
    program: Arc<Program>,
    now: u64,
    stopped: Option<Fault>,
    save: Save,
}

/// Where a game is in its history, in ticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub earliest: u64,
    pub tick: u64,
    pub furthest: u64,
    pub tick_rate: u32,
    /// Where the packs were reloaded, or the state was edited.
    pub reloads: Vec<u64>,
    pub scenes: Vec<(u64, String)>,
}

impl Timeline {
    /// Whether the game is paused or plays recorded input, and so does not hear the player.
    pub(crate) fn is_away(&self) -> bool {
        self.deck.end.is_some()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.deck.paused
    }

    /// Whether it shows a moment of its history, which it can still come back from.
    pub(crate) fn is_visiting(&self) -> bool {
        self.deck.present.is_some()
    }

    /// Whether it has gone on from a moment in its past, or been changed at the prompt. Its save is then no longer
    /// what the player has earned.
    pub(crate) fn is_rewritten(&self) -> bool {
        self.deck.rewritten
    }

    /// The tick from which a mod is off, if it failed in play or at the launch.
    pub(crate) fn off_since(&self, id: &str) -> Option<u64> {
        let switches_it_off = |event: &Event| matches!(event, Event::SwitchOff { pack } if pack == id);
        let latest = self.history.events.iter().rfind(|(_, timed)| switches_it_off(&timed.event));
        latest.map(|(tick, _)| *tick).or(self.start.off.iter().any(|pack| pack == id).then_some(0))
    }

    /// From this tick on, events are in the queue.
    pub(super) fn history_end(&self) -> u64 {
        self.deck.present.as_ref().map_or(self.sim.ticks(), |present| present.mark.tick())
    }

    pub(crate) fn has_future(&self) -> bool {
        self.deck.end.is_some_and(|end| self.sim.ticks() < end)
    }

    /// Today's packs, even during a visit to a moment that ran others.
    pub(crate) fn latest_program(&self) -> &Arc<Program> {
        self.deck.present.as_ref().map_or(self.sim.program(), |present| &present.program)
    }

    pub(crate) fn position(&self) -> Position {
        let (earliest, furthest) = (self.history.first_tick(), self.deck.end.unwrap_or(self.sim.ticks()));
        let scenes = self.deck.scenes.iter().filter(|(tick, _)| **tick <= furthest);
        Position {
            earliest,
            tick: self.deck.target.unwrap_or(self.sim.ticks()),
            furthest,
            tick_rate: self.latest_program().tick_rate(),
            reloads: self.history.reloads().collect(),
            scenes: scenes.map(|(tick, scene)| (*tick, scene.clone())).collect(),
        }
    }

    pub(crate) fn mark_edited(&mut self) {
        self.edited = Edited::NOW;
    }

    pub(crate) fn pause(&mut self) {
        self.deck.end.get_or_insert(self.sim.ticks());
        (self.deck.paused, self.edited) = (true, Edited::NOW);
    }

    /// Pauses at a tick of the history, or sets out for one in the future; see [`Self::approach`].
    /// After an error the game is at the end of its history.
    pub(crate) fn scrub_to(&mut self, tick: u64) -> Result<(), Fault> {
        self.pause();
        let tick = tick.min(self.deck.end.unwrap_or(tick)).max(self.history.first_tick());
        let last = self.history_end();
        self.deck.target = (tick > last).then_some(tick);
        if tick < last {
            return self.visit(tick);
        }
        self.come_back();
        Ok(())
    }

    /// Makes room for a step beyond the furthest tick.
    pub(crate) fn extend_to(&mut self, tick: u64) {
        self.pause();
        if self.stopped.is_none() {
            self.deck.end = self.deck.end.max(Some(tick));
        }
    }

    /// Runs silently towards the target, for at least one tick. A single step still prints.
    pub(crate) fn approach(&mut self, deadline: Option<Instant>) {
        let Some(target) = self.deck.target else { return };
        if target > self.sim.ticks() + 1 {
            self.heard = target;
        }
        while self.sim.ticks() < target && self.stopped.is_none() {
            self.advance_to(self.next_tick_end());
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        (self.heard, self.output) = (self.sim.ticks(), Output::default());
        self.deck.target.take_if(|_| self.sim.ticks() >= target || self.stopped.is_some());
    }

    /// Lets the recorded input play from here.
    pub(crate) fn play(&mut self) -> Result<(), Fault> {
        self.land()?;
        (self.deck.paused, self.deck.target) = (false, None);
        Ok(())
    }

    /// Plays recorded input up to `time`, and pauses where it ends.
    pub(crate) fn replay_to(&mut self, time: u64) {
        if let Some(end) = self.deck.end.filter(|_| !self.deck.paused) {
            self.advance_to(time.min(self.clock.start_of(end)));
            self.deck.paused = !self.has_future();
        }
    }

    /// Drops the recorded future, and hears the player again.
    pub(crate) fn go_live(&mut self) -> Result<(), Fault> {
        self.play()?;
        if self.has_future() {
            self.queue.drop_from(self.now);
        }
        (self.deck.end, self.deck.forecast) = (None, Forecast::default());
        self.output.requests.clear();
        Ok(())
    }

    /// Every event that the game has heard or is about to, in order.
    pub(crate) fn events(&self) -> impl Iterator<Item = &Event> {
        self.history.events.iter().map(|(_, timed)| &timed.event).chain(self.queue.events())
    }

    /// Ends a visit by making its moment the present. After an error the present is as it was.
    pub(super) fn land(&mut self) -> Result<(), Fault> {
        let Some(program) = self.deck.present.as_ref().map(|present| present.program.clone()) else {
            return Ok(());
        };
        let (tick, voice) = (self.sim.ticks(), self.voice.clone());
        let crosses_reload = !self.history.mark_for(tick).ran(&program);
        let reloaded = crosses_reload.then(|| voice.muted_if(true, || self.swap(&program, Vec::new())));
        let reloaded = reloaded.transpose().inspect_err(|_| self.come_back())?;
        let mut events = self.history.cut(tick);
        // A mod that failed gets another chance.
        events.retain(|(_, timed)| !matches!(timed.event, Event::SwitchOff { .. }));
        self.queue.put_back(self.clock, events);
        if let Some((mark, _)) = reloaded {
            self.history.add(mark);
        }
        self.deck.present = None;
        self.deck.rewritten = true;
        self.heard = tick;
        Ok(())
    }

    /// Ends a visit by returning to the end of the history.
    pub(crate) fn come_back(&mut self) {
        if let Some(present) = self.deck.present.take() {
            self.stopped = self.assume(&present.mark).err().or(present.stopped);
            self.now = present.now;
            self.save = present.save;
        }
    }

    /// Events that were timed for another tick rate mean nothing.
    pub(super) fn forget_future(&mut self) {
        if self.has_future() {
            self.queue.drop_from(self.now);
            (self.deck.end, self.deck.target) = (Some(self.sim.ticks()), None);
        }
    }

    /// Called after each tick, with the scene that was on top before it.
    pub(super) fn note_scene(&mut self, before: Option<String>) {
        let (scenes, tick) = (&mut self.deck.scenes, self.sim.ticks());
        match self.sim.scene() {
            Some(scene) if Some(&scene) != before.as_ref() => scenes.insert(tick, scene),
            _ => scenes.remove(&tick),
        };
        if scenes.len() > MAX_SCENE_CHANGES {
            scenes.pop_first();
        }
    }

    fn visit(&mut self, tick: u64) -> Result<(), Fault> {
        if !self.is_visiting() {
            let mark = self.inspect(|sim| mark(sim, false)).or_else(|_| mark(&mut self.sim, false))?;
            let (program, stopped) = (self.sim.program().clone(), self.stopped.take());
            self.deck.present =
                Some(Present { mark, program, now: self.now, stopped, save: self.save.clone() });
        }
        // Going on from here is quicker than restoring, and keeps the particles.
        let is_on_the_way = (self.history.mark_for(tick).tick()..=tick).contains(&self.sim.ticks());
        let arrival = if is_on_the_way { self.run_logged(tick) } else { self.rerun(tick) };
        self.now = self.last_tick_end();
        arrival.map_err(|(_, fault)| fault).inspect_err(|_| self.come_back())
    }
}
