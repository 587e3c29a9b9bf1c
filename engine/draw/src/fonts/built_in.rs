//! The fonts in the program. They have fixed numbers in place of hashes, which would cost time at every launch.

pub(crate) const INTER: u64 = 0;
pub(crate) const DEJAVU: u64 = 1;
pub(crate) const DEJAVU_BOLD: u64 = 2;
pub(crate) const DROID: u64 = 3;
pub(super) const COUNT: usize = 4;

pub(crate) fn all() -> [(u64, &'static [u8]); COUNT] {
    let droid = mupdf_fonts_droid::cjk_font(0, false).expect("the crate has one font for every script");
    [
        (INTER, damascene_fonts_inter::INTER_VARIABLE),
        (DEJAVU, dejavu::sans::regular()),
        (DEJAVU_BOLD, dejavu::sans::bold()),
        (DROID, droid.data),
    ]
}
