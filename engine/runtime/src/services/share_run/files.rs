//! The files of a shared run. Each function that makes one gives what has become of it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use coinop_home::{Home, Subfolder};
use coinop_platform::{Film, FilmError, FilmFormat, Platform, Progress, WriteError};
use coinop_sim::Program;
use coinop_timeline::{Recording, redaction};

use crate::layers::dialogs::Line;

/// A GIF shows only this much of the end of a run, and stays under 8 MB, so that it can be posted.
const GIF_SECONDS: f64 = 10.0;
const GIF_BYTES: u64 = 7_999_999;

#[derive(Debug, thiserror::Error)]
pub(super) enum ReplayNotWritten {
    #[error(transparent)]
    Encoding(#[from] std::io::Error),
    #[error(transparent)]
    Writing(#[from] WriteError),
}

pub(super) fn films(home: &Home, name: &str, replay: &Recording, program: &Arc<Program>) -> [Film; 2] {
    let to = replay.header.time;
    let film = |format, extension, from| Film {
        recording: replay.clone(),
        program: program.clone(),
        format,
        file: home.subfolder(Subfolder::Captures).join(format!("{name}.{extension}")),
        from,
        to,
        size: None,
        max_bytes: Some(GIF_BYTES),
    };
    [film(FilmFormat::Gif, "gif", (to - GIF_SECONDS).max(0.0)), film(FilmFormat::Mp4, "mp4", 0.0)]
}

pub(super) fn redact_and_write(
    platform: Platform,
    replay: Recording,
    program: Arc<Program>,
    file: PathBuf,
) -> impl FnOnce() -> Line + Send + 'static {
    move || {
        let redacted = redaction::without_unused_text(&replay, &program, &platform.tasks.watchdog());
        write_replay(&platform, &redacted, &file)
            .unwrap_or_else(|why| Line::Failure("no_replay", why.to_string()))
    }
}

pub(super) fn write_replay(
    platform: &Platform,
    replay: &Recording,
    file: &Path,
) -> Result<Line, ReplayNotWritten> {
    platform.storage.write_whole(file, &replay.to_bytes()?)?;
    Ok(Line::file("replay", file, &*platform.storage))
}

pub(super) fn make_film(platform: &Platform, film: &Film, progress: &Progress) -> Line {
    if progress.is_cancelled() {
        return failure(film.format, FilmError::Cancelled);
    }
    if let Some(folder) = film.file.parent() {
        // If the folder cannot be made, writing the film says so.
        let _ = platform.storage.make_folder(folder);
    }
    let words = if film.format == FilmFormat::Gif { "gif" } else { "video" };
    match platform.capture.film(film, progress) {
        Ok(()) => Line::file(words, &film.file, &*platform.storage),
        Err(error) => failure(film.format, error),
    }
}

pub(super) fn failure(format: FilmFormat, error: FilmError) -> Line {
    match (error, format) {
        (FilmError::Cancelled, _) => Line::Note("share_cancelled"),
        (FilmError::NoFfmpeg, _) => Line::Note("no_ffmpeg"),
        (FilmError::Failed(reason), FilmFormat::Gif) => Line::Failure("no_gif", reason),
        (FilmError::Failed(reason), FilmFormat::Mp4) => Line::Failure("no_video", reason),
    }
}
