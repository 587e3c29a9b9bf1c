//! What can be wrong with one entry of a manifest.

use crate::{limits::MAX_CHAIN, names::BadId};

#[derive(Debug, thiserror::Error)]
pub(super) enum ManifestError {
    #[error("unknown key `{key}`{hint}")]
    UnknownKey { key: String, hint: String },
    /// With the message that the YAML reader has for it.
    #[error("{0}")]
    WrongType(String),
    #[error(transparent)]
    BadId(#[from] BadId),
    #[error("a pack's id cannot start with `.`")]
    HiddenId,
    #[error("`{kind}` is not a kind of pack{hint}")]
    UnknownKind { kind: String, hint: String },
    #[error("`{0}` is not a version; write three numbers with points, as in `1.2.0`")]
    BadVersion(String),
    #[error("`{0}` is not a range of versions; write one such as \"^1.2\", \">=1, <3\" or \"*\"")]
    BadRange(String),
    #[error("`{0}` is not a web address; write one such as \"https://example.org/my-mod\"")]
    BadHomepage(String),
    #[error("write `size` as `[width, height]`")]
    BadSize,
    #[error("`{0}` leads out of the pack")]
    PathLeavesPack(String),
    #[error("there is no file `{path}` under `content/`{hint}")]
    NoPicture { path: String, hint: String },
    #[error("the renaming of `{0}` goes round in a cycle")]
    RenamingCycle(String),
    #[error("`{0}` is renamed more than the limit of {MAX_CHAIN} times")]
    RenamedTooOften(String),
}
