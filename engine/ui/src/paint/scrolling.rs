//! What shows that a list has more than is in view. It lies over the list's children, and takes no room.

use std::f32::consts::FRAC_PI_2;

use coinop_draw::{Fill, Rect, Shape};

use super::painter::{Emphasis, ROUND, WidgetPainter, rounded};
use crate::motion::Channel;
use crate::node::LayoutNode;
use crate::parts::{Extent, Scrollbar, centered};

/// An end's mark is at full strength once this many pixels are hidden beyond it.
const FULLY_MARKED: f32 = 12.0;
/// The room at each side of a list's children, where its scrollbar lies.
const SIDE_ROOM: f32 = 12.0;
const SHADE_LENGTH: f32 = 22.0;
const LINE_WIDTH: f32 = 2.0;
/// Along the list, and across it.
const ARROW_TAB: [f32; 2] = [14.0, 36.0];

/// The scrollbar, a mark at each end beyond which there is more, and the focus ring.
pub(super) fn over_list(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    rect: Rect,
    axis: usize,
    emphasis: Emphasis,
) {
    let offset = painter.motion.ease(node.key, Channel::Value, painter.state.offset(node)).min(node.reach);
    mark_end(painter, rect, axis, -1.0, offset);
    mark_end(painter, rect, axis, 1.0, node.reach - offset);
    let bar = Scrollbar::new(rect, axis, node.reach, offset);
    let over = painter.state.pointer.is_some_and(|point| bar.track.contains(point));
    let lit = painter.motion.ease_flag(node.key, Channel::Selected, over).max(emphasis.press);
    scrollbar(painter, &bar, axis, lit);
    painter.ring(rect.grown(-3.0), painter.theme.radii.control, emphasis.focus * 0.6);
}

pub(super) fn scrollbar(painter: &mut WidgetPainter, bar: &Scrollbar, axis: usize, lit: f32) {
    let palette = painter.theme.palette;
    for (part, color) in
        [(bar.track, palette.muted.faded(0.25)), (bar.thumb, palette.muted.mix(palette.text, lit))]
    {
        let mut size = [7.0 + lit; 2];
        size[axis] = (part.length(axis) - 8.0).max(0.0);
        painter.fill(centered(part.center(), size), ROUND, color);
    }
}

/// A line with a shadow, under which the children seem to pass, and an arrow. The last row in view may end just where
/// the list does, so a cut row is not enough. `outwards` is -1 at the list's start and 1 at its end.
fn mark_end(painter: &mut WidgetPainter, list: Rect, axis: usize, outwards: f32, hidden: f32) {
    let strength = (hidden / FULLY_MARKED).min(1.0);
    if strength < 0.01 {
        return;
    }
    let palette = painter.theme.palette;
    let in_order = |[along, across]: [f32; 2]| if axis == 0 { [along, across] } else { [across, along] };
    let breadth = (list.length(1 - axis) - 2.0 * SIDE_ROOM).max(0.0);
    let edge = list.shifted(axis, outwards * list.length(axis) / 2.0);

    let length = SHADE_LENGTH.min(list.length(axis) / 4.0);
    let shaded = centered(edge.shifted(axis, -outwards * length / 2.0).center(), in_order([length, breadth]));
    let clear = palette.shadow.faded(0.0);
    let dark = palette.shadow.faded(0.6 * strength);
    let is_dark_last = (outwards > 0.0) != (axis == 0 && painter.mirror.is_on());
    let (from, to) = if is_dark_last { (clear, dark) } else { (dark, clear) };
    let fill = Fill::Linear { from, to, angle: axis as f32 * FRAC_PI_2 };
    painter.shape(Shape { fill, ..rounded(shaded, 0.0, dark) });

    let muted = palette.muted.faded(strength);
    painter.fill(centered(edge.center(), in_order([LINE_WIDTH, breadth])), ROUND, muted.faded(0.7));
    painter.fill(centered(edge.center(), in_order(ARROW_TAB)), ROUND, muted);
    // A stroke is never mirrored.
    let tip = if is_dark_last { 0.45 } else { -0.45 };
    let arrow = [[-tip, -0.9], [tip, 0.0], [-tip, 0.9]].map(in_order);
    painter.stroke(edge.center(), 6.5, &arrow, palette.surface.faded(strength));
}
