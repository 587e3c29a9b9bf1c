//! Every part of the outside world, as one value.

use std::sync::Arc;

use crate::{Capture, Clock, Desktop, Http, Storage, Task, Tasks};

/// Cheap to clone, and may be sent to a task.
#[derive(Clone)]
pub struct Platform {
    pub storage: Arc<dyn Storage>,
    pub clock: Arc<dyn Clock>,
    pub tasks: Arc<dyn Tasks>,
    pub http: Arc<dyn Http>,
    pub desktop: Arc<dyn Desktop>,
    pub capture: Arc<dyn Capture>,
}

impl Platform {
    /// Starts work in the background.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        Task::start(&*self.tasks, work)
    }
}
