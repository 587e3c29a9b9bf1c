//! What a bot or a test sees of a game.

use std::collections::BTreeMap;

use coinop_ui::WidgetInfo;
use mlua::{Table, Value};
use serde::Serialize;
use serde_json::Value as Json;

use super::inspect::{EntityInfo, Inspector};
use crate::{Result, game::GameParts};

/// By the id of each pack that has started.
type Sections = BTreeMap<String, Json>;

#[derive(Debug, Serialize)]
pub struct Look {
    /// The top scene, as "pack:name".
    pub scene: Option<String>,
    pub hash: u64,
    /// The top scene's.
    pub data: Json,
    pub state: Sections,
    pub save: Sections,
    /// Those of every scene that shows.
    pub entities: Vec<EntityInfo>,
    pub widgets: Vec<WidgetInfo>,
}

pub(crate) fn look(game: &GameParts, widgets: Vec<WidgetInfo>) -> Result<Look> {
    let readable = |table: &Table| game.sandbox.vm.readable(&Value::Table(table.clone()));
    let scene = game.state.scenes.top().name().map(str::to_owned);
    let data = readable(game.state.scenes.top().data())?;
    let hash = game.snapshots.codec.take()?.hash();
    let mut state = Sections::new();
    let mut save = Sections::new();
    for pack in game.program.packs().filter(|pack| game.pack_status.has_started(*pack)) {
        let id = game.program.id(pack);
        state.insert(id.to_owned(), readable(game.sandbox.pack_tables.state(pack))?);
        save.insert(id.to_owned(), readable(game.sandbox.pack_tables.save(pack))?);
    }
    Ok(Look { scene, hash, data, state, save, entities: Inspector::new(game).entities(), widgets })
}
