//! `coinop replay --export`: writes a GIF or an MP4, with its progress on standard error.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use clap::Args;
use coinop_host::{Film, FilmFormat, Progress, Recording};
use coinop_sim::Program;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::{Outcome, log, on_big_stack};
use crate::film;

const SIDES: std::ops::RangeInclusive<u32> = 16..=4096;
const GLANCE: Duration = Duration::from_millis(50);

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
    /// None when no export is asked for.
    pub(super) fn film(&self, recording: &Recording, program: &Arc<Program>) -> Option<Film> {
        let (file, format) = self.export.clone()?;
        let (from, to) = (self.from.unwrap_or(0.0), self.to.unwrap_or(f64::MAX).min(recording.header.time));
        Some(Film {
            recording: recording.clone(),
            program: program.clone(),
            format,
            file,
            from,
            to,
            size: self.size,
        })
    }
}

pub(super) fn export(film: &Film) -> Outcome {
    if film.from > 0.0 && film.from >= film.to {
        return Err(
            format!("there is nothing to export from {} s, as it ends at {} s", film.from, film.to).into()
        );
    }
    // An interrupt only cancels, so that the unfinished file is removed. A second one does not wait for that.
    let (progress, interrupted) = (Progress::default(), Arc::new(AtomicBool::new(false)));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_shutdown(signal, 1, interrupted.clone())?;
        signal_hook::flag::register(signal, interrupted.clone())?;
    }
    let (working, work) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let (progress, interrupted) = (&progress, &interrupted);
        scope.spawn(move || {
            let mut meter = Meter::default();
            while work.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                if interrupted.load(Relaxed) {
                    progress.cancel();
                }
                meter.show(progress.percent());
            }
            meter.show(progress.percent());
        });
        let _working = working;
        on_big_stack(|| Ok(film::make(film, progress)?))
    })?;
    log(format_args!("wrote {}", film.file.display()));
    Ok(())
}

/// One line that changes on a terminal, and elsewhere a line for each tenth.
#[derive(Default)]
struct Meter(u32);

impl Meter {
    fn show(&mut self, percent: u32) {
        let (step, end) = if io::stderr().is_terminal() { (1, '\r') } else { (10, '\n') };
        if percent / step != std::mem::replace(&mut self.0, percent) / step {
            let _ = write!(io::stderr(), "exporting: {percent}%{end}");
        }
    }
}

impl Drop for Meter {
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
