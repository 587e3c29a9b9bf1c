//! What offers a choice: tabs, dropdowns with their lists, and the on-screen keyboard.

use coinop_draw::{Color, Rect};

use super::brush::ROUND;
use super::{Mood, Painter};
use crate::layout::Node;
use crate::measure::entry_width;
use crate::motion::Channel;
use crate::parts::{self, Extent, Scrollbar, centered};
use crate::popup::{KeyCap, Popup, Sheet};
use crate::state::Press;
use crate::widget::{Chooser, Kind};

impl Painter<'_> {
    /// An option's swatch and text, from the left of a box.
    fn entry(&mut self, node: &Node, chooser: &Chooser, index: usize, rect: Rect, ink: Color) {
        let (option, size) = (&chooser.options[index], node.style.size);
        if let Some(color) = option.color {
            let swatch = centered([rect.x + size * 0.45, rect.center()[1]], [size * 0.9; 2]);
            self.fill(swatch, ROUND, color);
            self.outline(swatch, ROUND, 1.5, self.theme.palette.border);
        }
        let text = rect.shifted(0, parts::swatch_room(option, &node.style));
        self.text(&node.entries[index].0, &node.style, text, 0.0, ink);
    }

    pub(super) fn tabs(&mut self, node: &Node, chooser: &Chooser, rect: Rect, mood: Mood) {
        let palette = self.theme.palette;
        let radius = self.radius(node) - parts::TAB_INSET;
        let tabs: Vec<Rect> = parts::tabs(node, rect).collect();
        let under = self.state.pointer.and_then(|point| tabs.iter().find(|tab| tab.contains(point)));
        if let Some(tab) = under {
            self.fill(*tab, radius, palette.control.faded(mood.hover * 0.5 + mood.press * 0.4));
        }
        let pill = self.state.chosen(node.key, chooser).map(|index| Rect {
            x: rect.x + self.motion.ease(node.key, Channel::Value, tabs[index].x - rect.x),
            w: self.motion.ease(node.key, Channel::Width, tabs[index].w),
            ..tabs[index]
        });
        if let Some(pill) = pill {
            self.face(pill, radius, palette.accent, 1.0);
        }
        for (index, tab) in tabs.iter().enumerate() {
            let covered = pill.map_or(0.0, |pill| pill.intersection(*tab).w / tab.w.max(1.0));
            let usual = palette.muted.mix(palette.text, if under == Some(tab) { mood.hover } else { 0.0 });
            let width = entry_width(&chooser.options[index], &node.style, self.fonts);
            let text = centered(tab.center(), [width.min(tab.w - self.layout.metrics.gap), tab.h]);
            self.entry(node, chooser, index, text, usual.mix(palette.on_accent, covered));
        }
    }

    pub(super) fn dropdown(&mut self, node: &Node, chooser: &Chooser, content: Rect) {
        let muted = self.theme.palette.muted;
        let (room, trailer) = parts::text_and_trailer(content, self.layout.metrics);
        match self.state.chosen(node.key, chooser) {
            Some(index) => self.entry(node, chooser, index, room, node.ink),
            None => self.text(&node.caption, &node.style, room, 0.0, muted),
        }
        let open = self.state.popup.is_some_and(|popup| popup.owner == node.key);
        let dip = 0.42 - 0.84 * self.motion.ease_flag(node.key, Channel::Value, open);
        let size = self.layout.metrics.control * 0.15;
        let center = [trailer.end(0) - size * 1.2, trailer.center()[1]];
        self.stroke(center, size, &[[-0.85, -dip], [0.0, dip], [0.85, -dip]], node.ink);
    }

    pub(super) fn popup(&mut self) {
        let (Some(popup), Some(sheet)) = (self.state.popup, self.state.sheet(self.layout, self.places))
        else {
            return;
        };
        let (palette, radius) = (self.theme.palette, self.theme.radii.control);
        let open = self.motion.ease_from(popup.owner, Channel::Open, 0.0, 1.0);
        self.pen.alpha *= open;
        self.zoom(self.places[sheet.owner].rect.center(), 0.92 + 0.08 * open);
        self.card(sheet.rect, radius, palette.surface.mix(palette.control, 0.25));
        self.outline(sheet.rect, radius, 1.5, palette.border);
        let owner = &self.layout.nodes[sheet.owner];
        match &owner.kind {
            Kind::Dropdown(chooser) => self.options(owner, chooser, &popup, &sheet),
            _ => self.keyboard(owner, &popup, &sheet),
        }
    }

    fn options(&mut self, owner: &Node, chooser: &Chooser, popup: &Popup, sheet: &Sheet) {
        let palette = self.theme.palette;
        if sheet.reach > 0.0 {
            let bar =
                Scrollbar::new(sheet.view.shifted(0, 9.0), 1, sheet.reach, popup.offset.min(sheet.reach));
            self.scrollbar(&bar, 1, 0.0);
        }
        self.clip(sheet.view);
        if let Some(cell) = sheet.cells.get(popup.cursor) {
            self.face(*cell, self.theme.radii.control * 0.65, palette.control.mix(palette.text, 0.08), 0.5);
        }
        let indent = owner.content(sheet.rect).x - sheet.view.x;
        let chosen = self.state.chosen(owner.key, chooser);
        for (index, cell) in
            sheet.cells.iter().enumerate().filter(|(_, cell)| cell.intersection(sheet.view).has_area())
        {
            self.entry(owner, chooser, index, cell.shifted(0, indent), palette.text);
            if chosen == Some(index) {
                self.tick([cell.end(0) - cell.h * 0.42, cell.center()[1]], cell.h * 0.17, palette.accent);
            }
        }
    }

    fn keyboard(&mut self, owner: &Node, popup: &Popup, sheet: &Sheet) {
        let palette = self.theme.palette;
        let radius = self.theme.radii.control * 0.6;
        for (index, (key, cell)) in self.layout.keyboard.iter().flatten().zip(&sheet.cells).enumerate() {
            let pressed = matches!(self.state.press, Some(Press::Popup { cell, .. }) if cell == Some(index));
            let mood =
                Mood { hover: (index == popup.cursor).into(), press: pressed.into(), ..Mood::default() };
            let lit = *key == KeyCap::Done || (*key == KeyCap::Shift && popup.capitals);
            let (color, ink) =
                if lit { (palette.accent, palette.on_accent) } else { (palette.control, palette.text) };
            let cap = cell.grown(-3.0);
            self.raised(cap, radius, color, mood, Color::CLEAR);
            self.ring(cap.grown(-2.0), radius - 2.0, mood.hover);
            let (center, size) = (cap.center(), cap.h * 0.22);
            match key {
                KeyCap::Letter(_) => self.text(&key.text(popup.capitals), &owner.style, cap, 0.5, ink),
                KeyCap::Shift => {
                    self.stroke(center, size, &[[-0.8, -0.1], [0.0, -0.9], [0.8, -0.1]], ink);
                    self.stroke(center, size, &[[0.0, -0.9], [0.0, 0.9]], ink);
                }
                KeyCap::Space => {
                    self.stroke(center, size, &[[-2.0, -0.2], [-2.0, 0.5], [2.0, 0.5], [2.0, -0.2]], ink)
                }
                KeyCap::Erase => {
                    self.stroke(center, size, &[[-0.3, -0.8], [-1.1, 0.0], [-0.3, 0.8]], ink);
                    self.stroke(center, size, &[[-1.1, 0.0], [1.1, 0.0]], ink);
                }
                KeyCap::Done => self.tick(center, size, ink),
            }
        }
    }
}
