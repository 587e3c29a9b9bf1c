//! Stops a script that runs too long. The simulation has no clock and starts no thread, so the front end lends it
//! a clock, and runs the [`WatchdogLoop`] on a thread. It also interrupts scripts for the profiler's samples.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed, Ordering::SeqCst},
        mpsc::{self, Receiver, SyncSender, TryRecvError},
    },
    time::Duration,
};

use crate::lua::raw::Triggers;

/// A longer gap between two checks means that the whole machine stalled, which is no script's doing.
const MAX_GAP_SECONDS: f64 = 0.05;
const INTERVAL: Duration = Duration::from_millis(5);
/// In microseconds. A check also finds the functions that deserve native code, and most frames end within an interval.
const FIRST_WAITS: [u64; 7] = [50, 150, 300, 600, 1000, 2000, 3500];
/// How often a script is interrupted while it is profiled. Its budget is checked no more often than before.
pub(crate) const SAMPLE_INTERVAL: Duration = Duration::from_micros(200);
/// Between turns, the loop keeps the beat of its samples for this long. Woken by each turn, it would be too late for
/// that turn's first scripts.
const MAX_IDLE_SAMPLING: Duration = Duration::from_millis(250);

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

/// Keeps the loop asking for samples.
pub(crate) struct Sampling(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// How many [`Awake`] there are.
    awake: AtomicUsize,
    in_script: AtomicBool,
    /// Microseconds of script time that no pack has been charged for yet.
    owed: AtomicU64,
    is_check_due: AtomicBool,
    /// How many [`Sampling`] there are.
    sampling: AtomicUsize,
    /// Microseconds of script time that no sample stands for yet.
    unsampled: AtomicU64,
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

    /// Does what the loop does between checks, while a script is profiled.
    #[cfg(test)]
    pub(crate) fn ask_for_sample(&self, elapsed: f64) {
        self.shared.ask_for_sample(Duration::from_secs_f64(elapsed));
    }

    pub(crate) fn begin_sampling(&self) -> Sampling {
        self.shared.sampling.fetch_add(1, Relaxed);
        Sampling(self.shared.clone())
    }

    /// The seconds that a sample taken now would stand for, if one has been asked for.
    pub(crate) fn take_unsampled(&self) -> Option<f64> {
        let micros = self.shared.unsampled.swap(0, Relaxed);
        (micros > 0).then(|| micros as f64 / 1e6)
    }

    /// Whether the present interrupt is for a check, and not only for a sample.
    pub(crate) fn take_due_check(&self) -> bool {
        self.shared.is_check_due.swap(false, SeqCst) || !self.shared.is_sampling()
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
        self.shared.unsampled.store(0, Relaxed);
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
            if !self.wait_for_turn(&sleep) {
                return;
            }
            let mut wait = Duration::from_micros(first_wait);
            while self.shared.awake.load(SeqCst) > 0 {
                self.shared.check(self.wait_for_check(wait, &sleep).as_secs_f64());
                wait = INTERVAL;
            }
        }
    }

    /// False once every copy of the watchdog is gone.
    fn wait_for_turn(&self, sleep: &impl Fn(Duration) -> Duration) -> bool {
        let mut waited = Duration::ZERO;
        while self.shared.is_sampling() && waited < MAX_IDLE_SAMPLING {
            match self.wake.try_recv() {
                Ok(()) => return true,
                Err(TryRecvError::Disconnected) => return false,
                Err(TryRecvError::Empty) => waited += self.sample_after(SAMPLE_INTERVAL, sleep),
            }
        }
        self.wake.recv().is_ok()
    }

    /// Gives how long it really waited.
    fn wait_for_check(&self, wait: Duration, sleep: &impl Fn(Duration) -> Duration) -> Duration {
        if !self.shared.is_sampling() {
            return sleep(wait);
        }
        let mut waited = Duration::ZERO;
        while waited < wait {
            waited += self.sample_after(SAMPLE_INTERVAL.min(wait - waited), sleep);
        }
        waited
    }

    fn sample_after(&self, wait: Duration, sleep: &impl Fn(Duration) -> Duration) -> Duration {
        let slept = sleep(wait);
        self.shared.ask_for_sample(slept);
        slept
    }
}

impl Shared {
    fn is_sampling(&self) -> bool {
        self.sampling.load(Relaxed) > 0
    }

    fn ask_for_sample(&self, elapsed: Duration) {
        if self.is_sampling() && self.in_script.load(Relaxed) {
            self.unsampled.fetch_add(elapsed.as_micros() as u64, Relaxed);
            self.triggers.interrupt_all();
        }
    }

    /// Makes the running script, if any, account for its time and memory. Returns whether a script was running.
    fn check(&self, elapsed: f64) -> bool {
        let is_busy = self.in_script.load(Relaxed);
        if is_busy {
            self.owed.fetch_add((elapsed.min(MAX_GAP_SECONDS) * 1e6) as u64, Relaxed);
            self.is_check_due.store(true, SeqCst);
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

impl Drop for Sampling {
    fn drop(&mut self) {
        self.0.sampling.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    /// When the loop checks a script that runs for 20 ms, in microseconds, and how many samples it asks for.
    fn checks_and_samples(is_profiled: bool) -> (Vec<u128>, u32) {
        let (watchdog, watchdog_loop) = Watchdog::new(|| 0.0);
        let _sampling = is_profiled.then(|| watchdog.begin_sampling());
        watchdog.set_in_script(true);
        let shared = watchdog.shared.clone();
        let turn = RefCell::new(Some((watchdog.keep_awake(), watchdog)));
        let now = Cell::new(Duration::ZERO);
        let checks = RefCell::new(Vec::new());
        let samples = Cell::new(0);
        watchdog_loop.run(|wait| {
            if shared.is_check_due.swap(false, SeqCst) {
                checks.borrow_mut().push(now.get().as_micros());
            }
            if shared.unsampled.swap(0, Relaxed) > 0 {
                samples.update(|count| count + 1);
            }
            now.update(|now| now + wait);
            if now.get() > Duration::from_millis(20) {
                turn.take();
            }
            wait
        });
        (checks.take(), samples.get())
    }

    #[test]
    fn samples_come_between_the_same_checks() {
        let checks = vec![50, 5050, 10_050, 15_050];
        assert_eq!(checks_and_samples(false), (checks.clone(), 0));
        assert_eq!(checks_and_samples(true), (checks, 100));
    }
}
