//! Keeps the screen on during play. Systems count keys and the mouse as activity, but not pads.

use std::{
    any::Any,
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
};

use winit::window::Window as NativeWindow;

const PROGRAM: &str = "Coinop";
const REASON: &str = "A game is being played";

/// Asking may block, and Windows ties the answer to the thread that asked, so it has a thread of its own.
pub(crate) struct IdleInhibitor {
    is_on: bool,
    worker: Option<(Sender<bool>, JoinHandle<()>)>,
}

impl IdleInhibitor {
    pub(crate) fn new(window: Arc<NativeWindow>) -> Self {
        let (sender, changes) = mpsc::channel();
        let follow_changes = move || {
            let mut _held = None;
            for is_on in changes {
                _held = if is_on { Some(inhibit(&window)) } else { None };
            }
        };
        let thread = thread::Builder::new().name("idle".into()).spawn(follow_changes);
        Self { is_on: false, worker: thread.ok().map(|thread| (sender, thread)) }
    }

    pub(crate) fn set(&mut self, is_on: bool) {
        if self.is_on != is_on
            && let Some((sender, _)) = &self.worker
        {
            self.is_on = is_on;
            let _ = sender.send(is_on);
        }
    }
}

/// The thread must let go of the window before the main one does.
impl Drop for IdleInhibitor {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// It lasts until the result is dropped. A desktop's own screen saver does not heed the display's, so both are asked.
#[cfg(target_os = "linux")]
fn inhibit(window: &Arc<NativeWindow>) -> Box<dyn Any> {
    use crate::linux::{session_bus::SessionBus, wayland::WaylandWindow, x11};

    let of_display: Box<dyn Any> = match WaylandWindow::of(window) {
        Some(window) => Box::new(window.inhibit_idling()),
        None => Box::new(x11::suspend_screen_saver()),
    };
    let of_desktop = SessionBus::connect().and_then(|bus| bus.inhibit_screen_saver(PROGRAM, REASON));
    Box::new((of_display, of_desktop))
}

/// It lasts until the result is dropped.
#[cfg(not(target_os = "linux"))]
fn inhibit(_: &Arc<NativeWindow>) -> Box<dyn Any> {
    Box::new(keepawake::Builder::default().display(true).app_name(PROGRAM).reason(REASON).create())
}
