//! Finds state that is kept in Lua locals or modules' tables, which a reload or a rewind would silently lose.

mod declaration;
mod locals;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
};

use coinop_packs::Problem;
use rustc_hash::FxHashSet;

pub(crate) use self::locals::Locals;
use self::locals::{Key, MAX_VALUES, Node};
use crate::{
    Program, Sim,
    game::{Game, Outside},
};

const ADVICE: &str = "keep it in `state`, `scene.data()` or an entity";

/// A local, or a field of a module's table.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Variable {
    pack: usize,
    file: String,
    /// Empty for the module's table itself.
    name: String,
    is_local: bool,
}

/// Where a value is.
#[derive(Clone)]
struct Place {
    variable: Variable,
    /// From the variable on, as in `.scores[2]`.
    path: String,
    /// For a local, the line of a function that uses it.
    used_at: u32,
}

impl Sim {
    /// An error for each local, or field of a module's table, that has changed since the modules were loaded.
    pub fn hidden_state(&mut self) -> Vec<Problem> {
        self.changed_locals(|what| {
            format!("{what} changed during play, and a reload or a rewind would lose it; {ADVICE}")
        })
    }

    /// The same as warnings, for a game that goes back in time.
    pub fn left_behind(&mut self) -> Vec<Problem> {
        let message = |what: &str| format!("going back in time left {what} behind; {ADVICE}");
        self.changed_locals(message).into_iter().map(Problem::into_warning).collect()
    }

    fn changed_locals(&mut self, message: impl Fn(&str) -> String) -> Vec<Problem> {
        if self.locals.is_none() {
            self.locals = self.locals_as_loaded();
        }
        let (Some(before), Ok(now)) = (&self.locals, self.game.locals()) else { return Vec::new() };
        let problem = |place: Place| {
            let Variable { pack, file, name, is_local } = &place.variable;
            let owner = if *is_local { "the local" } else { "the module's" };
            let message = message(&format!("{owner} `{name}{}`", place.path));
            Problem::error(self.program().id(*pack), file, place.line(self.program()), message)
        };
        differences(before, &now).into_iter().map(problem).collect()
    }

    /// Modules load the same every time, so a second VM tells what they held. A launch or a reload thus pays nothing.
    fn locals_as_loaded(&self) -> Option<Locals> {
        let off = self.game.packs_not_loaded();
        let outside = Rc::new(Outside::silent(&self.game.outside.watchdog));
        Self::load(self.program().clone(), outside, &off, Default::default()).ok()?.game.locals().ok()
    }
}

impl Game {
    /// The mods that were off when the modules were loaded. Others may have been switched off since.
    fn packs_not_loaded(&self) -> Vec<String> {
        let loaded: BTreeSet<usize> = self.loaded_modules().into_iter().map(|(pack, ..)| pack).collect();
        let is_missing = |pack: &usize| !self.program.scripts(*pack).is_empty() && !loaded.contains(pack);
        (0..self.packs.len()).filter(is_missing).map(|pack| self.program.id(pack).to_owned()).collect()
    }
}

/// The nearest difference in each variable that has any. Modules' tables come first, so what a module holds goes by
/// its own name and not by that of a local which refers to it.
fn differences(before: &Locals, now: &Locals) -> Vec<Place> {
    let mut waiting = VecDeque::new();
    for ((pack, file), old) in &before.modules {
        let variable = Variable { pack: *pack, file: file.clone(), name: String::new(), is_local: false };
        let new = now.modules.get(&(*pack, file.clone()));
        waiting.push_back((Place { variable, path: String::new(), used_at: 0 }, Some(*old), new.copied()));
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
                    let place = Place { variable, path: String::new(), used_at: *used_at };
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

impl Place {
    fn step(&self, key: &Key) -> Self {
        let mut place = self.clone();
        match key {
            Key::Name(name) if place.variable.name.is_empty() => place.variable.name.clone_from(name),
            Key::Name(name) => place.path += &format!(".{name}"),
            Key::Other(key) => place.path += &format!("[{key}]"),
        }
        place
    }

    fn line(&self, program: &Program) -> u32 {
        let Variable { pack, file, name, is_local } = &self.variable;
        let source = program.pack(*pack).text(file).and_then(Result::ok).unwrap_or_default();
        if *is_local {
            declaration::of_local(&source, name, self.used_at)
        } else {
            declaration::of_field(&source, name)
        }
    }
}
