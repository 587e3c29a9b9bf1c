//! The Lua tables from which all of a game's data is reached: reading them, and whose they are.

use std::sync::Arc;

use coinop_packs::Problem;
use mlua::{Error, Table, Value};
use rustc_hash::FxHashSet;

use crate::{
    Cause, Result,
    costs::Shares,
    data::{Flaw, Graph, Impure, LARGE_ENTRIES, Part, Strictness, plain_digest, to_json},
    entities::odd_number,
    game::Game,
    limits::{MAX_ENTRIES, MAX_MOD_STATE_ENTRIES},
    lua::raw::{BYTES_AN_ENTRY, Item, Scan, scan},
    program::GAME,
};

pub(crate) struct Root {
    /// As a script would write it.
    name: &'static str,
    pub(crate) table: Table,
    /// The pack that answers for it, unless more is known.
    owner: usize,
    limit: usize,
}

/// All of a game's Lua data.
pub(crate) struct Data {
    pub(crate) roots: Vec<Root>,
    /// It has nil in place of each root that is kept apart.
    pub(crate) graph: Result<Graph, Impure>,
    /// By the root's index, with its count of entries.
    pub(crate) apart: Vec<(usize, usize, Arc<Part>)>,
    scan: Scan,
}

impl Game {
    /// Each pack's `state` and `save`, each scene's data and timers' payloads, and then each scene's entities.
    fn roots(&self) -> Vec<Root> {
        let mut roots = Vec::new();
        for (owner, pack) in self.packs.iter().enumerate() {
            let limit = if owner > GAME { MAX_MOD_STATE_ENTRIES } else { MAX_ENTRIES };
            roots.push(Root { name: "state", table: pack.state.clone(), owner, limit });
            roots.push(Root { name: "save", table: pack.save.clone(), owner, limit: MAX_ENTRIES });
        }
        let mut entities = Vec::new();
        let scenes = self.stages.borrow().len();
        for index in 0..scenes {
            let owner = self.scene_handlers(index).map_or(GAME, |scene| self.scene_account(index, &scene));
            let root = |name, table: &Table| Root { name, table: table.clone(), owner, limit: MAX_ENTRIES };
            let stage = self.stage(index);
            roots.extend([root("scene.data()", &stage.data), root("timers", &stage.payloads)]);
            entities.push(root("entities", &stage.bridge.tables));
        }
        roots.extend(entities);
        roots
    }

    pub(crate) fn read_data(&self) -> Result<Data> {
        let lua = self.lua();
        let landmarks = self.landmarks.borrow();
        let roots = self.roots();
        let mut large = Vec::new();
        for (index, root) in roots[..2 * self.packs.len()].iter().enumerate() {
            let digest = plain_digest(&lua, &landmarks, &root.table, root.limit)?;
            large
                .extend(digest.filter(|digest| digest.entries > LARGE_ENTRIES).map(|digest| (index, digest)));
        }
        let scan_without = |left_out: &[usize]| {
            let listed = lua.create_table()?;
            for (index, root) in roots.iter().enumerate().filter(|(index, _)| !left_out.contains(index)) {
                listed.raw_seti(index + 1, &root.table)?;
            }
            let limits: Vec<usize> = roots.iter().map(|root| root.limit).collect();
            scan(&lua, &listed, &limits, &|table| !landmarks.definitions.contains_key(&table.address))
        };
        let mut scan = scan_without(&large.iter().map(|(index, _)| *index).collect::<Vec<_>>())?;

        // A table that two roots share must come back shared, so it needs them in one graph.
        let mut seen = FxHashSet::default();
        let others = scan.tables.iter().map(|table| table.address);
        let mut addresses = large.iter().flat_map(|(_, digest)| digest.tables.keys().copied()).chain(others);
        let stand_alone = large.is_empty() || addresses.all(|address| seen.insert(address));
        let earlier = self.parts.take();
        let mut apart = Vec::new();
        for (index, digest) in if stand_alone { &large[..] } else { &[] } {
            let last = earlier.iter().find(|(root, _)| root == index).map(|(_, part)| part.clone());
            let part = Part::of(&lua, &landmarks, &roots[*index].table, digest, last)?;
            apart.extend(part.map(|part| (*index, digest.entries, part)));
        }
        if apart.len() < large.len() {
            apart.clear();
            scan = scan_without(&[])?;
        }
        self.parts.replace(apart.iter().map(|(index, _, part)| (*index, part.clone())).collect());
        let graph = Graph::of(&mut scan, &landmarks, roots.len() - self.stages.borrow().len());
        Ok(Data { roots, graph, apart, scan })
    }

