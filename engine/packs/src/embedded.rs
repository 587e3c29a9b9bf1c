//! A pack whose files are part of the program.

use std::sync::OnceLock;

use crate::{Pack, PackPreview, Problem, names::MANIFESTS};

/// Its files are copied only once it is opened, since a launch lists every shipped pack and plays one.
pub struct EmbeddedPack {
    origin: String,
    files: Vec<(String, &'static [u8])>,
    preview: OnceLock<Result<PackPreview, Vec<Problem>>>,
    pack: OnceLock<Result<Pack, Vec<Problem>>>,
}

impl EmbeddedPack {
    /// As [`Pack::from_files`] takes them.
    pub fn new(origin: &str, files: Vec<(String, &'static [u8])>) -> Self {
        Self { origin: origin.to_owned(), files, preview: OnceLock::new(), pack: OnceLock::new() }
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    pub fn open(&self) -> Result<Pack, Vec<Problem>> {
        let files = self.files.iter().map(|(path, bytes)| (path.clone(), bytes.to_vec()));
        self.pack.get_or_init(|| Pack::from_files(&self.origin, files)).clone()
    }

    pub fn preview(&self) -> Result<PackPreview, Vec<Problem>> {
        self.preview.get_or_init(|| self.read_preview()).clone()
    }

    fn read_preview(&self) -> Result<PackPreview, Vec<Problem>> {
        // A manifest is checked against the names of the other files, but not their bytes.
        let skimmed = self.files.iter().map(|(path, bytes)| {
            let is_manifest = MANIFESTS.contains(&path.as_str());
            (path.clone(), if is_manifest { bytes.to_vec() } else { Vec::new() })
        });
        let manifest = Pack::from_files(&self.origin, skimmed)?.manifest().clone();
        let picture = self.files.iter().find(|(path, _)| manifest.picture.as_ref() == Some(path));
        Ok(PackPreview { picture: picture.map(|(_, bytes)| (*bytes).into()), manifest })
    }
}
