//! What one screen's painting shares, and the few strokes that every widget is made of.

use std::f32::consts::FRAC_PI_2;

use coinop_draw::{Align, Color, DrawList, Figure, Fill, Fonts, Pen, Rect, Shape, Text, TextStyle, View};

use crate::interaction::Interaction;
use crate::mirror::Mirror;
use crate::motion::Motion;
use crate::parts::Extent;
use crate::theme::Theme;
use crate::tree::{LayoutTree, Placement};

/// As a radius: as round as the box allows.
pub(super) const ROUND: f32 = f32::MAX;

pub(super) fn rounded(rect: Rect, radius: f32, color: Color) -> Shape {
    let radius = radius.min(rect.w.min(rect.h) / 2.0).max(0.0);
    Shape::solid(Figure::Rect { size: [rect.w, rect.h], radius }, rect.center(), color)
}

pub(super) fn downwards(from: Color, to: Color) -> Fill {
    Fill::Linear { from, to, angle: FRAC_PI_2 }
}

/// Lighter for an amount above zero, darker below, and as opaque as before.
pub(super) fn shade(color: Color, amount: f32) -> Color {
    color.mix(Color { a: color.a, ..if amount > 0.0 { Color::WHITE } else { Color::BLACK } }, amount.abs())
}

pub(super) struct WidgetPainter<'a> {
    pub layout: &'a LayoutTree,
    pub state: &'a Interaction,
    pub motion: &'a mut Motion,
    pub theme: &'a Theme,
    pub fonts: &'a mut Fonts,
    pub list: &'a mut DrawList,
    pub pen: Pen,
    /// Every place goes through it on its way to the list.
    pub mirror: Mirror,
    pub places: &'a [Placement],
}

/// How far a control is into each state, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Emphasis {
    pub hover: f32,
    pub focus: f32,
    pub press: f32,
    pub disabled: f32,
}

impl WidgetPainter<'_> {
    /// Paints something the usual way round. `paint` is given the box as the player sees it.
    pub(super) fn unmirrored(&mut self, rect: Rect, paint: impl FnOnce(&mut Self, Rect)) {
        let mirror = std::mem::replace(&mut self.mirror, Mirror::NONE);
        paint(self, mirror.rect(rect));
        self.mirror = mirror;
    }

    pub(super) fn zoom(&mut self, center: [f32; 2], scale: f32) {
        self.pen.view = View::zoom_about(self.mirror.point(center), scale).then(self.pen.view);
    }

    pub(super) fn clip(&mut self, rect: Rect) {
        // A pen's clip is in screen pixels, whatever its view.
        let seen = self.on_screen(rect);
        self.pen.clip = Some(self.pen.clip.map_or(seen, |clip| clip.intersection(seen)));
    }

    pub(super) fn on_screen(&self, rect: Rect) -> Rect {
        let rect = self.mirror.rect(rect);
        let [[left, top], [right, bottom]] =
            [[rect.x, rect.y], [rect.end(0), rect.end(1)]].map(|corner| self.pen.view.apply(corner));
        Rect::new(left.min(right), top.min(bottom), (right - left).abs(), (bottom - top).abs())
    }

    pub(super) fn shape(&mut self, shape: Shape) {
        if !matches!(shape.fill, Fill::Solid(color) if color.a == 0) || shape.outline.a > 0 {
            self.list.shape(&self.pen, Shape { center: self.mirror.point(shape.center), ..shape });
        }
    }

    pub(super) fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shape(rounded(rect, radius, color));
    }

    pub(super) fn outline(&mut self, rect: Rect, radius: f32, outline_width: f32, outline: Color) {
        self.shape(Shape { outline_width, outline, ..rounded(rect, radius, outline.faded(0.0)) });
    }

    /// A face lit from above; `gloss` scales the theme's.
    pub(super) fn face(&mut self, rect: Rect, radius: f32, color: Color, gloss: f32) {
        if color.a > 0 {
            let gloss = self.theme.gloss * gloss;
            let fill = downwards(shade(color, gloss * 0.7), shade(color, -gloss * 0.7));
            self.shape(Shape { fill, ..rounded(rect, radius, color) });
        }
    }

    /// A soft shadow; `height` scales the theme's.
    pub(super) fn shadow(&mut self, rect: Rect, radius: f32, height: f32, color: Color) {
        let blur = self.theme.shadow * height;
        if blur > 0.0 {
            self.shape(Shape { blur, ..rounded(rect.shifted(1, blur * 0.45), radius, color) });
        }
    }

    /// The focus ring, which closes in on its widget as it appears.
    pub(super) fn ring(&mut self, rect: Rect, radius: f32, amount: f32) {
        let distance = 5.0 + (1.0 - amount) * 5.0;
        self.outline(rect.grown(distance), radius + distance, 2.5, self.theme.palette.focus.faded(amount));
    }

    /// A line through points that are given in units of `size` from `center`. A tick is never mirrored.
    pub(super) fn stroke(&mut self, center: [f32; 2], size: f32, points: &[[f32; 2]], color: Color) {
        self.unmirrored(Rect::new(center[0], center[1], 0.0, 0.0), |painter, center| {
            let at = |[x, y]: [f32; 2]| [center.x + x * size, center.y + y * size];
            for pair in points.windows(2) {
                painter.shape(Shape::line(at(pair[0]), at(pair[1]), size * 0.34, color));
            }
        });
    }

    pub(super) fn tick(&mut self, center: [f32; 2], size: f32, color: Color) {
        self.stroke(center, size, &[[-0.8, 0.05], [-0.25, 0.6], [0.8, -0.55]], color);
    }

    /// Text in the middle of a box's height, `across` of the way along its width.
    pub(super) fn text(&mut self, text: &str, style: &TextStyle, rect: Rect, across: f32, color: Color) {
        if !text.is_empty() {
            self.add_text(placed_text(text, style, rect, across, color));
        }
    }

    pub(super) fn add_text(&mut self, mut text: Text) {
        if self.mirror.is_on() {
            text.position = self.mirror.point(text.position);
            text.anchor[0] = 1.0 - text.anchor[0];
            text.style.align = match text.style.align {
                Align::Left => Align::Right,
                Align::Center => Align::Center,
                Align::Right => Align::Left,
            };
        }
        self.list.text(&self.pen, text);
    }
}

pub(super) fn placed_text(text: &str, style: &TextStyle, rect: Rect, across: f32, color: Color) -> Text {
    Text {
        text: text.to_owned(),
        style: style.clone(),
        position: [rect.x + rect.w * across, rect.center()[1]],
        anchor: [across, 0.5],
        color,
        outline_width: 0.0,
        outline: Color::CLEAR,
    }
}
