//! How much a pack may hold. `docs/limits.md` is generated from these figures.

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
/// Brackets that are open at one point of a YAML file, counting those in text.
pub const MAX_OPEN_BRACKETS: usize = 4096;
/// Bytes in a patch's target or path.
pub const MAX_PATH_BYTES: usize = 2048;
/// Links in a chain of `extends`, of colours that name colours, or of renamed ids.
pub const MAX_CHAIN: usize = 64;
/// Values in a pack at each stage: in its YAML, copied by `extends` and patches, and in its finished definitions.
pub const MAX_VALUES: usize = 4_000_000;
/// Fields that are looked for in a pack's definitions, whether they are there or not.
pub const MAX_FIELD_LOOKUPS: usize = 64_000_000;
/// Values in one file, with its aliases written out, beyond one for each of its bytes.
pub const MAX_ALIASED_VALUES: usize = 200_000;
/// Aliases followed in a file, for each key and value written in it. `serde_yaml` sets this one.
pub const MAX_ALIAS_REPEATS: usize = 100;
/// Kinds that one pack declares or adds fields to.
pub const MAX_KINDS: usize = 1_000;
/// Characters in an id or a kind's name.
pub const MAX_ID_LENGTH: usize = 128;
/// Problems reported for one pack.
pub const MAX_PROBLEMS: usize = 500;
/// Ticks a second.
pub const MAX_TICK_RATE: u32 = 1_000;
/// Local players of one game.
pub const MAX_PLAYERS: u32 = 4;
/// Logical pixels along a side of the screen.
pub const MAX_SCREEN_SIDE: u32 = 16_384;
/// Each run of this many bytes in a text or a key counts as one more value.
pub const TEXT_BYTES_PER_VALUE: usize = 64;

/// How many values a piece of text counts as.
pub(crate) fn text_weight(text: &str) -> usize {
    1 + text.len() / TEXT_BYTES_PER_VALUE
}
