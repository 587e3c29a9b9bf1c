//! The files that `coinop new` and `coinop refresh` write: starter packs, and what an editor needs to complete
//! and check a pack. They are made in memory, so that a command that fails has written nothing.

mod editor;
mod fields;
mod schema;
pub(crate) mod starter;

use std::{collections::BTreeMap, path::Path};

use coinop_platform::{Storage, WriteError};
use rust_embed::Embed;

pub(crate) use editor::{GENERATED, generated, name_schemas, settings};

/// Contents by path from the pack's folder.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

#[derive(Embed)]
#[folder = "engine/app/templates"]
struct Templates;

/// Fails rather than replace a file.
pub(crate) fn write(storage: &dyn Storage, folder: &Path, files: &Files) -> Result<(), WriteError> {
    for (name, bytes) in files {
        storage.write_new(&folder.join(name), bytes)?;
    }
    Ok(())
}
