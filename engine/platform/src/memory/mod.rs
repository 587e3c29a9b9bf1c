//! A working version of each trait that keeps everything in memory, for tests and for front ends with no screen.

mod capture;
mod clock;
mod desktop;
mod faults;
mod http;
mod locks;
mod storage;
mod tasks;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use self::{
    capture::{MemoryCapture, PictureTaken},
    clock::MemoryClock,
    desktop::MemoryDesktop,
    faults::StorageFault,
    http::MemoryHttp,
    storage::MemoryStorage,
    tasks::MemoryTasks,
};
use crate::Platform;

/// Keeps each part under its own type, so that a test can steer it and look into it.
#[derive(Clone)]
pub struct MemoryPlatform {
    pub storage: Arc<MemoryStorage>,
    pub clock: Arc<MemoryClock>,
    pub tasks: Arc<MemoryTasks>,
    pub http: Arc<MemoryHttp>,
    pub desktop: Arc<MemoryDesktop>,
    pub capture: Arc<MemoryCapture>,
}

impl MemoryPlatform {
    pub fn new() -> Self {
        let storage = Arc::new(MemoryStorage::default());
        Self {
            capture: Arc::new(MemoryCapture::new(storage.clone())),
            storage,
            clock: Arc::default(),
            tasks: Arc::default(),
            http: Arc::default(),
            desktop: Arc::default(),
        }
    }

    /// The same parts, as the runtime takes them.
    pub fn platform(&self) -> Platform {
        Platform {
            storage: self.storage.clone(),
            clock: self.clock.clone(),
            tasks: self.tasks.clone(),
            http: self.http.clone(),
            desktop: self.desktop.clone(),
            capture: self.capture.clone(),
        }
    }
}

impl Default for MemoryPlatform {
    fn default() -> Self {
        Self::new()
    }
}

/// No lock here is held across a change that a panic could leave half made.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
