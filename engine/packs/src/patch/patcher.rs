//! What every patch of one merge reads and changes.

use super::conflict::Conflicts;
use crate::{def::Def, kinds::Kinds, reader::YamlReader, report::Report, scope::Scope};

pub(super) struct Patcher<'a, 's> {
    pub scope: &'s Scope,
    pub kinds: &'a Kinds,
    pub defs: &'a mut [Def],
    pub report: &'a mut Report<'s>,
    pub conflicts: Conflicts,
}

impl<'s> Patcher<'_, 's> {
    pub(super) fn reader(&mut self) -> YamlReader<'_, 's> {
        YamlReader { scope: self.scope, kinds: self.kinds, defs: self.defs, report: self.report }
    }
}
