//! Finds state that is kept in Lua locals or modules' tables, which a reload or a rewind would silently lose.

mod declaration;
mod locals;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
};

use coinop_packs::Problem;
use rustc_hash::FxHashSet;

use self::locals::{LocalKey, MAX_VALUES, Node};
use crate::{Program, Start, game::GameParts, instance::Instance, pack_index::PackIndex, setup::Setup};

pub(crate) use locals::Locals;

const ADVICE: &str = "keep it in `state`, `scene.data()` or an entity";

/// A local, or a field of a module's table.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Variable {
    pack: PackIndex,
    file: String,
    /// Empty for the module's table itself.
    name: String,
    is_local: bool,
}

/// Where a value is.
#[derive(Clone)]
struct ValuePath {
    variable: Variable,
    /// From the variable on, as in `.scores[2]`.
    path: String,
    /// For a local, the line of a function that uses it.
    used_at: u32,
}

/// `as_loaded` is what the modules held at first. It is filled in when it is first needed.
pub(crate) fn hidden_state(game: &GameParts, as_loaded: &mut Option<Locals>) -> Vec<Problem> {
    changed_locals(game, as_loaded, |what| {
        format!("{what} changed during play, and a reload or a rewind would lose it; {ADVICE}")
    })
}

pub(crate) fn left_behind(game: &GameParts, as_loaded: &mut Option<Locals>) -> Vec<Problem> {
    let message = |what: &str| format!("going back in time left {what} behind; {ADVICE}");
    changed_locals(game, as_loaded, message).into_iter().map(Problem::into_warning).collect()
}

fn changed_locals(
    game: &GameParts,
    as_loaded: &mut Option<Locals>,
    message: impl Fn(&str) -> String,
) -> Vec<Problem> {
    if as_loaded.is_none() {
        *as_loaded = locals_as_loaded(game);
    }
    let (Some(before), Ok(now)) = (as_loaded, Locals::of(game)) else { return Vec::new() };
    let problem = |place: ValuePath| {
        let Variable { pack, file, name, is_local } = &place.variable;
        let owner = if *is_local { "the local" } else { "the module's" };
        let message = message(&format!("{owner} `{name}{}`", place.path));
        Problem::error(game.program.id(*pack), file, place.line(&game.program), message)
    };
    differences(before, &now).into_iter().map(problem).collect()
}

/// Modules load the same every time, so a second VM tells what they held. A launch or a reload thus pays nothing.
fn locals_as_loaded(game: &GameParts) -> Option<Locals> {
    let start = Start {
        simulation: Some(game.setup.simulation()),
        language: game.setup.language(),
        ..Start::default()
    };
    let setup = Rc::new(Setup::silent(game.setup.watchdog(), &start));
    let copy = Instance::load(game.program.clone(), setup, &packs_not_loaded(game)).ok()?;
    Locals::of(copy.game()).ok()
}

/// The mods that were off when the modules were loaded. Others may have been switched off since.
fn packs_not_loaded(game: &GameParts) -> Vec<String> {
    let loaded: BTreeSet<PackIndex> =
        game.scripts.modules.loaded().into_iter().map(|(pack, ..)| pack).collect();
    let is_missing = |pack: &PackIndex| !game.program.scripts(*pack).is_empty() && !loaded.contains(pack);
    game.program.packs().filter(is_missing).map(|pack| game.program.id(pack).to_owned()).collect()
}

/// The nearest difference in each variable that has any. Modules' tables come first, so what a module holds goes by
/// its own name and not by that of a local which refers to it.
fn differences(before: &Locals, now: &Locals) -> Vec<ValuePath> {
    let mut waiting = VecDeque::new();
    for ((pack, file), old) in &before.modules {
        let variable = Variable { pack: *pack, file: file.clone(), name: String::new(), is_local: false };
        let new = now.modules.get(&(*pack, file.clone()));
        waiting.push_back((
            ValuePath { variable, path: String::new(), used_at: 0 },
            Some(*old),
            new.copied(),
        ));
    }
    let mut compared = FxHashSet::default();
    let mut found = BTreeMap::new();
    while let Some((place, old, new)) = waiting.pop_front() {
        let is_new_pair = compared.len() < MAX_VALUES && compared.insert((old, new));
        match (old.map(|old| &before.nodes[old]), new.map(|new| &now.nodes[new])) {
            (Some(Node::Unread), Some(_)) | (Some(_), Some(Node::Unread)) => {}
            (Some(Node::Plain(old)), Some(Node::Plain(new))) if old == new => {}
            (Some(Node::Table(_)), Some(Node::Table(_))) if !is_new_pair => {}
            (Some(Node::Table(old)), Some(Node::Table(new))) => {
                for key in BTreeSet::from_iter(old.keys().chain(new.keys())) {
                    waiting.push_back((place.step(key), old.get(key).copied(), new.get(key).copied()));
                }
            }
            (Some(Node::Function(old)), Some(Node::Function(new))) if old.source == new.source => {
                if !is_new_pair {
                    continue;
                }
                let (pack, file, used_at) = &old.source;
                for ((name, old), (_, new)) in old.locals.iter().zip(&new.locals) {
                    let variable =
                        Variable { pack: *pack, file: file.clone(), name: name.clone(), is_local: true };
                    let place = ValuePath { variable, path: String::new(), used_at: *used_at };
                    waiting.push_back((place, Some(*old), Some(*new)));
                }
            }
            _ => {
                found.entry(place.variable.clone()).or_insert(place);
            }
        }
    }
    found.into_values().collect()
}

impl ValuePath {
    fn step(&self, key: &LocalKey) -> Self {
        let mut place = self.clone();
        match key {
            LocalKey::Name(name) if place.variable.name.is_empty() => place.variable.name.clone_from(name),
            LocalKey::Name(name) => place.path += &format!(".{name}"),
            LocalKey::Other(key) => place.path += &format!("[{key}]"),
        }
        place
    }

    fn line(&self, program: &Program) -> u32 {
        let Variable { pack, file, name, is_local } = &self.variable;
        let source = program.source(*pack, file);
        if *is_local {
            declaration::of_local(&source, name, self.used_at)
        } else {
            declaration::of_field(&source, name)
        }
    }
}
