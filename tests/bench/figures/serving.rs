//! How quickly the leaderboard server checks real runs, sent by many clients on loopback.

use std::{rc::Rc, thread, time::Instant};

use coinop_host::{Options, Recording, Remote, Session, micros};
use coinop_scores::Client;
use coinop_sim::Input;

use crate::{Subject, coinop, percentile, process::Process, report};

const CLIENTS: usize = 50;
const RUNS_EACH: usize = 2;

pub(crate) fn measure(subject: &Subject) {
    let packs = subject.packs(&[]);
    let loaded = packs.prepare();
    let program = loaded.program.clone().unwrap();
    let game = program.content().game();
    let (id, board) = (game.id(), game.manifest().boards.keys().next().unwrap());
    // The player starts a run, fires, and waits for its end.
    let play = |seed| {
        let options = Options { seed, ..Options::default() };
        let mut session = Session::with_loaded(loaded.clone(), packs.clone(), options, Rc::new(|_| {}));
        let run = (1..).find_map(|second| {
            session.advance_to(micros(second.into()));
            match second {
                1 => session.send(Input::Press { button: "enter".into(), at: None }),
                2 => session.send(Input::Release { button: "enter".into(), at: None }),
                3 => session.send(Input::Press { button: "space".into(), at: None }),
                _ => assert!(second < 3600, "the run never ends"),
            }
            session.take_output().runs.pop()
        });
        Recording::of_run(&program, run.unwrap().into())
    };
    let runs: Vec<Recording> = (0..(CLIENTS * RUNS_EACH) as u64).map(play).collect();

    let folder = tempfile::tempdir().unwrap();
    let mut command = coinop("serve");
    command.args(["--listen", "127.0.0.1:0", "--rate", "100000", "--home"]).arg(folder.path());
    let mut server = Process::start(command);
    let (url, began) = (&server.hear("Listening on "), Instant::now());
    thread::scope(|scope| {
        for runs in runs.chunks(RUNS_EACH) {
            scope.spawn(move || {
                for run in runs {
                    Client.submit(url, id, board, "Bench", &run.to_bytes().unwrap()).unwrap();
                }
            });
        }
    });
    report("runs verified a second, from 50 clients", runs.len() as f64 / began.elapsed().as_secs_f64(), "");
    let lengths = Vec::from_iter(runs.iter().map(|run| run.header.time));
    report("  the median run's length, s", percentile(&lengths, 50.0), "");
}
