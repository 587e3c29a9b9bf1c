//! What a definition may ask for. The bounds of single fields stand beside those fields.

/// The length of a sound, from a file or synthesised.
pub(crate) const MAX_SOUND_SECONDS: f32 = 30.0;
/// The length of music from a file.
pub(crate) const MAX_MUSIC_FILE_SECONDS: f32 = 600.0;
/// The length of synthesised music.
pub(crate) const MAX_SONG_SECONDS: f32 = 300.0;
/// Decoded frames of one file, which bounds memory whatever its sample rate.
pub(crate) const MAX_FILE_FRAMES: usize = 600 * 48_000;
/// Layers of one sound or instrument.
pub(crate) const MAX_LAYERS: usize = 16;
pub(crate) const MAX_HARMONICS: usize = 32;
pub(crate) const MAX_CHORD_NOTES: usize = 8;
/// Notes in one definition, with repeats written out.
pub(crate) const MAX_NOTES: usize = 50_000;
/// Steps in one line of notation.
pub(crate) const MAX_STEPS: u32 = 16_384;
/// How long every layer of every note of a sound rings, added up. This bounds the synthesiser's work.
pub(crate) const MAX_SOUND_RING_SECONDS: f32 = 300.0;
/// The same for a piece of music.
pub(crate) const MAX_SONG_RING_SECONDS: f32 = 10_000.0;
/// Sounds playing at once.
pub(crate) const MAX_VOICES: usize = 32;
/// Copies of one sound playing at once.
pub(crate) const MAX_COPIES: usize = 8;
