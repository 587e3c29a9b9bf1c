//! Draws a pack's card picture as a small PNG, so that no browser or player has to read an author's own file.

use coinop_draw::{Cell, Images};
use coinop_index::Checksum;
use coinop_packs::Pack;
use coinop_render::Picture;

const FOLDER: &str = "pictures/";
const SIZE: [u32; 2] = [320, 180];
/// Of a picture that overhangs the card by more than this many times, the rest is squeezed in.
const MAX_OVERHANG: f32 = 4.0;
const NAME_DIGITS: usize = 16;

pub(super) struct CardPicture {
    /// Named for its pixels, so versions share it and no cache can hold a stale one.
    pub(super) path: String,
    pub(super) png: Vec<u8>,
}

impl CardPicture {
    /// The middle of the picture, filling the card.
    pub(super) fn of(pack: &Pack) -> Option<Self> {
        let name = pack.manifest().picture.as_ref()?;
        let mut images = Images::default();
        let id = images.add(name, pack.file(name)?).ok()?;
        let size = images.size(id);
        let scale = (SIZE[0] as f32 / size[0]).max(SIZE[1] as f32 / size[1]);
        let covering =
            [0, 1].map(|axis| (size[axis] * scale).min(SIZE[axis] as f32 * MAX_OVERHANG).round() as u32);
        let bitmap = images.rasterize(id, Cell::WHOLE, covering)?;
        let width = bitmap.width.min(SIZE[0]);
        let height = bitmap.height.min(SIZE[1]);
        let left = (bitmap.width - width) / 2;
        let top = (bitmap.height - height) / 2;
        let mut rgba = Vec::new();
        for y in top..top + height {
            for x in left..left + width {
                rgba.extend(with_straight_alpha(bitmap.pixel(x, y)));
            }
        }
        let png = Picture { width, height, rgba }.to_png();
        let digits = Checksum::of(&png).to_string();
        Some(Self { path: format!("{FOLDER}{}.png", &digits[..NAME_DIGITS]), png })
    }
}

/// Whether a path is one that a [`CardPicture`] could have.
pub(super) fn is_generated(path: &str) -> bool {
    let name = path.strip_prefix(FOLDER).and_then(|name| name.strip_suffix(".png")).unwrap_or_default();
    name.len() == NAME_DIGITS && name.bytes().all(|digit| digit.is_ascii_hexdigit())
}

fn with_straight_alpha([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let straight = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha.max(1))) as u8;
    [straight(red), straight(green), straight(blue), alpha]
}
