//! Editing a text field. A character is what a reader takes for one: a letter with its accents, or a whole emoji.

use coinop_draw::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::context::InputContext;
use crate::event::Edit;
use crate::focus::least;
use crate::interaction::PendingValue;
use crate::limits::MAX_TEXT;
use crate::mirror::Mirror;
use crate::node::LayoutNode;
use crate::parts::Carets;
use crate::widget::{TextField, WidgetKind};

fn focused_field<'a>(context: &InputContext<'a>) -> Option<(&'a LayoutNode, &'a TextField)> {
    let node = &context.layout.nodes[context.state.focused(context.layout)?];
    if let WidgetKind::TextField(field) = &node.kind { Some((node, field)) } else { None }
}

/// The text before the caret, and after it.
fn halves(context: &InputContext, node: &LayoutNode, field: &TextField) -> (String, String) {
    let text = context.state.text(node.key, field);
    let (before, after) = text.split_at(context.state.caret_in(text));
    (before.to_owned(), after.to_owned())
}

fn change(context: &mut InputContext, node: &LayoutNode, field: &TextField, before: &str, after: &str) {
    let text = [before, after].concat();
    context.state.caret = Some(after.len());
    if text != context.state.text(node.key, field) {
        context.play(&context.sounds.typed);
        context.call(field.on_change, text.as_str());
        context.state.pending_values.insert(node.key, PendingValue::Text(text));
    }
}

pub(super) fn insert(context: &mut InputContext, typed: &str) -> bool {
    let Some((node, field)) = focused_field(context) else { return holds_keys(context) };
    let (mut before, after) = halves(context, node, field);
    let mut length = context.state.text(node.key, field).graphemes(true).count();
    for character in typed.chars().filter(|character| !character.is_control()) {
        let end = before.len();
        before.push(character);
        // An accent joins the character before it, and so takes no room.
        length +=
            usize::from(before.grapheme_indices(true).next_back().is_some_and(|(start, _)| start == end));
        if length > field.max_length || before.len() + after.len() > MAX_TEXT {
            before.truncate(end);
            context.play(&context.sounds.denied);
            break;
        }
    }
    change(context, node, field, &before, &after);
    true
}

pub(super) fn edit(context: &mut InputContext, edit: Edit) -> bool {
    let Some((node, field)) = focused_field(context) else { return holds_keys(context) };
    let (before, after) = halves(context, node, field);
    match edit {
        Edit::Backspace => {
            change(context, node, field, &before[..before.len() - last_length(&before)], &after)
        }
        Edit::Delete => change(context, node, field, &before, &after[first_length(&after)..]),
        Edit::Home => context.state.caret = Some(before.len() + after.len()),
        Edit::End => context.state.caret = Some(0),
    }
    true
}

fn holds_keys(context: &InputContext) -> bool {
    context.layout.is_modal() || context.state.popup.is_some()
}

pub(super) fn step_caret(context: &mut InputContext, node: &LayoutNode, field: &TextField, forward: bool) {
    let (before, after) = halves(context, node, field);
    context.state.caret =
        Some(if forward { after.len() - first_length(&after) } else { after.len() + last_length(&before) });
}

pub(super) fn place_caret(
    context: &mut InputContext,
    node: &LayoutNode,
    field: &TextField,
    room: Rect,
    x: f32,
) {
    context.state.set_focus(Some(node));
    let text = context.state.text(node.key, field);
    let mut carets = Carets::new(text, context.state.caret_in(text), &node.style, room.w, context.fonts);
    let mut x = x;
    if context.layout.is_mirrored(node) {
        // The text itself is never mirrored.
        carets = carets.aligned_right(room.w);
        [x, _] = Mirror::across(room).point([x, 0.0]);
    }
    let nearest = least(carets.stops.iter(), |(_, stop)| (room.x + stop - carets.slide - x).abs());
    context.state.caret = Some(nearest.map_or(0, |(index, _)| text.len().saturating_sub(*index)));
}

pub(super) fn submit(context: &mut InputContext, node: &LayoutNode, field: &TextField) {
    context.state.popup = None;
    context.play(&context.sounds.click);
    context.call(field.on_submit, context.state.text(node.key, field).to_owned());
    context.release_keys();
}

fn first_length(text: &str) -> usize {
    text.graphemes(true).next().map_or(0, str::len)
}

fn last_length(text: &str) -> usize {
    text.graphemes(true).next_back().map_or(0, str::len)
}
