//! Pictures of a frame, and films of a recording.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use coinop_draw::Drawing;
use coinop_sim::Program;
use coinop_timeline::Recording;

pub trait Capture: Send + Sync {
    /// A PNG of these drawings, the first at the back, at this size in pixels. It is made on the calling thread.
    fn picture(&self, size: [u32; 2], drawings: &mut [Drawing]) -> Result<Vec<u8>, PictureError>;

    /// Blocks until the film is made, so call it in a task. Its folder must exist. An error leaves no file.
    fn film(&self, film: &Film, progress: &Progress) -> Result<(), FilmError>;
}

/// The renderer's own words for what went wrong.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct PictureError(pub String);

/// A GIF or a video to make.
#[derive(Clone)]
pub struct Film {
    pub recording: Recording,
    pub program: Arc<Program>,
    pub format: FilmFormat,
    pub file: PathBuf,
    /// Seconds into the recording.
    pub from: f64,
    /// Seconds into the recording. A time past its end means its end.
    pub to: f64,
    /// In pixels; None for the format's usual size.
    pub size: Option<[u32; 2]>,
    /// A GIF gives up detail, and then frames, to stay under this. It must have room for two whole frames of noise.
    pub max_bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FilmFormat {
    Gif,
    Mp4,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FilmError {
    #[error("it was cancelled")]
    Cancelled,
    #[error("an MP4 needs ffmpeg, which is not on the PATH; install it, or export a GIF")]
    NoFfmpeg,
    #[error("{0}")]
    Failed(String),
}

/// How far a film has got, shared between its task and whoever waits for it.
#[derive(Default)]
pub struct Progress {
    percent: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// Notes the share that is done, from 0 to 1. The work must stop at an error.
    pub fn report(&self, done: f64) -> Result<(), FilmError> {
        self.percent.store((done * 100.0).min(100.0) as u32, Relaxed);
        if self.is_cancelled() { Err(FilmError::Cancelled) } else { Ok(()) }
    }

    pub fn percent(&self) -> u32 {
        self.percent.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
