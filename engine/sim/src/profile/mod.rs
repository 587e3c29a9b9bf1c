//! Where a frame's time goes, by a clock that the front end lends. No result depends on it.
//!
//! Phases and handlers are timed as they begin and end. Lua functions are sampled, when the watchdog interrupts them.

mod function_names;
mod measurements;
mod phase;
mod profiler;

pub use measurements::{Activity, FunctionTime, HandlerTime, LuaFunction, Profile, Sample, Span};
pub use phase::{FramePhase, PhaseTimes};
pub(crate) use profiler::Profiler;
pub use profiler::Stopwatch;
