//! The thread that enforces each pack's time and memory budget.

use std::{thread, time::Instant};

use cpu_time::ThreadTime;

pub(crate) struct Watchdog(coinop_sim::Watchdog);

impl Watchdog {
    pub(crate) fn new() -> Self {
        let (watchdog, work) = coinop_sim::Watchdog::new(|| ThreadTime::now().as_duration().as_secs_f64());
        thread::spawn(move || {
            work.run(|wait| {
                let since = Instant::now();
                thread::sleep(wait);
                since.elapsed()
            });
        });
        Self(watchdog)
    }

    pub(crate) fn leash(&self) -> &coinop_sim::Watchdog {
        &self.0
    }
}
