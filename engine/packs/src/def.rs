//! One definition, from when it is listed until it is finished.

use std::sync::Arc;

use serde_json::Value;

use crate::{
    memo::Derived,
    node::{DefNode, Fields},
    scope::Location,
    size_budget::DefSize,
};

pub(crate) struct Def {
    /// `pack:id`.
    pub id: Arc<str>,
    pub kind: usize,
    pub at: Location,
    pub is_abstract: bool,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// How many definitions it extends, one through another.
    pub depth: usize,
    /// Something that it should have could not be read, so a missing field is no news.
    pub is_partial: bool,
    /// The patch that deleted it.
    pub deleted: Option<Location>,
    /// Its fields, written and inherited, without defaults.
    pub body: DefNode,
    /// `None` for a template or a deleted definition.
    pub finished: Option<Arc<FinishedDef>>,
}

impl Def {
    pub(crate) fn new(id: Arc<str>, kind: usize, at: Location, fields: Fields) -> Self {
        Self {
            id,
            kind,
            at,
            is_abstract: false,
            parent: None,
            children: Vec::new(),
            depth: 0,
            is_partial: false,
            deleted: None,
            body: DefNode::map(fields, at),
            finished: None,
        }
    }
}

/// All that follows from a definition's fields. It holds no place in a file, so a reload can keep it.
pub(crate) struct FinishedDef {
    pub value: Arc<Value>,
    /// What the engine sees, where that is not all of `value`.
    pub engine_view: Option<Arc<Value>>,
    /// The files that it names in place of references, each with the kind referred to.
    pub files: Vec<(usize, Arc<str>)>,
    pub cost: DefSize,
    pub made: Derived,
}

impl FinishedDef {
    pub(crate) fn engine_view(&self) -> &Arc<Value> {
        self.engine_view.as_ref().unwrap_or(&self.value)
    }
}
