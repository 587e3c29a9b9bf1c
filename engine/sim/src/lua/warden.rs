//! Keeps each pack within its time and memory, and decides whose a fault is.

use std::cell::{Cell, RefCell};

use coinop_packs::{Content, Problem};

use super::{
    Phase,
    budgets::{Activity, Budgets},
    memory::{Finding, MemoryCheck, too_much_in_all},
    raw::{Frame, Heap, InHand},
};
use crate::{Cause, Fault, Watchdog, program::GAME};

pub(crate) struct Warden {
    pub(crate) watchdog: Watchdog,
    packs: Vec<String>,
    off: RefCell<Vec<bool>>,
    budgets: RefCell<Budgets>,
    /// The processor's time up to which charges have been made.
    charged_until: Cell<f64>,
    memory: MemoryCheck,
    /// The pack whose handler the engine called last; memory is charged to it.
    running: Cell<usize>,
    phase: Cell<Phase>,
    has_sample: Cell<bool>,
    /// Once this is set, no `pcall` can hold the error back.
    fault: RefCell<Option<Fault>>,
    /// What the scripts had in hand when that was raised.
    pub(crate) in_hand: RefCell<InHand>,
    instruction_watcher: RefCell<Option<Box<dyn FnMut()>>>,
}

impl Warden {
    pub(crate) fn new(content: &Content, watchdog: &Watchdog) -> Self {
        let packs: Vec<String> = content.packs().iter().map(|pack| pack.id().to_owned()).collect();
        Self {
            watchdog: watchdog.clone(),
            off: RefCell::new(vec![false; packs.len()]),
            budgets: Budgets::new(packs.len(), content.game().manifest().tick_rate).into(),
            packs,
            charged_until: Cell::new(0.0),
            memory: MemoryCheck::default(),
            running: Cell::new(GAME),
            phase: Cell::new(Phase::Rules),
            has_sample: Cell::new(false),
            fault: RefCell::default(),
            in_hand: RefCell::default(),
            instruction_watcher: RefCell::default(),
        }
    }

    pub(crate) fn begin_turn(&self, activity: Activity) {
        self.budgets.borrow_mut().begin(activity);
        self.skip_time();
        self.fault.take();
    }

    /// No script is charged for the time up to now.
    pub(crate) fn skip_time(&self) {
        self.charged_until.set(self.watchdog.processor_seconds());
    }

    /// Gives the limit in seconds, if the pack has now passed it.
    pub(crate) fn charge(&self, pack: usize, seconds: f64) -> Option<f64> {
        self.budgets.borrow_mut().charge(pack, seconds)
    }

    /// What a pack owes for the present activity. The game starts each turn with nothing.
    pub(crate) fn seconds_of(&self, pack: usize) -> f64 {
        self.budgets.borrow().owed(pack)
    }

    pub(crate) fn watch_instructions(&self, watcher: Option<Box<dyn FnMut()>>) {
        self.instruction_watcher.replace(watcher);
    }

    pub(crate) fn before_instruction(&self) {
        if let Some(watcher) = self.instruction_watcher.borrow_mut().as_mut() {
            watcher();
        }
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
        self.budgets.borrow_mut().clear();
        self.fault.take()
    }

    /// Charges the time that has passed to whoever is on the stack, and checks the running pack's memory.
    pub(crate) fn is_over_budget(&self, frames: &[Frame], heap: &Heap) -> bool {
        let Some(mut seconds) = self.watchdog.collect() else { return false };
        if self.watchdog.has_clock() {
            // The watchdog counts real time, for part of which the thread may have been waiting for a processor.
            let now = self.watchdog.processor_seconds();
            seconds = seconds.min(now - self.charged_until.replace(now));
        }
        if let Some(limit) = self.charge(self.culprit(frames), seconds) {
            let message =
                format!("this code has held the game up for over {limit} s; is it in an endless loop?");
            self.raise(Fault { cause: Cause::Timeout, ..self.fault_at(frames, &message) });
            return true;
        }
        match self.memory.check(heap, self.running(), self.packs.len()) {
            Finding::Within => return false,
            Finding::Tidied => {
                self.skip_time();
                return false;
            }
            Finding::Over(pack, message) if pack == self.running() => self.record(frames, &message),
            Finding::Over(pack, message) => self.fail_for_cost(pack, frames, &message, Cause::Error),
        }
        true
    }

    /// Notes an error that was raised with these frames on the stack.
    pub(crate) fn record(&self, frames: &[Frame], message: &str) {
        if !self.has_fault() {
            self.raise(self.fault_at(frames, message));
        }
    }

    /// The fault that such an error would be.
    pub(crate) fn fault_at(&self, frames: &[Frame], message: &str) -> Fault {
        let pack = self.culprit(frames);
        let (raised, text) = split_place(message);
        let places =
            || raised.iter().chain(frames).filter_map(|frame| Some((self.place(frame)?, frame.line)));
        let own = places().find(|((owner, _), _)| *owner == pack);
        // A mod's fault is shown as the mod's, even where it only opened the scene that failed.
        let place = if pack > GAME { own } else { own.or_else(|| places().next()) };
        let ((owner, file), line) = place.unwrap_or(((pack, ""), 0));
        let mut text = explain(text, self.phase.get());
        if let Some(((inner, file), line)) = places().next().filter(|((inner, _), _)| *inner != owner) {
            text += &format!(" (in {}'s {file}:{line})", self.packs[inner]);
        }
        self.fault_of(self.running_or_game(pack), Problem::error(&self.packs[owner], file, line, text))
    }

    pub(crate) fn fail(&self, pack: usize, problem: Problem) {
        self.fail_because(pack, problem, Cause::Error);
    }

    pub(crate) fn fail_because(&self, pack: usize, problem: Problem, cause: Cause) {
        self.raise(Fault { cause, ..self.fault_of(self.running_or_game(pack), problem) });
    }

    /// A mod answers for a cost even while it is switched off, since its definitions are still in play. The fault
    /// has a line only if one of the pack's own is among the frames.
    pub(crate) fn fail_for_cost(&self, pack: usize, frames: &[Frame], message: &str, cause: Cause) {
        let mut places = frames.iter().filter_map(|frame| Some((self.place(frame)?, frame.line)));
        let ((_, file), line) = places.find(|((owner, _), _)| *owner == pack).unwrap_or(((pack, ""), 0));
        self.raise(Fault {
            cause,
            ..self.fault_of(pack, Problem::error(&self.packs[pack], file, line, message))
        });
    }

    /// For data that has grown past a limit.
    pub(crate) fn fail_for_size(&self, pack: usize, message: &str) {
        let pack = pack.max(GAME);
        self.raise(Fault {
            is_costly: true,
            ..self.fault_of(pack, Problem::error(&self.packs[pack], "", 0, message))
        });
    }

    pub(crate) fn fault_of(&self, pack: usize, problem: Problem) -> Fault {
        Fault {
            problem,
            pack: self.packs[pack].clone(),
            is_mod: pack > GAME,
            cause: Cause::Error,
            is_costly: self.budgets.borrow().was_slowing_ticks(pack),
            suspects: Vec::new(),
        }
    }

    /// The first fault of a turn is the one that counts.
    fn raise(&self, fault: Fault) {
        self.fault.borrow_mut().get_or_insert(fault);
    }

    fn running_or_game(&self, pack: usize) -> usize {
        if self.is_off(pack) { GAME } else { pack.max(GAME) }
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
        "not enough memory" => too_much_in_all(),
        "stack overflow" | "C stack overflow" => {
            "stack overflow: does a function call itself without end?".into()
        }
        _ => message.chars().take(2000).collect(),
    }
}
