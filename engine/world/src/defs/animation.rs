//! One animation of a sprite: from YAML at a steady rate, or from a tag with a duration for each frame.

use coinop_import::{Aseprite, Direction, Tag};
use serde::Deserialize;

/// Keeps a frame that is due exactly on a tick from being rounded into the next.
const SLACK: f64 = 1e-6;

#[derive(Deserialize)]
pub(super) struct AnimationFields {
    pub frames: Option<Vec<u32>>,
    fps: Option<f64>,
    #[serde(rename = "loop")]
    pub looping: Option<bool>,
}

/// A step is one showing of a frame. Steps count from 0, and go on counting when the animation repeats.
#[derive(Clone, Debug)]
pub(crate) struct AnimationDef {
    /// One round.
    frames: Vec<u32>,
    pace: Pace,
    /// The steps after which it stays on its last frame.
    length: Option<u64>,
}

#[derive(Clone, Debug)]
enum Pace {
    Fps(f64),
    /// The millisecond at which each frame of a round ends.
    Ends(Vec<f64>),
}

impl AnimationDef {
    /// There must be a frame.
    pub(super) fn of_fields(frames: Vec<u32>, fields: &AnimationFields) -> Self {
        let length = (fields.looping == Some(false)).then_some(frames.len() as u64);
        Self { frames, pace: Pace::Fps(fields.fps.unwrap_or(12.0)), length }
    }

    pub(super) fn of_tag(tag: &Tag, sprite: &Aseprite) -> Self {
        let mut frames: Vec<u32> = (tag.first.into()..=tag.last.into()).collect();
        if matches!(tag.direction, Direction::Reverse | Direction::PingPongReverse) {
            frames.reverse();
        }
        let count = frames.len() as u64;
        let mut length = count * u64::from(tag.repeats);
        // A ping-pong shows the frame at which it turns only once.
        if matches!(tag.direction, Direction::PingPong | Direction::PingPongReverse) && count > 1 {
            let back: Vec<u32> = frames[1..frames.len() - 1].iter().rev().copied().collect();
            frames.extend(back);
            length = 1 + (count - 1) * u64::from(tag.repeats);
        }
        let mut ends = Vec::new();
        for &frame in &frames {
            ends.push(ends.last().unwrap_or(&0.0) + f64::from(sprite.milliseconds[frame as usize]));
        }
        Self { frames, pace: Pace::Ends(ends), length: (tag.repeats > 0).then_some(length) }
    }

    /// Makes one that repeats for ever stop after a round.
    pub(super) fn stop_looping(&mut self) {
        self.length.get_or_insert(self.frames.len() as u64);
    }

    /// The step that is due so many seconds in, even past its end.
    #[inline]
    pub(crate) fn step_at(&self, seconds: f64) -> u64 {
        match &self.pace {
            Pace::Fps(fps) => (seconds * fps + SLACK) as u64,
            Pace::Ends(ends) => {
                let time = (seconds + SLACK).max(0.0) * 1000.0;
                let round = ends[ends.len() - 1];
                let within = ends.partition_point(|end| *end <= time % round);
                ((time / round) as u64).saturating_mul(ends.len() as u64).saturating_add(within as u64)
            }
        }
    }

    #[inline]
    pub(crate) fn frame_of(&self, step: u64) -> u32 {
        self.frames[self.place_of(step)]
    }

    /// Where a step is in its round.
    #[inline]
    pub(crate) fn place_of(&self, step: u64) -> usize {
        let step = self.length.map_or(step, |length| step.min(length - 1));
        let round = self.round();
        // Dividing is slow, and many animations have two, four or eight frames.
        (if round.is_power_of_two() { step & (round - 1) } else { step % round }) as usize
    }

    #[inline]
    pub(crate) fn frame_at(&self, seconds: f64) -> u32 {
        self.frame_of(self.step_at(seconds))
    }

    pub(crate) fn round(&self) -> u64 {
        self.frames.len() as u64
    }

    pub(crate) fn length(&self) -> Option<u64> {
        self.length
    }
}
