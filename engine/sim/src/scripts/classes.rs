//! Gives objects their metatables: after a restore, in a copy for another pack, and as mods go off and on.
//!
//! Where an object cannot have its class, it has an empty stand-in that remembers the name. So it loses no data, hashes
//! the same, and gets its methods back when the class can be had again.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc, sync::Arc};

use mlua::{Function, Table, Value};
use rustc_hash::FxHashMap;

use super::{
    class_search::{Found, find_tables},
    loaded_code::LoadedCode,
};
use crate::{
    Program, Result,
    data::{ClassFace, ClassRef, ObjectKind},
    lua::raw,
    pack_index::{BASE, PackIndex},
    pack_status::PackStatus,
    sandbox::{PackTables, Sandbox, Vm},
    setup::Setup,
    state::{GameState, SceneStack},
};

/// What is known of a table under one of its names.
#[derive(Clone)]
struct Class {
    owner: PackIndex,
    /// A name by which other packs can reach the table, which is this one if they can by this.
    public_name: Option<String>,
    lacked_index: bool,
}

pub(crate) struct Classes {
    program: Arc<Program>,
    setup: Rc<Setup>,
    pack_status: Rc<PackStatus>,
    vm: Rc<Vm>,
    pack_tables: Rc<PackTables>,
    scenes: Rc<SceneStack>,
    by_name: RefCell<BTreeMap<String, Class>>,
    /// The tables themselves, by name. Handles are few, so they wait in Lua.
    tables: Table,
    /// The read-only copy of each module that another pack has asked for, by its full name.
    copies: RefCell<BTreeMap<String, Value>>,
    /// Empty in a game without mods.
    loaded_code: LoadedCode,
    stand_ins: RefCell<FxHashMap<ClassRef, Table>>,
    /// By the pack that they choose for.
    choosers: RefCell<BTreeMap<PackIndex, Function>>,
}

impl Classes {
    pub(super) fn new(
        program: &Arc<Program>,
        setup: &Rc<Setup>,
        pack_status: &Rc<PackStatus>,
        sandbox: &Sandbox,
        state: &GameState,
    ) -> Result<Self> {
        Ok(Self {
            program: program.clone(),
            setup: setup.clone(),
            pack_status: pack_status.clone(),
            vm: sandbox.vm.clone(),
            pack_tables: sandbox.pack_tables.clone(),
            scenes: state.scenes.clone(),
            by_name: RefCell::default(),
            tables: sandbox.vm.new_table()?,
            copies: RefCell::default(),
            loaded_code: LoadedCode::new(&sandbox.vm.lua())?,
            stand_ins: RefCell::default(),
            choosers: RefCell::default(),
        })
    }

    /// False for a game that can make no object, which is then spared the search. `base` makes none of its own.
    pub(super) fn are_needed(&self) -> bool {
        const NAME: &[u8] = b"setmetatable";
        let mut scripts =
            self.program.packs().filter(|pack| *pack != BASE).flat_map(|pack| self.program.scripts(pack));
        scripts.any(|script| script.bytecode.windows(NAME.len()).any(|bytes| bytes == NAME))
    }

    /// Names the tables that a pack's modules hold. Call it once they have all run, for each pack in load order.
    pub(super) fn find(&self, owner: PackIndex, modules: Vec<Found>) -> Result<()> {
        let is_foreign = |address| self.vm.known_tables().classes().name_at(address).is_some();
        let found = find_tables(&self.vm.lua(), self.program.id(owner), modules, &is_foreign)?;
        let mut public_names = FxHashMap::default();
        for found in found.iter().filter(|found| found.is_public) {
            public_names.entry(found.value.to_pointer()).or_insert(&found.name);
        }
        for Found { name, value, is_public } in &found {
            let Value::Table(table) = value else { continue };
            let lacked_index = table.raw_get::<Value>("__index")?.is_nil();
            let public_name =
                if *is_public { Some(name) } else { public_names.get(&value.to_pointer()).copied() };
            self.by_name
                .borrow_mut()
                .insert(name.clone(), Class { owner, public_name: public_name.cloned(), lacked_index });
            self.tables.raw_set(name.as_str(), table)?;
            self.add_known(table, name, ClassFace::Own, lacked_index);
            if self.program.has_mods() && self.setup.simulation() >= 5 {
                self.loaded_code.keep(&self.vm.lua(), table)?;
            }
        }
        let own = format!("{}:", self.program.id(owner));
        for (module, copy) in self.copies.borrow().iter().filter(|(module, _)| module.starts_with(&own)) {
            self.name_copies(module, copy)?;
        }
        Ok(())
    }

