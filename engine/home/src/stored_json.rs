//! The small JSON files that name their format and its version.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

pub(crate) struct JsonFormat {
    pub(crate) name: &'static str,
    pub(crate) version: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("it is not a {0} file")]
    Foreign(&'static str),
    #[error("it is from a newer version of Coinop")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

impl JsonFormat {
    pub(crate) fn encode(&self, contents: &impl Serialize) -> Vec<u8> {
        let mut file = json!({"format": self.name, "version": self.version});
        if let (Value::Object(file), Value::Object(contents)) = (&mut file, json!(contents)) {
            file.extend(contents);
        }
        format!("{file:#}\n").into_bytes()
    }

    pub(crate) fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, FormatError> {
        let text = coinop_packs::decode_text(bytes).unwrap_or_default();
        if !text.contains(self.name) {
            return Err(FormatError::Foreign(self.name));
        }
        // The version is read first, since the rest of a newer format may be anything.
        let file: Value = serde_json::from_str(&text)?;
        if file["format"] != self.name {
            return Err(FormatError::Foreign(self.name));
        }
        if file["version"].as_u64() > Some(self.version) {
            return Err(FormatError::Newer);
        }
        Ok(serde_json::from_str(&text)?)
    }
}
