//! Files and folders in a map. There are no links or permissions, and a relative path starts at the root.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, ErrorKind, Read},
    path::{Component, MAIN_SEPARATOR, MAIN_SEPARATOR_STR, Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, SystemTime},
};

use coinop_packs::{Pack, PackPreview, Problem, is_pack_file};

use super::{
    faults::{Faults, StorageFault},
    lock,
    locks::Locks,
};
use crate::{FileInfo, FileKind, FileLock, IfLocked, Storage, WriteMode};

#[derive(Default)]
pub struct MemoryStorage {
    /// By real path. The root is not among them.
    nodes: Mutex<BTreeMap<PathBuf, FileNode>>,
    locks: Arc<Locks>,
    /// Counts the writes, so that each file is a second newer than the one before.
    writes: AtomicU64,
    faults: Mutex<Faults>,
}

#[derive(Clone)]
enum FileNode {
    File { bytes: Arc<[u8]>, modified: SystemTime },
    Folder,
}

impl MemoryStorage {
    /// Writes a file and its folders, whether or not writes are failing.
    ///
    /// # Panics
    ///
    /// If one of those folders is a file.
    pub fn insert(&self, file: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let file = self.real_path(file.as_ref());
        self.make_folder(file.parent().unwrap_or(&file)).expect("no file is in the way");
        self.set_file(file, bytes.as_ref());
    }

    /// None if there is no such file.
    pub fn get(&self, file: impl AsRef<Path>) -> Option<Vec<u8>> {
        self.bytes(file.as_ref()).ok().map(|bytes| bytes.to_vec())
    }

    /// Every file under a folder at any depth, sorted, each named from that folder with forward slashes.
    pub fn files_under(&self, folder: impl AsRef<Path>) -> Vec<String> {
        let folder = self.real_path(folder.as_ref());
        let nodes = lock(&self.nodes);
        let files = nodes.iter().filter(|(_, node)| matches!(node, FileNode::File { .. }));
        let names = files.filter_map(|(path, _)| path.strip_prefix(&folder).ok());
        names.map(|name| name.to_string_lossy().replace(MAIN_SEPARATOR, "/")).collect()
    }

    /// Makes every write fail as on a full disk, or work again.
    pub fn fail_writes(&self, fail: bool) {
        *lock(&self.faults) = if fail { Faults::after(0, StorageFault::DiskFull) } else { Faults::default() };
    }

    /// Lets this many more writes, renames and removals succeed.
    pub fn fail_after(&self, changes: usize, fault: StorageFault) {
        *lock(&self.faults) = Faults::after(changes, fault);
    }

    /// Whether the fault that was last asked for has happened.
    pub fn has_failed(&self) -> bool {
        lock(&self.faults).has_failed
    }

