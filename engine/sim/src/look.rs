//! What a bot, a test or the save file sees of a game.

use coinop_ui::WidgetInfo;
use coinop_world::EntityId;
use mlua::{Table, Value};
use serde::Serialize;

use crate::{
    Result, Save,
    data::{Strictness, to_json},
    entities::scoped,
    game::{Game, PackData},
    state::Scene,
    tools::EntityRef,
};

#[derive(Debug, Serialize)]
pub struct Look {
    /// The top scene, as "pack:name".
    pub scene: Option<String>,
    pub hash: u64,
    /// The top scene's.
    pub data: serde_json::Value,
    pub state: Save,
    pub save: Save,
    /// Those of every scene that shows.
    pub entities: Vec<EntityInfo>,
    pub widgets: Vec<WidgetInfo>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct EntityInfo {
    pub def: String,
    pub x: f64,
    pub y: f64,
    #[serde(skip)]
    pub entity: EntityRef,
}

impl Game {
    pub(crate) fn look(&self, widgets: Vec<WidgetInfo>) -> Result<Look> {
        let scene = self.stage(self.top()).scene.name.clone();
        let data = Value::Table(self.stage(self.top()).data.clone());
        let data =
            to_json(&self.lua(), &self.landmarks.borrow(), &data, Strictness::Readable)?.unwrap_or_default();
        Ok(Look {
            scene,
            data,
            hash: self.snapshot()?.hash(),
            state: self.sections(|pack| &pack.state, Strictness::Readable)?,
            save: self.sections(|pack| &pack.save, Strictness::Readable)?,
            entities: (self.backmost()..=self.top()).flat_map(|stage| self.entities(stage)).collect(),
            widgets,
        })
    }

    /// One table of each pack that has started, by the pack's id.
    pub(crate) fn sections(&self, pick: fn(&PackData) -> &Table, strictness: Strictness) -> Result<Save> {
        let mut sections = Save::new();
        for (index, pack) in self.packs.iter().enumerate() {
            let id = self.program.id(index);
            if self.core.borrow().started.contains(id) {
                let json = to_json(
                    &self.lua(),
                    &self.landmarks.borrow(),
                    &Value::Table(pick(pack).clone()),
                    strictness,
                )?;
                sections
                    .insert(id.to_owned(), json.map_err(|impure| self.blame_data(index, "save", &impure))?);
            }
        }
        Ok(sections)
    }

    fn entities(&self, stage: usize) -> Vec<EntityInfo> {
        let Scene { world, serial, .. } = &self.stage(stage).scene;
        let info = |(index, id): (usize, &EntityId)| {
            let [x, y] = world.position(&self.program.catalog, *id)?;
            Some(EntityInfo {
                def: world.key_at(index).split_once('/')?.1.to_owned(),
                x,
                y,
                entity: EntityRef(scoped(*serial, id.0.into())),
            })
        };
        world.ids().iter().enumerate().filter_map(info).collect()
    }
}
