//! A copy of every value that modules can reach without going through the game's state. It holds no address, so
//! copies from two VMs can be compared.

use std::collections::{BTreeMap, VecDeque};

use mlua::{Function, Table, Value};
use rustc_hash::FxHashMap;

use crate::{
    Result,
    game::GameParts,
    lua::{describe, entity_number, raw},
    pack_index::PackIndex,
};

/// Enough for any module's tables, and a bound on the time that a look takes.
pub(super) const MAX_VALUES: usize = 200_000;

/// Values refer to each other by their index in `nodes`.
#[derive(Default)]
pub(crate) struct Locals {
    /// By pack and file.
    pub(super) modules: BTreeMap<(PackIndex, String), usize>,
    pub(super) nodes: Vec<Node>,
}

pub(super) enum Node {
    /// Beyond the limit.
    Unread,
    /// What is not looked into, in words that differ if it does.
    Plain(String),
    Table(BTreeMap<LocalKey, usize>),
    Function(Closure),
}

pub(super) struct Closure {
    /// Its pack, file and first line.
    pub(super) source: (PackIndex, String, u32),
    pub(super) locals: Vec<(String, usize)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LocalKey {
    Name(String),
    Other(String),
}

struct Copier<'a> {
    game: &'a GameParts,
    locals: Locals,
    by_address: FxHashMap<usize, usize>,
    waiting: VecDeque<(usize, Value)>,
}

impl Locals {
    pub(super) fn of(game: &GameParts) -> Result<Self> {
        let mut copier = Copier {
            game,
            locals: Locals::default(),
            by_address: FxHashMap::default(),
            waiting: VecDeque::new(),
        };
        for pack in game.program.packs() {
            for (name, table) in [
                ("state", game.sandbox.pack_tables.state(pack)),
                ("save", game.sandbox.pack_tables.save(pack)),
            ] {
                let node = copier.push(Node::Plain(format!("{name} {}", pack.position())));
                copier.by_address.insert(table.to_pointer().addr(), node);
            }
        }
        for (pack, file, module) in game.scripts.modules.loaded() {
            let node = copier.add(module);
            copier.locals.modules.insert((pack, file), node);
        }
        while copier.locals.nodes.len() < MAX_VALUES {
            let Some((index, value)) = copier.waiting.pop_front() else { break };
            copier.locals.nodes[index] = match value {
                Value::Table(table) => copier.table(&table),
                Value::Function(function) => copier.function(&function)?,
                _ => Node::Unread,
            };
        }
        Ok(copier.locals)
    }
}

impl Copier<'_> {
    fn push(&mut self, node: Node) -> usize {
        self.locals.nodes.push(node);
        self.locals.nodes.len() - 1
    }

    fn add(&mut self, value: Value) -> usize {
        match &value {
            Value::Table(_) | Value::Function(_) => {}
            Value::String(text) => return self.push(Node::Plain(format!("{text:?}"))),
            other => return self.push(Node::Plain(describe(other))),
        }
        let address = value.to_pointer().addr();
        if let Some(known) = self.by_address.get(&address) {
            return *known;
        }
        let node = self.push(Node::Unread);
        self.by_address.insert(address, node);
        self.waiting.push_back((node, value));
        node
    }

    fn table(&mut self, table: &Table) -> Node {
        if let Some(number) = entity_number(table) {
            return Node::Plain(format!("entity {number}"));
        }
        if table.is_readonly() {
            let known_tables = self.game.sandbox.vm.known_tables();
            let path = known_tables.definition(table.to_pointer().addr());
            return Node::Plain(format!("constant {path:?}"));
        }
        let mut fields = BTreeMap::new();
        // Tables and functions have no name that holds in another VM, so as keys they are only counted.
        let mut nameless = 0;
        for (key, item) in table.pairs::<Value, Value>().flatten() {
            let key = match &key {
                // A constructor may set this in play, and a restore sets it again.
                Value::String(name) if name == "__index" && item.as_table() == Some(table) => continue,
                Value::String(name) => LocalKey::Name(name.to_string_lossy()),
                Value::Table(_) | Value::Function(_) => {
                    nameless += 1;
                    continue;
                }
                other => LocalKey::Other(describe(other)),
            };
            fields.insert(key, item);
        }
        if nameless > 0 {
            fields.insert(LocalKey::Other("...".into()), Value::Number(nameless.into()));
        }
        Node::Table(fields.into_iter().map(|(key, item)| (key, self.add(item))).collect())
    }

    fn function(&mut self, function: &Function) -> Result<Node> {
        let info = function.info();
        let chunk = info.source.unwrap_or_default();
        let owner = chunk.trim_start_matches('=').split_once(':');
        let Some((pack, file)) = owner.and_then(|(id, file)| Some((self.game.program.index(id)?, file)))
        else {
            return Ok(Node::Plain(format!("the engine's {:?}", info.name)));
        };
        let locals = raw::upvalues(&self.game.sandbox.vm.lua(), function)?;
        Ok(Node::Function(Closure {
            source: (pack, file.into(), info.line_defined.unwrap_or(1) as u32),
            locals: locals.into_iter().map(|(name, item)| (name, self.add(item))).collect(),
        }))
    }
}
