//! `sequence`, and reading a list of steps.

use coinop_world::limits::MAX_NUMBER;
use mlua::{Error, MultiValue, Table, Value};

use super::{
    Access::*,
    Api,
    arguments::{Arguments, Given},
    time::callback,
    tweens,
};
use crate::{
    Player, Result,
    game::GameParts,
    limits::MAX_SEQUENCE_DEPTH,
    lua::{entity_number, message},
    pack_index::PackIndex,
    state::{Branch, Cue, Step, TweenStep},
};

/// The fields of each kind of step. The first says which kind it is.
const KINDS: [&[&str]; 5] = [
    &["wait"],
    &["call", "data"],
    &["tween", "to", "seconds", "ease"],
    &["wait_for", "player", "kind"],
    &["parallel"],
];

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("sequence.play", Writes, |game, arguments| {
        let mut reader = StepReader {
            game,
            pack: arguments.pack,
            payer: game.budget.execution.caller(arguments.pack),
            branches: Vec::new(),
            values: game.sandbox.vm.new_table()?,
            value_count: 0,
            size: 0,
            depth: 0,
            path: Vec::new(),
        };
        let steps = list(&arguments.next("steps"))?;
        reader.branch(None, &steps, true).map_err(|error| reader.located(error))?;
        let handle =
            game.sequencing.player.play(reader.payer, reader.size, reader.branches, reader.values)?;
        Ok(handle as f64)
    })?;
    api.add("sequence.cancel", Writes, |game, arguments| {
        find(game, arguments)?.map_or(Ok(()), |(scene, id)| game.sequencing.player.cancel(scene, id))
    })?;
    api.add("sequence.skip", Writes, |game, arguments| {
        find(game, arguments)?.map_or(Ok(()), |(scene, id)| game.sequencing.player.skip(scene, id))
    })?;
    api.add("sequence.playing", Reads, |game, arguments| Ok(find(game, arguments)?.is_some()))
}

/// The scene and the id of a sequence that is playing.
fn find(game: &GameParts, arguments: &mut Arguments) -> Result<Option<(usize, u64)>> {
    let Some(handle) = arguments.next("handle").maybe(Given::integer)? else { return Ok(None) };
    let Some((scene, id)) = game.state.scenes.unscoped(handle as u64) else { return Ok(None) };
    let id = u64::from(id);
    Ok(game.state.scenes.get(scene).sequences().pack_of(id).map(|_| (scene, id)))
}

/// A gap or a named field would otherwise lose steps in silence.
fn list(given: &Given) -> Result<Table> {
    let table = given.table().map_err(|_| given.wrong("a list of steps"))?;
    let mut count = 0;
    table.for_each(|_: Value, _: Value| {
        count += 1;
        Ok(())
    })?;
    if table.sequence_values::<Value>().count() != count {
        return Err(Error::runtime(format!(
            "`{}` must be a list of steps without gaps or names, as in `{{ {{ wait = 1 }}, {{ call = door.open }} }}`",
            given.name
        )));
    }
    Ok(table)
}

fn seconds(given: &Given) -> Result<f64> {
    let seconds = given.finite()?;
    if seconds > MAX_NUMBER {
        return Err(given.wrong(&format!("at most {MAX_NUMBER} seconds")));
    }
    Ok(if seconds > 0.0 { seconds } else { 0.0 })
}

/// Any that some game could have, as for `input.held`.
fn player_number(given: &Given) -> Result<u8> {
    let written = given.number().ok();
    let found = (1..=Player::MOST as u8).find(|number| written == Some(f64::from(*number)));
    found.ok_or_else(|| given.wrong(&format!("a whole number from 1 to {}", Player::MOST)))
}

struct StepReader<'a> {
    game: &'a GameParts,
    /// The pack whose file makes the call, and the one that answers for it.
    pack: PackIndex,
    payer: PackIndex,
    branches: Vec<Branch>,
    values: Table,
    value_count: usize,
    size: usize,
    /// How many `parallel` steps hold the one that is being read.
    depth: usize,
    /// The number of the step that is being read, after those of the steps and lists that hold it.
    path: Vec<usize>,
}

