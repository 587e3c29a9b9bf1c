//! A pack's manifest and files, held in memory.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt, io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use xxhash_rust::xxh3::Xxh3;

use crate::{
    Manifest, Problem, archive,
    disk::{self, Extras, GatheredFiles, is_extra},
    limits::MAX_VALUES,
    manifest,
    memo::Memo,
    misnamed,
    names::{self, MANIFESTS, is_pack_file},
    text,
    yaml::{Document, ValueNumber},
};

/// One game, mod or `base`. Clones share the files, and the YAML is parsed once for all of them.
#[derive(Clone)]
pub struct Pack(Arc<PackContents>);

struct PackContents {
    manifest: Manifest,
    manifest_source: Arc<Document>,
    origin: String,
    folder: Option<PathBuf>,
    files: BTreeMap<String, Arc<[u8]>>,
    /// One for each file.
    memos: BTreeMap<String, Arc<Memo>>,
    extras: Extras,
    /// Files and folders beside the manifest that were not read, and that look meant for the pack.
    strays: BTreeSet<String>,
    digest: OnceLock<u64>,
    documents: OnceLock<Vec<Arc<Document>>>,
    by_lower_case: OnceLock<HashMap<String, String>>,
}

impl Pack {
    /// Reads a folder or a zip.
    pub fn open(path: &Path) -> Result<Pack, Vec<Problem>> {
        Self::open_again(path, &[])
    }

    /// The same, keeping what was made from each file that is unchanged since one of the `earlier` packs.
    pub fn open_again(path: &Path, earlier: &[Pack]) -> Result<Pack, Vec<Problem>> {
        let (gathered, is_folder) = disk::gather(path);
        Self::assemble(&path.to_string_lossy(), is_folder.then(|| path.to_owned()), gathered, earlier)
    }

    /// The files on disk that the pack at `path` is made of: a zip, or some of those in a folder.
    pub fn files_at(path: &Path) -> Vec<PathBuf> {
        disk::files_at(path)
    }

    /// Makes a pack from paths and their contents. `origin` says where they came from, for messages.
    pub fn from_files(
        origin: &str,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Pack, Vec<Problem>> {
        let mut gathered = GatheredFiles::default();
        for (name, bytes) in files {
            let Some(path) = gathered.enclose(&name) else { continue };
            if is_extra(&path) {
                gathered.extras.read(&path, Ok(&*bytes));
            }
            if !is_pack_file(Path::new(&path)) {
                continue;
            }
            if !gathered.has_room() {
                break;
            }
            gathered.add(path, bytes);
        }
        Self::assemble(origin, None, gathered, &[])
    }

    /// `origin` says where the bytes came from, for messages.
    pub fn from_zip(origin: &str, bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        Self::assemble(origin, None, disk::unzip(bytes), &[])
    }

    pub(crate) fn assemble(
        origin: &str,
        folder: Option<PathBuf>,
        mut gathered: GatheredFiles,
        earlier: &[Pack],
    ) -> Result<Pack, Vec<Problem>> {
        let files = gathered.files.drain(..).map(|(path, bytes)| (path, bytes.into())).collect();
        Self::assemble_from(origin, folder, files, gathered, earlier)
    }

    /// `gathered` has all but the files.
    fn assemble_from(
        origin: &str,
        folder: Option<PathBuf>,
        files: BTreeMap<String, Arc<[u8]>>,
        gathered: GatheredFiles,
        earlier: &[Pack],
    ) -> Result<Pack, Vec<Problem>> {
        let mut problems = gathered.problems;
        let mut name = origin.to_owned();
        if let Some((path, bytes)) = MANIFESTS.iter().find_map(|path| files.get_key_value(*path)) {
            let manifest_source = Arc::new(Document::parse(origin, path, bytes, &mut { MAX_VALUES }));
            name = manifest::id(&manifest_source).unwrap_or(name);
            match manifest::read(&manifest_source, &files) {
                Ok(manifest) if problems.is_empty() => {
                    let origin = origin.to_owned();
                    let earlier = earlier.iter().find(|pack| pack.id() == manifest.id);
                    let memo = |path: &str, bytes| {
                        earlier
                            .filter(|pack| pack.file(path) == Some(bytes))
                            .map(|pack| pack.0.memos[path].clone())
                    };
                    let memos = files
                        .iter()
                        .map(|(path, bytes)| (path.clone(), memo(path, bytes).unwrap_or_default()))
                        .collect();
                    let inner = PackContents {
                        manifest,
                        manifest_source,
                        origin,
                        folder,
                        files,
                        memos,
                        extras: gathered.extras,
                        strays: gathered.strays,
                        digest: OnceLock::new(),
                        documents: OnceLock::new(),
                        by_lower_case: OnceLock::new(),
                    };
                    return Ok(Pack(Arc::new(inner)));
                }
                Ok(_) => {}
                Err(found) => problems.extend(found),
            }
        } else if problems.is_empty() {
            let message = match gathered
                .strays
                .iter()
                .find(|name| misnamed::meant(name) == Some(MANIFESTS[0]))
            {
                Some(name) => format!("there is no `pack.yaml` here; rename `{name}` to exactly that"),
                None => {
                    "there is no `pack.yaml` here; a pack needs one, with `id`, `kind`, `version` and `api`"
                        .into()
                }
            };
            problems.push(Problem::error("", MANIFESTS[0], 1, message));
        }
        Err(problems.into_iter().map(|problem| Problem { pack: name.clone(), ..problem }).collect())
    }

    /// The same pack with one file added or replaced, keeping all that was made from the others.
    pub fn with_file(&self, path: &str, bytes: &[u8]) -> Result<Pack, Vec<Problem>> {
        let mut files = self.0.files.clone();
        files.insert(path.to_owned(), bytes.into());
        let rest = GatheredFiles::beside_files(self.0.extras.clone(), self.0.strays.clone());
        Self::assemble_from(self.origin(), self.0.folder.clone(), files, rest, std::slice::from_ref(self))
    }

    pub fn id(&self) -> &str {
        &self.0.manifest.id
    }

    pub fn manifest(&self) -> &Manifest {
        &self.0.manifest
    }

    /// The path or label that the pack came from.
    pub fn origin(&self) -> &str {
        &self.0.origin
    }

    /// The folder to watch, if the pack was read from one.
    pub fn folder(&self) -> Option<&Path> {
        self.0.folder.as_deref()
    }

    /// A file, by its exact path from the pack's root, with forward slashes.
    pub fn file(&self, path: &str) -> Option<&Arc<[u8]>> {
        self.0.files.get(path)
    }

    /// A file decoded from UTF-8 or UTF-16, with no byte order mark, and with lines ending in `\n`.
    pub fn text(&self, path: &str) -> Option<Result<String, Problem>> {
        let decoded = text::decode_text(self.file(path)?);
        Some(decoded.map_err(|error| Problem::error(self.id(), path, error.line, error.message)))
    }

    /// What `make` makes from a file, which must depend on nothing but the file and the pack's id. It is made once,
    /// and not again after [`Self::open_again`] unless the file has changed.
    pub fn made_from<T: Any + Clone + Send + Sync>(
        &self,
        path: &str,
        make: impl Fn(&Arc<[u8]>) -> T,
    ) -> Option<T> {
        let bytes = self.file(path)?;
        Some(self.0.memos[path].made.by(|| make(bytes)))
    }

    /// Every file's path, sorted.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.files.keys().map(String::as_str)
    }

