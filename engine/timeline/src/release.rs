//! The rules of the shipped games and mods as each release had them, so that its replays play with nothing to fetch.
//! `tools/keep-released` writes what is embedded here, which is only what differs from today's packs.

use std::collections::BTreeMap;

use coinop_packs::{Pack, Problem};

use crate::PackNote;

/// By their paths under `released/`.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/released.rs"));

/// A published version of Coinop.
#[derive(Clone, Copy)]
pub struct Release {
    pub version: &'static str,
}

impl Release {
    pub fn all() -> impl Iterator<Item = Self> {
        FILES.iter().filter_map(|(path, _)| Some(Self { version: path.strip_suffix("/fingerprints")? }))
    }

    /// The id and the fingerprint of each pack that it shipped.
    pub fn fingerprints(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.lines("fingerprints").filter_map(|line| line.split_once(' '))
    }

    pub fn shipped(self, note: &PackNote) -> bool {
        self.fingerprints().any(|(id, fingerprint)| id == note.id && fingerprint == note.fingerprint)
    }

    /// A shipped pack with this release's rules, and today's art and sound.
    pub fn restore(self, today: &Pack) -> Result<Pack, Vec<Problem>> {
        let mut files: BTreeMap<&str, &[u8]> =
            today.paths().filter_map(|path| Some((path, &**today.file(path)?))).collect();
        let folder = format!("{}/", today.id());
        for added in self.lines("added").filter_map(|path| path.strip_prefix(&folder)) {
            files.remove(added);
        }
        let changed = format!("{}/changed/{folder}", self.version);
        files.extend(FILES.iter().filter_map(|&(path, bytes)| Some((path.strip_prefix(&changed)?, bytes))));
        Pack::from_files(today.origin(), files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())))
    }

    /// A pack that it shipped and that ships no more, all of whose files are kept.
    pub fn retired(self, id: &str) -> Option<Pack> {
        let folder = format!("{}/changed/{id}/", self.version);
        let file =
            |&(path, bytes): &(&str, &[u8])| Some((path.strip_prefix(&folder)?.to_owned(), bytes.to_vec()));
        if !self.lines("retired").any(|retired| retired == id) {
            return None;
        }
        Pack::from_files(id, FILES.iter().filter_map(file)).ok()
    }

    fn lines(self, name: &str) -> impl Iterator<Item = &'static str> + use<> {
        let wanted = format!("{}/{name}", self.version);
        let file = FILES.iter().find(|(path, _)| *path == wanted);
        file.and_then(|&(_, bytes)| str::from_utf8(bytes).ok()).unwrap_or_default().lines()
    }
}
