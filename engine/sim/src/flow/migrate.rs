//! Brings a save up to date with the packs that read it: ids that were renamed, then each pack's `migrations`.

use std::sync::Arc;

use coinop_packs::{Content, Pack};
use mlua::Value;
use serde_json::{Map, Value as Json};

use crate::{
    Result, Save, Versions,
    data::{Strictness, from_json, to_json},
    game::Game,
};

/// Whether starting from this save could change it on this pack's account, before anyone has played.
pub fn is_outdated(pack: &Pack, save: &Save, versions: &Versions) -> bool {
    let names_an_old_id = || {
        let text = serde_json::to_string(save).unwrap_or_default();
        pack.manifest().renamed.keys().any(|old| text.contains(&format!("\"{}:{old}\"", pack.id())))
    };
    versions.get(pack.id()).is_some_and(|version| *version < pack.manifest().version)
        || !pack.manifest().renamed.is_empty() && names_an_old_id()
}

impl Game {
    /// `new` are the packs that have just been given their sections.
    pub(super) fn migrate(&self, new: &[usize]) -> Result<()> {
        let running = || (0..self.packs.len()).filter(|pack| !self.warden.is_off(*pack));
        let present = |pack: usize| &self.program.pack(pack).manifest().version;
        let written = |pack: usize| self.versions.borrow().get(self.program.id(pack)).cloned();
        let behind: Vec<_> = running()
            .filter_map(|pack| Some((pack, written(pack).filter(|it| it < present(pack))?)))
            .collect();
        if new.is_empty() && behind.is_empty() {
            return Ok(());
        }
        if running().any(|pack| !self.program.pack(pack).manifest().renamed.is_empty()) {
            running().try_for_each(|pack| self.rename_ids(pack))?;
        }
        let mains = self.mains();
        for (pack, written) in behind.iter().filter(|(pack, _)| !self.packs[*pack].save.is_empty()) {
            let steps = mains.iter().filter(|main| main.pack == *pack).flat_map(|main| &main.migrations);
            for (_, step) in steps.filter(|(version, _)| version > written) {
                self.on_stage(self.home(), || self.call(*pack, step, ()))?;
            }
        }
        // The version of a section never goes down, or going back to an older pack and on again would repeat a migration.
        let versions = running().map(|pack| {
            (
                self.program.id(pack).to_owned(),
                written(pack)
                    .filter(|it| it > present(pack) && !self.packs[pack].save.is_empty())
                    .unwrap_or(present(pack).clone()),
            )
        });
        let versions: Vec<_> = versions.collect();
        Arc::make_mut(&mut self.versions.borrow_mut()).extend(versions);
        Ok(())
    }

    fn rename_ids(&self, pack: usize) -> Result<()> {
        let (lua, save) = (self.lua(), &self.packs[pack].save);
        // What is not plain data is reported when the save is next read.
        let Ok(old) = to_json(&lua, &self.landmarks.borrow(), &Value::Table(save.clone()), Strictness::Save)?
        else {
            return Ok(());
        };
        let new = renamed(&old, self.program.content());
        if new == old {
            return Ok(());
        }
        save.clear()?;
        self.fill_save(pack, &new)
    }

    pub(super) fn fill_save(&self, pack: usize, section: &Json) -> Result<()> {
        let Value::Table(section) = from_json(&self.lua(), section)? else { return Ok(()) };
        section.for_each(|key: Value, value: Value| self.packs[pack].save.raw_set(key, value))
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
                let name = Some(content.current_id(key))
                    .filter(|it| !old.contains_key(&**it) && !new.contains_key(&**it));
                new.insert(name.map_or_else(|| key.clone(), Into::into), renamed(item, content));
            }
            new.into()
        }
        other => other.clone(),
    }
}
