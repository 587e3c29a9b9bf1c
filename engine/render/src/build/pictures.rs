//! Finds the picture of a sprite at the size that it is shown. A small table spares most sprites the atlas.

use std::hash::BuildHasher;

use coinop_draw::{
    Cell, ImageId, Images, Sprite,
    raster_sizes::{self, COARSE_SIDE},
    shaders::ShaderPicture,
};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    budget::{FRAME_SECONDS, RasterBudget},
    pen::MAX_LENGTH,
    raster_threads::{Raster, RasterThreads},
    scales::is_whole,
};
use crate::atlas::{Atlas, AtlasKey, BorderFill, PageId};

const TABLE_SIZE: usize = 2048;
/// A cell is rasterised at no more exact sizes than this in [`QUOTA_FRAMES`]; others use a standard size.
const EXACT_QUOTA: u8 = 6;
const QUOTA_FRAMES: u32 = 300;
/// A picture with nothing to stand in for it may hold a frame up for this long, which shows less than a gap would.
const MAX_SECONDS_WITHOUT_STAND_IN: f64 = 0.012;
/// A frame that waits for its pictures shares those that take longer than this among the processor's cores.
const MIN_SHARED_SECONDS: f64 = 0.001;

#[derive(Clone, Copy, PartialEq, Hash)]
struct PictureRequest {
    image: ImageId,
    cell: Cell,
    /// In physical pixels.
    size: [u32; 2],
    edge: BorderFill,
    exact: bool,
}

#[derive(Clone, Copy)]
pub(super) struct AtlasPicture {
    pub(super) page: PageId,
    pub(super) uv: [u16; 4],
    pub(super) texels: [f32; 2],
    /// Multiplies the sprite's size, to take in the border where that is drawn.
    pub(super) growth: [f32; 2],
}

pub(super) struct PictureCache {
    /// Each with the drawing that it is good for, since an [`ImageId`] means something else in the next.
    table: Vec<Option<(u32, PictureRequest, Option<AtlasPicture>)>>,
    exact_sizes: FxHashMap<(u64, Cell), u8>,
    /// What each cell was last rasterised at, which stands in for a size that has to wait.
    latest_sizes: FxHashMap<(u64, Cell, BorderFill), [u32; 2]>,
    /// Those that the present drawing draws into, by their index.
    drawn: Vec<Option<AtlasPicture>>,
    budget: RasterBudget,
    threads: RasterThreads,
    frame: u32,
    /// Counts the drawings of all frames.
    drawing: u32,
    pixel_art: bool,
}

impl PictureCache {
    pub(super) fn new() -> Self {
        Self {
            table: vec![None; TABLE_SIZE],
            exact_sizes: FxHashMap::default(),
            latest_sizes: FxHashMap::default(),
            drawn: Vec::new(),
            budget: RasterBudget::new(),
            threads: RasterThreads::default(),
            frame: 0,
            drawing: 0,
            pixel_art: false,
        }
    }

    pub(super) fn begin_frame(&mut self, still: bool, atlas: &mut Atlas) {
        self.budget.begin_frame(still);
        if let Some(raster) = self.budget.measure(|| self.threads.store_finished(atlas)) {
            self.note_latest(raster);
        }
        self.frame += 1;
        if self.frame.is_multiple_of(QUOTA_FRAMES) {
            self.exact_sizes.clear();
            self.latest_sizes.retain(|&(hash, cell, edge), &mut size| {
                atlas.contains(&AtlasKey::Picture { hash, cell, size, edge })
            });
        }
    }

    /// Waits for the other threads, if this frame is one that waits. If any was at work, the frame must be built again.
    pub(super) fn wait_for_threads(&mut self, atlas: &mut Atlas) -> bool {
        let must_wait = self.budget.is_patient() && !self.threads.is_idle();
        while must_wait && let Some(raster) = self.threads.store_oldest(atlas) {
            self.note_latest(raster);
        }
        must_wait
    }

    pub(super) fn begin_drawing(&mut self, pixel_art: bool, drawn: &[Option<AtlasPicture>]) {
        self.drawn.clear();
        self.drawn.extend(drawn);
        self.drawing = self.drawing.wrapping_add(1);
        self.pixel_art = pixel_art;
    }

    pub(super) fn is_pixel_art(&self) -> bool {
        self.pixel_art
    }

    /// `size` is the sprite's width and height in physical pixels.
    #[inline]
    pub(super) fn find(
        &mut self,
        sprite: &Sprite,
        size: [f32; 2],
        has_soft_edge: bool,
        at_rest: bool,
        atlas: &mut Atlas,
        images: &Images,
    ) -> Option<AtlasPicture> {
        if size[0].min(size[1]) == 0.0 || size[0] + size[1] > MAX_LENGTH {
            return None;
        }
        // A size that is being tweened is seldom a whole number.
        let exact = at_rest && is_whole(sprite.size[0]) && is_whole(sprite.size[1]);
        let size =
            size.map(|side| if exact { (side + 0.5) as u32 } else { raster_sizes::picture_side(side) });
        let edge = if has_soft_edge && !self.pixel_art { BorderFill::Clear } else { BorderFill::Repeated };
        self.look_up(
            PictureRequest { image: sprite.image, cell: sprite.cell, size, edge, exact },
            atlas,
            images,
        )
    }

