//! A sound that lasts: a loop, or a piece of music. Unlike kira's own it can wait before its start, jump without a
//! click, and keep to a clock by itself on the device's thread, where no slow frame delays it.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::track::TrackHandle;
use kira::{Frame, Panning, interpolate_frame};

use super::clock::{BlockTime, SharedSeconds};
use super::compact::CompactSamples;
use super::{Moment, PlayOptions};

/// The seconds of a fade that is heard as a cut, but does not click.
pub(super) const CUT: f32 = 0.004;
/// The seconds in which a change of volume, pitch or pan comes most of the way, so that steps from frame to frame
/// are not heard.
const GLIDE: f64 = 0.008;
/// A fade is even in decibels over this range, and bent by this power. Two pieces then meet 4 dB down, where a
/// straight line leaves a hole.
const FADE_DECIBELS: f32 = 60.0;
const FADE_POWER: i32 = 4;
/// A stream that is further from its clock than this many seconds jumps. Otherwise it changes its speed.
const MAX_ERROR: f64 = 0.006;
/// The most that it changes its speed by: 3.5 cents, which is less than anyone hears.
const MAX_TRIM: f64 = 0.002;
/// It picks the speed that would make up the error in so many seconds.
const CATCH_UP: f64 = 1.0;
/// A clock that is out by more than so many seconds from one frame to the next has been rewound or moved on.
const MAX_STEP_BACK: f64 = 0.03;
const MAX_STEP_AHEAD: f64 = 0.1;
/// A sound that has had fewer seconds than this is played from its start, so that a slow frame loses no attack.
const JUST_BEGUN: f64 = 0.3;

/// Where the stream should be: `time` seconds in, for what is heard at that moment.
#[derive(Clone, Copy)]
struct Target {
    time: f64,
    moment: Moment,
}

#[derive(Clone, Copy)]
struct Controls {
    options: PlayOptions,
    repeats: bool,
    target: Option<Target>,
    /// Taken by the stream.
    jump_to: Option<f64>,
    fade_out: Option<f32>,
}

struct Shared {
    controls: Mutex<Controls>,
    position: SharedSeconds,
}

/// How a stream begins.
pub(super) struct StreamStart {
    pub(super) time: f64,
    pub(super) fade_in: f32,
    pub(super) options: PlayOptions,
}

/// Where to start a sound that need not be in step, and whose clock shows `time`.
pub(super) fn start_time(time: f64) -> f64 {
    if time < JUST_BEGUN { time.min(0.0) } else { time }
}

/// Dropping it stops the stream.
pub(super) struct StreamHandle {
    shared: Arc<Shared>,
    /// What the game's clock last showed.
    last: Option<Target>,
}

impl StreamHandle {
    /// None if the bus is too full of fading streams for now. `steer` is called before any of it is heard.
    pub(super) fn start(
        bus: &mut TrackHandle,
        samples: &CompactSamples,
        block: &Arc<BlockTime>,
        StreamStart { time, fade_in, options }: StreamStart,
        steer: impl FnOnce(&mut Self),
    ) -> Option<Self> {
        let options = options.bounded();
        let controls = Controls { options, repeats: true, target: None, jump_to: None, fade_out: None };
        let shared = Arc::new(Shared { controls: Mutex::new(controls), position: SharedSeconds::default() });
        shared.position.set(time);
        let mut handle = Self { shared: shared.clone(), last: None };
        steer(&mut handle);
        let stream = Stream {
            samples: samples.clone(),
            controls: *handle.controls(),
            shared,
            block: block.clone(),
            position: time,
            has_begun: false,
            left_behind: None,
            options,
            // A sound's own start needs no fade.
            level: if fade_in <= CUT && time <= 0.0 { 1.0 } else { 0.0 },
            fade_in: fade_in.max(CUT),
        };
        bus.play(stream).ok().map(|()| handle)
    }

    /// Holds the stream to a clock that shows `time` at this moment.
    pub(super) fn keep_in_step(&mut self, time: f64, moment: Moment) {
        let target = Target { time, moment };
        self.last = Some(target);
        self.controls().target = Some(target);
    }

    /// Lets the stream play on at its own pace when the clock falls behind, and moves it only when the clock jumps.
    pub(super) fn follow_jumps(&mut self, time: f64, moment: Moment, options: PlayOptions) {
        let last = self.last.replace(Target { time, moment });
        let options = options.bounded();
        let mut controls = self.controls();
        if let Some(last) = last {
            let passed = (time - last.time) / f64::from(options.pitch.max(controls.options.pitch));
            let due = (moment.seconds - last.moment.seconds) * moment.speed.max(last.moment.speed);
            if passed < -MAX_STEP_BACK || passed > due + MAX_STEP_AHEAD {
                controls.jump_to = Some(start_time(time));
            }
        }
        controls.options = options;
        controls.target = None;
    }