    /// Each pack's share of the entries, of one root or of all. A table is a mod's if it lies in that mod's data or
    /// entity, or if the mod made it.
    pub(crate) fn data_shares(&self, data: &Data, only: Option<usize>) -> Shares {
        let mut shares = Shares::default();
        for (index, entries, _) in
            data.apart.iter().filter(|(index, ..)| only.is_none_or(|only| only == *index))
        {
            shares.add(data.roots[*index].owner, *entries as f64);
        }
        let scan = &data.scan;
        let mut inherited = vec![GAME; scan.tables.len()];
        for (index, table) in scan.tables.iter().enumerate() {
            let root = &data.roots[table.root as usize];
            let entity = table.entity.and_then(|number| self.handle_of(number));
            let owner = match entity {
                Some(entity) => self.payer_of(entity.stage, entity.id),
                None if root.owner > GAME && matches!(root.name, "state" | "save") => root.owner,
                None => table.maker.filter(|maker| *maker > GAME).unwrap_or(inherited[index].max(root.owner)),
            };
            let mut entries = table.entries.len();
            for (_, value) in &table.entries {
                match *value {
                    Item::Table(child) => inherited[child as usize] = owner,
                    Item::Text(text) => entries += scan.texts[text as usize].len() / BYTES_AN_ENTRY,
                    _ => {}
                }
            }
            if only.is_none_or(|only| only == table.root as usize) {
                shares.add(owner, entries as f64);
            }
        }
        shares
    }

    pub(crate) fn blame_root(&self, data: &Data, impure: &Impure) -> Error {
        let root = &data.roots[impure.root];
        match impure.flaw {
            Flaw::TooManyEntries(_) => {
                self.blame_data(self.data_shares(data, Some(impure.root)).largest(), root.name, impure)
            }
            _ => self.blame_data(root.owner, root.name, impure),
        }
    }

    /// Nothing notes who put a value in a table, so this names no line.
    pub(crate) fn blame_data(&self, pack: usize, root: &str, impure: &Impure) -> Error {
        let message = format!("`{root}{}` {}", impure.path, impure.flaw);
        if impure.flaw.is_of_size() {
            self.warden.fail_for_size(pack, &message);
            return Error::runtime(message);
        }
        let message = format!("{message}; only booleans, numbers, strings and tables of these can be kept");
        let problem = Problem::error(self.program.id(pack.max(GAME)), "", 0, &message);
        self.warden.fail_because(pack, problem, Cause::BadData(impure.description()));
        Error::runtime(message)
    }

    /// Describes the first thing that cannot be kept, as [`Cause::BadData`] would. It may be called in mid-script.
    pub(crate) fn bad_data(&self) -> Result<Option<String>> {
        let rolls: Vec<Table> =
            self.stages.borrow().iter().map(|stage| stage.bridge.tables.clone()).collect();
        for entry in rolls.iter().flat_map(|roll| roll.pairs::<Value, Table>()) {
            if let Some(message) = odd_number(&entry?.1)? {
                return Ok(Some(message));
            }
        }
        let mut impure = self.read_data()?.graph.err();
        for pack in &self.packs {
            if impure.is_none() {
                let save = Value::Table(pack.save.clone());
                impure = to_json(&self.lua(), &self.landmarks.borrow(), &save, Strictness::Save)?.err();
            }
        }
        Ok(impure.map(|impure| impure.description()))
    }
}
