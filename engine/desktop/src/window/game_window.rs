//! The window as the game's thread sees it: somewhere to draw, and input in the game's own pixels.
//!
//! It asks winit no question, but is told by the main thread. On macOS a question would wait for that thread, which
//! may itself be waiting for the game to end.

use std::{
    sync::{Arc, mpsc::Receiver},
    time::{Duration, Instant},
};

use coinop_draw::{DrawList, Drawing, Rect};
use coinop_packs::Pack;
use coinop_render::{FrameStats, RenderError, Screen, Viewport};
use coinop_runtime::{Frame, KeyLabels};
use coinop_sim::{Cursor, Input, Language, ManifestWords, Presentation, Rumble};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    window::{Fullscreen, Window as NativeWindow},
};

use super::{graphics::Graphics, icon::window_icon};
use crate::{
    idle::IdleInhibitor,
    input::{InputBatch, Monitor, Pads, WindowMessage, pads::PadMotors},
    main_thread::MainThread,
};

/// The screen is kept on for this long after the last input, and then left to the system.
const MAX_TIME_AWAKE: Duration = Duration::from_secs(15 * 60);

pub struct Window {
    native: Arc<NativeWindow>,
    graphics: Graphics,
    main_thread: MainThread,
    inbox: Receiver<WindowMessage>,
    pads: Pads,
    motors: PadMotors,
    idle: IdleInhibitor,
    last_input: Instant,
    /// In physical pixels.
    size: [u32; 2],
    monitor: Monitor,
    key_labels: KeyLabels,
    /// What the input method is composing.
    composition: String,
    /// Where the input method has been told that the caret is, in physical pixels.
    caret: Option<Rect>,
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
    /// Call it on the main thread.
    pub(super) fn new(
        native: Arc<NativeWindow>,
        graphics: Graphics,
        main_thread: MainThread,
        inbox: Receiver<WindowMessage>,
    ) -> Self {
        Self {
            size: native.inner_size().into(),
            monitor: Monitor::of(&native),
            idle: IdleInhibitor::new(native.clone()),
            native,
            graphics,
            main_thread,
            inbox,
            pads: Pads::default(),
            motors: PadMotors::default(),
            last_input: Instant::now(),
            key_labels: KeyLabels::new(),
            composition: String::new(),
            caret: None,
            focused: true,
            occluded: false,
            editing: false,
            pointer_shown: true,
            requested_fullscreen: false,
            icon: None,
        }
    }

    pub fn draw(&mut self, drawings: &mut [Drawing]) -> Result<FrameStats, RenderError> {
        Ok(self.paint(|screen, size| screen.draw(size, drawings))?.unwrap_or_default())
    }

    pub fn adapter_name(&self) -> String {
        self.graphics.adapter_name()
    }

    /// For a window that nobody plays in. It still follows the window's size.
    pub fn discard_input(&mut self) {
        self.take_input(&DrawList::default());
    }

    /// Returns when the next frame can be drawn without waiting, or at once if the window is hidden.
    pub(crate) fn wait_for_display(&mut self) -> Result<(), RenderError> {
        self.graphics.wait_for_compositor();
        if !self.is_hidden() {
            self.graphics.acquire(self.size)?;
        }
        Ok(())
    }

    /// `draw` is given the window's size, and must present a frame. It is not called while there is nothing to draw on.
    pub(crate) fn paint<T>(
        &mut self,
        draw: impl FnOnce(&mut Screen, [u32; 2]) -> Result<T, RenderError>,
    ) -> Result<Option<T>, RenderError> {
        self.graphics.paint(self.size, |screen| draw(screen, self.size))
    }

    /// Starts the graphics driver afresh after this error. Gives the error back if that does not help.
    pub(crate) fn reopen_screen(&mut self, error: RenderError) -> Result<(), RenderError> {
        self.graphics.reopen(error)
    }

    /// In physical pixels.
    pub(crate) fn size(&self) -> [u32; 2] {
        self.size
    }

    pub(crate) fn monitor(&self) -> Monitor {
        self.monitor
    }

    pub(crate) fn key_labels(&self) -> &KeyLabels {
        &self.key_labels
    }

    pub(crate) fn composition(&self) -> &str {
        &self.composition
    }

