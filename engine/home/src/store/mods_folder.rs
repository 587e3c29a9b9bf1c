//! The files of the installed packs.

use std::path::PathBuf;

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