impl StepReader<'_> {
    /// Gives the new branch's index. A step that stands alone in a `parallel` is not numbered again.
    fn branch(&mut self, parent: Option<usize>, list: &Table, is_numbered: bool) -> Result<usize> {
        // Even an empty list takes up room.
        self.count(list.raw_len().max(1))?;
        let index = self.branches.len();
        self.branches.push(Branch::default());
        let mut steps = Vec::new();
        let depth = self.path.len();
        for (place, step) in list.sequence_values().enumerate() {
            if is_numbered {
                self.path.push(place + 1);
            }
            steps.push(self.step(index, &self.given("step", step?))?);
            self.path.truncate(depth);
        }
        self.branches[index] = Branch::new(parent, steps);
        Ok(index)
    }

    fn step(&mut self, branch: usize, step: &Given) -> Result<Step> {
        let table = step.table().map_err(|_| step.wrong("a table such as `{ wait = 1 }`"))?;
        if !table.raw_get::<Value>(1)?.is_nil() {
            return Err(Error::runtime(
                "this is a list, where one step belongs; for steps at the same time, write `{ parallel = { ... } }`",
            ));
        }
        step.fields(&KINDS, |_| Ok(()))?;
        let has = |name: &str| table.raw_get::<Value>(name).is_ok_and(|value| !value.is_nil());
        let kinds: Vec<&[&str]> = KINDS.into_iter().filter(|fields| has(fields[0])).collect();
        let [fields] = kinds[..] else {
            return Err(Error::runtime(
                "a step needs exactly one of `wait`, `call`, `tween`, `wait_for` and `parallel`, and it must not be nil",
            ));
        };
        step.fields(&[fields], |_| Ok(()))?;
        let main = self.field(&table, fields[0])?;
        match fields[0] {
            "wait" => Ok(Step::Wait(seconds(&main)?)),
            "call" => {
                let handler = callback(self.game, self.pack, &main)?.handler;
                Ok(Step::Call { handler, data: self.keep(table.raw_get("data")?)? })
            }
            "tween" => self.tween(&table, &main).map(Step::Tween),
            "wait_for" => self.cue(&table, &main).map(Step::WaitFor),
            _ => self.parallel(branch, &main).map(Step::Parallel),
        }
    }

    fn tween(&mut self, step: &Table, target: &Given) -> Result<TweenStep> {
        let target = tweens::target(target)?;
        let to = self.field(step, "to")?;
        to.table()?;
        let ends = tweens::ends(target.as_ref(), &to)?;
        self.count(ends.len().saturating_sub(1))?;
        let mut timing = tweens::timing(seconds(&self.field(step, "seconds")?)?);
        if let Some(easing) = self.field(step, "ease")?.maybe(tweens::easing)? {
            timing.easing = easing;
        }
        Ok(TweenStep { target: self.keep(target.map_or(Value::Nil, Value::Table))?, ends, timing })
    }

    fn cue(&self, step: &Table, id: &Given) -> Result<Cue> {
        let program = &self.game.program;
        let written = id.string()?;
        let choices = [("action", "actions"), ("event", "events")];
        let kind = match self.field(step, "kind")?.maybe(|kind| kind.choice(&choices))? {
            Some(kind) => kind,
            None => {
                let is_among = |kind: &&str| program.resolve(kind, self.pack, &written).is_ok();
                ["actions", "events"].into_iter().find(is_among).ok_or_else(|| self.unknown_cue(&written))?
            }
        };
        let id = id.id(self.game, kind)?;
        let player = self.field(step, "player")?;
        if kind == "events" {
            if !player.value.is_nil() {
                return Err(Error::runtime("`player` must be left out of a wait for an event"));
            }
            return Ok(Cue::Event(id));
        }
        Ok(Cue::Action(id, player.maybe(player_number)?))
    }

    fn unknown_cue(&self, written: &str) -> Error {
        let content = self.game.program.content();
        let ids = content.defs("base:actions").chain(content.defs("base:events")).map(|(id, _)| id);
        let hint = self.game.program.suggest(self.pack, written, ids);
        Error::runtime(format!("`{written}` is among neither the `actions` nor the `events`{hint}"))
    }

    fn parallel(&mut self, parent: usize, given: &Given) -> Result<Vec<usize>> {
        if self.depth >= MAX_SEQUENCE_DEPTH {
            return Err(Error::runtime(format!("`parallel` nests at most {MAX_SEQUENCE_DEPTH} deep")));
        }
        self.depth += 1;
        let mut children = Vec::new();
        for (place, item) in list(given)?.sequence_values::<Value>().enumerate() {
            let item = item?;
            self.path.push(place + 1);
            let is_list =
                item.as_table().is_some_and(|table| entity_number(table).is_none() && table.raw_len() > 0);
            let steps = if is_list {
                list(&self.given("branch", item))?
            } else {
                self.game.sandbox.vm.lua().create_sequence_from([item])?
            };
            children.push(self.branch(Some(parent), &steps, is_list)?);
            self.path.pop();
        }
        self.depth -= 1;
        Ok(children)
    }

    fn count(&mut self, steps: usize) -> Result<()> {
        self.size += steps;
        self.game.sequencing.player.check_room(self.payer, self.size)
    }

    /// Gives its place among the sequence's values.
    fn keep(&mut self, value: Value) -> Result<usize> {
        self.value_count += 1;
        self.values.raw_set(self.value_count, value)?;
        Ok(self.value_count)
    }

    fn field<'a>(&self, step: &Table, name: &'a str) -> Result<Given<'a>> {
        Ok(self.given(name, step.raw_get(name)?))
    }

    fn given<'a>(&self, name: &'a str, value: Value) -> Given<'a> {
        Arguments::new(self.pack, MultiValue::from_iter([value])).next(name)
    }

    /// Says in which step the reading stopped.
    fn located(&self, error: Error) -> Error {
        if self.path.is_empty() || matches!(error, Error::MemoryError(_)) {
            return error;
        }
        let numbers: Vec<String> = self.path.iter().map(usize::to_string).collect();
        Error::runtime(format!("step {}: {}", numbers.join("."), message(&error)))
    }
}
