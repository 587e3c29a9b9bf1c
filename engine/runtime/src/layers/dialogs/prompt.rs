//! The parts that most dialogs are made of. A `&'static str` here is the id of some words.

use std::path::Path;

use coinop_home::brief;
use coinop_platform::Storage;

use super::DialogContent;
use crate::{
    Interface,
    widgets::{
        WidgetTree,
        view::{Alignment, ButtonStyle, PanelStyle, Tone, column, dialog, label, panel, row},
    },
};

const MAX_PATH_CHARACTERS: usize = 600;

/// A dialog that only tells the player something, or asks for a yes or a no.
pub(crate) struct Prompt {
    pub(crate) title: &'static str,
    pub(crate) lines: Vec<Line>,
    pub(crate) buttons: Buttons,
}

#[derive(Clone, Copy)]
pub(crate) enum Buttons {
    Ok,
    Cancel,
    /// With the words of the button that agrees.
    CancelOr(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Choice {
    Close,
    Agree,
}

#[derive(Clone, Debug)]
pub(crate) enum Line {
    Text(&'static str),
    /// Smaller and dimmer.
    Note(&'static str),
    /// With the reason.
    Failure(&'static str, String),
    /// With the whole path.
    File(&'static str, String),
}

impl DialogContent for Prompt {
    type Action = Choice;

    fn view(&self, interface: &mut Interface) -> WidgetTree<Choice> {
        let lines = self.lines.iter().map(|line| line.view(interface)).collect();
        card(interface, self.title, Choice::Close, lines, self.buttons.views(interface))
    }
}

impl Buttons {
    /// The one that closes has the focus, so that a stray key press never agrees to anything.
    pub(crate) fn views(self, interface: &Interface) -> Vec<WidgetTree<Choice>> {
        let cancel = || interface.button("cancel", ButtonStyle::Secondary, Choice::Close).focus(true);
        match self {
            Self::Ok => vec![interface.button("ok", ButtonStyle::Primary, Choice::Close).focus(true)],
            Self::Cancel => vec![cancel()],
            Self::CancelOr(id) => vec![cancel(), interface.button(id, ButtonStyle::Primary, Choice::Agree)],
        }
    }
}

impl Line {
    pub(crate) fn file(id: &'static str, file: &Path, storage: &dyn Storage) -> Self {
        Self::File(id, storage.absolute(file).display().to_string())
    }

    pub(crate) fn view<A>(&self, interface: &Interface) -> WidgetTree<A> {
        let sentence = |id, reason, size| {
            label(interface.text_with_reason(id, reason), size).id(id).wrap().align(Alignment::Center)
        };
        match self {
            Self::Text(id) => sentence(id, "", 20).tone(Tone::Normal),
            Self::Note(id) => sentence(id, "", 17).tone(Tone::Muted),
            Self::Failure(id, reason) => sentence(id, reason, 19).tone(Tone::Danger),
            Self::File(id, path) => panel(PanelStyle::Inset)
                .padding([10, 16])
                .gap(2)
                .child(label(interface.text(id), 15).weight(700).tone(Tone::Muted))
                .child(label(brief(path, MAX_PATH_CHARACTERS), 18).id(id).wrap()),
        }
    }
}

/// A dialog with a title, a body and a row of buttons.
pub(crate) fn card<A: Clone + 'static>(
    interface: &Interface,
    title: &str,
    on_cancel: A,
    body: Vec<WidgetTree<A>>,
    buttons: Vec<WidgetTree<A>>,
) -> WidgetTree<A> {
    dialog(on_cancel)
        .width(700)
        .padding([28])
        .gap(20)
        .child(label(interface.text(title), 30).id("title").weight(800).align(Alignment::Center))
        .child(column().gap(12).children(body))
        .child(row().gap(12).children(buttons.into_iter().map(WidgetTree::share_row)))
}
