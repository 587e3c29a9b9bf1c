//! The draw list: everything in one frame, back to front.

mod group;
mod sprites;

use std::{iter, ops::Range};

use serde::Deserialize;

pub use self::{
    group::{DrawnPicture, Group, GroupArea, GroupEffect},
    sprites::{LookId, PlacedSprite, SpriteList, SpriteLook},
};
use crate::{Color, ImageId, Light, Payer, Polygon, Rect, Shape, Sprite, Text, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
}

/// How a batch is put on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// Only [`DrawList::sort_from`] reads this.
    pub layer: i32,
    pub view: View,
    pub alpha: f32,
    pub blend: Blend,
    /// In logical screen pixels, whatever the view.
    pub clip: Option<Rect>,
    /// Who answers for what the batch costs. Only a [`crate::CostMeter`] reads this.
    pub payer: Payer,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            layer: 0,
            view: View::IDENTITY,
            alpha: 1.0,
            blend: Blend::Normal,
            clip: None,
            payer: Payer::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum BatchContent {
    /// A range of [`DrawList::sprites`].
    Sprites(Range<usize>),
    /// A range of [`DrawList::shapes`].
    Shapes(Range<usize>),
    Polygon(Polygon),
    Text(Text),
    Light(Box<Light>),
    Group(Box<Group>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub pen: Pen,
    pub content: BatchContent,
}

impl Batch {
    /// Stretches over the next batch, if both are sprites that lie together and differ at most in their layer.
    fn take_in(&mut self, next: &Self) -> bool {
        match (&mut self.content, &next.content) {
            (BatchContent::Sprites(own), BatchContent::Sprites(more))
                if own.end == more.start && self.pen == Pen { layer: self.pen.layer, ..next.pen } =>
            {
                own.end = more.end;
                true
            }
            _ => false,
        }
    }
}

/// Reused from frame to frame, so that a steady frame keeps its storage.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawList {
    /// The logical screen, which is scaled and letterboxed to fit the target.
    pub size: [f32; 2],
    pub background: Color,
    /// Sample the nearest texel, and scale the screen by whole numbers.
    pub pixel_art: bool,
    pub batches: Vec<Batch>,
    pub sprites: SpriteList,
    pub shapes: Vec<Shape>,
    /// Each may show those before it.
    pub pictures: Vec<DrawnPicture>,
    /// How many batches have been moved into groups and pictures.
    pub moved_batches: usize,
    /// What the system's input method is composing. Set it before drawing, and the focused text field shows it.
    pub composition: String,
    /// Where that field has drawn its caret, in logical screen pixels.
    pub caret: Option<Rect>,
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            size: [1280.0, 720.0],
            background: Color::BLACK,
            pixel_art: false,
            batches: Vec::new(),
            sprites: SpriteList::default(),
            shapes: Vec::new(),
            pictures: Vec::new(),
            moved_batches: 0,
            composition: String::new(),
            caret: None,
        }
    }
}

impl DrawList {
    pub fn clear(&mut self) {
        self.batches.clear();
        self.sprites.clear();
        self.shapes.clear();
        self.pictures.clear();
        self.moved_batches = 0;
        self.caret = None;
    }

    /// With those of groups and pictures, in no useful order. Each comes after the size of what it is drawn on.
    pub fn every_batch(&self) -> impl Iterator<Item = ([f32; 2], &Batch)> {
        let mut waiting: Vec<_> =
            self.pictures.iter().map(|picture| (picture.size, &picture.batches[..])).collect();
        let mut size = self.size;
        let mut batches = &self.batches[..];
        iter::from_fn(move || {
            while batches.is_empty() {
                (size, batches) = waiting.pop()?;
            }
            let batch = batches.split_off_first()?;
            if let BatchContent::Group(group) = &batch.content {
                waiting.extend(group.parts().map(|part| (size, part)));
            }
            Some((size, batch))
        })
    }

