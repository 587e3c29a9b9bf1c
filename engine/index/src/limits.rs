//! How much an index may hold. Lengths of text are in characters.

/// Bytes in `index.json`.
pub const MAX_INDEX_BYTES: u64 = 64 << 20;
/// Bytes in a published zip.
pub const MAX_ZIP_BYTES: u64 = 128 << 20;
/// Bytes in a version's picture.
pub const MAX_PICTURE_BYTES: u64 = 512 << 10;
/// Versions of one pack.
pub const MAX_VERSIONS: usize = 1_000;
/// A version, a name, an author, a tag or a licence.
pub const MAX_NAME_LENGTH: usize = 200;
/// A path, a homepage, or a field that two mods clash over.
pub const MAX_PATH_LENGTH: usize = 1_000;
/// A description, or a note of changes.
pub const MAX_NOTE_LENGTH: usize = 10_000;
/// A version's authors, its tags, or the fields that are listed for one clash.
pub const MAX_LIST_ITEMS: usize = 50;
/// Packs under one of `requires`, `optional`, `conflicts`, `games` and `clashes`.
pub const MAX_NAMED_PACKS: usize = 1_000;
