//! What one shader may be, so that neither compiling nor running it can take long.

pub const MAX_SHADER_BYTES: usize = 32 << 10;
pub const MAX_SHADER_PARAMS: usize = 16;
pub const MAX_SHADER_PICTURES: usize = 4;
/// Operations for one pixel, with each function written out where it is called and each loop counted once.
pub const MAX_SHADER_WORK: u32 = 8192;
/// Counted likewise. Each one more about doubles the time that Mesa's software rasteriser takes to compile them.
pub const MAX_SHADER_LOOPS: u32 = 12;
/// Branches, and indices that are not constants, likewise.
pub const MAX_SHADER_BRANCHES: u32 = 192;
pub const MAX_SHADER_INDEXINGS: u32 = 64;
/// Operations for one pixel in all its loops together. Then every loop ends.
pub const MAX_LOOP_WORK: u32 = 16_384;
/// Items in an array, and members of a `struct`.
pub const MAX_SHADER_ARRAY: usize = 64;
/// Bytes of variables for one pixel.
pub const MAX_SHADER_VARIABLE_BYTES: u32 = 8192;
/// Operators in one statement, and `if`s and `switch`es in one function.
pub const MAX_SHADER_CHAIN: usize = 128;
/// Pixels that a shader may draw beyond what it shades.
pub const MAX_SHADER_MARGIN: f32 = 256.0;
/// Operations in all the shaders of one frame, and again in their loops.
pub const MAX_FRAME_SHADER_WORK: f64 = 4e10;