    /// With those of groups and pictures.
    pub fn batch_count(&self) -> usize {
        self.batches.len() + self.moved_batches
    }

    pub fn sprite(&mut self, pen: &Pen, sprite: Sprite) {
        self.extend_sprites(pen, [sprite]);
    }

    /// The quick way to add many sprites: the pen is compared once.
    pub fn extend_sprites(&mut self, pen: &Pen, sprites: impl IntoIterator<Item = Sprite>) {
        let start = self.sprites.len();
        for sprite in sprites {
            self.sprites.push(sprite);
        }
        self.batch_sprites(pen, start..self.sprites.len());
    }

    /// Draws some that were put straight into [`Self::sprites`].
    #[inline]
    pub fn batch_sprites(&mut self, pen: &Pen, sprites: Range<usize>) {
        match self.batches.last_mut() {
            _ if sprites.is_empty() => {}
            Some(Batch { pen: last, content: BatchContent::Sprites(range) })
                if range.end == sprites.start && last == pen =>
            {
                range.end = sprites.end;
            }
            _ => self.batches.push(Batch { pen: *pen, content: BatchContent::Sprites(sprites) }),
        }
    }

    pub fn shape(&mut self, pen: &Pen, shape: Shape) {
        let start = self.shapes.len();
        self.shapes.push(shape);
        match self.batches.last_mut() {
            Some(Batch { pen: last, content: BatchContent::Shapes(range) })
                if last == pen && range.end == start =>
            {
                range.end += 1;
            }
            _ => self.batches.push(Batch { pen: *pen, content: BatchContent::Shapes(start..start + 1) }),
        }
    }

    pub fn polygon(&mut self, pen: &Pen, polygon: Polygon) {
        self.batches.push(Batch { pen: *pen, content: BatchContent::Polygon(polygon) });
    }

    pub fn text(&mut self, pen: &Pen, text: Text) {
        self.batches.push(Batch { pen: *pen, content: BatchContent::Text(text) });
    }

    pub fn light(&mut self, pen: &Pen, light: Light) {
        self.batches.push(Batch { pen: *pen, content: BatchContent::Light(Box::new(light)) });
    }

    pub fn group(&mut self, pen: &Pen, group: Group) {
        self.batches.push(Batch { pen: *pen, content: BatchContent::Group(Box::new(group)) });
    }

    pub fn add_picture(&mut self, picture: DrawnPicture) -> ImageId {
        self.pictures.push(picture);
        ImageId::drawn(self.pictures.len() - 1)
    }

    /// Takes out the batches since a mark, and the mark too, to make a group or a picture of them.
    pub fn take_from(&mut self, mark: usize) -> Vec<Batch> {
        let batches = self.batches.split_off(mark);
        self.batches.pop();
        self.moved_batches += batches.len();
        batches
    }

    /// Starts a stretch that [`Self::sort_from`] can order by itself; nothing later joins an earlier batch.
    pub fn mark(&mut self) -> usize {
        self.batches.push(Batch {
            pen: Pen { layer: i32::MIN, ..Pen::default() },
            content: BatchContent::Shapes(0..0),
        });
        self.batches.len()
    }

    /// Orders the batches since a mark by layer, keeping their order within a layer. Sprites that only their layers
    /// kept apart then become one batch, so the stretch cannot be ordered again.
    pub fn sort_from(&mut self, mark: usize) {
        if !self.batches[mark..].is_sorted_by_key(|batch| batch.pen.layer) {
            // A batch is large, and this moves each only once.
            self.batches[mark..].sort_by_cached_key(|batch| batch.pen.layer);
        }
        let mut kept = mark;
        for index in mark + 1..self.batches.len() {
            let (earlier, later) = self.batches.split_at_mut(index);
            if !earlier[kept].take_in(&later[0]) {
                kept += 1;
                self.batches.swap(kept, index);
            }
        }
        self.batches.truncate(kept + 1);
    }
}
