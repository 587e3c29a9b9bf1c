//! The frames as a file in the Chrome trace event format, which Perfetto and speedscope open.

use std::{cmp::Reverse, rc::Rc};

use coinop_render::FrameStats;
use coinop_sim::{Activity, FramePhase, LuaFunction, Profile, Sample};
use serde_json::{Value as Json, json};

/// The frames that would take a trace beyond this are left out.
pub(super) const MAX_BYTES: usize = 32 << 20;
const END: &str = "\n]}\n";

/// Viewers show each as a thread. Samples have their own, since they do not begin and end when calls do.
#[derive(Clone, Copy)]
enum Track {
    Phases = 1,
    Samples = 2,
}

/// When the parts of a frame began, in seconds by the profile's stopwatch.
pub(super) struct FrameMoments {
    pub(super) start: f64,
    pub(super) rendering: f64,
    pub(super) end: f64,
}

pub(super) struct Trace {
    /// The file so far, without its end.
    text: String,
    max_bytes: usize,
    frames: u32,
    is_full: bool,
}

/// Its times are whole microseconds, so that no reader's rounding can make two overlap.
struct Slice {
    name: String,
    category: &'static str,
    start: u64,
    end: u64,
    details: Option<Json>,
}

impl Trace {
    pub(super) fn new(max_bytes: usize) -> Self {
        let naming = |what, track: Track, name| json!({"ph": "M", "pid": 1, "tid": track as u8, "name": what, "args": {"name": name}});
        let text = format!(
            "{{\"traceEvents\":[\n{},\n{},\n{}",
            naming("process_name", Track::Phases, "coinop bench"),
            naming("thread_name", Track::Phases, "Phases and handlers"),
            naming("thread_name", Track::Samples, "Lua functions, sampled"),
        );
        Self { text, max_bytes, frames: 0, is_full: false }
    }

    pub(super) fn add_frame(&mut self, moments: &FrameMoments, profile: &Profile, stats: &FrameStats) {
        if self.is_full {
            return;
        }
        let length_before = self.text.len();
        self.write(Track::Phases, phase_slices(self.frames + 1, moments, profile, stats));
        self.write(Track::Samples, sample_slices(&profile.samples));
        if self.is_full {
            self.text.truncate(length_before);
        } else {
            self.frames += 1;
        }
    }

    /// How many frames it has, from the first.
    pub(super) fn frames(&self) -> u32 {
        self.frames
    }

    pub(super) fn finish(self) -> String {
        self.text + END
    }

    /// Of two slices with the same times, the outer must come first.
    fn write(&mut self, track: Track, mut slices: Vec<Slice>) {
        slices.retain(|slice| slice.start < slice.end);
        slices.sort_by_key(|slice| (slice.start, Reverse(slice.end)));
        for slice in slices {
            let mut event = json!({
                "ph": "X",
                "pid": 1,
                "tid": track as u8,
                "ts": slice.start,
                "dur": slice.end - slice.start,
                "cat": slice.category,
                "name": slice.name,
            });
            if let Some(details) = slice.details {
                event["args"] = details;
            }
            self.text += &format!(",\n{event}");
            if self.text.len() + END.len() > self.max_bytes {
                self.is_full = true;
                return;
            }
        }
    }
}

impl Slice {
    fn new(category: &'static str, name: impl Into<String>, start: f64, end: f64) -> Self {
        Self { name: name.into(), category, start: micros(start), end: micros(end), details: None }
    }
}

