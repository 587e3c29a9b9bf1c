//! Where an entity is in its animation, and what rules can see of that.

use crate::{
    catalog::Catalog,
    defs::{AnimationDef, EntityDef, SpriteDef},
    entities::EntityTable,
    error::WorldError,
    math::{Vec2, vec2},
    spatial::Solid,
};

/// A step this near to the start of an animation is its first.
const JUST_BEGUN: f64 = 1e-7;

/// Turns an entity's age into the seconds of its animation that have played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playhead {
    age: f64,
    /// At that age.
    played: f64,
    speed: f64,
}

impl Playhead {
    pub(crate) const FROM_BIRTH: Self = Self { age: 0.0, played: 0.0, speed: 1.0 };

    #[inline]
    pub(crate) fn at(self, age: f64) -> f64 {
        self.played + (age - self.age) * self.speed
    }
}

/// The animation that an entity plays.
#[inline]
pub(crate) fn playing<'a>(
    entities: &'a EntityTable,
    index: usize,
    def: &'a EntityDef,
) -> Option<(&'a str, Playhead)> {
    let cold = entities.cold(index);
    let (name, began) = match (&cold.animation, entities.look(index).frame) {
        (Some((name, began)), _) => (name, *began),
        (None, Some(_)) => return None,
        (None, None) => (def.animation.as_ref()?, 0.0),
    };
    let [age, played] = cold.speed_change.unwrap_or([began, 0.0]);
    Some((name, Playhead { age, played, speed: def.animation_speed }))
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnimationEvent {
    /// A frame of the sprite has come up, at this place in the animation, counted from 1.
    Frame { animation: String, frame: u32, place: usize },
    /// It has played to its end, or is about to start again.
    End { animation: String },
}

/// An entity whose sprite is not cosmetic.
pub struct Animated<'a> {
    entities: &'a EntityTable,
    catalog: &'a Catalog,
    index: usize,
    sprite: &'a SpriteDef,
    playing: Option<(&'a str, &'a AnimationDef, Playhead)>,
    age: f64,
}

impl<'a> Animated<'a> {
    pub(crate) fn of(
        entities: &'a EntityTable,
        catalog: &'a Catalog,
        index: usize,
        now: f64,
    ) -> Result<Self, WorldError> {
        let sprite = entities.sprite_at(catalog, index).ok_or(WorldError::NoSpriteToAnimate)?;
        if sprite.is_cosmetic {
            return Err(WorldError::CosmeticSprite(sprite.name.clone()));
        }
        let playing = playing(entities, index, entities.definition(catalog, index));
        let playing =
            playing.and_then(|(name, playhead)| Some((name, sprite.animations.get(name)?, playhead)));
        Ok(Self { entities, catalog, index, sprite, playing, age: now - entities.headers()[index].born })
    }

    /// The frame of the sprite that shows.
    pub fn frame(&self) -> u32 {
        match self.playing {
            Some((_, animation, playhead)) => animation.frame_at(playhead.at(self.age)),
            None => {
                let def = self.entities.definition(self.catalog, self.index);
                self.entities.look(self.index).frame.or(def.frame).unwrap_or(0).min(self.sprite.last_frame())
            }
        }
    }

    /// Where that frame is in the animation, counted from 1, and whether the animation has stopped at its end.
    pub fn progress(&self) -> Option<(usize, bool)> {
        let (_, animation, playhead) = self.playing?;
        let step = animation.step_at(playhead.at(self.age));
        Some((animation.place_of(step) + 1, animation.length().is_some_and(|length| step >= length)))
    }

    /// What has happened in the last `dt` seconds. Of an animation that went round more than once, only the last round.
    pub(crate) fn events(&self, dt: f64) -> Vec<AnimationEvent> {
        let mut events = Vec::new();
        let Some((name, animation, playhead)) = self.playing else { return events };
        let before = playhead.at(self.age - dt);
        let now = playhead.at(self.age);
        let first = if before < JUST_BEGUN && now >= JUST_BEGUN {
            0
        } else {
            animation.step_at(before).saturating_add(1)
        };
        let last = animation.step_at(now).min(animation.length().unwrap_or(u64::MAX));
        for step in first.max(last.saturating_sub(animation.round()))..=last {
            let is_over = animation.length() == Some(step);
            if is_over || animation.length().is_none() && step > 0 && step % animation.round() == 0 {
                events.push(AnimationEvent::End { animation: name.to_owned() });
            }
            if !is_over {
                let frame = animation.frame_of(step);
                events.push(AnimationEvent::Frame {
                    animation: name.to_owned(),
                    frame,
                    place: animation.place_of(step) + 1,
                });
            }
        }
        events
    }

    /// The upright box around a slice in the world, as its left, top, width and height.
    pub fn slice(&self, name: &str) -> Result<Option<[f64; 4]>, WorldError> {
        let bounds = self.slice_area(name)?.map(|area| area.bounds());
        Ok(bounds.map(|bounds| [bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y]))
    }

    /// Nothing in a frame where the slice has no size. It is mirrored, scaled and turned as the sprite is.
    pub(crate) fn slice_area(&self, name: &str) -> Result<Option<Solid>, WorldError> {
        let sprite = self.sprite;
        let Some(slice) = sprite.slices.iter().find(|slice| slice.name == name) else {
            let known = sprite.slices.iter().map(|slice| slice.name.as_str());
            return Err(WorldError::no_such("slice", name, known));
        };
        let Some(key) = slice.at(self.frame()) else { return Ok(None) };
        let drawn = self.entities.definition(self.catalog, self.index).size_with(sprite);
        let flip = self.entities.look(self.index).flip;
        let [[x, half_width], [y, half_height]] = [0, 1].map(|axis| {
            let natural = f64::from(sprite.natural_size[axis]);
            let scale = f64::from(drawn[axis]) / natural;
            let half = f64::from(key.size[axis]) / 2.0;
            let center =
                (f64::from(key.corner[axis]) + half - f64::from(sprite.origin[axis]) * natural) * scale;
            [if flip[axis] { -center } else { center }, half * scale.abs()]
        });
        let transform = self.entities.transform(self.catalog, self.index);
        let half = vec2(half_width, half_height) * transform.scale.abs();
        Ok(Some(Solid {
            axis: Vec2::towards(transform.angle),
            ..Solid::upright(transform.to_world(vec2(x, y)), half)
        }))
    }
}