    fn node(&self, path: &Path) -> io::Result<FileNode> {
        let path = self.real_path(path);
        let Some(folder) = path.parent() else { return Ok(FileNode::Folder) };
        self.require_folder(folder)?;
        lock(&self.nodes).get(&path).cloned().ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn bytes(&self, file: &Path) -> io::Result<Arc<[u8]>> {
        match self.node(file)? {
            FileNode::File { bytes, .. } => Ok(bytes),
            FileNode::Folder => Err(ErrorKind::IsADirectory.into()),
        }
    }

    fn require_folder(&self, folder: &Path) -> io::Result<()> {
        match self.node(folder)? {
            FileNode::File { .. } => Err(ErrorKind::NotADirectory.into()),
            FileNode::Folder => Ok(()),
        }
    }

    /// The real path of a file that could be made or replaced.
    fn writable_path(&self, file: &Path) -> io::Result<PathBuf> {
        let file = self.destination(file)?;
        self.require_folder(file.parent().unwrap_or(&file))?;
        Ok(file)
    }

    fn set_file(&self, real_path: PathBuf, bytes: &[u8]) {
        let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(self.writes.fetch_add(1, Relaxed));
        lock(&self.nodes).insert(real_path, FileNode::File { bytes: bytes.into(), modified });
    }
}

impl Storage for MemoryStorage {
    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.bytes(file)?)))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let real = self.real_path(folder);
        let nodes = lock(&self.nodes);
        let inside = nodes.keys().filter(|path| path.parent() == Some(&real));
        inside.filter_map(|path| path.file_name()).map(|name| folder.join(name)).collect()
    }

    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        Ok(match self.node(path)? {
            FileNode::File { bytes, modified } => FileInfo {
                kind: FileKind::File,
                bytes: bytes.len() as u64,
                modified: Some(modified),
                is_read_only: false,
            },
            FileNode::Folder => {
                FileInfo { kind: FileKind::Folder, bytes: 0, modified: None, is_read_only: false }
            }
        })
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn write(&self, file: &Path, contents: &mut dyn Read, mode: WriteMode) -> io::Result<()> {
        if mode == WriteMode::New && self.is_taken(file) {
            return Err(io::Error::new(ErrorKind::AlreadyExists, "it already exists"));
        }
        let file = self.writable_path(file)?;
        lock(&self.faults).check(true)?;
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        self.set_file(file, &bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.node(from)?;
        let from = self.real_path(from);
        let to = self.writable_path(to)?;
        lock(&self.faults).check(false)?;
        let mut nodes = lock(&self.nodes);
        let moved: Vec<_> = nodes.extract_if(.., |path, _| path.starts_with(&from)).collect();
        for (path, node) in moved {
            let below = path.components().skip(from.components().count());
            nodes.insert(to.components().chain(below).collect(), node);
        }
        Ok(())
    }

    fn remove_file(&self, file: &Path) -> io::Result<()> {
        self.bytes(file)?;
        lock(&self.faults).check(false)?;
        lock(&self.nodes).remove(&self.real_path(file));
        Ok(())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let folder = self.real_path(folder);
        let Some(above) = folder.parent() else { return Ok(()) };
        self.make_folder(above)?;
        lock(&self.nodes).entry(folder.clone()).or_insert(FileNode::Folder);
        self.require_folder(&folder)
    }

    fn lock(&self, file: &Path, if_locked: IfLocked) -> io::Result<FileLock> {
        let file = self.writable_path(file)?;
        if !self.is_taken(&file) {
            self.set_file(file.clone(), &[]);
        }
        self.locks.acquire(file, if_locked)
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        self.is_taken(first) && self.real_path(first) == self.real_path(second)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        Path::new(MAIN_SEPARATOR_STR).join(path)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        let mut real = PathBuf::from(MAIN_SEPARATOR_STR);
        for part in path.components() {
            match part {
                Component::Normal(name) => real.push(name),
                Component::ParentDir => {
                    real.pop();
                }
                _ => {}
            }
        }
        real
    }

    fn destination(&self, file: &Path) -> io::Result<PathBuf> {
        if self.is_folder(file) {
            return Err(ErrorKind::IsADirectory.into());
        }
        Ok(self.real_path(file))
    }

    fn this_program(&self) -> Option<PathBuf> {
        None
    }

    fn open_pack(&self, path: &Path, _: &[Pack]) -> Result<Pack, Vec<Problem>> {
        let origin = path.to_string_lossy();
        match self.node(path) {
            Ok(FileNode::File { bytes, .. }) => Pack::from_zip(&origin, &bytes),
            Ok(FileNode::Folder) => {
                let with_bytes = |name: String| self.get(path.join(&name)).map(|bytes| (name, bytes));
                Pack::from_files(&origin, self.files_under(path).into_iter().filter_map(with_bytes))
            }
            Err(error) => Err(vec![Problem::error(&*origin, "", 1, format!("this cannot be read: {error}"))]),
        }
    }

    fn open_preview(&self, path: &Path) -> Result<PackPreview, Vec<Problem>> {
        Ok(PackPreview::of(&self.open_pack(path, &[])?))
    }

    fn files_of_pack(&self, path: &Path) -> Vec<PathBuf> {
        if self.is_file(path) {
            return vec![path.into()];
        }
        let names = self.files_under(path).into_iter().filter(|name| is_pack_file(Path::new(name)));
        names.map(|name| path.join(name)).collect()
    }
}