fn phase_slices(number: u32, moments: &FrameMoments, profile: &Profile, stats: &FrameStats) -> Vec<Slice> {
    let details = json!({"frame": number, "sprites": stats.sprites, "draw_calls": stats.draw_calls});
    let frame = Slice { details: Some(details), ..Slice::new("frame", "frame", moments.start, moments.end) };
    // The renderer tells how long its parts took, and not when they began.
    let buffered = (moments.rendering + stats.cpu.as_secs_f64()).min(moments.end);
    let submitted = (buffered + stats.submit.as_secs_f64()).min(moments.end);
    let mut slices = vec![
        frame,
        Slice::new("phase", FramePhase::Buffers.name(), moments.rendering, buffered),
        Slice::new("phase", FramePhase::Submitting.name(), buffered, submitted),
        Slice::new("phase", "waiting for the driver", submitted, moments.end),
    ];
    for span in profile.spans.iter().rev() {
        let (category, name) = match &span.activity {
            Activity::Tick => ("phase", "tick"),
            Activity::Phase(phase) => ("phase", phase.name()),
            Activity::Handler(name) => ("handler", &**name),
        };
        slices.push(Slice::new(category, name, span.start, span.end));
    }
    slices
}

/// A function that is found in one sample after another is one slice.
fn sample_slices(samples: &[Sample]) -> Vec<Slice> {
    let mut slices: Vec<Slice> = Vec::new();
    // The last sample's functions, each with its place among the slices.
    let mut running: Vec<(&Rc<LuaFunction>, usize)> = Vec::new();
    let mut last_end = None;
    for sample in samples {
        if last_end != Some(sample.start) {
            running.clear();
        }
        last_end = Some(sample.end);
        let kept = running.iter().zip(&sample.stack).take_while(|((before, _), now)| before == now).count();
        running.truncate(kept);
        for (_, place) in &running {
            slices[*place].end = micros(sample.end);
        }
        for function in &sample.stack[kept..] {
            running.push((function, slices.len()));
            let name = format!("{} ({})", function.name, function.place());
            slices.push(Slice::new("lua", name, sample.start, sample.end));
        }
        if sample.is_collecting {
            slices.push(Slice::new("phase", FramePhase::Collection.name(), sample.start, sample.end));
        }
    }
    slices
}

fn micros(seconds: f64) -> u64 {
    (seconds * 1e6).round() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(start: f64, end: f64, names: &[&str]) -> Sample {
        let function = |name: &&str| {
            Rc::new(LuaFunction { pack: "p".into(), file: "f".into(), line: 1, name: name.to_string() })
        };
        Sample { start, end, seconds: 1.0, is_collecting: false, stack: names.iter().map(function).collect() }
    }

    #[test]
    fn a_function_lasts_while_samples_follow_each_other() {
        let samples = [
            sample(0.0, 1.0, &["a", "b"]),
            Sample { is_collecting: true, ..sample(1.0, 2.0, &["a", "b"]) },
            sample(2.0, 3.0, &["a", "c"]),
            sample(5.0, 6.0, &["a"]),
        ];
        let describe =
            |slice: &Slice| format!("{} {}-{}", slice.name, slice.start / 1_000_000, slice.end / 1_000_000);
        assert_eq!(
            sample_slices(&samples).iter().map(describe).collect::<Vec<_>>(),
            ["a (p:f:1) 0-3", "b (p:f:1) 0-2", "collection 1-2", "c (p:f:1) 2-3", "a (p:f:1) 5-6"]
        );
    }

    #[test]
    fn a_full_trace_has_whole_frames_and_keeps_any_name_as_text() {
        let name = "\"]}\n\\\u{1b}<b>é";
        let mut trace = Trace::new(2000);
        for start in (0..100).map(f64::from) {
            let profile =
                Profile { samples: vec![sample(start, start + 0.5, &[name])], ..Profile::default() };
            let moments = FrameMoments { start, rendering: start + 0.5, end: start + 1.0 };
            trace.add_frame(&moments, &profile, &FrameStats::default());
        }
        let frames = trace.frames() as usize;
        let text = trace.finish();
        assert!(text.len() <= 2000 && frames > 1, "{text}");
        let file: Json = serde_json::from_str(&text).unwrap();
        let named = |name: &str| {
            file["traceEvents"].as_array().unwrap().iter().filter(|event| event["name"] == name).count()
        };
        assert_eq!(named("frame"), frames);
        assert_eq!(named(&format!("{name} (p:f:1)")), frames);
    }
}
