//! The files of the installed packs. Whatever may be its author's only copy is kept under `removed`, never deleted.

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use coinop_packs::Pack;
use coinop_platform::WriteMode;

use super::error::StoreError;
use crate::{
    home::{Home, Subfolder},
    text::file_name,
};

/// The zips and folders in `mods`, sorted.
pub(super) fn list(home: &Home) -> Vec<PathBuf> {
    let mut paths = home.list(Subfolder::Mods);
    paths.retain(|path| {
        let name = file_name(path);
        let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        !name.starts_with('.') && name != "__MACOSX" && (is_zip || home.storage().is_folder(path))
    });
    paths.sort();
    paths
}

/// Writes a pack's zip, perhaps over one of its `old` copies, and gives its path.
pub(super) fn write_zip(
    home: &Home,
    id: &str,
    zip: &mut dyn Read,
    old: &[&Path],
) -> Result<PathBuf, StoreError> {
    let path = |number| {
        let name = if number == 1 { format!("{id}.zip") } else { format!("{id}-{number}.zip") };
        home.subfolder(Subfolder::Mods).join(name)
    };
    // The usual name may be that of another pack's file, or of a link to a file that is not ours to replace.
    let is_usable = |path: &PathBuf| {
        !home.storage().is_taken(path) || (is_plain_file(home, path) && old.contains(&path.as_path()))
    };
    let file = (1..).map(path).find(is_usable).unwrap_or_default();
    home.storage().write_with_folder(&file, zip, WriteMode::Replace)?;
    Ok(file)
}

/// Copies a zip that is about to be replaced, unless `coinop pack` made it: any other may hold its author's sources.
pub(super) fn keep_if_hand_made(home: &Home, path: &Path) -> Result<(), StoreError> {
    if !is_plain_file(home, path) {
        return Ok(());
    }
    let storage = home.storage();
    let bytes = storage
        .read(path)
        .map_err(|source| StoreError::Unreadable { file: storage.absolute(path), source })?;
    let packed_again = Pack::from_zip("", &bytes).ok().and_then(|pack| pack.to_zip().ok());
    if packed_again.as_ref() != Some(&bytes) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        storage.write_new(&home.next_file(Subfolder::Removed, &name, "zip"), &bytes)?;
    }
    Ok(())
}

/// Deletes a zip, or moves a folder to `removed`.
pub(super) fn remove(home: &Home, path: &Path) -> Result<(), StoreError> {
    let storage = home.storage();
    let failed = |source| StoreError::NotRemoved { path: storage.absolute(path), source };
    if !storage.is_folder(path) {
        return storage.remove_file(path).map_err(failed);
    }
    let removed = home.subfolder(Subfolder::Removed);
    let name = home.next_name(&[Subfolder::Removed], &file_name(path));
    storage.make_folder(&removed).map_err(failed)?;
    storage.rename(path, &removed.join(name)).map_err(failed)
}

fn is_plain_file(home: &Home, path: &Path) -> bool {
    home.storage().is_file(path) && !home.storage().is_link(path)
}
