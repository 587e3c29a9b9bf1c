//! The content of labels, toggles, sliders, progress bars and text fields.

use coinop_draw::{Align, Color, Rect};

use super::painter::{Emphasis, ROUND, WidgetPainter, placed_text, shade};
use super::surfaces;
use crate::interaction::Press;
use crate::motion::Channel;
use crate::node::LayoutNode;
use crate::parts::{self, Carets, Extent, centered};
use crate::widget::{Label, Slider, TextField, Toggle, ToggleStyle};

pub(super) fn label(painter: &mut WidgetPainter, node: &LayoutNode, label: &Label, content: Rect) {
    let across = match label.align {
        Align::Left => 0.0,
        Align::Center => 0.5,
        Align::Right => 1.0,
    };
    let mut text = placed_text(&node.caption, &node.style, content, across, node.ink);
    if label.outline_color.is_some() || label.outline_width.is_some() {
        text.outline = label.outline_color.unwrap_or(painter.theme.palette.background_low);
        text.outline_width = label.outline_width.unwrap_or(2.0);
    }
    painter.add_text(text);
}

pub(super) fn toggle(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    toggle: &Toggle,
    content: Rect,
    emphasis: Emphasis,
) {
    let palette = painter.theme.palette;
    let metrics = painter.layout.metrics;
    let on = painter.motion.ease_flag(node.key, Channel::Value, painter.state.flag(node.key, toggle));
    let [w, h] = parts::toggle_size(toggle.style, metrics.control);
    let (x, text, radius) = match toggle.style {
        ToggleStyle::Switch => (content.end(0) - w, content, h / 2.0),
        ToggleStyle::Checkbox => {
            (content.x, content.shifted(0, w + metrics.gap), painter.theme.radii.control * 0.55)
        }
    };
    let well = Rect::new(x, content.center()[1] - h / 2.0, w, h);
    let color = node.common.background.unwrap_or(palette.inset).mix(palette.accent, on);
    painter.face(well, radius, shade(color, emphasis.hover * 0.12 - emphasis.press * 0.2), on);
    painter.outline(well, radius, 1.5, palette.muted.faded((0.4 + emphasis.hover * 0.4) * (1.0 - on)));
    painter.ring(well, radius, emphasis.focus);
    match toggle.style {
        ToggleStyle::Switch => {
            let size = h - 8.0;
            let width = size + emphasis.press * 5.0;
            let knob = Rect::new(x + 4.0 + (w - 8.0 - width) * on, well.y + 4.0, width, size);
            painter.shadow(knob, ROUND, 0.15, palette.shadow);
            painter.face(knob, ROUND, palette.muted.mix(Color::WHITE, on), 0.5);
        }
        ToggleStyle::Checkbox => {
            painter.tick(well.center(), h * 0.27 * (0.5 + on / 2.0), palette.on_accent.faded(on));
        }
    }
    painter.text(&node.caption, &node.style, text, 0.0, node.ink);
}

pub(super) fn slider(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    slider: &Slider,
    content: Rect,
    emphasis: Emphasis,
) {
    let palette = painter.theme.palette;
    let metrics = painter.layout.metrics;
    let target = slider.share(painter.state.number(node.key, slider));
    if painter.state.press == Some(Press::Slide(node.key)) && slider.step.is_none() {
        painter.motion.set(node.key, Channel::Value, target);
    }
    let share = painter.motion.ease(node.key, Channel::Value, target);
    let track = parts::slider_track(content, metrics);
    let size = parts::knob_size(metrics);
    let groove = centered(track.center(), [content.w, size * 0.4]);
    let center = [track.x + track.w * share, track.y];
    let color = slider.color.unwrap_or(palette.accent);
    painter.fill(groove, ROUND, node.common.background.unwrap_or(palette.inset));
    painter.outline(groove, ROUND, 1.0, palette.border);
    painter.face(Rect { w: (center[0] - groove.x).max(0.0), ..groove }, ROUND, color, 1.0);
    let knob = centered(center, [size + emphasis.hover * 3.0 - emphasis.press * 5.0; 2]);
    painter.fill(knob.grown(emphasis.hover * 4.0 + emphasis.press * 6.0), ROUND, color.faded(0.28));
    painter.shadow(knob, ROUND, 0.2, palette.shadow);
    painter.face(knob, ROUND, Color::WHITE, 0.8);
    painter.ring(knob, size, emphasis.focus);
}

