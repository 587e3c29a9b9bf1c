//! Plays a recording under other mods than it was made with, to see what they do to it. It needs a 16 MiB stack.

use std::{collections::BTreeSet, sync::Arc};

use coinop_draw::DrawList;
use coinop_sim::{Event, Fault, Logged, Look, Program, RunLog, Sim, Start, Tick, Watchdog};

use crate::{
    Recording,
    event_log::events_of,
    format::{LaunchLog, RecordedInput, outcome},
    print_log::silent_printer,
};

/// Drawing and checking the data take longer than a tick, so they are done only this often.
const TICKS_BETWEEN_FRAMES: u64 = 15;

/// What a recording's input has come to.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// A run's length, and its result as JSON if it was finished.
    Run { ticks: u64, result: Option<String> },
    /// A digest of the state, the save and the entities of the recorded packs.
    Launch(u64),
}

impl Ending {
    pub fn of_run(log: &RunLog) -> Self {
        Self::Run { ticks: log.ticks, result: log.result.clone() }
    }
}

/// The first script that fails, when the mods that were switched off for failing stay on.
pub fn first_fault(recording: &Recording, program: &Arc<Program>, watchdog: &Watchdog) -> Option<Fault> {
    match recording.input() {
        RecordedInput::Run(log) => {
            let mut log = RunLog::clone(log);
            log.off.clear();
            let is_switch_off = |what: &Logged| matches!(what, Logged::SwitchOff(_));
            let failed = log.entries.extract_if(.., |entry| is_switch_off(&entry.what));
            let failed_at = failed.map(|entry| Tick(entry.tick)).collect();
            play_run(&log, recording, program, watchdog, &failed_at).err()
        }
        RecordedInput::Launch(log) => {
            let mut events = log.events.clone();
            let failed = events.extract_if(.., |(_, timed)| matches!(timed.event, Event::SwitchOff { .. }));
            let failed_at = failed.map(|(tick, _)| tick).collect();
            let start = Start { off: Vec::new(), ..log.start.clone() };
            let log = LaunchLog { start, events, checkpoints: Vec::new() };
            // The recording of a game that has stopped ends before the tick that failed, and has its events.
            play_launch(&log, recording, recording.header.end() + 1, program, watchdog, &failed_at).err()
        }
    }
}

/// What the input comes to, with mods switched off where they were in the recording.
pub fn ending_under(
    recording: &Recording,
    program: &Arc<Program>,
    watchdog: &Watchdog,
) -> Result<Ending, Fault> {
    let header = &recording.header;
    match recording.input() {
        RecordedInput::Run(log) => play_run(log, recording, program, watchdog, &BTreeSet::new()),
        RecordedInput::Launch(log) => {
            let mut look = play_launch(log, recording, header.end(), program, watchdog, &BTreeSet::new())?;
            // What another mod keeps for itself is no change to what was recorded.
            let was_recorded = |id: &str| header.packs.iter().any(|pack| pack.id == id);
            look.state.retain(|id, _| was_recorded(id));
            look.save.retain(|id, _| was_recorded(id));
            look.entities.retain(|entity| entity.def.split(':').next().is_some_and(was_recorded));
            Ok(Ending::Launch(outcome::digest_with_scene(&look)))
        }
    }
}

/// `log` stands in for that of the recording, here and in [`play_launch`].
fn play_run(
    log: &RunLog,
    recording: &Recording,
    program: &Arc<Program>,
    watchdog: &Watchdog,
    failed_at: &BTreeSet<Tick>,
) -> Result<Ending, Fault> {
    let simulation = recording.header.simulation;
    let mut sim =
        Sim::for_run_of_version(program.clone(), log, watchdog, simulation, recording.language.clone())?;
    while sim.tick() <= Tick(log.ticks) {
        let tick = sim.tick();
        if let Some(outcome) = sim.step_run(log)? {
            return Ok(Ending::of_run(&outcome));
        }
        after_tick(&mut sim, tick, failed_at)?;
    }
    Ok(Ending::Run { ticks: sim.tick().0, result: None })
}

fn play_launch(
    log: &LaunchLog,
    recording: &Recording,
    end: Tick,
    program: &Arc<Program>,
    watchdog: &Watchdog,
    failed_at: &BTreeSet<Tick>,
) -> Result<Look, Fault> {
    let start = Start { simulation: Some(recording.header.simulation), ..log.start.clone() };
    let mut sim = Sim::new(program.clone(), &start, watchdog, silent_printer())?;
    draw_and_check(&mut sim)?;
    for tick in sim.tick().until(end) {
        sim.step(&events_of(&log.events, tick))?;
        after_tick(&mut sim, tick, failed_at)?;
    }
    draw_and_check(&mut sim)?;
    sim.look_without_widgets()
}

/// A mod that fails in a frame is switched off in the tick before it.
fn after_tick(sim: &mut Sim, tick: Tick, failed_at: &BTreeSet<Tick>) -> Result<(), Fault> {
    sim.take_output();
    if tick.0.is_multiple_of(TICKS_BETWEEN_FRAMES) || failed_at.contains(&tick) {
        draw_and_check(sim)?;
    }
    Ok(())
}

fn draw_and_check(sim: &mut Sim) -> Result<(), Fault> {
    sim.draw(&mut DrawList::default(), 0.0, 0.0)?;
    sim.snapshot()?;
    sim.save()?;
    Ok(())
}
