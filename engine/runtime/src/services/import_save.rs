//! `system.import_save`, and a save that is dropped on the window: starts the game again from another save.

use std::path::{Path, PathBuf};

use coinop_home::{
    Home, ImportError, SaveContents, SaveFile, SaveTooDeep, Subfolder, brief, file_name, importable_saves,
};
use coinop_platform::{Storage, WriteError};
use coinop_sim::{RequestKind, requests::ImportSave};
use serde::Serialize;

use super::{
    answer::{Answer, Unanswered},
    file_dialog::choose_save_file,
};
use crate::{
    Game, Interface, NotStarted,
    context::Context,
    layers::dialogs::{Buttons, Choice, DialogContent, Line, Prompt, card},
    widgets::{
        WidgetTree,
        view::{ButtonStyle, button, scroll},
    },
};

const FAILURE: &str = "not_imported";
const MAX_LISTED_FILES: usize = 100;
const MAX_NAME_CHARACTERS: usize = 60;

/// The player has dropped this file on the window.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct OfferSave {
    pub(crate) file: PathBuf,
}

impl RequestKind for OfferSave {
    const NAME: &str = "offer_save";
}

#[derive(Debug, thiserror::Error)]
enum NotImported {
    #[error(transparent)]
    NotStarted(#[from] NotStarted),
    #[error("this game is running without saving")]
    NotSaving,
    #[error(transparent)]
    Unfit(#[from] ImportError),
    #[error("the game cannot start from it: {0}")]
    CannotStart(String),
    #[error(transparent)]
    TooDeepToBackUp(#[from] SaveTooDeep),
    #[error(transparent)]
    NotBackedUp(#[from] WriteError),
}

pub(super) async fn import_save(_: ImportSave, context: Context) -> Answer {
    let file = match choose_save_file("importing", None, &context).await? {
        Some(file) => file,
        None => choose_from_exports(&context).await?,
    };
    import(&file, &context).await
}

pub(super) async fn offer_save(OfferSave { file }: OfferSave, context: Context) -> Answer {
    let storage = &*context.platform().storage;
    read(&file, &context.game(), storage).map_err(|reason| refusal(&file, &reason, storage))?;
    let lines = vec![Line::Text("offer"), Line::file("file", &file, storage)];
    let question = Prompt { title: "importing", lines, buttons: Buttons::CancelOr("import") };
    let choice = context.open(question)?.action().await?;
    match choice {
        Choice::Agree => import(&file, &context).await,
        Choice::Close => Err(Unanswered::Cancelled),
    }
}

async fn choose_from_exports(context: &Context) -> Answer<PathBuf> {
    let home = context.home().ok_or(Unanswered::no_home(FAILURE))?;
    let folder = Line::file("folder", &home.subfolder(Subfolder::Exports), home.storage());
    let files = importable_saves(home, &context.game_id());
    let chosen = context.open(SaveList { folder, files })?.action().await?;
    chosen.ok_or(Unanswered::Cancelled)
}

async fn import(file: &Path, context: &Context) -> Answer {
    let storage = &*context.platform().storage;
    let replaced = context.with_game(|game| {
        let contents = read(file, game, storage)?;
        replace(contents, game, context.home().ok_or(NotImported::NotSaving)?)
    });
    let backup = replaced.map_err(|reason| refusal(file, &reason, storage))?;
    Ok(context
        .tell("imported", vec![Line::Text("restarted"), Line::file("backup", &backup, storage)])
        .await?)
}

/// Reads a save, and makes sure that the game can start from it.
fn read(file: &Path, game: &Game, storage: &dyn Storage) -> Result<SaveContents, NotImported> {
    let timeline = game.timeline().ok_or(NotStarted)?;
    if !game.save_file().is_some_and(SaveFile::is_written) {
        return Err(NotImported::NotSaving);
    }
    let contents =
        coinop_home::import_save(storage, file, timeline.sim().program().content().game().manifest())?;
    game.try_save(&contents).map_err(|fault| NotImported::CannotStart(fault.problem.message))?;
    Ok(contents)
}

/// Gives the path of the backup. After an error nothing has changed.
fn replace(contents: SaveContents, game: &mut Game, home: &Home) -> Result<PathBuf, NotImported> {
    game.save_soon();
    // The file's save is the one that is replaced, even if the game plays on a copy.
    let present = game.save_file().ok_or(NotImported::NotSaving)?;
    // It goes among the exports, so that importing it undoes the import.
    let backup = home.next_file(Subfolder::Exports, &format!("{}-backup", present.game()), "json");
    home.storage().write_new(&backup, &present.encode()?)?;
    game.restart_from(contents)?;
    Ok(backup)
}

fn refusal(file: &Path, reason: &NotImported, storage: &dyn Storage) -> Unanswered {
    let lines = vec![
        Line::file("file", file, storage),
        Line::Failure("because", reason.to_string()),
        Line::Note("unchanged"),
    ];
    Unanswered::Failed(FAILURE, lines)
}

/// Stands in for the system's dialog for files, where there is none.
struct SaveList {
    folder: Line,
    files: Vec<PathBuf>,
}

impl DialogContent for SaveList {
    /// None to cancel.
    type Action = Option<PathBuf>;

    fn view(&self, interface: &mut Interface) -> WidgetTree<Option<PathBuf>> {
        let advice = Line::Text(if self.files.is_empty() { "no_saves" } else { "pick_save" });
        let mut body = vec![advice.view(interface), self.folder.view(interface)];
        if !self.files.is_empty() {
            let choice = |(index, file): (usize, &PathBuf)| {
                let name = brief(&file_name(file), MAX_NAME_CHARACTERS);
                button(&name, ButtonStyle::Secondary, Some(file.clone())).small().value(index)
            };
            let choices = self.files.iter().take(MAX_LISTED_FILES).enumerate().map(choice);
            body.push(scroll().gap(8).max_height(260).children(choices));
        }
        let cancel = interface.button("cancel", ButtonStyle::Secondary, None).focus(true);
        card(interface, "importing", None, body, vec![cancel])
    }
}
