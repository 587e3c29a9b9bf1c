//! Runs of two players.

use coinop_sim::{Logged, Player};
use coinop_testkit::Command;

use super::*;
use crate::{players::RACE, support::on_big_stack};

fn race(dir: &TestDir) -> Runtime {
    let options = RuntimeOptions {
        platform: MemoryPlatform::new().platform(),
        launch: LaunchOptions::default(),
        reach: Reach::Nothing,
        print: silent_printer(),
    };
    let mut runtime = Runtime::new(game_sources(pack_at(&dir.path("game")), Vec::new()), options);
    for line in RACE.split(';') {
        match Command::parse(line).unwrap().unwrap() {
            Command::Wait(seconds) => runtime.advance_to(runtime.now() + Micros::from_seconds(seconds)),
            Command::Send(events) => {
                for event in events {
                    runtime.send(event);
                }
            }
            other => panic!("{other:?}"),
        }
    }
    runtime
}

#[test]
fn a_run_of_two_is_checked_and_a_player_whom_the_game_lacks_scores_nothing() {
    on_big_stack(|| {
        let dir = TestDir::with("pair");
        let server = Server::start(&dir, "--game game");
        let mut runtime = race(&dir);
        let program = runtime.shown_program().unwrap();
        let mut log = runtime.take_output().runs.remove(0);
        let bytes = Recording::of_run(&program, log.clone().into()).to_bytes().unwrap();
        for entry in &mut log.entries {
            if let Logged::Input(delivery) = &mut entry.what
                && delivery.player == Player(1)
            {
                delivery.player = Player(200);
            }
        }
        let forged = Recording::of_run(&program, log.into()).to_bytes().unwrap();
        let refusal = server.post("/v1/games/pair/main", "Eve", &forged);
        assert!(refusal.to_string().contains("wrong_result"), "{refusal}");
        let answer = server.post("/v1/games/pair/main", "Ada", &bytes);
        assert_eq!(answer["score"].as_f64(), Some(30_060.0), "{answer}");
    });
}
