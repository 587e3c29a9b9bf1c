//! The cost of sprites: filling them, and rasterising their pictures at sizes that are new.

use super::{
    Meter,
    fill::{self, CULLED, SPRITE_PIXEL, Sight},
    rasters::Key,
};
use crate::{
    Images, Sprite,
    ladder::{self, COARSE_SIDE},
};

impl Meter {
    pub(super) fn sprites(&mut self, sight: &Sight, sprites: &[Sprite], images: &Images) {
        for alike in sprites.chunk_by(|a, b| a.image == b.image && a.cell == b.cell) {
            let mut seconds = 0.0;
            let mut last_size = None;
            for sprite in alike {
                let size = size(sight, sprite);
                let shown = sight.shown(sight.point(sprite.center), (size[0] + size[1]) / 2.0);
                if shown == 0.0 || size[0].min(size[1]) == 0.0 {
                    seconds += CULLED;
                    continue;
                }
                seconds += fill::seconds(sight.at_most(size).min(shown), SPRITE_PIXEL)
                    + sight.slant(size, sprite.angle);
                let size = size.map(ladder::picture_side);
                if last_size.replace(size) != Some(size) {
                    self.picture(sight, sprite, size, images);
                }
            }
            self.cost(self.payers.of_picture(sight.pen, alike[0].image).size).fill += seconds;
        }
    }

    /// Copies are listed only where they show, so their places need not be read.
    pub(super) fn copies(&mut self, sight: &Sight, sprite: &Sprite, count: usize, images: &Images) {
        let size = size(sight, sprite);
        let payer = self.payers.of_picture(sight.pen, sprite.image).size;
        let each = fill::seconds(sight.at_most(size), SPRITE_PIXEL) + sight.slant(size, sprite.angle);
        self.cost(payer).fill += count as f64 * each;
        self.picture(sight, sprite, size.map(ladder::picture_side), images);
    }

    fn picture(&mut self, sight: &Sight, sprite: &Sprite, wanted: [u32; 2], images: &Images) {
        let Sprite { image, cell, .. } = *sprite;
        let payer = self.payers.of_picture(sight.pen, image).file;
        let Some(hash) = images.hash(image) else { return };
        if image.0 as usize >= self.payers.pictures.len() || self.is_hopeless(payer) {
            return;
        }
        let wanted =
            if payer == self.payers.trusted { wanted.map(|side| side.min(COARSE_SIDE)) } else { wanted };
        let size = images.raster_size(image, cell, wanted, sight.pixel_art);
        let key = Key::Picture { hash, cell, size };
        if let Some(bytes) = self.rasters.reuse(&key) {
            self.cost(payer).bytes += bytes;
            return;
        }
        let mut seconds = images.seconds_to_rasterize(image, cell, size);
        if let Some(decoding) = images.decoding(image)
            && self.rasters.decode(hash, decoding.bytes, payer)
        {
            seconds += decoding.seconds;
        }
        self.cost(payer).bytes += self.rasters.add(key, size[0] as usize * size[1] as usize, payer);
        if self.rasters.see(hash, payer) {
            self.cost(payer).first_work += seconds;
        } else {
            self.cost(payer).work += seconds;
        }
    }
}

#[inline]
fn size(sight: &Sight, sprite: &Sprite) -> [f32; 2] {
    sprite.size.map(|side| (side * sight.scale).abs())
}
