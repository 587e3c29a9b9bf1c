//! The window's icon: the game's `icon`, or else the middle of its `picture`, or else Coinop's own.

use std::sync::Arc;

use coinop_draw::{Cell, Images};
use coinop_packs::Pack;
use winit::window::Icon;

const SIDE: u32 = 128;
/// Of a picture that is longer than this many times its width, the rest is squeezed in.
const MAX_ASPECT_RATIO: f32 = 4.0;

pub(super) fn icon(game: &Pack) -> Option<Icon> {
    let manifest = game.manifest();
    let mut own =
        manifest.icon.iter().chain(&manifest.picture).filter_map(|path| square(path, game.file(path)?));
    let rgba = own.next().or_else(|| square("icon.svg", &include_bytes!("../../icon.svg")[..].into()))?;
    Icon::from_rgba(rgba, SIDE, SIDE).ok()
}

/// With straight alpha.
fn square(name: &str, bytes: &Arc<[u8]>) -> Option<Vec<u8>> {
    let mut images = Images::default();
    let id = images.add(name, bytes).ok()?;
    let [width, height] = images.size(id);
    let size =
        [width, height].map(|side| ((side / width.min(height)).min(MAX_ASPECT_RATIO) * SIDE as f32) as u32);
    let bitmap = images.rasterize(id, Cell::WHOLE, size)?;
    let [left, top] = [bitmap.width, bitmap.height].map(|side| (side.saturating_sub(SIDE) / 2) as usize);
    let rows = bitmap.rgba.chunks(4 * bitmap.width as usize).skip(top).take(SIDE as usize);
    let pixels = rows.flat_map(|row| row.as_chunks().0.iter().skip(left).take(SIDE as usize));
    let straight = |&[red, green, blue, alpha]: &[u8; 4]| {
        let [red, green, blue] =
            [red, green, blue].map(|it| (u32::from(it) * 255 / u32::from(alpha.max(1))) as u8);
        [red, green, blue, alpha]
    };
    Some(pixels.flat_map(straight).collect())
}