    /// A module as other packs get it.
    pub(super) fn shared_module(&self, module: &str, value: &Value) -> Result<Value> {
        if let Some(copy) = self.copies.borrow().get(module) {
            return Ok(copy.clone());
        }
        let copy = self.vm.prelude().frozen_copy(value)?;
        self.copies.borrow_mut().insert(module.to_owned(), copy.clone());
        self.name_copies(module, &copy)?;
        Ok(copy)
    }

    pub(crate) fn metatable(&self, kind: &ObjectKind) -> Result<Table> {
        let class = match self.live_table(&kind.class)? {
            Some(class) => class,
            None => self.stand_in(&kind.class)?,
        };
        if kind.is_indirect { self.vm.lua().create_table_from([("__index", class)]) } else { Ok(class) }
    }

    /// For a copy of data that `pack` is to get: a function from the metatable of an original to that of its copy.
    pub(crate) fn chooser(self: &Rc<Self>, pack: PackIndex) -> Result<Option<Function>> {
        // Copies kept the very same metatables then, and replays hold what came of that.
        if self.setup.simulation() < 5 {
            return Ok(None);
        }
        if let Some(chooser) = self.choosers.borrow().get(&pack) {
            return Ok(Some(chooser.clone()));
        }
        let this = self.clone();
        let chooser =
            self.vm.lua().create_function(move |_, metatable: Table| this.choose(pack, &metatable))?;
        self.choosers.borrow_mut().insert(pack, chooser.clone());
        Ok(Some(chooser))
    }

    /// A value as another pack gets it.
    pub(crate) fn share(self: &Rc<Self>, value: &Value, from: PackIndex, to: PackIndex) -> Result<Value> {
        if from == to || !value.is_table() {
            return Ok(value.clone());
        }
        self.vm.prelude().copy_for(value, false, self.chooser(to)?)
    }

    /// Call it when a mod is switched off, which may have changed another pack's class.
    pub(crate) fn restore_code(&self) -> Result<()> {
        self.loaded_code.put_back()
    }

    /// Call it when the mods that are on have changed. A method of a mod that is off would run on the game's account.
    pub(crate) fn follow_mods(&self) -> Result<()> {
        let is_any_off = self.by_name.borrow().values().any(|class| self.pack_status.is_off(class.owner));
        if !is_any_off && self.stand_ins.borrow().is_empty() {
            return Ok(());
        }
        let lua = self.vm.lua();
        let roots =
            lua.create_sequence_from(self.program.packs().map(|pack| self.pack_tables.state(pack)))?;
        for scene in self.scenes.all().iter() {
            for root in [scene.data(), scene.payloads(), scene.mirror().tables()] {
                roots.raw_push(root)?;
            }
        }
        let scan = raw::scan(&lua, &roots, &vec![usize::MAX; roots.raw_len()], &|_| true)?;
        for (index, scanned) in scan.tables.iter().enumerate() {
            if scanned.metatable == 0 || scanned.entity.is_some() {
                continue;
            }
            let table = scan.table(index as u32)?;
            let kind =
                table.metatable().and_then(|metatable| self.vm.known_tables().classes().kind_of(&metatable));
            let Some(kind) = kind else { continue };
            let metatable = self.metatable(&kind)?;
            regardless_of_readonly(&table, || table.set_metatable(Some(metatable)))?;
        }
        Ok(())
    }

