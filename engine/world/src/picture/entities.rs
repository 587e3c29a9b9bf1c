//! Entities as sprites and shapes.

use std::{
    collections::BTreeMap,
    iter::{once, once_with},
    ops::Range,
};

use coinop_draw::{Cell, Color, Content, Figure, Fill, ImageId, Pen, Shape, Sprite, prefetch_after};

use super::{Canvas, Pose, crowd::PIECE};
use crate::{
    defs::{Animation, FigureKind, ShapeDef, SpriteDef},
    entity::flag,
    math::{Bounds, vec2},
};

/// Neighbouring entities that differ only in their pose and age.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    start: u32,
    end: u32,
    /// Their binding, unless this is a lone entity with overrides.
    plain: Option<u32>,
}

/// The runs of each layer, oldest first.
pub(super) type Layers = BTreeMap<i32, Vec<Run>>;

#[derive(Clone, Copy)]
pub(super) enum Art<'a> {
    /// With the age at which the animation began.
    Sprite {
        def: &'a SpriteDef,
        frame: u32,
        animation: Option<(&'a Animation, f64)>,
    },
    Shape(&'a ShapeDef),
}

/// All that is needed to draw something, but for its pose.
#[derive(Clone, Copy)]
pub(super) struct Look<'a> {
    pub art: Art<'a>,
    /// Negative where it is mirrored.
    pub size: [f32; 2],
    /// From its position to its centre.
    pub offset: [f32; 2],
    pub color: Color,
    pub flash: f32,
}

impl Run {
    fn rows(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    fn pieces(&self) -> impl Iterator<Item = Range<usize>> {
        self.rows().step_by(PIECE).map(|start| start..(start + PIECE).min(self.end as usize))
    }
}

impl<'a> Art<'a> {
    pub(super) fn sprite(def: &'a SpriteDef, frame: Option<u32>, animation: Option<(&str, f64)>) -> Self {
        let animation = animation.and_then(|(name, began)| Some((def.animations.get(name)?, began)));
        Self::Sprite { def, frame: frame.unwrap_or(0), animation }
    }
}

impl<'a> Look<'a> {
    pub(super) fn centered(art: Art<'a>, size: [f32; 2], color: Color) -> Self {
        Self { art, size, offset: [0.0; 2], color, flash: 0.0 }
    }

    /// No part lies farther than this from its position, at scale 1.
    pub(super) fn reach(&self) -> f32 {
        let blur = if let Art::Shape(shape) = self.art { shape.blur * 2.0 } else { 0.0 };
        (self.size[0].abs() + self.size[1].abs()) / 2.0 + self.offset[0].abs() + self.offset[1].abs() + blur
    }

    #[inline(always)]
    fn center(&self, pose: Pose) -> [f32; 2] {
        if self.offset == [0.0; 2] {
            return pose.position;
        }
        pose.place().to_world(vec2(self.offset[0].into(), self.offset[1].into())).to_f32()
    }

    #[inline(always)]
    pub(super) fn sprite(&self, image: ImageId, cell: Cell, pose: Pose) -> Sprite {
        Sprite {
            image,
            cell,
            center: self.center(pose),
            size: [self.size[0] * pose.scale, self.size[1] * pose.scale],
            angle: pose.angle.to_radians(),
            tint: if pose.alpha >= 1.0 { self.color } else { self.color.faded(pose.alpha) },
            flash: self.flash,
        }
    }

