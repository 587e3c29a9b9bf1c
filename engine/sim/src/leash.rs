//! How a watchdog on another thread stops a script that runs too long. The simulation has no clock of its own.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use crate::lua::raw::Trigger;

/// A longer gap between two tugs means that the whole machine stalled, which is no script's doing.
const LONGEST_TUG: f64 = 0.05;

/// Shared by simulations on one thread and their watchdog.
#[derive(Clone, Default)]
pub struct Leash(Arc<Shared>);

#[derive(Default)]
struct Shared {
    in_script: AtomicBool,
    /// Microseconds of script time that no pack has been charged for yet.
    owed: AtomicU64,
    triggers: Mutex<Vec<Trigger>>,
    processor_clock: Option<fn() -> f64>,
}

impl Leash {
    /// `processor_clock` gives the seconds for which the calling thread has had a processor. With it, a busy machine
    /// counts against no pack, and mods are charged for the engine's work on their behalf.
    pub fn new(processor_clock: fn() -> f64) -> Self {
        Self(Arc::new(Shared { processor_clock: Some(processor_clock), ..Shared::default() }))
    }

    /// Always 0 without a clock.
    pub fn processor_seconds(&self) -> f64 {
        self.0.processor_clock.map_or(0.0, |clock| clock())
    }

    pub(crate) fn has_clock(&self) -> bool {
        self.0.processor_clock.is_some()
    }

    /// Makes the running script, if any, account for its time and memory. Call it every few milliseconds, with
    /// the seconds since the last call. Returns whether a script was running.
    pub fn tug(&self, elapsed: f64) -> bool {
        let busy = self.0.in_script.load(Relaxed);
        if busy {
            self.0.owed.fetch_add((elapsed.min(LONGEST_TUG) * 1e6) as u64, Relaxed);
            self.triggers().iter().for_each(Trigger::pull);
        }
        busy
    }

    pub(crate) fn set_in_script(&self, inside: bool) {
        self.0.owed.store(0, Relaxed);
        self.0.in_script.store(inside, Relaxed);
    }

    /// The seconds owed; nothing when the tug came too late, and it is the engine's own Lua that runs.
    pub(crate) fn collect(&self) -> Option<f64> {
        self.0.in_script.load(Relaxed).then(|| self.0.owed.swap(0, Relaxed) as f64 / 1e6)
    }

    pub(crate) fn triggers(&self) -> MutexGuard<'_, Vec<Trigger>> {
        self.0.triggers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
