//! A parsed YAML file, which knows the line and the spelling of each value.

use std::sync::{Arc, OnceLock};

use super::{
    error::YamlError,
    parser, spelling,
    value::{SpellingIndex, Yaml, YamlItem},
};
use crate::{limits::MAX_YAML_BYTES, problem::Problem, text};

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub path: String,
    pub text: String,
    pub roots: Vec<Yaml>,
    /// The file could not be parsed, so whatever it defines is missing.
    pub broken: bool,
    pub problems: Vec<Problem>,
    line_starts: OnceLock<Vec<u32>>,
    /// For each [`SpellingIndex`], how many values come before it.
    word_positions: Vec<u32>,
    /// Finding these takes a second reading of the file, which few files need.
    spellings: OnceLock<Vec<Arc<str>>>,
}

impl Document {
    pub(crate) fn parse(pack: &str, path: &str, bytes: &[u8], budget: &mut usize) -> Self {
        let mut document = Self { path: path.to_owned(), broken: true, ..Self::default() };
        if bytes.len() > MAX_YAML_BYTES {
            let message =
                format!("this file is over the limit of {} MiB for YAML; split it", MAX_YAML_BYTES >> 20);
            document.problems.push(Problem::error(pack, path, 1, message));
            return document;
        }
        match text::decode_text(bytes) {
            Ok(text) => document.text = text,
            Err(error) => {
                document.text = String::from_utf8_lossy(bytes).into_owned();
                document.problems.push(Problem::error(pack, path, error.line, error.message));
                return document;
            }
        }
        let parsed = parser::parse(&document.text, budget);
        document.broken = parsed.roots.is_none();
        document.roots = parsed.roots.unwrap_or_default();
        document.word_positions = parsed.word_positions;
        for YamlError { at, mut message, first } in parsed.faults {
            if let Some(first) = first {
                message += &format!(" ({path}:{} and {path}:{})", document.line(first), document.line(at));
            }
            document.problems.push(document.error(pack, at, message));
        }
        document
    }

    fn line_starts(&self) -> &[u32] {
        let after_breaks = self.text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        self.line_starts.get_or_init(|| std::iter::once(0).chain(after_breaks).collect())
    }

    pub(crate) fn line(&self, at: u32) -> u32 {
        self.line_starts().partition_point(|start| *start <= at) as u32
    }

    pub(crate) fn error(&self, pack: &str, at: u32, message: impl Into<String>) -> Problem {
        let line = self.line(at);
        let start = self.line_starts()[line as usize - 1] as usize;
        let column = 1 + self.text.get(start..at as usize).map_or(0, |before| before.chars().count()) as u32;
        Problem { column, ..Problem::error(pack, &self.path, line, message) }
    }

    /// The start of the source from a value's position on.
    fn source_of(&self, value: &Yaml) -> &str {
        let rest = self.text.get(value.at as usize..).unwrap_or("");
        &rest[..rest.floor_char_boundary(256)]
    }

    /// A value as text. A number or a boolean keeps its spelling: `1.10`, `0x10`, `True`.
    pub(crate) fn text(&self, value: &Yaml) -> Option<Arc<str>> {
        match &value.item {
            YamlItem::Text(text) => Some(text.clone()),
            YamlItem::Bool(_, SpellingIndex(index)) | YamlItem::Number(_, SpellingIndex(index)) => {
                let spellings =
                    self.spellings.get_or_init(|| spelling::find(&self.text, &self.word_positions));
                spellings.get(*index).cloned()
            }
            _ => None,
        }
    }

    /// Advice for `tint: #fff`, in which YAML sees a comment and no value.
    pub(crate) fn unquoted_color(&self, value: &Yaml) -> Option<String> {
        let line = self.source_of(value).lines().next()?;
        let digits = line.split_once(" #")?.1.split_whitespace().next()?;
        let is_color =
            matches!(value.item, YamlItem::Null) && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_color.then(|| format!("`#` starts a comment in YAML; put the colour in quotes: \"#{digits}\""))
    }
}
