//! Names and writes files.

mod inputs;
mod paths;
#[cfg(test)]
mod tests;
mod writing;

use std::{
    fs,
    path::{self, Path, PathBuf},
};

pub(crate) use self::writing::write;
pub use self::{
    inputs::Inputs,
    paths::is_same_file,
    writing::{PendingFile, write_new, write_whole},
};

pub const SAVES: &str = "saves";
pub(crate) const REPLAYS: &str = "replays";
pub(crate) const CAPTURES: &str = "captures";
pub(crate) const EXPORTS: &str = "exports";
pub(crate) const MODS: &str = "mods";

/// `PREFIX-N`, where N is above that of any such file in these folders.
pub fn next_name(home: &Path, folders: &[&str], prefix: &str) -> String {
    let number = |file: PathBuf| {
        let digits =
            file.file_name()?.to_str()?.strip_prefix(prefix)?.strip_prefix('-')?.split('.').next()?;
        digits.parse::<u32>().ok().map(u64::from)
    };
    let files = folders.iter().flat_map(|folder| list(&home.join(folder)));
    format!("{prefix}-{}", files.filter_map(number).max().unwrap_or(0) + 1)
}

/// The JSON files among these, newest first.
pub(crate) fn newest_saves(files: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut files: Vec<_> = files.filter(|file| file.extension().is_some_and(|it| it == "json")).collect();
    files.sort_by_cached_key(|file| (file.metadata().and_then(|it| it.modified()).ok(), file.clone()));
    files.reverse();
    files
}

/// The whole path, as the player would look for it.
pub(crate) fn shown(file: &Path) -> String {
    path::absolute(file).as_deref().unwrap_or(file).display().to_string()
}

pub(crate) fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
