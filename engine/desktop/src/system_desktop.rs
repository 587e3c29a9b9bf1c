//! The system's clipboard, browser and dialog for files. Each may block, so each runs on a thread of its own.

use std::sync::{Arc, Mutex, PoisonError};

use arboard::Clipboard;
use coinop_platform::{Desktop, DesktopError, FileChoice, FileDialog, Task};
use coinop_system::Threads;

use crate::main_thread::MainThread;

pub(crate) struct SystemDesktop {
    /// Kept once opened, because on X11 the text is only there for as long as its owner is.
    clipboard: Arc<Mutex<Option<Clipboard>>>,
    main_thread: MainThread,
}

impl SystemDesktop {
    pub(crate) fn new(main_thread: MainThread) -> Self {
        Self { clipboard: Arc::default(), main_thread }
    }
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
        let main_thread = self.main_thread.clone();
        Task::start(&Threads, move || choose_file(dialog, &main_thread))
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

fn choose_file(
    FileDialog { title, extension, new_name }: FileDialog,
    main_thread: &MainThread,
) -> FileChoice {
    if !has_file_dialog() {
        return FileChoice::Unavailable;
    }
    // With a parent it stays over the game's window, and on macOS it leaves the main thread free.
    let dialog = main_thread.run(|window| rfd::AsyncFileDialog::new().set_parent(&**window));
    let Some(dialog) = dialog else { return FileChoice::Cancelled };
    let dialog = dialog.set_title(title).add_filter(extension.to_uppercase(), &[extension]);
    let file = match new_name {
        Some(name) => pollster::block_on(dialog.set_file_name(name).save_file()),
        None => pollster::block_on(dialog.pick_file()),
    };
    file.map_or(FileChoice::Cancelled, |file| FileChoice::File(file.into()))
}

/// To rfd, a dialog that cannot open is one that was cancelled. It uses the portal, and failing that zenity.
#[cfg(target_os = "linux")]
fn has_file_dialog() -> bool {
    let has_zenity = || std::process::Command::new("zenity").arg("--version").output().is_ok();
    crate::linux::session_bus::SessionBus::connect().is_some_and(|bus| bus.has_file_chooser() || has_zenity())
}

#[cfg(not(target_os = "linux"))]
fn has_file_dialog() -> bool {
    true
}
