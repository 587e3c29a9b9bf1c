//! Lets other threads have work done on the main one, which alone may ask some systems about a window.

use std::sync::{
    Arc, OnceLock,
    mpsc::{self, RecvTimeoutError},
};

use winit::{event_loop::EventLoopProxy, window::Window as NativeWindow};

use crate::shutdown;

type WindowWork = Box<dyn FnOnce(&Arc<NativeWindow>) + Send>;

pub(crate) enum MainThreadEvent {
    Run(WindowWork),
    GameEnded,
}

/// Holds nothing until the main thread has tried to connect to the display, and None if it could not.
#[derive(Clone, Default)]
pub(crate) struct MainThread(Arc<OnceLock<Option<EventLoopProxy<MainThreadEvent>>>>);

impl MainThread {
    /// Only the first call counts.
    pub(crate) fn set_event_loop(&self, event_loop: Option<EventLoopProxy<MainThreadEvent>>) {
        self.0.get_or_init(|| event_loop);
    }

    pub(crate) fn send(&self, event: MainThreadEvent) {
        if let Some(event_loop) = self.0.wait() {
            // It may have ended already.
            let _ = event_loop.send_event(event);
        }
    }

    pub(crate) fn start(&self, work: impl FnOnce(&Arc<NativeWindow>) + Send + 'static) {
        self.send(MainThreadEvent::Run(Box::new(work)));
    }

    /// Waits for the result. Gives None once the program is ending, since the main thread then waits for the others.
    pub(crate) fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Arc<NativeWindow>) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, results) = mpsc::channel();
        self.start(move |window| _ = sender.send(work(window)));
        loop {
            match results.recv_timeout(shutdown::CHECK_INTERVAL) {
                Err(RecvTimeoutError::Timeout) if !shutdown::is_requested() => {}
                result => return result.ok(),
            }
        }
    }
}
