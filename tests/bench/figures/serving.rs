//! How quickly the leaderboard server checks real runs, sent by many clients on loopback.

use std::{sync::Arc, thread, time::Instant};

use coinop_runtime::{LaunchOptions, Runtime, ServerClient};
use coinop_sim::Input;
use coinop_system::Network;
use coinop_timeline::{Micros, Recording};

use crate::{Subject, coinop, percentile, process::Process, report, runtime_options};

const CLIENTS: usize = 50;
const RUNS_EACH: usize = 2;

pub(crate) fn measure(subject: &Subject) {
    let sources = subject.sources(&[]);
    let loaded = sources.prepare();
    let program = loaded.program.clone().unwrap();
    let game = program.content().game();
    let id = game.id();
    let (board, _) = program.boards().iter().find(|(_, board)| !board.daily).unwrap();
    // The player starts a run, fires, and waits for its end.
    let play = |seed| {
        let options = LaunchOptions { seed, ..LaunchOptions::default() };
        let mut runtime = Runtime::with_loaded(loaded.clone(), sources.clone(), runtime_options(options));
        let run = (1..).find_map(|second| {
            runtime.advance_to(Micros::from_seconds(second.into()));
            match second {
                1 => runtime.send(Input::Press { button: "enter".into(), at: None }),
                2 => runtime.send(Input::Release { button: "enter".into(), at: None }),
                3 => runtime.send(Input::Press { button: "space".into(), at: None }),
                _ => assert!(second < 3600, "the run never ends"),
            }
            runtime.take_output().runs.pop()
        });
        Recording::of_run(&program, run.unwrap().into())
    };
    let runs: Vec<Recording> = (0..(CLIENTS * RUNS_EACH) as u64).map(play).collect();

    let folder = tempfile::tempdir().unwrap();
    let mut command = coinop("serve");
    command.args(["--listen", "127.0.0.1:0", "--rate", "100000", "--home"]).arg(folder.path());
    let mut server = Process::start(command);
    let url = &server.hear("Listening on ");
    let began = Instant::now();
    thread::scope(|scope| {
        for runs in runs.chunks(RUNS_EACH) {
            scope.spawn(move || {
                let client = ServerClient::new(Arc::new(Network), url);
                for run in runs {
                    client.submit(id, board, "Bench", &run.to_bytes().unwrap()).unwrap();
                }
            });
        }
    });
    report("runs verified a second, from 50 clients", runs.len() as f64 / began.elapsed().as_secs_f64(), "");
    let lengths = Vec::from_iter(runs.iter().map(|run| run.header.time));
    report("  the median run's length, s", percentile(&lengths, 50.0), "");
}
