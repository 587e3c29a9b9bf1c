//! `run.share`: writes a run's replay, and then makes a GIF and a video of it in the background.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use coinop_home::{Home, Subfolder};
use coinop_platform::{Film, FilmError, FilmFormat, Platform, Progress, Task, WriteError};
use coinop_sim::{Program, requests::ShareRun};
use coinop_timeline::{Recording, redaction};

use super::answer::{Answer, Unanswered, failed};
use crate::{
    Interface,
    context::Context,
    layers::dialogs::{Dialog, DialogContent, First, Line, card},
    widgets::{
        WidgetTree,
        view::{self, ButtonStyle, Justify, column, label, row},
    },
};

const FAILURE: &str = "not_shared";
/// A GIF shows only this much of the end of a run, to stay small enough to post.
const GIF_SECONDS: f64 = 15.0;

#[derive(Debug, thiserror::Error)]
enum ReplayNotWritten {
    #[error(transparent)]
    Encoding(#[from] std::io::Error),
    #[error(transparent)]
    Writing(#[from] WriteError),
}

pub(super) async fn share_run(ShareRun { run }: ShareRun, context: Context) -> Answer {
    let home = context.home().ok_or(Unanswered::no_home(FAILURE))?;
    let latest = context.with_game(|game| game.record(|recordings| recordings.latest_run(run)));
    let (replay, program) = latest.map_err(failed(FAILURE))?.map_err(failed(FAILURE))?;
    let name = home.next_name(&[Subfolder::Replays, Subfolder::Captures], program.content().game().id());
    let file = home.subfolder(Subfolder::Replays).join(format!("{name}.replay"));
    let progress = Arc::<Progress>::default();
    let dialog =
        context.open(Sharing { lines: Vec::new(), making: FilmFormat::Gif, progress: progress.clone() })?;

    let line = if redaction::has_text(&replay, &program) {
        // Finding out which text the run needs takes as long as playing it. Cancelling still keeps the replay.
        let work = redact_and_write(context.platform().clone(), replay.clone(), program.clone(), file);
        run_step(work, &dialog, &context).await?
    } else {
        write_replay(context.platform(), &replay, &file).map_err(failed(FAILURE))?
    };
    dialog.content().lines.push(line);

    for film in films(home, &name, &replay, &program) {
        if progress.report(0.0).is_err() {
            break;
        }
        dialog.content().making = film.format;
        let platform = context.platform().clone();
        let progress = progress.clone();
        let line = run_step(move || make_film(&platform, &film, &progress), &dialog, &context).await?;
        dialog.content().lines.push(line);
    }
    let lines = dialog.content().lines.clone();
    drop(dialog);
    Ok(context.tell("shared", lines).await?)
}

fn films(home: &Home, name: &str, replay: &Recording, program: &Arc<Program>) -> [Film; 2] {
    let to = replay.header.time;
    let film = |format, extension, from| Film {
        recording: replay.clone(),
        program: program.clone(),
        format,
        file: home.subfolder(Subfolder::Captures).join(format!("{name}.{extension}")),
        from,
        to,
        size: None,
    };
    [film(FilmFormat::Gif, "gif", (to - GIF_SECONDS).max(0.0)), film(FilmFormat::Mp4, "mp4", 0.0)]
}

/// Does some work in the background, which Cancel asks to stop. Gives what has become of its file.
async fn run_step(
    work: impl FnOnce() -> Line + Send + 'static,
    dialog: &Dialog<Sharing>,
    context: &Context,
) -> Answer<Line> {
    let step = Step { task: context.platform().spawn(work), progress: dialog.content().progress.clone() };
    loop {
        match dialog.action_or(context.finish_work(&step.task)).await? {
            First::Action(Cancel) => step.progress.cancel(),
            First::Done(Ok(line)) => return Ok(line),
            First::Done(Err(lost)) => {
                return Ok(failure(dialog.content().making, FilmError::Failed(lost.to_string())));
            }
        }
    }
}

/// Dropping it while the work goes on cancels that, and waits until the unfinished file has been removed.
struct Step {
    task: Task<Line>,
    progress: Arc<Progress>,
}

impl Drop for Step {
    fn drop(&mut self) {
        if self.task.poll().is_none() {
            self.progress.cancel();
            self.task.wait(Duration::MAX);
        }
    }
}

fn redact_and_write(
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

fn write_replay(platform: &Platform, replay: &Recording, file: &Path) -> Result<Line, ReplayNotWritten> {
    platform.storage.write_whole(file, &replay.to_bytes()?)?;
    Ok(Line::file("replay", file, &*platform.storage))
}

fn make_film(platform: &Platform, film: &Film, progress: &Progress) -> Line {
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

fn failure(format: FilmFormat, error: FilmError) -> Line {
    match (error, format) {
        (FilmError::Cancelled, _) => Line::Note("share_cancelled"),
        (FilmError::NoFfmpeg, _) => Line::Note("no_ffmpeg"),
        (FilmError::Failed(reason), FilmFormat::Gif) => Line::Failure("no_gif", reason),
        (FilmError::Failed(reason), FilmFormat::Mp4) => Line::Failure("no_video", reason),
    }
}

struct Sharing {
    /// What has become of each file so far.
    lines: Vec<Line>,
    making: FilmFormat,
    progress: Arc<Progress>,
}

#[derive(Clone)]
struct Cancel;

impl DialogContent for Sharing {
    type Action = Cancel;

    fn view(&self, interface: &mut Interface) -> WidgetTree<Cancel> {
        let doing = if self.making == FilmFormat::Gif { "making_gif" } else { "making_video" };
        let percent = self.progress.percent();
        let caption = row()
            .justify(Justify::SpaceBetween)
            .child(label(interface.text(doing), 20))
            .child(label(format!("{percent}%"), 20).weight(700));
        let mut body: Vec<_> = self.lines.iter().map(|line| line.view(interface)).collect();
        body.push(
            column().gap(8).margin([4, 0]).child(caption).child(view::progress(percent).id("progress")),
        );
        let cancel = interface.button("cancel", ButtonStyle::Secondary, Cancel);
        card(
            interface,
            "sharing",
            Cancel,
            body,
            vec![cancel.focus(true).enabled(!self.progress.is_cancelled())],
        )
    }
}
