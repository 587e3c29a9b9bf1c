//! PulseAudio with a sink that plays to nothing, and a recording of what reaches that sink.

use std::{
    fs::{self, File},
    process::{Command, Stdio},
};

use super::Helper;
use crate::window::test_display::{TestDisplay, poll, signal};

pub(super) const RATE: usize = 48_000;
/// Anything quieter is silence.
pub(super) const MIN_AUDIBLE: f32 = 0.001;

pub(super) struct SoundServer<'a> {
    display: &'a TestDisplay,
    _recorder: Helper,
    server: Helper,
}

/// Has a program's ALSA, and PulseAudio's own tools, use the server in the display's folder.
pub(super) fn connect<'a>(command: &'a mut Command, display: &TestDisplay) -> &'a mut Command {
    fs::write(display.path("alsa.conf"), "pcm.default { type pulse }").unwrap();
    command.env("ALSA_CONFIG_PATH", display.path("alsa.conf"));
    command.env("PULSE_SERVER", format!("unix:{}", display.path("sound.socket").display()));
    command.env("HOME", display.path("")).env("XDG_RUNTIME_DIR", display.path(""))
}

impl<'a> SoundServer<'a> {
    pub(super) fn start(display: &'a TestDisplay) -> Self {
        let socket = display.path("sound.socket");
        let _ = fs::remove_file(&socket);
        let mut server = Command::new("pulseaudio");
        server.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
        server.arg(format!(
            "--load=module-null-sink sink_name=nothing format=float32le rate={RATE} norewinds=1"
        ));
        server
            .arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
        let server = Helper(connect(&mut server, display).stderr(Stdio::null()).spawn().unwrap());
        poll(|| socket.exists().then_some(())).expect("PulseAudio did not start");

        let mut recorder = Command::new("parec");
        recorder.args([
            "--device=nothing.monitor",
            "--format=float32le",
            "--latency-msec=20",
            &format!("--rate={RATE}"),
        ]);
        recorder.stdout(File::create(display.path("recorded")).unwrap());
        let recorder = Helper(connect(&mut recorder, display).spawn().unwrap());
        Self { display, _recorder: recorder, server }
    }

    pub(super) fn signal(&self, name: &str) {
        assert!(signal(&self.server.0, name));
    }

    /// Waits until a program plays to it, even if only silence.
    pub(super) fn wait_for_a_player(&self) {
        let has_one = || {
            let mut list = Command::new("pactl");
            let listed = connect(list.args(["list", "short", "sink-inputs"]), self.display).output().ok()?;
            (!listed.stdout.is_empty()).then_some(())
        };
        poll(has_one).expect("nothing plays to the server");
    }

    /// All so far, as left and right.
    pub(super) fn recorded(&self) -> Vec<[f32; 2]> {
        let bytes = fs::read(self.display.path("recorded")).unwrap();
        let samples: Vec<f32> =
            bytes.as_chunks().0.iter().map(|sample| f32::from_le_bytes(*sample)).collect();
        samples.as_chunks().0.to_vec()
    }

    /// What reaches the sink from the start of `work` until it has played this many seconds more.
    pub(super) fn record(&self, seconds: f64, work: impl FnOnce()) -> Vec<[f32; 2]> {
        let start = self.recorded().len();
        work();
        let end = self.recorded().len() + (seconds * RATE as f64) as usize;
        poll(|| Some(self.recorded().get(start..end)?.to_vec())).expect("the recording has stopped")
    }
}

/// The first frame that can be heard.
pub(super) fn onset(frames: &[[f32; 2]]) -> Option<usize> {
    frames.iter().position(|frame| frame.iter().any(|sample| sample.abs() > MIN_AUDIBLE))
}
