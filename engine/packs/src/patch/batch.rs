//! Spares the heirs of a definition the work of following each patch to it.
//!
//! Heirs that hold the same value, and have it from the same parent, would all be changed alike. So while patches
//! keep to one path of one definition, only the first of each such group is changed. The others get a copy of its value
//! when something else needs it.

use std::{collections::HashMap, rc::Rc, sync::Arc};

use super::targets::PatchTargets;
use crate::{
    def::Def,
    kinds::Kinds,
    names::cuts,
    node::{DefNode, NodeData, Ownership},
};

/// A smaller family is quicker to patch one by one.
pub(super) const MIN_FAMILY: usize = 16;
/// Every operation looks through the open batches, so the oldest is closed to make room.
const MAX_BATCHES: usize = 64;
/// An heir is compared with no more than this many groups of its kind and parent.
const MAX_COMPARISONS: usize = 8;

/// A definition that an operation is carried out on.
#[derive(Clone, Copy)]
pub(super) struct Recipient {
    pub index: usize,
    /// Its parent, or the recipient that stands for that.
    pub parent: Option<usize>,
    /// How many definitions it stands for, counting itself.
    pub count: usize,
}

impl Recipient {
    fn alone(defs: &[Def], index: usize) -> Self {
        Self { index, parent: defs[index].parent, count: 1 }
    }
}

#[derive(Default)]
pub(super) struct Batches(Vec<Batch>);

impl Batches {
    /// Parents come first. Each has its present value at `path`.
    pub(super) fn recipients(
        &mut self,
        kinds: &Kinds,
        defs: &mut [Def],
        targets: &PatchTargets,
        path: &Arc<str>,
    ) -> Rc<[Recipient]> {
        let is_large_family = targets.matched.len() == 1 && targets.affected.len() >= MIN_FAMILY;
        // With a field whose name has a dot, the path might not lead where its dots say.
        let is_ambiguous =
            || cuts(path).skip(1).any(|(name, _)| kinds[targets.kind].fields.contains_key(name));
        let target = if is_large_family && !is_ambiguous() { Some(targets.affected[0]) } else { None };
        if let Some(batch) = self.0.iter().find(|batch| Some(batch.target) == target && batch.path == *path) {
            return batch.recipients.clone();
        }
        self.close_related(defs, targets, |other| overlap(path, other));
        let Some(batch) = target.and_then(|_| Batch::open(defs, &targets.affected, path)) else {
            return targets.affected.iter().map(|index| Recipient::alone(defs, *index)).collect();
        };
        if self.0.len() == MAX_BATCHES {
            self.0.remove(0).close(defs);
        }
        let recipients = batch.recipients.clone();
        self.0.push(batch);
        recipients
    }

    /// Brings the targets, their ancestors and their heirs up to date at the paths that are wanted.
    pub(super) fn close_related(
        &mut self,
        defs: &mut [Def],
        targets: &PatchTargets,
        is_wanted: impl Fn(&str) -> bool,
    ) {
        self.0.retain(|batch| {
            let is_related =
                |def: &usize| extends(defs, *def, batch.target) || extends(defs, batch.target, *def);
            let must_close = is_wanted(&batch.path) && targets.matched.iter().any(is_related);
            if must_close {
                batch.close(defs);
            }
            !must_close
        });
    }

    pub(super) fn close_all(self, defs: &mut [Def]) {
        for batch in self.0 {
            batch.close(defs);
        }
    }
}

/// Operations on one path of one definition.
struct Batch {
    target: usize,
    path: Arc<str>,
    recipients: Rc<[Recipient]>,
    /// Each heir that is left behind, with the recipient that stands for it.
    waiting: Vec<(usize, usize)>,
}

impl Batch {
    /// `family` is the target and then its heirs, parents first. None if the target has no value at the path yet.
    fn open(defs: &[Def], family: &[usize], path: &Arc<str>) -> Option<Self> {
        let (&target, heirs) = family.split_first()?;
        value_at(&defs[target].body, path)?;
        let mut recipients = vec![Recipient::alone(defs, target)];
        let mut waiting = Vec::new();
        // These two hold positions in `recipients`: by definition, and by kind and parent.
        let mut positions = HashMap::from([(target, 0)]);
        let mut groups: HashMap<(usize, usize), Vec<usize>> = HashMap::new();
        for &index in heirs {
            let def = &defs[index];
            // An operation never gets past a definition that has made the value its own.
            let Some(parent) = def.parent.and_then(|parent| positions.get(&parent)) else { continue };
            if along(&def.body, path).any(|node| node.ownership == Ownership::Own) {
                continue;
            }
            let parent = recipients[*parent].index;
            if let Some(value) = value_at(&def.body, path) {
                let groups = groups.entry((def.kind, parent)).or_default();
                let is_alike =
                    |group: &&usize| value_at(&defs[recipients[**group].index].body, path) == Some(value);
                if let Some(&group) = groups.iter().rev().take(MAX_COMPARISONS).find(is_alike) {
                    recipients[group].count += 1;
                    waiting.push((index, recipients[group].index));
                    positions.insert(index, group);
                    continue;
                }
                groups.push(recipients.len());
            }
            positions.insert(index, recipients.len());
            recipients.push(Recipient { index, parent: Some(parent), count: 1 });
        }
        Some(Self { target, path: path.clone(), recipients: recipients.into(), waiting })
    }

    fn close(&self, defs: &mut [Def]) {
        for &(heir, recipient) in &self.waiting {
            if let Some(value) = value_at(&defs[recipient].body, &self.path).cloned()
                && let Some(slot) = slot_at(&mut defs[heir].body, &self.path)
            {
                *slot = value;
            }
        }
    }
}

/// Whether one path leads to or through the other.
fn overlap(one: &str, other: &str) -> bool {
    one.split('.').zip(other.split('.')).all(|(one, other)| one == other)
}

/// Whether `def` is `ancestor`, or extends it at any remove.
fn extends(defs: &[Def], def: usize, ancestor: usize) -> bool {
    std::iter::successors(Some(def), |def| defs[*def].parent).any(|def| def == ancestor)
}

/// Each value on the way, as far as maps lead.
fn along<'n>(body: &'n DefNode, path: &str) -> impl Iterator<Item = &'n DefNode> {
    path.split('.').scan(body, |node, key| {
        *node = node.field(key)?;
        Some(*node)
    })
}

fn value_at<'n>(body: &'n DefNode, path: &str) -> Option<&'n DefNode> {
    path.split('.').try_fold(body, DefNode::field)
}

fn slot_at<'n>(body: &'n mut DefNode, path: &str) -> Option<&'n mut DefNode> {
    path.split('.').try_fold(body, |node, key| match &mut node.data {
        NodeData::Map(fields) => fields.get_mut(key),
        _ => None,
    })
}
