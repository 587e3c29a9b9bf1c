//! Rasterises on other threads the pictures that would hold a frame up.

use std::thread::{self, JoinHandle};

use coinop_draw::{Bitmap, Cell, ImageId, Images};

use crate::atlas::{Atlas, AtlasKey, BorderFill};

/// Each may hold a whole decoded picture.
const MAX_THREADS: usize = 3;
/// The rasteriser goes as deep as an SVG is nested.
const STACK_BYTES: usize = 16 << 20;

/// One cell of a picture at one size.
#[derive(Clone, Copy)]
pub(super) struct Raster {
    pub(super) image: ImageId,
    pub(super) hash: u64,
    pub(super) cell: Cell,
    pub(super) size: [u32; 2],
    pub(super) edge: BorderFill,
}

impl Raster {
    pub(super) fn key(self) -> AtlasKey {
        let Self { hash, cell, size, edge, .. } = self;
        AtlasKey::Picture { hash, cell, size, edge }
    }

    /// An estimate.
    pub(super) fn seconds(self, images: &Images) -> f64 {
        let decoding = images.decoding(self.image).filter(|_| !images.is_decoded(self.image));
        let own = images.seconds_to_rasterize(self.image, self.cell, self.size);
        own + decoding.map_or(0.0, |decoding| decoding.seconds)
    }
}

#[derive(Default)]
pub(super) struct RasterThreads {
    running: Vec<(Raster, JoinHandle<Option<Bitmap>>)>,
}

impl RasterThreads {
    pub(super) fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// Returns whether it has begun. Only one thread works on a file, so that it is decoded once.
    pub(super) fn start(&mut self, raster: Raster, images: &Images) -> bool {
        if self.running.len() == MAX_THREADS
            || self.running.iter().any(|(other, _)| other.hash == raster.hash)
        {
            return false;
        }
        let images = images.clone();
        let rasterize = move || images.rasterize(raster.image, raster.cell, raster.size);
        let spawned =
            thread::Builder::new().name("rasteriser".into()).stack_size(STACK_BYTES).spawn(rasterize);
        spawned.map(|thread| self.running.push((raster, thread))).is_ok()
    }

    pub(super) fn is_making(&self, key: AtlasKey) -> bool {
        self.running.iter().any(|(raster, _)| raster.key() == key)
    }

    /// Puts one picture in the atlas, if any is ready.
    pub(super) fn store_finished(&mut self, atlas: &mut Atlas) -> Option<Raster> {
        let place = self.running.iter().position(|(_, thread)| thread.is_finished())?;
        Some(self.store(place, atlas))
    }

    /// Waits for the one that was begun first.
    pub(super) fn store_oldest(&mut self, atlas: &mut Atlas) -> Option<Raster> {
        (!self.is_idle()).then(|| self.store(0, atlas))
    }

    fn store(&mut self, place: usize, atlas: &mut Atlas) -> Raster {
        let (raster, thread) = self.running.remove(place);
        let bitmap = thread.join().ok().flatten();
        atlas.slot(raster.key(), |room| Some((bitmap?.within(room), [0, 0])));
        raster
    }
}
