//! Puts a plan's sentences into words, with the strings that the Mods screen uses.

use std::sync::Arc;

use coinop_home::{PackSource, PackStore, Sentence};
use coinop_sim::{Language, Program};

use crate::context::CommandContext;

pub(crate) struct Words {
    /// `base`, under a game that has nothing in it. None if `base` is broken.
    program: Option<Arc<Program>>,
    language: Option<Language>,
}

impl Words {
    pub(crate) fn new(store: &PackStore, context: &CommandContext) -> Self {
        Self {
            program: store.sources(PackSource::empty_game(), Vec::new()).prepare().program,
            language: context.asked_language(),
        }
    }

    pub(crate) fn of(&self, sentence: &Sentence) -> String {
        let id = format!("base:runtime_{}", sentence.id);
        let text = self.program.as_ref().and_then(|program| {
            program.words(self.language.as_ref()).text(program.content(), &id, &sentence.values())
        });
        text.unwrap_or_else(|| format!("{sentence:?}"))
    }
}
