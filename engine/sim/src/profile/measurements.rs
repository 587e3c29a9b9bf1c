//! What the profiler hands to a front end. All times are seconds, and all moments are the stopwatch's.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::phase::{FramePhase, PhaseTimes};

/// What was measured between two calls of [`crate::Sim::take_profile`].
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub ticks: u32,
    pub phases: PhaseTimes,
    /// In the order of their names.
    pub handlers: Vec<HandlerTime>,
    /// In the order in which they ended. Two are apart, or one lies within the other. The shortest are left out.
    pub spans: Vec<Span>,
    /// In order.
    pub samples: Vec<Sample>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandlerTime {
    /// As in `game:scenes.play/tick`.
    pub name: Rc<str>,
    /// Without those of the handlers that it set off.
    pub seconds: f64,
    pub calls: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Tick,
    Phase(FramePhase),
    Handler(Rc<str>),
}

#[derive(Clone, Debug)]
pub struct Span {
    pub activity: Activity,
    pub start: f64,
    pub end: f64,
}

/// The functions that were found running at one moment.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The end of the sample before, or the start of the handler if that is later.
    pub start: f64,
    pub end: f64,
    /// The time that it stands for. This can be longer than its handler, which makes up for calls too short to be found.
    pub seconds: f64,
    pub is_collecting: bool,
    /// Outermost first. It is empty if only the engine's own Lua was running.
    pub stack: Vec<Rc<LuaFunction>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LuaFunction {
    pub pack: String,
    pub file: String,
    /// Where it starts.
    pub line: u32,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FunctionTime {
    pub function: Rc<LuaFunction>,
    /// With the engine's functions that it called.
    pub own: f64,
    /// With all that it called.
    pub total: f64,
}

impl Profile {
    /// What the samples say of each function, in no order.
    pub fn function_times(&self) -> Vec<FunctionTime> {
        let mut times: FxHashMap<&LuaFunction, FunctionTime> = FxHashMap::default();
        for sample in &self.samples {
            for (depth, function) in sample.stack.iter().enumerate() {
                let unseen = || FunctionTime { function: function.clone(), own: 0.0, total: 0.0 };
                let time = times.entry(function).or_insert_with(unseen);
                // A function that calls itself is counted once.
                if !sample.stack[..depth].contains(function) {
                    time.total += sample.seconds;
                }
                if depth + 1 == sample.stack.len() {
                    time.own += sample.seconds;
                }
            }
        }
        times.into_values().collect()
    }
}

impl Activity {
    /// The one that its own time counts towards.
    pub(super) fn phase(&self) -> FramePhase {
        match self {
            Self::Tick => FramePhase::Other,
            Self::Phase(phase) => *phase,
            Self::Handler(_) => FramePhase::Scripts,
        }
    }
}

impl LuaFunction {
    /// As problems give a place.
    pub fn place(&self) -> String {
        format!("{}:{}:{}", self.pack, self.file, self.line)
    }
}
