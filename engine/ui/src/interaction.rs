//! Where the player is in a screen: focus, pointer, scrolling and open popup. Snapshots hold the fields in this order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::node::{LayoutNode, WidgetKey};
use crate::popup::{Popup, PopupBoxes};
use crate::tree::{LayoutTree, Placement};
use crate::widget::{Chooser, Slider, TextField, Toggle, WidgetKind};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Interaction {
    /// Keys and pads move the focus.
    pub(crate) navigable: bool,
    pub(crate) focus: Option<WidgetKey>,
    /// The pointer gave the focus, so it needs no ring.
    pub(crate) clicked: bool,
    /// The widget that last asked for the focus; asking again does not take it back.
    pub(crate) focus_requester: Option<WidgetKey>,
    /// The root of the layer that has the focus, and the focus of those that dialogs cover.
    pub(crate) layer: Option<WidgetKey>,
    pub(crate) covered: BTreeMap<WidgetKey, WidgetKey>,
    /// While a text field has the focus, the bytes after its caret. Counted from the end, the caret stays
    /// right when a handler refuses what was typed.
    pub(crate) caret: Option<usize>,
    pub(crate) pointer: Option<[f32; 2]>,
    pub(crate) hover: Option<WidgetKey>,
    /// The widget that was last told `on_hover(true)`.
    pub(crate) reported_hover: Option<WidgetKey>,
    pub(crate) press: Option<Press>,
    /// Counts the times that a key accepted the focused widget, so that drawing can show each.
    pub(crate) accepts: u8,
    pub(crate) offsets: BTreeMap<WidgetKey, f32>,
    pub(crate) popup: Option<Popup>,
    /// Values reported since the tree was built, for the next input to build on.
    pub(crate) pending_values: BTreeMap<WidgetKey, PendingValue>,
}

/// What the pointer is doing while it is down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Press {
    /// It went down on the game, which gets the rest of the gesture too.
    Game,
    /// It went down on something that does nothing.
    Idle,
    /// A click, unless it moves far enough to drag the list.
    Click {
        control: Option<WidgetKey>,
        list: Option<WidgetKey>,
        origin: [f32; 2],
    },
    /// The list's offset is `base` plus `rate` times the pointer's position along it.
    Scroll {
        list: WidgetKey,
        base: f32,
        rate: f32,
    },
    Slide(WidgetKey),
    /// On a popup's cell, or with none once it has become a drag.
    Popup {
        cell: Option<usize>,
        origin: f32,
        offset: f32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PendingValue {
    Flag(bool),
    Number(f64),
    Text(String),
    Option(usize),
}

impl Interaction {
    /// Forgets the values reported since the last tree, and fits the scrolling and the popup to the new one.
    pub(crate) fn fit_to(&mut self, layout: &LayoutTree, take_focus: bool) {
        self.pending_values.clear();
        self.navigable = take_focus || layout.is_modal();
        self.offsets.retain(|key, offset| {
            *offset = offset.min(layout.find(*key).map_or(0.0, |index| layout.nodes[index].reach));
            *offset > 0.0
        });
        if self.popup.is_none() {
            return;
        }
        match (self.popup_boxes(layout, &self.places(layout)), &mut self.popup) {
            (Some(boxes), Some(popup)) => {
                popup.cursor = popup.cursor.min(boxes.cells.len() - 1);
                popup.offset = popup.offset.min(boxes.reach);
            }
            _ => self.popup = None,
        }
    }

    pub(crate) fn update_hover(&mut self, layout: &LayoutTree, places: &[Placement]) {
        self.hover = self.hovered(layout, places).map(|index| layout.nodes[index].key);
    }

    /// Whether a text field has the keyboard.
    pub(crate) fn editing(&self) -> bool {
        self.caret.is_some()
    }

    /// Whether a press at this point belongs to the screen and not to the game.
    pub(crate) fn covers(&self, layout: &LayoutTree, point: [f32; 2]) -> bool {
        self.popup.is_some() || layout.is_modal() || layout.solid_at(&self.places(layout), point).is_some()
    }

    pub(crate) fn offset(&self, node: &LayoutNode) -> f32 {
        self.offsets.get(&node.key).map_or(0.0, |offset| offset.min(node.reach))
    }

    /// Tells whether the list moved.
    pub(crate) fn scroll_to(&mut self, node: &LayoutNode, offset: f32) -> bool {
        let before = self.offset(node);
        let offset = offset.min(node.reach).max(0.0);
        if offset > 0.0 {
            self.offsets.insert(node.key, offset);
        } else {
            self.offsets.remove(&node.key);
        }
        offset != before
    }

    pub(crate) fn places(&self, layout: &LayoutTree) -> Vec<Placement> {
        layout.places(|node| self.offset(node))
    }

    pub(crate) fn popup_boxes(&self, layout: &LayoutTree, places: &[Placement]) -> Option<PopupBoxes> {
        PopupBoxes::new(self.popup.as_ref()?, layout, places)
    }

    pub(crate) fn focused(&self, layout: &LayoutTree) -> Option<usize> {
        layout.find_live(self.focus?)
    }

    /// The enabled control under the pointer.
    fn hovered(&self, layout: &LayoutTree, places: &[Placement]) -> Option<usize> {
        let free = self.popup.is_none() && !matches!(self.press, Some(Press::Game | Press::Scroll { .. }));
        layout.control_at(places, self.pointer?).filter(|&index| free && layout.nodes[index].enabled)
    }

    pub(crate) fn flag(&self, key: WidgetKey, toggle: &Toggle) -> bool {
        if let Some(PendingValue::Flag(flag)) = self.pending_values.get(&key) { *flag } else { toggle.value }
    }

    pub(crate) fn number(&self, key: WidgetKey, slider: &Slider) -> f64 {
        if let Some(PendingValue::Number(number)) = self.pending_values.get(&key) {
            *number
        } else {
            slider.value
        }
    }

    pub(crate) fn text<'a>(&'a self, key: WidgetKey, field: &'a TextField) -> &'a str {
        if let Some(PendingValue::Text(text)) = self.pending_values.get(&key) { text } else { &field.value }
    }

    pub(crate) fn chosen(&self, key: WidgetKey, chooser: &Chooser) -> Option<usize> {
        match self.pending_values.get(&key) {
            Some(PendingValue::Option(index)) if *index < chooser.options.len() => Some(*index),
            _ => chooser.chosen,
        }
    }

    /// The caret's byte index in the focused field's text, never within a character.
    pub(crate) fn caret_in(&self, text: &str) -> usize {
        let wanted = text.len().saturating_sub(self.caret.unwrap_or(0));
        text.grapheme_indices(true)
            .map(|(start, _)| start)
            .find(|start| *start >= wanted)
            .unwrap_or(text.len())
    }

    pub(crate) fn set_focus(&mut self, node: Option<&LayoutNode>) {
        let key = node.map(|node| node.key);
        let caret = if key == self.focus { self.caret.unwrap_or(0) } else { 0 };
        self.caret = node.is_some_and(|node| matches!(node.kind, WidgetKind::TextField(_))).then_some(caret);
        self.popup = self.popup.filter(|popup| Some(popup.owner) == key);
        self.focus = key;
    }
}
