//! Reads patches, finds their targets, and carries each operation down to the children that inherit.

mod conflict;
mod edit;
mod path;

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use crate::{
    Action,
    defs::Def,
    document::{Item, Yaml},
    kinds::Kinds,
    limits::{MAX_DEPTH, MAX_PATH_BYTES},
    names,
    problem::{excerpt, nearest},
    reader::Reader,
    report::Report,
    scope::{Scope, Spot},
};
use conflict::Conflicts;
use edit::{Operation, Reach};
use path::Miss;

const KEYS: [&str; 9] =
    ["target", "optional", "set", "add", "multiply", "append", "remove", "unset", "delete"];
const ACTIONS: [(&str, Action); 6] = [
    ("set", Action::Set),
    ("add", Action::Add),
    ("multiply", Action::Multiply),
    ("append", Action::Append),
    ("remove", Action::Remove),
    ("unset", Action::Unset),
];

pub(crate) fn apply_all<'s>(scope: &'s Scope, kinds: &Kinds, defs: &mut [Def], report: &mut Report<'s>) {
    let mut patcher = Patcher { scope, kinds, defs, report, conflicts: Conflicts::default() };
    for section in scope.sections().filter(|section| section.key == "patches") {
        if let Item::List(_) | Item::Null = section.body.item {
            section.body.one_or_many().iter().for_each(|patch| patcher.patch(section.at.to(patch), patch));
        } else {
            patcher.report.error(section.at, "`patches` must be a list; start each patch with `- target:`");
        }
    }
}

struct Patcher<'a, 's> {
    scope: &'s Scope,
    kinds: &'a Kinds,
    defs: &'a mut [Def],
    report: &'a mut Report<'s>,
    conflicts: Conflicts,
}

/// The definitions that a patch can change.
struct Targets {
    kind: usize,
    matched: HashSet<usize>,
    /// Those matched and all that extend them, parents first.
    affected: Vec<usize>,
    is_optional: bool,
}

impl<'a, 's> Patcher<'a, 's> {
    fn reader(&mut self) -> Reader<'_, 's> {
        Reader { scope: self.scope, kinds: self.kinds, defs: self.defs, report: self.report }
    }

    fn patch(&mut self, at: Spot, patch: &'s Yaml) {
        self.reader().only_keys(at, "patches", patch, &KEYS);
        let Some(targets) = self.targets(at, patch) else { return };
        for (key, action) in ACTIONS {
            let Some(body) = patch.get(key) else { continue };
            let mut reader = self.reader();
            let entries: Vec<(Arc<str>, &Yaml)> = match action {
                Action::Unset => body
                    .one_or_many()
                    .iter()
                    .filter_map(|path| Some((reader.text(at, key, path)?, path)))
                    .collect(),
                _ => reader
                    .entries(at, key, body)
                    .iter()
                    .map(|(path, operand)| (path.clone(), operand))
                    .collect(),
            };
            for (path, operand) in entries {
                self.operate(Operation::new(action, path, operand, at.to(operand)), &targets);
            }
        }
        if let Some(flag) = patch.get("delete").filter(|flag| self.reader().flag(at, "delete", flag)) {
            for index in targets.affected.iter().filter(|index| targets.matched.contains(index)) {
                self.defs[*index].deleted = Some(at.to(flag));
                self.conflicts.deleting(self.scope, self.defs, *index, at.to(flag), self.report);
            }
        }
    }

