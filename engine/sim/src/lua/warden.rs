//! Keeps each pack within its time and memory, and decides whose a fault is.

use std::cell::{Cell, RefCell};

use coinop_packs::{Content, Problem};

use super::{Phase, raw::Frame};
use crate::{Fault, Leash, program::GAME};

/// Seconds that a mod's code may take within one tick, frame or load.
const MOD_SECONDS: f64 = 1.0;
/// What a mod takes beyond this in one of those is carried over, so it cannot slow a game to a crawl either.
const MOD_ALLOWANCE: f64 = 0.02;
const GAME_SECONDS: f64 = 2.0;
const MOD_BYTES: usize = 128 << 20;
const GAME_BYTES: usize = 512 << 20;
/// For all packs together. The allocator enforces this one, so a single huge request fails at once.
pub(super) const TOTAL_BYTES: usize = 1 << 30;

pub(crate) struct Warden {
    pub(crate) leash: Leash,
    packs: Vec<String>,
    off: RefCell<Vec<bool>>,
    spent: RefCell<Vec<f64>>,
    /// The pack whose handler the engine called last; memory is charged to it.
    running: Cell<usize>,
    phase: Cell<Phase>,
    has_sample: Cell<bool>,
    /// Once this is set, no `pcall` can hold the error back.
    fault: RefCell<Option<Fault>>,
}

impl Warden {
    pub(crate) fn new(content: &Content, leash: &Leash) -> Self {
        let packs: Vec<String> = content.packs().iter().map(|pack| pack.id().to_owned()).collect();
        let spent = RefCell::new(vec![0.0; packs.len()]);
        let off = RefCell::new(vec![false; packs.len()]);
        Self {
            leash: leash.clone(),
            packs,
            off,
            spent,
            running: Cell::new(GAME),
            phase: Cell::new(Phase::Rules),
            has_sample: Cell::new(false),
            fault: RefCell::default(),
        }
    }

    pub(crate) fn begin_turn(&self) {
        for (pack, spent) in self.spent.borrow_mut().iter_mut().enumerate() {
            *spent = if pack > GAME { (*spent - MOD_ALLOWANCE).max(0.0) } else { 0.0 };
        }
        self.fault.take();
    }

    pub(crate) fn is_off(&self, pack: usize) -> bool {
        self.off.borrow()[pack]
    }

    pub(crate) fn set_off(&self, is_off: impl Fn(&str) -> bool) {
        *self.off.borrow_mut() = self.packs.iter().map(|id| is_off(id)).collect();
    }

    pub(crate) fn running(&self) -> usize {
        self.running.get()
    }

    pub(crate) fn set_running(&self, pack: usize) {
        self.running.set(pack);
    }

    pub(crate) fn set_phase(&self, phase: Phase) {
        self.phase.set(phase);
    }

    /// Whether the function that is running should be noted for native code. A module's top level runs only once.
    pub(crate) fn wants_sample(&self) -> bool {
        self.phase.get() != Phase::Loading && !self.has_sample.replace(true)
    }

    pub(crate) fn take_sample(&self) -> bool {
        self.has_sample.take()
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.fault.borrow().is_some()
    }

    /// The ticks before a fault are run again, and must not fail for the time that it took.
    pub(crate) fn take_fault(&self) -> Option<Fault> {
        self.spent.borrow_mut().fill(0.0);
        self.fault.take()
    }

    /// Charges the time that has passed to whoever is on the stack. `bytes` are those of the running pack.
    pub(crate) fn is_over_budget(&self, frames: &[Frame], bytes: usize) -> bool {
        let Some(owed) = self.leash.collect() else { return false };
        let pack = self.culprit(frames);
        let spent = {
            let mut spent = self.spent.borrow_mut();
            spent[pack] += owed;
            spent[pack]
        };
        let seconds = if pack > GAME { MOD_SECONDS } else { GAME_SECONDS };
        let most_bytes = if self.running() > GAME { MOD_BYTES } else { GAME_BYTES };
        if spent > seconds {
            let message =
                format!("this code has held the game up for over {seconds} s; is it in an endless loop?");
            self.record(frames, &message);
        } else if bytes > most_bytes {
            self.record(frames, &format!("this pack uses over {} MiB of memory", most_bytes >> 20));
        }
        spent > seconds || bytes > most_bytes
    }

    /// Notes an error that was raised with these frames on the stack. The first of a turn is the one that counts.
    pub(crate) fn record(&self, frames: &[Frame], message: &str) {
        if self.has_fault() {
            return;
        }
        let pack = self.culprit(frames);
        let (raised, text) = split_place(message);
        let places =
            || raised.iter().chain(frames).filter_map(|frame| Some((self.place(frame)?, frame.line)));
        let place = places().find(|((owner, _), _)| *owner == pack).or_else(|| places().next());
        let ((owner, file), line) = place.unwrap_or(((pack, "scripts/main.lua"), 1));
        let mut text = explain(text, self.phase.get());
        if let Some(((inner, file), line)) = places().next().filter(|((inner, _), _)| *inner != owner) {
            text += &format!(" (in {}'s {file}:{line})", self.packs[inner]);
        }
        self.fail(pack, Problem::error(&self.packs[owner], file, line, text));
    }

    pub(crate) fn fail(&self, pack: usize, problem: Problem) {
        let pack = if self.is_off(pack) { GAME } else { pack.max(GAME) };
        let fault = Fault { problem, pack: self.packs[pack].clone(), is_mod: pack > GAME, in_data: false };
        self.fault.borrow_mut().get_or_insert(fault);
    }

    pub(crate) fn fail_in_data(&self, pack: usize, problem: Problem) {
        if !self.has_fault() {
            self.fail(pack, problem);
            self.fault.borrow_mut().iter_mut().for_each(|fault| fault.in_data = true);
        }
    }

    /// The innermost mod on the stack, or else the game. A mod's handler that called into the game stays the
    /// culprit when recursion has buried its frames.
    fn culprit(&self, frames: &[Frame]) -> usize {
        let mut owners = frames.iter().filter_map(|frame| Some(self.place(frame)?.0));
        owners.find(|pack| *pack > GAME && !self.is_off(*pack)).unwrap_or(self.running().max(GAME))
    }

    /// The pack and file of a frame, unless it is the engine's own.
    fn place<'a>(&self, frame: &'a Frame) -> Option<(usize, &'a str)> {
        let (pack, file) = frame.chunk.split_once(':')?;
        Some((self.packs.iter().position(|id| id == pack)?, file))
    }
}

/// Takes the `chunk.lua:line: ` that Lua puts before a message off it.
pub(super) fn split_place(message: &str) -> (Option<Frame>, &str) {
    let split = || {
        let (chunk, rest) = message.split_once(".lua:")?;
        let (line, text) = rest.split_once(": ")?;
        Some((Frame { chunk: format!("{chunk}.lua"), line: line.parse().ok()? }, text))
    };
    split().map_or((None, message), |(frame, text)| (Some(frame), text))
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
        "not enough memory" => format!("the scripts use over {} MiB of memory", TOTAL_BYTES >> 20),
        "stack overflow" | "C stack overflow" => {
            "stack overflow: does a function call itself without end?".into()
        }
        _ => message.chars().take(2000).collect(),
    }
}
