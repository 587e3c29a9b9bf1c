//! Plays a run's log again in a second simulation, to see what it comes to. It needs a 16 MiB stack.

use std::{sync::Arc, time::Duration};

use coinop_sim::{Fault, OutcomeMismatch, Program, RunLog, Sim, Tick, Watchdog};
use serde_json::Value;

#[derive(Debug, thiserror::Error)]
pub enum RunCheckError {
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    OtherOutcome(#[from] OutcomeMismatch),
}

/// Checks that the run ends as its log says.
pub fn check_run(program: Arc<Program>, log: &RunLog, watchdog: &Watchdog) -> Result<(), RunCheckError> {
    let replayed = coinop_sim::replay_run(program, log, watchdog)?;
    Ok(log.check_outcome(&replayed)?)
}

/// What the run's input comes to under rules that may not be those that it was played under. None if it fails, is not
/// finished when its input ends, or takes more than `limit` of the processor's time.
pub fn result_under(
    program: Arc<Program>,
    log: &RunLog,
    watchdog: &Watchdog,
    limit: Duration,
) -> Option<Value> {
    let deadline = watchdog.processor_seconds() + limit.as_secs_f64();
    let mut sim = Sim::for_run(program, log, watchdog).ok()?;
    while sim.tick() <= Tick(log.ticks) && watchdog.processor_seconds() <= deadline {
        if let Some(outcome) = sim.step_run(log).ok()? {
            return outcome.result();
        }
        sim.take_output();
    }
    None
}
