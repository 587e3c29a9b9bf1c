//! The handlers that the modules returned, and the names of their functions.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use mlua::{Function, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::handlers::{HandlerName, Handlers};
use crate::pack_index::PackIndex;

/// How many tables deep in a module a function can lie and still be given a name.
const MAX_NAME_DEPTH: usize = 2;
/// A function under a longer key than this gets no name.
const MAX_KEY_BYTES: usize = 256;

/// It is filled while the modules load. Every name here is in full, as in "pack:name".
pub(crate) struct Registry {
    /// In load order.
    mains: RefCell<Vec<Rc<Handlers>>>,
    scenes: RefCell<FxHashMap<String, Rc<Handlers>>>,
    /// Those of each entity definition, by its index.
    behaviours: RefCell<Vec<Rc<[Rc<Handlers>]>>>,
    behaviour_modules: RefCell<FxHashMap<String, Rc<Handlers>>>,
    /// By address. A timer keeps its handler by name, so that it runs the new code after a reload.
    names: RefCell<FxHashMap<usize, String>>,
    named: RefCell<FxHashMap<String, (PackIndex, Function)>>,
}

impl Registry {
    pub(super) fn new() -> Self {
        Self {
            mains: RefCell::default(),
            scenes: RefCell::default(),
            behaviours: RefCell::default(),
            behaviour_modules: RefCell::default(),
            names: RefCell::default(),
            named: RefCell::default(),
        }
    }

    pub(crate) fn add_main(&self, handlers: Rc<Handlers>) {
        self.mains.borrow_mut().push(handlers);
    }

    pub(crate) fn mains(&self) -> Vec<Rc<Handlers>> {
        self.mains.borrow().clone()
    }

    pub(crate) fn add_scene(&self, name: String, handlers: Rc<Handlers>) {
        self.scenes.borrow_mut().insert(name, handlers);
    }

    pub(crate) fn scene(&self, name: &str) -> Option<Rc<Handlers>> {
        self.scenes.borrow().get(name).cloned()
    }

    pub(crate) fn scene_names(&self) -> Vec<String> {
        self.scenes.borrow().keys().cloned().collect()
    }

    /// `by_definition` has the names of each entity definition's.
    pub(crate) fn set_behaviours(
        &self,
        modules: FxHashMap<String, Rc<Handlers>>,
        by_definition: &[Vec<String>],
    ) {
        let of_definition =
            |names: &Vec<String>| names.iter().filter_map(|name| modules.get(name).cloned()).collect();
        self.behaviours.replace(by_definition.iter().map(of_definition).collect());
        self.behaviour_modules.replace(modules);
    }

    pub(crate) fn behaviour(&self, name: &str) -> Option<Rc<Handlers>> {
        self.behaviour_modules.borrow().get(name).cloned()
    }

    pub(crate) fn any_behaviour_has(&self, handler_name: HandlerName) -> bool {
        self.behaviour_modules.borrow().values().any(|behaviour| behaviour.get(handler_name).is_some())
    }

    /// Those of each entity definition, by its index.
    pub(crate) fn behaviours(&self) -> Ref<'_, [Rc<[Rc<Handlers>]>]> {
        Ref::map(self.behaviours.borrow(), Vec::as_slice)
    }

    pub(crate) fn name_of(&self, function: &Function) -> Option<String> {
        self.names.borrow().get(&function.to_pointer().addr()).cloned()
    }

    /// With the pack that it belongs to.
    pub(crate) fn named(&self, name: &str) -> Option<(PackIndex, Function)> {
        self.named.borrow().get(name).cloned()
    }

    pub(crate) fn name_functions(&self, pack: PackIndex, module_name: String, module: &Value) {
        self.name_within(pack, module_name, module, 0, &mut FxHashSet::default());
    }

    /// `seen` has the tables that have been walked, so that one which many others share is walked once.
    fn name_within(
        &self,
        pack: PackIndex,
        name: String,
        value: &Value,
        depth: usize,
        seen: &mut FxHashSet<usize>,
    ) {
        match value {
            Value::Function(function) => {
                self.names.borrow_mut().entry(function.to_pointer().addr()).or_insert_with(|| name.clone());
                self.named.borrow_mut().insert(name, (pack, function.clone()));
            }
            Value::Table(table)
                if depth < MAX_NAME_DEPTH
                    && !table.is_readonly()
                    && seen.insert(table.to_pointer().addr()) =>
            {
                let named = |(key, value): (Value, Value)| {
                    let key = key.as_string().filter(|key| key.as_bytes().len() <= MAX_KEY_BYTES)?;
                    let can_hold_one = value.is_function() || value.is_table() && depth + 1 < MAX_NAME_DEPTH;
                    can_hold_one.then(|| (key.to_string_lossy(), value))
                };
                let mut fields: Vec<_> = table.pairs().flatten().filter_map(named).collect();
                fields.sort_by(|a, b| a.0.cmp(&b.0));
                for (key, value) in fields {
                    self.name_within(pack, format!("{name}/{key}"), &value, depth + 1, seen);
                }
            }
            _ => {}
        }
    }
}
