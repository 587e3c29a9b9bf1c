//! What every patch of one merge reads and changes.

use std::{collections::HashMap, rc::Rc};

use super::{batch::Batches, conflict::Conflicts};
use crate::{def::Def, kinds::Kinds, reader::YamlReader, report::Report, scope::Scope};

pub(super) struct Patcher<'a, 's> {
    pub scope: &'s Scope,
    pub kinds: &'a Kinds,
    pub defs: &'a mut [Def],
    pub report: &'a mut Report<'s>,
    pub conflicts: Conflicts,
    pub batches: Batches,
    /// What a patch affects, for each definition with many heirs that has been the only target of one.
    pub families: HashMap<usize, Rc<[usize]>>,
}

impl<'s> Patcher<'_, 's> {
    pub(super) fn reader(&mut self) -> YamlReader<'_, 's> {
        YamlReader { scope: self.scope, kinds: self.kinds, defs: self.defs, report: self.report }
    }
}
