//! A game's icon: its `icon`, or else the middle of its `picture`, or else Coinop's own.

use std::sync::Arc;

use coinop_draw::{Cell, Images};
use coinop_packs::Pack;
use coinop_render::Picture;
use winit::window::Icon;

const WINDOW_ICON_SIDE: u32 = 128;
/// Of a picture that is longer than this many times its width, the rest is squeezed in.
const MAX_ASPECT_RATIO: f32 = 4.0;

pub(super) fn window_icon(game: &Pack) -> Option<Icon> {
    let Picture { width, height, rgba } = icon_of(game, WINDOW_ICON_SIDE)?;
    Icon::from_rgba(rgba, width, height).ok()
}

/// A square of this many pixels a side.
pub fn icon_of(game: &Pack, side: u32) -> Option<Picture> {
    let manifest = game.manifest();
    let mut own =
        manifest.icon.iter().chain(&manifest.picture).filter_map(|path| square(path, game.file(path)?, side));
    let rgba =
        own.next().or_else(|| square("icon.svg", &include_bytes!("../../icon.svg")[..].into(), side))?;
    Some(Picture { width: side, height: side, rgba })
}

/// With straight alpha.
fn square(name: &str, bytes: &Arc<[u8]>, side: u32) -> Option<Vec<u8>> {
    let mut images = Images::default();
    let id = images.add(name, bytes).ok()?;
    let [width, height] = images.size(id);
    let size = [width, height]
        .map(|length| ((length / width.min(height)).min(MAX_ASPECT_RATIO) * side as f32) as u32);
    let bitmap = images.rasterize(id, Cell::WHOLE, size)?;
    let [left, top] = [bitmap.width, bitmap.height].map(|length| (length.saturating_sub(side) / 2) as usize);
    let rows = bitmap.rgba.chunks(4 * bitmap.width as usize).skip(top).take(side as usize);
    let pixels = rows.flat_map(|row| row.as_chunks().0.iter().skip(left).take(side as usize));
    let straight = |&[red, green, blue, alpha]: &[u8; 4]| {
        let [red, green, blue] =
            [red, green, blue].map(|it| (u32::from(it) * 255 / u32::from(alpha.max(1))) as u8);
        [red, green, blue, alpha]
    };
    Some(pixels.flat_map(straight).collect())
}
