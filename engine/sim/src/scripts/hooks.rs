//! Runs a hook: each pack's `main.lua` may change the data, or cancel what it describes.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use mlua::{Error, Function, Table, Value};
use rustc_hash::FxHashMap;

use super::{calls::Calls, classes::Classes};
use crate::{
    Program, Result,
    budget::{Budget, Faults},
    pack_index::PackIndex,
    sandbox::{Handlers, Registry, Sandbox, Vm},
};

pub(crate) struct Hooks {
    program: Arc<Program>,
    faults: Rc<Faults>,
    vm: Rc<Vm>,
    registry: Rc<Registry>,
    calls: Rc<Calls>,
    classes: Rc<Classes>,
    /// By the hook's id, for those that have run.
    declared: RefCell<FxHashMap<String, Rc<[FieldRule]>>>,
}

/// What one field of a hook's data must hold.
struct FieldRule {
    name: String,
    /// As a declaration writes it, such as `number` or `table?`.
    wanted: String,
}

impl Hooks {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        sandbox: &Sandbox,
        calls: &Rc<Calls>,
        classes: &Rc<Classes>,
    ) -> Self {
        Self {
            program: program.clone(),
            faults: budget.faults.clone(),
            vm: sandbox.vm.clone(),
            registry: sandbox.registry.clone(),
            calls: calls.clone(),
            classes: classes.clone(),
            declared: RefCell::default(),
        }
    }

    /// Leaves the handlers' changes in `data`. False when one of them cancelled.
    pub(crate) fn run(&self, owner: PackIndex, hook: &str, data: &Table) -> Result<bool> {
        let rules = self.declared_rules(hook).unwrap_or_else(|| rules_like(data).into());
        if let Some(breach) = first_breach(&rules, data)? {
            return Err(Error::runtime(format!("the data of `{hook}` has {breach}")));
        }
        let mut latest = data.clone();
        for main in self.registry.mains() {
            let Some(handler) = main.hooks.get(hook) else { continue };
            let Some(changed) = self.call(&main, handler, owner, &latest)? else { return Ok(false) };
            if let Some(breach) = first_breach(&rules, &changed)? {
                let line = handler.info().line_defined.unwrap_or(0) as u32;
                let message = format!("this handler of `{hook}` left {breach}");
                return Err(self.faults.fail_at(main.pack, main.pack, &main.file, line, &message));
            }
            latest = changed;
        }
        if latest != *data {
            data.clear()?;
            latest.for_each(|key: Value, value: Value| data.raw_set(key, value))?;
        }
        Ok(true)
    }

    /// Another pack works on a copy, and what it leaves is copied again, so that no two packs ever hold one table.
    fn call(
        &self,
        main: &Handlers,
        handler: &Function,
        owner: PackIndex,
        data: &Table,
    ) -> Result<Option<Table>> {
        let is_owner = main.pack == owner;
        let lent: Table = if is_owner {
            data.clone()
        } else {
            self.vm.prelude().copy_for(data, false, self.classes.chooser(main.pack)?)?
        };
        if self.calls.call(main.pack, handler, &lent)? == Value::Boolean(false) {
            return Ok(None);
        }
        if is_owner {
            return Ok(Some(lent));
        }
        // The handler's pack pays for this copy, since it chose how much there is. One that is off gives nil.
        let copied = self.calls.call(
            main.pack,
            self.vm.prelude().copier(),
            (&lent, false, self.classes.chooser(owner)?),
        )?;
        Ok(Some(copied.as_table().cloned().unwrap_or(lent)))
    }

    fn declared_rules(&self, hook: &str) -> Option<Rc<[FieldRule]>> {
        if let Some(rules) = self.declared.borrow().get(hook) {
            return Some(rules.clone());
        }
        let fields = self.program.content().def("base:hooks", hook)?.get("fields")?.as_object()?;
        let rule = |(name, wanted): (&String, &serde_json::Value)| {
            Some(FieldRule { name: name.clone(), wanted: wanted.as_str()?.to_owned() })
        };
        let rules: Rc<[FieldRule]> = fields.iter().filter_map(rule).collect();
        self.declared.borrow_mut().insert(hook.to_owned(), rules.clone());
        Some(rules)
    }
}

/// Where a hook declares no fields, each keeps the type that it came with.
fn rules_like(data: &Table) -> Vec<FieldRule> {
    let rule = |(key, value): (Value, Value)| {
        Some(FieldRule { name: key.as_string()?.to_string_lossy(), wanted: type_of(&value).to_owned() })
    };
    let mut rules: Vec<FieldRule> = data.pairs().flatten().filter_map(rule).collect();
    rules.sort_by(|a, b| a.name.cmp(&b.name));
    rules
}

fn first_breach(rules: &[FieldRule], data: &Table) -> Result<Option<String>> {
    for FieldRule { name, wanted } in rules {
        let value: Value = data.raw_get(name.as_str())?;
        let is_optional = wanted.ends_with('?');
        let wanted = wanted.trim_end_matches('?');
        let found = type_of(&value);
        let fits = if value.is_nil() { is_optional } else { wanted == "any" || wanted == found };
        if !fits {
            let wanted = if wanted == "any" { "a value".to_owned() } else { format!("a {wanted}") };
            return Ok(Some(format!("`{name}` as {}, where it must be {wanted}", described(found))));
        }
    }
    Ok(None)
}

const NOT_FINITE: &str = "number that is not finite";

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Number(number) if !number.is_finite() => NOT_FINITE,
        Value::Integer(_) => "number",
        other => other.type_name(),
    }
}

fn described(type_name: &str) -> String {
    if type_name == "nil" { type_name.to_owned() } else { format!("a {type_name}") }
}
