//! Work in the background, whose result is collected later.

use std::{
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use coinop_sim::Watchdog;

pub type BackgroundWork = Box<dyn FnOnce() + Send>;

pub trait Tasks: Send + Sync {
    /// Starts the work with a stack of 16 MiB, which is enough to load packs and run scripts. To get a result, call
    /// [`Task::start`] or [`Platform::spawn`](crate::Platform::spawn) instead.
    fn start(&self, work: BackgroundWork) -> Box<dyn Worker>;

    /// A watchdog that runs until its last clone is dropped.
    fn watchdog(&self) -> Watchdog;
}

/// Whatever does one piece of work, such as a thread. Dropping it lets the work go on.
pub trait Worker: Send {
    /// Waits at most this long, and says whether the work has ended. It may have ended in a panic.
    fn wait(&self, limit: Duration) -> bool;
}

/// The work panicked, or could not be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("its thread stopped")]
pub struct TaskLost;

/// A result that may not be there yet. It can be taken once, and after that the task counts as lost.
pub struct Task<T> {
    result: Receiver<T>,
    /// None if the result was there from the start.
    worker: Option<Box<dyn Worker>>,
}

impl<T> Task<T> {
    pub fn start(tasks: &dyn Tasks, work: impl FnOnce() -> T + Send + 'static) -> Self
    where
        T: Send + 'static,
    {
        let (sender, result) = mpsc::channel();
        let worker = tasks.start(Box::new(move || {
            // This fails only if the task was dropped, and then nobody wants the result.
            let _ = sender.send(work());
        }));
        Self { result, worker: Some(worker) }
    }

    pub fn ready(value: T) -> Self {
        let (sender, result) = mpsc::channel();
        sender.send(value).expect("the receiver is still here");
        Self { result, worker: None }
    }

    /// None while the work goes on.
    pub fn poll(&self) -> Option<Result<T, TaskLost>> {
        self.wait(Duration::ZERO)
    }

    /// None if the work still goes on after `limit`.
    pub fn wait(&self, limit: Duration) -> Option<Result<T, TaskLost>> {
        if self.worker.as_ref().is_some_and(|worker| !worker.wait(limit)) {
            return None;
        }
        Some(self.result.try_recv().map_err(|_| TaskLost))
    }

    /// Waits for as long as the work takes.
    pub fn finish(self) -> Result<T, TaskLost> {
        self.wait(Duration::MAX).unwrap_or(Err(TaskLost))
    }
}
