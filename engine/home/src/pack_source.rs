//! Where one pack comes from, so that it can be read again.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use coinop_packs::{EmbeddedPack, Manifest, Pack, PackPreview, Problem};
use coinop_platform::{FileKind, Storage};

#[derive(Clone)]
pub enum PackSource {
    /// A folder or a zip, read afresh each time that it is opened.
    Stored { storage: Arc<dyn Storage>, path: PathBuf },
    /// A pack that has been read already, or the problems that kept it from being read.
    Memory(Result<Pack, Vec<Problem>>),
    /// A pack that ships within the program.
    Embedded(Arc<EmbeddedPack>),
}

impl PackSource {
    pub fn stored(storage: &Arc<dyn Storage>, path: impl Into<PathBuf>) -> Self {
        Self::Stored { storage: storage.clone(), path: path.into() }
    }

    /// A game with nothing in it, under which `base` and the mods for every game can load.
    pub fn empty_game() -> Self {
        let manifest = "{id: empty-game, kind: game, version: 1.0.0, api: 1}";
        Self::Memory(Pack::from_files("empty-game", [("pack.yaml".into(), manifest.into())]))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Stored { path, .. } => Some(path),
            Self::Memory(_) | Self::Embedded(_) => None,
        }
    }

    pub fn open(&self) -> Result<Pack, Vec<Problem>> {
        self.open_again(&[])
    }

    /// Keeps what was made from each file that is the same in one of the `earlier` packs.
    pub(crate) fn open_again(&self, earlier: &[Pack]) -> Result<Pack, Vec<Problem>> {
        let pack = match self {
            Self::Stored { storage, path } => storage.open_pack(path, earlier)?,
            Self::Memory(pack) => pack.clone()?,
            Self::Embedded(pack) => pack.open()?,
        };
        check_manifest(pack.manifest())?;
        Ok(pack)
    }

    pub(crate) fn preview(&self) -> Result<PackPreview, Vec<Problem>> {
        let preview = match self {
            Self::Stored { storage, path } => storage.open_preview(path)?,
            Self::Memory(pack) => PackPreview::of(&pack.clone()?),
            Self::Embedded(pack) => pack.preview()?,
        };
        check_manifest(&preview.manifest)?;
        Ok(preview)
    }

    /// Quicker than opening the pack.
    pub fn manifest(&self) -> Option<Manifest> {
        Some(self.preview().ok()?.manifest)
    }

    /// Differs from that of another pack, and after a zip has been replaced.
    pub fn version(&self) -> FileVersion {
        match self {
            Self::Stored { storage, path } => FileVersion::of(&**storage, path),
            Self::Memory(pack) => {
                let id = pack.as_ref().map_or("", Pack::id);
                FileVersion { path: id.into(), size_and_time: None }
            }
            Self::Embedded(pack) => FileVersion { path: pack.origin().into(), size_and_time: None },
        }
    }

    pub(crate) fn absolute_path(&self) -> Option<PathBuf> {
        match self {
            Self::Stored { storage, path } => Some(storage.absolute(path)),
            Self::Memory(_) | Self::Embedded(_) => None,
        }
    }

    pub(crate) fn is_zip(&self) -> bool {
        matches!(self, Self::Stored { storage, path } if storage.is_file(path))
    }
}

/// Reading a pack leaves its leaderboards and translations to the simulation. A mistake there makes the pack as unreadable as one
/// anywhere else in its manifest.
fn check_manifest(manifest: &Manifest) -> Result<(), Vec<Problem>> {
    coinop_sim::read_boards(manifest)?;
    coinop_sim::language::read_manifest_translations(manifest).map_err(|problem| vec![problem])?;
    Ok(())
}

/// Tells a file from the one that was there before. It does not look into a folder, which has its own watcher.
#[derive(Clone, Debug, PartialEq)]
pub struct FileVersion {
    path: PathBuf,
    size_and_time: Option<(u64, SystemTime)>,
}

impl FileVersion {
    pub(crate) fn of(storage: &dyn Storage, path: &Path) -> Self {
        let size_and_time = match storage.info(path) {
            Ok(info) if info.kind == FileKind::File => info.modified.map(|time| (info.bytes, time)),
            _ => None,
        };
        Self { path: path.into(), size_and_time }
    }
}
