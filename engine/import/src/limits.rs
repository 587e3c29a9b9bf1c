//! How much a file may hold. `docs/limits.md` is generated from these figures.

/// Bytes of text in a map, with its tilesets, templates and separate levels.
pub const MAX_MAP_BYTES: usize = 64 << 20;
/// Elements, or JSON objects, in a Tiled map with its tilesets, counting each use of a template.
pub const MAX_ELEMENTS: usize = 2_000_000;
/// Groups within groups, and properties within properties.
pub const MAX_DEPTH: usize = 64;
/// Cells in all the tile layers of a file. An infinite layer counts the rectangle around its tiles.
pub const MAX_CELLS: usize = 16 << 20;
/// Layers in one map or level.
pub const MAX_LAYERS: usize = 1024;
/// Tilesets in a file, and tiles in each. Together they must fit the 28 bits of a tile's number.
pub const MAX_TILESETS: usize = 250;
pub const MAX_TILES: u32 = 1 << 20;
/// Maps in one of Tiled's worlds.
pub const MAX_WORLD_MAPS: usize = 1024;
/// Objects in a file.
pub const MAX_OBJECTS: usize = 100_000;
/// Points in one polygon or polyline.
pub const MAX_POINTS: usize = 1024;
/// The corners that are tried in cutting all of a file's polygons into convex pieces.
pub const MAX_CUTTING_WORK: usize = 50_000_000;
/// Corners of a convex piece, and of a polygon collider.
pub const MAX_CORNERS: usize = 16;
/// The size of any length, position or cell number.
pub const MAX_COORDINATE: f64 = 1e8;
/// Pixels along a side of a cell or a tile, and of all an Aseprite file's frames side by side.
pub const MAX_SIDE: u32 = 8192;
/// Pixels in all the frames of an Aseprite file, and in any one cel or tileset of it.
pub const MAX_SPRITE_PIXELS: usize = 4096 * 4096;
/// Pixels that are unpacked or blended in drawing all those frames.
pub const MAX_SPRITE_WORK: usize = 16 * MAX_SPRITE_PIXELS;
/// The frames that all the tags of an Aseprite file cover, added up.
pub const MAX_TAGGED_FRAMES: usize = 100_000;
/// Bytes in a BMFont's `.fnt` file.
pub const MAX_FONT_FILE_BYTES: usize = 8 << 20;
/// Pictures that one of those names.
pub const MAX_FONT_PAGES: usize = 64;
/// The memory of all the game's maps, as [`Allowance::bytes_used`](crate::Allowance::bytes_used) estimates it.
pub const MAX_GAME_MAPS_BYTES: u64 = 2 << 30;
/// The same for all mods together.
pub const MAX_MOD_MAPS_BYTES: u64 = 512 << 20;
/// The work of drawing all the game's Aseprite files; the same for all mods together.
pub const MAX_ALL_SPRITES_WORK: u64 = 8 * MAX_SPRITE_WORK as u64;
