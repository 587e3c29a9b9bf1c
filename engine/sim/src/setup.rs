//! What the front end hands over at launch, and keeps through reloads.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use crate::{GameCard, Language, NativeCode, Start, Watchdog, profile::Profiler, read_log::ReadLog};

/// Takes each line that a script prints, at once.
pub type Printer = Rc<dyn Fn(&str)>;

pub(crate) struct Setup {
    watchdog: Watchdog,
    print: Printer,
    games: Option<Vec<GameCard>>,
    simulation: u32,
    is_playback: bool,
    native_code: NativeCode,
    language: RefCell<Option<Language>>,
    read_log: Option<Rc<ReadLog>>,
    allows_shaking: Cell<bool>,
    profiler: Rc<Profiler>,
}

impl Setup {
    pub(crate) fn new(watchdog: &Watchdog, start: &Start, print: Printer) -> Self {
        Self {
            watchdog: watchdog.clone(),
            print,
            games: start.games.clone(),
            simulation: start.simulation.unwrap_or(crate::VERSION),
            is_playback: start.simulation.is_some(),
            native_code: start.native_code,
            language: start.language.clone().into(),
            read_log: None,
            allows_shaking: Cell::new(true),
            profiler: Rc::default(),
        }
    }

    /// For a second simulation, which nobody plays.
    pub(crate) fn silent(watchdog: &Watchdog, start: &Start) -> Self {
        Self::new(watchdog, start, Rc::new(|_| {}))
    }

    pub(crate) fn for_diagnosis(watchdog: &Watchdog, start: &Start) -> Self {
        // The locals of native code cannot be seen.
        Self { native_code: NativeCode::None, ..Self::silent(watchdog, start) }
    }

    pub(crate) fn logging_reads(watchdog: &Watchdog, read_log: Rc<ReadLog>) -> Self {
        Self { read_log: Some(read_log), ..Self::silent(watchdog, &Start::default()) }
    }

    pub(crate) fn watchdog(&self) -> &Watchdog {
        &self.watchdog
    }

    pub(crate) fn print(&self, line: &str) {
        (self.print)(line);
    }

    /// Only the shipped launcher has these.
    pub(crate) fn games(&self) -> Option<&[GameCard]> {
        self.games.as_deref()
    }

    /// The version of the simulation whose rules hold: an older one while its replay plays.
    pub(crate) fn simulation(&self) -> u32 {
        self.simulation
    }

    /// What it plays has happened already, so it stops no mod for being slow on this machine.
    pub(crate) fn is_playback(&self) -> bool {
        self.is_playback
    }

    pub(crate) fn native_code(&self) -> NativeCode {
        self.native_code
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.language.borrow().clone()
    }

    /// It holds for the VMs that are made from now on. Gives the language before.
    pub(crate) fn replace_language(&self, language: Option<Language>) -> Option<Language> {
        self.language.replace(language)
    }

    /// Only in a replay that notes where scripts read cosmetic values.
    pub(crate) fn read_log(&self) -> Option<&Rc<ReadLog>> {
        self.read_log.as_ref()
    }

    pub(crate) fn allows_shaking(&self) -> bool {
        self.allows_shaking.get()
    }

    pub(crate) fn forbid_shaking(&self) {
        self.allows_shaking.set(false);
    }

    pub(crate) fn profiler(&self) -> &Rc<Profiler> {
        &self.profiler
    }
}
