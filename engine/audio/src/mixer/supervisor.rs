//! Keeps the graph running while sound devices come and go, on a thread of its own because opening one is slow.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use super::backend::GraphOutput;
use super::device::Device;

const TICK: Duration = Duration::from_millis(100);
/// How often to look for a device, or to check on the one that plays.
const TICKS_PER_CHECK: u32 = 15;
/// Samples that nobody hears need no quality.
const UNHEARD_RATE: u32 = 1_000;
const UNHEARD_FRAMES: usize = UNHEARD_RATE as usize * TICK.as_millis() as usize / 1_000;

/// Something that draws samples from the graph for as long as it exists.
pub(super) trait SoundOutput {
    /// Whether it has played since it was last asked, and should go on.
    fn still_plays(&mut self) -> bool;
}

/// Plays `output` until the returned handle is dropped.
pub(super) fn spawn(output: GraphOutput) -> Sender<()> {
    let (handle, dropped) = mpsc::channel();
    let run = move || {
        let mut supervisor = Supervisor { output, speaker: None, until_check: 0 };
        supervisor.tick(Device::open);
        while dropped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            supervisor.tick(Device::open);
        }
    };
    // Without the thread the game plays in silence, as it does without a device.
    let _ = std::thread::Builder::new().name("sound device".into()).spawn(run);
    handle
}

struct Supervisor<S> {
    output: GraphOutput,
    speaker: Option<S>,
    until_check: u32,
}

impl<S: SoundOutput> Supervisor<S> {
    fn tick(&mut self, open: impl FnOnce(&GraphOutput) -> Option<S>) {
        if self.until_check == 0 {
            self.until_check = TICKS_PER_CHECK;
            if !self.speaker.as_mut().is_some_and(S::still_plays) {
                // Close first: a card may allow only one stream.
                self.speaker = None;
                self.speaker = open(&self.output);
            }
        }
        self.until_check -= 1;
        if self.speaker.is_none() {
            // Time must pass all the same, or every missed sound would play at once when a device comes.
            self.output.set_rate(UNHEARD_RATE);
            self.output.fill(&mut [0.0; UNHEARD_FRAMES], 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use serde_json::json;

    use super::*;
    use crate::{Bank, Mixer, PlayOptions};

    impl SoundOutput for &Cell<bool> {
        fn still_plays(&mut self) -> bool {
            self.get()
        }
    }

    #[test]
    fn sound_returns_with_the_device_and_missed_sounds_stay_missed() {
        let mut bank = Bank::default();
        bank.add_sound("beep", &json!({"layers": [{}]}), None).unwrap();
        let mut mixer = Mixer::offline(48_000);
        mixer.set_bank(bank);
        let plugged = Cell::new(false);
        let mut supervisor =
            Supervisor { output: mixer.manager.backend_mut().clone(), speaker: None, until_check: 0 };
        let mut plug = |state: bool| {
            plugged.set(state);
            for _ in 0..TICKS_PER_CHECK {
                supervisor.tick(|output| {
                    output.set_rate(48_000);
                    plugged.get().then_some(&plugged)
                });
            }
            assert_eq!(supervisor.speaker.is_some(), state);
        };
        let heard = |mixer: &mut Mixer| mixer.render(24_000).iter().any(|frame| frame[0].abs() > 0.01);
        for _ in 0..2 {
            mixer.play("beep", PlayOptions::default());
            plug(false);
            plug(true);
            assert!(!heard(&mut mixer));
            mixer.play("beep", PlayOptions::default());
            assert!(heard(&mut mixer));
        }
    }
}