    /// The licences and READMEs beside the manifest, by path. They are not among [`Self::paths`].
    pub fn extras(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.extras.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// A warning for each licence or README that a copy of this pack would lack.
    pub fn extras_left_out(&self) -> impl Iterator<Item = Problem> {
        let warn = |(path, reason): &(String, String)| {
            Problem::warning(self.id(), path, 0, format!("left out, because {reason}"))
        };
        self.0.extras.left_out.iter().map(warn)
    }

    /// With its licences and READMEs. The same files give the same bytes, whatever their dates and permissions, and on
    /// every system.
    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let files = self.0.files.iter().map(|(path, bytes)| (path.as_str(), &**bytes));
        archive::zip(files.chain(self.extras()))
    }

    /// A hash of every path and byte.
    pub fn digest(&self) -> u64 {
        *self.0.digest.get_or_init(|| {
            let mut hash = Xxh3::new();
            for (path, bytes) in &self.0.files {
                for part in [path.as_bytes(), bytes] {
                    hash.update(&(part.len() as u64).to_le_bytes());
                    hash.update(part);
                }
            }
            hash.digest()
        })
    }

    /// The real path of the file that `path` names when letter case is ignored.
    pub fn real_path(&self, path: &str) -> Option<&str> {
        let index = || self.paths().map(|path| (path.to_lowercase(), path.to_owned())).collect();
        let exact = self.0.files.get_key_value(path).map(|(path, _)| path);
        exact
            .or_else(|| self.0.by_lower_case.get_or_init(index).get(&path.to_lowercase()))
            .map(String::as_str)
    }

    /// A warning for each file that only its name keeps from being read.
    pub(crate) fn misnamed_files(&self) -> Vec<Problem> {
        misnamed::warnings(self.id(), &self.0.files, &self.0.strays)
    }

    /// The YAML files under `content/`, in the order of their paths.
    pub(crate) fn documents(&self) -> &[Arc<Document>] {
        self.0.documents.get_or_init(|| {
            let mut budget = MAX_VALUES;
            let is_yaml = |path: &str| {
                path.starts_with("content/") && matches!(&*names::extension(path), "yaml" | "yml")
            };
            let files = self.0.files.iter().filter(|(path, _)| is_yaml(path));
            files
                .map(|(path, bytes)| self.0.memos[path].document(self.id(), path, bytes, &mut budget))
                .collect()
        })
    }

    pub(crate) fn manifest_source(&self) -> &Document {
        &self.0.manifest_source
    }

    /// An error at the manifest's entry that `keys` lead to.
    pub(crate) fn manifest_error(&self, keys: &[&str], message: impl Into<String>) -> Problem {
        let source = &self.0.manifest_source;
        let entry =
            source.roots.first().map(|root| keys.iter().fold(root, |map, key| map.get(key).unwrap_or(map)));
        source.error(self.id(), entry.map_or(ValueNumber::FILE_START, |entry| entry.at), message)
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Pack({} {} from {})", self.id(), self.manifest().version, self.origin())
    }
}
