//! Finds state that is kept in Lua locals or modules' tables, which a reload or a rewind would silently lose.

use std::collections::{BTreeMap, VecDeque};

use coinop_packs::Problem;
use mlua::Value;
use rustc_hash::FxHashSet;

use crate::{Result, Sim, entities::entity_number, game::Game, lua::raw};

/// Enough for any module's tables, and a bound on the time that a look takes.
const MOST_VALUES: usize = 200_000;

/// Every value that modules can reach without going through the game's state: what it is, by where it is.
#[derive(Default)]
pub(crate) struct Locals(BTreeMap<Place, String>);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    pack: usize,
    file: String,
    /// A local's name, or that of a field of the module's table.
    name: String,
    is_local: bool,
    /// From there on, as in `.scores[2]`.
    path: String,
}

impl Sim {
    /// A problem for each local, or field of a module's table, that has changed since the modules were loaded.
    /// There are none unless [`crate::Start::watch_locals`] was set.
    pub fn hidden_state(&mut self) -> Vec<Problem> {
        let (Some(before), Ok(now)) = (&self.locals, self.game.locals()) else { return Vec::new() };
        let changed = |place: &&Place| before.0.get(*place) != now.0.get(*place);
        let mut places: Vec<&Place> = before.0.keys().chain(now.0.keys()).filter(changed).collect();
        places.sort();
        places.dedup_by_key(|place| (place.pack, place.file.clone(), place.name.clone()));
        places.into_iter().map(|place| self.game.hidden_problem(place)).collect()
    }
}

impl Game {
    fn hidden_problem(&self, Place { pack, file, name, is_local, path }: &Place) -> Problem {
        let (what, words) = match is_local {
            true => (format!("the local `{name}{path}`"), format!("local {name}")),
            false => (format!("the module's `{name}{path}`"), name.clone()),
        };
        let message = format!(
            "{what} changed during play, and a reload or a rewind would lose it; keep it in `state`, `scene.data()` \
             or an entity"
        );
        Problem::error(self.program.id(*pack), file, self.program.line_of(*pack, file, &words), message)
    }

    pub(crate) fn locals(&self) -> Result<Locals> {
        let state = self.packs.iter().flat_map(|pack| [&pack.state, &pack.save]);
        let mut seen: FxHashSet<usize> = state.map(|table| table.to_pointer().addr()).collect();
        let mut waiting = VecDeque::new();
        for (pack, file, module) in self.loaded_modules() {
            waiting.push_back((
                Place { pack, file, name: String::new(), is_local: false, path: String::new() },
                module,
            ));
        }
        let mut locals = Locals::default();
        while let Some((place, value)) = waiting.pop_front().filter(|_| locals.0.len() < MOST_VALUES) {
            let what = match &value {
                Value::Table(_) | Value::Function(_) => format!("{:?}", value.to_pointer()),
                other => format!("{other:?}"),
            };
            let is_new = seen.insert(value.to_pointer().addr());
            match value {
                Value::Table(table) if is_new && !table.is_readonly() && entity_number(&table).is_none() => {
                    let mut fields: Vec<_> = table
                        .pairs::<Value, Value>()
                        .flatten()
                        .map(|(key, item)| (place.step(&key), item))
                        .collect();
                    fields.sort_by(|a, b| a.0.cmp(&b.0));
                    waiting.extend(fields);
                }
                Value::Function(function) if is_new => {
                    let source = function.info().source.unwrap_or_default();
                    let owner = source.trim_start_matches('=').split_once(':');
                    let Some((pack, file)) =
                        owner.and_then(|(id, file)| Some((self.program.index(id)?, file)))
                    else {
                        continue;
                    };
                    for (name, item) in raw::upvalues(&self.lua(), &function)? {
                        waiting.push_back((
                            Place { pack, file: file.into(), name, is_local: true, path: String::new() },
                            item,
                        ));
                    }
                }
                _ => {}
            }
            // Locals of one name in different functions of a file share a place.
            locals.0.entry(place).or_default().push_str(&what);
        }
        Ok(locals)
    }
}

impl Place {
    fn step(&self, key: &Value) -> Self {
        let mut place = self.clone();
        match key.as_string().map(|name| name.to_string_lossy()) {
            Some(name) if place.name.is_empty() => place.name = name,
            Some(name) => place.path += &format!(".{name}"),
            None => place.path += &format!("[{}]", crate::api::describe(key)),
        }
        place
    }
}
