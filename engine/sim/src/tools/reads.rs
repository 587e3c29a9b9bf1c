//! Finds the line at which a cosmetic value gets into a run's outcome, by replaying the run and noting its reads.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
    sync::Arc,
};

use coinop_packs::Problem;
use mlua::{Function, Lua, MultiValue, Table, Value};
use serde_json::Value as Json;

use crate::{
    Program, Result, RunLog, Sim, Watchdog,
    data::from_json,
    game::{Game, Outside},
    lua::raw,
    program::BASE,
};

/// The functions whose answers a cosmetic mod can change.
const FUNCTIONS: [&str; 4] = ["tr", "draw.measure", "draw.mix", "system.mods"];
/// Each costs a replay.
const MAX_SITES_TRIED: usize = 24;
const MAX_READS_AT_A_SITE: usize = 100_000;

/// A line of a script, and what it reads.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    chunk: String,
    line: u32,
    what: String,
}

#[derive(Clone)]
struct Read {
    /// How many reads came before it, at all sites.
    order: u64,
    values: Vec<Json>,
    /// Whether `values` are all of the answer, and so can be given in the place of another.
    is_whole: bool,
}

#[derive(Clone)]
struct Field {
    kind: String,
    id: String,
    name: String,
}

/// What one replay has read.
#[derive(Default)]
pub(crate) struct Reads {
    /// The fields of definitions that are watched.
    fields: Vec<Field>,
    /// This site is given what it read in another replay.
    stand_in: Option<(Site, Vec<Read>)>,
    sites: RefCell<BTreeMap<Site, Vec<Read>>>,
    count: Cell<u64>,
}

impl Sim {
    /// Where a script reads what makes a run go differently under `after`, if that can be told. The run must go as
    /// logged under `before`. The problem's message is what is read there.
    pub fn deciding_read(
        before: &Arc<Program>,
        after: &Arc<Program>,
        log: &RunLog,
        watchdog: &Watchdog,
    ) -> Option<Problem> {
        let fields = differing_fields(before, after);
        let replay = |program: &Arc<Program>, stand_in| {
            let reads = Rc::new(Reads { fields: fields.clone(), stand_in, ..Reads::default() });
            let outside = Outside { reads: Some(reads.clone()), ..Outside::silent(watchdog) };
            let is_same = goes_as_logged(program, log, outside);
            (is_same, reads.sites.take())
        };
        let (_, old) = replay(before, None);
        let (_, new) = replay(after, None);
        let first_difference = |(site, reads): (&Site, &Vec<Read>)| {
            let (read, _) = reads.iter().zip(old.get(site)?).find(|(a, b)| a.values != b.values)?;
            Some((read.order, read.is_whole, site.clone()))
        };
        let mut suspects: Vec<_> = new.iter().filter_map(first_difference).collect();
        suspects.sort();

        // Most reads are only for show. The one that decides changes the outcome when it alone gets the new value.
        let decides = |site: &Site| !replay(before, Some((site.clone(), new[site].clone()))).0;
        let proven =
            suspects.iter().take(MAX_SITES_TRIED).find(|(_, is_whole, site)| *is_whole && decides(site));
        let untried = || {
            let untried = suspects.iter().filter(|(_, is_whole, _)| !is_whole);
            untried.min_by_key(|(_, _, site)| site.chunk.starts_with("base:"))
        };
        let (_, _, site) = proven.or_else(untried).or(suspects.first())?;
        let (pack, file) = site.chunk.split_once(':')?;
        Some(Problem::error(pack, file, site.line, &site.what))
    }
}

fn goes_as_logged(program: &Arc<Program>, log: &RunLog, outside: Outside) -> bool {
    let Ok(mut sim) = Sim::for_run_with(program.clone(), log, outside) else { return false };
    loop {
        match sim.step_run(log) {
            Ok(None) => {}
            Ok(Some(outcome)) => return log.check_outcome(&outcome).is_ok(),
            Err(_) => return false,
        }
    }
}

/// A named colour is copied into the definitions that use it, so one change may reach many fields.
fn differing_fields(before: &Program, after: &Program) -> Vec<Field> {
    let mut fields = Vec::new();
    for kind in after.content().kinds() {
        for (id, new) in after.content().defs(kind.name()) {
            let Some(old) = before.content().def(kind.name(), id) else { continue };
            for (name, _) in kind.fields().filter(|(name, _)| old[name] != new[name]) {
                fields.push(Field { kind: kind.name().into(), id: id.into(), name: name.into() });
            }
        }
    }
    fields
}

