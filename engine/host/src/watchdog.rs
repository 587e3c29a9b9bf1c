//! The thread that enforces each pack's time and memory budget. It sleeps while no script can be running.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread::{self, Thread},
    time::{Duration, Instant},
};

use coinop_sim::Leash;
use cpu_time::ThreadTime;

const INTERVAL: Duration = Duration::from_millis(5);
/// In microseconds. A tug also finds the functions that deserve native code, and most frames end within an interval.
const FIRST_WAITS: [u64; 7] = [50, 150, 300, 600, 1000, 2000, 3500];
/// A longer gap means that the whole process was held up, which is no script's fault.
const LONGEST_GAP: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Flags {
    watches: AtomicUsize,
    closed: AtomicBool,
}

pub(crate) struct Watchdog {
    leash: Leash,
    flags: Arc<Flags>,
    thread: Thread,
}

/// Keeps the watchdog awake.
#[must_use]
pub(crate) struct Watch(Arc<Flags>);

impl Watchdog {
    pub(crate) fn new() -> Self {
        let leash = Leash::new(processor_seconds);
        let flags = Arc::<Flags>::default();
        let shared = (leash.clone(), flags.clone());
        let thread = thread::spawn(move || patrol(&shared.0, &shared.1)).thread().clone();
        Self { leash, flags, thread }
    }

    pub(crate) fn leash(&self) -> &Leash {
        &self.leash
    }

    pub(crate) fn watch(&self) -> Watch {
        self.flags.watches.fetch_add(1, SeqCst);
        self.thread.unpark();
        Watch(self.flags.clone())
    }
}

fn processor_seconds() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64()
}

fn patrol(leash: &Leash, flags: &Flags) {
    let (mut first_waits, mut wait) = (FIRST_WAITS.into_iter().cycle(), None);
    while !flags.closed.load(SeqCst) {
        if flags.watches.load(SeqCst) == 0 {
            thread::park();
            wait = first_waits.next().map(Duration::from_micros);
            continue;
        }
        let since = Instant::now();
        thread::sleep(wait.take().unwrap_or(INTERVAL));
        leash.tug(since.elapsed().min(LONGEST_GAP).as_secs_f64());
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.watches.fetch_sub(1, SeqCst);
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.flags.closed.store(true, SeqCst);
        self.thread.unpark();
    }
}