    fn targets(&mut self, at: Spot, patch: &Yaml) -> Option<Targets> {
        let (scope, kinds) = (self.scope, self.kinds);
        let is_optional = patch.get("optional").is_some_and(|flag| self.reader().flag(at, "optional", flag));
        let Some(target) = patch.get("target") else {
            self.report.error(at, "this patch needs a `target`, such as `enemies/pack:id`");
            return None;
        };
        let (at, target) = (at.to(target), self.reader().text(at, "target", target)?);
        if target.len() > MAX_PATH_BYTES {
            self.report.error(at, format!("this target is too long; the limit is {MAX_PATH_BYTES} bytes"));
            return None;
        }
        let Some((kind, id)) = target.split_once('/') else {
            self.report.error(at, format!("`{}` is not a target; write `kind/id`", excerpt(&target)));
            return None;
        };
        // An optional patch may be for another game's kind, but a near miss is worth a word.
        if is_optional && kinds.meanings(scope, at.pack(), kind).next().is_none() {
            let known = kinds.iter().flat_map(|kind| [kind.name(), names::bare(kind.name())]);
            if let Some(close) = nearest(kind, known).filter(|_| !kind.contains(':')) {
                self.report.warning(
                    at,
                    format!("there is no kind `{kind}`, so this patch is skipped; did you mean `{close}`?"),
                );
            }
            return None;
        }
        let kind = self.reader().kind(at, kind, None)?;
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
            } else if self.report.spend(at, ids.len() / 16) {
                found.extend(
                    ids.iter().filter(|(id, _)| names::matches(&pattern, id)).map(|(_, index)| index),
                );
            }
        }
        let matched: HashSet<usize> =
            found.iter().copied().filter(|index| self.defs[*index].deleted.is_none()).collect();
        if matched.is_empty() {
            // Two mods that delete the same thing agree.
            let only_deletes =
                patch.get("delete").is_some() && ACTIONS.iter().all(|(key, _)| patch.get(key).is_none());
            let deleter = found.first().and_then(|index| self.defs[*index].deleted);
            if !(is_optional || only_deletes && deleter.is_some()) {
                self.no_match(at, kind, &pattern, deleter);
            }
            return None;
        }
        let mut affected = BTreeSet::new();
        let mut pending: Vec<usize> = matched.iter().copied().collect();
        while let Some(index) = pending.pop().filter(|_| self.report.spend(at, 0)) {
            if affected.insert((self.defs[index].depth, index)) {
                pending.extend(&self.defs[index].children);
            }
        }
        let affected: Vec<usize> = affected.into_iter().map(|(_, index)| index).collect();
        self.report.spend(at, affected.len() / 4).then_some(Targets { kind, matched, affected, is_optional })
    }

    fn no_match(&mut self, at: Spot, kind: usize, pattern: &str, deleter: Option<Spot>) {
        let (scope, kinds) = (self.scope, self.kinds);
        let (pack, bare) = names::split(pattern, "");
        if scope.index(pack).is_some_and(|pack| scope.may_be_unread(pack, bare)) {
            return;
        }
        self.report.error_with(at, || {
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
            format!(
                "nothing in `{}` matches `{}`; {advice}",
                names::bare(kinds[kind].name()),
                excerpt(pattern)
            )
        });
    }

    fn operate(&mut self, mut operation: Operation<'a, 's>, targets: &Targets) {
        let (at, path) = (operation.at, operation.path.clone());
        if path.len() > MAX_PATH_BYTES {
            return self
                .report
                .error(at, format!("this path is too long; the limit is {MAX_PATH_BYTES} bytes"));
        }
        if path.split('.').count() > MAX_DEPTH {
            return self.report.error(at, format!("this path is too long; the limit is {MAX_DEPTH} steps"));
        }
        let mut reached = HashSet::new();
        let (mut changed, mut absent) = (false, None);
        for &index in &targets.affected {
            let def = &self.defs[index];
            let is_matched = targets.matched.contains(&index);
            let from_parent = def.parent.is_some_and(|parent| reached.contains(&parent));
            if !is_matched && !from_parent {
                continue;
            }
            let kind = &self.kinds[def.kind];
            let found = path::find(self.scope, &self.kinds[targets.kind], kind, &def.body, &path, at.pack());
            let outcome = found.and_then(|place| {
                let is_inherited = from_parent && place.is_inherited;
                if !is_matched && !is_inherited {
                    return Ok(());
                }
                reached.insert(index);
                self.edit(&mut operation, index, &place, Reach { is_matched, is_inherited })?;
                changed = true;
                Ok(())
            });
            match outcome {
                Err(Miss::Wrong(message)) if is_matched => return self.report.error(at, message),
                Err(Miss::Absent(message)) if is_matched && !self.defs[index].is_partial => {
                    absent = absent.or(Some(message))
                }
                Err(Miss::Reported) => return,
                _ => {}
            }
        }
        // A wildcard passes over definitions that lack the value, so long as one of them has it.
        if let Some(message) = absent.filter(|_| !changed && !targets.is_optional) {
            self.report.error(at, message);
        }
    }
}
