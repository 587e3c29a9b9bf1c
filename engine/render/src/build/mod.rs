//! Turns draw lists into a [`GpuFrame`]. Whatever is off screen, empty or not a number is left out here.

mod arcs;
mod budget;
mod pen;
mod pictures;
mod pieces;
mod placement;
mod polygon;
mod runs;
mod scales;
mod seams;
mod shapes;
mod sprites;
mod text;

use coinop_draw::{BatchContent, Color, Drawing};

use self::{
    budget::RasterBudget,
    pen::PhysicalPen,
    pictures::PictureCache,
    scales::ScaleTracker,
    seams::{CloseCalls, TiledViews, UprightRects},
    sprites::SpriteWriter,
    text::TextWriter,
};
use crate::{
    Viewport,
    atlas::Atlas,
    frame::{DrawState, GpuFrame, Shader},
    instances::{InstanceEffects, Mixed},
};

pub(crate) struct FrameBuilder {
    pub(crate) frame: GpuFrame,
    pub(crate) atlas: Atlas,
    scales: ScaleTracker,
    pictures: PictureCache,
    /// Apart from that of pictures, so that text never waits for them.
    glyph_budget: RasterBudget,
    close_calls: CloseCalls,
    rects: UprightRects,
}

impl FrameBuilder {
    pub(crate) fn new(atlas: Atlas) -> Self {
        Self {
            frame: GpuFrame::default(),
            atlas,
            scales: ScaleTracker::default(),
            pictures: PictureCache::new(),
            glyph_budget: RasterBudget::new(),
            close_calls: CloseCalls::default(),
            rects: UprightRects::default(),
        }
    }

    pub(crate) fn build(&mut self, size: [u32; 2], drawings: &mut [Drawing], still: bool) {
        let viewport = match drawings.first() {
            Some(first) => Viewport::fit(first.list.size, size, first.list.pixel_art),
            None => Viewport::fit(size.map(|side| side as f32), size, false),
        };
        self.frame.begin(&viewport);
        self.atlas.begin_frame();
        self.scales.begin_frame(viewport.scale, still);
        self.pictures.begin_frame(still, &self.atlas);
        self.glyph_budget.begin_frame(still);
        self.close_calls.clear();
        for drawing in drawings {
            self.add(drawing, &viewport);
        }
        self.rects.close(&mut self.frame, size, &mut self.close_calls);
        self.add_bars(size, &viewport);
    }

    fn add(&mut self, drawing: &mut Drawing, viewport: &Viewport) {
        let list = drawing.list;
        self.pictures.begin_drawing(list.pixel_art);
        let tiled_views = TiledViews::of(list);
        for batch in &list.batches {
            let Some(pen) = PhysicalPen::new(&batch.pen, viewport, tiled_views.contains(batch.pen.view))
            else {
                continue;
            };
            match &batch.content {
                BatchContent::Sprites(range) => {
                    let sprites = list.sprites.get(range.clone()).unwrap_or_default();
                    self.sprite_writer().add_sprites(&pen, sprites, drawing.images);
                }
                BatchContent::Copies(sprite, range) => {
                    let centers = list.centers.get(range.clone()).unwrap_or_default();
                    self.sprite_writer().add_copies(&pen, sprite, centers, drawing.images);
                }
                BatchContent::Shapes(range) => {
                    for shape in list.shapes.get(range.clone()).unwrap_or_default() {
                        shapes::add(&mut self.frame, &mut self.rects, &pen, shape);
                    }
                }
                BatchContent::Polygon(shape) => polygon::add(&mut self.frame, &pen, shape),
                BatchContent::Text(text) => {
                    let pictures = self.text_writer().add(&pen, text, drawing.fonts);
                    if !pictures.is_empty() {
                        self.sprite_writer().add_sprites(&pen, &pictures, drawing.images);
                    }
                }
            }
        }
    }

    fn sprite_writer(&mut self) -> SpriteWriter<'_> {
        let Self { frame, atlas, pictures, scales, close_calls, .. } = self;
        SpriteWriter { frame, atlas, pictures, scales, close_calls }
    }

    fn text_writer(&mut self) -> TextWriter<'_> {
        let Self { frame, atlas, glyph_budget, scales, .. } = self;
        TextWriter { frame, atlas, glyph_budget, scales }
    }

    /// The target is cleared to the background, so only the bars, which are the smaller part, are drawn.
    fn add_bars(&mut self, size: [u32; 2], viewport: &Viewport) {
        let state = DrawState { scissor: [0, 0, size[0], size[1]], multiply: false };
        let effects = InstanceEffects { alpha: 255, hiding: 255, flash: 0, kind: 0 };
        let [width, height] = size.map(|side| side as f32);
        let [left, top] = viewport.origin;
        let right = left + viewport.size[0];
        let bottom = top + viewport.size[1];
        for [x0, y0, x1, y1] in [
            [0.0, 0.0, width, top],
            [0.0, bottom, width, height],
            [0.0, top, left, bottom],
            [right, top, width, bottom],
        ] {
            if x1 > x0 && y1 > y0 {
                let corners = [[x0, y0], [x1, y0], [x0, y1], [x1, y1]];
                let shader = self.frame.shader_for((x1 - x0) * (y1 - y0), Shader::Triangles);
                self.frame.push(
                    shader,
                    state,
                    None,
                    Mixed::corners(corners, [1.0; 4], Color::BLACK, effects),
                );
            }
        }
    }
}
