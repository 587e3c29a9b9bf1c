//! Each pack's `save` as JSON, and bringing it up to date with the pack that reads it.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc, sync::Arc};

use coinop_packs::{Content, Pack, Version};
use mlua::Value;
use serde_json::{Map, Value as Json};

use crate::{
    Program, Result, Save, Versions,
    budget::{Accounts, Budget, Faults, Shares},
    data::{Capture, CaptureRoot, GradualJson, GraphSize, Strictness, hash_of, measured_json},
    limits::{MAX_ENTRIES, MAX_JSON_BYTES, MAX_SAVES_BYTES},
    pack_index::PackIndex,
    pack_status::PackStatus,
    sandbox::{PackTables, Registry, Sandbox, Vm},
    scripts::{Calls, Scripts},
    state::{GameState, Runs},
};

/// A save that reaches more entries than this is large.
const LARGE_ENTRIES: usize = 10_000;

/// A pack's `save` when it was last read. It is written again only when it has changed.
#[derive(Clone)]
struct Section {
    json: Arc<Json>,
    bytes: usize,
    /// None when it cannot be told cheaply whether it has changed.
    hash: Option<u64>,
    size: GraphSize,
}

/// A large section that has changed, and whose JSON is not written yet.
struct UnwrittenSection {
    pack: PackIndex,
    json: GradualJson,
    hash: Option<u64>,
    size: GraphSize,
}

/// A reading of the save that is spread over several ticks. It is all of the moment at which it began.
struct Reading {
    save: Save,
    unwritten: Vec<UnwrittenSection>,
}

pub(crate) struct SaveSections {
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    faults: Rc<Faults>,
    accounts: Rc<Accounts>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    pack_tables: Rc<PackTables>,
    runs: Rc<Runs>,
    calls: Rc<Calls>,
    sections: RefCell<BTreeMap<PackIndex, Section>>,
    reading: RefCell<Option<Reading>>,
    /// Like a run's log, this is in a snapshot and not in its hash: a new version alone changes no result.
    versions: RefCell<Arc<Versions>>,
}

/// Whether starting from this save could change it on this pack's account, before anyone has played.
pub fn is_outdated(pack: &Pack, save: &Save, versions: &Versions) -> bool {
    let names_an_old_id = || {
        let text = serde_json::to_string(save).unwrap_or_default();
        pack.manifest().renamed.keys().any(|old| text.contains(&format!("\"{}:{old}\"", pack.id())))
    };
    versions.get(pack.id()).is_some_and(|version| *version < pack.manifest().version)
        || !pack.manifest().renamed.is_empty() && names_an_old_id()
}

