//! Tells what a file that was dropped on the window is meant to be. Its service then reads it, and may refuse it.

use std::{io::Read, path::Path};

use coinop_home::LIST_EXTENSION;
use coinop_platform::Storage;

/// Every file of Coinop's own names its format within this many bytes.
const START_BYTES: u64 = 100;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DroppedFile {
    Pack,
    ModList,
    Replay,
    Save,
}

impl DroppedFile {
    /// Commands write files under any name, so the contents count before the ending does.
    pub(crate) fn kind_of(file: &Path, storage: &dyn Storage) -> Self {
        let mut start = Vec::new();
        if storage.is_file(file) {
            // A file that cannot be read is reported by the service that its name leads to.
            let _ = storage.open(file).and_then(|opened| opened.take(START_BYTES).read_to_end(&mut start));
        }
        let start = String::from_utf8_lossy(&start);
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if start.contains("\"coinop replay\"") || start.contains("\"coinop recording\"") {
            return Self::Replay;
        }
        match ending.as_str() {
            _ if start.contains("\"coinop mod list\"") => Self::ModList,
            _ if storage.is_folder(file) => Self::Pack,
            "zip" => Self::Pack,
            LIST_EXTENSION => Self::ModList,
            "replay" => Self::Replay,
            _ => Self::Save,
        }
    }
}