    fn shape(&self, def: &ShapeDef, pose: Pose) -> Shape {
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

impl<'a> Canvas<'a> {
    /// Draws in order of layer, so that a layer's sprites lie together and need few draw calls.
    pub(super) fn entities(&mut self, layers: &mut Layers) {
        let (world, catalog) = (self.world, self.catalog);
        layers.retain(|_, runs| !runs.is_empty());
        layers.values_mut().for_each(Vec::clear);
        let mut next = 0;
        while let Some(first) = world.headers.get(next) {
            let start = next;
            next += world.plain_rows(start).max(1);
            let (def, plain) = (world.definition(catalog, start), !first.has(flag::COLD | flag::REMOVED));
            let shown =
                if plain { def.visible } else { world.is_alive_at(start) && world.is_shown(catalog, start) };
            if shown {
                let layer = if plain { def.layer } else { world.cold(start).layer.unwrap_or(def.layer) };
                layers.entry(layer).or_default().push(Run {
                    start: start as u32,
                    end: next as u32,
                    plain: plain.then_some(first.binding),
                });
            }
        }
        for (&layer, runs) in layers.iter() {
            for alike in runs.chunk_by(|a, b| a.plain.is_some() && a.plain == b.plain) {
                self.alike(layer, alike);
            }
        }
    }

    fn alike(&mut self, layer: i32, runs: &[Run]) {
        let (world, catalog, blend, time) = (self.world, self.catalog, self.blend, self.time);
        let (first, rows) = (runs[0].start as usize, runs.iter().flat_map(Run::rows));
        let def = world.definition(catalog, first);
        let pen = |canvas: &Self, index: usize| canvas.pen(layer, def.blend, canvas.payer(index));
        let shift = self.camera.parallax_shift(self.screen, def.parallax).to_f32();
        let posed = move |index: usize| {
            (world.pose(catalog, index, blend).shifted(shift), time - world.headers[index].born)
        };
        if def.tiles.is_some() {
            rows.for_each(|index| self.tiles(&pen(self, index), index, posed(index)));
        } else if let Some(look) = self.look(first) {
            match def.repeat.axes() {
                [false, false] => {
                    for rows in runs.iter().flat_map(Run::pieces) {
                        // Asking for every entity's payer would cost as much as drawing it.
                        let first = pen(self, rows.start);
                        if rows.len() > 1 && first.payer != pen(self, rows.end - 1).payer {
                            for index in rows {
                                self.stamp(&pen(self, index), &look, once(posed(index)));
                            }
                        } else if !self.crowd(&first, &look, rows.clone(), shift) {
                            self.stamp(&first, &look, rows.map(posed));
                        }
                    }
                }
                axes => rows.for_each(|index| self.repeated(&pen(self, index), &look, axes, posed(index))),
            }
        }
    }

    fn look(&self, index: usize) -> Option<Look<'a>> {
        let (world, catalog) = (self.world, self.catalog);
        let (def, cold) = (world.definition(catalog, index), world.cold(index));
        let (art, size, origin) = match world.sprite_at(catalog, index) {
            Some(sprite) => (
                Art::sprite(sprite, cold.frame.or(def.frame), world.animation(catalog, index)),
                def.size.map_or(sprite.size, |size| size.fit(sprite.size)),
                sprite.origin,
            ),
            None => (Art::Shape(def.shape.as_ref()?), def.size?.both().to_f32(), [0.5; 2]),
        };
        let size = [0, 1].map(|axis| if cold.flip[axis] { -size[axis] } else { size[axis] });
        let offset = [0, 1].map(|axis| (0.5 - origin[axis]) * size[axis]);
        Some(Look { art, size, offset, color: cold.color.unwrap_or(def.color), flash: cold.flash as f32 })
    }

    /// Draws a look at each pose and age, leaving out what cannot be seen.
    #[inline]
    pub(super) fn stamp(&mut self, pen: &Pen, look: &Look, poses: impl Iterator<Item = (Pose, f64)>) {
        let seen = sight(self.visible, look.reach());
        match look.art {
            Art::Shape(def) => poses
                .filter(|(pose, _)| seen(pose))
                .for_each(|(pose, _)| self.list.shape(pen, look.shape(def, pose))),
            Art::Sprite { def, frame, animation } => {
                let still = def.cell(frame);
                // An empty batch opens or continues the right one, and the sprites then go straight into it.
                self.list.extend_sprites(pen, []);
                let sprites = &mut self.list.sprites;
                let (image, look) = (def.image, *look);
                let sprite = |pose: Pose, cell| look.sprite(image, cell, pose);
                match animation {
                    None => {
                        for (pose, _) in poses {
                            if seen(&pose) {
                                prefetch_after(sprites.as_ptr_range().end);
                                sprites.extend(once_with(|| sprite(pose, still)));
                            }
                        }
                    }
                    Some((frames, began)) => sprites.extend(
                        poses
                            .filter(|(pose, _)| seen(pose))
                            .map(|(pose, age)| sprite(pose, def.cell(frames.frame_at(age - began)))),
                    ),
                }
                self.close_sprites();
            }
        }
    }

    /// Stretches the last batch over the sprites added since, or drops it if it holds none.
    fn close_sprites(&mut self) {
        let end = self.list.sprites.len();
        self.list.batches.pop_if(|batch| match &mut batch.content {
            Content::Sprites(range) => {
                range.end = end;
                range.start == end
            }
            _ => false,
        });
    }
}

/// A test of whether something of this reach shows at a pose. It refuses a pose that has outgrown an `f32`.
#[inline]
pub(super) fn sight(visible: Bounds, reach: f32) -> impl Fn(&Pose) -> bool {
    let (center, half) = (visible.center(), visible.size() * 0.5);
    let ([x, y], [half_width, half_height]) = (center.to_f32(), half.to_f32());
    move |pose| {
        let reach = reach * pose.scale.abs();
        ((pose.position[0] - x).abs() < half_width + reach)
            & ((pose.position[1] - y).abs() < half_height + reach)
            & (pose.alpha > 0.0)
            & (reach < f32::MAX)
    }
}
