//! Why a value cannot be changed.

use crate::{PatchAction, yaml::SpliceError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error("there is no kind `{kind}`{hint}")]
    NoKind { kind: String, hint: String },
    #[error("there is no `{id}` among `{kind}`{hint}")]
    NoDefinition { kind: String, id: String, hint: String },
    #[error("{0}")]
    NoField(String),
    #[error("the value cannot be read: {0}")]
    BadValue(String),
    #[error("`{id}` does not inherit `{path}`, so it has no parent to change")]
    NotInherited { id: String, path: String },
    #[error("`{0}` is not a folder, so it can be changed only by a mod")]
    NeedsOwnMod(String),
    #[error(
        "the patch at {place} has the last word on `{path}`, with `{action}`; change that patch, or switch its mod off"
    )]
    Overridden { path: String, action: PatchAction, place: String },
    #[error("{pack}:{file} is left as it is: {source}")]
    NotSpliced { pack: String, file: String, source: SpliceError },
}
