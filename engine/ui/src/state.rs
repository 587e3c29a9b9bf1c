//! What a screen remembers from one tree to the next. It is part of the game's state: snapshots hold it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::layout::{Key, Layout, Node};
use crate::place::Place;
use crate::popup::{Popup, Sheet};
use crate::widget::{Chooser, Kind, Slider, TextField, Toggle};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UiState {
    /// Keys and pads move the focus.
    pub(crate) navigable: bool,
    pub(crate) focus: Option<Key>,
    /// The pointer gave the focus, so it needs no ring.
    pub(crate) clicked: bool,
    /// The widget that last asked for the focus; asking again does not take it back.
    pub(crate) claimant: Option<Key>,
    /// The root of the layer that has the focus, and the focus of those that dialogs cover.
    pub(crate) layer: Option<Key>,
    pub(crate) covered: BTreeMap<Key, Key>,
    /// While a text field has the focus, the bytes after its caret. Counted from the end, the caret stays
    /// right when a handler refuses what was typed.
    pub(crate) caret: Option<usize>,
    pub(crate) pointer: Option<[f32; 2]>,
    pub(crate) hover: Option<Key>,
    /// The widget that was last told `on_hover(true)`.
    pub(crate) greeted: Option<Key>,
    pub(crate) press: Option<Press>,
    /// Counts the times that a key accepted the focused widget, so that drawing can show each.
    pub(crate) accepts: u8,
    pub(crate) offsets: BTreeMap<Key, f32>,
    pub(crate) popup: Option<Popup>,
    /// Values reported since the tree was built, for the next input to build on.
    pub(crate) drafts: BTreeMap<Key, Draft>,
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
        control: Option<Key>,
        list: Option<Key>,
        origin: [f32; 2],
    },
    /// The list's offset is `base` plus `rate` times the pointer's position along it.
    Scroll {
        list: Key,
        base: f32,
        rate: f32,
    },
    Slide(Key),
    /// On a popup's cell, or with none once it has become a drag.
    Popup {
        cell: Option<usize>,
        origin: f32,
        offset: f32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Draft {
    Flag(bool),
    Number(f64),
    Text(String),
    Option(usize),
}

impl UiState {
    /// Repairs focus and scrolling for a tree. Call it each time the screen's function has run, even if the tree
    /// is the same, and not between inputs otherwise: it forgets the values reported since the last tree.
    ///
    /// Without `take_focus`, keys and pads reach the game unless a dialog, dropdown or text field is in use.
    pub fn settle(&mut self, layout: &Layout, take_focus: bool) {
        self.drafts.clear();
        self.navigable = take_focus || layout.is_modal();
        self.offsets.retain(|key, offset| {
            *offset = offset.min(layout.find(*key).map_or(0.0, |index| layout.nodes[index].reach));
            *offset > 0.0
        });
        match (self.sheet(layout, &self.places(layout)), &mut self.popup) {
            (Some(sheet), Some(popup)) => {
                popup.cursor = popup.cursor.min(sheet.cells.len() - 1);
                popup.offset = popup.offset.min(sheet.reach);
            }
            _ => self.popup = None,
        }
        self.repair_focus(layout);
        self.hover = self.hovered(layout, &self.places(layout)).map(|index| layout.nodes[index].key);
    }

    /// Whether a text field has the keyboard.
    pub fn editing(&self) -> bool {
        self.caret.is_some()
    }

    /// Whether a press at this point belongs to the screen and not to the game.
    pub fn covers(&self, layout: &Layout, point: [f32; 2]) -> bool {
        self.popup.is_some() || layout.is_modal() || layout.solid_at(&self.places(layout), point).is_some()
    }

    pub(crate) fn offset(&self, node: &Node) -> f32 {
        self.offsets.get(&node.key).map_or(0.0, |offset| offset.min(node.reach))
    }

    /// Tells whether the list moved.
    pub(crate) fn scroll_to(&mut self, node: &Node, offset: f32) -> bool {
        let (before, offset) = (self.offset(node), offset.min(node.reach).max(0.0));
        if offset > 0.0 {
            self.offsets.insert(node.key, offset);
        } else {
            self.offsets.remove(&node.key);
        }
        offset != before
    }

    pub(crate) fn places(&self, layout: &Layout) -> Vec<Place> {
        layout.places(|node| self.offset(node))
    }

    pub(crate) fn sheet(&self, layout: &Layout, places: &[Place]) -> Option<Sheet> {
        Sheet::new(self.popup.as_ref()?, layout, places)
    }

    pub(crate) fn focused(&self, layout: &Layout) -> Option<usize> {
        layout.find_live(self.focus?)
    }

    /// The enabled control under the pointer.
    pub(crate) fn hovered(&self, layout: &Layout, places: &[Place]) -> Option<usize> {
        let free = self.popup.is_none() && !matches!(self.press, Some(Press::Game | Press::Scroll { .. }));
        layout.control_at(places, self.pointer?).filter(|&index| free && layout.nodes[index].enabled)
    }

    pub(crate) fn flag(&self, key: Key, toggle: &Toggle) -> bool {
        if let Some(Draft::Flag(flag)) = self.drafts.get(&key) { *flag } else { toggle.value }
    }

    pub(crate) fn number(&self, key: Key, slider: &Slider) -> f64 {
        if let Some(Draft::Number(number)) = self.drafts.get(&key) { *number } else { slider.value }
    }

    pub(crate) fn text<'a>(&'a self, key: Key, field: &'a TextField) -> &'a str {
        if let Some(Draft::Text(text)) = self.drafts.get(&key) { text } else { &field.value }
    }

    pub(crate) fn chosen(&self, key: Key, chooser: &Chooser) -> Option<usize> {
        match self.drafts.get(&key) {
            Some(Draft::Option(index)) if *index < chooser.options.len() => Some(*index),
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

    pub(crate) fn set_focus(&mut self, node: Option<&Node>) {
        let key = node.map(|node| node.key);
        let caret = self.caret.filter(|_| key == self.focus).unwrap_or(0);
        self.caret = node.is_some_and(|node| matches!(node.kind, Kind::TextField(_))).then_some(caret);
        self.popup = self.popup.filter(|popup| Some(popup.owner) == key);
        self.focus = key;
    }
}
