//! The packs being loaded, who depends on whom, and places within them.

use std::{borrow::Cow, collections::HashMap, sync::Arc};

use crate::{
    Pack, Problem,
    hints::{excerpt, hint},
    pack_index::{BASE, PackIndex},
    yaml::{Document, ValueNumber, Yaml},
};

/// A place in a content file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Location {
    pack: PackIndex,
    file: u32,
    value: ValueNumber,
}

impl Location {
    pub(crate) fn pack(self) -> PackIndex {
        self.pack
    }

    pub(crate) fn value(self) -> ValueNumber {
        self.value
    }

    pub(crate) fn file(self) -> u32 {
        self.file
    }

    /// The place of another value in the same file.
    pub(crate) fn to(self, value: &Yaml) -> Self {
        Self { value: value.at, ..self }
    }
}

/// A top-level entry of a content file: `kinds`, `patches`, or a kind with its definitions.
pub(crate) struct ContentSection<'a> {
    pub key: &'a str,
    pub body: &'a Yaml,
    pub at: Location,
}

/// Why one pack cannot refer to another.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DependencyError {
    #[error("`{0}` is not a dependency of this pack; add it to `requires` in pack.yaml")]
    NotDeclared(String),
    #[error("the optional pack `{0}` is not loaded; require it, or use a patch with `optional: true`")]
    OptionalAndAbsent(String),
    #[error("no pack `{pack}` is loaded{hint}")]
    NotLoaded { pack: String, hint: String },
}

pub(crate) struct Scope {
    packs: Vec<Pack>,
    has_renames: bool,
    indices: HashMap<String, PackIndex>,
    /// For each pack, the earlier ones that it builds on.
    builds_on: Vec<Vec<bool>>,
}

impl Scope {
    /// `packs` must be in load order.
    pub(crate) fn new(packs: Vec<Pack>) -> Self {
        let indices: HashMap<_, _> =
            packs.iter().map(|pack| pack.id().to_owned()).zip(PackIndex::all(packs.len())).collect();
        let mut builds_on: Vec<Vec<bool>> = Vec::new();
        for (pack, index) in packs.iter().zip(PackIndex::all(packs.len())) {
            let mut row: Vec<bool> =
                PackIndex::all(index.position() + 1).map(|other| !other.is_mod() || other == index).collect();
            let needed = pack.manifest().dependencies().filter_map(|id| indices.get(id).copied());
            for other in needed.filter(|other| *other < index) {
                for (own, theirs) in row.iter_mut().zip(&builds_on[other.position()]) {
                    *own |= theirs;
                }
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

    /// In load order.
    pub(crate) fn packs(&self) -> &[Pack] {
        &self.packs
    }

    pub(crate) fn pack(&self, index: PackIndex) -> &Pack {
        &self.packs[index.position()]
    }

    pub(crate) fn indexes(&self) -> impl Iterator<Item = PackIndex> + use<> {
        PackIndex::all(self.packs.len())
    }

    pub(crate) fn has_renames(&self) -> bool {
        self.has_renames
    }

    /// What a full id is called now.
    pub(crate) fn current_id<'a>(&self, id: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
        let id = id.into();
        if self.has_renames
            && let Some((pack, name)) = id.split_once(':')
            && let Some(index) = self.index(pack)
            && let Some(renamed) = self.pack(index).manifest().renamed.get(name)
        {
            return Cow::Owned(format!("{pack}:{renamed}"));
        }
        id
    }

    pub(crate) fn index(&self, id: &str) -> Option<PackIndex> {
        self.indices.get(id).copied()
    }

    pub(crate) fn id(&self, pack: PackIndex) -> &str {
        self.pack(pack).id()
    }

    /// Whether `other` is `pack` itself, the game or `base` under it, or a dependency at any remove.
    pub(crate) fn builds_on(&self, pack: PackIndex, other: PackIndex) -> bool {
        self.builds_on[pack.position()].get(other.position()) == Some(&true)
    }

    /// Whether `other` is an optional dependency of `pack` that is not loaded.
    pub(crate) fn is_absent(&self, pack: PackIndex, other: &str) -> bool {
        self.index(other).is_none() && self.pack(pack).manifest().optional.contains_key(other)
    }

    /// The pack called `other`, if `pack` may refer to it.
    pub(crate) fn dependency(&self, pack: PackIndex, other: &str) -> Result<PackIndex, DependencyError> {
        let manifest = self.pack(pack).manifest();
        match self.index(other) {
            Some(index) if index == BASE || index == pack || manifest.depends_on(other) => Ok(index),
            Some(_) => Err(DependencyError::NotDeclared(other.to_owned())),
            None if self.is_absent(pack, other) => Err(DependencyError::OptionalAndAbsent(other.to_owned())),
            None => Err(DependencyError::NotLoaded {
                pack: excerpt(other),
                hint: hint(other, self.packs.iter().map(Pack::id)),
            }),
        }
    }

    pub(crate) fn document(&self, at: Location) -> &Arc<Document> {
        &self.pack(at.pack()).documents()[at.file as usize]
    }

    /// The whole of each content file of a pack.
    pub(crate) fn roots(&self, pack: PackIndex) -> impl Iterator<Item = (Location, &Yaml)> {
        self.pack(pack).documents().iter().enumerate().flat_map(move |(file, document)| {
            document
                .roots
                .iter()
                .map(move |root| (Location { pack, file: file as u32, value: root.at }, root))
        })
    }

    pub(crate) fn sections_of(&self, pack: PackIndex) -> impl Iterator<Item = ContentSection<'_>> {
        self.roots(pack).flat_map(|(at, root)| {
            root.entries().unwrap_or_default().iter().map(move |(key, body)| ContentSection {
                key,
                body,
                at: at.to(body),
            })
        })
    }

    /// Every pack's sections, in load order.
    pub(crate) fn sections(&self) -> impl Iterator<Item = ContentSection<'_>> {
        self.indexes().flat_map(|pack| self.sections_of(pack))
    }

    /// Whether `name` is probably defined in a file of `pack` that could not be parsed. The error in that
    /// file is then enough, and every use of the name need not be one too.
    pub(crate) fn may_be_unread(&self, pack: PackIndex, name: &str) -> bool {
        let key = format!(" {name}:");
        self.pack(pack).documents().iter().any(|document| document.broken && document.text.contains(&key))
    }

    pub(crate) fn line(&self, at: Location) -> u32 {
        self.document(at).line(at.value)
    }

    pub(crate) fn error(&self, at: Location, message: impl Into<String>) -> Problem {
        self.document(at).error(self.id(at.pack()), at.value, message)
    }

    /// `pack:file:line`, for a message that names a second place.
    pub(crate) fn place(&self, at: Location) -> String {
        format!("{}:{}:{}", self.id(at.pack()), self.document(at).path, self.line(at))
    }
}
