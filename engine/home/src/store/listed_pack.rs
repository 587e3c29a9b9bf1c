//! One pack in the catalog, of which only the preview has been read.

use coinop_packs::{Manifest, PackKind, PackPreview, Problem};

use crate::{pack_source::PackSource, text::file_name};

#[derive(Clone)]
pub struct ListedPack {
    /// Its file's name, if it cannot be read.
    pub id: String,
    pub source: PackSource,
    pub preview: Result<PackPreview, Vec<Problem>>,
    pub is_shipped: bool,
}

impl ListedPack {
    pub(crate) fn read(source: PackSource, is_shipped: bool) -> Self {
        let preview = source.preview();
        let id = match &preview {
            Ok(preview) => preview.manifest.id.clone(),
            Err(_) => source.path().map(file_name).unwrap_or_default(),
        };
        Self { id, source, preview, is_shipped }
    }

    pub fn manifest(&self) -> Option<&Manifest> {
        self.preview.as_ref().ok().map(|preview| &preview.manifest)
    }

    pub fn is_game(&self) -> bool {
        self.manifest().is_some_and(|manifest| manifest.kind == PackKind::Game)
    }

    pub fn is_shipped_game(&self) -> bool {
        self.is_shipped && self.is_game()
    }

    /// The ids of the packs that it requires.
    pub(super) fn requirements(&self) -> impl Iterator<Item = &String> {
        self.manifest().into_iter().flat_map(|manifest| manifest.requires.keys())
    }
}
