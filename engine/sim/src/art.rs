//! The pictures and fonts that a game's draw list refers to.

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
    sync::Arc,
};

use coinop_draw::{Fonts, ImageFile, ImageId, Images, TextStyle};
use rustc_hash::FxHashMap;

use crate::{
    GameCard, Program, Result,
    lookups::Lookups,
    pack_index::PackIndex,
    program::{LookupError, Totals},
    setup::Setup,
};

pub(crate) struct Art {
    program: Arc<Program>,
    lookups: Rc<Lookups>,
    images: Images,
    fonts: RefCell<Fonts>,
    /// The pictures on the launcher's cards, which belong to packs that are not loaded.
    cards: FxHashMap<String, ImageId>,
}

impl Art {
    pub(crate) fn new(program: &Arc<Program>, setup: &Setup, lookups: &Rc<Lookups>) -> Self {
        let mut images = program.images().clone();
        let cards = add_cards(&mut images, program, setup.games().unwrap_or_default());
        Self {
            program: program.clone(),
            lookups: lookups.clone(),
            images,
            fonts: program.new_fonts().into(),
            cards,
        }
    }

    pub(crate) fn fonts(&self) -> RefMut<'_, Fonts> {
        self.fonts.borrow_mut()
    }

    /// The size of text that is given none: a bitmap font's own, or else the style's.
    pub(crate) fn usual_size(&self, style: &TextStyle) -> f32 {
        style.font.as_deref().and_then(|font| self.fonts.borrow().own_size(font)).unwrap_or(style.size)
    }

    pub(crate) fn images(&self) -> &Images {
        &self.images
    }

    /// The id by which scripts draw a card's picture, if it has one.
    pub(crate) fn sprite_of(&self, card: &GameCard) -> Option<String> {
        Some(card_sprite(card)).filter(|sprite| self.cards.contains_key(sprite))
    }

    /// The picture, cell and size of one frame of a sprite.
    pub(crate) fn sprite_look(
        &self,
        pack: PackIndex,
        id: &str,
        frame: u32,
    ) -> Result<(ImageId, coinop_draw::Cell, [f32; 2]), LookupError> {
        if let Some(sprite) = self.lookups.sprite(pack, id) {
            return Ok(self.program.catalog().sprite_look(sprite, frame));
        }
        let image = *self.cards.get(id).ok_or_else(|| self.program.missing("sprites", pack, id))?;
        Ok((image, coinop_draw::Cell::WHOLE, self.images.size(image)))
    }
}

/// No definition's id holds a slash.
fn card_sprite(card: &GameCard) -> String {
    format!("card/{}", card.id)
}

/// Cards share the limits of mods. One that finds no room is shown without its picture.
fn add_cards(images: &mut Images, program: &Program, cards: &[GameCard]) -> FxHashMap<String, ImageId> {
    let mut totals = Totals::default();
    let picture = |card: &GameCard| {
        let (file, bytes) = card.picture.as_ref()?;
        let name = format!("{}/{file}", card_sprite(card));
        let picture = ImageFile::read(&name, bytes).ok()?;
        totals.add_picture(program.content(), &name, picture.footprint()).ok()?;
        Some((card_sprite(card), images.insert(&name, picture)))
    };
    cards.iter().filter_map(picture).collect()
}
