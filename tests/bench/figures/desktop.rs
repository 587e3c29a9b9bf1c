//! What is seen from the display: how soon a window shows, when a press is stamped, and what a hidden window costs.
//! The first two are measured in the same way for LÖVE.

use std::{
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use x11rb::{
    connection::Connection,
    protocol::{
        xproto::{
            AtomEnum, ConnectionExt, ImageFormat, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, PropMode,
        },
        xtest::ConnectionExt as _,
    },
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};

use crate::{Subject, coinop, millis, percentile, process::Process, report, write_pack};

const LAUNCHES: usize = 9;
const PRESSES: u64 = 100;
const SPACE: u8 = 65;
const STAMPER: &str = "return {
  input = function(event) if event.type == 'press' then print('at ' .. event.time) end end,
  draw = function() draw.background('#0000ff') end,
}";

struct Display {
    x: RustConnection,
    root: u32,
}

pub(crate) fn measure(subject: &Subject) {
    let (x, screen) = x11rb::connect(None).unwrap();
    let display = Display { root: x.setup().roots[screen].root, x };
    let folder = tempfile::tempdir().unwrap();
    let at_home = |mut command: Command| {
        command.arg("--home").arg(folder.path().join("home"));
        command
    };
    let play = |game: &Path, flags: &[&str]| {
        let mut command = coinop("play");
        command.arg(game).args(flags);
        at_home(command)
    };
    let love = |rate: &str| {
        let mut command = Command::new("love");
        command.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench/love/empty")).arg(rate);
        command
    };

    let launch = |command: Command| display.launch(command).1;
    let pairs: Vec<_> =
        (0..LAUNCHES).map(|_| (launch(play(&subject.game, &[])), launch(love("60")))).collect();
    let (ours, theirs): (Vec<f64>, Vec<f64>) = pairs.into_iter().unzip();
    report("launch to the game's first frame, median, ms", percentile(&ours, 50.0), "");
    report("  LÖVE's empty window", percentile(&theirs, 50.0), "");
    report("  the game's over LÖVE's", percentile(&ours, 50.0) / percentile(&theirs, 50.0), "1.5");

    let stamper = folder.path().join("stamper");
    write_pack(&stamper, "game", "", &[("scripts/main.lua", STAMPER)]);
    for rate in ["30", "60"] {
        let ours = display.stamp_error(play(&stamper, &["--max-fps", rate]));
        report(&format!("error of a press's stamp at {rate} frames a second, median, ms"), ours, "1");
        report("  LÖVE's", display.stamp_error(love(rate)), "");
    }

    let driver = display.launch(love("60")).0.resident();
    let (game, _) = display.launch(at_home(subject.command("play", &subject.game)));
    thread::sleep(Duration::from_secs(20));
    report("LÖVE's empty window, with the driver, MiB", driver, "");
    report("the game in a window, with the driver, MiB", game.resident(), "");
    report("  more than LÖVE's", game.resident() - driver, "80");
    report("  at its peak", game.peak(), "");
    display.minimise();
    thread::sleep(Duration::from_secs(2));
    let before = game.cpu_seconds();
    thread::sleep(Duration::from_secs(10));
    report("  its CPU when minimised, % of a core", (game.cpu_seconds() - before) * 10.0, "close to 0");
}

impl Display {
    /// With the milliseconds until it has drawn something in the middle of the screen.
    fn launch(&self, command: Command) -> (Process, f64) {
        let wait_until_black_is = |wanted: bool| {
            let began = Instant::now();
            let pixel = || self.x.get_image(ImageFormat::Z_PIXMAP, self.root, 640, 360, 1, 1, !0).unwrap();
            while (pixel().reply().unwrap().data[..3] == [0; 3]) != wanted {
                assert!(began.elapsed().as_secs() < 60, "the screen never changed");
                thread::sleep(Duration::from_millis(2));
            }
        };
        wait_until_black_is(true);
        let began = Instant::now();
        let process = Process::start(command);
        wait_until_black_is(false);
        (process, millis(began.elapsed()))
    }

    /// The two clocks have no common zero, so the press that was stamped soonest counts as exact.
    fn stamp_error(&self, command: Command) -> f64 {
        // There is no window manager, so keys go to what is under the pointer, in the middle of the screen.
        self.x.set_input_focus(InputFocus::POINTER_ROOT, InputFocus::POINTER_ROOT, 0_u32).unwrap();
        let (mut program, _) = self.launch(command);
        thread::sleep(Duration::from_secs(1));
        let began = Instant::now();
        let key =
            |kind| self.x.xtest_fake_input(kind, SPACE, 0, self.root, 0, 0, 0).unwrap().check().unwrap();
        let delay = |press: u64| {
            thread::sleep(Duration::from_micros(20_000 + press * 7919 % 33_333));
            let sent = millis(began.elapsed());
            key(KEY_PRESS_EVENT);
            let stamp: f64 = program.hear("at ").parse().unwrap();
            key(KEY_RELEASE_EVENT);
            stamp * 1000.0 - sent
        };
        let delays: Vec<f64> = (0..PRESSES).map(delay).collect();
        percentile(&delays, 50.0) - percentile(&delays, 0.0)
    }

    /// As a window manager does it.
    fn minimise(&self) {
        let atom = |name: &str| self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let window = self.window();
        let hidden = [atom("_NET_WM_STATE_HIDDEN")];
        self.x
            .change_property32(PropMode::REPLACE, window, atom("_NET_WM_STATE"), AtomEnum::ATOM, &hidden)
            .unwrap();
        self.x.set_input_focus(InputFocus::NONE, x11rb::NONE, 0_u32).unwrap();
        self.x.unmap_window(window).unwrap().check().unwrap();
    }

    fn window(&self) -> u32 {
        self.x.translate_coordinates(self.root, self.root, 640, 360).unwrap().reply().unwrap().child
    }
}
