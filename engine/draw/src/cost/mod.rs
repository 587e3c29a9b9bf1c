//! Estimates what a draw list would cost a renderer, and whose cost that is, before any renderer sees it.
//!
//! The unit is the second, on an ordinary processor with a software rasteriser and a window of 1280 by 720. No clock
//! is read: the same frames always cost the same. What is off the screen, or was rasterised lately, is cheap.

mod fill;
mod groups;
mod leaving_out;
mod ledger;
mod payers;
mod pictures;
mod rasters;
mod sprites;
#[cfg(test)]
mod tests;
mod text;

use rustc_hash::FxHashSet;

use self::{
    fill::{CULLED, PenInPixels},
    ledger::CostLedger,
    sprites::SpriteCounter,
};
pub use self::{
    ledger::DrawCost,
    payers::{Payers, PicturePayers},
};
use crate::{BatchContent, Blend, DrawList, Fonts, Images, Payer, Pen, Text};

const BATCH: f64 = 0.1e-6;
/// A change of clip or of blending ends a draw call.
const DRAW_CALL: f64 = 8e-6;

/// Follows one renderer's frames, so that it knows what the renderer still has.
#[derive(Default)]
pub struct CostMeter {
    ledger: CostLedger,
    sprites: SpriteCounter,
    /// The texts of this frame that have been charged for their layout.
    new_texts: FxHashSet<u64>,
    /// The hashes of the shaders that have been charged for their compiling.
    seen_shaders: FxHashSet<u64>,
}

impl CostMeter {
    pub fn new(payers: Payers) -> Self {
        Self { ledger: CostLedger::new(payers), ..Self::default() }
    }

    /// The present frame's, by payer.
    pub fn costs(&self) -> &[DrawCost] {
        self.ledger.costs()
    }

    /// Starts a frame, and adds all that can be known without laying out its text.
    pub fn weigh(&mut self, list: &DrawList, images: &Images, fonts: &mut Fonts) {
        self.new_texts.clear();
        self.ledger.begin_frame();
        let mut state = (None, false);
        let mut text_bytes = 0;
        for picture in &list.pictures {
            groups::add_picture(&mut self.ledger, list, picture);
        }
        for (target, batch) in list.every_batch() {
            let payer = self.ledger.payers.of_pen(&batch.pen);
            self.ledger.cost(payer).work += BATCH;
            let Some(on_screen) = self.on_screen(&batch.pen, list, target) else { continue };
            let next = (batch.pen.clip, batch.pen.blend == Blend::Multiply);
            if next != state {
                state = next;
                self.ledger.cost(payer).work += DRAW_CALL;
            }
            match &batch.content {
                BatchContent::Sprites(range) => {
                    let sprites = list.sprites.placed.get(range.clone()).unwrap_or_default();
                    self.sprites.add(&mut self.ledger, &on_screen, list.sprites.looks(), sprites, images);
                }
                BatchContent::Shapes(range) => {
                    let shapes = list.shapes.get(range.clone()).unwrap_or_default();
                    self.ledger.cost(payer).fill +=
                        shapes.iter().map(|shape| on_screen.shape(shape)).sum::<f64>();
                }
                BatchContent::Polygon(polygon) => {
                    let cost = self.ledger.cost(payer);
                    cost.work += fill::triangulating(polygon);
                    cost.fill += on_screen.polygon(polygon);
                }
                BatchContent::Text(text) => {
                    text_bytes += Fonts::cached_bytes(&text.text);
                    self.add_layout(payer, text, fonts);
                }
                BatchContent::Light(light) => {
                    self.ledger.cost(payer).fill += groups::light(&on_screen, light)
                }
                BatchContent::Group(group) => {
                    groups::add_group(
                        &mut self.ledger,
                        &mut self.seen_shaders,
                        &on_screen,
                        list,
                        group,
                        images,
                    );
                }
            }
        }
        fonts.make_room(text_bytes);
    }

    /// For what the list does not show.
    pub fn add_work(&mut self, payer: Payer, seconds: f64) {
        self.ledger.cost(payer).work += seconds;
    }

    /// Lays out the frame's text and adds its glyphs. First leave out whoever [`Self::weigh`] has found too costly.
    pub fn weigh_glyphs(&mut self, list: &DrawList, images: &Images, fonts: &mut Fonts) {
        for (target, batch) in list.every_batch() {
            if let BatchContent::Text(text) = &batch.content
                && let Some(on_screen) = self.on_screen(&batch.pen, list, target)
            {
                text::add_glyphs(&mut self.ledger, &mut self.sprites, &on_screen, text, images, fonts);
            }
        }
    }

    /// Takes all that a payer answers for out of the frame.
    pub fn leave_out(&mut self, payer: Payer, list: &mut DrawList) {
        leaving_out::leave_out(&self.ledger.payers, payer, list);
        self.ledger.rasters.forget_new(payer);
        *self.ledger.cost(payer) = DrawCost::default();
    }

    fn add_layout(&mut self, payer: Payer, text: &Text, fonts: &Fonts) {
        let mut seconds = text.text.len() as f64 * CULLED * 2.0;
        if let Some(key) = fonts.missing_layout(&text.text, &text.style)
            && self.new_texts.insert(key)
        {
            seconds += fonts.seconds_to_lay_out(&text.text);
        }
        self.ledger.cost(payer).work += seconds;
    }

    /// None for a pen that leaves no mark, or whose payer is not worth following further.
    fn on_screen<'a>(&self, pen: &'a Pen, list: &DrawList, target: [f32; 2]) -> Option<PenInPixels<'a>> {
        if self.ledger.is_far_over_limit(self.ledger.payers.of_pen(pen)) {
            None
        } else {
            PenInPixels::new(pen, list, target)
        }
    }
}
