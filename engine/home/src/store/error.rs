//! Why a pack could not be found, installed, switched or removed.

use std::{io, path::PathBuf};

use coinop_packs::{API, Problem};
use coinop_platform::WriteError;

use crate::{home::NoHome, indexes::DownloadError, preferences::PreferencesError, stored_json::FormatError};

const MAX_PROBLEMS_SHOWN: usize = 5;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("`{id}` is not installed; {}", suggestion(nearest.as_deref()))]
    NotInstalled { id: String, nearest: Option<String> },
    #[error("`{0}` is a game, not a mod")]
    NotAMod(String),
    #[error("`{0}` is not a game")]
    NotAGame(String),
    #[error("`{0}` is part of Coinop, and cannot be removed")]
    ShippedGame(String),
    #[error("`{0}` is part of Coinop, and cannot be removed; switch it off instead")]
    ShippedMod(String),
    #[error("`{0}` is part of Coinop, so no index updates it")]
    ShippedIsNotPinned(String),
    #[error("{0} is not one of your indexes; `coinop mod index list` shows them")]
    NoSuchIndex(String),

    #[error("{}", summary(.0))]
    Faulty(Vec<Problem>),
    #[error("`base` is part of Coinop, and cannot be replaced")]
    IsBase,
    #[error("`{id}` needs api {api}, and this Coinop has api {API}; update Coinop")]
    NewerApi { id: String, api: u32 },
    #[error("the id `{id}` differs only in case from `{other}`, which is here")]
    IdDiffersInCase { id: String, other: String },
    #[error("the id `{0}` belongs to a game that ships with Coinop")]
    IdOfShippedGame(String),
    #[error("the id `{0}` belongs to a game that is here")]
    IdOfGame(String),
    #[error("the id `{0}` belongs to a mod that is here")]
    IdOfMod(String),

    #[error(transparent)]
    NotZipped(io::Error),
    #[error("it cannot be read: {0}")]
    SourceUnreadable(io::Error),
    #[error("cannot read {}: {source}", file.display())]
    Unreadable { file: PathBuf, source: io::Error },
    #[error("cannot use {}: {source}; mend it, or delete it to forget your indexes and pins", file.display())]
    BadRecord { file: PathBuf, source: FormatError },
    #[error(transparent)]
    NotDownloaded(#[from] DownloadError),
    #[error("the zip of `{0}` is not the pack that its index or list describes")]
    NotAsDescribed(String),
    #[error("the mods were changed by something else meanwhile; try again")]
    ChangedMeanwhile,
    #[error("cannot move {}: {source}", path.display())]
    NotMoved { path: PathBuf, source: io::Error },
    #[error(transparent)]
    Unwritable(#[from] WriteError),
    #[error(transparent)]
    Preferences(#[from] PreferencesError),
    #[error(transparent)]
    NoHome(#[from] NoHome),
}

fn suggestion(nearest: Option<&str>) -> String {
    match nearest {
        Some(id) => format!("did you mean `{id}`?"),
        None => "`coinop mod list` shows what is".into(),
    }
}

/// The first few problems, one a line.
fn summary(problems: &[Problem]) -> String {
    let shown = problems.iter().take(MAX_PROBLEMS_SHOWN);
    let mut lines: Vec<String> =
        shown.map(|problem| problem.to_string().replacen("error: ", "", 1)).collect();
    if problems.len() > MAX_PROBLEMS_SHOWN {
        lines.push(format!("and {} more", problems.len() - MAX_PROBLEMS_SHOWN));
    }
    lines.join("\n")
}
