//! Scores outlast a kill, a backup and a change of version.

use std::{
    fs,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use coinop_runtime::{ServerClient, ServerError};
use coinop_system::Network;
use serde_json::{Value, json};

use super::{BOARD, Server, game_dir, round, rounds};
use crate::support::repository;

const CLIENTS: usize = 50;
const RUNS_EACH: usize = 4;

#[test]
fn fifty_clients_lose_no_acknowledged_score_to_a_kill_in_the_middle() {
    const FLAGS: &str = "--game game --db scores.db --rate 100000";
    let dir = game_dir();
    let mut server = Server::start(&dir, FLAGS);
    let replays = rounds(&dir, 0..(CLIENTS * RUNS_EACH) as u64);
    let url = server.url.clone();
    let (acknowledge, acknowledged) = mpsc::channel();
    for (client, replays) in replays.chunks(RUNS_EACH).enumerate() {
        let connection = ServerClient::new(Arc::new(Network), &url);
        let replays = replays.to_vec();
        let acknowledge = acknowledge.clone();
        thread::spawn(move || {
            for replay in replays {
                let name = format!("client {client}");
                let bytes = replay.to_bytes().unwrap();
                let attempt = |_| match connection.submit("counter", "main", &name, &bytes) {
                    Err(ServerError::Passing(_)) => {
                        thread::sleep(Duration::from_millis(50));
                        None
                    }
                    outcome => Some(outcome.unwrap()),
                };
                let placing = (0..2000).find_map(attempt).unwrap();
                acknowledge.send(json!({"id": placing.id, "name": name, "score": replay.header.result.unwrap()["score"]})).unwrap();
            }
        });
    }
    drop(acknowledge);
    let mut promised: Vec<Value> = acknowledged.iter().take(CLIENTS * RUNS_EACH / 2).collect();
    drop(server);
    server = Server::at(&dir, &url, FLAGS);
    promised.extend(acknowledged);
    drop(server);

    let server = Server::start(&dir, FLAGS);
    let page =
        |offset| server.get(&format!("{BOARD}?offset={offset}"))["entries"].as_array().unwrap().clone();
    let mut kept = [0, 100, 200].map(page).concat();
    assert!(kept.is_sorted_by_key(|entry| (-entry["score"].as_i64().unwrap(), entry["id"].as_u64())));
    for entries in [&mut kept, &mut promised] {
        entries.sort_by_key(|entry| entry["id"].as_u64());
    }
    assert_eq!((promised.len(), &kept), (CLIENTS * RUNS_EACH, &promised));
}

#[test]
fn a_backup_is_made_while_the_server_runs_and_never_over_another_file() {
    let dir = game_dir();
    let server = Server::start(&dir, "--game game --db scores.db");
    server.post(BOARD, "Ada", &round(&dir, 1));
    dir.run("serve --db scores.db --backup copy.db").exits(0);
    dir.run("serve --db scores.db --backup copy.db").exits(1).says("already exists");
    dir.run("serve --db none.db --backup other.db").exits(1);
    assert_eq!(Server::start(&dir, "--game game --db copy.db").get(BOARD)["entries"][0]["name"], "Ada");
    dir.run(&format!("serve --listen {}", server.url.trim_start_matches("http://")))
        .exits(1)
        .says("cannot listen");
    dir.run("serve --listen 127.0.0.1:0 --db game/pack.yaml").exits(1).says("not a database");
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let dir = game_dir();
    fs::copy(repository().join("tests/formats/scores-1.db"), dir.path("scores.db")).unwrap();
    let server = Server::start(&dir, "--db scores.db");
    assert_eq!(
        server.checked("/v1/games/tap-the-dot/main"),
        json!({"entries": [{"id": 1, "name": "Zoë", "score": 1}]})
    );
    dir.write("fetched", server.bytes("/v1/replays/1").1);
    assert_eq!(dir.run("replay fetched --verify").json()["result"]["score"], 1);
}
