//! What a merge makes, as the parts of this crate see it.

use crate::{def::Def, kinds::Kinds, scope::Scope};

pub(crate) struct MergedPacks {
    pub scope: Scope,
    pub kinds: Kinds,
    pub defs: Vec<Def>,
}
