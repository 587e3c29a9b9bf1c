//! The manual's rhythm game, played by ear on a simulated machine. Nothing here reads a real clock.
//!
//! A bot presses a key whenever a drum leaves the speaker, and the game's own rules judge the press. So the game's
//! worst miss is the furthest that the mixer's samples ever were from the rules' beat.

use std::collections::VecDeque;

use coinop_desktop::GameAudio;
use coinop_platform::memory::MemoryPlatform;
use coinop_runtime::{LaunchOptions, Reach, Runtime, RuntimeOptions};
use coinop_sim::{Input, RunLog, Save, Watchdog, replay_run};
use coinop_timeline::{Micros, silent_printer};
use serde_json::json;

use crate::{
    manual::with_pack_of,
    support::{game_sources, on_big_stack, pack_at},
};

/// Low, to keep the test quick. It still places a drum to an eighth of a millisecond.
const SAMPLE_RATE: u32 = 8_000;
/// About as long as a real device's.
const BUFFER_FRAMES: usize = 85;
/// The seconds from when the device asks for a buffer until it plays it, which it reports.
const DEVICE_DELAY: f64 = 0.03;
const FRAME_SECONDS: f64 = 1.0 / 59.94;
const BEAT_SECONDS: f64 = 0.5;
const BEATS: u64 = 360;
const MAX_MISS: f64 = 0.010;
/// A drum is the first sample over this level after so many seconds under it.
const LOUD: f32 = 0.02;
const QUIET_SECONDS: f64 = 0.1;

#[derive(Clone, Copy, Default)]
struct Machine {
    /// How much faster than the system's the sound card's clock runs, in parts in a million.
    skew: f64,
    /// The seconds by which the speaker is later than the device reports. The player has set this as their latency.
    latency: f64,
    /// The seconds either way by which the device's reports and the frames scatter.
    jitter: f64,
    has_mishaps: bool,
    /// The mixer is not told to keep in step.
    is_uncorrected: bool,
}

#[derive(Clone, Copy)]
enum Mishap {
    /// A frame takes this long, and the game catches up.
    SlowFrame(f64),
    /// It takes so long that the main loop drops the time, and the game pauses as if it had lost the focus.
    Stall(f64),
    /// The device gets no samples for this long.
    Underrun(f64),
    Pause(f64),
}

/// They take turns, just after every so many beats.
const MISHAPS: [Mishap; 6] = [
    Mishap::SlowFrame(0.24),
    Mishap::Underrun(0.021),
    Mishap::Stall(0.7),
    Mishap::Underrun(0.009),
    // Too short for a jump, which is the worst case.
    Mishap::Underrun(0.005),
    Mishap::Pause(1.3),
];
const BEATS_BETWEEN_MISHAPS: f64 = 17.0;

/// Times are seconds on the simulated system's clock.
struct Session {
    machine: Machine,
    runtime: Runtime,
    audio: GameAudio,
    now: f64,
    /// How far the game's time is behind that.
    dropped: f64,
    next_buffer: f64,
    last_loud: f64,
    /// When each drum that has been mixed will be heard.
    drums: VecDeque<f64>,
    resumes_at: Option<f64>,
    mishaps: usize,
    random: u64,
    ended: Option<RunLog>,
}

impl Session {
    fn new(machine: Machine) -> Self {
        let dir = with_pack_of(include_str!("../../docs/music.md"));
        let settings = json!({"settings": {"base:latency": machine.latency * 1000.0, "base:volume": 1}});
        let launch = LaunchOptions {
            throwaway_save: Save::from_iter([("base".into(), settings.into())]),
            ..LaunchOptions::default()
        };
        let options = RuntimeOptions {
            platform: MemoryPlatform::new().platform(),
            launch,
            reach: Reach::Nothing,
            print: silent_printer(),
        };
        let runtime = Runtime::new(game_sources(pack_at(&dir.path("page")), Vec::new()), options);
        let audio = GameAudio::to_buffer_at(SAMPLE_RATE, runtime.shown_program().unwrap().content());
        Self {
            machine,
            runtime,
            audio,
            now: 0.0,
            dropped: 0.0,
            next_buffer: 0.0,
            last_loud: 0.0,
            drums: VecDeque::new(),
            resumes_at: None,
            mishaps: 0,
            random: 7,
            ended: None,
        }
    }

