//! The Lua tables from which all of a game's data is reached: reading them, rebuilding them, and whose they are.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use coinop_world::EntityId;
use mlua::{Table, Value};
use rustc_hash::FxHashSet;

use crate::{
    Program, Result,
    budget::{Budget, Faults, Shares},
    data::{Flaw, Graph, LARGE_ENTRIES, LargeRoot, NotPlain, ObjectKind, TableOrigin, plain_digest},
    entities::{EntityParts, EntityTables},
    limits::{MAX_ENTRIES, MAX_MOD_STATE_ENTRIES},
    lua::raw::{self, BYTES_AN_ENTRY, Item, Scan},
    pack_index::{GAME, PackIndex},
    sandbox::{Definitions, PackTables, Sandbox, Vm},
    scripts::{Classes, Scripts},
    state::{Attribution, GameState, SceneStack, wrong_number},
};

struct Root {
    /// As a script would write it.
    name: &'static str,
    table: Table,
    /// The pack that answers for it, unless more is known.
    owner: PackIndex,
    limit: usize,
}

/// A root that is encoded by itself.
#[derive(Clone)]
struct Apart {
    index: usize,
    entries: usize,
    encoded: Arc<LargeRoot>,
}

/// All of a game's Lua data.
pub(super) struct LuaData {
    roots: Vec<Root>,
    /// It has nil in place of each root that is kept apart.
    graph: Result<Graph, NotPlain>,
    apart: Vec<Apart>,
    scan: Scan,
}

pub(crate) struct Roots {
    program: Arc<Program>,
    faults: Rc<Faults>,
    vm: Rc<Vm>,
    definitions: Rc<Definitions>,
    pack_tables: Rc<PackTables>,
    scenes: Rc<SceneStack>,
    attribution: Rc<Attribution>,
    classes: Rc<Classes>,
    tables: Rc<EntityTables>,
    /// Those of the last snapshot, which are shared for as long as they do not change.
    last_apart: RefCell<Vec<Apart>>,
}

impl LuaData {
    /// Each after its index among the roots.
    pub(super) fn large_roots(&self) -> impl Iterator<Item = (usize, &Arc<LargeRoot>)> {
        self.apart.iter().map(|apart| (apart.index, &apart.encoded))
    }
}

impl Roots {
    pub(super) fn new(
        program: &Arc<Program>,
        budget: &Budget,
        sandbox: &Sandbox,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
    ) -> Self {
        Self {
            program: program.clone(),
            faults: budget.faults.clone(),
            vm: sandbox.vm.clone(),
            definitions: sandbox.definitions.clone(),
            pack_tables: sandbox.pack_tables.clone(),
            scenes: state.scenes.clone(),
            attribution: state.attribution.clone(),
            classes: scripts.classes.clone(),
            tables: entities.tables.clone(),
            last_apart: RefCell::default(),
        }
    }