    /// `shown` is the last frame, which is what the player was pointing at.
    pub(crate) fn take_input(&mut self, shown: &DrawList) -> InputBatch {
        let mut batch = InputBatch::default();
        while let Ok(message) = self.inbox.try_recv() {
            let viewport = self.viewport(shown);
            match message {
                WindowMessage::Pad { time, id, event } => {
                    for event in self.pads.translate(id, event, time) {
                        // A pad also sends events while another window has the focus.
                        if self.focused || matches!(event.input, Input::Unplug | Input::Plug) {
                            self.last_input = time;
                            batch.add(time, event, viewport);
                        }
                    }
                }
                WindowMessage::FoundPad(pad) => {
                    if pad.is_virtual {
                        self.pads.note_virtual(pad.id);
                    }
                    self.motors.add(pad);
                }
                WindowMessage::RepeatedText(..) if !self.editing => {}
                WindowMessage::Input(time, event) | WindowMessage::RepeatedText(time, event) => {
                    self.last_input = time;
                    batch.add(time, event, viewport)
                }
                WindowMessage::Composition(text) => self.composition = text,
                WindowMessage::KeyLabels(labels) => self.key_labels = labels,
                WindowMessage::Monitor(monitor) => self.monitor = monitor,
                WindowMessage::Hotkey(hotkey) => batch.hotkeys.push(hotkey),
                WindowMessage::Dropped(file) => batch.dropped.push(file),
                WindowMessage::Resized(size) => self.size = size,
                WindowMessage::Focused(focused) => self.focused = focused,
                WindowMessage::Occluded(occluded) => self.occluded = occluded,
            }
        }
        batch
    }

    /// `count` is how many can play the game.
    pub(crate) fn set_players(&mut self, count: usize) {
        self.pads.set_players(count);
    }

    /// Call it once a frame. No pad shakes while the player is in another window.
    pub(crate) fn rumble(&mut self, rumble: &[Rumble]) {
        let is_played = self.focused && !self.is_hidden();
        self.motors.set(if is_played { rumble } else { &[] }, &self.pads);
    }

    pub(crate) fn viewport(&self, list: &DrawList) -> Viewport {
        Viewport::fit(list.size, self.size, list.pixel_art)
    }

    pub(crate) fn is_hidden(&self) -> bool {
        // X11 has no event for being minimised, and asking it is slow, so only a window without focus asks.
        let is_minimised =
            || cfg!(target_os = "linux") && !self.focused && self.native.is_minimized() == Some(true);
        self.size.contains(&0) || self.occluded || self.graphics.is_ignored() || is_minimised()
    }

    /// Call it once a frame.
    pub(crate) fn keep_screen_on_while_played(&mut self) {
        self.idle.set(self.focused && self.last_input.elapsed() < MAX_TIME_AWAKE);
    }

    /// Has the input method show its choices beside the caret of the frame that has just been drawn.
    pub(crate) fn follow_caret(&mut self, frame: &Frame) {
        let Some(caret) = frame.caret else { return };
        let viewport = self.viewport(&frame.picture);
        let [x, y] = viewport.to_physical([caret.x, caret.y]).map(f32::round);
        let [width, height] = [caret.w, caret.h].map(|side| (side * viewport.scale).round());
        let caret = Some(Rect::new(x, y, width, height));
        if self.editing && self.caret != caret {
            self.caret = caret;
            self.native.set_ime_cursor_area(PhysicalPosition::new(x, y), PhysicalSize::new(width, height));
        }
    }

    pub(crate) fn set_title_and_icon(&mut self, game: &Pack, language: Option<&Language>) {
        let manifest = game.manifest();
        let title = ManifestWords::of(manifest, language).name.replace(char::is_control, " ");
        // Unlike winit's other setters, this one waits for the main thread.
        self.main_thread.start(move |native| native.set_title(&title));
        let art = manifest.icon.iter().chain(&manifest.picture).find_map(|path| game.file(path));
        if self.icon.replace(art.cloned()) != Some(art.cloned()) {
            self.native.set_window_icon(window_icon(game));
        }
    }

    pub(crate) fn toggle_fullscreen(&self) {
        self.main_thread.start(|native| set_fullscreen(native, native.fullscreen().is_none()));
    }

    /// A new game takes the window as it finds it, unless it asks for the whole display.
    pub(crate) fn forget_presentation(&mut self) {
        self.requested_fullscreen = false;
    }

    pub(crate) fn apply_presentation(&mut self, presentation: &Presentation, editing: bool) {
        if changes(&mut self.requested_fullscreen, presentation.fullscreen) {
            set_fullscreen(&self.native, presentation.fullscreen);
        }
        if changes(&mut self.pointer_shown, presentation.cursor == Cursor::System) {
            self.native.set_cursor_visible(self.pointer_shown);
        }
        if changes(&mut self.editing, editing) {
            self.native.set_ime_allowed(editing);
            self.composition.clear();
            self.caret = None;
        }
    }
}

fn set_fullscreen(native: &NativeWindow, on: bool) {
    native.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
}

/// Sets a flag, and says whether that changed it.
fn changes(flag: &mut bool, to: bool) -> bool {
    std::mem::replace(flag, to) != to
}
