//! What can keep a window from opening, or from staying open.

use std::io;

use coinop_render::RenderError;
use winit::error::{EventLoopError, OsError};

const WITHOUT_A_WINDOW: &str = "To play without a window: printf 'wait 1\\nlook\\n' | coinop sim GAME";

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. {WITHOUT_A_WINDOW}"
    )]
    NoDisplay,
    #[error(
        "cannot open the display ({reason}). Check that it is running and, on Debian or Ubuntu, install {packages}. \
         {WITHOUT_A_WINDOW}"
    )]
    DisplayUnreachable { reason: String, packages: &'static str },
    #[error("the system library {library} is missing. On Debian or Ubuntu, install {packages}")]
    MissingLibrary { library: &'static str, packages: &'static str },
    #[error("cannot open a window: {0}")]
    Refused(#[from] OsError),
    #[error("cannot open a window")]
    NeverOpened,
    #[error(transparent)]
    EventLoop(#[from] EventLoopError),
    #[error(transparent)]
    Render(#[from] RenderError),
    #[cfg(target_os = "linux")]
    #[error("cannot draw a message: {0}")]
    Message(String),
    /// A thread could not be started, or a signal's handler could not be set.
    #[error(transparent)]
    System(#[from] io::Error),
}

/// softbuffer's own cannot be sent to another thread.
#[cfg(target_os = "linux")]
impl From<softbuffer::SoftBufferError> for WindowError {
    fn from(error: softbuffer::SoftBufferError) -> Self {
        Self::Message(error.to_string())
    }
}
