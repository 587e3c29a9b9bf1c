//! Sharing a run: its replay first, then a GIF and a video on another thread.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use coinop_sim::Program;

use super::{
    Errands, Film, FilmError, FilmFormat, Outside, Progress,
    dialog::{Dialog, Line},
};
use crate::{
    Recording,
    files::{self, CAPTURES, REPLAYS},
    packs::game_id,
    task::Task,
};

/// A GIF shows only this much of the end of a run, to stay small enough to post.
const GIF_SECONDS: f64 = 15.0;

/// Dropping it cancels the work, and waits until the unfinished file has been removed.
pub(super) struct Share {
    /// What has become of each file so far.
    pub(super) lines: Vec<Line>,
    pub(super) progress: Arc<Progress>,
    maker: fn(&Film, &Progress) -> Result<(), FilmError>,
    /// The last is made first.
    waiting: Vec<Film>,
    making: Option<(FilmFormat, Task<Line>)>,
}

impl Errands {
    /// Takes a run's replay with the program that plays it, or else the reason why there is none.
    pub(crate) fn share(&mut self, run: Result<(Recording, Arc<Program>), String>) {
        let Some(home) = self.home_or_say("not_shared") else { return };
        let started = run.and_then(|(replay, program)| Share::start(&self.outside, &home, &program, replay));
        self.open(started.map_or_else(|reason| Dialog::trouble("not_shared", reason), Dialog::Sharing));
    }
}

impl Share {
    pub(super) fn start(
        outside: &Outside,
        home: &Path,
        program: &Arc<Program>,
        recording: Recording,
    ) -> Result<Self, String> {
        let name = files::next_name(home, &[REPLAYS, CAPTURES], game_id(program));
        let file = home.join(REPLAYS).join(format!("{name}.replay"));
        let to = recording.header.time;
        let film = |format, extension, from| Film {
            recording: recording.clone(),
            program: program.clone(),
            format,
            file: home.join(CAPTURES).join(format!("{name}.{extension}")),
            from,
            to,
            size: None,
        };
        let mut share = Self {
            lines: Vec::new(),
            progress: Arc::default(),
            maker: outside.film,
            waiting: vec![
                film(FilmFormat::Mp4, "mp4", 0.0),
                film(FilmFormat::Gif, "gif", (to - GIF_SECONDS).max(0.0)),
            ],
            making: None,
        };
        if recording.has_text(program) {
            // Finding out which text the run needs takes as long as playing it. Cancelling still keeps the replay.
            let program = program.clone();
            let task = Task::start(move || {
                write_replay(&recording.without_unused_text(&program), file)
                    .unwrap_or_else(|reason| Line::Trouble("no_replay", reason))
            });
            share.making = Some((FilmFormat::Gif, task));
        } else {
            share.lines.push(write_replay(&recording, file)?);
            share.start_next();
        }
        Ok(share)
    }

    /// None once all is done.
    pub(super) fn making(&self) -> Option<FilmFormat> {
        self.making.as_ref().map(|(format, _)| *format)
    }

    /// Waits at most this long for the present film, and starts the next if it is done.
    pub(super) fn wait(&mut self, patience: Duration) {
        let Some((format, task)) = &self.making else { return };
        let lost = failure(*format, FilmError::Failed("its thread stopped".into()));
        if let Some(line) = task.wait(patience, lost) {
            self.lines.push(line);
            self.start_next();
        }
    }

    fn start_next(&mut self) {
        let film = self.waiting.pop().filter(|_| self.progress.report(0.0).is_ok());
        let (maker, progress) = (self.maker, self.progress.clone());
        self.making = film.map(|film| {
            let (format, make) = (film.format, move || {
                // If the folder cannot be made, writing the film says so.
                let _ = film.file.parent().map(fs::create_dir_all);
                match maker(&film, &progress) {
                    Ok(()) => {
                        Line::File(if film.format == FilmFormat::Gif { "gif" } else { "video" }, film.file)
                    }
                    Err(error) => failure(film.format, error),
                }
            });
            (format, Task::start(make))
        });
    }
}

fn write_replay(replay: &Recording, file: PathBuf) -> Result<Line, String> {
    files::write_whole(&file, &replay.to_bytes().map_err(|error| error.to_string())?)?;
    Ok(Line::File("replay", file))
}

fn failure(format: FilmFormat, error: FilmError) -> Line {
    match (error, format) {
        (FilmError::Cancelled, _) => Line::Note("share_cancelled"),
        (FilmError::NoFfmpeg, _) => Line::Note("no_ffmpeg"),
        (FilmError::Failed(reason), FilmFormat::Gif) => Line::Trouble("no_gif", reason),
        (FilmError::Failed(reason), FilmFormat::Mp4) => Line::Trouble("no_video", reason),
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.progress.cancel();
        self.wait(Duration::MAX);
    }
}
