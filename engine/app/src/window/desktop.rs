//! The system's clipboard, browser and dialog for files.

use std::{
    env,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use arboard::Clipboard;
use coinop_host::{Chosen, Desktop};
use rfd::FileDialog;

/// A dialog that cannot open looks just like one that was cancelled, except that nobody cancels so quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(crate) struct System {
    /// Kept, because on X11 the text is only there for as long as its owner is.
    clipboard: Mutex<Option<Clipboard>>,
}

impl Desktop for System {
    fn copy(&self, text: &str) -> Result<(), String> {
        let mut clipboard = self.clipboard.lock().unwrap_or_else(PoisonError::into_inner);
        let clipboard = match &mut *clipboard {
            Some(clipboard) => clipboard,
            none => none.insert(Clipboard::new().map_err(|error| error.to_string())?),
        };
        clipboard.set_text(text).map_err(|error| error.to_string())
    }

    fn open_link(&self, url: &str) -> Result<(), String> {
        webbrowser::open(url).map_err(|error| error.to_string())
    }

    fn choose_file(&self, title: &str, extension: &str, new_name: Option<&str>) -> Chosen {
        let has_bus = env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some_and(|address| !address.is_empty());
        if cfg!(target_os = "linux") && !has_bus {
            return Chosen::Unavailable;
        }
        let (dialog, opened) = (
            FileDialog::new().set_title(title).add_filter(extension.to_uppercase(), &[extension]),
            Instant::now(),
        );
        let file = match new_name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        match file {
            Some(file) => Chosen::File(file),
            None if opened.elapsed() < QUICKEST_CANCEL => Chosen::Unavailable,
            None => Chosen::Cancelled,
        }
    }
}
