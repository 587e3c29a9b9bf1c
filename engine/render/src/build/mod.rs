//! Turns draw lists into a [`GpuFrame`]. Whatever is off screen, empty or not a number is left out here.

mod arcs;
mod budget;
mod drawn;
mod groups;
mod jobs;
mod lights;
mod models;
mod pen;
mod pictures;
mod pieces;
mod placement;
mod polygon;
mod raster_threads;
mod scales;
mod seams;
mod shapes;
mod sprites;
mod surface;
mod text;

use coinop_draw::{Batch, BatchContent, Color, Drawing, GroupEffect, SpriteList};

use self::{
    budget::RasterBudget,
    drawn::DrawnSheet,
    groups::GroupWriter,
    jobs::{Job, JobQueue},
    models::SpriteModels,
    pen::PhysicalPen,
    pictures::{AtlasPicture, PictureCache},
    scales::ScaleTracker,
    seams::{CloseCalls, TiledViews, UprightRects},
    sprites::SpriteWriter,
    surface::Surface,
    text::TextWriter,
};
use crate::{
    Viewport,
    atlas::{Atlas, PageId},
    bindings::BoundTexture,
    frame::{DrawState, GpuFrame, Shader},
    instances::{InstanceEffects, Mixed},
    shading::WorkBudget,
    sheets::Sheets,
};

pub(crate) struct FrameBuilder {
    pub(crate) frame: GpuFrame,
    pub(crate) atlas: Atlas,
    pub(crate) sheets: Sheets,
    work: WorkBudget,
    scales: ScaleTracker,
    pictures: PictureCache,
    models: SpriteModels,
    /// Apart from that of pictures, so that text never waits for them.
    glyph_budget: RasterBudget,
    close_calls: CloseCalls,
    rects: UprightRects,
}

/// What has been worked out for one drawing of a frame.
struct DrawingPlan {
    tiled_views: TiledViews,
    /// Of each picture that it draws into.
    sheets: Vec<Option<DrawnSheet>>,
    pictures: Vec<Option<AtlasPicture>>,
}

/// All that lasts only while one frame is built.
struct FrameInput<'f, 'a> {
    drawings: &'f mut [Drawing<'a>],
    plans: Vec<DrawingPlan>,
    /// The one whose pictures the cache has.
    present: Option<usize>,
    queue: JobQueue<'a>,
}

impl FrameBuilder {
    pub(crate) fn new(atlas: Atlas, sheets: Sheets) -> Self {
        Self {
            frame: GpuFrame::default(),
            atlas,
            sheets,
            work: WorkBudget::default(),
            scales: ScaleTracker::default(),
            pictures: PictureCache::new(),
            models: SpriteModels::new(),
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
        self.atlas.begin_frame();
        self.scales.begin_frame(viewport.scale, still);
        self.pictures.begin_frame(still, &mut self.atlas);
        self.glyph_budget.begin_frame(still);
        self.add_drawings(size, &viewport, drawings);
        while self.pictures.wait_for_threads(&mut self.atlas) {
            self.add_drawings(size, &viewport, drawings);
        }
    }

    fn add_drawings(&mut self, size: [u32; 2], viewport: &Viewport, drawings: &mut [Drawing]) {
        self.frame.begin(viewport.size[0] * viewport.size[1]);
        self.sheets.begin_frame();
        self.work = WorkBudget::default();
        let plans = drawings.iter().map(|drawing| self.plan(drawing, viewport.scale)).collect();
        let mut input = FrameInput { drawings, plans, present: None, queue: JobQueue::default() };

        let surface = Surface::of_viewport(viewport);
        self.frame.begin_pass(None, size, surface.bounds);
        for drawing in 0..input.drawings.len() {
            let list = input.drawings[drawing].list;
            self.add(&mut input, drawing, &list.batches, surface);
        }
        self.end_pass(size);
        self.add_bars(size, surface.bounds);
        self.add_queued(&mut input);
        for drawing in 0..input.drawings.len() {
            self.add_drawn_pictures(&mut input, drawing);
        }
    }

    /// A blank one for None.
    pub(crate) fn texture(&self, page: Option<PageId>) -> &BoundTexture {
        match page {
            Some(PageId::Atlas(page)) => self.atlas.texture(Some(page)),
            Some(PageId::Sheet(sheet)) => self.sheets.texture(sheet).unwrap_or(self.atlas.texture(None)),
            None => self.atlas.texture(None),
        }
    }

    fn plan(&mut self, Drawing { list, .. }: &Drawing, scale: f32) -> DrawingPlan {
        let sheets: Vec<_> = list
            .pictures
            .iter()
            .map(|picture| DrawnSheet::new(&mut self.sheets, list, picture, scale))
            .collect();
        let pictures = sheets.iter().map(|sheet| sheet.map(DrawnSheet::picture)).collect();
        DrawingPlan { tiled_views: TiledViews::of(list), sheets, pictures }
    }

    fn end_pass(&mut self, size: [u32; 2]) {
        self.rects.close(&mut self.frame, size, &mut self.close_calls);
        self.close_calls.clear();
    }

    /// From the last, since a picture may show those before it.
    fn add_drawn_pictures(&mut self, input: &mut FrameInput, drawing: usize) {
        let list = input.drawings[drawing].list;
        for (index, picture) in list.pictures.iter().enumerate().rev() {
            let Some(DrawnSheet { sheet, size, surface }) = input.plans[drawing].sheets[index] else {
                continue;
            };
            self.sheets.give_texture(sheet, size);
            self.frame.begin_pass(Some(sheet), size, surface.bounds);
            self.add(input, drawing, &picture.batches, surface);
            self.end_pass(size);
            self.add_queued(input);
        }
    }

    /// Adds a pass for each sheet that the passes so far read, and for each that those read in turn.
    fn add_queued(&mut self, input: &mut FrameInput) {
        while let Some(plans) = input.queue.take_next() {
            for plan in plans {
                let size = self.sheets.roomy_size(plan.size);
                self.sheets.give_texture(plan.sheet, size);
                self.frame.begin_pass(Some(plan.sheet), size, [0, 0, size[0], size[1]]);
                for job in plan.jobs {
                    self.add_job(input, job);
                }
                self.end_pass(size);
            }
        }
    }

    fn add_job<'a>(&mut self, input: &mut FrameInput<'_, 'a>, job: Job<'a>) {
        match job {
            Job::Batches { drawing, batches, surface, under } => {
                if let Some(color) = under {
                    self.fill(surface.bounds, surface.bounds, color);
                }
                self.add(input, drawing, batches, surface);
            }
            Job::Step { used, source, instance } => self.frame.push_shaded(used, false, source, instance),
        }
    }

