//! Finds the definitions that a patch's `target` names.

use std::{
    collections::{BTreeSet, HashSet},
    rc::Rc,
};

use super::{ACTIONS, batch::MIN_FAMILY, patcher::Patcher};
use crate::{
    hints::{excerpt, nearest},
    limits::MAX_PATH_BYTES,
    names,
    scope::Location,
    yaml::Yaml,
};

/// The definitions that a patch can change.
pub(super) struct PatchTargets {
    pub kind: usize,
    pub matched: HashSet<usize>,
    /// Those matched and all that extend them, parents first.
    pub affected: Rc<[usize]>,
    pub is_optional: bool,
}

pub(super) fn find_targets(patcher: &mut Patcher, at: Location, patch: &Yaml) -> Option<PatchTargets> {
    let scope = patcher.scope;
    let kinds = patcher.kinds;
    let is_optional = patch.get("optional").is_some_and(|flag| patcher.reader().flag(at, "optional", flag));
    let Some(target) = patch.get("target") else {
        patcher.report.error(at, "this patch needs a `target`, such as `enemies/pack:id`");
        return None;
    };
    let at = at.to(target);
    let target = patcher.reader().text(at, "target", target)?;
    if target.len() > MAX_PATH_BYTES {
        patcher.report.error(at, format!("this target is too long; the limit is {MAX_PATH_BYTES} bytes"));
        return None;
    }
    let Some((kind, id)) = target.split_once('/') else {
        patcher.report.error(at, format!("`{}` is not a target; write `kind/id`", excerpt(&target)));
        return None;
    };
    // An optional patch may be for another game's kind, but a near miss is worth a word while its pack is loaded.
    if is_optional && kinds.meanings(scope, at.pack(), kind).next().is_none() {
        let known = kinds.iter().flat_map(|kind| [kind.name(), names::bare(kind.name())]);
        let is_for_absent_pack =
            id.split_once(':').is_some_and(|(pack, _)| pack != "*" && scope.index(pack).is_none());
        if let Some(close) = nearest(kind, known)
            && !kind.contains(':')
            && !is_for_absent_pack
        {
            patcher.report.warning(
                at,
                format!("there is no kind `{kind}`, so this patch is skipped; did you mean `{close}`?"),
            );
        }
        return None;
    }
    let kind = patcher.reader().kind(at, kind, None)?;
    let pattern = if id.contains(':') || id.starts_with('*') {
        id.to_owned()
    } else {
        format!("{}:{id}", scope.id(at.pack()))
    };
    let pattern = scope.current_id(pattern).into_owned();
    let mut found: Vec<usize> = Vec::new();
    for ids in kinds[kind].family.iter().map(|kind| &kinds[*kind].ids) {
        if !pattern.contains('*') {
            found.extend(ids.get(pattern.as_str()));
        } else if patcher.report.spend(at, ids.len() / 16) {
            found.extend(ids.iter().filter(|(id, _)| names::matches(&pattern, id)).map(|(_, index)| index));
        }
    }
    let matched: HashSet<usize> =
        found.iter().copied().filter(|index| patcher.defs[*index].deleted.is_none()).collect();
    if matched.is_empty() {
        // Two mods that delete the same thing agree.
        let only_deletes =
            patch.get("delete").is_some() && ACTIONS.iter().all(|(key, _)| patch.get(key).is_none());
        let deleter = found.first().and_then(|index| patcher.defs[*index].deleted);
        if !(is_optional || only_deletes && deleter.is_some()) {
            no_match(patcher, at, kind, &pattern, deleter);
        }
        return None;
    }
    if !patcher.report.spend(at, 0) {
        return None;
    }
    let affected = with_heirs(patcher, &matched);
    patcher.report.spend(at, affected.len() / 4).then_some(PatchTargets {
        kind,
        matched,
        affected,
        is_optional,
    })
}

/// Parents come first.
fn with_heirs(patcher: &mut Patcher, matched: &HashSet<usize>) -> Rc<[usize]> {
    let mut pending: Vec<usize> = matched.iter().copied().collect();
    let only = if let [only] = pending[..] { Some(only) } else { None };
    if let Some(family) = only.and_then(|only| patcher.families.get(&only)) {
        return family.clone();
    }
    let mut found = BTreeSet::new();
    while let Some(index) = pending.pop() {
        if found.insert((patcher.defs[index].depth, index)) {
            pending.extend(&patcher.defs[index].children);
        }
    }
    let family: Rc<[usize]> = found.into_iter().map(|(_, index)| index).collect();
    if let Some(only) = only
        && family.len() >= MIN_FAMILY
    {
        patcher.families.insert(only, family.clone());
    }
    family
}

fn no_match(patcher: &mut Patcher, at: Location, kind: usize, pattern: &str, deleter: Option<Location>) {
    let scope = patcher.scope;
    let kinds = patcher.kinds;
    let (pack, bare) = names::split(pattern, "");
    if scope.index(pack).is_some_and(|pack| scope.may_be_unread(pack, bare)) {
        return;
    }
    patcher.report.error_with(at, || {
        let ids = || kinds[kind].family.iter().flat_map(|kind| kinds[*kind].ids.keys()).map(|id| &**id);
        let close =
            ids().find(|id| names::matches(bare, names::bare(id))).or_else(|| nearest(pattern, ids()));
        let advice = match (deleter, close) {
            (Some(deleter), _) => {
                format!("it is deleted at {}; add `optional: true` to allow that", scope.place(deleter))
            }
            (None, Some(id)) => format!("did you mean `{id}`?"),
            (None, None) => "add `optional: true` if that is expected".to_owned(),
        };
        format!("nothing in `{}` matches `{}`; {advice}", names::bare(kinds[kind].name()), excerpt(pattern))
    });
}
