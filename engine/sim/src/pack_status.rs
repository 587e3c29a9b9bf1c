//! Which packs are switched off, and which have started.

use std::{cell::RefCell, collections::BTreeSet, sync::Arc};

use crate::{Program, pack_index::PackIndex};

/// Each set holds ids, since a pack may be missing after a reload.
#[derive(Clone, Default)]
pub(crate) struct StatusSets {
    pub(crate) off: BTreeSet<String>,
    /// The packs whose `start` has run.
    pub(crate) started: BTreeSet<String>,
    /// The mods whose entities, timers or settings were taken away. Each starts again if it comes back.
    pub(crate) withdrawn: BTreeSet<String>,
}

pub(crate) struct PackStatus {
    program: Arc<Program>,
    sets: RefCell<StatusSets>,
    /// Whether each pack is among those that are off. Every call into a script asks.
    is_off: RefCell<Vec<bool>>,
}

impl PackStatus {
    pub(crate) fn new(program: &Arc<Program>) -> Self {
        Self {
            program: program.clone(),
            sets: RefCell::default(),
            is_off: vec![false; program.packs().len()].into(),
        }
    }

    pub(crate) fn is_off(&self, pack: PackIndex) -> bool {
        self.is_off.borrow()[pack.position()]
    }

    /// Whether a pack is off, or is not loaded at all.
    pub(crate) fn is_gone(&self, id: &str) -> bool {
        self.program.index(id).is_none_or(|pack| self.is_off(pack))
    }

    /// In load order.
    pub(crate) fn packs_on(&self) -> impl Iterator<Item = PackIndex> {
        self.program.packs().filter(|pack| !self.is_off(*pack))
    }

    pub(crate) fn off(&self) -> Vec<String> {
        self.sets.borrow().off.iter().cloned().collect()
    }

    /// Exactly these mods are off from now on, with all that require them.
    pub(crate) fn set_off(&self, mods: &[String]) {
        self.sets.borrow_mut().off = self.program.with_dependants(mods).into_iter().collect();
        self.update_flags();
    }

    /// Switches off a mod and all that require it, and gives those that were on.
    pub(crate) fn switch_off(&self, id: &str) -> Vec<String> {
        let mut mods = self.program.with_dependants(&[id.to_owned()]);
        mods.retain(|id| self.sets.borrow_mut().off.insert(id.clone()));
        self.update_flags();
        mods
    }

    pub(crate) fn has_started(&self, pack: PackIndex) -> bool {
        self.sets.borrow().started.contains(self.program.id(pack))
    }

    /// Says whether this is the first time.
    pub(crate) fn note_started(&self, pack: PackIndex) -> bool {
        self.sets.borrow_mut().started.insert(self.program.id(pack).to_owned())
    }

    pub(crate) fn note_withdrawn(&self, mods: &BTreeSet<String>) {
        self.sets.borrow_mut().withdrawn.extend(mods.iter().cloned());
    }

    /// Says whether a mod that was withdrawn is on again, and only once.
    pub(crate) fn take_returned(&self, pack: PackIndex) -> bool {
        !self.is_off(pack) && self.sets.borrow_mut().withdrawn.remove(self.program.id(pack))
    }

    pub(crate) fn stored(&self) -> StatusSets {
        self.sets.borrow().clone()
    }

    /// A pack that is not loaded now starts afresh if it comes back.
    pub(crate) fn restore(&self, mut sets: StatusSets) {
        sets.started.retain(|id| self.program.index(id).is_some());
        self.sets.replace(sets);
        self.update_flags();
    }

    fn update_flags(&self) {
        let off = &self.sets.borrow().off;
        self.is_off.replace(self.program.packs().map(|pack| off.contains(self.program.id(pack))).collect());
    }
}
