//! Writes a save in the background, so that the game never waits for the disk.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use coinop_platform::{Clock, FileLock, Platform, Task, TaskLost};

use super::{
    files::{SaveError, SaveFiles},
    format::SaveContents,
};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// At most one task writes at a time. Dropping the writer waits for the last write, and only then frees the lock.
pub(super) struct SaveWriter {
    platform: Platform,
    queue: Arc<WriteQueue>,
    /// The latest task, until it is known to have ended.
    task: Option<Task<()>>,
    _lock: FileLock,
}

impl SaveWriter {
    pub(super) fn new(platform: &Platform, files: SaveFiles, lock: FileLock) -> Self {
        let queue = WriteQueue { files, clock: platform.clock.clone(), state: Mutex::default() };
        Self { platform: platform.clone(), queue: queue.into(), task: None, _lock: lock }
    }

    pub(super) fn write(&mut self, contents: SaveContents) {
        self.collect_task(Duration::ZERO);
        self.queue.push(contents);
        self.start_task();
    }

    /// Tries a failed write again, if it is time to.
    pub(super) fn update(&mut self) {
        self.collect_task(Duration::ZERO);
        if self.queue.is_retry_due() {
            self.start_task();
        }
    }

    /// Returns once the newest save is written, or has just failed to be.
    pub(super) fn wait(&mut self) {
        self.collect_task(Duration::MAX);
        self.start_task();
        self.collect_task(Duration::MAX);
    }

    /// Why the last write failed, if it did.
    pub(super) fn failure(&self) -> Option<String> {
        self.queue.failure()
    }

    fn start_task(&mut self) {
        if self.queue.claim() {
            let queue = self.queue.clone();
            self.task = Some(self.platform.spawn(move || queue.write_until_done()));
        }
    }

    fn collect_task(&mut self, limit: Duration) {
        let Some(outcome) = self.task.as_ref().and_then(|task| task.wait(limit)) else { return };
        self.task = None;
        if outcome.is_err() {
            self.queue.abandon();
        }
    }
}

impl Drop for SaveWriter {
    fn drop(&mut self) {
        self.wait();
    }
}

/// What the writer shares with its task.
struct WriteQueue {
    files: SaveFiles,
    clock: Arc<dyn Clock>,
    state: Mutex<QueueState>,
}

#[derive(Default)]
struct QueueState {
    /// Only the newest save is worth writing. It stays here until it is written.
    unwritten: Option<Arc<SaveContents>>,
    /// A task is writing, and will look at `unwritten` again before it ends.
    is_claimed: bool,
    /// Why the last write failed, and when.
    failure: Option<(SaveError, Duration)>,
}

impl WriteQueue {
    fn push(&self, contents: SaveContents) {
        self.state().unwritten = Some(contents.into());
    }

    /// Says whether the caller must start a task: there is something to write, and no task to write it.
    fn claim(&self) -> bool {
        let mut state = self.state();
        let is_needed = state.unwritten.is_some() && !state.is_claimed;
        state.is_claimed |= is_needed;
        is_needed
    }

    /// Goes on for as long as newer saves arrive, so that none has to wait for the next frame.
    fn write_until_done(&self) {
        let mut next = self.state().unwritten.clone();
        while let Some(contents) = next {
            let outcome = self.files.write(&contents);
            let mut state = self.state();
            next = state.unwritten.clone().filter(|newest| !Arc::ptr_eq(newest, &contents));
            if outcome.is_ok() {
                state.unwritten = next.clone();
            }
            state.failure = outcome.err().map(|error| (error, self.clock.now()));
            state.is_claimed = next.is_some();
        }
    }

    /// The task has died, which counts as a failed write.
    fn abandon(&self) {
        let mut state = self.state();
        state.is_claimed = false;
        state.failure = Some((TaskLost.into(), self.clock.now()));
    }

    fn is_retry_due(&self) -> bool {
        self.state().failure.as_ref().is_some_and(|(_, time)| self.clock.now() >= *time + RETRY_INTERVAL)
    }

    fn failure(&self) -> Option<String> {
        self.state().failure.as_ref().map(|(error, _)| error.to_string())
    }

    fn state(&self) -> MutexGuard<'_, QueueState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
