//! Draws a layout: each layer's tree, then any popup.

mod brush;
mod controls;
mod entries;
mod surfaces;

use std::collections::BTreeMap;

use coinop_draw::{DrawList, Fonts, Pen, Rect, Sprite, View};

use crate::layout::{Layout, Node};
use crate::motion::{Channel, Motion};
use crate::parts::Extent;
use crate::place::Place;
use crate::state::{Press, UiState};
use crate::theme::Theme;
use crate::widget::Kind;

const DISABLED_ALPHA: f32 = 0.42;

type Canvas<'a> = dyn FnMut(u32, Rect, &Pen, &mut DrawList) + 'a;

impl Layout {
    /// Draws the screen, `dt` seconds after its last frame; with `dt` 0 everything is shown at rest.
    /// `canvas` is called for each canvas in view with its handler, its box, and a pen that clips to the box.
    #[expect(clippy::too_many_arguments, reason = "each has a different owner")]
    pub fn draw(
        &self,
        state: &UiState,
        motion: &mut Motion,
        theme: &Theme,
        fonts: &mut Fonts,
        dt: f32,
        pen: &Pen,
        list: &mut DrawList,
        canvas: &mut Canvas,
    ) {
        motion.begin(dt, theme.ease);
        motion.note_accepts(state.accepts, state.focus);
        let offsets: BTreeMap<_, _> = (self.nodes.iter().filter(|node| node.reach > 0.0))
            .map(|node| {
                // What is dragged stays under the pointer.
                if matches!(state.press, Some(Press::Scroll { list, .. }) if list == node.key) {
                    motion.set(node.key, Channel::Value, state.offset(node));
                }
                (node.key, motion.ease(node.key, Channel::Value, state.offset(node)).min(node.reach))
            })
            .collect();
        let places = self.places(|node| offsets.get(&node.key).copied().unwrap_or(0.0));
        let mut painter =
            Painter { layout: self, state, motion, theme, fonts, list, pen: *pen, places: &places };
        for layer in &self.layers {
            painter.pen = *pen;
            painter.tree(layer.start, canvas);
        }
        painter.pen = *pen;
        painter.popup();
    }
}

struct Painter<'a> {
    layout: &'a Layout,
    state: &'a UiState,
    motion: &'a mut Motion,
    theme: &'a Theme,
    fonts: &'a mut Fonts,
    list: &'a mut DrawList,
    pen: Pen,
    places: &'a [Place],
}

/// How far a control is into each state, from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Mood {
    hover: f32,
    focus: f32,
    press: f32,
    disabled: f32,
}

impl Painter<'_> {
    /// Draws a node and its descendants, leaving the pen changed.
    fn tree(&mut self, index: usize, canvas: &mut Canvas) {
        let layout = self.layout;
        let (node, Place { rect, shown }) = (&layout.nodes[index], self.places[index]);
        let mood = self.mood(node);
        self.pen.payer = node.common.payer.unwrap_or(self.pen.payer);
        self.pen.alpha *= node.common.alpha.unwrap_or(1.0) * (1.0 - mood.disabled * (1.0 - DISABLED_ALPHA));
        match node.kind {
            Kind::Dialog => self.enter_dialog(node, rect),
            Kind::Button(_) => {
                // The edges move by pixels, so that a wide button swells no more than a small one.
                let swell = (mood.hover * 4.0 - mood.press * 10.0) / rect.w.max(rect.h).max(100.0);
                self.zoom(rect.center(), 1.0 + swell);
            }
            _ => {}
        }
        if self.pen.alpha <= 0.0 {
            return;
        }
        if shown.has_area() {
            self.node(node, rect, mood, canvas);
        }
        let pen = self.pen;
        if node.reach > 0.0 {
            self.clip(rect);
        }
        let inner = self.pen;
        let mut child = index + 1;
        while child < node.end {
            self.pen = inner;
            self.tree(child, canvas);
            child = layout.nodes[child].end;
        }
        self.pen = pen;
        if let Some(axis) = node.scroll_axis().filter(|_| node.reach > 0.0 && shown.has_area()) {
            self.list_furniture(node, rect, axis, mood);
        }
    }

    fn mood(&mut self, node: &Node) -> Mood {
        let (state, key) = (self.state, node.key);
        let above = node.parent.is_none_or(|parent| self.layout.nodes[parent].enabled);
        // A widget within a disabled one is dimmed already.
        let dimmed = !node.enabled && above;
        if !node.kind.is_control() && node.reach == 0.0 {
            return Mood { disabled: dimmed.into(), ..Mood::default() };
        }
        let hover = state.hover == Some(key);
        let press = match state.press {
            Some(Press::Click { control, .. }) => control == Some(key) && hover,
            Some(Press::Slide(held) | Press::Scroll { list: held, .. }) => held == key,
            _ => false,
        };
        let ringed = state.focus == Some(key) && (!state.clicked || state.editing());
        Mood {
            hover: self.motion.ease_flag(key, Channel::Hover, hover),
            focus: self.motion.ease_flag(key, Channel::Focus, ringed),
            press: self.motion.ease_flag(key, Channel::Press, press),
            disabled: self.motion.ease_flag(key, Channel::Disabled, dimmed),
        }
    }

    fn node(&mut self, node: &Node, rect: Rect, mood: Mood, canvas: &mut Canvas) {
        self.surface(node, rect, mood);
        let content = node.content(rect);
        match &node.kind {
            Kind::Label(label) => self.label(node, label, content),
            Kind::Image { picture, tint, tone } => {
                let tint = tone.map_or(*tint, |tone| self.theme.tone(tone, self.theme.palette.text));
                let scale = (content.w / picture.size[0]).min(content.h / picture.size[1]);
                let (center, size) = (content.center(), picture.size.map(|side| side * scale));
                let (image, cell) = (picture.image, picture.cell);
                self.list
                    .sprite(&self.pen, Sprite { image, cell, center, size, angle: 0.0, tint, flash: 0.0 });
            }
            Kind::Toggle(toggle) => self.toggle(node, toggle, content, mood),
            Kind::Slider(slider) => self.slider(node, slider, content, mood),
            Kind::Dropdown(chooser) => self.dropdown(node, chooser, content),
            Kind::TextField(field) => self.text_field(node, field, content),
            Kind::Tabs(chooser) => self.tabs(node, chooser, rect, mood),
            Kind::Progress { value, max, color } => {
                let share = if *max > 0.0 { (value / max).clamp(0.0, 1.0) as f32 } else { 0.0 };
                self.progress(node, content, share, *color);
            }
            Kind::Canvas { draw } => {
                let pen = self.pen;
                self.clip(content);
                canvas(*draw, content, &self.pen, self.list);
                self.pen = pen;
            }
            _ => {}
        }
    }

    fn zoom(&mut self, center: [f32; 2], scale: f32) {
        self.pen.view = View::zoom_about(center, scale).then(self.pen.view);
    }

    fn clip(&mut self, rect: Rect) {
        // A pen's clip is in screen pixels, whatever its view.
        let [[left, top], [right, bottom]] =
            [[rect.x, rect.y], [rect.end(0), rect.end(1)]].map(|corner| self.pen.view.apply(corner));
        let seen = Rect::new(left.min(right), top.min(bottom), (right - left).abs(), (bottom - top).abs());
        self.pen.clip = Some(self.pen.clip.map_or(seen, |clip| clip.intersection(seen)));
    }
}
