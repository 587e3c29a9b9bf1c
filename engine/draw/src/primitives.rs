//! The things that can be drawn. Lengths are logical pixels; angles are radians, clockwise.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::{Cell, Color};

/// A picture's place in [`crate::Images`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ImageId(pub u32);

impl ImageId {
    /// That of one of [`crate::DrawList::pictures`]. These count down from the top, far from any file's.
    pub fn drawn(index: usize) -> Self {
        Self(u32::MAX - index as u32)
    }

    /// The reverse. For a file's picture it is past the end of any list.
    pub fn drawn_index(self) -> usize {
        (u32::MAX - self.0) as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub image: ImageId,
    pub cell: Cell,
    pub center: [f32; 2],
    /// A negative width or height mirrors the picture.
    pub size: [f32; 2],
    pub angle: f32,
    /// Multiplies the picture.
    pub tint: Color,
    /// How far towards plain white, from 0 to 1.
    pub flash: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Rect {
        size: [f32; 2],
        radius: f32,
    },
    Ellipse {
        radii: [f32; 2],
    },
    /// A band along a circle, `sweep` long and centred on the shape's angle (0 is to the right).
    /// A sweep of a full turn or more is a ring. Round caps reach past the ends.
    Arc {
        radius: f32,
        width: f32,
        sweep: f32,
        round_caps: bool,
    },
    /// A star with a point straight up. `inner` is how far out its notches are, as a share of `radius`;
    /// with `inner` 0 it is a regular polygon.
    Star {
        radius: f32,
        points: u8,
        inner: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    Solid(Color),
    /// Across the shape's own box, towards `angle` (0 is left to right).
    Linear {
        from: Color,
        to: Color,
        angle: f32,
    },
    /// From the centre to the edge of the shape's own box.
    Radial {
        from: Color,
        to: Color,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub figure: Figure,
    pub center: [f32; 2],
    pub angle: f32,
    pub fill: Fill,
    /// The outline lies inside the figure's edge.
    pub outline_width: f32,
    pub outline: Color,
    /// The edge fades over this distance either side, for shadows and glows.
    pub blur: f32,
}

impl Shape {
    pub fn solid(figure: Figure, center: [f32; 2], color: Color) -> Self {
        Self {
            figure,
            center,
            angle: 0.0,
            fill: Fill::Solid(color),
            outline_width: 0.0,
            outline: Color::CLEAR,
            blur: 0.0,
        }
    }

    /// A line with round ends.
    pub fn line(from: [f32; 2], to: [f32; 2], width: f32, color: Color) -> Self {
        let dx = to[0] - from[0];
        let dy = to[1] - from[1];
        let figure = Figure::Rect { size: [libm::hypotf(dx, dy) + width, width], radius: width / 2.0 };
        Self {
            angle: libm::atan2f(dy, dx),
            ..Self::solid(figure, [from[0] + dx / 2.0, from[1] + dy / 2.0], color)
        }
    }
}

/// A filled outline that does not cross itself, convex or not, in either winding.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    pub points: Vec<[f32; 2]>,
    pub color: Color,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

/// A picture within a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Icon {
    pub image: ImageId,
    pub cell: Cell,
    /// Its own, which is scaled to suit the text.
    pub size: [f32; 2],
}

impl Icon {
    /// Stands for an icon in a text.
    pub const CHARACTER: char = '\u{fffc}';
}

/// Part of a text that differs from the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TextSpan {
    /// In bytes.
    pub range: Range<usize>,
    pub color: Option<Color>,
    pub weight: Option<u16>,
    pub font: Option<Arc<str>>,
    /// Is drawn for each [`Icon::CHARACTER`] in the range.
    pub icon: Option<Icon>,
}

/// All that decides how text is laid out, and which parts of it show how.
#[derive(Clone, Debug, PartialEq)]
pub struct TextStyle {
    /// A name given to [`crate::Fonts`]; the built-in font otherwise.
    pub font: Option<Arc<str>>,
    pub size: f32,
    /// From 100 (thin) to 900 (black).
    pub weight: u16,
    /// Added between letters.
    pub spacing: f32,
    /// How lines of different lengths line up with each other.
    pub align: Align,
    /// Lines break to stay within this width.
    pub wrap: Option<f32>,
    /// In order, and never overlapping.
    pub spans: Vec<TextSpan>,
    /// The share of the letters that show, in reading order. The layout is always that of the whole text.
    pub reveal: f32,
    /// In pixel art, the length of one of the game's pixels. Icons and bitmap fonts then keep to whole ones.
    pub pixel: Option<f32>,
}

impl TextStyle {
    /// The span that holds a byte of the text.
    pub fn span_at(&self, byte: usize) -> Option<&TextSpan> {
        let index = self.spans.partition_point(|span| span.range.end <= byte);
        self.spans.get(index).filter(|span| span.range.contains(&byte))
    }

    /// Each that it names.
    pub fn fonts(&self) -> impl Iterator<Item = &str> {
        self.font.as_deref().into_iter().chain(self.spans.iter().filter_map(|span| span.font.as_deref()))
    }

    pub fn icons(&self) -> impl Iterator<Item = Icon> {
        self.spans.iter().filter_map(|span| span.icon)
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            font: None,
            size: 24.0,
            weight: 500,
            spacing: 0.0,
            align: Align::Left,
            wrap: None,
            spans: Vec::new(),
            reveal: 1.0,
            pixel: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    pub style: TextStyle,
    pub position: [f32; 2],
    /// The point of the text's measured box that lies at `position`: (0, 0) top left, (1, 1) bottom right.
    pub anchor: [f32; 2],
    pub color: Color,
    /// The outline lies outside the letters.
    pub outline_width: f32,
    pub outline: Color,
}

impl Text {
    /// The memory that its words and spans take.
    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&*self.style.spans)
    }

    /// The length of the start that shows. It ends between two graphemes, so a letter comes with its accents.
    pub fn revealed_bytes(&self) -> usize {
        if self.style.reveal >= 1.0 {
            return self.text.len();
        }
        // A share that was worked out as so many letters of the whole must not fall just short of them.
        let letters = self.text.graphemes(true).count() as f64 * f64::from(self.style.reveal) * (1.0 + 1e-7);
        self.text.grapheme_indices(true).nth(letters as usize).map_or(self.text.len(), |(start, _)| start)
    }

    /// Of the letter at a byte. A span's colour fades with the text's own.
    pub fn color_at(&self, byte: usize) -> Color {
        let own = self.style.span_at(byte).and_then(|span| span.color);
        own.map_or(self.color, |color| color.faded(f32::from(self.color.a) / 255.0))
    }
}
