//! What has been made from one file. A reload hands it on while the file's bytes stay the same.

use std::{
    any::Any,
    sync::{Arc, OnceLock},
};

use crate::{document::Document, limits::MAX_ALIASED_VALUES};

#[derive(Default)]
pub(crate) struct Memo {
    /// With how many values it took from the pack's budget.
    document: OnceLock<(Arc<Document>, usize)>,
    made: OnceLock<Box<dyn Any + Send + Sync>>,
}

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

    /// Only the first type that is asked for is kept.
    pub(crate) fn made<T: Any + Clone + Send + Sync>(&self, make: impl Fn() -> T) -> T {
        self.made.get_or_init(|| Box::new(make())).downcast_ref().cloned().unwrap_or_else(make)
    }
}
