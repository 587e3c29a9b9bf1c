//! Which widget has the focus in a new tree, and which lies next in a direction.

use coinop_draw::Rect;

use crate::interaction::Interaction;
use crate::parts::Extent;
use crate::tree::LayoutTree;
use crate::widget::WidgetKind;

/// How much of a list shows beyond the focused widget, as a hint that there is more.
const PEEK: f32 = 28.0;

pub(crate) fn repair_focus(state: &mut Interaction, layout: &LayoutTree) {
    let nodes = &layout.nodes;
    let before = state.focus;
    let layer = nodes[layout.top().start].key;
    if let Some(left) = state.layer.replace(layer).filter(|left| *left != layer) {
        state.covered.extend(before.map(|focus| (left, focus)));
    }
    let restored = state.covered.remove(&layer).and_then(|key| layout.find_live(key));
    state.covered.retain(|key, _| layout.layers.iter().any(|layer| nodes[layer.start].key == *key));

    let focusable = || layout.top().filter(|&index| nodes[index].focusable);
    let asks = |&index: &usize| layout.self_and_ancestors(index).any(|index| nodes[index].common.focus);
    let focus_requester = if layout.has_focus_request { focusable().find(asks) } else { None };
    let claim = focus_requester.filter(|&index| state.focus_requester != Some(nodes[index].key));
    state.focus_requester = focus_requester.map(|index| nodes[index].key);

    let current = state.focused(layout);
    // A click gives these the keyboard even where keys could not have reached them.
    let in_use = current.filter(|&index| {
        state.popup.is_some() || (state.clicked && matches!(nodes[index].kind, WidgetKind::TextField(_)))
    });
    let focus = if state.navigable {
        // When a bought item's button is disabled, the focus stays in that part of the shop.
        let neighbour = || {
            let [x, y] = nodes[layout.find(before?).filter(|old| layout.top().contains(old))?].rect.center();
            least(focusable(), |&index| {
                let [other_x, other_y] = nodes[index].rect.center();
                (other_x - x).abs() + (other_y - y).abs()
            })
        };
        let usable = |index: &usize| nodes[*index].focusable;
        let kept = restored.filter(usable).or(claim).or(current.filter(usable)).or(in_use);
        kept.or_else(neighbour).or(focus_requester).or_else(|| focusable().next())
    } else {
        in_use
    };
    state.set_focus(focus.map(|index| &nodes[index]));
    if let Some(index) = focus
        && state.focus != before
        && restored.is_none()
    {
        state.clicked = false;
        reveal(state, layout, index);
    }
}

/// Scrolls the lists round a node until it shows.
pub(crate) fn reveal(state: &mut Interaction, layout: &LayoutTree, index: usize) {
    let mut rect = layout.nodes[index].rect;
    for (list, axis) in layout.lists_round(index).filter(|(list, _)| *list != index) {
        let list = &layout.nodes[list];
        let peek = ((list.rect.length(axis) - rect.length(axis)) / 2.0).clamp(0.0, PEEK);
        let least = rect.end(axis) + peek - list.rect.end(axis);
        let most = rect.start(axis) - peek - list.rect.start(axis);
        state.scroll_to(list, state.offset(list).max(least).min(most));
        rect = rect.shifted(axis, -state.offset(list));
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ArrowDirection {
    pub axis: usize,
    /// 1 for right and down, -1 for left and up.
    pub sign: f32,
}

impl ArrowDirection {
    /// A box's near and far edges, measured this way.
    fn edges(self, rect: Rect) -> (f32, f32) {
        let start = rect.start(self.axis) * self.sign;
        let end = rect.end(self.axis) * self.sign;
        (start.min(end), start.max(end))
    }

    /// The box that an arrow leads to. One straight ahead wins, except that going up or down skips no row:
    /// sliders and fields use the other two arrows themselves, so a skipped row might be out of reach.
    pub(crate) fn next(
        self,
        from: Rect,
        boxes: impl Iterator<Item = (usize, Rect)> + Clone,
    ) -> Option<usize> {
        let across = 1 - self.axis;
        let (near, far) = self.edges(from);
        let aside =
            |rect: Rect| (rect.start(across) - from.end(across)).max(from.start(across) - rect.end(across));
        let distance = |&(_, rect): &(usize, Rect)| {
            let off_centre = (rect.center()[across] - from.center()[across]).abs();
            (self.edges(rect).0 - far).max(0.0) + aside(rect).max(0.0) * 2.0 + off_centre / 100.0
        };
        let ahead =
            boxes.filter(|&(_, rect)| self.edges(rect).0 >= (near + far) / 2.0 && self.edges(rect).1 > far);
        let straight = least(ahead.clone().filter(|&(_, rect)| aside(rect) < 0.0), distance);
        let sooner = |&(_, rect): &(usize, Rect)| {
            straight.is_none_or(|(_, straight)| {
                self.axis == 1 && self.edges(rect).0 >= far && self.edges(rect).1 <= self.edges(straight).0
            })
        };
        least(ahead.filter(sooner), distance).or(straight).map(|(index, _)| index)
    }

    /// The box that an arrow leads to when it leaves by one edge and comes in by the other.
    pub(crate) fn wrap(
        self,
        from: Rect,
        boxes: impl Iterator<Item = (usize, Rect)> + Clone,
    ) -> Option<usize> {
        let first = boxes.clone().map(|(_, rect)| self.edges(rect).0).reduce(f32::min)?;
        self.next(from.shifted(self.axis, (first - self.edges(from).1 - 1.0) * self.sign), boxes)
    }
}

/// The first of the items that cost least.
pub(crate) fn least<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    items.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
