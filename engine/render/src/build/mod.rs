//! Turns a draw list into a [`Frame`]. Whatever is off screen, empty or not a number is left out here.

mod allowance;
mod arcs;
mod brush;
mod detail;
mod pictures;
mod pieces;
mod polygon;
mod shapes;
mod sprites;
mod text;

use coinop_draw::{Color, Content, DrawList, Fonts, Images, prefetch_after};

use self::{allowance::Allowance, brush::Brush, detail::Detail, pictures::Pictures};
use crate::{
    Viewport,
    atlas::Atlas,
    frame::{Frame, Ink, Mixed, Program, State},
};

pub(crate) struct Builder {
    pub(crate) frame: Frame,
    pub(crate) atlas: Atlas,
    detail: Detail,
    pictures: Pictures,
    /// Apart from that of pictures, so that text never waits for them.
    glyph_allowance: Allowance,
}

impl Builder {
    pub(crate) fn new(atlas: Atlas) -> Self {
        Self {
            frame: Frame::default(),
            atlas,
            detail: Detail::default(),
            pictures: Pictures::new(),
            glyph_allowance: Allowance::new(),
        }
    }

    pub(crate) fn build(
        &mut self,
        size: [u32; 2],
        list: &DrawList,
        images: &Images,
        fonts: &mut Fonts,
        still: bool,
    ) {
        let viewport = Viewport::fit(list.size, size, list.pixel_art);
        self.frame.begin(&viewport);
        self.atlas.begin_frame();
        self.detail.begin_frame(viewport.scale, still);
        self.pictures.begin_frame(list.pixel_art, still, &self.atlas);
        self.glyph_allowance.begin_frame(still);
        for batch in &list.batches {
            let Some(brush) = Brush::new(&batch.pen, &viewport) else { continue };
            match &batch.content {
                Content::Sprites(range) => {
                    let listed = list.sprites.get(range.clone()).unwrap_or_default();
                    self.sprites(
                        &brush,
                        listed.iter().inspect(|sprite| prefetch_after(*sprite)).copied(),
                        images,
                    );
                }
                Content::Copies(sprite, range) => {
                    self.copies(&brush, sprite, list.centers.get(range.clone()).unwrap_or_default(), images);
                }
                Content::Shapes(range) => {
                    let listed = list.shapes.get(range.clone()).unwrap_or_default();
                    for shape in listed {
                        shapes::add(&mut self.frame, &brush, shape);
                    }
                }
                Content::Polygon(shape) => polygon::add(&mut self.frame, &brush, shape),
                Content::Text(text) => self.text(&brush, text, fonts),
            }
        }
        self.bars(size, &viewport);
    }

    /// The target is cleared to the background, so only the bars, which are the smaller part, are drawn.
    fn bars(&mut self, size: [u32; 2], viewport: &Viewport) {
        let state = State { scissor: [0, 0, size[0], size[1]], multiply: false };
        let ink = Ink { alpha: 255, hiding: 255, flash: 0, kind: 0 };
        let ([width, height], [left, top]) = (size.map(|side| side as f32), viewport.origin);
        let (right, bottom) = (left + viewport.size[0], top + viewport.size[1]);
        for [x0, y0, x1, y1] in [
            [0.0, 0.0, width, top],
            [0.0, bottom, width, height],
            [0.0, top, left, bottom],
            [right, top, width, bottom],
        ] {
            if x1 > x0 && y1 > y0 {
                let corners = [[x0, y0], [x1, y0], [x0, y1], [x1, y1]];
                let program = self.frame.program_for((x1 - x0) * (y1 - y0), Program::Triangles);
                self.frame.push(program, state, None, Mixed::corners(corners, [1.0; 4], Color::BLACK, ink));
            }
        }
    }
}
