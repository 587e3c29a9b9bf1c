//! The window as the game's thread sees it: somewhere to draw, and input in the game's own pixels.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::Receiver,
    },
    time::{Duration, Instant},
};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_packs::Pack;
use coinop_render::{FrameStats, RenderError, Screen, Viewport};
use coinop_sim::{Cursor, Input, Presentation};
use winit::window::{Fullscreen, Window};

use super::{Hotkey, Message, icon::icon};

/// Moves of the pointer that follow one another within this time count as one.
const MOVE_INTERVAL: Duration = Duration::from_millis(8);

pub(crate) struct Stage {
    window: Arc<Window>,
    screen: Screen,
    inbox: Receiver<Message>,
    closing: Arc<AtomicBool>,
    /// In physical pixels.
    size: [u32; 2],
    focused: bool,
    occluded: bool,
    editing: bool,
    pointer_shown: bool,
    /// What the game last wished for. Only a change is obeyed, so that the player's F11 holds.
    wished_fullscreen: bool,
    /// The file that the icon was made from, once there is an icon.
    icon: Option<Option<Arc<[u8]>>>,
}

/// What the player has done since the last frame.
#[derive(Default)]
pub(super) struct Heard {
    pub(super) events: Vec<(Instant, Input)>,
    pub(super) hotkeys: Vec<Hotkey>,
    pub(super) dropped: Vec<PathBuf>,
    /// When the latest move began to take in those that followed it.
    moving_since: Option<Instant>,
}

impl Heard {
    fn add(&mut self, time: Instant, mut event: Input, viewport: Viewport) {
        if let Input::Move { at } | Input::Press { at: Some(at), .. } | Input::Release { at: Some(at), .. } =
            &mut event
        {
            *at = viewport.to_logical(*at);
        }
        match (&event, self.moving_since) {
            (Input::Move { .. }, Some(since)) if time - since < MOVE_INTERVAL => drop(self.events.pop()),
            (Input::Move { .. }, _) => self.moving_since = Some(time),
            _ => self.moving_since = None,
        }
        self.events.push((time, event));
    }
}

impl Stage {
    pub(super) fn new(
        window: Arc<Window>,
        size: [u32; 2],
        screen: Screen,
        inbox: Receiver<Message>,
        closing: Arc<AtomicBool>,
    ) -> Self {
        Self {
            window,
            screen,
            inbox,
            closing,
            size,
            focused: true,
            occluded: false,
            editing: false,
            pointer_shown: true,
            wished_fullscreen: false,
            icon: None,
        }
    }

    /// Whether the player has closed the window, or a signal has asked the program to end.
    pub(crate) fn is_closing(&self) -> bool {
        self.closing.load(Relaxed)
    }

    /// Draws a frame in which input counts for nothing.
    pub(crate) fn draw_deaf(
        &mut self,
        list: &DrawList,
        images: &Images,
        fonts: &mut Fonts,
    ) -> Result<FrameStats, RenderError> {
        self.listen(list);
        self.draw(list, images, fonts)
    }

    pub(super) fn draw(
        &mut self,
        list: &DrawList,
        images: &Images,
        fonts: &mut Fonts,
    ) -> Result<FrameStats, RenderError> {
        self.screen.draw(self.size, list, images, fonts)
    }

    /// For a show that draws in its own way: the screen, its size, and the pixels to a unit of the desktop.
    pub(super) fn canvas(&mut self) -> (&mut Screen, [u32; 2], f32) {
        (&mut self.screen, self.size, self.window.scale_factor() as f32)
    }

    /// `shown` is the last frame, which is what the player was pointing at.
    pub(super) fn listen(&mut self, shown: &DrawList) -> Heard {
        let mut heard = Heard::default();
        while let Ok(message) = self.inbox.try_recv() {
            let viewport = self.viewport(shown);
            match message {
                Message::Input(time, event) => heard.add(time, event, viewport),
                Message::Pad(time, event) if self.focused => heard.add(time, event, viewport),
                Message::Retyped(time, event) if self.editing => heard.add(time, event, viewport),
                Message::Pad(..) | Message::Retyped(..) => {}
                Message::Hotkey(hotkey) => heard.hotkeys.push(hotkey),
                Message::Dropped(file) => heard.dropped.push(file),
                Message::Resized(size) => self.size = size,
                Message::Focused(focused) => self.focused = focused,
                Message::Occluded(occluded) => self.occluded = occluded,
            }
        }
        heard
    }

    pub(super) fn viewport(&self, list: &DrawList) -> Viewport {
        Viewport::fit(list.size, self.size, list.pixel_art)
    }

    pub(super) fn is_hidden(&self) -> bool {
        // X11 has no event for being minimised, and asking it is slow, so only a window without focus asks.
        self.size.contains(&0) || self.occluded || !self.focused && self.window.is_minimized() == Some(true)
    }

    /// Of the display that the window is on, in frames a second.
    pub(super) fn refresh_rate(&self) -> Option<f64> {
        let millihertz = self.window.current_monitor()?.refresh_rate_millihertz()?;
        (millihertz > 0).then(|| f64::from(millihertz) / 1000.0)
    }

    /// Gives the window a game's name and icon.
    pub(super) fn dress(&mut self, game: &Pack) {
        let manifest = game.manifest();
        self.window.set_title(&manifest.name.replace(char::is_control, " "));
        let art = manifest.icon.iter().chain(&manifest.picture).find_map(|path| game.file(path));
        if self.icon.replace(art.cloned()) != Some(art.cloned()) {
            self.window.set_window_icon(icon(game));
        }
    }

    pub(super) fn toggle_fullscreen(&self) {
        self.set_fullscreen(self.window.fullscreen().is_none());
    }

    /// A new game takes the window as it finds it, unless it wishes for the whole display.
    pub(super) fn forget_presentation(&mut self) {
        self.wished_fullscreen = false;
    }

    pub(super) fn obey(&mut self, presentation: &Presentation, editing: bool) {
        if changes(&mut self.wished_fullscreen, presentation.fullscreen) {
            self.set_fullscreen(presentation.fullscreen);
        }
        if changes(&mut self.pointer_shown, presentation.cursor == Cursor::System) {
            self.window.set_cursor_visible(self.pointer_shown);
        }
        if changes(&mut self.editing, editing) {
            self.window.set_ime_allowed(editing);
        }
    }

    fn set_fullscreen(&self, on: bool) {
        self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }
}

fn changes(flag: &mut bool, to: bool) -> bool {
    std::mem::replace(flag, to) != to
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_moves_become_one_but_never_across_a_press() {
        let (start, mut heard) = (Instant::now(), Heard::default());
        let to = |x| Input::Move { at: [x, 0.0] };
        let press = |x| Input::Press { button: "mouse_left".into(), at: Some([x, 0.0]) };
        for (millis, event) in [(0, to(2.0)), (7, to(4.0)), (8, to(6.0)), (9, press(6.0)), (10, to(8.0))] {
            heard.add(
                start + Duration::from_millis(millis),
                event,
                Viewport::fit([50.0; 2], [100; 2], false),
            );
        }
        let events: Vec<_> = heard.events.into_iter().map(|(_, event)| event).collect();
        assert_eq!(events, [to(2.0), to(3.0), press(3.0), to(4.0)]);
    }
}
