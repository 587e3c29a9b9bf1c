//! A large `state` or `save` that stands alone is kept apart from the rest of a snapshot. For as long as it does not
//! change it is then encoded once, and shared by every snapshot.

use std::sync::Arc;

use mlua::{Error, Lua, Table};
use xxhash_rust::xxh3::xxh3_64;

use super::{Graph, KnownTables};
use crate::{
    Result,
    lua::raw::{Digest, digest, scan},
};

/// A table that reaches more entries than this is large.
pub(crate) const LARGE_ENTRIES: usize = 10_000;

/// The graph of one root, in postcard's encoding.
pub(crate) struct LargeRoot {
    bytes: Vec<u8>,
    hash: u64,
    digest: u128,
}

/// Nothing when the root reaches an entity, a definition, a metatable without a name, or anything that cannot be kept.
pub(crate) fn plain_digest(
    lua: &Lua,
    known_tables: &KnownTables,
    root: &Table,
    limit: usize,
) -> Result<Option<Digest>> {
    let is_special = |address, metatable| {
        known_tables.definition(address).is_some()
            || metatable != 0 && known_tables.classes().name_at(metatable).is_none()
    };
    digest(lua, root, limit, &is_special)
}

impl LargeRoot {
    /// Gives `last` again if the root is as it was then. Nothing when it has a key that cannot be kept.
    pub(crate) fn of(
        lua: &Lua,
        known_tables: &KnownTables,
        root: &Table,
        digest: &Digest,
        last: Option<Arc<Self>>,
    ) -> Result<Option<Arc<Self>>> {
        if let Some(last) = last.filter(|last| last.digest == digest.hash) {
            return Ok(Some(last));
        }
        let mut scan = scan(lua, &lua.create_sequence_from([root])?, &[usize::MAX], &|_| true)?;
        let Ok(graph) = Graph::of(&mut scan, known_tables, 1) else { return Ok(None) };
        let bytes = postcard::to_stdvec(&graph).map_err(Error::external)?;
        Ok(Some(Arc::new(Self { hash: xxh3_64(&bytes), bytes, digest: digest.hash })))
    }

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// In bytes.
    pub(crate) fn size(&self) -> usize {
        self.bytes.len()
    }

    pub(crate) fn graph(&self) -> Result<Graph> {
        postcard::from_bytes(&self.bytes).map_err(Error::external)
    }
}
