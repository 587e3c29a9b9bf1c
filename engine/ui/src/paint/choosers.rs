//! What offers a choice: tabs, dropdowns with their lists, and the on-screen keyboard.

use coinop_draw::{Color, Rect};

use super::painter::{Emphasis, ROUND, WidgetPainter};
use super::{scrolling, surfaces};
use crate::interaction::Press;
use crate::keyboard::KeyCap;
use crate::measure::entry_width;
use crate::motion::Channel;
use crate::node::LayoutNode;
use crate::parts::{self, Extent, Scrollbar, centered};
use crate::popup::{Popup, PopupBoxes};
use crate::widget::{Chooser, WidgetKind};

/// An option's swatch and text, from the left of a box.
fn option_text(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    chooser: &Chooser,
    index: usize,
    rect: Rect,
    ink: Color,
) {
    let option = &chooser.options[index];
    let size = node.style.size;
    if let Some(color) = option.color {
        let swatch = centered([rect.x + size * 0.45, rect.center()[1]], [size * 0.9; 2]);
        painter.fill(swatch, ROUND, color);
        painter.outline(swatch, ROUND, 1.5, painter.theme.palette.border);
    }
    let text = rect.shifted(0, parts::swatch_room(option, &node.style));
    painter.text(&node.entries[index].0, &node.style, text, 0.0, ink);
}

pub(super) fn tabs(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    chooser: &Chooser,
    rect: Rect,
    emphasis: Emphasis,
) {
    let palette = painter.theme.palette;
    let radius = surfaces::radius_of(painter, node) - parts::TAB_INSET;
    let tabs: Vec<Rect> = parts::tabs(node, rect).collect();
    let as_painted = |point| if node.is_unmirrored { painter.layout.mirror.point(point) } else { point };
    let pointer = painter.state.pointer.map(as_painted);
    let under = pointer.and_then(|point| tabs.iter().find(|tab| tab.contains(point)));
    if let Some(tab) = under {
        painter.fill(*tab, radius, palette.control.faded(emphasis.hover * 0.5 + emphasis.press * 0.4));
    }
    let pill = painter.state.chosen(node.key, chooser).map(|index| Rect {
        x: rect.x + painter.motion.ease(node.key, Channel::Value, tabs[index].x - rect.x),
        w: painter.motion.ease(node.key, Channel::Width, tabs[index].w),
        ..tabs[index]
    });
    if let Some(pill) = pill {
        painter.face(pill, radius, palette.accent, 1.0);
    }
    for (index, tab) in tabs.iter().enumerate() {
        let covered = pill.map_or(0.0, |pill| pill.intersection(*tab).w / tab.w.max(1.0));
        let usual = palette.muted.mix(palette.text, if under == Some(tab) { emphasis.hover } else { 0.0 });
        let width = entry_width(&chooser.options[index], &node.style, painter.fonts);
        let text = centered(tab.center(), [width.min(tab.w - painter.layout.metrics.gap), tab.h]);
        option_text(painter, node, chooser, index, text, usual.mix(palette.on_accent, covered));
    }
}

pub(super) fn dropdown(painter: &mut WidgetPainter, node: &LayoutNode, chooser: &Chooser, content: Rect) {
    let muted = painter.theme.palette.muted;
    let (room, icon_room) = parts::text_and_icon_rooms(content, painter.layout.metrics);
    match painter.state.chosen(node.key, chooser) {
        Some(index) => option_text(painter, node, chooser, index, room, node.ink),
        None => painter.text(&node.caption, &node.style, room, 0.0, muted),
    }
    let open = painter.state.popup.is_some_and(|popup| popup.owner == node.key);
    let dip = 0.42 - 0.84 * painter.motion.ease_flag(node.key, Channel::Value, open);
    let size = painter.layout.metrics.control * 0.15;
    let center = [icon_room.end(0) - size * 1.2, icon_room.center()[1]];
    painter.stroke(center, size, &[[-0.85, -dip], [0.0, dip], [0.85, -dip]], node.ink);
}

