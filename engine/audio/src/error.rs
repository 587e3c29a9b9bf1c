//! What is wrong with a definition, and in which of its fields.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Why a sound or a piece of music was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{path}: {message}")]
pub struct SoundError {
    /// The field at fault, such as `layers.0.note`. Entries of a list are counted from 0.
    pub path: String,
    pub message: String,
}

impl SoundError {
    pub(crate) fn new(path: impl Into<String>, message: impl ToString) -> Self {
        Self { path: path.into(), message: message.to_string() }
    }

    /// The same error, seen from the map that holds the faulty part under `parent`.
    pub(crate) fn under(self, parent: &str) -> Self {
        Self::new(format!("{parent}.{}", self.path), self.message)
    }
}

pub(crate) fn within(path: &str, value: f32, range: RangeInclusive<f32>) -> Result<(), SoundError> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(SoundError::new(path, format!("must be from {} to {}, not {value}", range.start(), range.end())))
}

/// Reads the fields that `T` knows from a definition.
pub(crate) fn read<T: DeserializeOwned>(def: &Value) -> Result<T, SoundError> {
    serde_path_to_error::deserialize(def).map_err(|error| {
        let path = error.path().to_string().replace('[', ".").replace(']', "");
        SoundError::new(path, error.inner().to_string())
    })
}
