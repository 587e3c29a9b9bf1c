//! What has been made from one file or definition. A reload hands it on while that stays the same.

use std::{
    any::Any,
    sync::{Arc, OnceLock},
};

use crate::{limits::MAX_ALIASED_VALUES, yaml::Document};

#[derive(Default)]
pub(crate) struct Memo {
    /// With how many values it took from the pack's budget.
    document: OnceLock<(Arc<Document>, usize)>,
    pub made: Derived,
}

#[derive(Default)]
pub(crate) struct Derived(OnceLock<Box<dyn Any + Send + Sync>>);

impl Memo {
    pub(crate) fn document(&self, pack: &str, path: &str, bytes: &[u8], budget: &mut usize) -> Arc<Document> {
        // Near the end of the budget, the result depends on the pack's other files. UTF-16 grows as it is decoded.
        if *budget < 2 * bytes.len() + MAX_ALIASED_VALUES {
            return Arc::new(Document::parse(pack, path, bytes, budget));
        }
        let (document, cost) = self.document.get_or_init(|| {
            let mut left = *budget;
            (Arc::new(Document::parse(pack, path, bytes, &mut left)), *budget - left)
        });
        *budget -= cost;
        document.clone()
    }
}

impl Derived {
    /// Only the first type that is asked for is kept.
    pub(crate) fn by<T: Any + Clone + Send + Sync>(&self, make: impl Fn() -> T) -> T {
        self.0.get_or_init(|| Box::new(make())).downcast_ref().cloned().unwrap_or_else(make)
    }
}
