//! Reads patches, finds their targets, and carries each operation down to the children that inherit.

mod anchor;
mod batch;
mod conflict;
mod edit;
mod patcher;
mod path;
mod targets;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use crate::{
    PatchAction,
    def::Def,
    kinds::Kinds,
    limits::{MAX_DEPTH, MAX_PATH_BYTES},
    report::Report,
    scope::{Location, Scope},
    yaml::{Yaml, YamlItem},
};
use batch::Batches;
use conflict::Conflicts;
use edit::{Operation, PatchReach};
use patcher::Patcher;
use path::PatchMiss;
use targets::{PatchTargets, find_targets};

const KEYS: [&str; 12] = [
    "target", "optional", "set", "add", "multiply", "prepend", "append", "before", "after", "remove",
    "unset", "delete",
];
const ACTIONS: [(&str, PatchAction); 9] = [
    ("set", PatchAction::Set),
    ("add", PatchAction::Add),
    ("multiply", PatchAction::Multiply),
    ("prepend", PatchAction::Prepend),
    ("append", PatchAction::Append),
    ("before", PatchAction::Before),
    ("after", PatchAction::After),
    ("remove", PatchAction::Remove),
    ("unset", PatchAction::Unset),
];

pub(crate) fn apply_all<'s>(scope: &'s Scope, kinds: &Kinds, defs: &mut [Def], report: &mut Report<'s>) {
    let mut patcher = Patcher {
        scope,
        kinds,
        defs,
        report,
        conflicts: Conflicts::default(),
        batches: Batches::default(),
        families: HashMap::new(),
    };
    for section in scope.sections().filter(|section| section.key == "patches") {
        if let YamlItem::List(_) | YamlItem::Null = section.body.item {
            for patch in section.body.one_or_many() {
                apply_patch(&mut patcher, section.at.to(patch), patch);
            }
        } else {
            patcher.report.error(section.at, "`patches` must be a list; start each patch with `- target:`");
        }
    }
    patcher.batches.close_all(patcher.defs);
}

fn apply_patch(patcher: &mut Patcher, at: Location, patch: &Yaml) {
    patcher.reader().only_keys(at, "patches", patch, &KEYS);
    let Some(targets) = find_targets(patcher, at, patch) else { return };
    for (key, action) in ACTIONS {
        let Some(body) = patch.get(key) else { continue };
        let mut reader = patcher.reader();
        let entries: Vec<(Arc<str>, &Yaml)> = match action {
            PatchAction::Unset => body
                .one_or_many()
                .iter()
                .filter_map(|path| Some((reader.text(at, key, path)?, path)))
                .collect(),
            _ => {
                reader.entries(at, key, body).iter().map(|(path, operand)| (path.clone(), operand)).collect()
            }
        };
        for (path, operand) in entries {
            if let PatchAction::Before | PatchAction::After = action {
                for (anchor, added) in anchor::read(patcher, at, action, &path, operand) {
                    let operation = Operation::new(action, path.clone(), added, at.to(added));
                    operate(patcher, operation.beside(anchor.clone()), &targets);
                }
            } else {
                operate(patcher, Operation::new(action, path, operand, at.to(operand)), &targets);
            }
        }
    }
    if let Some(flag) = patch.get("delete").filter(|flag| patcher.reader().flag(at, "delete", flag)) {
        patcher.batches.close_related(patcher.defs, &targets, |_| true);
        for index in targets.affected.iter().filter(|index| targets.matched.contains(index)) {
            patcher.defs[*index].deleted = Some(at.to(flag));
            patcher.conflicts.deleting(patcher.scope, patcher.defs, *index, at.to(flag), patcher.report);
        }
    }
}

fn operate<'a>(patcher: &mut Patcher<'a, '_>, mut operation: Operation<'a, '_>, targets: &PatchTargets) {
    let at = operation.at;
    let path = operation.path.clone();
    if path.len() > MAX_PATH_BYTES {
        patcher.report.error(at, format!("this path is too long; the limit is {MAX_PATH_BYTES} bytes"));
        return;
    }
    if path.split('.').count() > MAX_DEPTH {
        patcher.report.error(at, format!("this path is too long; the limit is {MAX_DEPTH} steps"));
        return;
    }
    let mut reached = HashSet::new();
    let mut changed = false;
    let mut absent = None;
    let recipients = patcher.batches.recipients(patcher.kinds, patcher.defs, targets, &path);
    for &recipient in recipients.iter() {
        let index = recipient.index;
        let def = &patcher.defs[index];
        let is_matched = targets.matched.contains(&index);
        let from_parent = recipient.parent.is_some_and(|parent| reached.contains(&parent));
        if !is_matched && !from_parent {
            continue;
        }
        let kind = &patcher.kinds[def.kind];
        let found =
            path::find(patcher.scope, &patcher.kinds[targets.kind], kind, &def.body, &path, at.pack());
        let outcome = found.and_then(|place| {
            let is_inherited = from_parent && place.is_inherited;
            if !is_matched && !is_inherited {
                return Ok(());
            }
            reached.insert(index);
            edit::edit(patcher, &mut operation, recipient, &place, PatchReach { is_matched, is_inherited })?;
            changed = true;
            Ok(())
        });
        match outcome {
            Err(PatchMiss::Wrong(message)) if is_matched => {
                patcher.report.error(at, message);
                return;
            }
            Err(PatchMiss::Absent(message)) if is_matched && !patcher.defs[index].is_partial => {
                absent = absent.or(Some(message))
            }
            Err(PatchMiss::Reported) => return,
            _ => {}
        }
    }
    // A wildcard passes over definitions that lack the value, so long as one of them has it.
    if let Some(message) = absent
        && !changed
        && !targets.is_optional
    {
        patcher.report.error(at, message);
    }
}
