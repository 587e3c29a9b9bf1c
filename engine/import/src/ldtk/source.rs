//! The text of a project or of a separate level, in which an error finds its line.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use crate::{error::ImportError, files::Files, map::Allowance};

pub(super) struct LdtkSource {
    pub path: String,
    text: String,
    /// Where each thing that has an `iid` is.
    lines: BTreeMap<String, u32>,
}

impl LdtkSource {
    pub(super) fn open<T: DeserializeOwned>(
        path: &str,
        files: &dyn Files,
        allowance: &mut Allowance,
    ) -> Result<(Self, T), ImportError> {
        let text = files.text(path)?;
        allowance.spend_bytes(text.len()).map_err(|message| ImportError::new(path, 1, message))?;
        let parsed = serde_json::from_str(&text).map_err(|error| {
            let message = format!("this is not JSON as LDtk 1.0 and later write it: {error}");
            ImportError::new(path, error.line() as u32, message)
        })?;
        let mut lines = BTreeMap::new();
        for (line, words) in (1..).zip(text.lines()) {
            for iid in words.split("\"iid\":").skip(1).filter_map(|rest| rest.split('"').nth(1)) {
                lines.insert(iid.to_owned(), line);
            }
        }
        Ok((Self { path: path.to_owned(), text, lines }, parsed))
    }

    pub(super) fn line_of(&self, iid: &str) -> u32 {
        self.lines.get(iid).copied().unwrap_or(1)
    }

    /// At the thing with this `iid`.
    pub(super) fn error(&self, iid: &str, message: impl Into<String>) -> ImportError {
        ImportError::new(&self.path, self.line_of(iid), message)
    }

    /// At the first place that holds these words.
    pub(super) fn error_near(&self, words: &str, message: impl Into<String>) -> ImportError {
        let line = self.text.lines().position(|line| line.contains(words)).unwrap_or(0);
        ImportError::new(&self.path, line as u32 + 1, message)
    }

    /// The path of a file that this one names.
    pub(super) fn find(&self, files: &dyn Files, written: &str) -> Result<String, ImportError> {
        files.find(&self.path, written).map_err(|message| self.error_near(written, message))
    }
}
