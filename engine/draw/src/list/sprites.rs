//! A frame's sprites. Most share their picture and size with many others, so each such look is listed once, and
//! whoever reads the list works on it once.

use std::{fmt, hash::BuildHasher};

use rustc_hash::FxBuildHasher;

use crate::{Cell, Color, ImageId, Payer, Sprite};

/// How many looks can be found again. Past this, some are listed twice, which only costs time.
const RECENT_LOOKS: usize = 2048;
const NO_LOOK: LookId = LookId(u32::MAX);

/// All of a sprite but its place, angle and tint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteLook {
    pub image: ImageId,
    pub cell: Cell,
    /// A negative width or height mirrors the picture.
    pub size: [f32; 2],
    pub flash: f32,
    /// Answers for it, if later than the pen's payer. So one batch can hold the sprites of several.
    pub payer: Payer,
}

impl SpriteLook {
    #[inline]
    fn of(Sprite { image, cell, size, flash, .. }: Sprite) -> Self {
        Self { image, cell, size, flash, payer: Payer::default() }
    }

    /// Whole numbers are quicker to compare and to hash.
    #[inline(always)]
    fn bits(&self) -> (Cell, u64, u64, Payer) {
        let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
        let size = pair(self.size[0].to_bits(), self.size[1].to_bits());
        (self.cell, size, pair(self.image.0, self.flash.to_bits()), self.payer)
    }
}

/// A place in [`SpriteList::looks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LookId(u32);

impl LookId {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedSprite {
    pub center: [f32; 2],
    pub angle: f32,
    pub tint: Color,
    pub look: LookId,
}

impl PlacedSprite {
    #[inline]
    fn of(Sprite { center, angle, tint, .. }: Sprite, look: LookId) -> Self {
        Self { center, angle, tint, look }
    }

    #[inline]
    pub fn with(self, &SpriteLook { image, cell, size, flash, .. }: &SpriteLook) -> Sprite {
        Sprite { image, cell, center: self.center, size, angle: self.angle, tint: self.tint, flash }
    }
}

#[derive(Clone, Default)]
pub struct SpriteList {
    pub placed: Vec<PlacedSprite>,
    looks: Vec<SpriteLook>,
    /// By hash. Each look has two places that it may take.
    recent: Vec<[LookId; 2]>,
}

impl SpriteList {
    pub fn clear(&mut self) {
        if !self.looks.is_empty() {
            self.recent.fill([NO_LOOK; 2]);
        }
        self.placed.clear();
        self.looks.clear();
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.placed.len()
    }

    pub fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    pub fn looks(&self) -> &[SpriteLook] {
        &self.looks
    }

    /// Panics past the end.
    pub fn at(&self, index: usize) -> Sprite {
        let placed = self.placed[index];
        placed.with(&self.looks[placed.look.index()])
    }

    pub fn iter(&self) -> impl Iterator<Item = Sprite> {
        (0..self.len()).map(|index| self.at(index))
    }

    /// Finds a look, or adds it. The id is good until the list is cleared.
    #[inline(always)]
    pub fn look_id(&mut self, look: SpriteLook) -> LookId {
        let slot = FxBuildHasher.hash_one(look.bits()) as usize % RECENT_LOOKS;
        for &id in self.recent.get(slot).into_iter().flatten() {
            if self.looks.get(id.index()).is_some_and(|known| known.bits() == look.bits()) {
                return id;
            }
        }
        self.add_look(look, slot)
    }

    #[inline(never)]
    fn add_look(&mut self, look: SpriteLook, slot: usize) -> LookId {
        let id = LookId(self.looks.len() as u32);
        self.looks.push(look);
        self.recent.resize(RECENT_LOOKS, [NO_LOOK; 2]);
        self.recent[slot] = [id, self.recent[slot][0]];
        id
    }

    pub fn push(&mut self, sprite: Sprite) {
        let look = self.look_id(SpriteLook::of(sprite));
        self.placed.push(PlacedSprite::of(sprite, look));
    }
}

/// For a few sprites, whose looks are not worth sharing.
impl FromIterator<Sprite> for SpriteList {
    fn from_iter<T: IntoIterator<Item = Sprite>>(sprites: T) -> Self {
        let mut list = Self::default();
        for sprite in sprites {
            list.placed.push(PlacedSprite::of(sprite, LookId(list.looks.len() as u32)));
            list.looks.push(SpriteLook::of(sprite));
        }
        list
    }
}

impl PartialEq for SpriteList {
    fn eq(&self, other: &Self) -> bool {
        self.placed == other.placed && self.looks == other.looks
    }
}

impl fmt::Debug for SpriteList {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
