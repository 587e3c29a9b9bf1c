//! Screens for languages that are written from right to left.
//!
//! A tree is always laid out, and driven, from left to right. Only what goes in and what comes out is mirrored: input,
//! drawing, and the boxes that are listed. So a screen's state is the same in either direction.

use coinop_draw::Rect;

use crate::event::{Nav, WidgetInput};

/// Reflects what lies across a box, about the middle of that box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mirror {
    /// The sum of the box's left and right edges. None reflects nothing.
    edges: Option<f32>,
}

impl Mirror {
    pub(crate) const NONE: Self = Self { edges: None };

    pub(crate) fn across(rect: Rect) -> Self {
        Self { edges: Some(rect.x * 2.0 + rect.w) }
    }

    pub(crate) fn is_on(self) -> bool {
        self.edges.is_some()
    }

    pub(crate) fn point(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [self.edges.map_or(x, |edges| edges - x), y]
    }

    pub(crate) fn rect(self, rect: Rect) -> Rect {
        Rect { x: self.edges.map_or(rect.x, |edges| edges - rect.x - rect.w), ..rect }
    }

    pub(crate) fn input(self, input: WidgetInput) -> WidgetInput {
        match input {
            WidgetInput::Move(point) => WidgetInput::Move(self.point(point)),
            WidgetInput::Down(point) => WidgetInput::Down(self.point(point)),
            WidgetInput::Up(point) => WidgetInput::Up(self.point(point)),
            WidgetInput::Nav(nav) => WidgetInput::Nav(self.nav(nav)),
            WidgetInput::Pad(nav) => WidgetInput::Pad(self.nav(nav)),
            other => other,
        }
    }

    fn nav(self, nav: Nav) -> Nav {
        match nav {
            Nav::Left if self.is_on() => Nav::Right,
            Nav::Right if self.is_on() => Nav::Left,
            other => other,
        }
    }
}
