//! The mouse and touch: hovering, clicking, dragging and the wheel.

use super::context::InputContext;
use super::{controls, popups, typing};
use crate::interaction::Press;
use crate::parts::{self, Extent, Scrollbar};
use crate::tree::Placement;
use crate::widget::WidgetKind;

/// How far a press moves before it drags a list, and is no longer a click.
pub(super) const DRAG_DISTANCE: f32 = 10.0;
/// Pixels that a list moves for a notch of the wheel.
pub(super) const WHEEL_STEP: f32 = 64.0;

pub(super) fn pointer_moved(context: &mut InputContext, point: [f32; 2]) -> bool {
    context.state.pointer = Some(point);
    drag(context, point);
    let before = context.state.hover;
    track_hover(context);
    if context.state.hover.is_some() && context.state.hover != before && context.state.press.is_none() {
        context.play(&context.sounds.hover);
    }
    popups::hover_popup(context, point);
    context
        .state
        .press
        .map_or_else(|| context.state.covers(context.layout, point), |press| press != Press::Game)
}

pub(super) fn pointer_down(context: &mut InputContext, point: [f32; 2]) -> bool {
    context.state.pointer = Some(point);
    context.state.press = None;
    let places = context.state.places(context.layout);
    let press = match context.state.popup_boxes(context.layout, &places) {
        Some(boxes) => popups::press_popup(context, &boxes, point),
        None => begin_press(context, &places, point),
    };
    context.state.press = Some(press);
    drag(context, point);
    track_hover(context);
    press != Press::Game
}

pub(super) fn pointer_up(context: &mut InputContext, point: [f32; 2]) -> bool {
    context.state.pointer = Some(point);
    drag(context, point);
    let places = context.state.places(context.layout);
    let press = context.state.press.take();
    match press {
        Some(Press::Click { control: Some(key), .. }) => {
            let under = context.layout.control_at(&places, point);
            if let Some(index) = context.layout.find_live(key).filter(|index| Some(*index) == under) {
                click(context, index, places[index], point);
            }
        }
        Some(Press::Popup { cell: Some(cell), .. }) => {
            let boxes = context.state.popup_boxes(context.layout, &places);
            if let Some(boxes) = boxes.filter(|boxes| boxes.cell_at(point) == Some(cell)) {
                popups::pick(context, boxes.owner, cell);
            }
        }
        _ => {}
    }
    track_hover(context);
    press.map_or_else(|| context.state.covers(context.layout, point), |press| press != Press::Game)
}

pub(super) fn wheel(context: &mut InputContext, notches: f32) -> bool {
    let layout = context.layout;
    let places = context.state.places(layout);
    if let (Some(boxes), Some(popup)) = (context.state.popup_boxes(layout, &places), &mut context.state.popup)
    {
        popup.offset = (popup.offset + notches * WHEEL_STEP).clamp(0.0, boxes.reach);
        return true;
    }
    let Some(under) = context.state.pointer.and_then(|point| layout.solid_at(&places, point)) else {
        return layout.is_modal();
    };
    for (list, _) in layout.lists_round(under) {
        let list = &layout.nodes[list];
        if context.state.scroll_to(list, context.state.offset(list) + notches * WHEEL_STEP) {
            break;
        }
    }
    track_hover(context);
    true
}

fn track_hover(context: &mut InputContext) {
    let layout = context.layout;
    let places = context.state.places(layout);
    context.state.update_hover(layout, &places);
    let point = if context.state.popup.is_none() { context.state.pointer } else { None };
    context.report_hover(
        point.and_then(|point| layout.hit(&places, point, |node| node.common.on_hover.is_some())),
    );
}

