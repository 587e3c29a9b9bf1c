//! Each pack's `save` as JSON. A section is written again only when it has changed.

use std::sync::Arc;

use mlua::Value;
use serde_json::Value as Json;

use crate::{
    Result, Save,
    costs::Shares,
    data::{LARGE_ENTRIES, Strictness, measured_json, plain_digest},
    game::Game,
    limits::{MAX_ENTRIES, MAX_SAVES_BYTES},
    program::GAME,
};

/// A pack's `save` when it was last read.
#[derive(Clone)]
pub(crate) struct Section {
    json: Arc<Json>,
    bytes: usize,
    /// Nothing when it cannot be told cheaply whether it has changed.
    digest: Option<u128>,
    entries: usize,
}

impl Game {
    /// The section of each pack that has started.
    pub(crate) fn save(&self) -> Result<Save> {
        let mut save = Save::new();
        let mut bytes = 0;
        let mut bytes_of_mods = Shares::default();
        for pack in 0..self.packs.len() {
            let id = self.program.id(pack);
            if !self.core.borrow().started.contains(id) {
                continue;
            }
            let section = self.charged(|| self.section(pack), |_| Shares::all_of(pack))??;
            if !self.warden.is_off(pack) {
                bytes += section.bytes;
                if pack > GAME {
                    bytes_of_mods.add(pack, section.bytes as f64);
                }
            }
            save.insert(id.to_owned(), section.json);
        }
        if bytes > MAX_SAVES_BYTES {
            let limit = MAX_SAVES_BYTES >> 20;
            let message =
                format!("the saves of all packs are over the limit of {limit} MiB, and this is the largest");
            self.warden.fail_for_size(bytes_of_mods.largest(), &message);
            return Err(mlua::Error::runtime(message));
        }
        Ok(save)
    }

    /// Whether reading the save takes long enough to be done less often.
    pub(crate) fn has_large_save(&self) -> bool {
        self.packs
            .iter()
            .any(|pack| pack.saved.borrow().as_ref().is_some_and(|it| it.entries > LARGE_ENTRIES))
    }

    fn section(&self, pack: usize) -> Result<Section> {
        let lua = self.lua();
        let landmarks = self.landmarks.borrow();
        let data = &self.packs[pack];
        let digest = plain_digest(&lua, &landmarks, &data.save, MAX_ENTRIES)?;
        let (digest, entries) = digest.map_or((None, 0), |digest| (Some(digest.hash), digest.entries));
        if let Some(last) =
            data.saved.borrow().as_ref().filter(|last| digest.is_some() && last.digest == digest)
        {
            return Ok(last.clone());
        }
        let written = measured_json(&lua, &landmarks, &Value::Table(data.save.clone()), Strictness::Save)?;
        let (json, bytes) = written.map_err(|impure| self.blame_data(pack, "save", &impure))?;
        let section = Section { json: Arc::new(json), bytes, digest, entries };
        data.saved.replace(Some(section.clone()));
        Ok(section)
    }
}
