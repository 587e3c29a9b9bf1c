//! Keys and pads: moving the focus, accepting and cancelling.

use serde_json::Value;

use super::Turn;
use crate::event::Nav;
use crate::focus::Direction;
use crate::parts::Extent;
use crate::widget::Kind;

/// The share of a list's length that an arrow scrolls, where there is nothing to focus.
const ARROW_SCROLL: f32 = 0.4;

pub(super) fn direction(nav: Nav) -> Option<Direction> {
    let (axis, sign) = match nav {
        Nav::Left => (0, -1.0),
        Nav::Right => (0, 1.0),
        Nav::Up => (1, -1.0),
        Nav::Down => (1, 1.0),
        _ => return None,
    };
    Some(Direction { axis, sign })
}

impl Turn<'_> {
    pub(super) fn navigate(&mut self, nav: Nav, pad: bool) -> bool {
        let layout = self.layout;
        if let Some(sheet) = self.state.sheet(layout, &self.state.places(layout)) {
            self.navigate_popup(&sheet, nav, pad);
            return true;
        }
        let focused = self.state.focused(layout);
        if nav == Nav::Cancel {
            return self.cancel(focused);
        }
        let Some(index) = focused else { return layout.is_modal() };
        let node = &layout.nodes[index];
        let used = match (&node.kind, nav) {
            (Kind::TextField(field), Nav::Accept) if pad => {
                self.open_keyboard(node, field);
                true
            }
            (Kind::TextField(field), Nav::Accept) => {
                self.submit(node, field);
                true
            }
            (Kind::TextField(field), Nav::Left | Nav::Right) if !pad => {
                self.step_caret(node, field, nav == Nav::Right);
                true
            }
            (_, Nav::Accept) => {
                self.state.accepts = self.state.accepts.wrapping_add(1);
                self.activate(node);
                true
            }
            (_, Nav::Left | Nav::Right) => self.adjust(node, if nav == Nav::Right { 1 } else { -1 }),
            _ => false,
        };
        if !used && self.state.navigable {
            let target = match direction(nav) {
                Some(direction) => self.follow_arrow(index, direction),
                None => self.in_order(index, nav == Nav::Next),
            };
            let target = target.filter(|target| *target != index);
            if let Some(target) = target {
                self.state.set_focus(Some(&layout.nodes[target]));
                self.state.reveal(layout, target);
                self.play(&self.sounds.hover);
            }
            self.state.clicked &= target.is_none() && self.state.editing();
            self.greet(target.or(focused));
        }
        true
    }

    fn cancel(&mut self, focused: Option<usize>) -> bool {
        let layout = self.layout;
        if focused.is_some() && !self.state.navigable {
            self.release_keys();
            return true;
        }
        let handler =
            |index: usize| layout.nodes[index].common.on_cancel.filter(|_| layout.nodes[index].enabled);
        let nearest = focused.and_then(|index| layout.lineage(index).find_map(handler));
        let handler = nearest.or_else(|| layout.top().find_map(handler));
        if handler.is_some() {
            self.play(&self.sounds.back);
            self.call(handler, Value::Null);
        }
        handler.is_some() || layout.is_modal()
    }

    fn in_order(&self, index: usize, forward: bool) -> Option<usize> {
        let top = self.layout.top();
        let mut others =
            (index + 1..top.end).chain(top.start..index).filter(|at| self.layout.nodes[*at].focusable);
        if forward { others.next() } else { others.next_back() }
    }

    /// The widget that an arrow leads to; none if it scrolled a list instead, or leads nowhere.
    fn follow_arrow(&mut self, index: usize, direction: Direction) -> Option<usize> {
        let layout = self.layout;
        let places = self.state.places(layout);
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
            if self.state.scroll_to(node, self.state.offset(node) + step) {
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
}
