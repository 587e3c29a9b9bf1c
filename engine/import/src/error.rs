//! What is wrong with a file.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct ImportError {
    /// As [`Files`](crate::Files) names it.
    pub file: String,
    /// Counted from 1. It is 1 in a file that has no lines.
    pub line: u32,
    pub message: String,
}

impl ImportError {
    pub fn new(file: &str, line: u32, message: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line: line.max(1), message: message.into() }
    }
}

/// Someone's text, cut short enough to quote.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(80).collect();
    if start.len() < text.len() { format!("`{start}...`") } else { format!("`{start}`") }
}
