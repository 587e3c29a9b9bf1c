//! The content of labels, toggles, sliders, progress bars and text fields.

use coinop_draw::{Align, Color, Rect};

use super::brush::{ROUND, placed_text, shade};
use super::{Mood, Painter};
use crate::layout::Node;
use crate::motion::Channel;
use crate::parts::{self, Carets, Extent, centered};
use crate::state::Press;
use crate::widget::{Label, Slider, TextField, Toggle, ToggleStyle};

impl Painter<'_> {
    pub(super) fn label(&mut self, node: &Node, label: &Label, content: Rect) {
        let across = match label.align {
            Align::Left => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        };
        let mut text = placed_text(&node.caption, &node.style, content, across, node.ink);
        if label.outline_color.is_some() || label.outline_width.is_some() {
            text.outline = label.outline_color.unwrap_or(self.theme.palette.background_low);
            text.outline_width = label.outline_width.unwrap_or(2.0);
        }
        self.list.text(&self.pen, text);
    }

    pub(super) fn toggle(&mut self, node: &Node, toggle: &Toggle, content: Rect, mood: Mood) {
        let (palette, metrics) = (self.theme.palette, self.layout.metrics);
        let on = self.motion.ease_flag(node.key, Channel::Value, self.state.flag(node.key, toggle));
        let [w, h] = parts::toggle_size(toggle.style, metrics.control);
        let (x, text, radius) = match toggle.style {
            ToggleStyle::Switch => (content.end(0) - w, content, h / 2.0),
            ToggleStyle::Checkbox => {
                (content.x, content.shifted(0, w + metrics.gap), self.theme.radii.control * 0.55)
            }
        };
        let well = Rect::new(x, content.center()[1] - h / 2.0, w, h);
        let color = node.common.background.unwrap_or(palette.inset).mix(palette.accent, on);
        self.face(well, radius, shade(color, mood.hover * 0.12 - mood.press * 0.2), on);
        self.outline(well, radius, 1.5, palette.muted.faded((0.4 + mood.hover * 0.4) * (1.0 - on)));
        self.ring(well, radius, mood.focus);
        match toggle.style {
            ToggleStyle::Switch => {
                let size = h - 8.0;
                let width = size + mood.press * 5.0;
                let knob = Rect::new(x + 4.0 + (w - 8.0 - width) * on, well.y + 4.0, width, size);
                self.shadow(knob, ROUND, 0.15, palette.shadow);
                self.face(knob, ROUND, palette.muted.mix(Color::WHITE, on), 0.5);
            }
            ToggleStyle::Checkbox => {
                self.tick(well.center(), h * 0.27 * (0.5 + on / 2.0), palette.on_accent.faded(on));
            }
        }
        self.text(&node.caption, &node.style, text, 0.0, node.ink);
    }

    pub(super) fn slider(&mut self, node: &Node, slider: &Slider, content: Rect, mood: Mood) {
        let (palette, metrics) = (self.theme.palette, self.layout.metrics);
        let target = slider.share(self.state.number(node.key, slider));
        if self.state.press == Some(Press::Slide(node.key)) && slider.step.is_none() {
            self.motion.set(node.key, Channel::Value, target);
        }
        let share = self.motion.ease(node.key, Channel::Value, target);
        let (track, size) = (parts::slider_track(content, metrics), parts::knob_size(metrics));
        let groove = centered(track.center(), [content.w, size * 0.4]);
        let center = [track.x + track.w * share, track.y];
        let color = slider.color.unwrap_or(palette.accent);
        self.fill(groove, ROUND, node.common.background.unwrap_or(palette.inset));
        self.outline(groove, ROUND, 1.0, palette.border);
        self.face(Rect { w: (center[0] - groove.x).max(0.0), ..groove }, ROUND, color, 1.0);
        let knob = centered(center, [size + mood.hover * 3.0 - mood.press * 5.0; 2]);
        self.fill(knob.grown(mood.hover * 4.0 + mood.press * 6.0), ROUND, color.faded(0.28));
        self.shadow(knob, ROUND, 0.2, palette.shadow);
        self.face(knob, ROUND, Color::WHITE, 0.8);
        self.ring(knob, size, mood.focus);
    }

    pub(super) fn progress(&mut self, node: &Node, content: Rect, share: f32, color: Option<Color>) {
        let share = self.motion.ease(node.key, Channel::Value, share);
        if share > 0.0 {
            // Any narrower and it would lose its round ends.
            let w = (content.w * share).max(content.h.min(content.w));
            self.face(
                Rect { w, ..content },
                self.radius(node),
                color.unwrap_or(self.theme.palette.accent),
                1.5,
            );
        }
    }

    pub(super) fn text_field(&mut self, node: &Node, field: &TextField, content: Rect) {
        let (state, palette) = (self.state, self.theme.palette);
        let (room, trailer) = parts::text_and_trailer(content, self.layout.metrics);
        let open = state.popup.is_some_and(|popup| popup.owner == node.key);
        self.keyboard_icon(trailer, if open { palette.accent } else { palette.muted.faded(0.8) });

        let text = state.text(node.key, field);
        let pen = self.pen;
        self.clip(room.grown(2.0));
        let mut slide = 0.0;
        if state.focus == Some(node.key) {
            let caret = state.caret_in(text);
            let carets = Carets::new(text, caret, &node.style, room.w, self.fonts);
            slide = carets.slide;
            if self.motion.caret_shows(node.key, caret, text.len()) {
                let center = [room.x + carets.x - slide, room.center()[1]];
                self.fill(centered(center, [2.0, node.style.size * 1.2]), 1.0, palette.accent);
            }
        }
        if text.is_empty() {
            self.text(&node.caption, &node.style, room, 0.0, palette.muted.faded(0.7));
        } else {
            self.text(text, &node.style, room.shifted(0, -slide), 0.0, node.ink);
        }
        self.pen = pen;
    }

    fn keyboard_icon(&mut self, trailer: Rect, color: Color) {
        let unit = self.layout.metrics.control / 52.0;
        let [x, y] = [trailer.end(0) - 13.0 * unit, trailer.center()[1]];
        self.outline(centered([x, y], [26.0 * unit, 18.0 * unit]), 4.0 * unit, 1.5 * unit, color);
        self.fill(centered([x, y + 3.0 * unit], [12.0 * unit, 2.0 * unit]), ROUND, color);
        for key in [-7.5, -2.5, 2.5, 7.5] {
            self.fill(centered([x + key * unit, y - 2.5 * unit], [2.6 * unit; 2]), ROUND, color);
        }
    }
}
