//! Takes the measurements. While nobody looks, each place that is timed costs one test of a flag.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    mem,
    rc::Rc,
    sync::Arc,
};

use super::{
    function_names::FunctionNames,
    measurements::{Activity, HandlerTime, Profile, Sample, Span},
    phase::FramePhase,
};
use crate::{
    Program,
    lua::raw::StackFrame,
    watchdog::{SAMPLE_INTERVAL, Sampling, Watchdog},
};

/// Gives seconds since any fixed moment.
pub type Stopwatch = Rc<dyn Fn() -> f64>;

/// A span is listed if it is at least so many seconds long, and a profile has fewer than so many. So a crowd of short
/// handlers cannot keep a long one out. The time of the rest is still counted.
const SPAN_LIMITS: [(f64, usize); 2] = [(2e-6, 300), (100e-6, 3000)];
const MAX_SAMPLES: usize = 4000;
/// Of a deeper stack, the innermost are kept.
const MAX_SAMPLED_FRAMES: usize = 64;

#[derive(Default)]
pub(crate) struct Profiler {
    is_on: Cell<bool>,
    recorder: RefCell<Option<Recorder>>,
}

/// Ends what was begun when it is dropped.
#[must_use]
pub(crate) struct Timing<'a>(Option<&'a Profiler>);

struct Recorder {
    stopwatch: Stopwatch,
    _sampling: Sampling,
    /// Outermost first.
    under_way: Vec<Begun>,
    /// The samples in it have no stacks yet, and its handlers are in `handlers`.
    profile: Profile,
    /// Seconds and calls.
    handlers: BTreeMap<Rc<str>, (f64, u32)>,
    /// One for each sample. They are named later, so that no pack is charged for that.
    stacks: Vec<Vec<StackFrame>>,
    names: FunctionNames,
}

struct Begun {
    activity: Activity,
    start: f64,
    /// The seconds of what has begun and ended within it.
    within: f64,
}

impl Profiler {
    /// Call it between turns. If it has a stopwatch already, it keeps that one.
    pub(crate) fn start(&self, stopwatch: Stopwatch, watchdog: &Watchdog) {
        self.recorder.borrow_mut().get_or_insert_with(|| Recorder::new(stopwatch, watchdog));
        self.is_on.set(true);
    }

    pub(crate) fn stop(&self) {
        self.is_on.set(false);
        self.recorder.take();
    }

    #[inline]
    pub(crate) fn is_on(&self) -> bool {
        self.is_on.get()
    }

    pub(crate) fn take(&self, program: &Arc<Program>) -> Profile {
        self.recorder.borrow_mut().as_mut().map(|recorder| recorder.take(program)).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn begin(&self, phase: FramePhase) -> Timing<'_> {
        self.begin_activity(|| Some(Activity::Phase(phase)))
    }

    #[inline]
    pub(crate) fn time<T>(&self, phase: FramePhase, work: impl FnOnce() -> T) -> T {
        let _timing = self.begin(phase);
        work()
    }

    /// Work that is no activity is counted with whatever called it.
    #[inline]
    pub(crate) fn begin_activity(&self, activity: impl FnOnce() -> Option<Activity>) -> Timing<'_> {
        if !self.is_on() {
            return Timing(None);
        }
        let Some(activity) = activity() else { return Timing(None) };
        self.record(|recorder| recorder.begin(activity));
        Timing(Some(self))
    }

    /// Ends the innermost phase, and begins another in its place.
    pub(crate) fn switch_to(&self, phase: FramePhase) {
        self.record(|recorder| {
            recorder.end();
            recorder.begin(Activity::Phase(phase));
        });
    }

    /// `seconds` is how long the watchdog waited for this sample.
    pub(crate) fn add_sample(&self, frames: Vec<StackFrame>, seconds: f64, is_collecting: bool) {
        self.record(|recorder| recorder.add_sample(frames, seconds, is_collecting));
    }

    #[cold]
    fn record(&self, work: impl FnOnce(&mut Recorder)) {
        if let Some(recorder) = self.recorder.borrow_mut().as_mut() {
            work(recorder);
        }
    }
}

impl Drop for Timing<'_> {
    #[inline]
    fn drop(&mut self) {
        if let Some(profiler) = self.0 {
            profiler.record(Recorder::end);
        }
    }
}

impl Recorder {
    fn new(stopwatch: Stopwatch, watchdog: &Watchdog) -> Self {
        Self {
            stopwatch,
            _sampling: watchdog.begin_sampling(),
            under_way: Vec::new(),
            profile: Profile::default(),
            handlers: BTreeMap::new(),
            stacks: Vec::new(),
            names: FunctionNames::default(),
        }
    }

    fn begin(&mut self, activity: Activity) {
        self.under_way.push(Begun { activity, start: (self.stopwatch)(), within: 0.0 });
    }

    fn end(&mut self) {
        let Some(Begun { activity, start, within }) = self.under_way.pop() else { return };
        let end = (self.stopwatch)();
        let seconds = end - start;
        if let Some(outer) = self.under_way.last_mut() {
            outer.within += seconds;
        }
        let own = (seconds - within).max(0.0);
        self.profile.phases[activity.phase()] += own;
        match &activity {
            Activity::Tick => self.profile.ticks += 1,
            Activity::Phase(_) => {}
            Activity::Handler(name) => {
                let (total, calls) = self.handlers.entry(name.clone()).or_default();
                *total += own;
                *calls += 1;
            }
        }
        let spans = &mut self.profile.spans;
        if SPAN_LIMITS.iter().any(|&(shortest, most)| seconds >= shortest && spans.len() < most) {
            spans.push(Span { activity, start, end });
        }
    }

    fn add_sample(&mut self, mut frames: Vec<StackFrame>, waited: f64, is_collecting: bool) {
        let is_handler = |begun: &&Begun| matches!(begun.activity, Activity::Handler(_));
        let Some(handler) = self.under_way.iter().find(is_handler) else { return };
        let samples = &mut self.profile.samples;
        if samples.len() == MAX_SAMPLES {
            return;
        }
        let start = samples.last().map_or(handler.start, |last| last.end.max(handler.start));
        let end = (self.stopwatch)();
        // On a busy machine the watchdog may oversleep by far more than the handler has run for.
        let seconds = waited.min((end - start).max(2.0 * SAMPLE_INTERVAL.as_secs_f64()));
        samples.push(Sample { start, end, seconds, is_collecting, stack: Vec::new() });
        frames.truncate(MAX_SAMPLED_FRAMES);
        self.stacks.push(frames);
    }

    fn take(&mut self, program: &Arc<Program>) -> Profile {
        let mut profile = mem::take(&mut self.profile);
        for (name, (seconds, calls)) in mem::take(&mut self.handlers) {
            profile.handlers.push(HandlerTime { name, seconds, calls });
        }
        let mut collecting = 0.0;
        for (sample, frames) in profile.samples.iter_mut().zip(self.stacks.drain(..)) {
            sample.stack = self.names.of(frames, program);
            if sample.is_collecting {
                collecting += sample.seconds;
            }
        }
        // The collector works in short steps within scripts, so only the samples can tell its share.
        let collecting = profile.phases[FramePhase::Scripts].min(collecting);
        profile.phases[FramePhase::Scripts] -= collecting;
        profile.phases[FramePhase::Collection] += collecting;
        profile
    }
}
