//! Fetches one published zip, and makes sure that it is the one which its index describes.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use coinop_index::{Checksum, PublishedVersion};
use coinop_platform::Platform;

use super::address::{IndexAddress, IndexUnreadable};
use crate::sentence::Sentence;

#[derive(Clone, Debug)]
pub struct Download {
    pub id: String,
    pub index: IndexAddress,
    pub published: PublishedVersion,
}

/// How far some downloads have got, shared with the thread that waits for them.
#[derive(Clone, Default)]
pub struct DownloadProgress(Arc<Counters>);

#[derive(Default)]
struct Counters {
    bytes: AtomicU64,
    is_cancelled: AtomicBool,
}

#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("cannot download {name} from {index}: {source}")]
    Unreadable { name: String, index: String, source: IndexUnreadable },
    #[error("{name} from {index} is not the file that was published: its SHA-256 is {found}, not {wanted}")]
    WrongChecksum { name: String, index: String, found: String, wanted: String },
    #[error("it was cancelled")]
    Cancelled,
}

impl Download {
    pub fn sentence(&self) -> Sentence {
        let sentence = Sentence::new("plan_fetch").with("pack", &self.id);
        sentence.with("version", &self.published.version).with("index", &self.index)
    }

    pub(crate) fn fetch(
        &self,
        platform: &Platform,
        progress: &DownloadProgress,
    ) -> Result<Vec<u8>, DownloadError> {
        let PublishedVersion { version, file, bytes, sha256, .. } = &self.published;
        let before = progress.bytes();
        let report = |done, _| {
            progress.0.bytes.store(before + done, Relaxed);
            if progress.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let read = self.index.read_file(platform, file, *bytes, Some(&report));
        if report(*bytes, None).is_break() {
            return Err(DownloadError::Cancelled);
        }
        let name = format!("`{}` {version}", self.id);
        let index = self.index.to_string();
        let zip = match read {
            Ok(zip) => zip,
            Err(source) => return Err(DownloadError::Unreadable { name, index, source }),
        };
        let found = Checksum::of(&zip);
        if found != *sha256 {
            return Err(DownloadError::WrongChecksum {
                name,
                index,
                found: found.to_string(),
                wanted: sha256.to_string(),
            });
        }
        Ok(zip)
    }
}

impl DownloadProgress {
    /// Of all the downloads so far.
    pub fn bytes(&self) -> u64 {
        self.0.bytes.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }
}
