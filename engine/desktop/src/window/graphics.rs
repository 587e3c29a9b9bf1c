//! The window's [`Screen`]: waits for the display, and opens the screen again when the graphics driver fails.

use std::{
    sync::{Arc, mpsc::Receiver},
    thread,
    time::{Duration, Instant},
};

use coinop_render::{Pacing, RenderError, Screen};
use winit::window::Window as NativeWindow;

use crate::{main_thread::MainThread, shutdown};

/// Wayland never says that a window is hidden. It is taken to be when the compositor wants no frame for this long.
const MAX_WAIT_FOR_COMPOSITOR: Duration = Duration::from_millis(400);
/// The wait before each attempt to open the screen again is longer by this. All of them add up to 9 s, which outlasts
/// the reset of a driver.
const RETRY_STEP: Duration = Duration::from_millis(250);
const MAX_RETRIES: u32 = 8;
/// A screen that has shown this many frames works, so a later failure gets all its retries.
const FRAMES_TO_RECOVER: u32 = 60;

pub(super) struct Graphics {
    /// None once it has failed, while the program is ending.
    screen: Option<Screen>,
    pacing: Pacing,
    native: Arc<NativeWindow>,
    main_thread: MainThread,
    /// Gets a message whenever the system wants a frame.
    redraws: Receiver<()>,
    last_frame: LastFrame,
    retries: u32,
    frames_since_retry: u32,
}

/// What the compositor has done with it.
#[derive(Clone, Copy, PartialEq)]
enum LastFrame {
    Taken,
    Waiting,
    Ignored,
}

impl Graphics {
    /// Call it on the main thread.
    pub(super) fn open(
        native: Arc<NativeWindow>,
        pacing: Pacing,
        main_thread: MainThread,
        redraws: Receiver<()>,
    ) -> Result<Self, RenderError> {
        Ok(Self {
            screen: Some(Screen::open(&native, pacing)?),
            pacing,
            native,
            main_thread,
            redraws,
            last_frame: LastFrame::Taken,
            retries: 0,
            frames_since_retry: 0,
        })
    }

    pub(super) fn adapter_name(&self) -> String {
        self.screen.as_ref().map(Screen::adapter_name).unwrap_or_default()
    }

    /// Whether the compositor has stopped taking frames.
    pub(super) fn is_ignored(&self) -> bool {
        self.last_frame == LastFrame::Ignored
    }

    /// Returns when the compositor wants another frame, or has been found to want none.
    pub(super) fn wait_for_compositor(&mut self) {
        let patience = match self.last_frame {
            LastFrame::Taken => return,
            LastFrame::Waiting => MAX_WAIT_FOR_COMPOSITOR,
            LastFrame::Ignored => Duration::ZERO,
        };
        let is_wanted = self.redraws.recv_timeout(patience).is_ok();
        self.last_frame = if is_wanted { LastFrame::Taken } else { LastFrame::Ignored };
    }

    /// As [`Screen::acquire`].
    pub(super) fn acquire(&mut self, size: [u32; 2]) -> Result<bool, RenderError> {
        self.screen.as_mut().map_or(Ok(false), |screen| screen.acquire(size))
    }

    /// `draw` must present a frame of this size. It is not called while the window cannot be drawn to.
    pub(super) fn paint<T>(
        &mut self,
        size: [u32; 2],
        draw: impl FnOnce(&mut Screen) -> Result<T, RenderError>,
    ) -> Result<Option<T>, RenderError> {
        let Some(screen) = &mut self.screen else { return Ok(None) };
        if !screen.acquire(size)? {
            return Ok(None);
        }
        if self.pacing == Pacing::Compositor {
            // winit now holds every redraw back until the compositor has taken this frame.
            self.native.pre_present_notify();
            while self.redraws.try_recv().is_ok() {}
            self.native.request_redraw();
            self.last_frame = LastFrame::Waiting;
        }
        let drawn = draw(screen)?;
        self.frames_since_retry = self.frames_since_retry.saturating_add(1);
        Ok(Some(drawn))
    }

    /// Gives the error back if no screen can be opened in place of the one that it came from.
    pub(super) fn reopen(&mut self, error: RenderError) -> Result<(), RenderError> {
        // A window has room for only one.
        self.screen = None;
        self.last_frame = LastFrame::Taken;
        if self.frames_since_retry >= FRAMES_TO_RECOVER {
            self.retries = 0;
        }
        self.frames_since_retry = 0;
        while self.screen.is_none() {
            if self.retries == MAX_RETRIES {
                return Err(error);
            }
            self.retries += 1;
            // Drawing to a window that has been destroyed fails too, a little before the news of that arrives.
            if closes_within(RETRY_STEP * self.retries) {
                break;
            }
            let pacing = self.pacing;
            self.screen = self.main_thread.run(move |native| Screen::open(native, pacing).ok()).flatten();
        }
        Ok(())
    }
}

fn closes_within(time: Duration) -> bool {
    let began = Instant::now();
    while !shutdown::is_requested() && began.elapsed() < time {
        thread::sleep(shutdown::CHECK_INTERVAL);
    }
    shutdown::is_requested()
}
