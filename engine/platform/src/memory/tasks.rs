//! Tasks that run on the calling thread, with its stack: at once, or when they are released.

use std::{
    mem,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex},
    time::Duration,
};

use coinop_sim::Watchdog;

use super::lock;
use crate::{BackgroundWork, Tasks, Worker};

#[derive(Default)]
pub struct MemoryTasks {
    /// None while work runs at once.
    held: Mutex<Option<Vec<MemoryWorker>>>,
}

impl MemoryTasks {
    /// From now on work waits for [`Self::release`], unless its task is waited for with no time limit.
    pub fn hold(&self) {
        lock(&self.held).get_or_insert_default();
    }

    /// Runs the work that has been held, oldest first. Later work runs at once again.
    pub fn release(&self) {
        let held = mem::take(&mut *lock(&self.held));
        for worker in held.into_iter().flatten() {
            worker.run();
        }
    }
}

impl Tasks for MemoryTasks {
    fn start(&self, work: BackgroundWork) -> Box<dyn Worker> {
        let worker = MemoryWorker(Arc::new(Mutex::new(Some(work))));
        if let Some(held) = &mut *lock(&self.held) {
            held.push(worker.clone());
            return Box::new(worker);
        }
        worker.run();
        Box::new(worker)
    }

    /// It stops nothing, as that takes a thread.
    fn watchdog(&self) -> Watchdog {
        Watchdog::default()
    }
}

/// Has its work until that is run.
#[derive(Clone)]
struct MemoryWorker(Arc<Mutex<Option<BackgroundWork>>>);

impl MemoryWorker {
    fn run(&self) {
        let Some(work) = lock(&self.0).take() else { return };
        // As on a thread, a panic loses the task and no more.
        let _ = panic::catch_unwind(AssertUnwindSafe(work));
    }
}

impl Worker for MemoryWorker {
    fn wait(&self, limit: Duration) -> bool {
        if limit == Duration::MAX {
            self.run();
        }
        lock(&self.0).is_none()
    }
}