    fn scatter(&mut self) -> f64 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.random as f64 / u64::MAX as f64 * 2.0 - 1.0) * self.machine.jitter
    }

    fn game_time(&self, time: f64) -> Micros {
        Micros::from_seconds(time - self.dropped)
    }

    fn tap(&mut self, time: f64, button: &str) {
        let time = self.game_time(time);
        self.runtime.send_at(time, Input::Press { button: button.into(), at: None });
        self.runtime.send_at(time, Input::Release { button: button.into(), at: None });
    }

    /// The device asks for its buffers whatever the game is doing.
    fn pass_time(&mut self, seconds: f64) {
        self.now += seconds;
        let sample_seconds = 1.0 / f64::from(SAMPLE_RATE) / (1.0 + self.machine.skew / 1e6);
        while self.next_buffer < self.now {
            let played_at = self.next_buffer + DEVICE_DELAY;
            let reported = played_at + self.scatter();
            for (index, [left, _]) in
                self.audio.render_heard_at(reported, BUFFER_FRAMES).into_iter().enumerate()
            {
                let heard_at = played_at + index as f64 * sample_seconds + self.machine.latency;
                if left.abs() > LOUD {
                    if heard_at - self.last_loud > QUIET_SECONDS {
                        self.drums.push_back(heard_at);
                    }
                    self.last_loud = heard_at;
                }
            }
            self.next_buffer += BUFFER_FRAMES as f64 * sample_seconds;
        }
    }

    /// What the main loop does, after a frame of this length.
    fn frame(&mut self, seconds: f64) {
        self.pass_time(seconds);
        while let Some(drum) = self.drums.pop_front_if(|drum| *drum <= self.now) {
            self.tap(drum, "space");
        }
        if let Some(time) = self.resumes_at.take_if(|time| *time <= self.now) {
            self.tap(time, "escape");
        }
        self.runtime.advance_to(self.game_time(self.now));
        let mut output = self.runtime.take_output();
        let mut presentation = self.runtime.presentation();
        if let Some(music) = &mut presentation.soundscape.music {
            music.is_in_step &= !self.machine.is_uncorrected;
        }
        self.audio.play_at(self.now, &output.sounds, &presentation);
        self.ended = output.runs.pop();
    }

    fn take_due_mishap(&mut self) -> Option<Mishap> {
        let time = self.runtime.presentation().soundscape.music?.time;
        let due = (self.mishaps + 1) as f64 * BEATS_BETWEEN_MISHAPS * BEAT_SECONDS + 0.02;
        if !self.machine.has_mishaps || time < due {
            return None;
        }
        self.mishaps += 1;
        Some(MISHAPS[self.mishaps % MISHAPS.len()])
    }

    fn suffer(&mut self, mishap: Mishap) {
        match mishap {
            Mishap::SlowFrame(seconds) => self.frame(seconds),
            Mishap::Underrun(seconds) => self.next_buffer += seconds,
            Mishap::Pause(seconds) => {
                self.tap(self.now, "escape");
                self.resumes_at = Some(self.now + seconds);
            }
            Mishap::Stall(seconds) => {
                self.pass_time(seconds);
                self.dropped += seconds;
                self.runtime.send(Input::Blur);
                self.resumes_at = Some(self.now + 1.0);
                // Nobody plays to a frozen picture.
                self.drums.clear();
            }
        }
    }
}

/// Gives the hits and the worst miss in seconds, once the run's replay has come to the same.
fn play(machine: Machine) -> (u64, f64) {
    let mut session = Session::new(machine);
    let run = loop {
        assert!(session.now < 240.0, "the song never ended: {:?}", session.runtime.game().report().all());
        if let Some(mishap) = session.take_due_mishap() {
            session.suffer(mishap);
        }
        let seconds = FRAME_SECONDS + session.scatter();
        session.frame(seconds);
        if let Some(run) = session.ended.take() {
            break run;
        }
    };
    let replayed = replay_run(session.runtime.shown_program().unwrap(), &run, &Watchdog::default()).unwrap();
    run.check_outcome(&replayed).unwrap();
    let result = run.result().unwrap();
    let worst = result["worst"].as_f64().unwrap();
    println!("skew {} ppm, {} mishaps: {result}", machine.skew, session.mishaps);
    (result["hits"].as_u64().unwrap(), worst)
}

fn assert_stays_in_step(machine: Machine) {
    on_big_stack(move || {
        let (hits, worst) = play(machine);
        assert_eq!(hits, BEATS);
        assert!(worst < MAX_MISS, "{worst}");
    });
}

#[test]
fn it_stays_within_10_ms_for_three_minutes_on_a_fast_card() {
    assert_stays_in_step(Machine { skew: 300.0, jitter: 0.002, ..Machine::default() });
}

#[test]
fn it_stays_within_10_ms_on_a_slow_card_with_late_speakers_stalls_and_pauses() {
    assert_stays_in_step(Machine {
        skew: -500.0,
        latency: 0.12,
        jitter: 0.002,
        has_mishaps: true,
        ..Machine::default()
    });
}

#[test]
fn without_the_correction_a_slow_card_drifts_until_beats_are_missed() {
    on_big_stack(|| {
        let (hits, worst) =
            play(Machine { skew: -300.0, jitter: 0.002, is_uncorrected: true, ..Machine::default() });
        // The device's delay and a buffer or two are late from the start. The rest is drift.
        let drift = worst - DEVICE_DELAY - 0.02;
        assert!(drift > 3.0 * MAX_MISS && hits < BEATS, "{hits}, {worst}");
    });
}