impl SaveSections {
    pub(crate) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
    ) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            faults: budget.faults.clone(),
            accounts: budget.accounts.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            pack_tables: sandbox.pack_tables.clone(),
            runs: state.runs.clone(),
            calls: scripts.calls.clone(),
            sections: RefCell::default(),
            reading: RefCell::default(),
            versions: RefCell::default(),
        }
    }

    /// The section of each pack that has started.
    pub(crate) fn read(&self) -> Result<Save> {
        self.reading.take();
        Ok(self.read_sections(false)?.save)
    }

    /// The same, and it finds the same faults at once. But if a large section has changed it gives nothing, and the
    /// save comes from [`Self::continue_reading`].
    pub(crate) fn begin_reading(&self) -> Result<Option<Save>> {
        // A game with very few ticks a second would otherwise never finish one.
        let was_too_slow = self.reading.take().is_some();
        Ok(self.finish_or_keep(self.read_sections(!was_too_slow)?))
    }

    pub(crate) fn is_reading(&self) -> bool {
        self.reading.borrow().is_some()
    }

    pub(crate) fn continue_reading(&self) -> Result<Option<Save>> {
        let Some(mut reading) = self.reading.take() else { return Ok(None) };
        if let Some(UnwrittenSection { pack, json, hash, size }) = reading.unwritten.last_mut()
            && let Some((json, bytes)) = self.accounts.charged(|| json.step(), |_| Shares::all_of(*pack))?
        {
            let section = Section { json: Arc::new(json), bytes, hash: *hash, size: *size };
            reading.save.insert(self.program.id(*pack).to_owned(), section.json.clone());
            self.sections.borrow_mut().insert(*pack, section);
            reading.unwritten.pop();
        }
        Ok(self.finish_or_keep(reading))
    }

    /// Whether reading the save takes long enough to be done less often.
    pub(crate) fn is_large(&self) -> bool {
        self.sections.borrow().values().any(|section| section.size.entries() > LARGE_ENTRIES)
    }

    pub(crate) fn versions(&self) -> Arc<Versions> {
        self.versions.borrow().clone()
    }

    /// For a restore, after which a reading that is under way would be of a moment that has been undone.
    pub(crate) fn forget_reading(&self) {
        self.reading.take();
    }

    pub(crate) fn set_versions(&self, versions: Arc<Versions>) {
        self.versions.replace(versions);
    }

    /// Gives the `new` packs their sections. Then it follows ids that were renamed, and runs each pack's `migrations`.
    pub(crate) fn load(&self, save: &Save, new: &[PackIndex]) -> Result<()> {
        for &pack in new {
            if let Some(section) = save.get(self.program.id(pack)) {
                self.pack_tables.fill_save(pack, section)?;
            }
        }
        let on: Vec<PackIndex> = self.pack_status.packs_on().collect();
        let is_behind = |pack: &PackIndex| {
            self.written_by(*pack).is_some_and(|version| version < *self.version_of(*pack))
        };
        if new.is_empty() && !on.iter().any(is_behind) {
            return Ok(());
        }
        if on.iter().any(|pack| !self.program.pack(*pack).manifest().renamed.is_empty()) {
            for &pack in &on {
                self.rename_ids(pack)?;
            }
        }
        for pack in on.iter().copied().filter(is_behind) {
            self.migrate(pack)?;
        }
        for pack in on {
            self.note_version(pack);
        }
        Ok(())
    }

    fn finish_or_keep(&self, reading: Reading) -> Option<Save> {
        if reading.unwritten.is_empty() {
            return Some(reading.save);
        }
        self.reading.replace(Some(reading));
        None
    }

    fn read_sections(&self, may_wait: bool) -> Result<Reading> {
        let mut save = Save::new();
        let mut unwritten = Vec::new();
        let mut bytes = 0;
        let mut bytes_of_mods = Shares::default();
        for pack in self.program.packs().filter(|pack| self.pack_status.has_started(*pack)) {
            let read = || self.section(pack, may_wait.then_some(&mut unwritten));
            let Some(section) = self.accounts.charged(read, |_| Shares::all_of(pack))?? else { continue };
            if !self.pack_status.is_off(pack) {
                bytes += section.bytes;
                if pack.is_mod() {
                    bytes_of_mods.add(pack, section.bytes as f64);
                }
            }
            save.insert(self.program.id(pack).to_owned(), section.json);
        }
        // Near the limit, only the true sizes can tell.
        if !unwritten.is_empty() && bytes + unwritten.len() * MAX_JSON_BYTES > MAX_SAVES_BYTES {
            return self.read_sections(false);
        }
        if bytes > MAX_SAVES_BYTES {
            let limit = MAX_SAVES_BYTES >> 20;
            let message =
                format!("the saves of all packs are over the limit of {limit} MiB, and this is the largest");
            return Err(self.faults.fail_for_size(bytes_of_mods.largest(), &message));
        }
        Ok(Reading { save, unwritten })
    }

    /// Gives nothing if it has added the section to `unwritten` instead.
    fn section(
        &self,
        pack: PackIndex,
        unwritten: Option<&mut Vec<UnwrittenSection>>,
    ) -> Result<Option<Section>> {
        let lua = self.vm.lua();
        let known_tables = self.vm.known_tables();
        let table = self.pack_tables.save(pack);
        let last = self.sections.borrow().get(&pack).cloned();
        let root = CaptureRoot { table, limit: MAX_ENTRIES, lists_entities: false };
        let expected = last.as_ref().map(|last| last.size).unwrap_or_default();
        let capture = Capture::of(&lua, &known_tables, &[root], expected);
        let hash = capture.is_sound().then(|| hash_of(&capture.graph));
        let size = capture.graph.size();
        if let Some(last) = last.filter(|last| hash.is_some() && last.hash == hash) {
            return Ok(Some(last));
        }
        if let Some(unwritten) = unwritten
            && capture.is_sound()
            && expected.entries() > LARGE_ENTRIES
            && let Some(json) = GradualJson::new(capture.graph)
        {
            unwritten.push(UnwrittenSection { pack, json, hash, size });
            return Ok(None);
        }
        let written = measured_json(&lua, &known_tables, &Value::Table(table.clone()), Strictness::Save)?;
        let (json, bytes) = written.map_err(|value| self.faults.fail_for_data(pack, "save", &value))?;
        let section = Section { json: Arc::new(json), bytes, hash, size };
        self.sections.borrow_mut().insert(pack, section.clone());
        Ok(Some(section))
    }

    fn version_of(&self, pack: PackIndex) -> &Version {
        &self.program.pack(pack).manifest().version
    }

    fn written_by(&self, pack: PackIndex) -> Option<Version> {
        self.versions.borrow().get(self.program.id(pack)).cloned()
    }

    fn rename_ids(&self, pack: PackIndex) -> Result<()> {
        // What is not plain data is reported when the save is next read.
        let Ok(old) = self.pack_tables.save_as_json(pack)? else { return Ok(()) };
        let new = renamed(&old, self.program.content());
        if new == old {
            return Ok(());
        }
        self.pack_tables.save(pack).clear()?;
        self.pack_tables.fill_save(pack, &new)
    }

    fn migrate(&self, pack: PackIndex) -> Result<()> {
        let Some(written) = self.written_by(pack) else { return Ok(()) };
        if self.pack_tables.save(pack).is_empty() {
            return Ok(());
        }
        let mains = self.registry.mains();
        let steps = mains.iter().filter(|main| main.pack == pack).flat_map(|main| &main.migrations);
        for (_, step) in steps.filter(|(version, _)| *version > written) {
            self.calls.call_in(self.runs.main_scene(), pack, step, ())?;
        }
        Ok(())
    }

    /// The version of a section never goes down, or going back to an older pack and on again would repeat a migration.
    fn note_version(&self, pack: PackIndex) {
        let present = self.version_of(pack);
        let is_ahead = self.written_by(pack).is_some_and(|written| written > *present);
        if !is_ahead || self.pack_tables.save(pack).is_empty() {
            Arc::make_mut(&mut self.versions.borrow_mut())
                .insert(self.program.id(pack).to_owned(), present.clone());
        }
    }
}

/// A key stays as it is when its new name is taken, so that nothing is lost.
fn renamed(value: &Json, content: &Content) -> Json {
    match value {
        Json::String(id) => content.current_id(id).into(),
        Json::Array(items) => items.iter().map(|item| renamed(item, content)).collect(),
        Json::Object(old) => {
            let mut new = Map::new();
            for (key, item) in old {
                let name = content.current_id(key);
                let is_taken = old.contains_key(&*name) || new.contains_key(&*name);
                new.insert(if is_taken { key.clone() } else { name.into() }, renamed(item, content));
            }
            new.into()
        }
        other => other.clone(),
    }
}