    pub(super) fn read(&self) -> Result<LuaData> {
        let lua = self.vm.lua();
        let known_tables = self.vm.known_tables();
        let roots = self.list();
        let mut large = Vec::new();
        for (index, root) in roots[..2 * self.program.packs().len()].iter().enumerate() {
            let digest = plain_digest(&lua, &known_tables, &root.table, root.limit)?;
            large
                .extend(digest.filter(|digest| digest.entries > LARGE_ENTRIES).map(|digest| (index, digest)));
        }
        let scan_without = |left_out: &[usize]| {
            let listed = lua.create_table()?;
            for (index, root) in roots.iter().enumerate().filter(|(index, _)| !left_out.contains(index)) {
                listed.raw_seti(index + 1, &root.table)?;
            }
            let limits: Vec<usize> = roots.iter().map(|root| root.limit).collect();
            raw::scan(&lua, &listed, &limits, &|table| known_tables.definition(table.address).is_none())
        };
        let mut scan = scan_without(&large.iter().map(|(index, _)| *index).collect::<Vec<_>>())?;

        // A table that two roots share must come back shared, so it needs them in one graph.
        let mut seen = FxHashSet::default();
        let others = scan.tables.iter().map(|table| table.address);
        let mut addresses = large.iter().flat_map(|(_, digest)| digest.tables.keys().copied()).chain(others);
        let stand_alone = large.is_empty() || addresses.all(|address| seen.insert(address));
        let earlier = self.last_apart.take();
        let mut apart = Vec::new();
        if stand_alone {
            for &(index, ref digest) in &large {
                let last = earlier.iter().find(|last| last.index == index).map(|last| last.encoded.clone());
                let encoded = LargeRoot::of(&lua, &known_tables, &roots[index].table, digest, last)?;
                apart.extend(encoded.map(|encoded| Apart { index, entries: digest.entries, encoded }));
            }
        }
        if apart.len() < large.len() {
            apart.clear();
            scan = scan_without(&[])?;
        }
        self.last_apart.replace(apart.clone());
        let graph = Graph::of(&mut scan, &known_tables, roots.len() - self.scenes.all().len());
        Ok(LuaData { roots, graph, apart, scan })
    }

