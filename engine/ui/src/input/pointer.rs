//! The mouse and touch: hovering, clicking, dragging and the wheel.

use super::Turn;
use crate::parts::{self, Extent, Scrollbar};
use crate::place::Place;
use crate::state::Press;
use crate::widget::Kind;

/// How far a press moves before it drags a list, and is no longer a click.
pub(super) const DRAG_DISTANCE: f32 = 10.0;
/// Pixels that a list moves for a notch of the wheel.
pub(super) const WHEEL_STEP: f32 = 64.0;

impl Turn<'_> {
    pub(super) fn pointer_moved(&mut self, point: [f32; 2]) -> bool {
        self.state.pointer = Some(point);
        self.drag(point);
        let before = self.state.hover;
        self.track_hover();
        if self.state.hover.is_some() && self.state.hover != before && self.state.press.is_none() {
            self.play(&self.sounds.hover);
        }
        self.hover_popup(point);
        self.state.press.map_or_else(|| self.state.covers(self.layout, point), |press| press != Press::Game)
    }

    pub(super) fn pointer_down(&mut self, point: [f32; 2]) -> bool {
        (self.state.pointer, self.state.press) = (Some(point), None);
        let places = self.state.places(self.layout);
        let press = match self.state.sheet(self.layout, &places) {
            Some(sheet) => self.press_popup(&sheet, point),
            None => self.press(&places, point),
        };
        self.state.press = Some(press);
        self.drag(point);
        self.track_hover();
        press != Press::Game
    }

    pub(super) fn pointer_up(&mut self, point: [f32; 2]) -> bool {
        self.state.pointer = Some(point);
        self.drag(point);
        let places = self.state.places(self.layout);
        let press = self.state.press.take();
        match press {
            Some(Press::Click { control: Some(key), .. }) => {
                let under = self.layout.control_at(&places, point);
                if let Some(index) = self.layout.find_live(key).filter(|index| Some(*index) == under) {
                    self.click(index, places[index], point);
                }
            }
            Some(Press::Popup { cell: Some(cell), .. }) => {
                let sheet = self.state.sheet(self.layout, &places);
                if let Some(sheet) = sheet.filter(|sheet| sheet.cell_at(point) == Some(cell)) {
                    self.pick(sheet.owner, cell);
                }
            }
            _ => {}
        }
        self.track_hover();
        press.map_or_else(|| self.state.covers(self.layout, point), |press| press != Press::Game)
    }

    pub(super) fn wheel(&mut self, notches: f32) -> bool {
        let layout = self.layout;
        let places = self.state.places(layout);
        if let (Some(sheet), Some(popup)) = (self.state.sheet(layout, &places), &mut self.state.popup) {
            popup.offset = (popup.offset + notches * WHEEL_STEP).clamp(0.0, sheet.reach);
            return true;
        }
        let Some(under) = self.state.pointer.and_then(|point| layout.solid_at(&places, point)) else {
            return layout.is_modal();
        };
        for (list, _) in layout.lists_round(under) {
            let list = &layout.nodes[list];
            if self.state.scroll_to(list, self.state.offset(list) + notches * WHEEL_STEP) {
                break;
            }
        }
        self.track_hover();
        true
    }

    fn track_hover(&mut self) {
        let layout = self.layout;
        let places = self.state.places(layout);
        self.state.hover = self.state.hovered(layout, &places).map(|index| layout.nodes[index].key);
        let point = self.state.pointer.filter(|_| self.state.popup.is_none());
        self.greet(point.and_then(|point| layout.hit(&places, point, |node| node.common.on_hover.is_some())));
    }

    fn press(&mut self, places: &[Place], point: [f32; 2]) -> Press {
        let layout = self.layout;
        let control = layout.control_at(places, point).map(|index| &layout.nodes[index]);
        if control.map(|node| node.key) != self.state.focus {
            self.release_keys();
        }
        let Some(under) = layout.solid_at(places, point) else {
            return if layout.is_modal() { Press::Idle } else { Press::Game };
        };
        if let Some(press) = self.press_scrollbar(places, under, point) {
            return press;
        }
        if let Some(node) = control {
            if !node.enabled {
                self.play(&self.sounds.denied);
            } else if (node.focusable && self.state.navigable) || matches!(node.kind, Kind::TextField(_)) {
                self.state.set_focus(Some(node));
                self.state.clicked = true;
            }
        }
        match control.filter(|node| node.enabled) {
            Some(node) if matches!(node.kind, Kind::Slider(_)) => Press::Slide(node.key),
            control => Press::Click {
                control: control.map(|node| node.key),
                list: layout.lists_round(under).next().map(|(list, _)| layout.nodes[list].key),
                origin: point,
            },
        }
    }

    fn press_scrollbar(&self, places: &[Place], under: usize, point: [f32; 2]) -> Option<Press> {
        self.layout.lists_round(under).find_map(|(index, axis)| {
            let list = &self.layout.nodes[index];
            let bar = Scrollbar::new(places[index].rect, axis, list.reach, self.state.offset(list));
            let rate = list.reach / bar.travel.max(1.0);
            // Off the thumb, the press takes hold of its middle, which brings it to the pointer.
            let held = if bar.thumb.contains(point) { point } else { bar.thumb.center() };
            let base = self.state.offset(list) - held[axis] * rate;
            bar.track.contains(point).then_some(Press::Scroll { list: list.key, base, rate })
        })
    }

    /// Carries on what the press began.
    fn drag(&mut self, point: [f32; 2]) {
        let layout = self.layout;
        let scrolling = |key| {
            let list = &layout.nodes[layout.find_live(key)?];
            Some((list, list.scroll_axis()?))
        };
        if let Some(Press::Click { list: Some(key), origin, .. }) = self.state.press
            && let Some((list, axis)) = scrolling(key)
            && (point[axis] - origin[axis]).abs() > DRAG_DISTANCE
        {
            let base = self.state.offset(list) + origin[axis];
            self.state.press = Some(Press::Scroll { list: key, base, rate: -1.0 });
        }
        match self.state.press {
            Some(Press::Scroll { list, base, rate }) => {
                if let Some((list, axis)) = scrolling(list) {
                    self.state.scroll_to(list, base + point[axis] * rate);
                }
            }
            Some(Press::Slide(key)) => {
                if let Some(index) = layout.find_live(key)
                    && let node = &layout.nodes[index]
                    && let Kind::Slider(slider) = &node.kind
                {
                    let content = node.content(self.state.places(layout)[index].rect);
                    let track = parts::slider_track(content, layout.metrics);
                    let share = f64::from(point[0] - track.x) / f64::from(track.w);
                    self.slide(node, slider, slider.min + (slider.max - slider.min) * share.clamp(0.0, 1.0));
                }
            }
            Some(Press::Popup { .. }) => self.drag_popup(point),
            _ => {}
        }
    }

    fn click(&mut self, index: usize, place: Place, point: [f32; 2]) {
        let node = &self.layout.nodes[index];
        match &node.kind {
            Kind::Tabs(chooser) if !chooser.options.is_empty() => {
                let passed = parts::tabs(node, place.rect).filter(|tab| tab.end(0) <= point[0]).count();
                self.choose(node, chooser, passed.min(chooser.options.len() - 1));
            }
            Kind::TextField(field) => {
                let (room, trailer) = parts::text_and_trailer(node.content(place.rect), self.layout.metrics);
                if point[0] >= trailer.x {
                    self.open_keyboard(node, field);
                } else {
                    self.place_caret(node, field, room, point[0]);
                }
            }
            _ => self.activate(node),
        }
        self.state.clicked = true;
    }
}
