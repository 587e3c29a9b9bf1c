//! Why a picture was refused.

use std::fmt::Display;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ImageError {
    /// Counted from 1; it is 1 when the fault has no place in the file.
    pub line: u32,
    pub message: String,
}

impl ImageError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { line: 1, message: message.into() }
    }

    pub(super) fn damaged(format: &str, cause: impl Display) -> Self {
        Self::new(format!("the {format} is damaged ({}); export it again", cause.to_string().trim()))
    }
}
