//! `coinop replay --export`: writes a GIF or an MP4, with its progress on standard error.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
};

use clap::Args;
use coinop_desktop::shutdown;
use coinop_packs::Pack;
use coinop_platform::{Film, FilmFormat, Progress};
use coinop_sim::Program;
use coinop_timeline::Recording;

use crate::{
    commands::{catch_signals, check_writable, on_big_stack},
    context::CommandContext,
    failure::CommandResult,
    terminal::{log, log_in_place},
};

const SIDES: std::ops::RangeInclusive<u32> = 16..=4096;

#[derive(Args)]
pub(crate) struct FilmArgs {
    /// Write a GIF, or with ffmpeg an MP4 with sound, without a window
    #[arg(long, value_name = "OUT", value_parser = target, conflicts_with = "verify")]
    export: Option<(PathBuf, FilmFormat)>,
    /// Start the export this far in
    #[arg(long, value_name = "SECONDS", value_parser = moment, requires = "export")]
    from: Option<f64>,
    /// End the export this far in
    #[arg(long, value_name = "SECONDS", value_parser = moment, requires = "export")]
    to: Option<f64>,
    /// The export's size in pixels [default: 640 on the longer side for a GIF, 1280 for an MP4]
    #[arg(long, value_name = "WxH", value_parser = size, requires = "export")]
    size: Option<[u32; 2]>,
}

impl FilmArgs {
    pub(super) fn is_asked_for(&self) -> bool {
        self.export.is_some()
    }

    /// Fails if the export would replace the replay, or a file of its packs.
    pub(super) fn check(&self, replay: &Path, program: &Program, context: &CommandContext) -> CommandResult {
        let Some((file, _)) = &self.export else { return Ok(()) };
        let mut protected = context.protected_files();
        protected.add(replay, "the replay itself");
        protected.add_packs(program.content().packs().iter().map(Pack::origin));
        Ok(check_writable(&protected, file)?)
    }

    /// None when no export is asked for.
    pub(super) fn film(&self, recording: &Recording, program: &Arc<Program>) -> Option<Film> {
        let (file, format) = self.export.clone()?;
        let from = self.from.unwrap_or(0.0);
        let to = self.to.unwrap_or(f64::MAX).min(recording.header.time);
        Some(Film {
            recording: recording.clone(),
            program: program.clone(),
            format,
            file,
            from,
            to,
            size: self.size,
            max_bytes: None,
        })
    }
}

pub(super) fn export(film: &Film, context: &CommandContext) -> CommandResult {
    if film.from > 0.0 && film.from >= film.to {
        return Err(
            format!("there is nothing to export from {} s, as it ends at {} s", film.from, film.to).into()
        );
    }
    // A signal only cancels, so that the unfinished file is removed.
    catch_signals()?;
    let progress = Progress::default();
    let (working, work) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let progress = &progress;
        scope.spawn(move || {
            let mut line = ProgressLine::default();
            while work.recv_timeout(shutdown::CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if shutdown::is_requested() {
                    progress.cancel();
                }
                line.show(progress.percent());
            }
            line.show(progress.percent());
        });
        let _working = working;
        on_big_stack(|| Ok(context.platform().capture.film(film, progress)?))
    })?;
    log(format_args!("wrote {}", film.file.display()));
    Ok(())
}

/// One line that changes on a terminal, and elsewhere a line for each tenth.
#[derive(Default)]
struct ProgressLine(u32);

impl ProgressLine {
    fn show(&mut self, percent: u32) {
        let before = std::mem::replace(&mut self.0, percent);
        if !io::stderr().is_terminal() {
            if percent / 10 != before / 10 {
                log(format_args!("exporting: {percent}%"));
            }
        } else if percent != before {
            log_in_place(format_args!("exporting: {percent}%"));
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.0 > 0 && io::stderr().is_terminal() {
            log("");
        }
    }
}

fn target(text: &str) -> Result<(PathBuf, FilmFormat), &'static str> {
    let file = PathBuf::from(text);
    match file.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "gif" => Ok((file, FilmFormat::Gif)),
        Some(extension) if extension == "mp4" => Ok((file, FilmFormat::Mp4)),
        _ => Err("the name must end in .gif or .mp4"),
    }
}

fn moment(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or("it must be a number of seconds, from 0 up")
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| SIDES.contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or_else(|| {
        format!("write it as 640x360, with each side from {} to {}", SIDES.start(), SIDES.end())
    })
}