    fn add<'a>(
        &mut self,
        input: &mut FrameInput<'_, 'a>,
        index: usize,
        batches: &'a [Batch],
        surface: Surface,
    ) {
        let list = input.drawings[index].list;
        if input.present.replace(index) != Some(index) {
            self.pictures.begin_drawing(list.pixel_art, &input.plans[index].pictures);
        }
        for batch in batches {
            let shows_turned_tiles = input.plans[index].tiled_views.contains(batch.pen.view);
            let Some(pen) = PhysicalPen::new(&batch.pen, surface, shows_turned_tiles) else { continue };
            let drawing = &mut input.drawings[index];
            match &batch.content {
                BatchContent::Sprites(range) => {
                    let sprites = list.sprites.placed.get(range.clone()).unwrap_or_default();
                    self.sprite_writer().add(&pen, list.sprites.looks(), sprites, drawing.images);
                }
                BatchContent::Shapes(range) => {
                    for shape in list.shapes.get(range.clone()).unwrap_or_default() {
                        shapes::add(&mut self.frame, &mut self.rects, &pen, shape);
                    }
                }
                BatchContent::Light(light) => lights::add(&mut self.frame, &pen, light),
                BatchContent::Group(group) => {
                    let Self { frame, atlas, pictures, sheets, work, .. } = self;
                    let writer = GroupWriter {
                        frame,
                        atlas,
                        pictures,
                        sheets,
                        work,
                        queue: &mut input.queue,
                        images: drawing.images,
                        drawing: index,
                        surface,
                        pen: &batch.pen,
                        physical: &pen,
                    };
                    // What cannot be shaded is better plain than missing.
                    if writer.add(group).is_none() && matches!(group.effect, GroupEffect::Shader { .. }) {
                        self.add(input, index, &group.batches, surface);
                    }
                }
                BatchContent::Polygon(shape) => polygon::add(&mut self.frame, &pen, shape),
                BatchContent::Text(text) => {
                    let pictures = SpriteList::from_iter(self.text_writer().add(&pen, text, drawing.fonts));
                    if !pictures.is_empty() {
                        self.sprite_writer().add(&pen, pictures.looks(), &pictures.placed, drawing.images);
                    }
                }
            }
        }
    }

    fn sprite_writer(&mut self) -> SpriteWriter<'_> {
        let Self { frame, atlas, pictures, models, scales, close_calls, .. } = self;
        SpriteWriter { frame, atlas, pictures, models, scales, close_calls }
    }

    fn text_writer(&mut self) -> TextWriter<'_> {
        let Self { frame, atlas, glyph_budget, scales, .. } = self;
        TextWriter { frame, atlas, glyph_budget, scales }
    }

    /// The target is cleared to the background, so only the bars, which are the smaller part, are drawn.
    fn add_bars(&mut self, [width, height]: [u32; 2], [left, top, right, bottom]: [u32; 4]) {
        for bar in [
            [0, 0, width, top],
            [0, bottom, width, height],
            [0, top, left, bottom],
            [right, top, width, bottom],
        ] {
            self.fill(bar, [0, 0, width, height], Color::BLACK);
        }
    }

    /// Both are a left, top, right and bottom.
    fn fill(&mut self, edges: [u32; 4], scissor: [u32; 4], color: Color) {
        let [x0, y0, x1, y1] = edges.map(|edge| edge as f32);
        if x1 > x0 && y1 > y0 {
            let shader = self.frame.shader_for((x1 - x0) * (y1 - y0), Shader::Triangles);
            let corners = [[x0, y0], [x1, y0], [x0, y1], [x1, y1]];
            let instance = Mixed::corners(corners, [1.0; 4], color, InstanceEffects::OPAQUE);
            self.frame.push(shader, DrawState { scissor, multiply: false }, None, instance);
        }
    }
}
