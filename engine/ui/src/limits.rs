//! How much a screen may hold.

/// How deep widgets may nest.
pub const MAX_DEPTH: usize = 32;
/// The most widgets in one screen.
pub const MAX_WIDGETS: usize = 5000;
/// The most options in one dropdown or strip of tabs.
pub const MAX_OPTIONS: usize = 500;
/// The most bytes of text in one screen.
pub const MAX_SCREEN_TEXT: usize = 200_000;
/// Each line's numbers times its spaces and marks, added up over one screen. Any one text is within it.
pub const MAX_NUMBER_WORK: usize = 25_000_000;
/// The largest `max_length` of a text field.
pub const MAX_FIELD_LENGTH: u16 = 2000;
/// The most columns in a grid.
pub const MAX_COLUMNS: u16 = 100;
/// The most bytes in one text.
pub const MAX_TEXT: usize = 10_000;
/// The largest length, in pixels or percent.
pub const MAX_PIXELS: f32 = 100_000.0;
/// The size of the on-screen keyboard.
pub const MAX_KEY_ROWS: usize = 6;
pub const MAX_KEYS_IN_ROW: usize = 16;