    pub(super) fn set_repeats(&mut self, repeats: bool) {
        self.controls().repeats = repeats;
    }

    /// In seconds, over all its repeats.
    pub(super) fn position(&self) -> f64 {
        self.shared.position.get()
    }

    pub(super) fn fade_out(self, seconds: f32) {
        self.controls().fade_out = Some(seconds.max(CUT));
    }

    fn controls(&self) -> MutexGuard<'_, Controls> {
        self.shared.controls.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for StreamHandle {
    fn drop(&mut self) {
        self.controls().fade_out.get_or_insert(CUT);
    }
}

struct Stream {
    samples: CompactSamples,
    shared: Arc<Shared>,
    block: Arc<BlockTime>,
    /// The latest that could be read without waiting.
    controls: Controls,
    /// In seconds, over all its repeats.
    position: f64,
    has_begun: bool,
    /// How far the position that it has jumped from is from the new one, and that one's share of the output.
    left_behind: Option<(f64, f32)>,
    /// As they are now, on the way to those of the controls.
    options: PlayOptions,
    /// How far it has faded in, from 0 to 1.
    level: f32,
    fade_in: f32,
}

impl Stream {
    fn jump_to(&mut self, position: f64) {
        if self.has_begun {
            self.left_behind = Some((self.position - position, 1.0));
        }
        self.position = position;
    }

    /// Gives the speed for this block.
    fn steer(&mut self) -> f64 {
        let Some(Target { time, moment }) = self.controls.target else {
            return f64::from(self.options.pitch);
        };
        let wanted = time + (self.block.heard_at.get() + moment.latency - moment.seconds) * moment.speed;
        let error = wanted - self.position;
        // A device whose reports scatter must not be made to jump by that alone.
        let max_error = MAX_ERROR.max(2.0 * self.block.doubt.get()) * moment.speed.max(1.0);
        if !self.has_begun || error.abs() > max_error {
            self.jump_to(wanted);
            return moment.speed;
        }
        moment.speed * (1.0 + (error / CATCH_UP).clamp(-MAX_TRIM, MAX_TRIM))
    }

    /// The amplitude of each side.
    fn gains(&self) -> Frame {
        let decibels = -FADE_DECIBELS * (1.0 - self.level).powi(FADE_POWER);
        let fade = if self.level > 0.0 { libm::exp10f(decibels / 20.0) } else { 0.0 };
        Frame::from_mono(fade * self.options.volume).panned(Panning(self.options.pan))
    }

    fn glide(&mut self, seconds: f64) {
        let share = 1.0 - libm::exp(-seconds / GLIDE) as f32;
        let wanted = self.controls.options;
        self.options.volume += (wanted.volume - self.options.volume) * share;
        self.options.pitch += (wanted.pitch - self.options.pitch) * share;
        self.options.pan += (wanted.pan - self.options.pan) * share;
        let change = seconds as f32 / self.controls.fade_out.map_or(self.fade_in, |fade_out| -fade_out);
        self.level = (self.level + change).clamp(0.0, 1.0);
    }

    fn frame_at(&self, seconds: f64) -> Frame {
        let place = seconds * self.samples.sample_rate();
        let whole = place.floor();
        let length = self.samples.frame_count() as i64;
        let frame = |offset: i64| {
            let index = (whole as i64).saturating_add(offset);
            let is_within = index >= 0 && (self.controls.repeats || index < length);
            if is_within { self.samples.frame((index % length) as usize) } else { Frame::ZERO }
        };
        interpolate_frame(frame(-1), frame(0), frame(1), frame(2), (place - whole) as f32)
    }
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Stream {
    fn on_start_processing(&mut self) {
        if let Ok(mut controls) = self.shared.controls.try_lock() {
            self.controls = *controls;
            controls.jump_to = None;
        }
        if let Some(position) = self.controls.jump_to.take() {
            self.jump_to(position);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let step = self.steer() * dt;
        self.has_begun = true;
        let mut gains = self.gains();
        self.glide(dt * out.len() as f64);
        let rise = (self.gains() - gains) / out.len() as f32;
        for frame in out {
            let mut sample = self.frame_at(self.position);
            if let Some((distance, share)) = self.left_behind {
                sample = sample * (1.0 - share) + self.frame_at(self.position + distance) * share;
                let share = share - dt as f32 / CUT;
                self.left_behind = (share > 0.0).then_some((distance, share));
            }
            gains += rise;
            *frame = Frame::new(sample.left * gains.left, sample.right * gains.right);
            self.position += step;
        }
        self.shared.position.set(self.position);
    }

    fn finished(&self) -> bool {
        self.controls.fade_out.is_some() && self.level == 0.0
    }
}