fn begin_press(context: &mut InputContext, places: &[Placement], point: [f32; 2]) -> Press {
    let layout = context.layout;
    let control = layout.control_at(places, point).map(|index| &layout.nodes[index]);
    if control.map(|node| node.key) != context.state.focus {
        context.release_keys();
    }
    let Some(under) = layout.solid_at(places, point) else {
        return if layout.is_modal() { Press::Idle } else { Press::Game };
    };
    if let Some(press) = press_scrollbar(context, places, under, point) {
        return press;
    }
    if let Some(node) = control {
        if !node.enabled {
            context.play(&context.sounds.denied);
        } else if (node.focusable && context.state.navigable) || matches!(node.kind, WidgetKind::TextField(_))
        {
            context.state.set_focus(Some(node));
            context.state.clicked = true;
        }
    }
    match control.filter(|node| node.enabled) {
        Some(node) if matches!(node.kind, WidgetKind::Slider(_)) => Press::Slide(node.key),
        control => Press::Click {
            control: control.map(|node| node.key),
            list: layout.lists_round(under).next().map(|(list, _)| layout.nodes[list].key),
            origin: point,
        },
    }
}

fn press_scrollbar(
    context: &InputContext,
    places: &[Placement],
    under: usize,
    point: [f32; 2],
) -> Option<Press> {
    context.layout.lists_round(under).find_map(|(index, axis)| {
        let list = &context.layout.nodes[index];
        let bar = Scrollbar::new(places[index].rect, axis, list.reach, context.state.offset(list));
        let rate = list.reach / bar.travel.max(1.0);
        // Off the thumb, the press takes hold of its middle, which brings it to the pointer.
        let held = if bar.thumb.contains(point) { point } else { bar.thumb.center() };
        let base = context.state.offset(list) - held[axis] * rate;
        bar.track.contains(point).then_some(Press::Scroll { list: list.key, base, rate })
    })
}

/// Carries on what the press began.
fn drag(context: &mut InputContext, point: [f32; 2]) {
    let layout = context.layout;
    let scrolling = |key| {
        let list = &layout.nodes[layout.find_live(key)?];
        Some((list, list.scroll_axis()?))
    };
    if let Some(Press::Click { list: Some(key), origin, .. }) = context.state.press
        && let Some((list, axis)) = scrolling(key)
        && (point[axis] - origin[axis]).abs() > DRAG_DISTANCE
    {
        let base = context.state.offset(list) + origin[axis];
        context.state.press = Some(Press::Scroll { list: key, base, rate: -1.0 });
    }
    match context.state.press {
        Some(Press::Scroll { list, base, rate }) => {
            if let Some((list, axis)) = scrolling(list) {
                context.state.scroll_to(list, base + point[axis] * rate);
            }
        }
        Some(Press::Slide(key)) => {
            if let Some(index) = layout.find_live(key)
                && let node = &layout.nodes[index]
                && let WidgetKind::Slider(slider) = &node.kind
            {
                let rect = context.state.places(layout)[index].rect;
                let point = node.own_mirror(rect).point(point);
                let content = node.content(rect);
                let track = parts::slider_track(content, layout.metrics);
                let share = f64::from(point[0] - track.x) / f64::from(track.w);
                controls::slide(
                    context,
                    node,
                    slider,
                    slider.min + (slider.max - slider.min) * share.clamp(0.0, 1.0),
                );
            }
        }
        Some(Press::Popup { .. }) => popups::drag_popup(context, point),
        _ => {}
    }
}

fn click(context: &mut InputContext, index: usize, place: Placement, point: [f32; 2]) {
    let node = &context.layout.nodes[index];
    let point = node.own_mirror(place.rect).point(point);
    match &node.kind {
        WidgetKind::Tabs(chooser) if !chooser.options.is_empty() => {
            let passed = parts::tabs(node, place.rect).filter(|tab| tab.end(0) <= point[0]).count();
            controls::choose(context, node, chooser, passed.min(chooser.options.len() - 1));
        }
        WidgetKind::TextField(field) => {
            let (room, icon_room) =
                parts::text_and_icon_rooms(node.content(place.rect), context.layout.metrics);
            if point[0] >= icon_room.x {
                popups::open_keyboard(context, node, field);
            } else {
                typing::place_caret(context, node, field, room, point[0]);
            }
        }
        _ => controls::activate(context, node),
    }
    context.state.clicked = true;
}
