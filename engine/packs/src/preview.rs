//! What can be shown of a pack without reading the whole of it.

use std::{path::Path, sync::Arc};

use crate::{Manifest, Pack, Problem, disk};

#[derive(Clone, Debug)]
pub struct PackPreview {
    pub manifest: Manifest,
    /// The bytes of the manifest's `picture`.
    pub picture: Option<Arc<[u8]>>,
}

impl PackPreview {
    /// Reads only the manifest and the picture of a folder or a zip.
    pub fn open(path: &Path) -> Result<Self, Vec<Problem>> {
        let skim = |also| Pack::assemble(&path.to_string_lossy(), None, disk::skim(path, also), &[]);
        let pack = skim(None)?;
        Ok(match &pack.manifest().picture {
            Some(picture) => Self::of(&skim(Some(picture))?),
            None => Self::of(&pack),
        })
    }

    pub fn of(pack: &Pack) -> Self {
        let manifest = pack.manifest().clone();
        Self { picture: manifest.picture.as_ref().and_then(|path| pack.file(path)).cloned(), manifest }
    }
}
