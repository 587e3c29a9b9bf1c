//! Decides whose a fault is, and holds it until the turn ends. Once there is one, no `pcall` can hold it back.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use coinop_packs::Problem;
use mlua::{Error, Lua, WeakLua};

use super::{
    callers::with_callers,
    execution::{Execution, Phase},
    memory::too_much_in_all,
    shares::Shares,
};
use crate::{
    Cause, Fault, Program,
    data::NotPlain,
    lua::{
        OUT_OF_MEMORY, message,
        raw::{self, StackFrame, StackValues},
        split_place,
    },
    pack_index::{GAME, PackIndex},
    pack_status::PackStatus,
};

const MAX_MESSAGE_CHARACTERS: usize = 2000;

pub(crate) struct Faults {
    lua: WeakLua,
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    execution: Rc<Execution>,
    fault: RefCell<Option<Fault>>,
    /// What the scripts were working with when that was raised.
    stack_values: RefCell<StackValues>,
}

impl Faults {
    pub(super) fn new(
        lua: &Lua,
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        execution: &Rc<Execution>,
    ) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            execution: execution.clone(),
            lua: lua.weak(),
            fault: RefCell::default(),
            stack_values: RefCell::default(),
        }
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.fault.borrow().is_some()
    }

    pub(crate) fn clear(&self) {
        self.fault.take();
    }

    /// The fault that was noted on the way, or else the error as the game's.
    pub(crate) fn take(&self, error: &Error) -> (Fault, StackValues) {
        let unplaced = || self.fault_of(GAME, self.problem(GAME, "", 0, &message(error)));
        (self.fault.take().unwrap_or_else(unplaced), self.stack_values.take())
    }

    /// Notes an error that a script has raised and not caught, while its frames are still on the stack.
    pub(crate) fn record_uncaught(&self, lua: &Lua, message: &str) {
        if !self.is_raised() {
            self.stack_values.replace(raw::stack_values(lua));
        }
        self.record(&raw::frames(lua), message, Cause::Error);
    }

    /// Notes an error that was raised with these frames on the stack.
    pub(crate) fn record(&self, frames: &[StackFrame], message: &str, cause: Cause) {
        if !self.is_raised() {
            self.raise(Fault { cause, ..self.fault_at(frames, message) });
        }
    }

    /// The fault that such an error would be.
    pub(crate) fn fault_at(&self, frames: &[StackFrame], message: &str) -> Fault {
        let pack = self.culprit(frames);
        let (raised, text) = split_place(message);
        let places = || raised.iter().chain(frames).filter_map(|frame| self.place(frame));
        let own = places().find(|(owner, ..)| *owner == pack);
        // A mod's fault is shown as the mod's, even where it only opened the scene that failed.
        let place = if pack.is_mod() { own } else { own.or_else(|| places().next()) };
        let (owner, file, line) = place.unwrap_or((pack, "", 0));
        let mut text = explain(text, self.execution.phase());
        if let Some((inner, file, line)) = places().next().filter(|(inner, ..)| *inner != owner) {
            text += &format!(" (in {}'s {file}:{line})", self.program.id(inner));
        }
        self.fault_of(
            self.running_or_game(pack),
            with_callers(self.problem(owner, file, line, &text), frames, &self.program),
        )
    }

    /// Raises a fault on `account`, at a line of one of `owner`'s files.
    pub(crate) fn fail_at(
        &self,
        account: PackIndex,
        owner: PackIndex,
        file: &str,
        line: u32,
        message: &str,
    ) -> Error {
        self.raise(self.fault_of(self.running_or_game(account), self.problem(owner, file, line, message)));
        Error::runtime(message)
    }

    /// Nothing notes who put a value in a table, so this names no line. See [`Cause::BadData`].
    pub(crate) fn fail_for_bad_data(&self, pack: PackIndex, message: &str, description: String) -> Error {
        let fault = self.fault_of(self.running_or_game(pack), self.problem(pack.max(GAME), "", 0, message));
        self.raise(Fault { cause: Cause::BadData(description), ..fault });
        Error::runtime(message)
    }

    /// For a value under `root`, such as `state`, that cannot be kept.
    pub(crate) fn fail_for_data(&self, pack: PackIndex, root: &str, value: &NotPlain) -> Error {
        let message = format!("`{root}{}` {}", value.path, value.flaw);
        if value.flaw.is_of_size() {
            return self.fail_for_size(pack, &message);
        }
        let message = format!("{message}; {}", value.flaw.advice());
        self.fail_for_bad_data(pack, &message, value.description())
    }

    /// For data that has grown past a limit.
    pub(crate) fn fail_for_size(&self, pack: PackIndex, message: &str) -> Error {
        let pack = pack.max(GAME);
        self.raise(Fault { is_costly: true, ..self.fault_of(pack, self.problem(pack, "", 0, message)) });
        Error::runtime(message)
    }

    /// A mod answers for a cost even while it is switched off, since its definitions are still in play. The fault
    /// has a line only if one of the pack's own is among the frames.
    pub(super) fn fail_for_cost(&self, pack: PackIndex, frames: &[StackFrame], message: &str, cause: Cause) {
        let mut places = frames.iter().filter_map(|frame| self.place(frame));
        let (_, file, line) = places.find(|(owner, ..)| *owner == pack).unwrap_or((pack, "", 0));
        let problem = with_callers(self.problem(pack, file, line, message), frames, &self.program);
        self.raise(Fault { cause, ..self.fault_of(pack, problem) });
    }

    /// Raises a fault for a limit that all packs share, on the pack that holds most of it.
    pub(crate) fn blame_largest(&self, shares: &Shares, message: &str) -> Error {
        self.fail_for_cost(shares.largest(), &raw::frames(&self.lua.upgrade()), message, Cause::Error);
        Error::runtime(message)
    }

    /// The innermost mod on the stack, or else the game. A mod's handler that called into the game stays the
    /// culprit when recursion has pushed its frames out of sight.
    pub(super) fn culprit(&self, frames: &[StackFrame]) -> PackIndex {
        let mut owners = frames.iter().filter_map(|frame| Some(self.place(frame)?.0));
        let inner = owners.find(|pack| pack.is_mod() && !self.pack_status.is_off(*pack));
        inner.unwrap_or(self.execution.running().max(GAME))
    }

    /// The first fault of a turn is the one that counts.
    fn raise(&self, fault: Fault) {
        self.fault.borrow_mut().get_or_insert(fault);
    }

    fn fault_of(&self, pack: PackIndex, problem: Problem) -> Fault {
        Fault::new(self.program.id(pack), pack.is_mod(), problem)
    }

    fn problem(&self, pack: PackIndex, file: &str, line: u32, message: &str) -> Problem {
        Problem::error(self.program.id(pack), file, line, message)
    }

    fn running_or_game(&self, pack: PackIndex) -> PackIndex {
        if self.pack_status.is_off(pack) { GAME } else { pack.max(GAME) }
    }

    /// The pack, file and line of a frame, unless it is the engine's own.
    fn place<'a>(&self, frame: &'a StackFrame) -> Option<(PackIndex, &'a str, u32)> {
        let (pack, file) = frame.chunk.split_once(':')?;
        Some((self.program.index(pack)?, file, frame.line))
    }
}

fn explain(message: &str, phase: Phase) -> String {
    match message {
        "attempt to modify a readonly table" => match phase {
            Phase::Loading => "this cannot be changed while a module loads; set state up in `start`",
            Phase::Reading | Phase::Painting => "this cannot be changed in `draw` or `screen`, which only read",
            Phase::Rules => {
                "this cannot be changed: libraries, definitions and other packs' data are read-only, and so are \
                 globals (set the fields of `state`, not `state` itself)"
            }
        }
        .into(),
        OUT_OF_MEMORY => too_much_in_all(),
        "stack overflow" | "C stack overflow" => {
            "stack overflow: does a function call itself without end?".into()
        }
        _ => message.chars().take(MAX_MESSAGE_CHARACTERS).collect(),
    }
}
