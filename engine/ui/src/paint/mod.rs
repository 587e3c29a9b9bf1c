//! Draws a layout: each layer's tree, then any popup.

mod choosers;
mod controls;
mod painter;
mod scrolling;
mod surfaces;

use std::collections::BTreeMap;

use coinop_draw::{DrawList, Fonts, Pen, Rect, Sprite};

use self::painter::{Emphasis, WidgetPainter};
use crate::interaction::{Interaction, Press};
use crate::motion::{Channel, Motion};
use crate::node::LayoutNode;
use crate::parts::Extent;
use crate::theme::Theme;
use crate::tree::{LayoutTree, Placement};
use crate::widget::WidgetKind;

const DISABLED_ALPHA: f32 = 0.42;

pub(crate) type DrawCanvas<'a> = dyn FnMut(u32, Rect, &Pen, &mut DrawList) + 'a;

#[expect(clippy::too_many_arguments, reason = "each has a different owner")]
pub(crate) fn draw(
    layout: &LayoutTree,
    state: &Interaction,
    motion: &mut Motion,
    theme: &Theme,
    fonts: &mut Fonts,
    dt: f32,
    pen: &Pen,
    list: &mut DrawList,
    canvas: &mut DrawCanvas,
) {
    motion.begin(dt, theme.ease);
    motion.note_accepts(state.accepts, state.focus);
    let offsets: BTreeMap<_, _> = (layout.nodes.iter().filter(|node| node.reach > 0.0))
        .map(|node| {
            // What is dragged stays under the pointer.
            if matches!(state.press, Some(Press::Scroll { list, .. }) if list == node.key) {
                motion.set(node.key, Channel::Value, state.offset(node));
            }
            (node.key, motion.ease(node.key, Channel::Value, state.offset(node)).min(node.reach))
        })
        .collect();
    let places = layout.places(|node| offsets.get(&node.key).copied().unwrap_or(0.0));
    let mirror = layout.mirror;
    let painter =
        &mut WidgetPainter { layout, state, motion, theme, fonts, list, pen: *pen, mirror, places: &places };
    for layer in &layout.layers {
        painter.pen = *pen;
        paint_tree(painter, layer.start, canvas);
    }
    painter.pen = *pen;
    choosers::popup(painter);
}

/// Draws a node and its descendants, leaving the pen changed.
fn paint_tree(painter: &mut WidgetPainter, index: usize, canvas: &mut DrawCanvas) {
    let layout = painter.layout;
    let node = &layout.nodes[index];
    let Placement { rect, shown } = painter.places[index];
    let emphasis = emphasis_of(painter, node);
    painter.pen.payer = node.common.payer.unwrap_or(painter.pen.payer);
    painter.pen.alpha *=
        node.common.alpha.unwrap_or(1.0) * (1.0 - emphasis.disabled * (1.0 - DISABLED_ALPHA));
    match node.kind {
        WidgetKind::Dialog => surfaces::enter_dialog(painter, node, rect),
        // Pixel art would not stay crisp.
        WidgetKind::Button(_) if is_pixel_art(painter, node) => {}
        WidgetKind::Button(_) => {
            // The edges move by pixels, so that a wide button swells no more than a small one.
            let swell = (emphasis.hover * 4.0 - emphasis.press * 10.0) / rect.w.max(rect.h).max(100.0);
            painter.zoom(rect.center(), 1.0 + swell);
        }
        _ => {}
    }
    if painter.pen.alpha <= 0.0 {
        return;
    }
    if shown.has_area() && node.is_unmirrored {
        painter.unmirrored(rect, |painter, rect| paint_node(painter, node, rect, emphasis, canvas));
    } else if shown.has_area() {
        paint_node(painter, node, rect, emphasis, canvas);
    }
    let pen = painter.pen;
    if node.reach > 0.0 {
        painter.clip(rect);
    }
    let inner = painter.pen;
    let mut child = index + 1;
    while child < node.end {
        painter.pen = inner;
        paint_tree(painter, child, canvas);
        child = layout.nodes[child].end;
    }
    painter.pen = pen;
    if let Some(axis) = node.scroll_axis()
        && node.reach > 0.0
        && shown.has_area()
    {
        scrolling::over_list(painter, node, rect, axis, emphasis);
    }
}

fn is_pixel_art(painter: &WidgetPainter, node: &LayoutNode) -> bool {
    let has_skin = node.common.skin.is_some() || painter.theme.skin(&node.kind).is_some();
    let has_bitmap_font = || node.style.fonts().any(|font| painter.fonts.own_size(font).is_some());
    node.style.pixel.is_some() && (has_skin || has_bitmap_font())
}

fn emphasis_of(painter: &mut WidgetPainter, node: &LayoutNode) -> Emphasis {
    let state = painter.state;
    let key = node.key;
    let above = node.parent.is_none_or(|parent| painter.layout.nodes[parent].enabled);
    // A widget within a disabled one is dimmed already.
    let dimmed = !node.enabled && above;
    if !node.kind.is_control() && node.reach == 0.0 {
        return Emphasis { disabled: dimmed.into(), ..Emphasis::default() };
    }
    let hover = state.hover == Some(key);
    let press = match state.press {
        Some(Press::Click { control, .. }) => control == Some(key) && hover,
        Some(Press::Slide(held) | Press::Scroll { list: held, .. }) => held == key,
        _ => false,
    };
    let ringed = state.focus == Some(key) && (!state.clicked || state.editing());
    Emphasis {
        hover: painter.motion.ease_flag(key, Channel::Hover, hover),
        focus: painter.motion.ease_flag(key, Channel::Focus, ringed),
        press: painter.motion.ease_flag(key, Channel::Press, press),
        disabled: painter.motion.ease_flag(key, Channel::Disabled, dimmed),
    }
}

fn paint_node(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    rect: Rect,
    emphasis: Emphasis,
    canvas: &mut DrawCanvas,
) {
    surfaces::surface(painter, node, rect, emphasis);
    let content = node.content(rect);
    match &node.kind {
        WidgetKind::Label(label) => controls::label(painter, node, label, content),
        WidgetKind::Image { picture, tint, tone } => {
            let tint = tone.map_or(*tint, |tone| painter.theme.tone(tone, painter.theme.palette.text));
            let scale = (content.w / picture.size[0]).min(content.h / picture.size[1]);
            let center = painter.mirror.point(content.center());
            let size = picture.size.map(|side| side * scale);
            let image = picture.image;
            let cell = picture.cell;
            painter
                .list
                .sprite(&painter.pen, Sprite { image, cell, center, size, angle: 0.0, tint, flash: 0.0 });
        }
        WidgetKind::Toggle(toggle) => controls::toggle(painter, node, toggle, content, emphasis),
        WidgetKind::Slider(slider) => controls::slider(painter, node, slider, content, emphasis),
        WidgetKind::Dropdown(chooser) => choosers::dropdown(painter, node, chooser, content),
        WidgetKind::TextField(field) => controls::text_field(painter, node, field, content),
        WidgetKind::Tabs(chooser) => choosers::tabs(painter, node, chooser, rect, emphasis),
        WidgetKind::Progress { value, max, color } => {
            let share = if *max > 0.0 { (value / max).clamp(0.0, 1.0) as f32 } else { 0.0 };
            controls::progress(painter, node, content, share, *color);
        }
        WidgetKind::Canvas { draw } => {
            let pen = painter.pen;
            painter.clip(content);
            canvas(*draw, painter.mirror.rect(content), &painter.pen, painter.list);
            painter.pen = pen;
        }
        _ => {}
    }
}
