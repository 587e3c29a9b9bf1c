//! What opens over the screen from a control: a dropdown's list, or a text field's keyboard.

use coinop_draw::Rect;
use serde::{Deserialize, Serialize};

use crate::mirror::Mirror;
use crate::node::WidgetKey;
use crate::parts::Extent;
use crate::tree::{LayoutTree, Placement};
use crate::widget::WidgetKind;

const MARGIN: f32 = 8.0;
/// Half a row shows that there is more.
const MAX_VISIBLE_ROWS: f32 = 7.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Popup {
    pub owner: WidgetKey,
    /// The marked option or key.
    pub cursor: usize,
    pub offset: f32,
    pub capitals: bool,
}

/// An open popup's boxes.
pub(crate) struct PopupBoxes {
    pub owner: usize,
    pub rect: Rect,
    /// Where the cells show.
    pub view: Rect,
    pub cells: Vec<Rect>,
    pub reach: f32,
}

impl PopupBoxes {
    pub(crate) fn new(popup: &Popup, layout: &LayoutTree, places: &[Placement]) -> Option<Self> {
        let owner = layout.find_live(popup.owner)?;
        let anchor = places[owner].rect;
        let row = (layout.metrics.control * 0.85).round();
        match &layout.nodes[owner].kind {
            WidgetKind::Dropdown(chooser) if !chooser.options.is_empty() => {
                let count = chooser.options.len();
                let room = anchor.y.max(layout.screen.h - anchor.end(1)) - MARGIN * 4.0;
                let height = (row * (count as f32).min(MAX_VISIBLE_ROWS)).min(room.max(row));
                let rect = beside(anchor, [anchor.w, height + MARGIN * 2.0], layout.screen);
                let view = rect.grown(-MARGIN);
                let reach = (row * count as f32 - height).max(0.0);
                let top = view.y - popup.offset.min(reach);
                let cells = (0..count).map(|index| Rect { y: top + row * index as f32, h: row, ..view });
                Some(Self { owner, rect, view, cells: cells.collect(), reach })
            }
            WidgetKind::TextField(_) => {
                let rows = &layout.keyboard;
                let widest = rows.iter().map(Vec::len).max().unwrap_or(1);
                let width = (layout.metrics.control * widest as f32).min(layout.screen.w - MARGIN * 4.0);
                let size = [width, row * rows.len() as f32].map(|side| side.max(0.0) + MARGIN * 2.0);
                let rect = beside(anchor, size, layout.screen);
                let view = rect.grown(-MARGIN);
                let cells = rows.iter().enumerate().flat_map(|(line, keys)| {
                    let w = view.w / keys.len() as f32;
                    let y = view.y + row * line as f32;
                    (0..keys.len()).map(move |column| Rect::new(view.x + w * column as f32, y, w, row))
                });
                // A keyboard is the same way round in every language.
                let mirror = if layout.mirror.is_on() { Mirror::across(view) } else { Mirror::NONE };
                Some(Self {
                    owner,
                    rect,
                    view,
                    cells: cells.map(|cell| mirror.rect(cell)).collect(),
                    reach: 0.0,
                })
            }
            _ => None,
        }
    }

    pub(crate) fn cell_at(&self, point: [f32; 2]) -> Option<usize> {
        self.cells.iter().position(|cell| cell.intersection(self.view).contains(point))
    }
}

/// A box under the anchor, or over it where there is more room, and on the screen.
fn beside(anchor: Rect, [w, h]: [f32; 2], screen: Rect) -> Rect {
    let under = screen.h - anchor.end(1);
    let y =
        if under >= h + MARGIN || under >= anchor.y { anchor.end(1) + MARGIN } else { anchor.y - MARGIN - h };
    let x = anchor.center()[0] - w / 2.0;
    Rect::new(x.min(screen.w - w).max(0.0), y.min(screen.h - h).max(0.0), w, h)
}