impl Reads {
    /// Notes a read at the line that is running, and gives what stands in for it, if anything does.
    fn note(&self, lua: &Lua, what: &str, values: Vec<Json>, is_whole: bool) -> Option<&[Json]> {
        let mut frames = raw::frames(lua);
        frames.retain(|frame| frame.chunk.contains(':'));
        // What `base` reads, it reads for the pack that called it.
        let frame = frames.iter().find(|frame| !frame.chunk.starts_with("base:")).or(frames.first())?;
        let site = Site { chunk: frame.chunk.clone(), line: frame.line, what: what.into() };
        let mut sites = self.sites.borrow_mut();
        let reads = sites.entry(site.clone()).or_default();
        let index = reads.len();
        if index == MAX_READS_AT_A_SITE {
            return None;
        }
        reads.push(Read { order: self.count.replace(self.count.get() + 1), values, is_whole });
        let (_, others) = self.stand_in.as_ref().filter(|(other, _)| *other == site)?;
        Some(&others.get(index)?.values)
    }

    /// Notes what a function has returned, and gives that or what stands in for it.
    fn answer(&self, lua: &Lua, what: &str, answer: MultiValue) -> Result<MultiValue> {
        let plain = |value: &Value| match value {
            Value::String(text) => text.to_string_lossy().into(),
            Value::Integer(number) => (*number).into(),
            Value::Number(number) => (*number).into(),
            Value::Table(list) => list.raw_len().into(),
            _ => Json::Null,
        };
        let is_whole = !answer.iter().any(Value::is_table);
        match self.note(lua, what, answer.iter().map(plain).collect(), is_whole) {
            Some(values) => values.iter().map(|value| from_json(lua, value)).collect(),
            None => Ok(answer),
        }
    }
}

impl Game {
    /// In a replay that notes its reads, wraps each way to a cosmetic value. A pack's globals must not be frozen yet.
    pub(crate) fn watch_reads(&self, pack: usize, globals: &Table) -> Result<()> {
        let Some(reads) = &self.outside.reads else { return Ok(()) };
        for name in FUNCTIONS {
            let (table, key) = match name.split_once('.') {
                Some((library, key)) => (globals.raw_get::<Table>(library)?, key),
                None => (globals.clone(), name),
            };
            let function: Function = table.raw_get(key)?;
            let reads = reads.clone();
            let watched = move |lua: &Lua, arguments: MultiValue| {
                reads.answer(lua, &format!("`{name}`"), function.call(arguments)?)
            };
            table.raw_set(key, self.lua().create_function(watched)?)?;
        }
        // The rest is shared by all packs, of which `base` loads first.
        if pack == BASE {
            self.watch_colors(reads.clone())?;
            for fields in reads.fields.chunk_by(|a, b| a.kind == b.kind && a.id == b.id) {
                self.watch_fields(reads.clone(), fields)?;
            }
        }
        Ok(())
    }

    /// Notes that a script goes through all the definitions of a kind.
    pub(crate) fn note_listing(&self, kind: &str) {
        if let Some(reads) = &self.outside.reads {
            let count = self.program.content().defs(kind).count();
            reads.note(&self.lua(), "the loop over `defs`", vec![count.into()], false);
        }
    }

    fn watch_colors(&self, reads: Rc<Reads>) -> Result<()> {
        let get: Function = self.kit.native.raw_get("get")?;
        let watched = move |lua: &Lua, (entity, key): (Table, String)| {
            let answer: MultiValue = get.call((entity, key.as_str()))?;
            if key == "color" { reads.answer(lua, "an entity's `color`", answer) } else { Ok(answer) }
        };
        self.kit.native.raw_set("get", self.lua().create_function(watched)?)
    }

    /// Moves some fields of one definition out of its table, and behind a metatable that notes each read.
    fn watch_fields(&self, reads: Rc<Reads>, fields: &[Field]) -> Result<()> {
        let Field { kind, id, .. } = &fields[0];
        let Some((table, json)) = self.definition(kind, id)?.zip(self.program.content().def(kind, id)) else {
            return Ok(());
        };
        table.set_readonly(false);
        let mut moved = BTreeMap::new();
        for Field { name, .. } in fields {
            moved.insert(name.clone(), (table.raw_get::<Value>(name.as_str())?, json[name].clone()));
            table.raw_set(name.as_str(), Value::Nil)?;
        }
        let id = id.clone();
        let index = move |lua: &Lua, (_, key): (Value, Value)| {
            let name = key.as_string().map(|name| name.to_string_lossy()).unwrap_or_default();
            let Some((value, json)) = moved.get(&name) else { return Ok(Value::Nil) };
            match reads.note(lua, &format!("the `{name}` of `{id}`"), vec![json.clone()], true) {
                Some([other]) => from_json(lua, other),
                _ => Ok(value.clone()),
            }
        };
        let lua = self.lua();
        table.set_metatable(Some(lua.create_table_from([("__index", lua.create_function(index)?)])?))?;
        table.set_readonly(true);
        Ok(())
    }
}
