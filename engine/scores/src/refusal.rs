//! Why a request was not carried out, as a status and a line of JSON.

use std::{
    fmt::Display,
    io::{self, Write},
};

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header::RETRY_AFTER},
    response::{IntoResponse, Response},
};
use serde_json::json;

use crate::DatabaseError;

const LONGEST_REASON: usize = 400;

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
        let reason = reason.to_string().chars().take(LONGEST_REASON).collect();
        Self { status, code, reason, retry_after: None }
    }

    /// The request makes sense, and the board does not take this run.
    pub(crate) fn unfit(code: &'static str, reason: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, reason)
    }

    pub(crate) fn bad(code: &'static str, reason: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, reason)
    }

    pub(crate) fn missing(reason: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", reason)
    }

    /// The cause is for the operator alone.
    pub(crate) fn internal(cause: impl Display) -> Self {
        let _ = writeln!(io::stderr(), "error: {cause}");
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
        response
            .headers_mut()
            .extend(self.retry_after.map(|seconds| (RETRY_AFTER, HeaderValue::from(seconds))));
        response
    }
}