    /// The owner gets the class, a pack that could `require` it gets the read-only copy, and any other no methods.
    fn choose(&self, pack: PackIndex, metatable: &Table) -> Result<Option<Table>> {
        let kind = self.vm.known_tables().classes().kind_of(metatable);
        let Some(mut kind) = kind else { return Ok(None) };
        let class = self.by_name.borrow().get(&kind.class.name).cloned();
        match class.filter(|class| !self.pack_status.is_off(class.owner)) {
            Some(Class { owner, .. }) if owner == pack => kind.class.face = ClassFace::Own,
            Some(Class { owner, public_name: Some(name), .. }) if self.program.depends_on(pack, owner) => {
                kind.class.name = name;
                kind.class.face = ClassFace::Shared;
            }
            _ => kind.class.face = ClassFace::Hidden,
        }
        self.metatable(&kind).map(Some)
    }

    /// None when the class is hidden, has gone from the files, or belongs to a mod that is off.
    fn live_table(&self, reference: &ClassRef) -> Result<Option<Table>> {
        let ClassRef { name, face, gained_index } = reference;
        let Some(class) = self.by_name.borrow().get(name).cloned() else { return Ok(None) };
        let table = match face {
            _ if self.pack_status.is_off(class.owner) => None,
            ClassFace::Own => self.tables.raw_get(name.as_str())?,
            ClassFace::Shared if class.public_name.as_ref() == Some(name) => {
                let module = name.split('/').next().unwrap_or(name);
                within(&self.shared_module(module, &self.tables.raw_get(module)?)?, name)?
            }
            ClassFace::Shared | ClassFace::Hidden => None,
        };
        if let Some(table) = &table
            && *gained_index
            && class.lacked_index
        {
            regardless_of_readonly(table, || table.raw_set("__index", table))?;
        }
        Ok(table)
    }

    fn stand_in(&self, reference: &ClassRef) -> Result<Table> {
        if let Some(table) = self.stand_ins.borrow().get(reference) {
            return Ok(table.clone());
        }
        let table = self.vm.new_table()?;
        table.set_readonly(true);
        self.vm.known_tables_mut().classes_mut().add(&table, reference.clone(), false);
        self.stand_ins.borrow_mut().insert(reference.clone(), table.clone());
        Ok(table)
    }

    /// Names the tables within a module's copy after those that they were copied from.
    fn name_copies(&self, module: &str, copy: &Value) -> Result<()> {
        let by_name = self.by_name.borrow();
        let from_module = by_name.range(module.to_owned()..).take_while(|(name, _)| name.starts_with(module));
        for (name, class) in from_module {
            if class.public_name.as_ref() == Some(name)
                && name.split('/').next() == Some(module)
                && let Some(table) = within(copy, name)?
            {
                self.add_known(&table, name, ClassFace::Shared, class.lacked_index);
            }
        }
        Ok(())
    }

    fn add_known(&self, table: &Table, name: &str, face: ClassFace, lacked_index: bool) {
        let reference = ClassRef { name: name.to_owned(), face, gained_index: false };
        self.vm.known_tables_mut().classes_mut().add(table, reference, lacked_index);
    }
}

/// Copies for other packs are read-only, but only to scripts.
fn regardless_of_readonly(table: &Table, change: impl FnOnce() -> Result<()>) -> Result<()> {
    let was_readonly = table.is_readonly();
    table.set_readonly(false);
    let outcome = change();
    table.set_readonly(was_readonly);
    outcome
}

/// The table that a public name leads to, from its module.
fn within(module: &Value, name: &str) -> Result<Option<Table>> {
    let mut value = module.clone();
    for key in name.split('/').skip(1) {
        let Value::Table(table) = value else { return Ok(None) };
        value = table.raw_get(key)?;
    }
    Ok(value.as_table().cloned())
}
