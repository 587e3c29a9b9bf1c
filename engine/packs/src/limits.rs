//! How much a pack may hold. `docs/packs.md` lists the same figures.

/// Bytes in one file.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// Bytes in one YAML file.
pub const MAX_YAML_BYTES: usize = 8 << 20;
/// Bytes in all of a pack's files, unpacked.
pub const MAX_PACK_BYTES: usize = 512 << 20;
/// Files and folders in a pack.
pub const MAX_FILES: usize = 20_000;
/// Folders within folders, maps and lists within each other, and steps in a patch's path.
pub const MAX_DEPTH: usize = 64;
/// Links in a chain of `extends`, or of colours that name colours.
pub const MAX_CHAIN: usize = 64;
/// Values that a pack makes, counting each copy made by an alias, `extends`, a default or a patch.
pub const MAX_VALUES: usize = 4_000_000;
/// Values that one file's aliases add to it.
pub const MAX_ALIASED_VALUES: usize = 200_000;
/// Kinds that one pack declares.
pub const MAX_KINDS: usize = 1_000;
/// Characters in an id or a kind's name.
pub const MAX_ID_LENGTH: usize = 128;
/// Problems reported for one pack.
pub const MAX_PROBLEMS: usize = 500;
/// Ticks a second.
pub const MAX_TICK_RATE: u32 = 1_000;
/// Logical pixels along a side of the screen.
pub const MAX_SCREEN_SIDE: u32 = 16_384;
/// Online boards of one game.
pub const MAX_BOARDS: usize = 32;

/// How many values a piece of text counts as.
pub(crate) fn text_weight(text: &str) -> usize {
    1 + text.len() / 64
}
