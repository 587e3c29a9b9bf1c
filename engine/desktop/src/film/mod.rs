//! Makes a GIF or an MP4 of a recording, with the real renderer and mixer and no window.

mod ffmpeg;
mod frames;
mod gif;
mod mp4;
pub(crate) mod priority;

use std::io;

use coinop_platform::{Film, FilmError, FilmFormat, Progress};
use coinop_sim::Program;
use coinop_system::PendingFile;

/// The longest side of each format's usual size, in pixels.
const GIF_SIDE: f32 = 640.0;
const VIDEO_SIDE: f32 = 1280.0;

/// Needs a 16 MiB stack. The file appears only once it is whole.
pub(crate) fn make(film: &Film, progress: &Progress) -> Result<(), FilmError> {
    let size = |side| film.size.unwrap_or_else(|| usual_size(&film.program, side));
    let mut file = PendingFile::create(&film.file).map_err(unwritable(film))?;
    match film.format {
        FilmFormat::Gif => gif::write(film, size(GIF_SIDE), &mut file, progress)?,
        FilmFormat::Mp4 => mp4::write(film, size(VIDEO_SIDE), file.path(), progress)?,
    }
    file.finish().map_err(unwritable(film))
}

fn usual_size(program: &Program, longest_side: f32) -> [u32; 2] {
    let scale = longest_side / program.size().into_iter().fold(1.0, f32::max);
    let is_pixel_art = program.content().packs().iter().any(|pack| pack.manifest().pixel_art);
    let scale = if is_pixel_art && scale >= 1.0 { scale.floor() } else { scale };
    program.size().map(|side| (side * scale).round().max(1.0) as u32)
}

fn failed(reason: impl ToString) -> FilmError {
    FilmError::Failed(reason.to_string())
}

fn unwritable(film: &Film) -> impl Fn(io::Error) -> FilmError {
    |error| failed(format_args!("cannot write {}: {error}", film.file.display()))
}