pub(super) fn popup(painter: &mut WidgetPainter) {
    let (Some(popup), Some(boxes)) =
        (painter.state.popup, painter.state.popup_boxes(painter.layout, painter.places))
    else {
        return;
    };
    let palette = painter.theme.palette;
    let radius = painter.theme.radii.control;
    let open = painter.motion.ease_from(popup.owner, Channel::Open, 0.0, 1.0);
    painter.pen.alpha *= open;
    painter.zoom(painter.places[boxes.owner].rect.center(), 0.92 + 0.08 * open);
    surfaces::card(painter, boxes.rect, radius, palette.surface.mix(palette.control, 0.25));
    painter.outline(boxes.rect, radius, 1.5, palette.border);
    let owner = &painter.layout.nodes[boxes.owner];
    match &owner.kind {
        WidgetKind::Dropdown(chooser) => options(painter, owner, chooser, &popup, &boxes),
        _ => keyboard(painter, owner, &popup, &boxes),
    }
}

fn options(
    painter: &mut WidgetPainter,
    owner: &LayoutNode,
    chooser: &Chooser,
    popup: &Popup,
    boxes: &PopupBoxes,
) {
    let palette = painter.theme.palette;
    if boxes.reach > 0.0 {
        let bar = Scrollbar::new(boxes.view.shifted(0, 9.0), 1, boxes.reach, popup.offset.min(boxes.reach));
        scrolling::scrollbar(painter, &bar, 1, 0.0);
    }
    painter.clip(boxes.view);
    if let Some(cell) = boxes.cells.get(popup.cursor) {
        painter.face(*cell, painter.theme.radii.control * 0.65, palette.control.mix(palette.text, 0.08), 0.5);
    }
    let indent = owner.content(boxes.rect).x - boxes.view.x;
    let chosen = painter.state.chosen(owner.key, chooser);
    for (index, cell) in
        boxes.cells.iter().enumerate().filter(|(_, cell)| cell.intersection(boxes.view).has_area())
    {
        option_text(painter, owner, chooser, index, cell.shifted(0, indent), palette.text);
        if chosen == Some(index) {
            painter.tick([cell.end(0) - cell.h * 0.42, cell.center()[1]], cell.h * 0.17, palette.accent);
        }
    }
}

fn keyboard(painter: &mut WidgetPainter, owner: &LayoutNode, popup: &Popup, boxes: &PopupBoxes) {
    let palette = painter.theme.palette;
    let radius = painter.theme.radii.control * 0.6;
    for (index, (key, cell)) in painter.layout.keyboard.iter().flatten().zip(&boxes.cells).enumerate() {
        let pressed = matches!(painter.state.press, Some(Press::Popup { cell, .. }) if cell == Some(index));
        let emphasis =
            Emphasis { hover: (index == popup.cursor).into(), press: pressed.into(), ..Emphasis::default() };
        let lit = *key == KeyCap::Done || (*key == KeyCap::Shift && popup.capitals);
        let (color, ink) =
            if lit { (palette.accent, palette.on_accent) } else { (palette.control, palette.text) };
        let cap = cell.grown(-3.0);
        surfaces::raised(painter, cap, radius, color, emphasis, Color::CLEAR);
        painter.ring(cap.grown(-2.0), radius - 2.0, emphasis.hover);
        let center = cap.center();
        let size = cap.h * 0.22;
        match key {
            KeyCap::Letter(_) => painter.text(&key.text(popup.capitals), &owner.style, cap, 0.5, ink),
            KeyCap::Shift => {
                painter.stroke(center, size, &[[-0.8, -0.1], [0.0, -0.9], [0.8, -0.1]], ink);
                painter.stroke(center, size, &[[0.0, -0.9], [0.0, 0.9]], ink);
            }
            KeyCap::Space => {
                painter.stroke(center, size, &[[-2.0, -0.2], [-2.0, 0.5], [2.0, 0.5], [2.0, -0.2]], ink)
            }
            KeyCap::Erase => {
                painter.stroke(center, size, &[[-0.3, -0.8], [-1.1, 0.0], [-0.3, 0.8]], ink);
                painter.stroke(center, size, &[[-1.1, 0.0], [1.1, 0.0]], ink);
            }
            KeyCap::Done => painter.tick(center, size, ink),
        }
    }
}
