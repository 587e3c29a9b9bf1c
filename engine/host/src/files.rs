//! Names and writes the files that the player asks for.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{self, Path, PathBuf},
};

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

/// The JSON files in a folder, newest first.
pub(crate) fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        list(folder).filter(|file| file.extension().is_some_and(|it| it == "json")).collect();
    files.sort_by_cached_key(|file| (file.metadata().and_then(|it| it.modified()).ok(), file.clone()));
    files.reverse();
    files
}

/// Writes aside and then renames, so that a failure leaves what was there.
pub fn write_whole(file: &Path, bytes: &[u8]) -> Result<(), String> {
    let aside = file.with_added_extension("part");
    let attempt = || -> io::Result<()> {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut out = File::create(&aside)?;
        out.write_all(bytes)?;
        out.sync_all()?;
        drop(out);
        fs::rename(&aside, file)
    };
    attempt().map_err(|error| {
        let _ = fs::remove_file(&aside);
        format!("cannot write {}: {error}", shown(file))
    })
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
