//! What scripts may ask of sounds and music. None of these is an error, since what is heard must not change a result.

/// The loops of one pack, in all scenes.
pub const MAX_LOOPS: usize = 256;
/// The game's loops that are mixed at once. All the mods together have as many again.
pub const MAX_HEARD_LOOPS: usize = 32;
/// One pack's latest sounds that play once, whose handles still work.
pub const MAX_REMEMBERED_SOUNDS: usize = 512;
/// How long those handles work.
pub const REMEMBERED_SECONDS: f64 = 60.0;
pub const MAX_FADE_SECONDS: f64 = 60.0;
/// A position in music, either way from its start.
pub const MAX_MUSIC_SECONDS: f64 = 86_400.0;
/// Either way.
pub const MAX_LATENCY_SECONDS: f64 = 1.0;
