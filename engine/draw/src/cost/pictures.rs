//! The cost of rasterising pictures at sizes that are new.

use super::{fill::PenInPixels, ledger::CostLedger, rasters::RasterKey};
use crate::{Cell, ImageId, Images, raster_sizes::COARSE_SIDE};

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
