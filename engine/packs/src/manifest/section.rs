//! Parts of a manifest that this crate keeps unread, for the crate that knows what they mean.

use std::{fmt, sync::Arc};

use serde_json::Value;

use crate::{
    Problem,
    hints::{excerpt, hint},
    names,
    yaml::{Document, Yaml, YamlItem},
};

/// One key of a manifest and its YAML, as written. Whoever reads it reports its mistakes.
#[derive(Clone)]
pub struct ManifestSection {
    pack: String,
    key: String,
    yaml: Yaml,
    document: Arc<Document>,
    paths: Arc<[String]>,
}

impl ManifestSection {
    pub(crate) fn new(
        pack: &str,
        key: &str,
        yaml: &Yaml,
        document: &Arc<Document>,
        paths: Arc<[String]>,
    ) -> Self {
        Self { pack: pack.into(), key: key.into(), yaml: yaml.clone(), document: document.clone(), paths }
    }

    pub fn value(&self) -> ManifestValue<'_> {
        ManifestValue { section: self, key: &self.key, yaml: &self.yaml }
    }

    /// The path of every file in the pack, sorted, so that a value which names one can be checked.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.paths.iter().map(String::as_str)
    }
}

impl PartialEq for ManifestSection {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.document.text == other.document.text
    }
}

impl fmt::Debug for ManifestSection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "ManifestSection({} of {})", self.key, self.pack)
    }
}

/// A value in a [`ManifestSection`]. It is read as forgivingly as the rest of the manifest, and its problems point
/// at its line.
#[derive(Clone, Copy)]
pub struct ManifestValue<'a> {
    section: &'a ManifestSection,
    key: &'a str,
    yaml: &'a Yaml,
}

impl<'a> ManifestValue<'a> {
    /// The key that the value, or the list that holds it, is written under.
    pub fn key(&self) -> &'a str {
        self.key
    }

    pub fn error(&self, message: impl Into<String>) -> Problem {
        self.section.document.error(&self.section.pack, self.yaml.at, message)
    }

    /// The error for a value that should have been `wanted`, such as "a number".
    pub fn mismatch(&self, wanted: &str) -> Problem {
        self.error(self.yaml.mismatch(self.key, wanted))
    }

    pub fn check_key_is_id(&self) -> Result<(), Problem> {
        names::check_id(self.key).map_err(|error| self.error(error.to_string()))
    }

    /// Refuses anything but a map whose keys are all `known`.
    pub fn check_keys(&self, known: &[&str]) -> Result<(), Problem> {
        let Some(unknown) = self.entries()?.into_iter().find(|entry| !known.contains(&entry.key)) else {
            return Ok(());
        };
        let hint = hint(unknown.key, known.iter().copied());
        Err(unknown.error(format!("unknown key `{}`{hint}", excerpt(unknown.key))))
    }

    pub fn entries(&self) -> Result<Vec<Self>, Problem> {
        let entries = self.yaml.entries().ok_or_else(|| self.mismatch("a map"))?;
        Ok(entries.iter().map(|(key, yaml)| Self { key, yaml, ..*self }).collect())
    }

    pub fn get(&self, key: &'a str) -> Option<Self> {
        Some(Self { key, yaml: self.yaml.get(key)?, ..*self })
    }

    /// A list's items; any other value counts as a list of one.
    pub fn one_or_many(self) -> impl Iterator<Item = Self> {
        self.yaml.one_or_many().iter().map(move |yaml| Self { yaml, ..self })
    }

    pub fn text(&self) -> Result<String, Problem> {
        let text = self.section.document.text(self.yaml).ok_or_else(|| self.mismatch("text"))?;
        Ok(text.to_string())
    }

    pub fn boolean(&self) -> Result<bool, Problem> {
        self.yaml.boolean().ok_or_else(|| self.mismatch("true or false"))
    }

    /// Null, a boolean, a finite number or text, as JSON.
    pub fn scalar(&self) -> Option<Value> {
        match &self.yaml.item {
            YamlItem::Null => Some(Value::Null),
            YamlItem::Bool(flag, _) => Some((*flag).into()),
            YamlItem::Number(number, _) if *number == *number as i64 as f64 => Some((*number as i64).into()),
            YamlItem::Number(number, _) if number.is_finite() => Some((*number).into()),
            YamlItem::Text(text) => Some((**text).into()),
            _ => None,
        }
    }
}
