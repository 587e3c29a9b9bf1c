//! The ids that a manifest lists under `renamed`, which go on working under their new names.

use std::{borrow::Cow, collections::HashSet};

use crate::{Problem, defs::Def, scope::Scope};

impl Scope {
    /// What a full id is called now.
    pub(crate) fn current_id<'a>(&self, id: impl Into<Cow<'a, str>>) -> Cow<'a, str> {
        let id = id.into();
        let renamed = || {
            let (pack, name) = id.split_once(':')?;
            Some(format!("{pack}:{}", self.packs[self.index(pack)?].manifest().renamed.get(name)?))
        };
        self.has_renames.then(renamed).flatten().map_or(id, Cow::Owned)
    }
}

/// A save does not say what kind an id is of, so an old id must be gone from every kind. Gives each error's pack.
pub(crate) fn check(scope: &Scope, defs: &[Def]) -> Vec<(usize, Problem)> {
    let ids: HashSet<&str> = defs.iter().filter(|_| scope.has_renames).map(|def| &*def.id).collect();
    let mut errors = Vec::new();
    for (index, pack) in scope.packs.iter().enumerate() {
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
