//! The clipboard, the browser and the dialog for files. Each may take a while, so each gives a task.

use std::path::PathBuf;

use crate::Task;

pub trait Desktop: Send + Sync {
    fn copy(&self, text: &str) -> Task<Result<(), DesktopError>>;

    fn open_link(&self, url: &str) -> Task<Result<(), DesktopError>>;

    fn choose_file(&self, dialog: FileDialog) -> Task<FileChoice>;
}

/// The system's own words for what went wrong.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct DesktopError(pub String);

#[derive(Clone, Debug, PartialEq)]
pub struct FileDialog {
    pub title: String,
    /// Without the dot.
    pub extension: &'static str,
    /// The name to suggest for a file to write. Without one, the dialog asks for a file to read.
    pub new_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileChoice {
    File(PathBuf),
    Cancelled,
    /// The system has no dialog for files.
    Unavailable,
}
