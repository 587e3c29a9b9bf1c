//! The cost of filling sprites. Those of one look are counted, and then priced together.

use super::{
    fill::{self, BLOCK, CULLED, PenInPixels, SPRITE_PIXEL},
    ledger::CostLedger,
    pictures::add_raster,
};
use crate::{Images, LookId, Pen, PlacedSprite, SpriteLook, prefetch_after, raster_sizes};

/// What one batch has of one look.
struct Tally {
    look: LookId,
    /// In pixels.
    size: [f32; 2],
    /// NaN for a look with no area, which then shows nowhere.
    reach: f32,
    /// How much of a large sprite shows, and at what angle, makes a difference. A small one shows whole or not at all.
    is_large: bool,
    listed: usize,
    shown: usize,
    /// Of those that show, if it is large.
    seconds: f64,
}

impl Tally {
    fn new(id: LookId, look: &SpriteLook, on_screen: &PenInPixels) -> Self {
        let size = look.size.map(|side| (side * on_screen.scale).abs());
        let reach = if size.contains(&0.0) { f32::NAN } else { (size[0] + size[1]) / 2.0 };
        let is_large = size[0].max(size[1]) > BLOCK;
        Self { look: id, size, reach, is_large, listed: 0, shown: 0, seconds: 0.0 }
    }

    #[inline(never)]
    fn add_large(&mut self, on_screen: &PenInPixels, sprite: &PlacedSprite) {
        let shown = on_screen.shown(on_screen.point(sprite.center), self.reach);
        if shown > 0.0 {
            self.shown += 1;
            self.seconds += fill::seconds(on_screen.at_most(self.size).min(shown), SPRITE_PIXEL)
                + on_screen.slant(self.size, sprite.angle);
        }
    }

    fn fill_seconds(&self, on_screen: &PenInPixels) -> f64 {
        let culled = (self.listed - self.shown) as f64 * CULLED;
        if self.is_large || self.shown == 0 {
            return self.seconds + culled;
        }
        let area = on_screen.at_most(self.size).min(4.0 * self.reach * self.reach);
        self.shown as f64 * fill::seconds(area, SPRITE_PIXEL) + culled
    }
}

/// Only keeps its storage from one batch to the next.
#[derive(Default)]
pub(super) struct SpriteCounter {
    tallies: Vec<Tally>,
    /// Where each look is in `tallies`, if what is there is indeed that look's.
    places: Vec<u32>,
}

impl SpriteCounter {
    pub(super) fn add(
        &mut self,
        ledger: &mut CostLedger,
        on_screen: &PenInPixels,
        looks: &[SpriteLook],
        sprites: &[PlacedSprite],
        images: &Images,
    ) {
        self.count(on_screen, looks, sprites);
        for tally in &self.tallies {
            let look = &looks[tally.look.index()];
            let pen = Pen { payer: on_screen.pen.payer.max(look.payer), ..*on_screen.pen };
            if tally.shown > 0 {
                let size = tally.size.map(raster_sizes::picture_side);
                add_raster(ledger, &on_screen.with_pen(&pen), (look.image, look.cell), size, images);
            }
            ledger.cost(ledger.payers.of_picture(&pen, look.image).size).fill +=
                tally.fill_seconds(on_screen);
        }
    }

    #[inline(never)]
    fn count(&mut self, on_screen: &PenInPixels, looks: &[SpriteLook], sprites: &[PlacedSprite]) {
        let Self { tallies, places } = self;
        tallies.clear();
        if places.len() < looks.len() {
            places.resize(looks.len(), 0);
        }
        let mut rest = sprites;
        while let Some(&PlacedSprite { look, .. }) = rest.first() {
            let place = &mut places[look.index()];
            if tallies.get(*place as usize).is_none_or(|tally| tally.look != look) {
                *place = tallies.len() as u32;
                tallies.push(Tally::new(look, &looks[look.index()], on_screen));
            }
            let tally = &mut tallies[*place as usize];
            let alike = rest.iter().take_while(|sprite| sprite.look == look);
            let mut listed = 0;
            if tally.is_large {
                for sprite in alike {
                    listed += 1;
                    tally.add_large(on_screen, sprite);
                }
            } else {
                let shows = on_screen.sight(tally.reach);
                let mut shown = 0;
                for sprite in alike {
                    prefetch_after(sprite);
                    listed += 1;
                    shown += usize::from(shows(sprite.center));
                }
                tally.shown += shown;
            }
            tally.listed += listed;
            rest = &rest[listed..];
        }
    }
}
