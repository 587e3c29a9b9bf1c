//! Finds what a run's input comes to under rules that may not be those that it was played under.

use std::{sync::Arc, time::Duration};

use coinop_sim::{Program, RunLog, Sim};
use cpu_time::ThreadTime;
use serde_json::Value;

use crate::watchdog::Watchdog;

/// None if the run fails, is not finished when its input ends, or takes more than `limit` of the processor's time.
/// Needs a 16 MiB stack.
pub fn result_under(program: Arc<Program>, log: &RunLog, limit: Duration) -> Option<Value> {
    let began = ThreadTime::now();
    let watchdog = Watchdog::new();
    let mut sim = Sim::for_run(program, log, watchdog.leash()).ok()?;
    while sim.ticks() <= log.ticks && began.elapsed() <= limit {
        if let Some(outcome) = sim.step_run(log).ok()? {
            return outcome.result();
        }
        sim.take_output();
    }
    None
}
