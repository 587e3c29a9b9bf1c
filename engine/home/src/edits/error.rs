//! Why an edit was not written, or not undone.

use std::{io, path::PathBuf};

use coinop_packs::{EditError, Problem};
use coinop_platform::WriteError;

use crate::preferences::PreferencesError;

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error(transparent)]
    Edit(#[from] EditError),
    /// The first error that the packs would have with the edit.
    #[error("{}", .0.message)]
    Refused(Problem),
    #[error(
        "`{0}` is not a folder, so the change has to go in a mod of your own; name a folder for your data with --home"
    )]
    NoHome(String),
    #[error("your mod in {} does not load: {}", folder.display(), problem.message)]
    OwnModFaulty { folder: PathBuf, problem: Box<Problem> },
    #[error("another mod with the id `{id}` is used in place of yours in {}; remove it", folder.display())]
    OwnModHidden { id: String, folder: PathBuf },
    #[error("{} has been changed meanwhile, so it is left as it is", .0.display())]
    ChangedMeanwhile(PathBuf),
    #[error("{} is read-only", .0.display())]
    ReadOnly(PathBuf),
    #[error("cannot read {}: {source}", file.display())]
    Unreadable { file: PathBuf, source: io::Error },
    #[error(transparent)]
    Unwritable(#[from] WriteError),
    #[error(transparent)]
    Preferences(#[from] PreferencesError),
}
