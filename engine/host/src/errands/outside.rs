//! What a front end lends a session, so that it can reach beyond the game.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use coinop_sim::Program;

use crate::{Camera, Recording, Remote, Shelf};

#[derive(Clone)]
pub struct Outside {
    /// The player's folder. Without one nothing is written.
    pub home: Option<PathBuf>,
    /// Without one there is no Mods screen.
    pub shelf: Option<Shelf>,
    pub remote: Arc<dyn Remote>,
    /// The leaderboard server's address, in place of the player's setting.
    pub server: Option<Option<String>>,
    pub camera: Camera,
    /// Is called on another thread, with a 16 MiB stack. After an error it leaves no file.
    pub film: fn(&Film, &Progress) -> Result<(), FilmError>,
    /// None where nobody is at a screen.
    pub desktop: Option<Arc<dyn Desktop>>,
}

/// The system's services. Each may block, so each is called on a thread of its own.
pub trait Desktop: Send + Sync {
    fn copy(&self, text: &str) -> Result<(), String>;
    fn open_link(&self, url: &str) -> Result<(), String>;
    /// Asks for a file to write, given a name to suggest, or else for one to read.
    fn choose_file(&self, title: &str, extension: &str, new_name: Option<&str>) -> Chosen;
}

pub enum Chosen {
    File(PathBuf),
    Cancelled,
    /// The system has no dialog for files.
    Unavailable,
}

/// A GIF or a video to make.
pub struct Film {
    pub recording: Recording,
    pub program: Arc<Program>,
    pub format: FilmFormat,
    pub file: PathBuf,
    /// Seconds. An end past the recording's is its end.
    pub from: f64,
    pub to: f64,
    /// In pixels; None for the format's usual size.
    pub size: Option<[u32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FilmFormat {
    Gif,
    Mp4,
}

#[derive(Debug, thiserror::Error)]
pub enum FilmError {
    #[error("it was cancelled")]
    Cancelled,
    #[error("an MP4 needs ffmpeg, which is not on the PATH; install it, or export a GIF")]
    NoFfmpeg,
    #[error("{0}")]
    Failed(String),
}

/// How far a film has got, shared between its thread and whoever waits.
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
