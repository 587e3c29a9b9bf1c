//! The ids that a manifest lists under `renamed`, which go on working under their new names.

use std::collections::HashSet;

use crate::{Problem, def::Def, pack_index::PackIndex, scope::Scope};

/// A save does not say what kind an id is of, so an old id must be gone from every kind. Gives each error's pack.
pub(crate) fn check(scope: &Scope, defs: &[Def]) -> Vec<(PackIndex, Problem)> {
    if !scope.has_renames() {
        return Vec::new();
    }
    let ids: HashSet<&str> = defs.iter().map(|def| &*def.id).collect();
    let mut errors = Vec::new();
    for (index, pack) in scope.indexes().zip(scope.packs()) {
        let is_defined = |name: &str| ids.contains(&*format!("{}:{name}", pack.id()));
        for (old, new) in &pack.manifest().renamed {
            let message = if is_defined(old) {
                format!("`{old}` is still defined; rename it in every kind, and never use the id again")
            } else if !is_defined(new) && !scope.may_be_unread(index, new) {
                format!("`{old}` is renamed to `{new}`, which is not defined")
            } else {
                continue;
            };
            errors.push((index, pack.manifest_error(&["renamed", old], message)));
        }
    }
    errors
}
