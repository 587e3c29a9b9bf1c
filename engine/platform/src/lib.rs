//! The world outside the runtime as traits, each with a version in [`memory`].
//!
//! A [`Platform`] is the only way in which the runtime reaches a disk, a clock, a thread, the network, the desktop
//! or the renderer. This crate touches none of them itself: the front end supplies the real ones.

mod capture;
mod clock;
mod desktop;
mod http;
pub mod memory;
mod platform;
mod storage;
mod tasks;

pub use capture::{Capture, Film, FilmError, FilmFormat, PictureError, Progress};
pub use clock::Clock;
pub use desktop::{Desktop, DesktopError, FileChoice, FileDialog};
pub use http::{
    Http, HttpError, HttpErrorKind, HttpMethod, HttpProgress, HttpRequest, HttpResponse, is_loopback,
};
pub use platform::Platform;
pub use storage::{FileInfo, FileKind, FileLock, IfLocked, Storage, WriteError, WriteMode};
pub use tasks::{BackgroundWork, Task, TaskLost, Tasks, Worker};
pub use url::Url;
