//! Keys and pads: moving the focus, accepting and cancelling.

use serde_json::Value;

use super::context::InputContext;
use super::{controls, popups, typing};
use crate::event::Nav;
use crate::focus::{ArrowDirection, reveal};
use crate::parts::Extent;
use crate::widget::WidgetKind;

/// The share of a list's length that an arrow scrolls, where there is nothing to focus.
const ARROW_SCROLL: f32 = 0.4;

pub(super) fn direction(nav: Nav) -> Option<ArrowDirection> {
    let (axis, sign) = match nav {
        Nav::Left => (0, -1.0),
        Nav::Right => (0, 1.0),
        Nav::Up => (1, -1.0),
        Nav::Down => (1, 1.0),
        _ => return None,
    };
    Some(ArrowDirection { axis, sign })
}

pub(super) fn navigate(context: &mut InputContext, nav: Nav, pad: bool) -> bool {
    let layout = context.layout;
    if let Some(boxes) = context.state.popup_boxes(layout, &context.state.places(layout)) {
        popups::navigate_popup(context, &boxes, nav, pad);
        return true;
    }
    let focused = context.state.focused(layout);
    if nav == Nav::Cancel {
        return cancel(context, focused);
    }
    let Some(index) = focused else { return layout.is_modal() };
    let node = &layout.nodes[index];
    let used = match (&node.kind, nav) {
        (WidgetKind::TextField(field), Nav::Accept) if pad => {
            popups::open_keyboard(context, node, field);
            true
        }
        (WidgetKind::TextField(field), Nav::Accept) => {
            typing::submit(context, node, field);
            true
        }
        (WidgetKind::TextField(field), Nav::Left | Nav::Right) if !pad => {
            // Latin letters run from left to right on a mirrored screen too.
            let is_swapped = layout.mirror.is_on() && context.state.text(node.key, field).is_ascii();
            typing::step_caret(context, node, field, (nav == Nav::Right) != is_swapped);
            true
        }
        (_, Nav::Accept) => {
            context.state.accepts = context.state.accepts.wrapping_add(1);
            controls::activate(context, node);
            true
        }
        (_, Nav::Left | Nav::Right) => {
            controls::adjust(context, node, if (nav == Nav::Right) != node.is_unmirrored { 1 } else { -1 })
        }
        _ => false,
    };
    if !used && context.state.navigable {
        let target = match direction(nav) {
            Some(direction) => follow_arrow(context, index, direction),
            None => in_order(context, index, nav == Nav::Next),
        };
        let target = target.filter(|target| *target != index);
        if let Some(target) = target {
            context.state.set_focus(Some(&layout.nodes[target]));
            reveal(context.state, layout, target);
            context.play(&context.sounds.hover);
        }
        context.state.clicked &= target.is_none() && context.state.editing();
        context.report_hover(target.or(focused));
    }
    true
}

fn cancel(context: &mut InputContext, focused: Option<usize>) -> bool {
    let layout = context.layout;
    if focused.is_some() && !context.state.navigable {
        context.release_keys();
        return true;
    }
    let handler = |index: usize| {
        let node = &layout.nodes[index];
        if node.enabled { node.common.on_cancel } else { None }
    };
    let nearest = focused.and_then(|index| layout.self_and_ancestors(index).find_map(handler));
    let handler = nearest.or_else(|| layout.top().find_map(handler));
    if handler.is_some() {
        context.play(&context.sounds.back);
        context.call(handler, Value::Null);
    }
    handler.is_some() || layout.is_modal()
}

fn in_order(context: &InputContext, index: usize, forward: bool) -> Option<usize> {
    let top = context.layout.top();
    let mut others =
        (index + 1..top.end).chain(top.start..index).filter(|at| context.layout.nodes[*at].focusable);
    if forward { others.next() } else { others.next_back() }
}

/// The widget that an arrow leads to; none if it scrolled a list instead, or leads nowhere.
fn follow_arrow(context: &mut InputContext, index: usize, direction: ArrowDirection) -> Option<usize> {
    let layout = context.layout;
    let places = context.state.places(layout);
    let others = layout.top().filter(|&other| other != index && layout.nodes[other].focusable);
    let whole = others.clone().map(|other| (other, places[other].rect));
    let mut from = places[index].rect;
    // The focus leaves a list only when the list has run out.
    for (list, axis) in layout.lists_round(index).filter(|(_, axis)| *axis == direction.axis) {
        let node = &layout.nodes[list];
        let inside = whole.clone().filter(|(other, _)| (list..node.end).contains(other));
        if let Some(target) = direction.next(from, inside) {
            return Some(target);
        }
        let step = node.rect.length(axis) * ARROW_SCROLL * direction.sign;
        if context.state.scroll_to(node, context.state.offset(node) + step) {
            return None;
        }
        let view = places[list].rect;
        let back_in =
            (view.start(axis) - from.start(axis)).max(0.0) + (view.end(axis) - from.end(axis)).min(0.0);
        from = from.shifted(axis, back_in);
    }
    let shown = others.map(|other| (other, places[other].shown)).filter(|(_, shown)| shown.has_area());
    let target = direction.next(from, shown);
    if direction.axis == 0 {
        return target;
    }
    target.or_else(|| direction.wrap(from, whole.chain([(index, places[index].rect)])))
}
