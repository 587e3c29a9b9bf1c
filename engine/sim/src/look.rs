//! What a bot or a test sees of a game.

use std::collections::BTreeMap;

use coinop_ui::WidgetInfo;
use coinop_world::EntityId;
use mlua::{Table, Value};
use serde::Serialize;

use crate::{
    Result,
    data::{Strictness, to_json},
    entities::scoped,
    game::{Game, PackData},
    state::Scene,
    tools::EntityRef,
};

/// By the id of each pack that has started.
type Sections = BTreeMap<String, serde_json::Value>;

#[derive(Debug, Serialize)]
pub struct Look {
    /// The top scene, as "pack:name".
    pub scene: Option<String>,
    pub hash: u64,
    /// The top scene's.
    pub data: serde_json::Value,
    pub state: Sections,
    pub save: Sections,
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
            state: self.sections(|pack| &pack.state)?,
            save: self.sections(|pack| &pack.save)?,
            entities: (self.backmost()..=self.top()).flat_map(|stage| self.entities(stage)).collect(),
            widgets,
        })
    }

    fn sections(&self, pick: fn(&PackData) -> &Table) -> Result<Sections> {
        let mut sections = Sections::new();
        for (index, pack) in self.packs.iter().enumerate() {
            let id = self.program.id(index);
            if self.core.borrow().started.contains(id) {
                let table = Value::Table(pick(pack).clone());
                let json = to_json(&self.lua(), &self.landmarks.borrow(), &table, Strictness::Readable)?;
                sections.insert(id.to_owned(), json.unwrap_or_default());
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
