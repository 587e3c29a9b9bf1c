//! The Lua tables from which all of a game's data is reached: reading them, rebuilding them, and whose they are.

use std::{cell::Cell, rc::Rc, sync::Arc};

use coinop_world::EntityId;
use mlua::{Error, Table};

use crate::{
    Program, Result,
    budget::{Budget, Faults, Shares},
    data::{Capture, CaptureRoot, Flaw, Graph, GraphSize, NotPlain, ObjectKind, TableOrigin, first_flaw},
    entities::{EntityParts, EntityTables},
    limits::{MAX_ENTRIES, MAX_MOD_STATE_ENTRIES},
    lua::raw::{Atom, BYTES_AN_ENTRY},
    pack_index::{GAME, PackIndex},
    sandbox::{Definitions, PackTables, Sandbox, Vm},
    scripts::{Classes, Scripts},
    state::{Attribution, GameState, SceneStack, wrong_number},
};

/// The name of the roots that list a scene's entities.
const ENTITIES: &str = "entities";

struct Root {
    /// As a script would write it.
    name: &'static str,
    table: Table,
    /// The pack that answers for it, unless more is known.
    owner: PackIndex,
    limit: usize,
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
    last_size: Cell<GraphSize>,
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
            last_size: Cell::default(),
        }
    }

    /// Raises a fault if something in the data cannot be kept.
    pub(super) fn read(&self) -> Result<Graph> {
        let roots = self.list();
        let capture = self.capture(&roots);
        let Some(value) = self.find_not_plain(&roots, &capture)? else { return Ok(self.keep(capture)) };
        let root = &roots[value.root];
        let pack = match value.flaw {
            Flaw::TooManyEntries(_) => self.shares(&capture.graph, Some(value.root)).largest(),
            _ => root.owner,
        };
        Err(self.faults.fail_for_data(pack, root.name, &value))
    }

    pub(super) fn read_if_sound(&self) -> Option<Graph> {
        let capture = self.capture(&self.list());
        capture.is_sound().then(|| self.keep(capture))
    }

    /// Each pack's share of the entries that were just read, of one root or of all. A table is a mod's if it lies in
    /// that mod's data or entity, or if the mod made it.
    pub(super) fn shares(&self, graph: &Graph, only: Option<usize>) -> Shares {
        let roots = self.list();
        let mut shares = Shares::default();
        let mut inherited = vec![GAME; graph.tables().len()];
        for (index, (table, entries)) in graph.tables().enumerate() {
            let root_index = graph.root_of(index);
            let root = &roots[root_index];
            let owner = match table.origin.entity().and_then(|number| self.scenes.entity_numbered(number)) {
                Some(entity) => self.attribution.payer_of(entity.scene, entity.id),
                None if root.owner.is_mod() && matches!(root.name, "state" | "save") => root.owner,
                None if table.maker != 0 => PackIndex::new(table.maker as usize),
                None => inherited[index].max(root.owner),
            };
            let mut size = entries.len();
            for [_, value] in entries {
                match *value {
                    // A capture that gave up lacks some of the tables that it had met.
                    Atom::Table(child) if (child as usize) < inherited.len() => {
                        inherited[child as usize] = owner
                    }
                    Atom::Text(text) => size += graph.text(text).len() / BYTES_AN_ENTRY,
                    _ => {}
                }
            }
            if only.is_none_or(|only| only == root_index) {
                shares.add(owner, size as f64);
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
        let as_root =
            |table: &Table| Root { name: "", table: table.clone(), owner: GAME, limit: MAX_ENTRIES };
        for roots in [self.list(), pending.iter().map(as_root).collect()] {
            if let Some(value) = self.find_not_plain(&roots, &self.capture(&roots))? {
                return Ok(Some(value.description()));
            }
        }
        for pack in self.program.packs() {
            if let Err(value) = self.pack_tables.save_as_json(pack)? {
                return Ok(Some(value.description()));
            }
        }
        Ok(None)
    }

    /// Makes the data again, once the scenes are back. `packs` are the ids of those that were loaded then.
    pub(super) fn rebuild(&self, packs: &[String], graph: &Graph) -> Result<()> {
        let lua = self.vm.lua();
        self.pack_tables.clear()?;
        let mut targets = Vec::new();
        for pack in packs.iter().map(|id| self.program.index(id)) {
            targets.push(pack.map(|pack| self.pack_tables.state(pack).clone()));
            targets.push(pack.map(|pack| self.pack_tables.save(pack).clone()));
        }
        let metatable = |kind: &ObjectKind| self.classes.metatable(kind);
        let roots = graph.build(&lua, &targets, &|origin| self.table_for(graph, origin), &metatable)?;
        for (scene, roots) in self.scenes.all_mut().iter_mut().zip(roots[targets.len()..].chunks(2)) {
            if let [data, payloads] = roots {
                scene.restore_tables(data.clone(), payloads.clone())?;
            }
        }
        Ok(())
    }

    fn capture(&self, roots: &[Root]) -> Capture {
        let roots: Vec<_> = roots
            .iter()
            .map(|root| CaptureRoot {
                table: &root.table,
                limit: root.limit,
                lists_entities: root.name == ENTITIES,
            })
            .collect();
        Capture::of(&self.vm.lua(), &self.vm.known_tables(), &roots, self.last_size.get())
    }

    fn keep(&self, capture: Capture) -> Graph {
        self.last_size.set(capture.graph.size());
        capture.graph
    }

    fn find_not_plain(&self, roots: &[Root], capture: &Capture) -> Result<Option<NotPlain>> {
        if capture.is_sound() {
            return Ok(None);
        }
        if let Some(root) = capture.too_large {
            return Ok(Some(NotPlain {
                root,
                path: String::new(),
                flaw: Flaw::TooManyEntries(roots[root].limit),
            }));
        }
        let found =
            first_flaw(&self.vm.lua(), &self.vm.known_tables(), roots.iter().map(|root| &root.table))?;
        found.map(Some).ok_or_else(|| Error::runtime("the game's data cannot be kept"))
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
            entities.push(root(ENTITIES, scene.mirror().tables()));
        }
        roots.extend(entities);
        roots
    }

    fn table_for(&self, graph: &Graph, origin: TableOrigin) -> Result<Table> {
        match origin {
            TableOrigin::Entity(number) => match self.scenes.entity_numbered(number) {
                Some(entity) => self.tables.get(entity.scene, entity.id),
                None => self.tables.new_removed(number, ""),
            },
            TableOrigin::Removed { number, key } => self.tables.new_removed(number, graph.name(key)),
            TableOrigin::Definition { path } => {
                self.definitions.at_path(graph.name(path))?.map_or_else(|| self.vm.new_table(), Ok)
            }
            TableOrigin::Plain | TableOrigin::Object(_) => self.vm.new_table(),
        }
    }
}
