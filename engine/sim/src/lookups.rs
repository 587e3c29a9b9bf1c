//! Remembers what the ids that scripts write stand for. Scripts ask for the same few in every frame, and no answer
//! changes while a VM lasts. Only ids that exist are kept, so the definitions bound its size.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
    sync::Arc,
};

use coinop_draw::Color;
use coinop_world::SpriteId;
use rustc_hash::FxHashMap;

use crate::{Program, Words, language::markup, pack_index::PackIndex, program::LookupError};

pub(crate) struct Lookups {
    program: Arc<Program>,
    /// By the position of the pack that asks.
    packs: Vec<PackLookups>,
}

#[derive(Default)]
struct PackLookups {
    colors: Answers<Color>,
    sprites: Answers<SpriteId>,
    /// By the name of one of base's kinds.
    full_ids: RefCell<FxHashMap<&'static str, Answers<String>>>,
    templates: Answers<Rc<Template>>,
    is_cosmetic: OnceCell<bool>,
}

/// One of the `strings`, ready to be filled in.
pub(crate) struct Template {
    pub(crate) is_of_base: bool,
    /// It has no tags.
    pub(crate) text: String,
}

impl Lookups {
    pub(crate) fn new(program: &Arc<Program>) -> Self {
        Self { program: program.clone(), packs: program.packs().map(|_| PackLookups::default()).collect() }
    }

    /// As [`Program::color`].
    pub(crate) fn color(&self, pack: PackIndex, text: &str) -> Result<Color, LookupError> {
        // There is no end to the colours that can be written out.
        if text.starts_with('#') {
            return self.program.color(pack, text);
        }
        self.of(pack).colors.get_or_find(text, || self.program.color(pack, text))
    }

    pub(crate) fn sprite(&self, pack: PackIndex, id: &str) -> Option<SpriteId> {
        let find = || self.program.catalog().sprite(&self.program.def_id(pack, id)).ok_or(());
        self.of(pack).sprites.get_or_find(id, find).ok()
    }

    /// As [`Program::resolve`].
    pub(crate) fn full_id(
        &self,
        kind: &'static str,
        pack: PackIndex,
        id: &str,
    ) -> Result<String, LookupError> {
        let mut kinds = self.of(pack).full_ids.borrow_mut();
        kinds.entry(kind).or_default().get_or_find(id, || self.program.resolve(kind, pack, id))
    }

    /// `words` must be the same each time. `count` picks the plural form.
    pub(crate) fn template(
        &self,
        words: &Words,
        pack: PackIndex,
        id: &str,
        count: Option<f64>,
    ) -> Result<Rc<Template>, LookupError> {
        let find = || {
            let id = self.full_id("strings", pack, id)?;
            let content = self.program.content();
            let written = words.template(content, &id, count).unwrap_or_default();
            let text =
                if markup::is_rich(content, &id) { markup::without_tags(written) } else { written.into() };
            Ok(Rc::new(Template { is_of_base: id.starts_with("base:"), text }))
        };
        if count.is_some() { find() } else { self.of(pack).templates.get_or_find(id, find) }
    }

    /// Finding this out takes a pass over all of the pack's rules.
    pub(crate) fn is_cosmetic(&self, pack: PackIndex) -> bool {
        *self.of(pack).is_cosmetic.get_or_init(|| self.program.content().is_cosmetic(self.program.id(pack)))
    }

    fn of(&self, pack: PackIndex) -> &PackLookups {
        &self.packs[pack.position()]
    }
}

/// By the id as it was written.
struct Answers<T>(RefCell<FxHashMap<Box<str>, T>>);

impl<T: Clone> Answers<T> {
    fn get_or_find<E>(&self, id: &str, find: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        if let Some(answer) = self.0.borrow().get(id) {
            return Ok(answer.clone());
        }
        let answer = find()?;
        self.0.borrow_mut().insert(id.into(), answer.clone());
        Ok(answer)
    }
}

impl<T> Default for Answers<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}
