//! The files that `coinop new` and `coinop refresh` write: starter packs, and what an editor needs to complete
//! and check a pack. They are made in memory, so that a command that fails has written nothing.

mod editor;
mod fields;
#[cfg(test)]
mod limits;
#[cfg(test)]
mod reference;
mod schema;
pub(crate) mod starter;

use std::{collections::BTreeMap, path::Path};

use coinop_host::write_new;
use rust_embed::Embed;

use crate::commands::Outcome;
pub(crate) use editor::{GENERATED, generated, name_schemas, settings};

/// Contents by path from the pack's folder.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

#[derive(Embed)]
#[folder = "engine/app/templates"]
struct Templates;

/// The embedded files whose paths start with `prefix`, named without it.
fn embedded<E: Embed>(prefix: &str) -> Files {
    let read = |path: &str| Some((path.strip_prefix(prefix)?.to_owned(), E::get(path)?.data.into_owned()));
    E::iter().filter_map(|path| read(&path)).collect()
}

/// Fails rather than replace a file.
pub(crate) fn write(folder: &Path, files: &Files) -> Outcome {
    for (name, bytes) in files {
        write_new(&folder.join(name), bytes)?;
    }
    Ok(())
}
