//! The bounds that keep a world's time and memory finite, whatever a pack asks for.

/// Living entities in one world.
pub const MAX_ENTITIES: usize = 250_000;
/// The size of any number in a definition or an entity's field. Larger values from scripts are clamped.
pub const MAX_NUMBER: f64 = 1e9;
/// Generations of children below an entity that has no parent.
pub const MAX_NESTING: usize = 8;
/// Entities that one definition spawns, counting itself and all its children.
pub const MAX_FAMILY: usize = 4096;
/// Different tags in all `hits` and `blocked_by` lists together.
pub const MAX_COLLISION_TAGS: usize = u128::BITS as usize;
/// Tags that a script may set or clear on one entity.
pub const MAX_TAG_CHANGES: usize = 64;
/// Bytes in a tag that a script sets.
pub const MAX_TAG_LENGTH: usize = 64;
/// Tags that scripts have set or cleared, on all of a world's entities together.
pub const MAX_CHANGED_TAGS: usize = 500_000;
/// Tiles that scripts have set, in all of a world's maps together.
pub const MAX_CHANGED_TILES: usize = 4 * MAX_TILES;
/// Values in the definitions that `world.set` has made for a world's entities. An ordinary one has about 60.
pub const MAX_OVERRIDE_VALUES: usize = 2_000_000;
/// Pixels in the step that a body takes unless it is told otherwise. A small body takes a quarter of its height.
pub const MAX_USUAL_STEP: f64 = 4.0;
/// All the scenes of a game together hold this many times as much of each [`Resource`](crate::Resource) as one world.
pub const MAX_FULL_WORLDS: usize = 2;
/// Touching pairs in one step.
pub const MAX_CONTACTS: usize = 250_000;
/// The work of one step or one query, in tests of two upright boxes. Other work counts by the time that it takes.
pub const MAX_WORK: u64 = 75_000_000;
/// Surfaces that a blocked body is pushed out of in one step, and surfaces that it can then meet. It stops at the last.
pub const MAX_SURFACES: usize = 4;
/// Tiles in one map.
pub const MAX_TILES: usize = 1 << 20;
/// Objects, layers and special tiles in the files of all definitions with a `map`, counted again for each.
pub const MAX_MAP_PARTS: usize = 20_000_000;
/// Points in a path.
pub const MAX_PATH_POINTS: usize = 1024;
/// Timers in one world, and tweens likewise.
pub const MAX_TIMERS: usize = 250_000;
/// Seconds in one step.
pub const MAX_STEP: f64 = 1.0;
/// The camera's zoom lies between this and its reciprocal.
pub const MAX_ZOOM: f64 = 1000.0;
/// Living particles. More are born only to a pack that has less than an equal share of this.
pub const MAX_PARTICLES: usize = 50_000;
/// Floating texts, which are shared out likewise. A pack that has no room loses its oldest.
pub const MAX_FLOATING_TEXTS: usize = 2000;
/// Bytes in a floating text. The rest is left off.
pub const MAX_FLOATING_BYTES: usize = 256;
/// Seconds for which a text floats.
pub const MAX_FLOATING_SECONDS: f32 = 10.0;
/// Points in all trails together, which are shared out likewise.
pub const MAX_TRAIL_POINTS: usize = 100_000;
/// Tiles and copies of repeating scenery in view: the game's, and again those of all mods. A whole map fits.
pub const MAX_DRAWN_COPIES: usize = MAX_TILES;
/// The work of finding one frame's shadows, in tests of a light against a solid: the game's, and again all mods'.
pub const MAX_SHADOW_WORK: usize = 20_000_000;
