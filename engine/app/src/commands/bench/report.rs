//! The line of JSON that sums up the frames.

use std::time::{Duration, Instant};

use coinop_render::FrameStats;
use serde_json::{Value as Json, json};

const WARM_UP_REASON: &str = "these frames run first and are not counted: art is rasterised, buffers \
    grow, and scripts gain native code, one function a tick as the watchdog finds them at work";

pub(super) struct FrameTiming {
    pub(super) began: Instant,
    /// The tick, and listing what to draw.
    pub(super) simulated: Duration,
    pub(super) whole: Duration,
    pub(super) stats: FrameStats,
}

impl FrameTiming {
    fn cpu(&self) -> Duration {
        self.simulated + self.stats.cpu
    }
}

/// There must be a frame. Other programs read the medians by their keys, so those stay as they are, and come first.
pub(super) fn report(frames: &[FrameTiming], warm_up: u32, adapter: &str) -> Json {
    json!({
        "cpu_ms": millis(median(frames, FrameTiming::cpu)),
        "submit_ms": millis(median(frames, |frame| frame.stats.submit)),
        "frame_ms": millis(median(frames, |frame| frame.whole)),
        "sprites": median(frames, |frame| frame.stats.sprites),
        "draw_calls": median(frames, |frame| frame.stats.draw_calls),
        "cpu": spread(frames.iter().map(FrameTiming::cpu).collect()),
        "frame": spread(frames.iter().map(|frame| frame.whole).collect()),
        "adapter": adapter,
        "frames": frames.len(),
        "warm_up": { "frames": warm_up, "why": WARM_UP_REASON },
    })
}

/// The first frame that is counted is number 1.
fn spread(mut times: Vec<Duration>) -> Json {
    let count = times.len();
    let mean = times.iter().sum::<Duration>().div_f64(count as f64);
    let worst_index = (0..count).max_by_key(|index| times[*index]).unwrap_or_default();
    times.sort_unstable();
    json!({
        "mean_ms": millis(mean),
        "p99_ms": millis(times[(count * 99).div_ceil(100) - 1]),
        "worst_ms": millis(times[count - 1]),
        "worst_frame": worst_index + 1,
    })
}

fn median<T: Copy + Ord>(frames: &[FrameTiming], figure: impl Fn(&FrameTiming) -> T) -> T {
    let mut figures: Vec<T> = frames.iter().map(figure).collect();
    *figures.select_nth_unstable(frames.len() / 2).1
}

fn millis(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report_of(cpu_millis: impl Iterator<Item = u64>) -> Json {
        let frame = |cpu| FrameTiming {
            began: Instant::now(),
            simulated: cpu,
            whole: cpu * 2,
            stats: FrameStats::default(),
        };
        report(&cpu_millis.map(Duration::from_millis).map(frame).collect::<Vec<_>>(), 20, "")
    }

    #[test]
    fn a_few_slow_frames_show_in_all_but_the_median() {
        let report = report_of((1..=200).map(|number| match number {
            7 => 101,
            50 => 61,
            90 => 41,
            _ => 1,
        }));
        assert_eq!(report["cpu_ms"], 1.0);
        assert_eq!(
            report["cpu"],
            json!({"mean_ms": 2.0, "p99_ms": 41.0, "worst_ms": 101.0, "worst_frame": 7})
        );
        assert_eq!(report["frame"]["worst_ms"], 202.0);
        assert!(report.to_string().starts_with(r#"{"cpu_ms":1.0,"#));
    }

    #[test]
    fn one_frame_is_every_figure() {
        let report = report_of([3].into_iter());
        assert_eq!(report["cpu"], json!({"mean_ms": 3.0, "p99_ms": 3.0, "worst_ms": 3.0, "worst_frame": 1}));
    }
}
