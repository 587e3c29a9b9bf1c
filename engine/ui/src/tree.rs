//! A tree with its boxes worked out: where nodes are once lists have scrolled, and which lies under a point.

use std::collections::BTreeMap;
use std::ops::Range;

use coinop_draw::Rect;

use crate::keyboard::KeyCap;
use crate::mirror::Mirror;
use crate::node::{LayoutNode, WidgetKey};
use crate::parts::{Extent, Metrics};
use crate::widget::WidgetKind;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub rect: Rect,
    /// The part that neither a list nor the screen's edge cuts off.
    pub shown: Rect,
}

/// It never changes once it is built.
#[derive(Clone, Debug)]
pub(crate) struct LayoutTree {
    pub screen: Rect,
    /// Between the places of its nodes and those that the player sees.
    pub mirror: Mirror,
    pub metrics: Metrics,
    pub keyboard: Vec<Vec<KeyCap>>,
    /// In drawing order: the screen's tree, then each dialog's.
    pub nodes: Vec<LayoutNode>,
    /// The nodes of the screen's tree and of each dialog. Only the last gets input.
    pub layers: Vec<Range<usize>>,
    pub has_text_field: bool,
    /// Whether any widget has `focus = true`.
    pub has_focus_request: bool,
    by_key: BTreeMap<WidgetKey, usize>,
}

impl LayoutTree {
    pub(crate) fn new(
        nodes: Vec<LayoutNode>,
        layers: Vec<Range<usize>>,
        screen: Rect,
        metrics: Metrics,
        keyboard: Vec<Vec<KeyCap>>,
    ) -> Self {
        let by_key = nodes.iter().enumerate().map(|(index, node)| (node.key, index)).collect();
        let has_text_field = nodes.iter().any(|node| matches!(node.kind, WidgetKind::TextField(_)));
        let has_focus_request = nodes.iter().any(|node| node.common.focus);
        Self {
            screen,
            mirror: Mirror::NONE,
            metrics,
            keyboard,
            nodes,
            layers,
            has_text_field,
            has_focus_request,
            by_key,
        }
    }

    pub(crate) fn mirrored(mut self) -> Self {
        keep_unmirrored(&mut self.nodes);
        Self { mirror: Mirror::across(self.screen), ..self }
    }

    /// Whether a node runs from right to left.
    pub(crate) fn is_mirrored(&self, node: &LayoutNode) -> bool {
        self.mirror.is_on() && !node.is_unmirrored
    }

    pub(crate) fn top(&self) -> Range<usize> {
        self.layers.last().cloned().unwrap_or_default()
    }

    pub(crate) fn is_modal(&self) -> bool {
        self.nodes[self.top().start].kind == WidgetKind::Dialog
    }

    pub(crate) fn find(&self, key: WidgetKey) -> Option<usize> {
        self.by_key.get(&key).copied()
    }

    /// The node with this key, if no dialog covers it and it is enabled.
    pub(crate) fn find_live(&self, key: WidgetKey) -> Option<usize> {
        self.find(key).filter(|index| self.top().contains(index) && self.nodes[*index].enabled)
    }

    /// A node, then its ancestors.
    pub(crate) fn self_and_ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.nodes[index].parent)
    }

    /// The place of each node, given how far each list has scrolled.
    pub(crate) fn places(&self, offset: impl Fn(&LayoutNode) -> f32) -> Vec<Placement> {
        // What each node hands to its children: how far they move, and what cuts them off.
        let mut frames: Vec<([f32; 2], Rect)> = Vec::with_capacity(self.nodes.len());
        let place = |node: &LayoutNode| {
            let (mut shift, mut clip) = node.parent.map_or(([0.0; 2], self.screen), |parent| frames[parent]);
            let rect = node.rect.shifted(0, shift[0]).shifted(1, shift[1]);
            let shown = rect.intersection(clip);
            if let Some(axis) = node.scroll_axis() {
                shift[axis] -= offset(node);
                clip = shown;
            }
            frames.push((shift, clip));
            Placement { rect, shown }
        };
        self.nodes.iter().map(place).collect()
    }

    /// The topmost node at a point that takes the pointer or is `wanted`.
    pub(crate) fn hit(
        &self,
        places: &[Placement],
        point: [f32; 2],
        wanted: impl Fn(&LayoutNode) -> bool,
    ) -> Option<usize> {
        self.top().rev().find(|&index| {
            let node = &self.nodes[index];
            places[index].shown.contains(point) && (is_solid(node) || wanted(node))
        })
    }

    pub(crate) fn solid_at(&self, places: &[Placement], point: [f32; 2]) -> Option<usize> {
        self.hit(places, point, |_| false)
    }

    pub(crate) fn control_at(&self, places: &[Placement], point: [f32; 2]) -> Option<usize> {
        self.self_and_ancestors(self.solid_at(places, point)?)
            .find(|&index| self.nodes[index].kind.is_control())
    }

    /// The lists that a node is, or is in, and that can scroll, with their axes; the innermost first.
    pub(crate) fn lists_round(&self, index: usize) -> impl Iterator<Item = (usize, usize)> {
        let scrolls = |index: &usize| self.nodes[*index].reach > 0.0 && self.nodes[*index].enabled;
        self.self_and_ancestors(index)
            .filter(scrolls)
            .filter_map(|index| Some((index, self.nodes[index].scroll_axis()?)))
    }
}

fn is_solid(node: &LayoutNode) -> bool {
    node.kind.is_control()
        || node.common.backdrop.is_some()
        || matches!(node.kind, WidgetKind::Panel(_) | WidgetKind::Dialog | WidgetKind::Scroll { .. })
}

/// Reflects the widgets that have `mirror = false` beforehand, so that the screen's mirror puts them back.
fn keep_unmirrored(nodes: &mut [LayoutNode]) {
    let boxes: Vec<Rect> = nodes.iter().map(|node| node.rect).collect();
    for index in 0..nodes.len() {
        let Some(parent) = nodes[index].parent else {
            nodes[index].is_unmirrored = nodes[index].common.mirror == Some(false);
            continue;
        };
        let node = &nodes[index];
        // A list scrolls from its start, wherever that is.
        let is_in_unmirrored = nodes[parent].is_unmirrored && nodes[parent].scroll_axis() != Some(0);
        // Only what has a place of its own can move without covering its neighbours.
        let is_placed = node.common.mirror == Some(false) && node.common.inset.iter().any(Option::is_some);
        let mirror = if is_in_unmirrored || is_placed { Mirror::across(boxes[parent]) } else { Mirror::NONE };
        let x = mirror.rect(boxes[index]).x - boxes[parent].x + nodes[parent].rect.x;
        let is_unmirrored =
            node.common.mirror.map_or(nodes[parent].is_unmirrored, |is_mirrored| !is_mirrored);
        nodes[index].rect.x = x;
        nodes[index].is_unmirrored = is_unmirrored;
    }
}
