//! Editing a text field. A character is what a reader takes for one: a letter with its accents, or a whole emoji.

use coinop_draw::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::Turn;
use crate::event::Edit;
use crate::focus::least;
use crate::layout::Node;
use crate::parts::Carets;
use crate::props::MAX_TEXT;
use crate::state::Draft;
use crate::widget::{Kind, TextField};

impl<'a> Turn<'a> {
    fn field(&self) -> Option<(&'a Node, &'a TextField)> {
        let node = &self.layout.nodes[self.state.focused(self.layout)?];
        if let Kind::TextField(field) = &node.kind { Some((node, field)) } else { None }
    }

    /// The text before the caret, and after it.
    fn halves(&self, node: &Node, field: &TextField) -> (String, String) {
        let text = self.state.text(node.key, field);
        let (before, after) = text.split_at(self.state.caret_in(text));
        (before.to_owned(), after.to_owned())
    }

    fn change(&mut self, node: &Node, field: &TextField, before: &str, after: &str) {
        let text = [before, after].concat();
        self.state.caret = Some(after.len());
        if text != self.state.text(node.key, field) {
            self.play(&self.sounds.typed);
            self.call(field.on_change, text.as_str());
            self.state.drafts.insert(node.key, Draft::Text(text));
        }
    }

    pub(super) fn insert(&mut self, typed: &str) -> bool {
        let Some((node, field)) = self.field() else { return self.holds_keys() };
        let (mut before, after) = self.halves(node, field);
        let mut length = self.state.text(node.key, field).graphemes(true).count();
        for character in typed.chars().filter(|character| !character.is_control()) {
            let end = before.len();
            before.push(character);
            // An accent joins the character before it, and so takes no room.
            length +=
                usize::from(before.grapheme_indices(true).next_back().is_some_and(|(start, _)| start == end));
            if length > field.max_length || before.len() + after.len() > MAX_TEXT {
                before.truncate(end);
                self.play(&self.sounds.denied);
                break;
            }
        }
        self.change(node, field, &before, &after);
        true
    }

    pub(super) fn edit(&mut self, edit: Edit) -> bool {
        let Some((node, field)) = self.field() else { return self.holds_keys() };
        let (before, after) = self.halves(node, field);
        match edit {
            Edit::Backspace => {
                self.change(node, field, &before[..before.len() - last_length(&before)], &after)
            }
            Edit::Delete => self.change(node, field, &before, &after[first_length(&after)..]),
            Edit::Home => self.state.caret = Some(before.len() + after.len()),
            Edit::End => self.state.caret = Some(0),
        }
        true
    }

    fn holds_keys(&self) -> bool {
        self.layout.is_modal() || self.state.popup.is_some()
    }

    pub(super) fn step_caret(&mut self, node: &Node, field: &TextField, forward: bool) {
        let (before, after) = self.halves(node, field);
        self.state.caret = Some(if forward {
            after.len() - first_length(&after)
        } else {
            after.len() + last_length(&before)
        });
    }

    pub(super) fn place_caret(&mut self, node: &Node, field: &TextField, room: Rect, x: f32) {
        self.state.set_focus(Some(node));
        let text = self.state.text(node.key, field);
        let carets = Carets::new(text, self.state.caret_in(text), &node.style, room.w, self.fonts);
        let nearest = least(carets.stops.iter(), |(_, stop)| (room.x + stop - carets.slide - x).abs());
        self.state.caret = Some(nearest.map_or(0, |(index, _)| text.len().saturating_sub(*index)));
    }

    pub(super) fn submit(&mut self, node: &Node, field: &TextField) {
        self.state.popup = None;
        self.play(&self.sounds.click);
        self.call(field.on_submit, self.state.text(node.key, field).to_owned());
        self.release_keys();
    }
}

fn first_length(text: &str) -> usize {
    text.graphemes(true).next().map_or(0, str::len)
}

fn last_length(text: &str) -> usize {
    text.graphemes(true).next_back().map_or(0, str::len)
}
