//! The fonts in the program. They have fixed numbers in place of hashes, which would cost time at every launch.

pub(crate) const INTER: u64 = 0;
pub(crate) const DEJAVU: u64 = 1;
pub(crate) const DEJAVU_BOLD: u64 = 2;
pub(crate) const DROID: u64 = 3;
const MAIN_COUNT: usize = 4;
pub(super) const COUNT: usize = MAIN_COUNT + NOTO.len();

/// `build.rs` lists them.
const NOTO: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/noto.rs"));

/// For emoji and for the scripts that the [main] fonts lack.
pub(crate) fn extra() -> impl Iterator<Item = (u64, &'static [u8])> {
    (MAIN_COUNT as u64..).zip(NOTO.iter().copied())
}

pub(crate) fn main() -> [(u64, &'static [u8]); MAIN_COUNT] {
    let droid = mupdf_fonts_droid::cjk_font(0, false).expect("the crate has one font for every script");
    [
        (INTER, damascene_fonts_inter::INTER_VARIABLE),
        (DEJAVU, dejavu::sans::regular()),
        (DEJAVU_BOLD, dejavu::sans::bold()),
        (DROID, droid.data),
    ]
}
