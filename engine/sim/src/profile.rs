//! How long each handler takes, by a clock that the front end lends. No result depends on it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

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
    stopwatch: RefCell<Option<Stopwatch>>,
    /// Seconds and calls, by "pack:module/name".
    totals: RefCell<BTreeMap<String, (f64, u32)>>,
    /// The seconds of all calls that have ended.
    counted: Cell<f64>,
}

impl Profile {
    pub(crate) fn set_stopwatch(&self, stopwatch: Option<Stopwatch>) {
        self.stopwatch.replace(stopwatch);
        self.totals.take();
        self.counted.set(0.0);
    }

    pub(crate) fn is_on(&self) -> bool {
        self.stopwatch.borrow().is_some()
    }

    pub(crate) fn take_timings(&self) -> Vec<Timing> {
        let timing = |(name, (seconds, calls)): (String, _)| {
            let (pack, handler) = name.split_once(':')?;
            Some(Timing { pack: pack.into(), handler: handler.into(), seconds, calls })
        };
        self.totals.take().into_iter().filter_map(timing).collect()
    }

    /// Work without a name is counted with whatever called it.
    pub(crate) fn time<T>(&self, name: impl FnOnce() -> Option<String>, work: impl FnOnce() -> T) -> T {
        let Some(stopwatch) = self.stopwatch.borrow().clone() else { return work() };
        let Some(name) = name() else { return work() };
        let began = stopwatch();
        let counted_before = self.counted.get();
        let outcome = work();
        let own = stopwatch() - began - (self.counted.get() - counted_before);
        self.counted.update(|counted| counted + own);
        let mut totals = self.totals.borrow_mut();
        let (seconds, calls) = totals.entry(name).or_default();
        *seconds += own;
        *calls += 1;
        outcome
    }
}
