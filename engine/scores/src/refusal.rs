//! Why a request was not carried out, as a status and a line of JSON.

use std::fmt::Display;

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header::RETRY_AFTER},
    response::{IntoResponse, Response},
};
use serde_json::json;

use crate::{DatabaseError, text::log_error};

const MAX_REASON_CHARACTERS: usize = 400;

#[derive(Debug)]
pub(crate) struct Refusal {
    status: StatusCode,
    /// For programs.
    code: &'static str,
    /// For people.
    reason: String,
    /// Seconds until it is worth trying again.
    retry_after: Option<u64>,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, code: &'static str, reason: impl ToString) -> Self {
        let reason = reason.to_string().chars().take(MAX_REASON_CHARACTERS).collect();
        Self { status, code, reason, retry_after: None }
    }

    /// The request makes sense, and the board does not take this run.
    pub(crate) fn not_taken(code: &'static str, reason: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, reason)
    }

    pub(crate) fn malformed(code: &'static str, reason: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, reason)
    }

    pub(crate) fn not_found(reason: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", reason)
    }

    /// The cause is for the operator alone.
    pub(crate) fn internal(cause: impl Display) -> Self {
        log_error(cause);
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "failed", "the server could not do this")
    }

    pub(crate) fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after: Some(seconds), ..self }
    }
}

impl From<DatabaseError> for Refusal {
    fn from(error: DatabaseError) -> Self {
        Self::internal(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response =
            (self.status, Json(json!({"error": self.code, "reason": self.reason}))).into_response();
        if let Some(seconds) = self.retry_after {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from(seconds));
        }
        response
    }
}
