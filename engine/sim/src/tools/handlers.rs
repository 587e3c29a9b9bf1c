//! What each pack's modules offer to handle.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};

use coinop_packs::Version;

use crate::{Fault, Program, Start, Watchdog, game::GameParts, instance::Instance, setup::Setup};

/// Hooks and events are named in full.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PackHandlers {
    /// Those of its `main.lua` that the engine calls, such as `tick`.
    pub main: Vec<&'static str>,
    pub hooks: BTreeSet<String>,
    pub events: BTreeSet<String>,
}

/// By pack id. It runs the modules, and no handler. A mod whose modules fail has that fault in place of its handlers.
pub fn read_handlers(
    program: &Arc<Program>,
    watchdog: &Watchdog,
) -> Result<BTreeMap<String, Result<PackHandlers, Fault>>, Fault> {
    let mut failed = BTreeMap::new();
    let instance = loop {
        let off: Vec<String> = failed.keys().cloned().collect();
        match Instance::load(program.clone(), Rc::new(Setup::silent(watchdog, &Start::default())), &off) {
            Ok(instance) => break instance,
            Err(fault) if fault.is_mod && !off.contains(&fault.pack) => {
                failed.insert(fault.pack.clone(), Err(fault));
            }
            Err(fault) => return Err(fault),
        }
    };
    let registry = &instance.game().sandbox.registry;
    let mut found = BTreeMap::<&str, PackHandlers>::new();
    for main in registry.mains() {
        let handlers = found.entry(program.id(main.pack)).or_default();
        handlers.main.extend(main.names());
        handlers.hooks.extend(main.hooks.keys().cloned());
        handlers.events.extend(main.on.keys().cloned());
    }
    for scene in registry.scene_names().iter().filter_map(|name| registry.scene(name)) {
        found.entry(program.id(scene.pack)).or_default().events.extend(scene.on.keys().cloned());
    }
    Ok(found.into_iter().map(|(id, handlers)| (id.to_owned(), Ok(handlers))).chain(failed).collect())
}

/// For each pack that is on, the version of its newest migration if it has any.
pub(crate) fn latest_migrations(game: &GameParts) -> BTreeMap<String, Option<Version>> {
    let mains = game.sandbox.registry.mains();
    let latest = |pack| Some(mains.iter().find(|main| main.pack == pack)?.migrations.last()?.0.clone());
    game.pack_status.packs_on().map(|pack| (game.program.id(pack).to_owned(), latest(pack))).collect()
}
