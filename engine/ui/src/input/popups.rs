//! Input while a dropdown's list or the on-screen keyboard is open. Nothing else gets any until it closes.

use super::Turn;
use super::keys::direction;
use super::pointer::DRAG_DISTANCE;
use crate::event::{Edit, Nav};
use crate::layout::Node;
use crate::parts::Extent;
use crate::popup::{KeyCap, Popup, Sheet};
use crate::state::Press;
use crate::widget::{Kind, TextField};

impl Turn<'_> {
    pub(super) fn open(&mut self, node: &Node, cursor: usize) {
        self.state.set_focus(Some(node));
        self.state.popup = Some(Popup { owner: node.key, cursor, offset: 0.0, capitals: false });
        self.play(&self.sounds.open);
        if let Some(sheet) = self.sheet() {
            self.mark(&sheet, cursor);
        }
    }

    pub(super) fn open_keyboard(&mut self, node: &Node, field: &TextField) {
        // The first row is digits, and names begin with a capital letter.
        let second_row = self.layout.keyboard.first().map_or(0, Vec::len);
        self.open(node, if self.layout.keyboard.len() > 2 { second_row } else { 0 });
        self.set_capitals(self.state.text(node.key, field).is_empty());
    }

    fn sheet(&self) -> Option<Sheet> {
        self.state.sheet(self.layout, &self.state.places(self.layout))
    }

    fn set_capitals(&mut self, capitals: bool) {
        self.state.popup = self.state.popup.map(|popup| Popup { capitals, ..popup });
    }

    fn dismiss(&mut self) {
        self.state.popup = None;
        self.play(&self.sounds.back);
        self.release_keys();
    }

    /// Moves the cursor, and scrolls to show it.
    fn mark(&mut self, sheet: &Sheet, cursor: usize) {
        if let (Some(popup), Some(cell)) = (&mut self.state.popup, sheet.cells.get(cursor)) {
            let hidden = (cell.end(1) - sheet.view.end(1)).max(0.0) + (cell.y - sheet.view.y).min(0.0);
            (popup.cursor, popup.offset) = (cursor, (popup.offset + hidden).clamp(0.0, sheet.reach));
        }
    }

    pub(super) fn hover_popup(&mut self, point: [f32; 2]) {
        let cell = self.state.popup.and_then(|_| self.sheet()?.cell_at(point));
        if let (Some(popup), Some(cell)) = (&mut self.state.popup, cell) {
            popup.cursor = cell;
        }
    }

    pub(super) fn press_popup(&mut self, sheet: &Sheet, point: [f32; 2]) -> Press {
        if !sheet.rect.contains(point) {
            self.dismiss();
            return Press::Idle;
        }
        self.hover_popup(point);
        let offset = self.state.popup.map_or(0.0, |popup| popup.offset);
        Press::Popup { cell: sheet.cell_at(point), origin: point[1], offset }
    }

    pub(super) fn drag_popup(&mut self, [_, y]: [f32; 2]) {
        let reach = self.sheet().map_or(0.0, |sheet| sheet.reach);
        if let (Some(Press::Popup { cell, origin, offset }), Some(popup)) =
            (&mut self.state.press, &mut self.state.popup)
            && reach > 0.0
            && (cell.is_none() || (y - *origin).abs() > DRAG_DISTANCE)
        {
            *cell = None;
            popup.offset = (*offset + *origin - y).clamp(0.0, reach);
        }
    }

    pub(super) fn navigate_popup(&mut self, sheet: &Sheet, nav: Nav, pad: bool) {
        let count = sheet.cells.len();
        let cursor = self.state.popup.map_or(0, |popup| popup.cursor).min(count - 1);
        let owner = &self.layout.nodes[sheet.owner];
        let target = match (nav, &owner.kind) {
            (Nav::Cancel, _) => return self.dismiss(),
            (Nav::Accept, Kind::TextField(field)) if !pad => return self.submit(owner, field),
            (Nav::Accept, _) => return self.pick(sheet.owner, cursor),
            (Nav::Previous, _) => Some((cursor + count - 1) % count),
            (Nav::Next, _) => Some((cursor + 1) % count),
            _ => direction(nav).and_then(|direction| {
                let (from, cells) = (sheet.cells[cursor], sheet.cells.iter().copied().enumerate());
                let across = 1 - direction.axis;
                let in_line = cells.filter(|(_, cell)| {
                    (cell.start(across)..cell.end(across)).contains(&from.center()[across])
                });
                direction.next(from, in_line.clone()).or_else(|| direction.wrap(from, in_line))
            }),
        };
        if let Some(target) = target.filter(|target| *target != cursor) {
            self.mark(sheet, target);
            self.play(&self.sounds.hover);
        }
    }

    pub(super) fn pick(&mut self, owner: usize, cell: usize) {
        let node = &self.layout.nodes[owner];
        let capitals = self.state.popup.is_some_and(|popup| popup.capitals);
        match (&node.kind, self.layout.keyboard.iter().flatten().nth(cell)) {
            (Kind::Dropdown(chooser), _) => {
                self.state.popup = None;
                self.choose(node, chooser, cell);
                self.release_keys();
            }
            (Kind::TextField(field), Some(KeyCap::Done)) => self.submit(node, field),
            (_, Some(KeyCap::Shift)) => {
                self.set_capitals(!capitals);
                self.play(&self.sounds.toggle);
            }
            (_, Some(KeyCap::Erase)) => {
                self.edit(Edit::Backspace);
            }
            (_, Some(KeyCap::Space)) => {
                self.insert(" ");
            }
            (_, Some(letter)) => {
                self.insert(&letter.text(capitals));
                self.set_capitals(false);
            }
            (_, None) => {}
        }
    }
}
