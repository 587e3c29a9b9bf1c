//! What scripts may use. The manual's page of limits is written from these.

use std::time::Duration;

/// Seconds of the processor's time that the game's code may take in one tick, frame or load.
pub const MAX_GAME_SECONDS: f64 = 2.0;
/// The same for all that a mod causes. What it takes beyond its allowances adds up towards this too.
pub const MAX_MOD_SECONDS: f64 = 1.0;
/// A mod's allowance for each frame, and for each tick at up to 60 ticks a second.
pub const MOD_ALLOWANCE: f64 = 0.02;
/// A mod's allowance for its share of snapshots and saves, in each second of play.
pub const MOD_STORING_ALLOWANCE: f64 = 0.25;
/// Seconds that a mod may take in turns that are each beyond the allowance, before it has caught up again.
pub const MAX_SECONDS_BEHIND: f64 = 1.25;

/// Live memory, without garbage.
pub const MAX_GAME_BYTES: usize = 512 << 20;
pub const MAX_MOD_BYTES: usize = 128 << 20;
pub const MAX_TOTAL_BYTES: usize = 960 << 20;

/// Table entries in the game's `state`, any pack's `save`, a scene's data, its timers' data, or its entities' own
/// fields. Sixteen bytes of a string count as one.
pub const MAX_ENTRIES: usize = 2_000_000;
pub const MAX_MOD_STATE_ENTRIES: usize = 250_000;
/// A mod that is switched off loses a larger `state` than this, which would slow every later snapshot.
pub const MAX_IDLE_STATE_ENTRIES: usize = 20_000;

/// One pack's `save`, or any other value, as JSON.
pub const MAX_JSON_BYTES: usize = 16 << 20;
/// JSON readers give up at 128 levels, and one level of Lua can take three.
pub const MAX_JSON_DEPTH: usize = 36;
/// The saves of all the packs that are running, as JSON.
pub const MAX_SAVES_BYTES: usize = 64 << 20;

pub const MAX_BOARDS: usize = 32;
/// The longest run that a leaderboard server takes.
pub const MAX_RUN_ON_A_BOARD: Duration = Duration::from_secs(3600);

pub const MAX_SCENES: usize = 64;
/// Changes of scene within one input event or tick.
pub const MAX_SCENE_CHANGES: usize = 200;
/// The options and results, as JSON, that wait with those changes. A run's log holds results, so a mod may also
/// give only this much in one run.
pub const MAX_PASSED_BYTES: usize = 32 << 20;
/// Handlers that set each other off, through events or spawning, would otherwise fill the native stack.
pub const MAX_NESTED_HANDLERS: u32 = 40;
/// Steps in all the sequences that the game is playing. A tween counts once for each of its fields.
pub const MAX_SEQUENCE_STEPS: usize = 100_000;
pub const MAX_MOD_SEQUENCE_STEPS: usize = 10_000;
/// `parallel` steps within each other.
pub const MAX_SEQUENCE_DEPTH: usize = 16;
/// Numbers of tables and cameras that the game tweens at once.
pub const MAX_NUMBER_TWEENS: usize = 100_000;
pub const MAX_MOD_NUMBER_TWEENS: usize = 10_000;
/// Bytes in the name of a table's field that is tweened.
pub const MAX_TWEENED_KEY_BYTES: usize = 256;
/// A mod that slows another pack's scene to less than this share of its speed holds it still.
pub const MIN_MOD_SPEED: f64 = 0.05;
/// Seconds for which a mod may hold such a scene still. Each second in which the scene moves earns one back.
pub const MAX_MOD_STILL_SECONDS: f64 = 5.0;
/// Tables and functions of one pack's modules among which the metatables of its objects are looked for.
pub const MAX_CLASS_SEARCH: usize = 20_000;
/// A pack's named random streams, in a run and again outside it.
pub const MAX_STREAMS: usize = 10_000;
/// Bytes in an id, a name or any other string that a function does not take as text to show.
pub const MAX_NAME_BYTES: usize = 4096;
/// Bytes in what `tr` gives.
pub const MAX_TRANSLATED_BYTES: usize = 16 << 20;

/// The length of a text times that of what `find` looks for in it.
pub const MAX_SEARCH_WORK: usize = 1_000_000_000;
/// The length of a text times that of a set that is repeated over it.
pub const MAX_SET_WORK: usize = 250_000_000;
/// Bytes that the captures in one replacement could come to, if each were the whole text.
pub const MAX_CAPTURED_BYTES: usize = 64 << 20;
/// Entries in one `table.move`.
pub const MAX_MOVED_ENTRIES: i32 = 2_000_000;
/// Frames and ends of animations that are heard in one tick. Any more pass unheard.
pub const MAX_ANIMATION_EVENTS: usize = 1_000_000;
