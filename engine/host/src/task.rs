//! Work on another thread, whose result is collected later.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

const STACK_BYTES: usize = 16 << 20;

pub(crate) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (done, result) = mpsc::channel();
        // A thread that cannot start drops its sender, just as one that panics does.
        let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || drop(done.send(work())));
        Self(result)
    }

    /// None while the work goes on. If its thread has died, `lost` stands in for the result.
    pub(crate) fn wait(&self, patience: Duration, lost: T) -> Option<T> {
        match self.0.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(lost),
        }
    }
}
