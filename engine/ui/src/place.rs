//! Where nodes are on the screen once lists have scrolled, and which of them lies under a point.

use coinop_draw::Rect;

use crate::layout::{Layout, Node};
use crate::parts::Extent;
use crate::widget::Kind;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub rect: Rect,
    /// The part that neither a list nor the screen's edge cuts off.
    pub shown: Rect,
}

impl Layout {
    /// The place of each node, given how far each list has scrolled.
    pub(crate) fn places(&self, offset: impl Fn(&Node) -> f32) -> Vec<Place> {
        // What each node hands to its children: how far they move, and what cuts them off.
        let mut frames: Vec<([f32; 2], Rect)> = Vec::with_capacity(self.nodes.len());
        let place = |node: &Node| {
            let (mut shift, mut clip) = node.parent.map_or(([0.0; 2], self.screen), |parent| frames[parent]);
            let rect = node.rect.shifted(0, shift[0]).shifted(1, shift[1]);
            let shown = rect.intersection(clip);
            if let Some(axis) = node.scroll_axis() {
                shift[axis] -= offset(node);
                clip = shown;
            }
            frames.push((shift, clip));
            Place { rect, shown }
        };
        self.nodes.iter().map(place).collect()
    }

    /// The topmost node at a point that takes the pointer or is `wanted`.
    pub(crate) fn hit(
        &self,
        places: &[Place],
        point: [f32; 2],
        wanted: impl Fn(&Node) -> bool,
    ) -> Option<usize> {
        self.top().rev().find(|&index| {
            let node = &self.nodes[index];
            places[index].shown.contains(point) && (is_solid(node) || wanted(node))
        })
    }

    pub(crate) fn solid_at(&self, places: &[Place], point: [f32; 2]) -> Option<usize> {
        self.hit(places, point, |_| false)
    }

    pub(crate) fn control_at(&self, places: &[Place], point: [f32; 2]) -> Option<usize> {
        self.lineage(self.solid_at(places, point)?).find(|&index| self.nodes[index].kind.is_control())
    }

    /// The lists that a node is, or is in, and that can scroll, with their axes; the innermost first.
    pub(crate) fn lists_round(&self, index: usize) -> impl Iterator<Item = (usize, usize)> {
        let scrolls = |index: &usize| self.nodes[*index].reach > 0.0 && self.nodes[*index].enabled;
        self.lineage(index)
            .filter(scrolls)
            .filter_map(|index| Some((index, self.nodes[index].scroll_axis()?)))
    }
}

fn is_solid(node: &Node) -> bool {
    node.kind.is_control()
        || node.common.backdrop.is_some()
        || matches!(node.kind, Kind::Panel(_) | Kind::Dialog | Kind::Scroll { .. })
}
