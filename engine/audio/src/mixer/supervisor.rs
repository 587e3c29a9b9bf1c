//! Keeps the graph running while sound devices come and go, on a thread of its own because opening one is slow.

use std::mem;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use super::backend::GraphOutput;
use super::device::Device;

const TICK: Duration = Duration::from_millis(100);
/// How often to look for a device, or to ask whether the one that plays is still the default.
const TICKS_PER_CHECK: u32 = 15;
/// A device that asks for no samples for this long is given up. A wireless one can take a second to wake.
const MAX_SILENT_TICKS: u32 = 15;
/// Samples that nobody hears need no quality.
const UNHEARD_RATE: u32 = 1_000;
const UNHEARD_FRAMES: usize = UNHEARD_RATE as usize * TICK.as_millis() as usize / 1_000;

/// Something that draws samples from the graph for as long as it exists.
pub(super) trait SoundOutput {
    /// Whether it has asked for samples since the last call.
    fn has_played(&mut self) -> bool;

    /// Whether the system has said that it is gone.
    fn is_lost(&self) -> bool;

    fn is_default(&self) -> bool;
}

/// Plays `output` until the returned handle is dropped.
pub(super) fn spawn(output: GraphOutput) -> Sender<()> {
    let (handle, dropped) = mpsc::channel();
    let run = move || {
        let mut supervisor = Supervisor::new(output);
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
    /// The ticks for which nothing has drawn from the graph.
    silent_ticks: u32,
}

impl<S: SoundOutput> Supervisor<S> {
    fn new(output: GraphOutput) -> Self {
        Self { output, speaker: None, until_check: 0, silent_ticks: 0 }
    }

    fn tick(&mut self, open: impl FnOnce(&GraphOutput) -> Option<S>) {
        let has_played = self.speaker.as_mut().is_some_and(S::has_played);
        self.silent_ticks = if has_played { 0 } else { self.silent_ticks + 1 };
        if self.speaker_has_failed() {
            // Close first: a card may allow only one stream.
            self.speaker = None;
            self.until_check = 0;
        }
        if self.speaker.is_none() {
            self.pass_silent_time();
        }
        if self.until_check == 0 {
            self.until_check = TICKS_PER_CHECK;
            if self.speaker.is_none() {
                self.speaker = open(&self.output);
            }
        }
        self.until_check -= 1;
    }

    fn speaker_has_failed(&self) -> bool {
        let Some(speaker) = &self.speaker else { return false };
        let is_replaced = self.until_check == 0 && !speaker.is_default();
        is_replaced || speaker.is_lost() || self.silent_ticks >= MAX_SILENT_TICKS
    }

    /// Time must pass all the same, or every missed sound would play at once when a device comes.
    fn pass_silent_time(&mut self) {
        self.output.set_rate(UNHEARD_RATE);
        for _ in 0..mem::take(&mut self.silent_ticks) {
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

    #[derive(Clone, Copy, PartialEq)]
    enum Plug {
        In,
        /// It has stopped, and the system has not said so.
        Stalled,
        Out,
    }

    impl SoundOutput for &Cell<Plug> {
        fn has_played(&mut self) -> bool {
            self.get() == Plug::In
        }

        fn is_lost(&self) -> bool {
            self.get() == Plug::Out
        }

        fn is_default(&self) -> bool {
            true
        }
    }

    fn mixer_with_a_beep() -> Mixer {
        let mut bank = Bank::default();
        bank.add_sound("beep", &json!({"layers": [{}]}), None).unwrap();
        let mut mixer = Mixer::offline(48_000);
        mixer.set_bank(bank);
        mixer
    }

    fn run<'a>(supervisor: &mut Supervisor<&'a Cell<Plug>>, plug: &'a Cell<Plug>, ticks: u32) {
        for _ in 0..ticks {
            supervisor.tick(|output| {
                output.set_rate(48_000);
                (plug.get() != Plug::Out).then_some(plug)
            });
        }
    }

    fn is_heard(mixer: &mut Mixer) -> bool {
        mixer.render(24_000).iter().any(|frame| frame[0].abs() > 0.01)
    }

    #[test]
    fn sound_returns_with_the_device_and_missed_sounds_stay_missed() {
        let mut mixer = mixer_with_a_beep();
        let plug = Cell::new(Plug::Out);
        let mut supervisor = Supervisor::new(mixer.manager.backend_mut().clone());
        for _ in 0..2 {
            mixer.play("beep", PlayOptions::default());
            plug.set(Plug::Out);
            run(&mut supervisor, &plug, 1);
            assert!(supervisor.speaker.is_none());
            plug.set(Plug::In);
            run(&mut supervisor, &plug, TICKS_PER_CHECK);
            assert!(supervisor.speaker.is_some());
            assert!(!is_heard(&mut mixer));
            mixer.play("beep", PlayOptions::default());
            assert!(is_heard(&mut mixer));
        }
    }

    #[test]
    fn what_a_stalled_device_missed_is_not_played_on_the_next() {
        let mut mixer = mixer_with_a_beep();
        let plug = Cell::new(Plug::In);
        let mut supervisor = Supervisor::new(mixer.manager.backend_mut().clone());
        run(&mut supervisor, &plug, 2);
        plug.set(Plug::Stalled);
        mixer.play("beep", PlayOptions::default());
        run(&mut supervisor, &plug, MAX_SILENT_TICKS);
        assert!(supervisor.speaker.is_some());
        assert!(!is_heard(&mut mixer));
    }
}
