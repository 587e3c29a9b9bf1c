//! Copying and pasting. On a system without a clipboard both do nothing.

use egui::{Event, OutputCommand};

/// Kept once opened, since on X11 what was copied lasts only as long as it does.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(super) fn fill_pastes(&mut self, events: &mut [Event]) {
        for event in events {
            if let Event::Paste(text) = event {
                *text = self.open().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default();
            }
        }
    }

    pub(super) fn obey(&mut self, commands: Vec<OutputCommand>) {
        for command in commands {
            if let OutputCommand::CopyText(text) = command {
                self.open().map(|clipboard| clipboard.set_text(text));
            }
        }
    }

    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut()
    }
}
