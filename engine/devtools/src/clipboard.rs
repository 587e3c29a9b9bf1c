//! Copying and pasting. On a system without a clipboard both do nothing.

use coinop_platform::Desktop;
use egui::{Event, OutputCommand};

/// The platform cannot read the clipboard, since no game may.
pub(crate) fn fill_pastes(events: &mut [Event]) {
    for event in events {
        if let Event::Paste(text) = event {
            *text =
                arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default();
        }
    }
}

pub(crate) fn copy(commands: Vec<OutputCommand>, desktop: &dyn Desktop) {
    for command in commands {
        if let OutputCommand::CopyText(text) = command {
            desktop.copy(&text);
        }
    }
}
