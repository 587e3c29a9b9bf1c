//! What something looks like, as a sprite or a shape.

use coinop_draw::{Color, Figure, Fill, GroupArea, LookId, Payer, PlacedSprite, Shape, SpriteLook};

use crate::{
    animating::Playhead,
    defs::{AnimationDef, EntityDef, FigureKind, ShapeDef, SpriteDef},
    entities::{Look, Pose},
    math::vec2,
};

#[derive(Clone, Copy)]
pub(super) enum Visual<'a> {
    Sprite { def: &'a SpriteDef, frame: u32, animation: Option<(&'a AnimationDef, Playhead)> },
    Shape(&'a ShapeDef),
}

/// All that is needed to draw something, but for its pose.
#[derive(Clone, Copy)]
pub(super) struct Appearance<'a> {
    pub art: Visual<'a>,
    /// Negative where it is mirrored.
    pub size: [f32; 2],
    /// From its position to its centre.
    pub offset: [f32; 2],
    pub color: Color,
    pub flash: f32,
}

impl<'a> Visual<'a> {
    pub(super) fn sprite(
        def: &'a SpriteDef,
        frame: Option<u32>,
        animation: Option<(&str, Playhead)>,
    ) -> Self {
        let animation = animation.and_then(|(name, playhead)| Some((def.animations.get(name)?, playhead)));
        Self::Sprite { def, frame: frame.unwrap_or(0), animation }
    }
}

impl<'a> Appearance<'a> {
    pub(super) fn centered(art: Visual<'a>, size: [f32; 2], color: Color) -> Self {
        Self { art, size, offset: [0.0; 2], color, flash: 0.0 }
    }

    /// That of a definition with this sprite, standing still. Nothing if it has neither a sprite nor a shape.
    pub(super) fn of(def: &'a EntityDef, sprite: Option<&'a SpriteDef>) -> Option<Self> {
        let (art, size, origin) = match sprite {
            Some(sprite) => (Visual::sprite(sprite, def.frame, None), def.size_with(sprite), sprite.origin),
            None => (Visual::Shape(def.shape.as_ref()?), def.size?.both().to_f32(), [0.5; 2]),
        };
        let size = [0, 1].map(|axis| size[axis] * def.stretch[axis]);
        let offset = [0, 1].map(|axis| (0.5 - origin[axis]) * size[axis]);
        Some(Self { art, size, offset, color: def.color, flash: 0.0 })
    }

    /// Applies what scripts have written.
    #[inline(always)]
    pub(super) fn take_on(&mut self, look: &Look) {
        self.size = mirrored(self.size, look.flip);
        self.offset = mirrored(self.offset, look.flip);
        if let Visual::Sprite { frame, .. } = &mut self.art {
            *frame = look.frame.unwrap_or(*frame);
        }
        self.color = look.color.unwrap_or(self.color);
        self.flash = look.flash as f32;
    }

    /// No part lies farther than this from its position, at scale 1.
    pub(super) fn reach(&self) -> f32 {
        let blur = if let Visual::Shape(shape) = self.art { shape.blur * 2.0 } else { 0.0 };
        (self.size[0].abs() + self.size[1].abs()) / 2.0 + self.offset[0].abs() + self.offset[1].abs() + blur
    }

    /// The box that it fills.
    pub(super) fn area(&self, pose: Pose) -> GroupArea {
        let blur = if let Visual::Shape(shape) = self.art { shape.blur * 2.0 } else { 0.0 };
        GroupArea {
            center: self.center(pose),
            size: self.size.map(|side| (side + blur.copysign(side)) * pose.scale),
            angle: pose.angle.to_radians(),
            has_margin: true,
        }
    }

    #[inline(always)]
    fn center(&self, pose: Pose) -> [f32; 2] {
        if self.offset == [0.0; 2] {
            return pose.position;
        }
        pose.transform().to_world(vec2(self.offset[0].into(), self.offset[1].into())).to_f32()
    }

    #[inline(always)]
    pub(super) fn look(&self, def: &SpriteDef, frame: u32, pose: Pose, payer: Payer) -> SpriteLook {
        let size = [self.size[0] * pose.scale, self.size[1] * pose.scale];
        SpriteLook { image: def.image, cell: def.cell(frame), size, flash: self.flash, payer }
    }

    #[inline(always)]
    pub(super) fn placed(&self, look: LookId, pose: Pose) -> PlacedSprite {
        PlacedSprite {
            center: self.center(pose),
            angle: pose.angle.to_radians(),
            tint: if pose.alpha >= 1.0 { self.color } else { self.color.faded(pose.alpha) },
            look,
        }
    }

    /// The same as [`Self::take_on`] and then [`Self::placed`], but quicker.
    #[inline(always)]
    pub(super) fn placed_with(&self, look: &Look, id: LookId, pose: Pose) -> PlacedSprite {
        let offset = if self.offset == [0.0; 2] { self.offset } else { mirrored(self.offset, look.flip) };
        Self { offset, color: look.color.unwrap_or(self.color), ..*self }.placed(id, pose)
    }

    pub(super) fn shape(&self, def: &ShapeDef, pose: Pose) -> Shape {
        let scale = pose.scale.abs();
        let [width, height] = self.size.map(|side| side.abs() * scale);
        let figure = match def.figure {
            FigureKind::Rect => Figure::Rect { size: [width, height], radius: def.corner * scale },
            FigureKind::Circle => Figure::Ellipse { radii: [width / 2.0, height / 2.0] },
            FigureKind::Star => {
                Figure::Star { radius: width.min(height) / 2.0, points: def.points, inner: def.inner }
            }
        };
        let paint =
            |color: Color| color.mix(Color { a: color.a, ..Color::WHITE }, self.flash).faded(pose.alpha);
        Shape {
            figure,
            center: self.center(pose),
            angle: pose.angle.to_radians(),
            fill: Fill::Solid(paint(self.color)),
            outline_width: def.outline_color.map_or(0.0, |_| def.outline_width * scale),
            outline: def.outline_color.map_or(Color::CLEAR, paint),
            blur: def.blur * scale,
        }
    }
}

/// Half of a crowd faces each way, so a branch here would often be mispredicted.
#[inline(always)]
fn mirrored(lengths: [f32; 2], flip: [bool; 2]) -> [f32; 2] {
    [0, 1].map(|axis| f32::from_bits(lengths[axis].to_bits() ^ u32::from(flip[axis]) << 31))
}

/// The value `t` of the way through evenly spaced keys.
pub(super) fn interpolate_keys<T: Copy>(keys: &[T], t: f32, mix: impl Fn(T, T, f32) -> T) -> Option<T> {
    let last = keys.len().checked_sub(1)?;
    let at = t.clamp(0.0, 1.0) * last as f32;
    let before = (at as usize).min(last);
    Some(mix(keys[before], keys[(before + 1).min(last)], at - before as f32))
}

pub(super) fn multiply(a: Color, b: Color) -> Color {
    let channel = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    Color::rgba(channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a))
}
