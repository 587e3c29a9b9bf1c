//! `run.share`: writes a run's replay, and then makes a GIF and a video of it while the game goes on.

mod dialog;
mod files;

use std::{rc::Rc, sync::Arc, time::Duration};

use coinop_home::{Home, Subfolder};
use coinop_platform::{FilmError, FilmFormat, Progress, Task};
use coinop_sim::{RunLog, requests::ShareRun};
use coinop_timeline::redaction;

pub(crate) use self::dialog::QuitAfterSharing;
pub(super) use self::dialog::quit_after_sharing;
use super::answer::{Answer, Unanswered, failed};
use crate::{
    Interface,
    context::Context,
    layers::{Share, dialogs::Line},
};

const FAILURE: &str = "not_shared";
const MAX_UNDER_WAY: usize = 8;

pub(super) async fn share_run(ShareRun { run }: ShareRun, context: Context) -> Answer {
    let home = context.home().ok_or(Unanswered::no_home(FAILURE))?;
    let earlier: Vec<_> = context.with_layers(|layers, _| layers.shares().under_way().collect());
    if let Some(share) = earlier.iter().find(|share| share.run == run) {
        return dialog::show(share, &context).await;
    }
    if earlier.len() >= MAX_UNDER_WAY {
        return Err(Unanswered::Failed(FAILURE, vec![Line::Text("share_busy")]));
    }
    let latest = context.with_game(|game| game.record(|recordings| recordings.latest_run(run.clone())));
    let (replay, program) = latest.map_err(failed(FAILURE))?.map_err(failed(FAILURE))?;
    let coming = earlier.into_iter().map(|share| share.replay_file.clone()).collect();
    let game = program.content().game().id();
    let name = home.next_name_after(coming, &[Subfolder::Replays, Subfolder::Captures], game);
    let share = begin(run, home, &name, &context);

    let platform = context.platform().clone();
    let line = if redaction::has_text(&replay, &program) {
        // Finding out which text the run needs takes as long as playing it. Cancelling still keeps the replay.
        let work =
            files::redact_and_write(platform, replay.clone(), program.clone(), share.replay_file.clone());
        run_step(work, &share, &context).await
    } else {
        files::write_replay(&platform, &replay, &share.replay_file).map_err(failed(FAILURE))?
    };
    share.lines.borrow_mut().push(line);

    // The first notice waits for the GIF, to tell of the replay too.
    let mut told = 0;
    for film in files::films(home, &name, &replay, &program) {
        let format = film.format;
        share.making.set(Some(format));
        wait_for_turn(&share, format, &context).await;
        let platform = context.platform().clone();
        let progress = share.progress.clone();
        let line = run_step(move || files::make_film(&platform, &film, &progress), &share, &context).await;
        share.lines.borrow_mut().push(line);
        if !share.is_in_a_dialog.get() {
            let lines = share.lines.borrow();
            context.with_layers(|layers, _| {
                let text = notice(&lines[told..], home, layers.interface());
                layers.notify(text);
            });
        }
        told = share.lines.borrow().len();
        if share.progress.report(0.0).is_err() {
            break;
        }
    }
    share.making.set(None);
    Ok(())
}

fn begin(run: Arc<RunLog>, home: &Home, name: &str, context: &Context) -> Rc<Share> {
    let share = Rc::new(Share {
        run,
        replay_file: home.subfolder(Subfolder::Replays).join(format!("{name}.replay")),
        progress: Arc::default(),
        making: Some(FilmFormat::Gif).into(),
        lines: Vec::new().into(),
        is_in_a_dialog: false.into(),
    });
    context.with_layers(|layers, _| layers.shares().add(&share));
    share
}

async fn wait_for_turn(share: &Rc<Share>, format: FilmFormat, context: &Context) {
    let _working = context.start_working();
    let at_work = || context.with_layers(|layers, _| layers.shares().at_work_on(format));
    while !share.progress.is_cancelled() && at_work().is_some_and(|other| !Rc::ptr_eq(&other, share)) {
        context.next_round().await;
    }
}

/// Names the player's folder once, and then each file within it, so that it takes few lines.
fn notice(lines: &[Line], home: &Home, interface: &Interface) -> String {
    let folder = home.storage().absolute(home.folder()).display().to_string();
    let mut files = Vec::new();
    let mut sentences = Vec::new();
    for line in lines {
        match line {
            Line::File(_, path) => {
                files.push(path.strip_prefix(&folder).unwrap_or(path).trim_start_matches(['/', '\\']));
            }
            Line::Text(id) | Line::Note(id) => sentences.push(interface.text(id)),
            Line::Failure(id, reason) => sentences.push(interface.text_with_reason(id, reason)),
        }
    }
    if !files.is_empty() {
        sentences
            .splice(..0, [interface.text_with("shared_in", &[("folder", &folder)]), files.join("  ·  ")]);
    }
    sentences.join("\n")
}

/// Does some work in the background, and gives what has become of its file.
async fn run_step(work: impl FnOnce() -> Line + Send + 'static, share: &Share, context: &Context) -> Line {
    let step = Step { task: context.platform().spawn(work), progress: share.progress.clone() };
    context.finish_work(&step.task).await.unwrap_or_else(|lost| {
        files::failure(share.making.get().unwrap_or(FilmFormat::Gif), FilmError::Failed(lost.to_string()))
    })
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
