//! Errors and warnings that point at a place in a pack, and the hints that go with them.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize};

use crate::{limits::MAX_ID_LENGTH, names::MANIFESTS, slips};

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
        let (pack, file, message) = (pack.into(), file.into(), message.into());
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

/// The candidate that `name` is most likely a misspelling of, if any is close.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if name.len() > 4 * MAX_ID_LENGTH {
        return None;
    }
    let name: String = name.to_lowercase().chars().map(slips::narrow).collect();
    let length = name.chars().count();
    // A pack's prefix is the same on both sides and says nothing about how close they are.
    let allowed = name.rsplit([':', '/']).next().map_or(0, |bare| bare.chars().count()).div_ceil(3).max(1);
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// The end of a message about an unknown name: the nearest valid one, or all of them when they are few.
pub fn hint<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 12;
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if name.split_once(':').is_some_and(|(key, _)| candidates.contains(&key)) {
        return format!("; {}", slips::COLON_ADVICE);
    }
    match nearest(name, candidates.iter().copied()) {
        Some(found) => format!("; did you mean `{found}`?"),
        None if (1..=LISTED).contains(&candidates.len()) => {
            format!("; choose from `{}`", candidates.join("`, `"))
        }
        None => String::new(),
    }
}

/// Text from a pack, cut to a length that suits a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_ID_LENGTH) {
        Some((end, _)) => format!("{}...", visible(&text[..end])),
        None => visible(text),
    }
}

/// Spells out the characters that cannot be seen, or that a terminal would obey.
fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let is_unseen =
            matches!(letter, '\u{ad}' | '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}');
        if is_unseen || letter.is_control() || slips::is_odd_space(letter) {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}
