//! The longest ticks of games that strain snapshots, saves and the collector, and going back a few ticks.
//!
//! The times are the processor's, for the game's thread, so that another program's turn is not taken for a hitch.

use std::{
    fs,
    path::{Path, PathBuf},
};

use coinop_runtime::{Frame, LaunchOptions, Runtime};
use tempfile::TempDir;

use crate::{Subject, percentile, report, runtime_options, write, write_pack};

const TICKS_A_SECOND: usize = 60;
/// Each game first runs for a second, and is then timed for this many stretches of two seconds.
const STRETCHES: usize = 9;
const TICKS_BACK: usize = 7;

/// Follows the line of `scripted` that spawns a ball.
const OWN_FIELDS: &str = "ball.health, ball.team, ball.is_angry = 100 + i % 7, 'red', i % 2 == 0";

/// Its save has 50,000 entries, of which `CHANGE` may change one in each tick.
const LARGE_SAVE: &str = "return {
  start = function()
    save.cells = {}
    for i = 1, 12500 do save.cells[i] = { kind = 'wheat', growth = i % 5, is_watered = i % 2 == 0 } end
  end,
  tick = function() CHANGE end,
}";

pub(crate) fn measure(_: &Subject) {
    let benches = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench");
    let folder = TempDir::new().unwrap();

    let with_fields = with_own_fields(&benches.join("scripted"), folder.path());
    let ticks = Play::of(&with_fields, None).stretches();
    report_ticks("10,000 entities with fields of their own", &ticks, "3");
    report_rewinds("going back 7 ticks and running them again", &benches.join("scripted"), "15");
    report_rewinds("the same, with fields of their own", &with_fields, "");

    let ticks = Play::of(&benches.join("horde"), Some("queries")).stretches();
    report_ticks("the horde that makes 2,000 lists a tick", &ticks, "");

    for (name, change) in [("stays as it is", ""), ("keeps changing", "save.cells[12500].growth += 1")] {
        let game = folder.path().join("farm");
        write_pack(&game, "game", "", &[("scripts/main.lua", &LARGE_SAVE.replace("CHANGE", change))]);
        let longest: Vec<f64> =
            Play::of(&game, None).stretches().iter().map(|it| percentile(it, 100.0)).collect();
        report(
            &format!("longest tick in 2 s, with a large save that {name}"),
            percentile(&longest, 50.0),
            "",
        );
    }
}

/// Writes a copy of `scripted` whose balls each have three fields.
fn with_own_fields(scripted: &Path, folder: &Path) -> PathBuf {
    let game = folder.join("scripted");
    let script = fs::read_to_string(scripted.join("scripts/main.lua")).unwrap();
    let spawn = script.lines().find(|line| line.contains("world.spawn")).unwrap();
    write(
        &game.join("scripts/main.lua"),
        &script.replace(spawn, &format!("local ball = {spawn}\n{OWN_FIELDS}")),
    );
    fs::create_dir(game.join("content")).unwrap();
    for name in ["pack.yaml", "content/balls.yaml", "content/ball.png"] {
        fs::copy(scripted.join(name), game.join(name)).unwrap();
    }
    game
}

fn report_ticks(name: &str, stretches: &[Vec<f64>], target: &str) {
    let ratios: Vec<f64> = stretches.iter().map(|it| percentile(it, 100.0) / percentile(it, 50.0)).collect();
    let ticks = stretches.concat();
    report(&format!("{name}: median tick, ms"), percentile(&ticks, 50.0), "");
    report("  the mean", ticks.iter().sum::<f64>() / ticks.len() as f64, "");
    report("  longest in 2 s over the median, in the median stretch", percentile(&ratios, 50.0), target);
    report("  in the worst stretch", percentile(&ratios, 100.0), "");
}

/// It goes back from each tick of two seconds in turn, and so from every phase between two snapshots.
fn report_rewinds(name: &str, game: &Path, target: &str) {
    let mut play = Play::of(game, None);
    let mut ends = vec![play.runtime.now()];
    let mut times = Vec::new();
    for _ in 0..2 * TICKS_A_SECOND + TICKS_BACK {
        play.tick();
        ends.push(play.runtime.now());
        let [.., earlier] = ends[..ends.len().saturating_sub(TICKS_BACK)] else { continue };
        let present = play.runtime.now();
        let began = play.millis();
        play.runtime.with_game(|game| game.with_timeline(|it| it.rewind_to(earlier).unwrap())).unwrap();
        play.runtime.advance_to(present);
        times.push(play.millis() - began);
        assert_eq!(play.runtime.now(), present);
    }
    report(&format!("{name}: median, ms"), percentile(&times, 50.0), target);
    report("  the longest", percentile(&times, 100.0), target);
}

struct Play {
    runtime: Runtime,
    frame: Frame,
}

impl Play {
    /// A second after its launch.
    fn of(game: &Path, start: Option<&str>) -> Self {
        let subject = Subject { game: game.into(), start: String::new(), lasting_mod: Default::default() };
        let options = LaunchOptions { start: start.map(Into::into), ..LaunchOptions::default() };
        let runtime = Runtime::new(subject.sources(&[]), runtime_options(options));
        let mut play = Self { runtime, frame: Frame::default() };
        for _ in 0..TICKS_A_SECOND {
            play.tick();
        }
        play
    }

    /// Gives its milliseconds. The frame that follows is not timed, but it takes its share of the caches.
    fn tick(&mut self) -> f64 {
        let end = self.runtime.game().timeline().unwrap().next_tick_end();
        let began = self.millis();
        self.runtime.advance_to(end);
        let time = self.millis() - began;
        assert!(!self.runtime.game().is_stopped());
        self.runtime.take_output();
        self.runtime.draw(&mut self.frame, 0.0);
        time
    }

    fn millis(&self) -> f64 {
        self.runtime.game().watchdog().processor_seconds() * 1000.0
    }

    fn stretches(&mut self) -> Vec<Vec<f64>> {
        (0..STRETCHES).map(|_| (0..2 * TICKS_A_SECOND).map(|_| self.tick()).collect()).collect()
    }
}
