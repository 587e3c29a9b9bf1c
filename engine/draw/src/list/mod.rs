//! The draw list: everything in one frame, back to front.

mod group;

use std::{iter, ops::Range};

use serde::Deserialize;

pub use self::group::{DrawnPicture, Group, GroupArea, GroupEffect};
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
    /// One sprite at each of a range of [`DrawList::centers`], in place of its own centre.
    Copies(Sprite, Range<usize>),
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

/// Reused from frame to frame, so that a steady frame keeps its storage.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawList {
    /// The logical screen, which is scaled and letterboxed to fit the target.
    pub size: [f32; 2],
    pub background: Color,
    /// Sample the nearest texel, and scale the screen by whole numbers.
    pub pixel_art: bool,
    pub batches: Vec<Batch>,
    pub sprites: Vec<Sprite>,
    pub centers: Vec<[f32; 2]>,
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
            sprites: Vec::new(),
            centers: Vec::new(),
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
        self.centers.clear();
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

    /// Each copy counts as one.
    pub fn sprite_count(&self) -> usize {
        self.sprites.len() + self.centers.len()
    }

    pub fn sprite(&mut self, pen: &Pen, sprite: Sprite) {
        self.extend_sprites(pen, [sprite]);
    }

    /// The quick way to add many sprites: the pen is compared once.
    pub fn extend_sprites(&mut self, pen: &Pen, sprites: impl IntoIterator<Item = Sprite>) {
        let start = self.sprites.len();
        self.sprites.extend(sprites);
        let end = self.sprites.len();
        match self.batches.last_mut() {
            Some(Batch { pen: last, content: BatchContent::Sprites(range) })
                if last == pen && range.end == start =>
            {
                range.end = end;
            }
            _ => self.batches.push(Batch { pen: *pen, content: BatchContent::Sprites(start..end) }),
        }
    }

    /// Sprites that differ only in their place. Many of them take a quarter of the memory this way.
    pub fn copies(&mut self, pen: &Pen, sprite: Sprite, centers: &[[f32; 2]]) {
        let start = self.centers.len();
        let end = self.centers.len() + centers.len();
        self.centers.extend_from_slice(centers);
        match self.batches.last_mut() {
            _ if centers.is_empty() => {}
            Some(Batch { pen: last, content: BatchContent::Copies(model, range) })
                if last == pen && *model == sprite && range.end == start =>
            {
                range.end = end;
            }
            _ => self.batches.push(Batch { pen: *pen, content: BatchContent::Copies(sprite, start..end) }),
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

    /// Orders the batches since a mark by layer, keeping their order within a layer.
    pub fn sort_from(&mut self, mark: usize) {
        self.batches[mark..].sort_by_key(|batch| batch.pen.layer);
    }
}
