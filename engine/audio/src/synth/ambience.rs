//! Echo and reverb. Each takes one channel and gives back only what it adds, in stereo.

use kira::Frame;

use super::{RATE, frames};

/// Keeps fading tails clear of subnormal numbers, which are very slow to work with.
const FLOOR: f32 = 1e-20;

pub(super) trait Ambience {
    fn step(&mut self, input: f32) -> Frame;

    /// Frames until what went in has fallen by 60 dB.
    fn tail(&self) -> usize;

    /// Adds the answer to `input` to a loop of the same length, as though the loop had always been playing.
    fn add_to_loop(&mut self, input: &[f32], out: &mut [Frame]) {
        let run_up = self.tail();
        for &sample in input.iter().cycle().skip(input.len() - run_up % input.len()).take(run_up) {
            self.step(sample);
        }
        for (frame, &sample) in out.iter_mut().zip(input) {
            *frame += self.step(sample);
        }
    }
}

/// A delay that dulls what passes through it, as air and walls do.
struct DelayLine {
    samples: Vec<f32>,
    at: usize,
    dulled: f32,
}

impl DelayLine {
    fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames.max(1)], at: 0, dulled: 0.0 }
    }

    #[inline]
    fn output(&self) -> f32 {
        self.samples[self.at]
    }

    /// A `brightness` of 1 leaves the tone as it is.
    #[inline]
    fn push(&mut self, sample: f32, brightness: f32) {
        self.dulled += (sample + FLOOR - self.dulled) * brightness;
        self.samples[self.at] = self.dulled;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

/// Repeats that alternate between left and right.
pub(super) struct Echo {
    lines: [DelayLine; 2],
    feedback: f32,
}

impl Echo {
    pub(super) fn new(seconds: f32, feedback: f32) -> Self {
        Self { lines: [(); 2].map(|()| DelayLine::new(frames(seconds))), feedback }
    }
}

impl Ambience for Echo {
    fn step(&mut self, input: f32) -> Frame {
        let left = self.lines[0].output();
        let right = self.lines[1].output();
        self.lines[0].push(input + right * self.feedback, 0.45);
        self.lines[1].push(left * self.feedback, 0.45);
        Frame::new(left + 0.35 * right, right + 0.35 * left)
    }

    fn tail(&self) -> usize {
        let repeats = 2.0 + libm::logf(0.001) / libm::logf(self.feedback);
        self.lines[0].samples.len() * repeats as usize
    }
}

/// A room: all-pass diffusers, then eight delays that feed each other. The lengths are primes, so that their
/// repeats do not line up.
pub(super) struct Reverb {
    diffusers: [DelayLine; 4],
    lines: [(DelayLine, f32); 8],
    rumble: f32,
    seconds: f32,
}

impl Reverb {
    pub(super) fn new(seconds: f32) -> Self {
        let line =
            |length: usize| (DelayLine::new(length), libm::powf(0.001, length as f32 / (RATE * seconds)));
        Self {
            diffusers: [173, 263, 419, 613].map(DelayLine::new),
            lines: [1123, 1429, 1777, 2053, 2411, 2749, 3187, 3571].map(line),
            rumble: 0.0,
            seconds,
        }
    }
}

impl Ambience for Reverb {
    fn step(&mut self, input: f32) -> Frame {
        // Reverberating bass is only mud.
        self.rumble += (input + FLOOR - self.rumble) * 0.025;
        let mut input = input - self.rumble;
        for diffuser in &mut self.diffusers {
            let delayed = diffuser.output();
            let inner = input + 0.6 * diffuser.output();
            diffuser.push(inner, 1.0);
            input = delayed - 0.6 * inner;
        }
        let mut taps = [0.0; 8];
        for (tap, (line, gain)) in taps.iter_mut().zip(&self.lines) {
            *tap = line.output() * gain;
        }
        let [a, b, c, d, e, f, g, h] = taps;
        // A Householder reflection spreads each delay over all of them and keeps the energy.
        let shared = (a + b + c + d + e + f + g + h) / 4.0;
        for ((line, _), tap) in self.lines.iter_mut().zip(taps) {
            line.push(tap - shared + input, 0.65);
            input = -input;
        }
        Frame::new(a - c + f - h, b - d + e - g) * 0.35
    }

    fn tail(&self) -> usize {
        frames(self.seconds + 0.1)
    }
}