    /// For a shader, which may read any part of it at any scale.
    pub(super) fn find_whole(
        &mut self,
        picture: &ShaderPicture,
        atlas: &mut Atlas,
        images: &Images,
    ) -> Option<AtlasPicture> {
        let ShaderPicture { image, cell, .. } = *picture;
        let size = picture.texels(images);
        self.look_up(
            PictureRequest { image, cell, size, edge: BorderFill::Repeated, exact: false },
            atlas,
            images,
        )
    }

    #[inline]
    fn look_up(
        &mut self,
        request: PictureRequest,
        atlas: &mut Atlas,
        images: &Images,
    ) -> Option<AtlasPicture> {
        let index = FxBuildHasher.hash_one(request) as usize % TABLE_SIZE;
        if let Some((drawing, known, found)) = &self.table[index]
            && *drawing == self.drawing
            && *known == request
        {
            return *found;
        }
        let found = self.fetch(request, atlas, images);
        self.table[index] = Some((self.drawing, request, found));
        found
    }

    #[inline(never)]
    fn fetch(&mut self, request: PictureRequest, atlas: &mut Atlas, images: &Images) -> Option<AtlasPicture> {
        let PictureRequest { image, cell, edge, .. } = request;
        if let Some(drawn) = self.drawn.get(image.drawn_index()) {
            return *drawn;
        }
        let hash = images.hash(image)?;
        let size = self.choose_size(request, hash, atlas, images)?;
        let slot = atlas.slot(AtlasKey::Picture { hash, cell, size, edge }, |room| {
            let size = size.map(|side| side.min(room));
            Some((self.budget.measure(|| images.rasterize(image, cell, size))?, [0, 0]))
        })?;
        let margin = u16::from(edge == BorderFill::Clear);
        let growth = slot.size.map(|side| f32::from(side + margin) / f32::from(side));
        Some(AtlasPicture { page: slot.page, uv: slot.uv(margin), texels: slot.size.map(f32::from), growth })
    }

    /// A size that the atlas has, or that there is time to rasterise. None if the picture must wait for a later frame.
    fn choose_size(
        &mut self,
        request: PictureRequest,
        hash: u64,
        atlas: &Atlas,
        images: &Images,
    ) -> Option<[u32; 2]> {
        let PictureRequest { image, cell, edge, .. } = request;
        let sized = |wanted| {
            let size = images.raster_size(image, cell, wanted, self.pixel_art);
            Raster { image, hash, cell, size: size.map(|side| side.min(atlas.max_side())), edge }
        };
        let has = |raster: &Raster| atlas.contains(&raster.key());
        let asked = sized(request.size);
        if has(&asked) {
            return Some(asked.size);
        }
        let standard = sized(request.size.map(|side| raster_sizes::picture_side(side as f32)));
        let is_svg = images.resolution(image, cell).is_none();
        let coarse = is_svg.then(|| sized(standard.size.map(|side| side.min(COARSE_SIDE))));
        let latest =
            self.latest_sizes.get(&(hash, cell, edge)).map(|&size| Raster { size, ..asked }).filter(has);
        let is_under_way = [asked, standard].iter().any(|raster| self.threads.is_making(raster.key()));
        if !self.budget.still && (self.budget.is_spent() || is_under_way) {
            return latest.map(|latest| latest.size);
        }

        let has_quota = self.exact_sizes.get(&(hash, cell)).is_none_or(|spent| *spent < EXACT_QUOTA);
        let is_exact = request.exact
            && has_quota
            && !self.budget.is_spent()
            && (latest.is_none() || self.budget.has_spare());
        let raster = match coarse {
            _ if is_exact => asked,
            Some(coarse) if self.budget.is_spent() => coarse,
            _ if request.exact || self.budget.is_spent() => standard,
            _ => asked,
        };
        if has(&raster) {
            return Some(raster.size);
        }

        let seconds = raster.seconds(images);
        let stand_in =
            latest.or(coarse.filter(|coarse| has(coarse) || coarse.seconds(images) <= FRAME_SECONDS));
        let longest = if stand_in.is_some() { FRAME_SECONDS } else { MAX_SECONDS_WITHOUT_STAND_IN };
        let is_for_later = !self.budget.still && !self.budget.is_patient() && seconds > longest;
        let is_shared = self.budget.is_patient() && seconds > MIN_SHARED_SECONDS;
        let is_elsewhere = (is_for_later || is_shared) && self.threads.start(raster, images);
        if is_exact && (is_elsewhere || !is_for_later) {
            *self.exact_sizes.entry((hash, cell)).or_default() += 1;
        }
        if is_for_later {
            let stand_in = stand_in?;
            if !has(&stand_in) {
                self.budget.spend(stand_in.seconds(images), false);
            }
            self.note_latest(stand_in);
            return Some(stand_in.size);
        }
        self.budget.spend(seconds, is_exact && latest.is_some());
        self.note_latest(raster);
        (!is_elsewhere).then_some(raster.size)
    }

    fn note_latest(&mut self, Raster { hash, cell, size, edge, .. }: Raster) {
        self.latest_sizes.insert((hash, cell, edge), size);
    }
}
