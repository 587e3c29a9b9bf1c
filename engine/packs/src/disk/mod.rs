//! Reads a pack's files from a folder or a zip. Nothing else in the crate touches the disk.

mod extras;

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, BufReader, Cursor, ErrorKind, Read, Seek},
    path::{Path, PathBuf},
};

use zip::ZipArchive;

pub(crate) use self::extras::{Extras, is_extra};
use crate::{
    Problem,
    limits::{MAX_DEPTH, MAX_FILE_BYTES, MAX_FILES, MAX_PACK_BYTES},
    misnamed,
    names::{self, MANIFESTS, is_pack_file},
};

const LINK: &str = "this is a link, which could lead out of the pack; put the file itself here";

/// Files as they are gathered, held to the limits. Problems have no pack yet, as the manifest is unread.
#[derive(Default)]
pub(crate) struct GatheredFiles {
    pub files: Vec<(String, Vec<u8>)>,
    pub extras: Extras,
    pub problems: Vec<Problem>,
    /// The names at the top that were passed over, and that look meant for the pack.
    pub strays: BTreeSet<String>,
    /// When there is a list, every other file is taken to be empty.
    only: Option<Vec<String>>,
    entries: usize,
    bytes: usize,
}

impl GatheredFiles {
    pub(crate) fn beside_files(extras: Extras, strays: BTreeSet<String>) -> Self {
        Self { extras, strays, ..Self::default() }
    }

    pub(crate) fn refuse(&mut self, file: &str, message: impl Into<String>) {
        self.problems.push(Problem::error("", file, 1, message));
    }

    /// Counts one more file or folder. Once this is false, reading must stop.
    pub(crate) fn has_room(&mut self) -> bool {
        self.entries += 1;
        if self.entries == MAX_FILES + 1 {
            self.refuse("", format!("this pack has more than the limit of {MAX_FILES} files"));
        }
        self.entries <= MAX_FILES && self.bytes <= MAX_PACK_BYTES
    }

    /// The tidy form of a path given from outside.
    pub(crate) fn enclose(&mut self, name: &str) -> Option<String> {
        let path = names::join("", name);
        if path.is_none() {
            self.refuse(name, "this path leads out of the pack");
        }
        path
    }

    pub(crate) fn add(&mut self, path: String, bytes: Vec<u8>) {
        self.bytes += bytes.len();
        if bytes.len() > MAX_FILE_BYTES {
            self.too_large(&path);
        } else if self.bytes > MAX_PACK_BYTES {
            self.refuse(
                &path,
                format!("with this file the pack is over the limit of {} MiB", MAX_PACK_BYTES >> 20),
            );
        } else {
            self.files.push((path, bytes));
        }
    }

    fn pass_over(&mut self, path: &str) {
        let top = path.split('/').next().filter(|top| misnamed::meant(top).is_some());
        self.strays.extend(top.map(str::to_owned));
    }

