//! `run.watch` and `server.watch`: shows a run's replay over the game.

use std::sync::Arc;

use coinop_sim::{
    Program,
    requests::{WatchEntry, WatchRun},
};
use coinop_timeline::{Recording, RecordingError, silent_printer};

use super::answer::{Answer, Unanswered, failed};
use crate::{
    ServerClient, ServerError,
    context::Context,
    layers::{
        ReplayViewer,
        dialogs::{Buttons, First, Prompt},
    },
};

const FAILURE: &str = "not_watched";

#[derive(Debug, thiserror::Error)]
enum FetchError {
    #[error(transparent)]
    Server(#[from] ServerError),
    #[error(transparent)]
    Unreadable(#[from] RecordingError),
    #[error("it is not the replay of a run")]
    NotARun,
}

pub(super) async fn watch_run(WatchRun { run }: WatchRun, context: Context) -> Answer {
    let latest = context.with_game(|game| game.record(|recordings| recordings.latest_run(run)));
    let (replay, program) = latest.map_err(failed(FAILURE))?.map_err(failed(FAILURE))?;
    show(replay, program, &context)
}

/// The same, with no dialog if it cannot be done.
pub(super) async fn watch_run_if_possible(request: WatchRun, context: Context) -> Answer {
    watch_run(request, context).await.map_err(|_| Unanswered::Cancelled)
}

pub(super) async fn watch_entry(WatchEntry { entry }: WatchEntry, context: Context) -> Answer {
    let server = context.with_leaderboard(|leaderboard, _| leaderboard.address().map(String::from)).flatten();
    let client = ServerClient::new(context.platform().http.clone(), &server.ok_or(Unanswered::Cancelled)?);
    let fetching = context.platform().spawn(move || fetch(&client, entry));
    let dialog = context.open(Prompt { title: "fetching", lines: Vec::new(), buttons: Buttons::Cancel })?;
    let First::Done(fetched) = dialog.action_or(context.finish_work(&fetching)).await? else {
        return Err(Unanswered::Cancelled);
    };
    let replay = fetched.map_err(failed(FAILURE))?.map_err(failed(FAILURE))?;
    let program = program_for(&replay, &context).ok_or(Unanswered::Cancelled)?;
    show(replay, program, &context)
}

fn fetch(client: &ServerClient, entry: u64) -> Result<Recording, FetchError> {
    let replay = Recording::from_bytes(&client.replay(entry)?)?;
    if replay.run().is_none() {
        return Err(FetchError::NotARun);
    }
    Ok(replay)
}

/// A run from the server was played without mods, and perhaps under an earlier release's rules.
fn program_for(replay: &Recording, context: &Context) -> Option<Arc<Program>> {
    let game = context.game();
    let running = game.program()?.clone();
    if replay.header.differences(&running).is_empty() {
        return Some(running);
    }
    Some(game.sources().without_mods().prepare_as_recorded(&replay.header, &[]).program.unwrap_or(running))
}

pub(super) fn show(mut replay: Recording, program: Arc<Program>, context: &Context) -> Answer {
    replay.language = context.game().language();
    context.with_layers(|layers, game| {
        let viewer = ReplayViewer::new(replay, program, game.watchdog(), silent_printer());
        let mut viewer = viewer.map_err(failed(FAILURE))?;
        if !layers.presentation(game).shake {
            viewer.forbid_shaking();
        }
        layers.show_replay(viewer);
        Ok(())
    })
}
