//! A desktop that nobody sits at. It keeps what it is given, and each of its tasks is ready at once.

use std::{collections::VecDeque, sync::Mutex};

use super::lock;
use crate::{Desktop, DesktopError, FileChoice, FileDialog, Task};

#[derive(Default)]
pub struct MemoryDesktop {
    clipboard: Mutex<Option<String>>,
    links: Mutex<Vec<String>>,
    choices: Mutex<VecDeque<FileChoice>>,
    failure: Mutex<Option<DesktopError>>,
}

impl MemoryDesktop {
    /// The text that was copied last.
    pub fn clipboard(&self) -> Option<String> {
        lock(&self.clipboard).clone()
    }

    /// Every link that has been opened, oldest first.
    pub fn links(&self) -> Vec<String> {
        lock(&self.links).clone()
    }

    /// Answers one dialog for files. With no answer queued, there is no such dialog.
    pub fn queue_choice(&self, choice: FileChoice) {
        lock(&self.choices).push_back(choice);
    }

    /// Makes copying and opening links fail for this reason, or with None work again.
    pub fn fail(&self, reason: Option<&str>) {
        *lock(&self.failure) = reason.map(|reason| DesktopError(reason.into()));
    }

    fn attempt(&self, action: impl FnOnce()) -> Task<Result<(), DesktopError>> {
        if let Some(error) = lock(&self.failure).clone() {
            return Task::ready(Err(error));
        }
        action();
        Task::ready(Ok(()))
    }
}

impl Desktop for MemoryDesktop {
    fn copy(&self, text: &str) -> Task<Result<(), DesktopError>> {
        self.attempt(|| *lock(&self.clipboard) = Some(text.into()))
    }

    fn open_link(&self, url: &str) -> Task<Result<(), DesktopError>> {
        self.attempt(|| lock(&self.links).push(url.into()))
    }

    fn choose_file(&self, _: FileDialog) -> Task<FileChoice> {
        Task::ready(lock(&self.choices).pop_front().unwrap_or(FileChoice::Unavailable))
    }
}
