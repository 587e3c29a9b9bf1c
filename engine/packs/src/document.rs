//! A parsed YAML file, and the forgiving ways to read a value from it.

use std::sync::{Arc, OnceLock};

use crate::{Problem, limits::MAX_YAML_BYTES, problem::excerpt, slips, spelling, text, yaml};

/// A value as written. `at` is the byte offset of its key, or of the value itself in a list.
#[derive(Clone, Debug)]
pub(crate) struct Yaml {
    pub item: Item,
    pub at: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Null,
    Bool(bool, Word),
    Number(f64, Word),
    Text(Arc<str>),
    List(Vec<Yaml>),
    Map(Vec<(Arc<str>, Yaml)>),
}

/// Which of a file's numbers and booleans a value is, so that its spelling can be found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word(pub usize);

impl Yaml {
    /// A map's entries. A key with nothing after it counts as an empty map.
    pub(crate) fn entries(&self) -> Option<&[(Arc<str>, Yaml)]> {
        match &self.item {
            Item::Map(entries) => Some(entries),
            Item::Null => Some(&[]),
            _ => None,
        }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Yaml> {
        self.entries()?.iter().find(|(name, _)| &**name == key).map(|(_, value)| value)
    }

    /// A list's items; any other value counts as a list of one.
    pub(crate) fn one_or_many(&self) -> &[Yaml] {
        match &self.item {
            Item::List(items) => items,
            Item::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub(crate) fn boolean(&self) -> Option<bool> {
        match &self.item {
            Item::Bool(value, _) => Some(*value),
            Item::Text(text) if text.len() <= 3 => match text.to_ascii_lowercase().as_str() {
                "yes" | "on" => Some(true),
                "no" | "off" => Some(false),
                _ => None,
            },
            _ => None,
        }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        match self.item {
            Item::Number(number, _) if number.is_finite() => Some(number),
            _ => None,
        }
    }

    /// The message for a value named `name` that should have been `wanted`.
    pub(crate) fn mismatch(&self, name: &str, wanted: &str) -> String {
        let found = match &self.item {
            Item::Null => return format!("`{name}` has no value; it must be {wanted}"),
            Item::Bool(value, _) => format!("`{value}`"),
            Item::Number(number, _) if number.is_finite() => format!("`{number}`"),
            Item::Number(..) => "infinity or NaN".to_owned(),
            Item::Text(text) => match slips::in_text(text, wanted) {
                Some(advice) => format!("the text `{}`; {advice}", excerpt(text)),
                None => format!("the text `{}`", excerpt(text)),
            },
            Item::List(_) => "a list".to_owned(),
            Item::Map(_) => "a map".to_owned(),
        };
        format!("`{name}` must be {wanted}, not {found}")
    }
}

/// Something wrong with the YAML itself.
pub(crate) struct Fault {
    pub at: u32,
    pub message: String,
    /// Where a repeated key was first written.
    pub first: Option<u32>,
}

impl Fault {
    pub(crate) fn new(at: u32, message: String) -> Self {
        Self { at, message, first: None }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub path: String,
    pub text: String,
    pub roots: Vec<Yaml>,
    /// The file could not be parsed, so whatever it defines is missing.
    pub broken: bool,
    pub problems: Vec<Problem>,
    line_starts: OnceLock<Vec<u32>>,
    /// For each [`Word`], how many values come before it.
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
        let parsed = yaml::parse(&document.text, budget);
        document.broken = parsed.roots.is_none();
        document.roots = parsed.roots.unwrap_or_default();
        document.word_positions = parsed.word_positions;
        for Fault { at, mut message, first } in parsed.faults {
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
            Item::Text(text) => Some(text.clone()),
            Item::Bool(_, Word(index)) | Item::Number(_, Word(index)) => {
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
            matches!(value.item, Item::Null) && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_color.then(|| format!("`#` starts a comment in YAML; put the colour in quotes: \"#{digits}\""))
    }
}