    /// Raises a fault if something in the data cannot be kept.
    pub(super) fn graph_of<'a>(&self, data: &'a LuaData) -> Result<&'a Graph> {
        data.graph.as_ref().map_err(|value| {
            let root = &data.roots[value.root];
            let pack = match value.flaw {
                Flaw::TooManyEntries(_) => self.shares(data, Some(value.root)).largest(),
                _ => root.owner,
            };
            self.faults.fail_for_data(pack, root.name, value)
        })
    }

    /// Each pack's share of the entries, of one root or of all. A table is a mod's if it lies in that mod's data or
    /// entity, or if the mod made it.
    pub(super) fn shares(&self, data: &LuaData, only: Option<usize>) -> Shares {
        let is_counted = |root: usize| only.is_none_or(|only| only == root);
        let mut shares = Shares::default();
        for apart in data.apart.iter().filter(|apart| is_counted(apart.index)) {
            shares.add(data.roots[apart.index].owner, apart.entries as f64);
        }
        let scan = &data.scan;
        let mut inherited = vec![GAME; scan.tables.len()];
        for (index, table) in scan.tables.iter().enumerate() {
            let root = &data.roots[table.root as usize];
            let owner = match table.entity.and_then(|number| self.scenes.entity_numbered(number)) {
                Some(entity) => self.attribution.payer_of(entity.scene, entity.id),
                None if root.owner.is_mod() && matches!(root.name, "state" | "save") => root.owner,
                None => {
                    table.maker.filter(|maker| maker.is_mod()).unwrap_or(inherited[index].max(root.owner))
                }
            };
            let mut entries = table.entries.len();
            for (_, value) in &table.entries {
                match *value {
                    Item::Table(child) => inherited[child as usize] = owner,
                    Item::Text(text) => entries += scan.texts[text as usize].len() / BYTES_AN_ENTRY,
                    _ => {}
                }
            }
            if is_counted(table.root as usize) {
                shares.add(owner, entries as f64);
            }
        }
        shares
    }

    /// Describes the first thing that cannot be kept, as [`Cause::BadData`] would. It may be called in mid-script.
    /// `pending` are tables that are about to become roots.
    pub(crate) fn find_bad_data(&self, pending: &[Table]) -> Result<Option<String>> {
        for scene in self.scenes.all().iter() {
            for entry in scene.mirror().tables().pairs::<u32, Table>() {
                let (id, table) = entry?;
                let key =
                    scene.world().index_of(EntityId(id)).map_or("", |index| scene.world().key_at(index));
                if let Some(message) = wrong_number(&table, key)? {
                    return Ok(Some(message));
                }
            }
        }
        if let Err(value) = self.read()?.graph {
            return Ok(Some(value.description()));
        }
        if let Some(value) = self.find_not_plain(pending)? {
            return Ok(Some(value.description()));
        }
        for pack in self.program.packs() {
            if let Err(value) = self.pack_tables.save_as_json(pack)? {
                return Ok(Some(value.description()));
            }
        }
        Ok(None)
    }

    /// Makes the data again, once the scenes are back. `packs` are the ids of those that were loaded then, and `apart`
    /// the large roots with their indices.
    pub(super) fn rebuild(
        &self,
        packs: &[String],
        graph: &Graph,
        apart: impl Iterator<Item = (usize, Arc<LargeRoot>)>,
    ) -> Result<()> {
        let lua = self.vm.lua();
        self.pack_tables.clear()?;
        let mut targets = Vec::new();
        for pack in packs.iter().map(|id| self.program.index(id)) {
            targets.push(pack.map(|pack| self.pack_tables.state(pack).clone()));
            targets.push(pack.map(|pack| self.pack_tables.save(pack).clone()));
        }
        let metatable = |kind: &ObjectKind| self.classes.metatable(kind);
        let roots = graph.build(&lua, &targets, &mut |origin| self.table_for(origin), &metatable)?;
        for (index, large) in apart {
            large.graph()?.build(
                &lua,
                &targets[index..=index],
                &mut |origin| self.table_for(origin),
                &metatable,
            )?;
        }
        for (scene, roots) in self.scenes.all_mut().iter_mut().zip(roots[targets.len()..].chunks(2)) {
            if let [Value::Table(data), Value::Table(payloads)] = roots {
                scene.restore_tables(data.clone(), payloads.clone())?;
            }
        }
        Ok(())
    }

    fn find_not_plain(&self, tables: &[Table]) -> Result<Option<NotPlain>> {
        let lua = self.vm.lua();
        let known_tables = self.vm.known_tables();
        let listed = lua.create_sequence_from(tables)?;
        let limits = vec![MAX_ENTRIES; tables.len()];
        let mut scan =
            raw::scan(&lua, &listed, &limits, &|table| known_tables.definition(table.address).is_none())?;
        Ok(Graph::of(&mut scan, &known_tables, tables.len()).err())
    }

    /// Each pack's `state` and `save`, each scene's data and timers' payloads, and then each scene's entities.
    fn list(&self) -> Vec<Root> {
        let mut roots = Vec::new();
        for owner in self.program.packs() {
            let limit = if owner.is_mod() { MAX_MOD_STATE_ENTRIES } else { MAX_ENTRIES };
            roots.push(Root { name: "state", table: self.pack_tables.state(owner).clone(), owner, limit });
            roots.push(Root {
                name: "save",
                table: self.pack_tables.save(owner).clone(),
                owner,
                limit: MAX_ENTRIES,
            });
        }
        let mut entities = Vec::new();
        for (index, scene) in self.scenes.all().iter().enumerate() {
            let owner = self.scenes.owner(index);
            let root = |name, table: &Table| Root { name, table: table.clone(), owner, limit: MAX_ENTRIES };
            roots.extend([root("scene.data()", scene.data()), root("timers", scene.payloads())]);
            entities.push(root("entities", scene.mirror().tables()));
        }
        roots.extend(entities);
        roots
    }

    fn table_for(&self, origin: &TableOrigin) -> Result<Table> {
        match origin {
            TableOrigin::Entity(number) => match self.scenes.entity_numbered(*number) {
                Some(entity) => self.tables.get(entity.scene, entity.id),
                None => self.tables.new_removed(*number, ""),
            },
            TableOrigin::Removed { number, key } => self.tables.new_removed(*number, key),
            TableOrigin::Definition(path) => {
                self.definitions.at_path(path)?.map_or_else(|| self.vm.new_table(), Ok)
            }
            TableOrigin::Plain | TableOrigin::Object(_) => self.vm.new_table(),
        }
    }
}
