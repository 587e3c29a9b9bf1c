//! One tree for both of Tiled's formats, in the shape of its XML.

use std::{rc::Rc, str::FromStr};

use crate::{
    error::{ImportError, quoted},
    limits::{MAX_COORDINATE, MAX_DEPTH, MAX_ELEMENTS},
};

#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub name: String,
    pub file: Rc<str>,
    pub line: u32,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
}

/// Finds the line of an offset in a text.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    pub(super) fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    pub(super) fn at(&self, offset: usize) -> u32 {
        self.0.partition_point(|end| *end < offset) as u32 + 1
    }
}

impl Element {
    pub(super) fn from_xml(file: &str, text: &str) -> Result<Self, ImportError> {
        // Old versions of Tiled name a DTD. Entities, which they never declare, could multiply the text.
        let allow_dtd = !text.contains("<!ENTITY");
        // White space between elements counts as nodes too.
        let nodes_limit = 2 * MAX_ELEMENTS as u32;
        let options = roxmltree::ParsingOptions { allow_dtd, nodes_limit, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| {
            let message = match error {
                roxmltree::Error::NodesLimitReached => {
                    format!("this file is over the limit of {MAX_ELEMENTS} elements; split it")
                }
                _ => format!("this is not XML as Tiled writes it: {error}"),
            };
            ImportError::new(file, error.pos().row, message)
        })?;
        Self::from_node(document.root_element(), &file.into(), &Lines::of(text), 0)
    }

    fn from_node(
        node: roxmltree::Node,
        file: &Rc<str>,
        lines: &Lines,
        depth: usize,
    ) -> Result<Self, ImportError> {
        let mut element = Self {
            name: node.tag_name().name().to_owned(),
            file: file.clone(),
            line: lines.at(node.range().start),
            attributes: node.attributes().map(|it| (it.name().to_owned(), it.value().to_owned())).collect(),
            ..Self::default()
        };
        element.check_depth(depth)?;
        for child in node.children() {
            if child.is_element() {
                element.children.push(Self::from_node(child, file, lines, depth + 1)?);
            } else if child.is_text() {
                element.text += child.text().unwrap_or_default();
            }
        }
        Ok(element)
    }

    pub(super) fn check_depth(&self, depth: usize) -> Result<(), ImportError> {
        if depth > MAX_DEPTH {
            return Err(self.error(format!("things nest more than the limit of {MAX_DEPTH} deep here")));
        }
        Ok(())
    }

    /// How many elements this is, with those within it. Long text counts as more.
    pub(super) fn weight(&self) -> usize {
        let attributes: usize =
            self.attributes.iter().map(|(name, value)| name.len() + value.len() + 8).sum();
        1 + (attributes + self.text.len()) / 256 + self.children.iter().map(Self::weight).sum::<usize>()
    }

    pub(super) fn error(&self, message: impl Into<String>) -> ImportError {
        ImportError::new(&self.file, self.line, message)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub(super) fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn string(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().to_owned()
    }

    /// Tiled 1.9 alone calls it `class`.
    pub(super) fn class(&self) -> String {
        self.get("class").or(self.get("type")).unwrap_or_default().to_owned()
    }

    pub(super) fn wrong(&self, name: &str, wanted: &str) -> ImportError {
        match self.get(name) {
            Some(value) => self.error(format!("`{name}` must be {wanted}, not {}", quoted(value))),
            None => self.error(format!("this {} needs a `{name}`", self.name)),
        }
    }

    fn parsed<T: FromStr>(&self, name: &str, wanted: &str) -> Result<Option<T>, ImportError> {
        self.get(name).map(|value| value.trim().parse().map_err(|_| self.wrong(name, wanted))).transpose()
    }

    pub(super) fn whole(&self, name: &str) -> Result<Option<u32>, ImportError> {
        self.parsed(name, "a whole number from 0 up")
    }

    pub(super) fn required(&self, name: &str) -> Result<u32, ImportError> {
        self.whole(name)?.ok_or_else(|| self.wrong(name, "a whole number"))
    }

    pub(super) fn number(&self, name: &str, default: f64) -> Result<f64, ImportError> {
        match self.parsed::<f64>(name, "a number")?.unwrap_or(default) {
            number if number.abs() <= MAX_COORDINATE => Ok(number),
            _ => Err(self.wrong(name, &format!("between -{MAX_COORDINATE} and {MAX_COORDINATE}"))),
        }
    }

    pub(super) fn pair(&self, [x, y]: [&str; 2], default: f64) -> Result<[f64; 2], ImportError> {
        Ok([self.number(x, default)?, self.number(y, default)?])
    }

    pub(super) fn flag(&self, name: &str, default: bool) -> Result<bool, ImportError> {
        self.choice(name, default, &[("0", false), ("1", true), ("false", false), ("true", true)])
    }

    pub(super) fn choice<T: Copy>(
        &self,
        name: &str,
        default: T,
        choices: &[(&str, T)],
    ) -> Result<T, ImportError> {
        let Some(value) = self.get(name) else { return Ok(default) };
        choices.iter().find(|(word, _)| *word == value).map(|(_, choice)| *choice).ok_or_else(|| {
            let words: Vec<_> = choices.iter().map(|(word, _)| format!("`{word}`")).collect();
            self.error(format!("the `{name}` {} is not supported; use {}", quoted(value), words.join(", ")))
        })
    }

    /// Tiled writes the alpha first. This gives it last.
    pub(super) fn color(&self, name: &str) -> Result<Option<[u8; 4]>, ImportError> {
        let digits = self.get(name).unwrap_or_default().trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (0, _) => Ok(None),
            (6, Ok(rgb)) => Ok(Some((rgb << 8 | 0xff).to_be_bytes())),
            (8, Ok(argb)) => Ok(Some(argb.rotate_left(8).to_be_bytes())),
            _ => Err(self.wrong(name, "a colour")),
        }
    }
}
