//! Estimates what a draw list would cost a renderer, and whose cost that is, before any renderer sees it.
//!
//! The unit is the second, on an ordinary processor with a software rasteriser and a window of 1280 by 720. No clock
//! is read: the same frames always cost the same. What is off the screen, or was rasterised lately, is cheap.

mod fill;
mod pictures;
mod rasters;
#[cfg(test)]
mod tests;
mod text;

use rustc_hash::{FxHashMap, FxHashSet};

use self::{fill::Sight, rasters::Rasters};
use crate::{Blend, Content, DrawList, Fonts, ImageId, Images, Pen, Text};

const BATCH: f64 = 0.1e-6;
/// A change of clip or of blending ends a draw call.
const DRAW_CALL: f64 = 8e-6;
/// Past this a payer's estimate is far over any limit, and finishing it would itself take long.
const MAX_ESTIMATE: f64 = 20.0;

/// What one payer's part of a frame costs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// Seconds that a graphics card would not shorten: laying out, rasterising and draw calls.
    pub work: f64,
    /// Seconds of filling, which it would.
    pub fill: f64,
    /// Seconds of work on pictures that have never been drawn before. It is not part of `work`.
    pub first_work: f64,
    /// The size of the rasterised pictures and glyphs that it needs at once.
    pub bytes: usize,
}

/// Who answers for a picture, when a trusted payer draws it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PicturePayers {
    /// For rasterising it.
    pub file: usize,
    /// For all that drawing it costs.
    pub size: usize,
}

/// Who answers for pictures and fonts. Any other cost goes to the pen's payer.
#[derive(Clone, Debug, Default)]
pub struct Payers {
    /// The payers up to this one count as this one. They answer for what they draw only as far as a renderer cannot
    /// make it cheap by showing it less sharp, and not for what the others have given them to draw.
    pub trusted: usize,
    /// By id. Nobody answers for rasterising a picture past the end.
    pub pictures: Vec<PicturePayers>,
    /// By name.
    pub fonts: FxHashMap<String, usize>,
}

impl Payers {
    fn of_pen(&self, pen: &Pen) -> usize {
        pen.payer.max(self.trusted)
    }

    fn of_picture(&self, pen: &Pen, image: ImageId) -> PicturePayers {
        let own = self.of_pen(pen);
        match self.pictures.get(image.0 as usize) {
            Some(payers) if own == self.trusted => {
                let size = payers.size.max(own);
                PicturePayers { file: if payers.file > own { payers.file } else { size }, size }
            }
            _ => PicturePayers { file: own, size: own },
        }
    }

    fn of_glyphs(&self, pen: &Pen, text: &Text) -> usize {
        let own = self.of_pen(pen);
        match text.style.font.as_deref().and_then(|name| self.fonts.get(name)) {
            Some(&payer) if own == self.trusted => payer.max(own),
            _ => own,
        }
    }
}

/// Follows one renderer's frames, so that it knows what the renderer still has.
#[derive(Default)]
pub struct Meter {
    payers: Payers,
    /// By payer.
    costs: Vec<Cost>,
    rasters: Rasters,
    /// The texts of this frame that have been charged for their layout.
    new_texts: FxHashSet<u64>,
}

impl Meter {
    pub fn new(payers: Payers) -> Self {
        Self { payers, ..Self::default() }
    }

    /// The present frame's, by payer.
    pub fn costs(&self) -> &[Cost] {
        &self.costs
    }

    /// Starts a frame, and adds all that can be known without laying out its text.
    pub fn weigh(&mut self, list: &DrawList, images: &Images, fonts: &mut Fonts) {
        self.costs.clear();
        self.new_texts.clear();
        self.rasters.begin_frame();
        let mut state = (None, false);
        let mut text_bytes = 0;
        for batch in &list.batches {
            let payer = self.payers.of_pen(&batch.pen);
            self.cost(payer).work += BATCH;
            let Some(sight) = self.sight(&batch.pen, list) else { continue };
            let next = (batch.pen.clip, batch.pen.blend == Blend::Multiply);
            if next != state {
                state = next;
                self.cost(payer).work += DRAW_CALL;
            }
            match &batch.content {
                Content::Sprites(range) => {
                    self.sprites(&sight, list.sprites.get(range.clone()).unwrap_or_default(), images);
                }
                Content::Copies(sprite, range) => self.copies(&sight, sprite, range.len(), images),
                Content::Shapes(range) => {
                    let shapes = list.shapes.get(range.clone()).unwrap_or_default();
                    self.cost(payer).fill += shapes.iter().map(|shape| sight.shape(shape)).sum::<f64>();
                }
                Content::Polygon(polygon) => {
                    let cost = self.cost(payer);
                    cost.work += fill::triangulating(polygon);
                    cost.fill += sight.polygon(polygon);
                }
                Content::Text(text) => {
                    text_bytes += Fonts::cached_bytes(&text.text);
                    self.layout(payer, text, fonts);
                }
            }
        }
        fonts.make_room(text_bytes);
    }

    /// For what the list does not show.
    pub fn add_work(&mut self, payer: usize, seconds: f64) {
        self.cost(payer).work += seconds;
    }

    /// Lays out the frame's text and adds its glyphs. First leave out whoever [`Self::weigh`] has found too costly.
    pub fn weigh_glyphs(&mut self, list: &DrawList, fonts: &mut Fonts) {
        for batch in &list.batches {
            if let Content::Text(text) = &batch.content
                && let Some(sight) = self.sight(&batch.pen, list)
            {
                self.glyphs(&sight, text, fonts);
            }
        }
    }

    /// Takes all that a payer answers for out of the frame.
    pub fn leave_out(&mut self, payer: usize, list: &mut DrawList) {
        let payers = &self.payers;
        let answers = |pen: &Pen, image: ImageId| {
            let PicturePayers { file, size } = payers.of_picture(pen, image);
            file == payer || size == payer
        };
        list.batches.retain(|batch| match &batch.content {
            _ if payers.of_pen(&batch.pen) == payer => false,
            Content::Sprites(range) => {
                for sprite in list.sprites.get_mut(range.clone()).unwrap_or_default() {
                    if answers(&batch.pen, sprite.image) {
                        sprite.size = [0.0; 2];
                    }
                }
                true
            }
            Content::Copies(sprite, _) => !answers(&batch.pen, sprite.image),
            Content::Text(text) => payers.of_glyphs(&batch.pen, text) != payer,
            Content::Shapes(_) | Content::Polygon(_) => true,
        });
        self.rasters.forget_new(payer);
        *self.cost(payer) = Cost::default();
    }

    /// None for a pen that leaves no mark, or whose payer is not worth following further.
    fn sight<'a>(&self, pen: &'a Pen, list: &DrawList) -> Option<Sight<'a>> {
        if self.is_hopeless(self.payers.of_pen(pen)) { None } else { Sight::new(pen, list) }
    }

    fn is_hopeless(&self, payer: usize) -> bool {
        self.costs.get(payer).is_some_and(|cost| cost.work + cost.fill + cost.first_work > MAX_ESTIMATE)
    }

    fn cost(&mut self, payer: usize) -> &mut Cost {
        if self.costs.len() <= payer {
            self.costs.resize(payer + 1, Cost::default());
        }
        &mut self.costs[payer]
    }
}
