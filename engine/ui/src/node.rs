//! One widget once it is laid out, and the key that names it from one tree to the next.

use coinop_draw::{Color, Rect, TextStyle};
use serde::{Deserialize, Serialize};

use crate::mirror::Mirror;
use crate::widget::{CommonProps, WidgetKind};

/// Names a widget from one tree to the next: a hash of its id, or else of its type and place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct WidgetKey(u64);

impl WidgetKey {
    /// FNV-1a, which is the same in every process and release.
    pub(crate) fn child(self, name: &str, number: u32) -> Self {
        let bytes = name.bytes().chain(number.to_le_bytes());
        let start = self.0.rotate_left(17) ^ 0xcbf2_9ce4_8422_2325;
        Self(bytes.fold(start, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct LayoutNode {
    pub name: &'static str,
    pub kind: WidgetKind,
    pub common: CommonProps,
    pub key: WidgetKey,
    pub parent: Option<usize>,
    /// One past its last descendant.
    pub end: usize,
    /// Where it is when nothing is scrolled.
    pub rect: Rect,
    pub padding: [f32; 4],
    pub enabled: bool,
    pub focusable: bool,
    /// The screen is mirrored, and it is not.
    pub is_unmirrored: bool,
    /// How far a list can scroll.
    pub reach: f32,
    pub natural: [f32; 2],
    pub ink: Color,
    pub style: TextStyle,
    /// Its text or placeholder, cut to fit.
    pub caption: String,
    /// Each option's text, cut to fit, and its width.
    pub entries: Vec<(String, f32)>,
}

impl LayoutNode {
    /// What the padding leaves of the node's box, when that lies at `rect`.
    pub(crate) fn content(&self, rect: Rect) -> Rect {
        let [top, right, bottom, left] = self.padding;
        Rect::new(
            rect.x + left,
            rect.y + top,
            (rect.w - left - right).max(0.0),
            (rect.h - top - bottom).max(0.0),
        )
    }

    /// What undoes the screen's mirror within its box, when that lies at `rect`.
    pub(crate) fn own_mirror(&self, rect: Rect) -> Mirror {
        if self.is_unmirrored { Mirror::across(rect) } else { Mirror::NONE }
    }

    pub(crate) fn scroll_axis(&self) -> Option<usize> {
        if let WidgetKind::Scroll { axis } = self.kind { Some(axis) } else { None }
    }
}
