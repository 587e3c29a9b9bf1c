//! A call to the server that is under way.

use std::{sync::Arc, time::Duration};

use coinop_platform::{Clock, Platform, Task};

use super::client::ServerError;

pub(super) struct Question<T> {
    task: Task<Result<T, ServerError>>,
    clock: Arc<dyn Clock>,
    asked_at: Duration,
}

impl<T: Send + 'static> Question<T> {
    pub(super) fn ask(
        platform: &Platform,
        call: impl FnOnce() -> Result<T, ServerError> + Send + 'static,
    ) -> Self {
        Self { asked_at: platform.clock.now(), task: platform.spawn(call), clock: platform.clock.clone() }
    }

    pub(super) fn age(&self) -> Duration {
        self.clock.now().saturating_sub(self.asked_at)
    }

    /// Waits for the answer until the question is `max_age` old.
    pub(super) fn answer(&self, max_age: Duration) -> Option<Result<T, ServerError>> {
        let answer = self.task.wait(max_age.saturating_sub(self.age()))?;
        Some(answer.unwrap_or_else(|lost| Err(ServerError::Passing(lost.to_string()))))
    }
}
