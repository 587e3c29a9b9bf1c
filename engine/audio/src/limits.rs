//! What a definition may ask for. The bounds of single fields stand beside those fields.

/// The length of a sound, from a file or synthesised.
pub const MAX_SOUND_SECONDS: f32 = 30.0;
/// The length of music from a file.
pub const MAX_MUSIC_FILE_SECONDS: f32 = 600.0;
/// The length of synthesised music.
pub const MAX_SONG_SECONDS: f32 = 300.0;
/// Decoded frames of one file, which bounds memory whatever its sample rate.
pub const MAX_FILE_FRAMES: usize = 600 * 48_000;
/// Samples a second in a file.
pub const MIN_SAMPLE_RATE: u32 = 4_000;
pub const MAX_SAMPLE_RATE: u32 = 384_000;
pub const MAX_CHANNELS: usize = 2;
/// Layers of one sound or instrument.
pub const MAX_LAYERS: usize = 16;
pub const MAX_HARMONICS: usize = 32;
pub const MAX_CHORD_NOTES: usize = 8;
/// Notes in one definition, with repeats written out, and those of its patterns.
pub const MAX_NOTES: usize = 50_000;
/// Steps in one line of notation.
pub const MAX_STEPS: u32 = 16_384;
/// How long every layer of every note of a sound rings, added up. This bounds the synthesiser's work.
pub const MAX_SOUND_RING_SECONDS: f32 = 300.0;
/// The same for a piece of music.
pub const MAX_SONG_RING_SECONDS: f32 = 10_000.0;
/// The game's sounds playing at once, besides loops. All the mods together have as many again.
pub const MAX_VOICES: usize = 32;
/// Copies of one sound playing at once.
pub const MAX_COPIES: usize = 8;
