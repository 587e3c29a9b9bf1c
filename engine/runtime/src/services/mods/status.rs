//! What the foot of one of the Mods screens says.

use coinop_home::{Sentence, brief};

use crate::{
    Interface,
    widgets::{
        WidgetTree,
        view::{Tone, label},
    },
};

const MAX_CHARACTERS: usize = 240;

#[derive(Clone)]
pub(super) enum Status {
    /// The id of some words, or nothing.
    Hint(&'static str),
    Done(Sentence),
    Failed(Sentence),
}

impl Status {
    /// `words` have a `{reason}`.
    pub(super) fn failed(words: &'static str, reason: impl ToString) -> Self {
        Self::Failed(
            Sentence::new(words).with("reason", reason.to_string().lines().next().unwrap_or_default()),
        )
    }

    /// It takes the room that is left in a row.
    pub(super) fn view<A>(&self, interface: &Interface) -> WidgetTree<A> {
        let (text, tone) = match self {
            Self::Hint("") => (String::new(), Tone::Muted),
            Self::Hint(id) => (interface.text(id), Tone::Muted),
            Self::Done(sentence) => (interface.sentence(sentence), Tone::Normal),
            Self::Failed(sentence) => (interface.sentence(sentence), Tone::Danger),
        };
        label(brief(&text, MAX_CHARACTERS), 16).id("status").tone(tone).wrap().share_row()
    }
}
