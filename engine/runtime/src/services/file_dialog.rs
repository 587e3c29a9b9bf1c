//! The system's dialog for files, for the services that export and import a save.

use std::path::PathBuf;

use coinop_platform::{FileChoice, FileDialog};

use super::answer::{Answer, Unanswered};
use crate::{
    context::Context,
    layers::dialogs::{Buttons, First, Line, Prompt},
};

/// Asks for a file to write, given a name to suggest, or else for one to read. The game waits meanwhile. Gives None if
/// the system has no such dialog.
pub(super) async fn choose_save_file(
    title: &'static str,
    new_name: Option<String>,
    context: &Context,
) -> Answer<Option<PathBuf>> {
    let request = FileDialog { title: context.text(title), extension: "json", new_name };
    let choosing = context.platform().desktop.choose_file(request);
    let dialog =
        context.open(Prompt { title, lines: vec![Line::Text("choosing")], buttons: Buttons::Cancel })?;
    match dialog.action_or(context.finish(&choosing)).await? {
        First::Done(Ok(FileChoice::File(file))) => Ok(Some(file)),
        First::Done(Ok(FileChoice::Unavailable) | Err(_)) => Ok(None),
        First::Done(Ok(FileChoice::Cancelled)) | First::Action(_) => Err(Unanswered::Cancelled),
    }
}
