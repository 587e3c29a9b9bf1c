//! The whole state of a game as bytes, and back. It holds no code, definitions or cosmetics.

use std::sync::Arc;

use coinop_packs::Problem;
use mlua::{Error, Table, Value};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Result, Versions,
    data::{Graph, Impure, Source},
    game::{Game, Stage},
    lua::raw::{MOST_ENTRIES, Scanned, scan},
    program::GAME,
    run_log::Journal,
    state::{Core, Scene},
};

/// The most table entries in a mod's `state`, and in its `save`. The game may have more.
const MOD_ENTRIES: usize = 250_000;
/// A mod that is switched off loses a larger `state` than this, which would slow every later snapshot.
const IDLE_MOD_ENTRIES: usize = 20_000;
/// Above this many bytes a restore collects garbage, which a failed tick may have left charged to a pack.
const TIDY_BYTES: usize = 64 << 20;

#[derive(Clone)]
pub struct Snapshot {
    bytes: Arc<[u8]>,
    ticks: u64,
    journal: Journal,
    versions: Arc<Versions>,
}

impl Snapshot {
    /// Equal for equal states, in every process.
    pub fn hash(&self) -> u64 {
        xxh3_64(&self.bytes)
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

/// The graph's roots are each pack's `state` and `save`, each scene's data and timers' payloads, and then each
/// scene's entities.
#[derive(Serialize, Deserialize)]
struct Contents<C, S> {
    core: C,
    scenes: Vec<S>,
    packs: Vec<String>,
    graph: Graph,
}

impl Game {
    pub(crate) fn snapshot(&self) -> Result<Snapshot> {
        let graph = self.graph()?.map_err(|impure| self.blame_root(&impure, None))?;
        let (core, stages) = (self.core.borrow(), self.stages.borrow());
        let contents = Contents {
            core: &*core,
            scenes: stages.iter().map(|stage| &stage.scene).collect(),
            packs: (0..self.packs.len()).map(|pack| self.program.id(pack).to_owned()).collect(),
            graph,
        };
        let bytes = postcard::to_stdvec(&contents).map_err(Error::external)?;
        let (journal, versions) = (self.journal.borrow_mut().share(), self.versions.borrow().clone());
        Ok(Snapshot { bytes: bytes.into(), ticks: core.ticks, journal, versions })
    }

    pub(crate) fn graph(&self) -> Result<Result<Graph, Impure>> {
        let (lua, stages, landmarks) = (self.lua(), self.stages.borrow(), self.landmarks.borrow());
        let data = self.packs.iter().flat_map(|pack| [&pack.state, &pack.save]);
        let data = data.chain(stages.iter().flat_map(|stage| [&stage.data, &stage.payloads]));
        let roots = lua.create_sequence_from(data.chain(stages.iter().map(|stage| &stage.bridge.tables)))?;
        let count = roots.raw_len();
        let of_mods = 2 * (GAME + 1)..2 * self.packs.len();
        let limits: Vec<_> =
            (0..count).map(|root| if of_mods.contains(&root) { MOD_ENTRIES } else { MOST_ENTRIES }).collect();
        let scan = scan(&lua, &roots, &limits, &|table| !landmarks.definitions.contains_key(&table.address))?;
        Ok(Graph::of(scan, &landmarks, count - stages.len()))
    }

    /// Blames the `writer`, or if that is not known, whoever the data belongs to.
    pub(crate) fn blame_root(&self, impure: &Impure, writer: Option<usize>) -> Error {
        let Some(root) = impure.root.checked_sub(2 * self.packs.len()) else {
            return self.blame_data(
                writer.unwrap_or(impure.root / 2),
                ["state", "save"][impure.root % 2],
                impure,
            );
        };
        let count = self.top() + 1;
        let (stage, name) = if root < 2 * count {
            (root / 2, ["scene.data()", "timers"][root % 2])
        } else {
            (root - 2 * count, "entities")
        };
        let account = self.scene_handlers(stage).map_or(GAME, |scene| self.scene_account(stage, &scene));
        self.blame_data(writer.unwrap_or(account.max(GAME)), name, impure)
    }

    /// Nothing notes who put a value in a table, so this points at a line that names it.
    pub(crate) fn blame_data(&self, pack: usize, root: &str, impure: &Impure) -> Error {
        let message = format!(
            "`{root}{}` {}; only booleans, numbers, strings and tables of these can be kept",
            impure.path, impure.problem
        );
        let name = impure.path.rsplit('.').next().unwrap_or_default().split('[').next().unwrap_or_default();
        let find = |words: String| self.program.script_with(pack, &words);
        let place = find(format!("{root}{} =", impure.path))
            .or_else(|| find(format!("{name} =")))
            .or_else(|| find(root.into()));
        let (file, line) = place.unwrap_or(("scripts/main.lua", 1));
        self.warden.fail_in_data(pack, Problem::error(self.program.id(pack), file, line, &message));
        Error::runtime(message)
    }

    /// Packs that were not loaded then are left with nothing, and have not started.
    pub(crate) fn restore(&self, snapshot: &Snapshot) -> Result<()> {
        let Contents::<Core, Scene> { mut core, scenes, packs, graph } =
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
        let roots = graph.build(&lua, &homes.collect::<Vec<_>>(), &mut |source| self.revive(source))?;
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
        let scan = scan(&lua, &lua.create_sequence_from([state])?, &[IDLE_MOD_ENTRIES], &is_own)?;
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
