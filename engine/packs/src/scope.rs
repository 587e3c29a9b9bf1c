//! The packs being loaded, who depends on whom, and places within them.

use std::collections::HashMap;

use crate::{
    Pack, Problem,
    document::{Document, Yaml},
};

pub(crate) const BASE: usize = 0;
pub(crate) const GAME: usize = 1;

/// A place in a content file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pack: u32,
    file: u32,
    offset: u32,
}

impl Spot {
    /// The pack's place in the load order.
    pub(crate) fn pack(self) -> usize {
        self.pack as usize
    }

    /// The place of another value in the same file.
    pub(crate) fn to(self, value: &Yaml) -> Self {
        Self { offset: value.at, ..self }
    }
}

/// A top-level entry of a content file: `kinds`, `patches`, or a kind with its definitions.
pub(crate) struct Section<'a> {
    pub key: &'a str,
    pub body: &'a Yaml,
    pub at: Spot,
}

pub(crate) struct Scope {
    pub packs: Vec<Pack>,
    pub has_renames: bool,
    indices: HashMap<String, usize>,
    /// For each pack, the earlier ones that it builds on.
    builds_on: Vec<Vec<bool>>,
}

impl Scope {
    /// `packs` must be in load order.
    pub(crate) fn new(packs: Vec<Pack>) -> Self {
        let indices: HashMap<_, _> =
            packs.iter().enumerate().map(|(index, pack)| (pack.id().to_owned(), index)).collect();
        let mut builds_on: Vec<Vec<bool>> = Vec::new();
        for (index, pack) in packs.iter().enumerate() {
            let mut row: Vec<bool> = (0..=index).map(|other| other <= GAME || other == index).collect();
            let needed = pack.manifest().dependencies().filter_map(|id| indices.get(id).copied());
            for other in needed.filter(|other| *other < index) {
                row.iter_mut().zip(&builds_on[other]).for_each(|(own, theirs)| *own |= theirs);
            }
            builds_on.push(row);
        }
        let has_renames = packs.iter().any(|pack| !pack.manifest().renamed.is_empty());
        Self { packs, has_renames, indices, builds_on }
    }

    /// Whether the same packs build on each other in the same way.
    pub(crate) fn has_the_shape_of(&self, other: &Self) -> bool {
        self.indices == other.indices && self.builds_on == other.builds_on
    }

    pub(crate) fn index(&self, id: &str) -> Option<usize> {
        self.indices.get(id).copied()
    }

    pub(crate) fn id(&self, pack: usize) -> &str {
        self.packs[pack].id()
    }

    /// Whether `other` is `pack` itself, the game or `base` under it, or a dependency at any remove.
    pub(crate) fn builds_on(&self, pack: usize, other: usize) -> bool {
        self.builds_on[pack].get(other) == Some(&true)
    }

    /// Whether `other` is an optional dependency of `pack` that is not loaded.
    pub(crate) fn is_absent(&self, pack: usize, other: &str) -> bool {
        self.index(other).is_none() && self.packs[pack].manifest().optional.contains_key(other)
    }

    /// The pack called `other`, if `pack` may refer to it.
    pub(crate) fn dependency(&self, pack: usize, other: &str) -> Result<usize, String> {
        let manifest = self.packs[pack].manifest();
        match self.index(other) {
            Some(index) if index == BASE || index == pack || manifest.depends_on(other) => Ok(index),
            Some(_) => {
                Err(format!("`{other}` is not a dependency of this pack; add it to `requires` in pack.yaml"))
            }
            None if self.is_absent(pack, other) => Err(format!(
                "the optional pack `{other}` is not loaded; require it, or use a patch with `optional: true`"
            )),
            None => {
                let hint = crate::problem::hint(other, self.packs.iter().map(Pack::id));
                Err(format!("no pack `{}` is loaded{hint}", crate::problem::excerpt(other)))
            }
        }
    }

    pub(crate) fn document(&self, at: Spot) -> &Document {
        &self.packs[at.pack()].documents()[at.file as usize]
    }

    /// The whole of each content file of a pack.
    pub(crate) fn roots(&self, pack: usize) -> impl Iterator<Item = (Spot, &Yaml)> {
        self.packs[pack].documents().iter().enumerate().flat_map(move |(file, document)| {
            document
                .roots
                .iter()
                .map(move |root| (Spot { pack: pack as u32, file: file as u32, offset: root.at }, root))
        })
    }

    pub(crate) fn sections_of(&self, pack: usize) -> impl Iterator<Item = Section<'_>> {
        self.roots(pack).flat_map(|(at, root)| {
            root.entries().unwrap_or_default().iter().map(move |(key, body)| Section {
                key,
                body,
                at: at.to(body),
            })
        })
    }

    /// Every pack's sections, in load order.
    pub(crate) fn sections(&self) -> impl Iterator<Item = Section<'_>> {
        (0..self.packs.len()).flat_map(|pack| self.sections_of(pack))
    }

    /// Whether `name` is probably defined in a file of `pack` that could not be parsed. The error in that
    /// file is then enough, and every use of the name need not be one too.
    pub(crate) fn may_be_unread(&self, pack: usize, name: &str) -> bool {
        let key = format!(" {name}:");
        self.packs[pack].documents().iter().any(|document| document.broken && document.text.contains(&key))
    }

    pub(crate) fn line(&self, at: Spot) -> u32 {
        self.document(at).line(at.offset)
    }

    pub(crate) fn error(&self, at: Spot, message: impl Into<String>) -> Problem {
        self.document(at).error(self.id(at.pack()), at.offset, message)
    }

    /// `pack:file:line`, for a message that names a second place.
    pub(crate) fn place(&self, at: Spot) -> String {
        format!("{}:{}:{}", self.id(at.pack()), self.document(at).path, self.line(at))
    }
}
