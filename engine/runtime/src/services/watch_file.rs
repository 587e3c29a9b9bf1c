//! A replay that is dropped on the window: shows it with the mods that it was made with, and leaves the player's own.

use std::{io::Read, path::PathBuf, sync::Arc};

use coinop_home::{
    Download, PackHints, PackStore, RecordedPacks, Sentence, StoreError, fetch_versions, file_name,
};
use coinop_platform::Platform;
use coinop_sim::{Program, RequestKind};
use coinop_timeline::{Header, Recording, RecordingError};
use serde::Serialize;

use super::{
    answer::{Answer, Unanswered},
    plan_dialog::{PlanDialog, Proposal, Stopped},
    watch_run::show,
};
use crate::context::Context;

const MAX_FILE_BYTES: u64 = 256 << 20;

/// The player has dropped this file on the window.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct OfferReplay {
    pub(crate) file: PathBuf,
}

impl RequestKind for OfferReplay {
    const NAME: &str = "offer_replay";
}

/// A replay, and how its packs can be had.
struct Survey {
    replay: Recording,
    found: RecordedPacks,
    downloads: Vec<Download>,
    unavailable: Vec<Sentence>,
}

#[derive(Debug, thiserror::Error)]
enum NotSurveyed {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error(transparent)]
    NoReplay(#[from] RecordingError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub(super) async fn offer_replay(OfferReplay { file }: OfferReplay, context: Context) -> Answer {
    let store =
        context.with_installed(|installed, _| installed.store().clone()).ok_or(Unanswered::Cancelled)?;
    let dialog = PlanDialog::open("watch_replay", &context)?;
    let (replay, program) =
        obtain(file, store, &dialog, &context).await.map_err(|Stopped| Unanswered::Cancelled)?;
    drop(dialog);
    // The Mods screen, if it is open, would cover the replay.
    context.with_layers(|layers, _| layers.uncover_game());
    show(replay, program, &context)
}

async fn obtain(
    file: PathBuf,
    store: PackStore,
    dialog: &PlanDialog,
    context: &Context,
) -> Result<(Recording, Arc<Program>), Stopped> {
    let name = file_name(&file);
    let hints = running_packs(context);
    let surveying = {
        let store = store.clone();
        let hints = hints.clone();
        let platform = context.platform().clone();
        dialog.think(move || survey(file, &store, &hints, &platform))
    };
    let Survey { replay, found, downloads, unavailable } = match surveying.await? {
        Ok(survey) => survey,
        Err(error) => return Err(dialog.fail(error).await),
    };
    if !unavailable.is_empty() {
        return Err(dialog.refuse(unavailable).await);
    }
    dialog.show(proposal(&name, &replay.header, &downloads));
    dialog.ask("watch").await?;

    let header = replay.header.clone();
    let fetching = dialog.download(move |progress| {
        if downloads.is_empty() {
            return Ok(found);
        }
        fetch_versions(&store, &downloads, progress)?;
        Ok::<_, StoreError>(RecordedPacks::find(&store, &header, &hints))
    });
    let loaded = match fetching.await? {
        Ok(found) => found.loaded,
        Err(error) => return Err(dialog.fail(error).await),
    };
    let Some(loaded) = loaded else { return Err(dialog.fail("its game is missing").await) };
    match loaded.program {
        Some(program) => Ok((replay, program)),
        None => {
            let error = loaded.problems.iter().find(|problem| problem.is_error());
            Err(dialog.fail(error.map_or("", |error| &error.message)).await)
        }
    }
}

/// The game and the mods that were named at the launch need not be installed.
fn running_packs(context: &Context) -> PackHints {
    let game = context.game();
    let sources = game.sources();
    let named = [&sources.game].into_iter().chain(&sources.mods).filter(|source| source.path().is_some());
    let noted = named.filter_map(|source| Some((source.manifest()?.id, source.clone()))).collect();
    PackHints { noted, ..PackHints::default() }
}

/// Only the player's own indexes are asked, and only if something is missing.
fn survey(
    file: PathBuf,
    store: &PackStore,
    hints: &PackHints,
    platform: &Platform,
) -> Result<Survey, NotSurveyed> {
    let mut bytes = Vec::new();
    if !platform.storage.is_file(&file) {
        return Err(std::io::Error::from(std::io::ErrorKind::NotFound).into());
    }
    platform.storage.open(&file)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    let replay = Recording::from_bytes(&bytes)?;
    let found = RecordedPacks::find(store, &replay.header, hints);
    let mut indexes = store.indexes()?;
    if !found.missing.is_empty() {
        indexes = indexes.read_all(platform);
    }
    let downloads = found.downloads(store, &indexes);
    let unavailable = found.unavailable(&downloads, &indexes);
    Ok(Survey { replay, found, downloads, unavailable })
}

fn proposal(name: &str, header: &Header, downloads: &[Download]) -> Proposal {
    let mut ids = header.game_and_mods().map(|note| note.id.as_str());
    let game = ids.next().unwrap_or_default();
    let mods = ids.collect::<Vec<_>>().join(", ");
    let about = Sentence::new(if mods.is_empty() { "replay_of" } else { "replay_with_mods" });
    let mut actions = vec![about.with("file", name).with("game", game).with("mods", mods)];
    actions.extend(downloads.iter().map(Download::sentence));
    Proposal {
        warnings: Vec::new(),
        actions,
        notes: vec![Sentence::new("replay_changes_nothing")],
        bytes_to_download: downloads.iter().map(|download| download.published.bytes).sum(),
    }
}
