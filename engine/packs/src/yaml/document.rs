//! A parsed YAML file, which knows the line and the spelling of each value.

use std::{
    collections::HashSet,
    sync::{Arc, OnceLock},
};

use super::{
    error::{PossibleTypo, ValueError},
    parser::{self, ParsedYaml},
    positions::ValuePositions,
    spans::ValueSpans,
    spelling,
    value::{SpellingIndex, ValueNumber, Yaml, YamlItem, YamlPath},
};
use crate::{
    limits::{MAX_PROBLEMS, MAX_YAML_BYTES},
    problem::Problem,
    text,
    typos::{CURLY_ADVICE, ODD_SPACE_ADVICE, is_odd_space},
};

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub path: String,
    pub text: String,
    pub roots: Vec<Yaml>,
    /// The file could not be parsed, so whatever it defines is missing.
    pub broken: bool,
    pub problems: Vec<Problem>,
    positions: ValuePositions,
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
        document.read_values(pack, budget);
        document
    }

    fn read_values(&mut self, pack: &str, budget: &mut usize) {
        let mut budget_before = *budget;
        let mut parsed = parser::parse(&self.text, budget, HashSet::new());
        self.positions = ValuePositions::new(parsed.roots.is_ok().then_some(parsed.size));
        let mut typos = Vec::new();
        let mut decimals = HashSet::new();
        for (at, typo) in parsed.possible_typos.iter().filter(|(at, typo)| self.is_typo(*at, typo)) {
            let advice = match typo {
                PossibleTypo::OddSpace => {
                    self.problems = vec![self.error(pack, *at, ODD_SPACE_ADVICE)];
                    return;
                }
                PossibleTypo::CurlyQuotes(_) => CURLY_ADVICE,
                PossibleTypo::DecimalComma => {
                    decimals.insert(*at);
                    "write decimals with a point, not a comma: `1.5`"
                }
            };
            if typos.len() < MAX_PROBLEMS {
                typos.push(self.error(pack, *at, advice));
            }
        }
        if !decimals.is_empty() {
            // As keys they would lead to further errors, which have the same cause.
            parsed = parser::parse(&self.text, &mut budget_before, decimals);
        }
        let ParsedYaml { roots, faults, word_positions, .. } = parsed;
        match roots {
            Ok(roots) => self.roots = roots,
            Err(error) => {
                self.problems = vec![self.error_at(pack, error.offset, error.message)];
                return;
            }
        }
        self.broken = false;
        self.word_positions = word_positions;
        self.problems = typos;
        for ValueError { at, mut message, first } in faults {
            if let Some(first) = first {
                message += &format!(" ({0}:{1} and {0}:{2})", self.path, self.line(first), self.line(at));
            }
            self.problems.push(self.error(pack, at, message));
        }
    }

    fn is_typo(&self, at: ValueNumber, typo: &PossibleTypo) -> bool {
        let offset = self.positions.offset(&self.text, at);
        let Some((before, rest)) = offset.and_then(|offset| self.text.split_at_checked(offset)) else {
            return false;
        };
        match typo {
            PossibleTypo::CurlyQuotes(text) => {
                let start = self.spans().and_then(|spans| spans.get(at)).map(|span| span.value.start);
                start.and_then(|start| self.text.get(start..)).unwrap_or(rest).starts_with(&**text)
            }
            PossibleTypo::OddSpace => rest.starts_with(is_odd_space),
            PossibleTypo::DecimalComma => matches!(before.as_bytes(), [.., b'0'..=b'9', b',']),
        }
    }

    /// None for a file that the editing library cannot be trusted with.
    pub(super) fn spans(&self) -> Option<&ValueSpans> {
        self.positions.spans(&self.text)
    }

    /// The byte that a problem with a value points at. The copies that aliases make of a value share it.
    pub(crate) fn offset(&self, at: ValueNumber) -> usize {
        self.positions.offset(&self.text, at).unwrap_or(0)
    }

    pub(crate) fn path_to(&self, at: ValueNumber) -> Option<YamlPath> {
        self.roots.iter().enumerate().find_map(|(root, value)| {
            let mut steps = value.steps_back_from(at)?;
            steps.reverse();
            Some(YamlPath { root, steps })
        })
    }

    pub(crate) fn follow(&self, path: &YamlPath) -> Option<&Yaml> {
        path.steps.iter().try_fold(self.roots.get(path.root)?, |value, step| value.child(step))
    }

    fn line_starts(&self) -> &[u32] {
        let after_breaks = self.text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        self.line_starts.get_or_init(|| std::iter::once(0).chain(after_breaks).collect())
    }

    pub(crate) fn line(&self, at: ValueNumber) -> u32 {
        self.line_at(self.offset(at))
    }

    pub(super) fn line_at(&self, offset: usize) -> u32 {
        self.line_starts().partition_point(|start| *start as usize <= offset) as u32
    }

    pub(crate) fn error(&self, pack: &str, at: ValueNumber, message: impl Into<String>) -> Problem {
        self.error_at(pack, self.offset(at), message)
    }

    fn error_at(&self, pack: &str, offset: usize, message: impl Into<String>) -> Problem {
        let line = self.line_at(offset);
        let start = self.line_starts()[line as usize - 1] as usize;
        let column = 1 + self.text.get(start..offset).map_or(0, |before| before.chars().count()) as u32;
        Problem { column, ..Problem::error(pack, &self.path, line, message) }
    }

    /// The start of the source from a value's position on.
    fn source_of(&self, value: &Yaml) -> &str {
        let rest = self.text.get(self.offset(value.at)..).unwrap_or("");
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
        if !matches!(value.item, YamlItem::Null) {
            return None;
        }
        let line = self.source_of(value).lines().next()?;
        let digits = line.split_once(" #")?.1.split_whitespace().next()?;
        let is_color = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_color.then(|| format!("`#` starts a comment in YAML; put the colour in quotes: \"#{digits}\""))
    }
}