    fn too_large(&mut self, path: &str) {
        self.refuse(path, format!("this file is over the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }

    /// `size` is only a claim, so the bytes really read are capped too.
    fn read(&mut self, path: &str, size: u64, source: impl Read) -> io::Result<()> {
        if self.only.as_ref().is_some_and(|only| only.iter().all(|wanted| wanted != path)) {
            self.add(path.to_owned(), Vec::new());
            return Ok(());
        }
        if size > MAX_FILE_BYTES as u64 {
            self.too_large(path);
            return Ok(());
        }
        let mut bytes = Vec::with_capacity(size as usize);
        let outcome = source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        self.add(path.to_owned(), bytes);
        outcome?;
        Ok(())
    }

    fn read_folder(&mut self, root: &Path, folder: &Path, depth: usize) -> io::Result<()> {
        let mut entries = fs::read_dir(root.join(folder))?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let relative = folder.join(entry.file_name());
            if !is_pack_file(&relative) {
                self.pass_over(&relative.to_string_lossy());
                continue;
            }
            if !self.has_room() {
                break;
            }
            let Some(path) = self.enclose(&relative.to_string_lossy()) else { continue };
            let outcome = entry.metadata().and_then(|about| {
                if about.is_symlink() {
                    self.refuse(&path, LINK);
                } else if about.is_dir() && depth >= MAX_DEPTH {
                    self.refuse(&path, format!("folders nest more than {MAX_DEPTH} deep here"));
                } else if about.is_dir() {
                    self.read_folder(root, &relative, depth + 1)?;
                } else if about.is_file() {
                    self.read(&path, about.len(), File::open(entry.path())?)?;
                }
                Ok(())
            });
            // A file that an editor has just taken away is simply not in the pack.
            if let Some(error) = outcome.err().filter(|error| error.kind() != ErrorKind::NotFound) {
                self.refuse(&path, format!("this cannot be read: {error}"));
            }
        }
        Ok(())
    }

    fn read_zip(&mut self, source: impl Read + Seek) -> zip::result::ZipResult<()> {
        let mut archive = ZipArchive::new(source)?;
        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            // Many tools write UTF-8 names without saying so.
            let name =
                str::from_utf8(entry.name_raw()).map_or_else(|_| entry.name(), |name| Ok(name.into()))?;
            if !self.has_room() {
                return Ok(());
            }
            if let Some(path) = self.enclose(&name)
                && !entry.is_dir()
            {
                entries.push((index, path, entry.is_symlink()));
            }
        }
        let root = match outermost_packs(entries.iter().map(|(_, path, _)| path.as_str())).as_slice() {
            [] => {
                for (_, path, _) in &entries {
                    self.pass_over(path.rsplit('/').next().unwrap_or(path));
                }
                return Ok(());
            }
            [root] => (*root).to_owned(),
            [first, second, ..] => {
                self.refuse(
                    "",
                    format!("this zip holds several packs (`{first}`, `{second}`); zip each by itself"),
                );
                return Ok(());
            }
        };
        for (index, path, is_link) in &entries {
            let Some(path) = path.strip_prefix(&root) else { continue };
            if is_extra(path) && self.only.is_none() {
                if *is_link {
                    self.extras.refuse_link(path);
                } else {
                    self.extras.read(path, archive.by_index(*index).map_err(io::Error::from));
                }
            } else if !is_pack_file(Path::new(path)) {
                self.pass_over(path);
            } else if *is_link {
                self.refuse(path, LINK);
            } else if self.bytes <= MAX_PACK_BYTES {
                let entry = archive.by_index(*index)?;
                self.read(path, entry.size(), entry)?;
            }
        }
        Ok(())
    }
}

/// The least deep folders that hold a manifest, each empty or ending in `/`.
fn outermost_packs<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let depth = |folder: &str| folder.matches('/').count();
    let mut roots: Vec<&str> = paths
        .filter_map(|path| MANIFESTS.iter().find_map(|name| path.strip_suffix(name)))
        .filter(|folder| {
            (folder.is_empty() || folder.ends_with('/')) && !folder.split('/').any(names::is_junk)
        })
        .collect();
    let least = roots.iter().map(|root| depth(root)).min();
    roots.retain(|root| Some(depth(root)) == least);
    roots.sort_unstable();
    roots.dedup();
    roots
}

/// The files at `path`, and whether that is a folder.
pub(crate) fn gather(path: &Path) -> (GatheredFiles, bool) {
    let (mut gathered, is_folder) = gather_into(GatheredFiles::default(), path);
    if is_folder {
        gathered.extras.read_folder(path);
    }
    (gathered, is_folder)
}

/// The files on disk that [`gather`] reads, whether or not they make a sound pack.
pub(crate) fn files_at(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let mut files = extras::files_under(path);
    let mut folders = vec![PathBuf::new()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(path.join(&folder)).into_iter().flatten().flatten() {
            let relative = folder.join(entry.file_name());
            if !is_pack_file(&relative) {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(relative);
            } else {
                files.push(entry.path());
            }
        }
    }
    files
}

pub(crate) fn unzip(bytes: &[u8]) -> GatheredFiles {
    let mut gathered = GatheredFiles::default();
    if let Err(error) = gathered.read_zip(Cursor::new(bytes)) {
        gathered.refuse("", format!("this zip cannot be read: {error}"));
    }
    gathered
}

/// The names of all the files at `path`, with the bytes of just the manifest and one other.
pub(crate) fn skim(path: &Path, also: Option<&String>) -> GatheredFiles {
    let only = MANIFESTS.map(String::from).into_iter().chain(also.cloned()).collect();
    gather_into(GatheredFiles { only: Some(only), ..GatheredFiles::default() }, path).0
}

fn gather_into(mut gathered: GatheredFiles, path: &Path) -> (GatheredFiles, bool) {
    let is_folder = path.is_dir();
    let outcome = if is_folder {
        gathered
            .read_folder(path, Path::new(""), 0)
            .map_err(|error| format!("this folder cannot be read: {error}"))
    } else if path.is_file() {
        File::open(path)
            .map_err(Into::into)
            .and_then(|file| gathered.read_zip(BufReader::new(file)))
            .map_err(|error| format!("a pack is a folder or a zip, and this cannot be read as one: {error}"))
    } else {
        Err("there is no folder or zip at this path".to_owned())
    };
    if let Err(message) = outcome {
        gathered.refuse("", message);
    }
    (gathered, is_folder)
}