pub(super) fn progress(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    content: Rect,
    share: f32,
    color: Option<Color>,
) {
    let share = painter.motion.ease(node.key, Channel::Value, share);
    if share > 0.0 {
        // Any narrower and it would lose its round ends.
        let w = (content.w * share).max(content.h.min(content.w));
        painter.face(
            Rect { w, ..content },
            surfaces::radius_of(painter, node),
            color.unwrap_or(painter.theme.palette.accent),
            1.5,
        );
    }
}

pub(super) fn text_field(painter: &mut WidgetPainter, node: &LayoutNode, field: &TextField, content: Rect) {
    let state = painter.state;
    let palette = painter.theme.palette;
    let (room, icon_room) = parts::text_and_icon_rooms(content, painter.layout.metrics);
    let open = state.popup.is_some_and(|popup| popup.owner == node.key);
    keyboard_icon(painter, icon_room, if open { palette.accent } else { palette.muted.faded(0.8) });

    let mut text = state.text(node.key, field).to_owned();
    let pen = painter.pen;
    painter.clip(room.grown(2.0));
    if state.focus == Some(node.key) {
        let caret = state.caret_in(&text);
        text.insert_str(caret, &painter.list.composition);
        painter.unmirrored(room, |painter, room| {
            let slide = caret_and_underline(painter, node, &text, caret, room);
            painter.text(&text, &node.style, room.shifted(0, -slide), 0.0, node.ink);
        });
    } else {
        painter.text(&text, &node.style, room, 0.0, node.ink);
    }
    if text.is_empty() {
        painter.text(&node.caption, &node.style, room, 0.0, palette.muted.faded(0.7));
    }
    painter.pen = pen;
}

/// `text` has the input method's composition in it, from the byte `start` on. The caret follows that, which is
/// underlined. Gives how far the text must slide to the left for the caret to show.
fn caret_and_underline(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    text: &str,
    start: usize,
    room: Rect,
) -> f32 {
    let color = painter.theme.palette.accent;
    let end = start + painter.list.composition.len();
    let mut carets = Carets::new(text, end, &node.style, room.w, painter.fonts);
    if painter.layout.is_mirrored(node) {
        carets = carets.aligned_right(room.w);
    }
    let left = room.x - carets.slide;
    let caret = centered([left + carets.x, room.center()[1]], [2.0, node.style.size * 1.2]);
    painter.list.caret = Some(painter.on_screen(caret));
    if painter.motion.caret_shows(node.key, end, text.len()) {
        painter.fill(caret, 1.0, color);
    }
    if start < end {
        let from = carets.x_of(start);
        let underline = Rect::new(left + from.min(carets.x), caret.end(1), (carets.x - from).abs(), 2.0);
        painter.fill(underline, 1.0, color);
    }
    carets.slide
}

fn keyboard_icon(painter: &mut WidgetPainter, icon_room: Rect, color: Color) {
    let unit = painter.layout.metrics.control / 52.0;
    let [x, y] = [icon_room.end(0) - 13.0 * unit, icon_room.center()[1]];
    painter.outline(centered([x, y], [26.0 * unit, 18.0 * unit]), 4.0 * unit, 1.5 * unit, color);
    painter.fill(centered([x, y + 3.0 * unit], [12.0 * unit, 2.0 * unit]), ROUND, color);
    for key in [-7.5, -2.5, 2.5, 7.5] {
        painter.fill(centered([x + key * unit, y - 2.5 * unit], [2.6 * unit; 2]), ROUND, color);
    }
}
