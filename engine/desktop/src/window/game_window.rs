//! The window as the game's thread sees it: somewhere to draw, and input in the game's own pixels.

use std::sync::{Arc, mpsc::Receiver};

use coinop_draw::{DrawList, Drawing};
use coinop_packs::Pack;
use coinop_render::{FrameStats, RenderError, Screen, Viewport};
use coinop_sim::{Cursor, InputSource, Presentation};
use winit::window::{Fullscreen, Window as NativeWindow};

use super::icon::icon;
use crate::input::{InputBatch, WindowMessage};

pub struct Window {
    native: Arc<NativeWindow>,
    screen: Screen,
    inbox: Receiver<WindowMessage>,
    /// In physical pixels.
    size: [u32; 2],
    focused: bool,
    occluded: bool,
    editing: bool,
    pointer_shown: bool,
    /// What the game last asked for. Only a change is obeyed, so that the player's F11 holds.
    requested_fullscreen: bool,
    /// The file that the icon was made from, once there is an icon.
    icon: Option<Option<Arc<[u8]>>>,
}

impl Window {
    pub(super) fn new(native: Arc<NativeWindow>, screen: Screen, inbox: Receiver<WindowMessage>) -> Self {
        Self {
            size: native.inner_size().into(),
            native,
            screen,
            inbox,
            focused: true,
            occluded: false,
            editing: false,
            pointer_shown: true,
            requested_fullscreen: false,
            icon: None,
        }
    }

    pub fn draw(&mut self, drawings: &mut [Drawing]) -> Result<FrameStats, RenderError> {
        self.screen.draw(self.size, drawings)
    }

    /// For a window that nobody plays in. It still follows the window's size.
    pub fn discard_input(&mut self) {
        self.take_input(&DrawList::default());
    }

    /// For drawing with a pass of one's own.
    pub(crate) fn screen(&mut self) -> &mut Screen {
        &mut self.screen
    }

    /// In physical pixels.
    pub(crate) fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Physical pixels to a unit of the desktop.
    pub(crate) fn scale(&self) -> f32 {
        self.native.scale_factor() as f32
    }

    /// `shown` is the last frame, which is what the player was pointing at.
    pub(crate) fn take_input(&mut self, shown: &DrawList) -> InputBatch {
        let mut batch = InputBatch::default();
        while let Ok(message) = self.inbox.try_recv() {
            let viewport = self.viewport(shown);
            match message {
                // A pad also sends events while another window has the focus.
                WindowMessage::Input(_, event)
                    if !self.focused && matches!(event.source, InputSource::Pad(_)) => {}
                WindowMessage::RepeatedText(..) if !self.editing => {}
                WindowMessage::Input(time, event) | WindowMessage::RepeatedText(time, event) => {
                    batch.add(time, event, viewport)
                }
                WindowMessage::Hotkey(hotkey) => batch.hotkeys.push(hotkey),
                WindowMessage::Dropped(file) => batch.dropped.push(file),
                WindowMessage::Resized(size) => self.size = size,
                WindowMessage::Focused(focused) => self.focused = focused,
                WindowMessage::Occluded(occluded) => self.occluded = occluded,
            }
        }
        batch
    }

    pub(crate) fn viewport(&self, list: &DrawList) -> Viewport {
        Viewport::fit(list.size, self.size, list.pixel_art)
    }

    pub(crate) fn is_hidden(&self) -> bool {
        // X11 has no event for being minimised, and asking it is slow, so only a window without focus asks.
        self.size.contains(&0) || self.occluded || !self.focused && self.native.is_minimized() == Some(true)
    }

    /// Of the display that the window is on, in frames a second.
    pub(crate) fn refresh_rate(&self) -> Option<f64> {
        let millihertz = self.native.current_monitor()?.refresh_rate_millihertz()?;
        (millihertz > 0).then(|| f64::from(millihertz) / 1000.0)
    }

    pub(crate) fn set_title_and_icon(&mut self, game: &Pack) {
        let manifest = game.manifest();
        self.native.set_title(&manifest.name.replace(char::is_control, " "));
        let art = manifest.icon.iter().chain(&manifest.picture).find_map(|path| game.file(path));
        if self.icon.replace(art.cloned()) != Some(art.cloned()) {
            self.native.set_window_icon(icon(game));
        }
    }

    pub(crate) fn toggle_fullscreen(&self) {
        self.set_fullscreen(self.native.fullscreen().is_none());
    }

    /// A new game takes the window as it finds it, unless it asks for the whole display.
    pub(crate) fn forget_presentation(&mut self) {
        self.requested_fullscreen = false;
    }

    pub(crate) fn apply_presentation(&mut self, presentation: &Presentation, editing: bool) {
        if changes(&mut self.requested_fullscreen, presentation.fullscreen) {
            self.set_fullscreen(presentation.fullscreen);
        }
        if changes(&mut self.pointer_shown, presentation.cursor == Cursor::System) {
            self.native.set_cursor_visible(self.pointer_shown);
        }
        if changes(&mut self.editing, editing) {
            self.native.set_ime_allowed(editing);
        }
    }

    fn set_fullscreen(&self, on: bool) {
        self.native.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }
}

/// Sets a flag, and says whether that changed it.
fn changes(flag: &mut bool, to: bool) -> bool {
    std::mem::replace(flag, to) != to
}
