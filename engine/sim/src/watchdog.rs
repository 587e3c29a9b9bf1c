//! Stops a script that runs too long. The simulation has no clock and starts no thread, so the front end lends it
//! a clock, and runs the [`WatchdogLoop`] on a thread.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed, Ordering::SeqCst},
        mpsc::{self, Receiver, SyncSender},
    },
    time::Duration,
};

use crate::lua::raw::Triggers;

/// A longer gap between two checks means that the whole machine stalled, which is no script's doing.
const MAX_GAP_SECONDS: f64 = 0.05;
const INTERVAL: Duration = Duration::from_millis(5);
/// In microseconds. A check also finds the functions that deserve native code, and most frames end within an interval.
const FIRST_WAITS: [u64; 7] = [50, 150, 300, 600, 1000, 2000, 3500];

/// The simulations of one thread may share one. The default has no loop, and so stops nothing.
#[derive(Clone, Default)]
pub struct Watchdog {
    shared: Arc<Shared>,
    wake: Option<SyncSender<()>>,
}

/// The half of a [`Watchdog`] that needs a thread. It sleeps while no script can be running.
pub struct WatchdogLoop {
    shared: Arc<Shared>,
    wake: Receiver<()>,
}

/// Keeps the loop awake.
#[must_use]
pub(crate) struct Awake(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// How many [`Awake`] there are.
    awake: AtomicUsize,
    in_script: AtomicBool,
    /// Microseconds of script time that no pack has been charged for yet.
    owed: AtomicU64,
    triggers: Arc<Triggers>,
    processor_clock: Option<fn() -> f64>,
}

impl Watchdog {
    /// `processor_clock` gives the seconds for which the calling thread has had a processor. With it, a busy machine
    /// counts against no pack, and mods are charged for the engine's work on their behalf.
    pub fn new(processor_clock: fn() -> f64) -> (Self, WatchdogLoop) {
        let shared = Arc::new(Shared { processor_clock: Some(processor_clock), ..Shared::default() });
        let (sender, receiver) = mpsc::sync_channel(1);
        (Self { shared: shared.clone(), wake: Some(sender) }, WatchdogLoop { shared, wake: receiver })
    }

    /// Always 0 without a clock.
    pub fn processor_seconds(&self) -> f64 {
        self.shared.processor_clock.map_or(0.0, |clock| clock())
    }

    pub(crate) fn has_clock(&self) -> bool {
        self.shared.processor_clock.is_some()
    }

    /// Does what the loop does every few milliseconds.
    #[cfg(test)]
    pub(crate) fn check(&self, elapsed: f64) -> bool {
        self.shared.check(elapsed)
    }

    pub(crate) fn keep_awake(&self) -> Awake {
        self.shared.awake.fetch_add(1, SeqCst);
        if let Some(wake) = &self.wake {
            // A full channel means that the loop is about to wake anyway.
            let _ = wake.try_send(());
        }
        Awake(self.shared.clone())
    }

    pub(crate) fn set_in_script(&self, inside: bool) {
        self.shared.owed.store(0, Relaxed);
        self.shared.in_script.store(inside, Relaxed);
    }

    /// The seconds owed; nothing when the check came too late, and it is the engine's own Lua that runs.
    pub(crate) fn collect(&self) -> Option<f64> {
        self.shared.in_script.load(Relaxed).then(|| self.shared.owed.swap(0, Relaxed) as f64 / 1e6)
    }

    pub(crate) fn triggers(&self) -> Arc<Triggers> {
        self.shared.triggers.clone()
    }
}

impl WatchdogLoop {
    /// Returns once every copy of the watchdog is gone. `sleep` gives how long it really slept.
    pub fn run(self, sleep: impl Fn(Duration) -> Duration) {
        for first_wait in FIRST_WAITS.into_iter().cycle() {
            if self.wake.recv().is_err() {
                return;
            }
            let mut wait = Duration::from_micros(first_wait);
            while self.shared.awake.load(SeqCst) > 0 {
                self.shared.check(sleep(wait).as_secs_f64());
                wait = INTERVAL;
            }
        }
    }
}

impl Shared {
    /// Makes the running script, if any, account for its time and memory. Returns whether a script was running.
    fn check(&self, elapsed: f64) -> bool {
        let is_busy = self.in_script.load(Relaxed);
        if is_busy {
            self.owed.fetch_add((elapsed.min(MAX_GAP_SECONDS) * 1e6) as u64, Relaxed);
            self.triggers.interrupt_all();
        }
        is_busy
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        self.0.awake.fetch_sub(1, SeqCst);
    }
}
