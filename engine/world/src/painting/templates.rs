//! What a definition says of how its entities are drawn, worked out once in a frame for all of them.

use coinop_draw::{LookId, Payer, SpriteList};
use rustc_hash::FxHashMap;

use super::{
    appearance::{Appearance, Visual},
    order::Depth,
    painter::{Viewing, WorldPainter},
};
use crate::{
    animating::playing,
    catalog::Catalog,
    defs::{AnimationDef, DrawOrder, EntityDef, SpriteDef},
    entities::{EntityTable, Look, Pose, flag},
    ids::SpriteId,
    math::{Bounds, Vec2},
};

/// How many of its sprite's animations a template remembers.
const KNOWN_ANIMATIONS: usize = 8;
/// How many looks it remembers: eight frames in a row, each facing two ways.
const KNOWN_LOOKS: usize = 16;

/// How the camera sees things of one parallax factor.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    pub is_fixed: bool,
    /// From where something is to where it is drawn.
    pub shift: [f32; 2],
    pub viewing: Viewing,
    /// A step down the screen, and the depth of the origin. Depths are in the world's units, so that a camera which
    /// only moves never rounds them differently.
    down: [f32; 2],
    origin_depth: f32,
}

impl Plane {
    /// `down` is the way in the world that leads down the screen.
    fn new(painter: &WorldPainter, down: Vec2, parallax: f64) -> Self {
        let WorldPainter { camera, screen, visible, .. } = *painter;
        if parallax != 0.0 {
            return Self {
                is_fixed: false,
                shift: camera.parallax_shift(screen, parallax).to_f32(),
                viewing: Viewing::of(visible),
                down: down.to_f32(),
                origin_depth: 0.0,
            };
        }
        let middle = camera.x * down.x + camera.y * down.y;
        Self {
            is_fixed: true,
            shift: [0.0; 2],
            viewing: Viewing::of(Bounds { min: Vec2::ZERO, max: screen }),
            down: [0.0, (1.0 / camera.zoom) as f32],
            origin_depth: (middle - screen.y / 2.0 / camera.zoom) as f32,
        }
    }

    /// Of a position that has been shifted.
    #[inline(always)]
    pub(super) fn depth(&self, [x, y]: [f32; 2]) -> Depth {
        Depth::of(x * self.down[0] + y * self.down[1] + self.origin_depth)
    }
}

/// All by which the looks of one template's entities can differ, as whole numbers that are quick to compare.
#[derive(Clone, Copy, PartialEq)]
struct Variation {
    frame_and_flips: u64,
    scale_and_flash: u64,
    payer: Payer,
}

pub(super) struct Template<'a> {
    pub def: &'a EntityDef,
    pub plane: Plane,
    pub is_sorted: bool,
    /// With no animation, and nothing that a script has written.
    pub appearance: Option<Appearance<'a>>,
    pub reach: f32,
    /// Its sprite, if it is drawn as that once and no more.
    pub lone_sprite: Option<&'a SpriteDef>,
    /// By their names' length and last letter.
    animations: [Option<(&'a str, &'a AnimationDef)>; KNOWN_ANIMATIONS],
    looks: [Option<(Variation, LookId)>; KNOWN_LOOKS],
}

impl<'a> Template<'a> {
    fn new(def: &'a EntityDef, sprite: Option<&'a SpriteDef>, plane: Plane) -> Self {
        let appearance = Appearance::of(def, sprite);
        let is_lone = !def.is_map() && def.shading.is_none() && def.repeat.axes() == [false; 2];
        Self {
            def,
            plane,
            is_sorted: def.sort == DrawOrder::Y,
            appearance,
            reach: appearance.map_or(0.0, |appearance| appearance.reach()),
            lone_sprite: if is_lone { sprite } else { None },
            animations: [None; KNOWN_ANIMATIONS],
            looks: [None; KNOWN_LOOKS],
        }
    }

    /// The frame of its sprite that an animation shows, if the entity plays one.
    #[inline(always)]
    pub(super) fn animated_frame(
        &mut self,
        entities: &'a EntityTable,
        index: usize,
        time: f64,
    ) -> Option<u32> {
        let header = &entities.headers()[index];
        if self.def.animation.is_none() && !header.has(flag::COLD) {
            return None;
        }
        let (name, playhead) = playing(entities, index, self.def)?;
        Some(self.animation(self.lone_sprite?, name)?.frame_at(playhead.at(time - header.born)))
    }

