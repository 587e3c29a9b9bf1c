//! Input while a dropdown's list or the on-screen keyboard is open. Nothing else gets any until it closes.

use super::context::InputContext;
use super::{controls, keys, pointer, typing};
use crate::event::{Edit, Nav};
use crate::interaction::Press;
use crate::keyboard::KeyCap;
use crate::node::LayoutNode;
use crate::parts::Extent;
use crate::popup::{Popup, PopupBoxes};
use crate::widget::{TextField, WidgetKind};

pub(super) fn open(context: &mut InputContext, node: &LayoutNode, cursor: usize) {
    context.state.set_focus(Some(node));
    context.state.popup = Some(Popup { owner: node.key, cursor, offset: 0.0, capitals: false });
    context.play(&context.sounds.open);
    if let Some(boxes) = open_boxes(context) {
        mark(context, &boxes, cursor);
    }
}

pub(super) fn open_keyboard(context: &mut InputContext, node: &LayoutNode, field: &TextField) {
    // The first row is digits, and names begin with a capital letter.
    let second_row = context.layout.keyboard.first().map_or(0, Vec::len);
    open(context, node, if context.layout.keyboard.len() > 2 { second_row } else { 0 });
    set_capitals(context, context.state.text(node.key, field).is_empty());
}

fn open_boxes(context: &InputContext) -> Option<PopupBoxes> {
    context.state.popup_boxes(context.layout, &context.state.places(context.layout))
}

fn set_capitals(context: &mut InputContext, capitals: bool) {
    context.state.popup = context.state.popup.map(|popup| Popup { capitals, ..popup });
}

fn dismiss(context: &mut InputContext) {
    context.state.popup = None;
    context.play(&context.sounds.back);
    context.release_keys();
}

/// Moves the cursor, and scrolls to show it.
fn mark(context: &mut InputContext, boxes: &PopupBoxes, cursor: usize) {
    if let (Some(popup), Some(cell)) = (&mut context.state.popup, boxes.cells.get(cursor)) {
        let hidden = (cell.end(1) - boxes.view.end(1)).max(0.0) + (cell.y - boxes.view.y).min(0.0);
        popup.cursor = cursor;
        popup.offset = (popup.offset + hidden).clamp(0.0, boxes.reach);
    }
}

pub(super) fn hover_popup(context: &mut InputContext, point: [f32; 2]) {
    let cell = context.state.popup.and_then(|_| open_boxes(context)?.cell_at(point));
    if let (Some(popup), Some(cell)) = (&mut context.state.popup, cell) {
        popup.cursor = cell;
    }
}

pub(super) fn press_popup(context: &mut InputContext, boxes: &PopupBoxes, point: [f32; 2]) -> Press {
    if !boxes.rect.contains(point) {
        dismiss(context);
        return Press::Idle;
    }
    hover_popup(context, point);
    let offset = context.state.popup.map_or(0.0, |popup| popup.offset);
    Press::Popup { cell: boxes.cell_at(point), origin: point[1], offset }
}

pub(super) fn drag_popup(context: &mut InputContext, [_, y]: [f32; 2]) {
    let reach = open_boxes(context).map_or(0.0, |boxes| boxes.reach);
    if let (Some(Press::Popup { cell, origin, offset }), Some(popup)) =
        (&mut context.state.press, &mut context.state.popup)
        && reach > 0.0
        && (cell.is_none() || (y - *origin).abs() > pointer::DRAG_DISTANCE)
    {
        *cell = None;
        popup.offset = (*offset + *origin - y).clamp(0.0, reach);
    }
}

pub(super) fn navigate_popup(context: &mut InputContext, boxes: &PopupBoxes, nav: Nav, pad: bool) {
    let count = boxes.cells.len();
    let cursor = context.state.popup.map_or(0, |popup| popup.cursor).min(count - 1);
    let owner = &context.layout.nodes[boxes.owner];
    let target = match (nav, &owner.kind) {
        (Nav::Cancel, _) => return dismiss(context),
        (Nav::Accept, WidgetKind::TextField(field)) if !pad => return typing::submit(context, owner, field),
        (Nav::Accept, _) => return pick(context, boxes.owner, cursor),
        (Nav::Previous, _) => Some((cursor + count - 1) % count),
        (Nav::Next, _) => Some((cursor + 1) % count),
        _ => keys::direction(nav).and_then(|direction| {
            let from = boxes.cells[cursor];
            let cells = boxes.cells.iter().copied().enumerate();
            let across = 1 - direction.axis;
            let in_line = cells
                .filter(|(_, cell)| (cell.start(across)..cell.end(across)).contains(&from.center()[across]));
            direction.next(from, in_line.clone()).or_else(|| direction.wrap(from, in_line))
        }),
    };
    if let Some(target) = target.filter(|target| *target != cursor) {
        mark(context, boxes, target);
        context.play(&context.sounds.hover);
    }
}

pub(super) fn pick(context: &mut InputContext, owner: usize, cell: usize) {
    let node = &context.layout.nodes[owner];
    let capitals = context.state.popup.is_some_and(|popup| popup.capitals);
    match (&node.kind, context.layout.keyboard.iter().flatten().nth(cell)) {
        (WidgetKind::Dropdown(chooser), _) => {
            context.state.popup = None;
            controls::choose(context, node, chooser, cell);
            context.release_keys();
        }
        (WidgetKind::TextField(field), Some(KeyCap::Done)) => typing::submit(context, node, field),
        (_, Some(KeyCap::Shift)) => {
            set_capitals(context, !capitals);
            context.play(&context.sounds.toggle);
        }
        (_, Some(KeyCap::Erase)) => {
            typing::edit(context, Edit::Backspace);
        }
        (_, Some(KeyCap::Space)) => {
            typing::insert(context, " ");
        }
        (_, Some(letter)) => {
            typing::insert(context, &letter.text(capitals));
            set_capitals(context, false);
        }
        (_, None) => {}
    }
}
