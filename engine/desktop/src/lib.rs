//! Coinop on a desktop: the window, the devices, sound, the file watcher, films, and the parts of the platform that
//! need a screen or a graphics adapter.
//!
//! [`open_window`] keeps the main thread for the window's events, and starts the game's thread. There a [`MainLoop`]
//! runs a [`Frontend`] in real time: a [`GameFrontend`] plays a game, and a [`ReplayFrontend`] shows a recording.

mod capture;
mod error;
mod film;
mod frontend;
mod idle;
mod input;
#[cfg(target_os = "linux")]
mod linux;
mod log;
mod main_loop;
mod main_thread;
mod message_box;
mod reload;
pub mod shutdown;
mod sound;
mod system_desktop;
mod window;

pub use capture::GpuCapture;
pub use error::WindowError;
pub use frontend::{Exit, Frontend, FrontendOutput, GameFrontend, ReplayFrontend};
pub use input::Pads;
pub use log::Log;
pub use main_loop::MainLoop;
pub use message_box::show_message_box;
pub use sound::{GameAudio, check_sounds};
pub use window::{OpeningWindow, WINDOW_SIZE, Window, WindowPurpose, has_display, icon_of, open_window};
