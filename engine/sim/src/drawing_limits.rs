//! What packs may draw. The game has each of the limits that come in pairs to itself, and the mods share theirs.

/// Seconds that a frame is estimated to take a software rasteriser.
pub const MAX_GAME_FRAME_SECONDS: f64 = 2.0;
pub const MAX_MOD_FRAME_SECONDS: f64 = 0.5;
/// More seconds for pictures that have never been drawn. What is used of them comes back slowly.
pub const MAX_GAME_FIRST_SECONDS: f64 = 4.0;
pub const MAX_MOD_FIRST_SECONDS: f64 = 2.0;
/// A frame that takes this many seconds is slow.
pub const SLOW_FRAME_SECONDS: f64 = 0.1;
/// For how many seconds the mods may keep frames slow.
pub const MAX_SLOW_SECONDS: f64 = 1.0;
/// The rasterised pictures and glyphs that the mods need in one frame.
pub const MAX_MOD_RASTER_BYTES: usize = 256 << 20;

/// Sprites and shapes in one frame, on the screen or not.
pub const MAX_FRAME_ITEMS: usize = 2_000_000;
/// Texts, polygons and changes of pen in one frame, past which scripts cannot draw.
pub const MAX_FRAME_BATCHES: usize = 100_000;
/// The text and the corners of polygons that scripts draw in one frame.
pub const MAX_FRAME_BYTES: usize = 32 << 20;
pub const MAX_POLYGON_CORNERS: usize = 1024;

/// The memory that the game's SVGs take, and again the mods'.
pub const MAX_SVGS_BYTES: u64 = 256 << 20;
/// What pictures made of pixels unpack to. Loading checks every byte of that.
pub const MAX_GAME_UNPACKED_BYTES: u64 = 16 << 30;
pub const MAX_MOD_UNPACKED_BYTES: u64 = 2 << 30;
/// The game's fonts, and again the mods'. A character that one font lacks is sought in each.
pub const MAX_FONTS: u64 = 256;
/// The game's shaders, and again the mods'.
pub const MAX_SHADERS: u64 = 128;
/// The shaders that one pack puts over one scene.
pub const MAX_SCREEN_SHADERS: usize = 8;
/// Groups with a shader or a mask, and pictures, within each other.
pub const MAX_GROUP_DEPTH: usize = 8;
/// Pictures that the game draws into in one frame, and again the mods.
pub const MAX_DRAWN_PICTURES: usize = 32;
/// In logical pixels.
pub const MAX_DRAWN_PICTURE_SIDE: f32 = 4096.0;
