//! The latest frames' measurements, and their means.

use std::{
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use coinop_sim::{FramePhase, FunctionTime, HandlerTime, LuaFunction, PhaseTimes, Profile, Tick};

/// Four seconds at the usual rate.
pub(super) const MAX_FRAMES: usize = 240;

pub(super) struct MeasuredFrame {
    /// The game's tick when it was drawn.
    pub(super) tick: Tick,
    pub(super) ticks: u32,
    pub(super) phases: PhaseTimes,
    handlers: Vec<HandlerTime>,
    functions: Vec<FunctionTime>,
    samples: usize,
    /// What all the samples stand for.
    sampled_seconds: f64,
}

/// Oldest first.
#[derive(Default)]
pub(super) struct FrameHistory(VecDeque<MeasuredFrame>);

/// The mean of some frames.
#[derive(Default)]
pub(super) struct Summary {
    /// A game that draws fewer frames than it has ticks runs several in each.
    pub(super) ticks: f64,
    /// In all the frames together.
    pub(super) samples: usize,
    pub(super) phases: PhaseTimes,
    /// Those with the most time of their own first.
    pub(super) functions: Vec<FunctionTime>,
    /// Likewise.
    pub(super) handlers: Vec<MeanHandlerTime>,
}

pub(super) struct MeanHandlerTime {
    pub(super) name: Rc<str>,
    pub(super) seconds: f64,
    pub(super) calls: f64,
}

impl MeasuredFrame {
    pub(super) fn new(tick: Tick, profile: Profile) -> Self {
        Self {
            tick,
            ticks: profile.ticks,
            phases: profile.phases,
            functions: profile.function_times(),
            samples: profile.samples.len(),
            sampled_seconds: profile.samples.iter().map(|sample| sample.seconds).sum(),
            handlers: profile.handlers,
        }
    }
}

impl FrameHistory {
    pub(super) fn push(&mut self, frame: MeasuredFrame) {
        if self.0.len() == MAX_FRAMES {
            self.0.pop_front();
        }
        self.0.push_back(frame);
    }

    pub(super) fn frames(&self) -> &VecDeque<MeasuredFrame> {
        &self.0
    }

    /// The place of the frame that took longest.
    pub(super) fn worst(&self) -> Option<usize> {
        (0..self.0.len()).max_by(|a, b| self.0[*a].phases.total().total_cmp(&self.0[*b].phases.total()))
    }

    /// Of the frame at this place, or else of all.
    pub(super) fn summary(&self, place: Option<usize>) -> Summary {
        match place.and_then(|place| self.0.get(place)) {
            Some(frame) => Summary::of(&[frame]),
            None => Summary::of(&Vec::from_iter(&self.0)),
        }
    }
}

impl Summary {
    fn of(frames: &[&MeasuredFrame]) -> Self {
        let mut phases = PhaseTimes::default();
        for frame in frames {
            for phase in FramePhase::ALL {
                phases[phase] += frame.phases[phase] / frames.len() as f64;
            }
        }
        Self {
            ticks: frames.iter().map(|frame| f64::from(frame.ticks) / frames.len() as f64).sum(),
            samples: frames.iter().map(|frame| frame.samples).sum(),
            phases,
            functions: mean_functions(frames, phases[FramePhase::Scripts] + phases[FramePhase::Collection]),
            handlers: mean_handlers(frames),
        }
    }
}

/// The clock has told how long the scripts took, and the samples share that out.
fn mean_functions(frames: &[&MeasuredFrame], script_seconds: f64) -> Vec<FunctionTime> {
    let sampled: f64 = frames.iter().map(|frame| frame.sampled_seconds).sum();
    let scale = if sampled > 0.0 { script_seconds / sampled } else { 0.0 };
    let mut means: BTreeMap<&LuaFunction, FunctionTime> = BTreeMap::new();
    for time in frames.iter().flat_map(|frame| &frame.functions) {
        let unseen = || FunctionTime { function: time.function.clone(), own: 0.0, total: 0.0 };
        let mean = means.entry(&time.function).or_insert_with(unseen);
        mean.own += time.own * scale;
        mean.total += time.total * scale;
    }
    let mut means = Vec::from_iter(means.into_values());
    means.sort_by(|a, b| b.own.total_cmp(&a.own).then(b.total.total_cmp(&a.total)));
    means
}

fn mean_handlers(frames: &[&MeasuredFrame]) -> Vec<MeanHandlerTime> {
    let count = frames.len() as f64;
    let mut means: BTreeMap<&str, MeanHandlerTime> = BTreeMap::new();
    for time in frames.iter().flat_map(|frame| &frame.handlers) {
        let unseen = || MeanHandlerTime { name: time.name.clone(), seconds: 0.0, calls: 0.0 };
        let mean = means.entry(&time.name).or_insert_with(unseen);
        mean.seconds += time.seconds / count;
        mean.calls += f64::from(time.calls) / count;
    }
    let mut means = Vec::from_iter(means.into_values());
    means.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    means
}

#[cfg(test)]
mod tests {
    use coinop_sim::Sample;

    use super::*;

    /// Its scripts take these seconds, and one sample finds each stack.
    fn frame(tick: u64, seconds: f64, stacks: &[&[&str]]) -> MeasuredFrame {
        let function = |name: &&str| {
            Rc::new(LuaFunction {
                pack: "game".into(),
                file: "a.lua".into(),
                line: 1,
                name: name.to_string(),
            })
        };
        let mut profile = Profile::default();
        profile.phases[FramePhase::Scripts] = seconds;
        for stack in stacks {
            let stack = stack.iter().map(function).collect();
            profile.samples.push(Sample { start: 0.0, end: 0.0, seconds: 0.5, is_collecting: false, stack });
        }
        MeasuredFrame::new(Tick(tick), profile)
    }

    fn functions(summary: &Summary) -> Vec<(&str, f64, f64)> {
        summary.functions.iter().map(|time| (time.function.name.as_str(), time.own, time.total)).collect()
    }

    #[test]
    fn samples_share_out_the_time_of_one_frame_or_of_the_mean() {
        let mut history = FrameHistory::default();
        history.push(frame(1, 2.0, &[&["tick"]]));
        history.push(frame(2, 6.0, &[&["tick", "search"] as &[_]; 3]));
        assert_eq!(functions(&history.summary(None)), [("search", 3.0, 3.0), ("tick", 1.0, 4.0)]);
        assert_eq!(functions(&history.summary(history.worst())), [("search", 6.0, 6.0), ("tick", 0.0, 6.0)]);
    }

    #[test]
    fn only_the_latest_frames_are_kept() {
        let mut history = FrameHistory::default();
        for tick in 0..1000 {
            history.push(frame(tick, 1.0, &[]));
        }
        assert_eq!(history.frames().len(), MAX_FRAMES);
        assert_eq!(history.frames()[MAX_FRAMES - 1].tick, Tick(999));
    }
}
