//! Which entities a query or a seeker is about.

use crate::{
    catalog::Catalog,
    entities::{EntityTable, flag},
    ids::DefId,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum EntityFilter<'a> {
    #[default]
    All,
    Tag(&'a str),
    Def(DefId),
    TagOrDef(&'a str, DefId),
}

impl<'a> EntityFilter<'a> {
    pub(crate) fn tag(self) -> Option<&'a str> {
        match self {
            Self::Tag(tag) | Self::TagOrDef(tag, _) => Some(tag),
            Self::All | Self::Def(_) => None,
        }
    }

    pub fn def(self) -> Option<DefId> {
        match self {
            Self::Def(def) | Self::TagOrDef(_, def) => Some(def),
            Self::All | Self::Tag(_) => None,
        }
    }
}

/// Tries rows against one filter, and searches the tags of each definition only once.
#[derive(Debug, Default)]
pub(crate) struct Matcher {
    /// By binding, whether the definition has the filter's tag.
    has_tag: Vec<Option<bool>>,
}

impl Matcher {
    #[inline(always)]
    pub(crate) fn matches(
        &mut self,
        entities: &EntityTable,
        catalog: &Catalog,
        filter: EntityFilter,
        row: usize,
    ) -> bool {
        let header = entities.headers()[row];
        if header.has(flag::REMOVED) {
            return false;
        }
        if filter.def().is_some_and(|def| entities.def_at(row) == Some(def)) {
            return true;
        }
        let Some(tag) = filter.tag() else { return filter.def().is_none() };
        if header.has(flag::COLD) {
            if let Some(&present) = entities.cold(row).tags.get(tag) {
                return present;
            }
            if let Some(own) = entities.own_definition(row) {
                return own.has_tag(tag);
            }
        }
        let binding = header.binding as usize;
        if binding >= self.has_tag.len() {
            self.has_tag.resize(binding + 1, None);
        }
        *self.has_tag[binding].get_or_insert_with(|| entities.definition(catalog, row).has_tag(tag))
    }
}
