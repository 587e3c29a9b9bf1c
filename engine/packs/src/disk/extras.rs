//! A pack's licences and READMEs. They go with it into a zip, but nothing loads them, so no fault in them stops it.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::names;

/// Bytes in all of a pack's licences and READMEs.
const MAX_EXTRA_BYTES: usize = 16 << 20;
/// Each counts as at least this many bytes, which also limits their number.
const MIN_COUNTED_BYTES: usize = 16 << 10;
const FIRST_WORDS: [&str; 5] = ["readme", "copying", "copyright", "notice", "unlicense"];
/// These may also come later in a name, as in `MIT-LICENSE.txt`.
const LICENCE_WORDS: [&str; 4] = ["license", "licence", "licenses", "licences"];

#[derive(Clone, Default)]
pub(crate) struct Extras {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The path of each that could not be kept, and why.
    pub left_out: Vec<(String, String)>,
    bytes: usize,
}

impl Extras {
    pub(crate) fn read(&mut self, path: &str, source: io::Result<impl Read>) {
        let room = MAX_EXTRA_BYTES.saturating_sub(self.bytes);
        let mut bytes = Vec::new();
        let outcome = source.and_then(|source| source.take(room as u64 + 1).read_to_end(&mut bytes));
        self.bytes += bytes.len().max(MIN_COUNTED_BYTES);
        match outcome {
            Err(error) => self.leave_out(path, format!("it cannot be read: {error}")),
            Ok(_) if self.bytes > MAX_EXTRA_BYTES => {
                let limit = MAX_EXTRA_BYTES >> 20;
                self.leave_out(path, format!("licences and READMEs are over the limit of {limit} MiB"));
            }
            Ok(_) => {
                self.files.insert(path.into(), bytes);
            }
        }
    }

    pub(super) fn refuse_link(&mut self, path: &str) {
        self.leave_out(path, super::LINK.into());
    }

    pub(super) fn read_folder(&mut self, root: &Path) {
        for file in files_under(root) {
            let relative = file.strip_prefix(root).unwrap_or(&file).to_string_lossy();
            let Some(path) = names::join("", &relative) else { continue };
            if file.is_symlink() {
                self.refuse_link(&path);
            } else if file.is_file() {
                self.read(&path, File::open(&file));
            }
        }
    }

    fn leave_out(&mut self, path: &str, reason: String) {
        self.left_out.push((path.into(), reason));
    }
}

/// Whether a path in a pack is a licence or a README beside the manifest, or a file in a folder such as `LICENSES`.
pub(crate) fn is_extra(path: &str) -> bool {
    let (top, inner) = path.split_once('/').unwrap_or((path, ""));
    let top = top.to_lowercase();
    let words: Vec<&str> = top.split(|letter: char| !letter.is_alphabetic()).collect();
    let is_named = if inner.is_empty() {
        FIRST_WORDS.contains(&words[0])
            || words.starts_with(&["read", "me"])
            || words.iter().any(|word| LICENCE_WORDS.contains(word))
    } else {
        LICENCE_WORDS.contains(&top.as_str()) && !inner.contains('/')
    };
    is_named && !path.split('/').any(names::is_junk)
}

/// Those in a pack's folder, in order. No link is followed.
pub(super) fn files_under(root: &Path) -> Vec<PathBuf> {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files = Vec::new();
    for entry in entries(root) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !is_extra(&name) {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            let is_kept = |inner: &fs::DirEntry| is_extra(&format!("{name}/{}", inner.file_name().display()));
            files.extend(entries(&entry.path()).filter(is_kept).map(|inner| inner.path()));
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    files
}
