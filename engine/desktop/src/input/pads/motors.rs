//! Makes pads rumble.

use std::{collections::BTreeMap, thread, time::Duration};

use coinop_sim::Rumble;
use gilrs::{
    GamepadId, Gilrs,
    ff::{self, BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks},
};

use super::{FoundPad, Pads};

/// A motor stops by itself this long after the last frame that asked for it, so a game that hangs shakes nothing.
const MAX_MILLIS_UNASKED: u32 = 250;
/// gilrs passes on what it is told every 50 ms.
const TIME_TO_STOP: Duration = Duration::from_millis(60);

/// Those of every pad that has them, by gilrs's id.
#[derive(Default)]
pub(crate) struct PadMotors(BTreeMap<usize, Motors>);

pub(super) struct Motors {
    strong: Effect,
    weak: Effect,
    are_turning: bool,
}

impl PadMotors {
    pub(crate) fn add(&mut self, pad: FoundPad) {
        match pad.motors {
            Some(motors) => self.0.insert(pad.id, motors),
            None => self.0.remove(&pad.id),
        };
    }

    /// Call it once a frame. The pads that are not listed stop.
    pub(crate) fn set(&mut self, rumble: &[Rumble], pads: &Pads) {
        for (id, motors) in &mut self.0 {
            // These fail only once gilrs's thread has gone, and the pad is still then.
            let _ = match rumble.iter().find(|rumble| pads.id_of(rumble.pad) == Some(*id)) {
                Some(rumble) => motors.turn(rumble),
                None => motors.stop(),
            };
        }
    }
}

impl Drop for PadMotors {
    /// Some pads go on shaking after the program has ended.
    fn drop(&mut self) {
        if self.0.values().any(|motors| motors.are_turning) {
            self.set(&[], &Pads::default());
            thread::sleep(TIME_TO_STOP);
        }
    }
}

impl Motors {
    pub(super) fn new(system: &mut Gilrs, pad: GamepadId) -> Result<Self, ff::Error> {
        let length = Ticks::from_ms(MAX_MILLIS_UNASKED);
        let mut effect = |kind| {
            let scheduling = Replay { play_for: length, ..Replay::default() };
            EffectBuilder::new()
                .add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() })
                .repeat(Repeat::For(length))
                .gamepads(&[pad])
                .finish(system)
        };
        Ok(Self {
            strong: effect(BaseEffectType::Strong { magnitude: u16::MAX })?,
            weak: effect(BaseEffectType::Weak { magnitude: u16::MAX })?,
            are_turning: false,
        })
    }

    fn turn(&mut self, rumble: &Rumble) -> Result<(), ff::Error> {
        self.are_turning = true;
        for (effect, speed) in [(&self.strong, rumble.strong), (&self.weak, rumble.weak)] {
            effect.set_gain(speed)?;
            effect.play()?;
        }
        Ok(())
    }

    fn stop(&mut self) -> Result<(), ff::Error> {
        if self.are_turning {
            self.are_turning = false;
            self.strong.stop()?;
            self.weak.stop()?;
        }
        Ok(())
    }
}