    /// For an entity that is drawn as a lone sprite.
    #[inline(always)]
    pub(super) fn look_id(
        &mut self,
        sprites: &mut SpriteList,
        look: &Look,
        frame: u32,
        scale: f32,
        payer: Payer,
    ) -> Option<LookId> {
        let [flip_x, flip_y] = look.flip.map(u64::from);
        let variation = Variation {
            frame_and_flips: flip_y << 40 | u64::from(frame) << 1 | flip_x,
            scale_and_flash: u64::from(scale.to_bits()) << 32 | u64::from((look.flash as f32).to_bits()),
            payer,
        };
        let place = variation.frame_and_flips as usize % KNOWN_LOOKS;
        match &self.looks[place] {
            Some((known, id)) if *known == variation => Some(*id),
            _ => {
                let id = self.find_look_id(sprites, look, frame, scale, payer)?;
                self.looks[place] = Some((variation, id));
                Some(id)
            }
        }
    }

    #[inline(never)]
    fn find_look_id(
        &self,
        sprites: &mut SpriteList,
        look: &Look,
        frame: u32,
        scale: f32,
        payer: Payer,
    ) -> Option<LookId> {
        let mut appearance = self.appearance?;
        appearance.take_on(look);
        Some(sprites.look_id(appearance.look(
            self.lone_sprite?,
            frame,
            Pose { scale, ..Pose::default() },
            payer,
        )))
    }

    /// How one of its entities looks.
    pub(super) fn appearance_at(
        &mut self,
        entities: &'a EntityTable,
        index: usize,
    ) -> Option<Appearance<'a>> {
        let header = entities.headers()[index];
        let mut appearance = self.appearance?;
        if header.has(flag::OWN_LOOK) {
            appearance.take_on(entities.look(index));
        }
        if let Visual::Sprite { def: sprite, animation, .. } = &mut appearance.art
            && (self.def.animation.is_some() || header.has(flag::COLD))
            && let Some((name, playhead)) = playing(entities, index, self.def)
        {
            *animation = self.animation(sprite, name).map(|frames| (frames, playhead));
        }
        Some(appearance)
    }

    #[inline(always)]
    fn animation(&mut self, sprite: &'a SpriteDef, name: &'a str) -> Option<&'a AnimationDef> {
        let last = name.as_bytes().last().copied().unwrap_or(0);
        let known = &mut self.animations[(name.len() + usize::from(last)) % KNOWN_ANIMATIONS];
        // The definition's own name is known by its address.
        if known.is_none_or(|(known, _)| !std::ptr::eq(known, name) && known != name) {
            *known = Some((name, sprite.animations.get(name)?));
        }
        known.map(|(_, animation)| animation)
    }
}

/// Those that the frame has needed so far.
pub(super) struct Templates<'a> {
    entities: &'a EntityTable,
    catalog: &'a Catalog,
    down: Vec2,
    made: Vec<Template<'a>>,
    /// Places in `made`: by binding, and by binding and the sprite that a script has chosen.
    plain: Vec<Option<u32>>,
    with_sprite: FxHashMap<(u32, SpriteId), u32>,
    /// That of the latest entity with a definition of its own.
    own: Option<Template<'a>>,
}

impl<'a> Templates<'a> {
    pub(super) fn new(painter: &WorldPainter<'a>) -> Self {
        Self {
            entities: painter.entities,
            catalog: painter.catalog,
            down: Vec2::towards(painter.camera.angle).across(),
            made: Vec::new(),
            plain: vec![None; painter.entities.bindings().len()],
            with_sprite: FxHashMap::default(),
            own: None,
        }
    }

    #[inline(always)]
    pub(super) fn at(&mut self, painter: &WorldPainter, index: usize) -> &mut Template<'a> {
        let header = self.entities.headers()[index];
        let sprite = if header.has(flag::COLD) { self.entities.cold(index).sprite } else { None };
        match self.plain[header.binding as usize] {
            Some(place) if sprite.is_none() && !header.has(flag::OWN_DEFINITION) => {
                &mut self.made[place as usize]
            }
            _ => self.find(painter, index, sprite),
        }
    }

    #[inline(never)]
    fn find(&mut self, painter: &WorldPainter, index: usize, sprite: Option<SpriteId>) -> &mut Template<'a> {
        let Self { entities, catalog, down, .. } = *self;
        let header = entities.headers()[index];
        let make = || {
            let def = entities.definition(catalog, index);
            Template::new(def, entities.sprite_at(catalog, index), Plane::new(painter, down, def.parallax))
        };
        if header.has(flag::OWN_DEFINITION) {
            return self.own.insert(make());
        }
        let next = self.made.len() as u32;
        let place = match sprite {
            Some(sprite) => *self.with_sprite.entry((header.binding, sprite)).or_insert(next),
            None => *self.plain[header.binding as usize].get_or_insert(next),
        };
        if place == next {
            self.made.push(make());
        }
        &mut self.made[place as usize]
    }
}
