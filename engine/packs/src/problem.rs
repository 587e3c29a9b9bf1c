//! Errors and warnings that point at a place in a pack.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize};

use crate::names::MANIFESTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// Something wrong in a pack. `file` is relative to the pack; lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Problem {
    pub severity: Severity,
    pub pack: String,
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub message: String,
}

impl Problem {
    pub fn error(
        pack: impl Into<String>,
        file: impl Into<String>,
        line: u32,
        message: impl Into<String>,
    ) -> Self {
        let pack = pack.into();
        let file = file.into();
        let message = message.into();
        Self { severity: Severity::Error, pack, file, line, column: 1, message }
    }

    pub fn warning(
        pack: impl Into<String>,
        file: impl Into<String>,
        line: u32,
        message: impl Into<String>,
    ) -> Self {
        Self::error(pack, file, line, message).into_warning()
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn is_in_manifest(&self) -> bool {
        MANIFESTS.contains(&self.file.as_str())
    }

    /// The problem for a terminal, quoting its line when given the text of its file. Its only control codes are line
    /// breaks, tabs and its own colours.
    pub fn render(&self, source: Option<&str>, color: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(without_controls(&self.message));
        let path = self.path();
        let line = self.line as usize;
        let text = source.and_then(|source| source.lines().nth(line.checked_sub(1)?)).map(without_controls);
        let group = match text.as_deref() {
            Some(text) => {
                let column = (self.column as usize).saturating_sub(1);
                let from = text.char_indices().nth(column).map_or(text.len(), |(offset, _)| offset);
                let start = text.len() - text[from..].trim_start().len();
                let end =
                    text[start..].find([' ', ',', '}', ']']).map_or(text.len(), |length| start + length);
                let end = start + text[start..end].trim_end_matches(':').len();
                let mark = AnnotationKind::Primary.span(start..end);
                title.element(Snippet::source(text).line_start(line).path(path).annotation(mark))
            }
            None if line > 0 && !self.file.is_empty() => title.element(Origin::path(path).line(line)),
            None => title.element(Origin::path(path)),
        };
        if color { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    fn path(&self) -> String {
        let colon = if self.pack.is_empty() || self.file.is_empty() { "" } else { ":" };
        format!("{}{colon}{}", self.pack, self.file).replace(char::is_control, " ")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", if self.is_error() { "error" } else { "warning" }, self.path())?;
        if self.line > 0 && !self.file.is_empty() {
            write!(f, ":{}", self.line)?;
        }
        write!(f, ": {}", self.message.replace(char::is_control, " "))
    }
}

impl std::error::Error for Problem {}

/// One character stands for each, so that columns stay where they are.
fn without_controls(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}
