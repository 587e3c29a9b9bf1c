//! What each mod of a game adds, patches and handles.

use std::collections::BTreeMap;

use coinop_packs::{Content, Explained, Pack, PatchAction, Problem};
use coinop_sim::{Watchdog, read_handlers};
use serde::Serialize;
use serde_json::Value;

use crate::game_sources::LoadedPacks;

/// A definition is named as a patch would target it, such as `enemies/maze:wasp`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ModChanges {
    pub id: String,
    pub name: String,
    pub version: String,
    /// Its kinds, as `kinds/pack:name`, and its definitions.
    pub added: Vec<String>,
    /// In other packs' definitions, with those that inherit the field.
    pub patched: Vec<PatchedField>,
    pub deleted: Vec<String>,
    pub hooks: Vec<String>,
    pub events: Vec<String>,
    /// Those of its `main.lua` that the engine calls, such as `tick`.
    pub handlers: Vec<&'static str>,
    /// Its errors and its conflicts. A mod that does not load changes nothing.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PatchedField {
    pub definition: String,
    pub field: String,
    pub action: PatchAction,
    /// As the patch has it.
    pub value: Value,
}

impl ModChanges {
    /// Those of each mod, in load order, and then those that were left out. None if the game does not load. It runs
    /// every module, and so needs a 16 MiB stack.
    pub fn of_each(loaded: &LoadedPacks, watchdog: &Watchdog) -> Option<Vec<Self>> {
        let program = loaded.program.as_ref()?;
        let content = program.content();
        let mut by_id: BTreeMap<&str, Self> = BTreeMap::new();
        // `base` and the game come first, and of two copies of a mod the one that loaded counts.
        for pack in content.mods().iter().chain(loaded.packs.iter().skip(2)) {
            by_id.entry(pack.id()).or_insert_with(|| Self::new(pack, &loaded.problems));
        }
        add_definitions(content, &mut by_id);
        // A game whose own modules fail still has definitions to show.
        for (id, handlers) in read_handlers(program, watchdog).unwrap_or_default() {
            let Some(changes) = by_id.get_mut(id.as_str()) else { continue };
            match handlers {
                Ok(handlers) => {
                    changes.hooks.extend(handlers.hooks);
                    changes.events.extend(handlers.events);
                    changes.handlers = handlers.main;
                }
                Err(fault) => changes.problems.push(fault.problem),
            }
        }
        let mut all: Vec<Self> = by_id.into_values().collect();
        all.sort_by_key(|changes| content.position(&changes.id).unwrap_or(usize::MAX));
        Some(all)
    }

    fn new(pack: &Pack, problems: &[Problem]) -> Self {
        Self {
            id: pack.id().into(),
            name: pack.manifest().name.clone(),
            version: pack.manifest().version.to_string(),
            problems: problems.iter().filter(|problem| problem.pack == pack.id()).cloned().collect(),
            ..Self::default()
        }
    }
}

impl PatchedField {
    /// Such as `health: multiply 2`.
    pub fn operation(&self) -> String {
        match self.action {
            PatchAction::Unset => format!("{}: unset", self.field),
            action => format!("{}: {action} {}", self.field, self.value),
        }
    }
}

fn add_definitions(content: &Content, by_id: &mut BTreeMap<&str, ModChanges>) {
    for kind in content.kinds().map(|kind| kind.name()) {
        if let Some(changes) = by_id.get_mut(owner(kind)) {
            changes.added.push(format!("kinds/{kind}"));
        }
        // A file that is named in place of a reference is a definition too, but nobody wrote it.
        for id in content.ids(kind).filter(|id| !id.contains('/')) {
            let definition = target(content, kind, id);
            for Explained { path, steps, .. } in content.explain(kind, id).unwrap_or_default() {
                for step in steps {
                    let is_patch = !matches!(step.action, PatchAction::Define | PatchAction::Default);
                    if is_patch
                        && step.pack != owner(id)
                        && let Some(changes) = by_id.get_mut(step.pack.as_str())
                    {
                        changes.patched.push(PatchedField {
                            definition: definition.clone(),
                            field: path.clone(),
                            action: step.action,
                            value: step.value,
                        });
                    }
                }
            }
            if let Some(changes) = by_id.get_mut(owner(id)) {
                changes.added.push(definition);
            }
        }
    }
    for (kind, id, pack) in content.deletions() {
        if let Some(changes) = by_id.get_mut(pack) {
            changes.deleted.push(target(content, kind, id));
        }
    }
}

fn owner(full_id: &str) -> &str {
    full_id.split_once(':').map_or(full_id, |(pack, _)| pack)
}

/// With the kind named as the game would write it.
fn target(content: &Content, kind: &str, id: &str) -> String {
    let bare = kind.split_once(':').map_or(kind, |(_, name)| name);
    let is_bare_enough = content.kind_name(content.game().id(), bare) == Some(kind);
    format!("{}/{id}", if is_bare_enough { bare } else { kind })
}
