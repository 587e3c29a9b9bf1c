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
    /// For an error in a script, the calls that led to it, from the innermost outwards.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub callers: Box<[ProblemCaller]>,
}

/// One step of the way to an error in a script.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ProblemCaller {
    /// A call, and how many times in a row it is on the stack. It has one line, or the several that it could be on.
    Line { pack: String, file: String, lines: Vec<u32>, times: u32 },
    /// Calls that are left out of a long list.
    Skipped { skipped: u32 },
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
        Self { severity: Severity::Error, pack, file, line, column: 1, message, callers: Box::default() }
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
        let callers = self.callers.iter().map(|caller| Level::NOTE.no_name().message(caller.to_string()));
        let group = group.elements(callers);
        if color { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    fn path(&self) -> String {
        path(&self.pack, &self.file)
    }
}

/// One line, and one more for each caller.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", if self.is_error() { "error" } else { "warning" }, self.path())?;
        if self.line > 0 && !self.file.is_empty() {
            write!(f, ":{}", self.line)?;
        }
        write!(f, ": {}", self.message.replace(char::is_control, " "))?;
        for caller in &self.callers {
            write!(f, "\n  {caller}")?;
        }
        Ok(())
    }
}

impl fmt::Display for ProblemCaller {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line { pack, file, lines, times } => {
                let lines: Vec<String> = lines.iter().map(u32::to_string).collect();
                write!(f, "called from {}:{}", path(pack, file), lines.join(" or "))?;
                if *times > 1 {
                    write!(f, " ({times} times)")?;
                }
                Ok(())
            }
            Self::Skipped { skipped } => write!(f, "... {skipped} more calls"),
        }
    }
}

impl std::error::Error for Problem {}

fn path(pack: &str, file: &str) -> String {
    let colon = if pack.is_empty() || file.is_empty() { "" } else { ":" };
    format!("{pack}{colon}{file}").replace(char::is_control, " ")
}

/// One character stands for each, so that columns stay where they are.
fn without_controls(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}
