//! The cost of sprites: filling them, and rasterising their pictures at sizes that are new.

use super::{
    fill::{self, CULLED, PenInPixels, SPRITE_PIXEL},
    ledger::CostLedger,
    rasters::RasterKey,
};
use crate::{
    Cell, ImageId, Images, Sprite,
    raster_sizes::{self, COARSE_SIDE},
};

pub(super) fn add_sprites(
    ledger: &mut CostLedger,
    on_screen: &PenInPixels,
    sprites: &[Sprite],
    images: &Images,
) {
    for alike in sprites.chunk_by(|a, b| a.image == b.image && a.cell == b.cell) {
        let mut seconds = 0.0;
        let mut last_size = None;
        for sprite in alike {
            let size = size(on_screen, sprite);
            let shown = on_screen.shown(on_screen.point(sprite.center), (size[0] + size[1]) / 2.0);
            if shown == 0.0 || size[0].min(size[1]) == 0.0 {
                seconds += CULLED;
                continue;
            }
            seconds += fill::seconds(on_screen.at_most(size).min(shown), SPRITE_PIXEL)
                + on_screen.slant(size, sprite.angle);
            let size = size.map(raster_sizes::picture_side);
            if last_size.replace(size) != Some(size) {
                add_raster(ledger, on_screen, (sprite.image, sprite.cell), size, images);
            }
        }
        ledger.cost(ledger.payers.of_picture(on_screen.pen, alike[0].image).size).fill += seconds;
    }
}

/// Copies are listed only where they show, so their places need not be read.
pub(super) fn add_copies(
    ledger: &mut CostLedger,
    on_screen: &PenInPixels,
    sprite: &Sprite,
    count: usize,
    images: &Images,
) {
    let size = size(on_screen, sprite);
    let payer = ledger.payers.of_picture(on_screen.pen, sprite.image).size;
    let each = fill::seconds(on_screen.at_most(size), SPRITE_PIXEL) + on_screen.slant(size, sprite.angle);
    ledger.cost(payer).fill += count as f64 * each;
    add_raster(ledger, on_screen, (sprite.image, sprite.cell), size.map(raster_sizes::picture_side), images);
}

pub(super) fn add_raster(
    ledger: &mut CostLedger,
    on_screen: &PenInPixels,
    (image, cell): (ImageId, Cell),
    wanted: [u32; 2],
    images: &Images,
) {
    let payer = ledger.payers.of_picture(on_screen.pen, image).file;
    let Some(hash) = images.hash(image) else { return };
    if image.0 as usize >= ledger.payers.pictures.len() || ledger.is_far_over_limit(payer) {
        return;
    }
    let wanted =
        if payer == ledger.payers.trusted { wanted.map(|side| side.min(COARSE_SIDE)) } else { wanted };
    let size = images.raster_size(image, cell, wanted, on_screen.pixel_art);
    let key = RasterKey::Picture { hash, cell, size };
    if let Some(bytes) = ledger.rasters.reuse(&key) {
        ledger.cost(payer).bytes += bytes;
        return;
    }
    let mut seconds = images.seconds_to_rasterize(image, cell, size);
    if let Some(decoding) = images.decoding(image)
        && ledger.rasters.decode(hash, decoding.bytes, payer)
    {
        seconds += decoding.seconds;
    }
    ledger.cost(payer).bytes += ledger.rasters.add(key, size[0] as usize * size[1] as usize, payer);
    if ledger.rasters.see(hash, payer) {
        ledger.cost(payer).first_work += seconds;
    } else {
        ledger.cost(payer).work += seconds;
    }
}

#[inline]
fn size(on_screen: &PenInPixels, sprite: &Sprite) -> [f32; 2] {
    sprite.size.map(|side| (side * on_screen.scale).abs())
}
