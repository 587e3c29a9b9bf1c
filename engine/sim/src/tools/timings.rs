//! How long each handler takes, by a clock that the front end lends. No result depends on it.

use std::{collections::BTreeMap, rc::Rc};

use mlua::Function;

use crate::{Sim, game::Game};

/// Gives seconds since any fixed moment.
pub type Stopwatch = Rc<dyn Fn() -> f64>;

#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub pack: String,
    /// Its module and name, as in `scenes.play/tick`.
    pub handler: String,
    /// Without those of the handlers that it set off.
    pub seconds: f64,
    pub calls: u32,
}

#[derive(Default)]
pub(crate) struct Profile {
    stopwatch: Option<Stopwatch>,
    /// Seconds and calls, by "pack:module/name".
    totals: BTreeMap<String, (f64, u32)>,
    /// The seconds of all calls that have ended.
    counted: f64,
}

impl Sim {
    /// Starts or stops timing handlers. It goes on through reloads.
    pub fn set_stopwatch(&mut self, stopwatch: Option<Stopwatch>) {
        self.game.outside.profile.replace(Profile { stopwatch, ..Profile::default() });
    }

    /// What has been measured since the last call.
    pub fn take_timings(&mut self) -> Vec<Timing> {
        let totals = std::mem::take(&mut self.game.outside.profile.borrow_mut().totals);
        let timing = |(name, (seconds, calls)): (String, _)| {
            let (pack, handler) = name.split_once(':')?;
            Some(Timing { pack: pack.into(), handler: handler.into(), seconds, calls })
        };
        totals.into_iter().filter_map(timing).collect()
    }
}

impl Game {
    pub(crate) fn is_timing(&self) -> bool {
        self.outside.profile.borrow().stopwatch.is_some()
    }

    /// Runs `work`, which calls `function`. A function with no name is counted with whatever called it, if
    /// anything did.
    pub(crate) fn timed<T>(&self, pack: usize, function: &Function, work: impl FnOnce() -> T) -> T {
        let profile = &self.outside.profile;
        let Some(stopwatch) = profile.borrow().stopwatch.clone() else { return work() };
        let unnamed = || (self.depth.get() == 1).then(|| format!("{}:(unnamed)", self.program.id(pack)));
        let Some(name) = self.modules.borrow().name_of(function).or_else(unnamed) else { return work() };
        let (began, counted) = (stopwatch(), profile.borrow().counted);
        let outcome = work();
        let profile = &mut *profile.borrow_mut();
        let own = stopwatch() - began - (profile.counted - counted);
        let (seconds, calls) = profile.totals.entry(name).or_default();
        (*seconds, *calls, profile.counted) = (*seconds + own, *calls + 1, profile.counted + own);
        outcome
    }
}
