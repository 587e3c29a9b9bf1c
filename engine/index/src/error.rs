//! Why a file is not an index that can be used.

use crate::limits::{MAX_INDEX_BYTES, MAX_ZIP_BYTES};

#[derive(Debug, thiserror::Error)]
pub enum IndexError {
    #[error("the index is larger than the limit of {} MiB", MAX_INDEX_BYTES >> 20)]
    TooLarge,
    #[error("this is a web page, and not a Coinop index")]
    WebPage,
    #[error("this is not a Coinop index")]
    NotAnIndex,
    #[error("the index has format {0}, which is newer than this Coinop reads; update Coinop")]
    NewerFormat(u64),
    /// With the JSON reader's message.
    #[error("the index is damaged: {0}")]
    Damaged(String),
    #[error("the index is damaged at `{id}`: {error}")]
    BadEntry { id: String, error: EntryError },
}

/// What is wrong with one pack of an index, or with one of its versions.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    #[error("`{0}` cannot be a pack's id")]
    BadId(String),
    #[error("it is listed twice")]
    RepeatedId,
    #[error("version {0} is listed twice")]
    RepeatedVersion(String),
    #[error("it has no versions")]
    NoVersions,
    #[error("only games and mods can be published")]
    Base,
    #[error("`{0}` is not a plain path within the index")]
    BadPath(String),
    #[error("its `homepage` is not an http or https address")]
    BadHomepage,
    #[error("its `color` is not `#rrggbb` or `#rrggbbaa`")]
    BadColor,
    #[error("its zip is larger than the limit of {} MiB", MAX_ZIP_BYTES >> 20)]
    ZipTooLarge,
    #[error("`{key}` has text longer than the limit of {limit} characters")]
    TooLong { key: &'static str, limit: usize },
    #[error("`{key}` has more than the limit of {limit} entries")]
    TooMany { key: &'static str, limit: usize },
}
