//! The pictures and fonts that a draw list refers to.

use coinop_draw::{Cell, Fonts, ImageId, Images, Picture};
use coinop_world::ParticlesId;
use rustc_hash::FxHashMap;

use super::{Totals, budget::Budget, payers};
use crate::{GameCard, Program, game::Game};

pub(crate) struct Art {
    pub(crate) images: Images,
    pub(crate) fonts: Fonts,
    /// The pictures on the launcher's cards, which belong to packs that are not loaded.
    cards: FxHashMap<String, ImageId>,
    pub(super) particle_payers: FxHashMap<ParticlesId, usize>,
    pub(super) budget: Budget,
}

/// No definition's id holds a slash.
pub(crate) fn card_sprite(card: &GameCard) -> String {
    format!("card/{}", card.id)
}

impl Art {
    pub(crate) fn new(program: &Program, cards: &[GameCard]) -> Self {
        let mut images = program.images().clone();
        let fonts = program.new_fonts();
        // Cards share the limits of mods. One that finds no room is shown without its picture.
        let mut totals = Totals::default();
        let picture = |card: &GameCard| {
            let (file, bytes) = card.picture.as_ref()?;
            let name = format!("{}/{file}", card_sprite(card));
            let picture = Picture::read(&name, bytes).ok()?;
            totals.add_picture(program.content(), &name, picture.footprint()).ok()?;
            Some((card_sprite(card), images.insert(&name, picture)))
        };
        let cards = cards.iter().filter_map(picture).collect();
        let budget = Budget::new(payers::of_art(program));
        Self { images, fonts, cards, particle_payers: payers::of_particles(program), budget }
    }

    pub(crate) fn has_card(&self, sprite: &str) -> bool {
        self.cards.contains_key(sprite)
    }
}

impl Game {
    /// The picture, cell and size of one frame of a sprite.
    pub(crate) fn sprite_look(
        &self,
        pack: usize,
        id: &str,
        frame: u32,
    ) -> Result<(ImageId, Cell, [f32; 2]), String> {
        let catalog = &self.program.catalog;
        if let Some(sprite) = catalog.sprite(&self.program.def_id(pack, id)) {
            return Ok(catalog.sprite_look(sprite, frame));
        }
        let art = self.art.borrow();
        let card = art.cards.get(id).map(|image| (*image, Cell::WHOLE, art.images.size(*image)));
        card.ok_or_else(|| self.program.resolve("sprites", pack, id).err().unwrap_or_default())
    }
}
