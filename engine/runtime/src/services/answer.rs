//! What a request comes to.

use coinop_sim::RequestId;
use serde::Serialize;
use serde_json::Value;

use crate::layers::dialogs::{Dismissed, Line};

pub(crate) type Answer<T = ()> = Result<T, Unanswered>;

#[derive(Debug)]
pub(crate) enum Unanswered {
    /// By the player, or because the game has restarted or gone back in time.
    Cancelled,
    /// The player is shown a dialog with this title and these lines.
    Failed(&'static str, Vec<Line>),
    /// For a small thing: the game goes on under a notice with these words and this reason.
    FailedQuietly(&'static str, String),
}

/// The data of the event that brings scripts a reply.
#[derive(Serialize)]
pub(super) struct ReplyData {
    request: RequestId,
    status: &'static str,
    value: Value,
}

impl Unanswered {
    /// For a service that has nowhere to write.
    pub(super) fn no_home(title: &'static str) -> Self {
        Self::Failed(title, vec![Line::Text("no_home")])
    }
}

impl From<Dismissed> for Unanswered {
    fn from(_: Dismissed) -> Self {
        Self::Cancelled
    }
}

/// Turns an error into a failure with this title, and the error as its reason.
pub(super) fn failed<E: ToString>(title: &'static str) -> impl Fn(E) -> Unanswered {
    move |error| Unanswered::Failed(title, vec![Line::Failure("because", error.to_string())])
}

/// The same, for a failure that needs only a notice.
pub(super) fn failed_quietly<E: ToString>(words: &'static str) -> impl Fn(E) -> Unanswered {
    move |error| Unanswered::FailedQuietly(words, error.to_string())
}

impl ReplyData {
    pub(super) fn new(request: RequestId, answer: Answer<impl Serialize>) -> Self {
        let (status, value) = match answer {
            Ok(value) => ("done", serde_json::json!(value)),
            Err(Unanswered::Cancelled) => ("cancelled", Value::Null),
            Err(Unanswered::Failed(..) | Unanswered::FailedQuietly(..)) => ("failed", Value::Null),
        };
        Self { request, status, value }
    }
}
