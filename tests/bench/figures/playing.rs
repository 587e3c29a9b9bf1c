//! A long run of the game: its frames, ticks and memory, and seeking in its recording.

use std::time::Instant;

use coinop_runtime::{Frame, LaunchOptions, ReplayPlayer, Runtime};
use coinop_sim::Input;
use coinop_timeline::{Micros, silent_printer};
use serde_json::Value;

use crate::{Subject, millis, percentile, platform, process::Process, report, runtime_options};

const SECONDS: u64 = 600;
const SEEKS: u64 = 100;
/// The player holds this throughout, and each of the others for a second in turn.
const FIRE: &str = "space";
const WAYS: [&str; 2] = ["up", "down"];

pub(crate) fn measure(subject: &Subject) {
    let mut command = subject.command("bench", &subject.game);
    command.args(["--frames", "900"]);
    let frame: Value = format!("{{{}", Process::start(command).hear("{")).parse().unwrap();
    report("the game's cpu_ms", frame["cpu_ms"].as_f64().unwrap(), "0.6");
    report("  draw calls", frame["draw_calls"].as_f64().unwrap(), "20");
    an_hour(subject);
    ten_minutes(subject);
}

fn an_hour(subject: &Subject) {
    let mut game = Process::start(subject.command("sim", &subject.game));
    let moves = WAYS.map(|way| format!("press {way}\nwait 1\nrelease {way}\n")).concat();
    game.finish(&format!("press {FIRE}"));
    let began = Instant::now();
    for minutes in (10..=60).step_by(10) {
        game.finish(&moves.repeat(SECONDS as usize / 2));
        if [10, 30, 60].contains(&minutes) {
            report(
                &format!("  memory after {minutes} minutes without a window, MiB"),
                game.resident(),
                "flat",
            );
        }
    }
    report("  times real time, over that hour", 3600.0 / began.elapsed().as_secs_f64(), "200");
}

fn ten_minutes(subject: &Subject) {
    let options =
        LaunchOptions { start: Some(subject.start.clone()), record: true, ..LaunchOptions::default() };
    let mut runtime = Runtime::new(subject.sources(&[&subject.lasting_mod]), runtime_options(options));
    let mut frame = Frame::default();
    let mut ticks = Vec::new();
    runtime.send(Input::Press { button: FIRE.into(), at: None });
    for (second, way) in (1..=SECONDS).zip(WAYS.iter().cycle()) {
        runtime.send(Input::Press { button: (*way).into(), at: None });
        while runtime.now() < Micros::from_seconds(second as f64) {
            let tick_end = runtime.game().timeline().unwrap().next_tick_end();
            let began = Instant::now();
            runtime.advance_to(tick_end);
            ticks.push(millis(began.elapsed()));
            runtime.take_output();
            runtime.draw(&mut frame, 0.0);
        }
        runtime.send(Input::Release { button: (*way).into(), at: None });
    }
    report("  a tick in ten minutes, 99.9th percentile, ms", percentile(&ticks, 99.9), "");
    report("  the longest", percentile(&ticks, 100.0), "4");

    let recording =
        runtime.with_game(|game| game.record(|recordings| recordings.since_launch())).unwrap().unwrap();
    let program = runtime.game().program().unwrap().clone();
    let mut player = ReplayPlayer::new(recording, program, &platform(), None, silent_printer()).unwrap();
    let mut seek = |seconds: f64| {
        let began = Instant::now();
        player.seek(Micros::from_seconds(seconds));
        while player.is_seeking() {
            player.update();
        }
        player.draw(&mut frame, 0.0);
        assert!(player.failure().is_none());
        millis(began.elapsed())
    };
    // The one pass that the player makes in the background.
    seek(SECONDS as f64);
    let seeks: Vec<f64> = (0..SEEKS).map(|number| seek(number as f64 * 370.82 % SECONDS as f64)).collect();
    report("  the longest of 100 seeks in those, ms", percentile(&seeks, 100.0), "100");
}
