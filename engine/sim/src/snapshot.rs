//! The whole state of a game as bytes, and back. It holds no code, definitions or cosmetics.

use std::sync::Arc;

use mlua::{Error, Table, Value};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Result, Versions,
    data::{Graph, Part, Source},
    game::{Game, Stage},
    limits::MAX_IDLE_STATE_ENTRIES,
    lua::raw::{Scanned, scan},
    roots::Data,
    run_log::Journal,
    state::{Core, Scene},
};

/// In the time of a snapshot, an entity counts as this many entries of a table.
const ENTRIES_AN_ENTITY: f64 = 2.0;
/// Above this many bytes a restore collects garbage, which a failed tick may have left charged to a pack.
const TIDY_BYTES: usize = 64 << 20;

#[derive(Clone)]
pub struct Snapshot {
    bytes: Arc<[u8]>,
    /// The large roots, whose hashes are among the bytes.
    parts: Vec<Arc<Part>>,
    ticks: u64,
    journal: Journal,
    versions: Arc<Versions>,
}

impl Snapshot {
    /// Equal for equal states, in every process.
    pub fn hash(&self) -> u64 {
        xxh3_64(&self.bytes)
    }

    pub fn tick(&self) -> crate::Tick {
        crate::Tick(self.ticks())
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.bytes.len() + self.parts.iter().map(|part| part.bytes.len()).sum::<usize>()
    }
}

/// The graph's roots are each pack's `state` and `save`, each scene's data and timers' payloads, and then each
/// scene's entities.
#[derive(Serialize, Deserialize)]
struct Contents<C, S, G> {
    core: C,
    scenes: Vec<S>,
    packs: Vec<String>,
    graph: G,
    /// The index and the hash of each root that is kept apart.
    apart: Vec<(usize, u64)>,
}

impl Game {
    pub(crate) fn snapshot(&self) -> Result<Snapshot> {
        let take = || -> Result<(Snapshot, Data)> {
            let data = self.read_data()?;
            Ok((self.encode(&data)?, data))
        };
        let shares = |taken: &Result<(Snapshot, Data)>| {
            let Ok((_, data)) = taken else { return Default::default() };
            let mut shares = self.data_shares(data, None);
            self.last_data_shares.replace(shares.clone());
            for stage in 0..=self.top() {
                for (pack, entities) in self.entity_shares(stage).iter() {
                    shares.add(pack, entities * ENTRIES_AN_ENTITY);
                }
            }
            shares
        };
        Ok(self.charged(take, shares)??.0)
    }

    fn encode(&self, data: &Data) -> Result<Snapshot> {
        let graph = data.graph.as_ref().map_err(|impure| self.blame_root(data, impure))?;
        let core = self.core.borrow();
        let stages = self.stages.borrow();
        let contents = Contents {
            core: &*core,
            scenes: stages.iter().map(|stage| &stage.scene).collect(),
            packs: (0..self.packs.len()).map(|pack| self.program.id(pack).to_owned()).collect(),
            graph,
            apart: data.apart.iter().map(|(root, _, part)| (*root, part.hash)).collect(),
        };
        Ok(Snapshot {
            bytes: postcard::to_stdvec(&contents).map_err(Error::external)?.into(),
            parts: data.apart.iter().map(|(.., part)| part.clone()).collect(),
            ticks: core.ticks,
            journal: self.journal.borrow_mut().share(),
            versions: self.versions.borrow().clone(),
        })
    }

    /// Packs that were not loaded then are left with nothing, and have not started.
    pub(crate) fn restore(&self, snapshot: &Snapshot) -> Result<()> {
        let Contents::<Core, Scene, Graph> { mut core, scenes, packs, graph, apart } =
            postcard::from_bytes(&snapshot.bytes).map_err(Error::external)?;
        let lua = self.lua();
        core.started.retain(|id| self.program.index(id).is_some());
        *self.core.borrow_mut() = core;
        self.journal.replace(snapshot.journal.clone());
        self.versions.replace(snapshot.versions.clone());
        self.changes.borrow_mut().clear();
        self.run_options.take();

        let mut before = self.stages.take();
        for mut scene in scenes {
            scene.world.rebind(&self.program.catalog);
            let mut stage = Stage::new(&lua, scene, lua.create_table()?)?;
            if let Some(old) = before.iter_mut().find(|old| old.scene.serial == stage.scene.serial) {
                stage.motion = std::mem::take(&mut old.motion);
            }
            self.stages.borrow_mut().push(stage);
        }
        for pack in &self.packs {
            pack.state.clear()?;
            pack.save.clear()?;
        }
        let home = |id: &String| self.program.index(id).map(|pack| &self.packs[pack]);
        let homes = packs
            .iter()
            .map(home)
            .flat_map(|pack| [pack.map(|p| p.state.clone()), pack.map(|p| p.save.clone())]);
        let homes: Vec<Option<Table>> = homes.collect();
        let roots = graph.build(&lua, &homes, &mut |source| self.revive(source))?;
        for ((root, _), part) in apart.into_iter().zip(&snapshot.parts) {
            part.graph()?.build(&lua, &homes[root..=root], &mut |source| self.revive(source))?;
        }
        for (stage, roots) in self.stages.borrow_mut().iter_mut().zip(roots[2 * packs.len()..].chunks(2)) {
            if let [Value::Table(data), Value::Table(payloads)] = roots {
                (stage.data, stage.payloads) = (data.clone(), payloads.clone());
            }
        }
        self.current.set(self.top());
        self.apply_off();
        drop(before);
        if lua.used_memory() > TIDY_BYTES { lua.gc_collect() } else { Ok(()) }
    }

    pub(crate) fn drop_large_state(&self, pack: usize) -> Result<()> {
        let (lua, state, landmarks) = (self.lua(), &self.packs[pack].state, self.landmarks.borrow());
        let is_own =
            |table: &Scanned| table.entity.is_none() && !landmarks.definitions.contains_key(&table.address);
        let scan = scan(&lua, &lua.create_sequence_from([state])?, &[MAX_IDLE_STATE_ENTRIES], &is_own)?;
        if scan.too_large.is_some() { state.clear() } else { Ok(()) }
    }

    fn revive(&self, source: &Source) -> Result<Table> {
        match source {
            Source::Entity(number) => match self.handle_of(*number) {
                Some(handle) => self.table_of(handle.stage, handle.id),
                None => self.new_entity_table(*number, "", false),
            },
            Source::Removed { number, key } => self.new_entity_table(*number, key, false),
            Source::Definition(path) => {
                self.definition_at(path)?.map_or_else(|| self.lua().create_table(), Ok)
            }
            Source::Plain => self.lua().create_table(),
        }
    }
}
