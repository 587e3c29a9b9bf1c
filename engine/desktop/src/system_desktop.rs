//! The system's clipboard, browser and dialog for files. Each may block, so each runs on a thread of its own.

use std::{
    env,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use arboard::Clipboard;
use coinop_platform::{Desktop, DesktopError, FileChoice, FileDialog, Task};
use coinop_system::Threads;

/// A dialog that cannot open looks just like one that was cancelled, except that nobody cancels so quickly.
const MIN_TIME_TO_CANCEL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct SystemDesktop {
    /// Kept once opened, because on X11 the text is only there for as long as its owner is.
    clipboard: Arc<Mutex<Option<Clipboard>>>,
}

impl Desktop for SystemDesktop {
    fn copy(&self, text: &str) -> Task<Result<(), DesktopError>> {
        let clipboard = self.clipboard.clone();
        let text = text.to_owned();
        Task::start(&Threads, move || copy(&clipboard, text).map_err(|error| DesktopError(error.to_string())))
    }

    fn open_link(&self, url: &str) -> Task<Result<(), DesktopError>> {
        let url = url.to_owned();
        Task::start(&Threads, move || webbrowser::open(&url).map_err(|error| DesktopError(error.to_string())))
    }

    fn choose_file(&self, dialog: FileDialog) -> Task<FileChoice> {
        Task::start(&Threads, move || choose_file(dialog))
    }
}

fn copy(clipboard: &Mutex<Option<Clipboard>>, text: String) -> Result<(), arboard::Error> {
    let mut clipboard = clipboard.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = match &mut *clipboard {
        Some(clipboard) => clipboard,
        none => none.insert(Clipboard::new()?),
    };
    clipboard.set_text(text)
}

fn choose_file(FileDialog { title, extension, new_name }: FileDialog) -> FileChoice {
    let has_bus = env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some_and(|address| !address.is_empty());
    if cfg!(target_os = "linux") && !has_bus {
        return FileChoice::Unavailable;
    }
    let dialog = rfd::FileDialog::new().set_title(title).add_filter(extension.to_uppercase(), &[extension]);
    let opened = Instant::now();
    let file = match new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    match file {
        Some(file) => FileChoice::File(file),
        None if opened.elapsed() < MIN_TIME_TO_CANCEL => FileChoice::Unavailable,
        None => FileChoice::Cancelled,
    }
}
