//! Scores outlast a kill, a backup and a change of version.

use std::{fs, sync::mpsc, thread, time::Duration};

use coinop_host::{Remote, Trouble};
use coinop_scores::Client;
use serde_json::{Value, json};

use super::{BOARD, Server, round, rounds, shop};
use crate::support::repository;

const CLIENTS: usize = 50;
const RUNS_EACH: usize = 4;

#[test]
fn fifty_clients_lose_no_acknowledged_score_to_a_kill_in_the_middle() {
    const FLAGS: &str = "--game game --db scores.db --rate 100000";
    let shop = shop();
    let (mut server, replays) = (Server::start(&shop, FLAGS), rounds(&shop, 0..(CLIENTS * RUNS_EACH) as u64));
    let (url, (acknowledge, acknowledged)) = (server.url.clone(), mpsc::channel());
    for (client, replays) in replays.chunks(RUNS_EACH).enumerate() {
        let (url, replays, acknowledge) = (url.clone(), replays.to_vec(), acknowledge.clone());
        thread::spawn(move || {
            for replay in replays {
                let (name, bytes) = (format!("client {client}"), replay.to_bytes().unwrap());
                let attempt = |_| match Client.submit(&url, "counter", "main", &name, &bytes) {
                    Err(Trouble::Passing(_)) => {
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
    server = Server::at(&shop, &url, FLAGS);
    promised.extend(acknowledged);
    drop(server);

    let server = Server::start(&shop, FLAGS);
    let page =
        |offset| server.get(&format!("{BOARD}?offset={offset}"))["entries"].as_array().unwrap().clone();
    let mut kept = [0, 100, 200].map(page).concat();
    assert!(kept.is_sorted_by_key(|entry| (-entry["score"].as_i64().unwrap(), entry["id"].as_u64())));
    [&mut kept, &mut promised]
        .into_iter()
        .for_each(|entries| entries.sort_by_key(|entry| entry["id"].as_u64()));
    assert_eq!((promised.len(), &kept), (CLIENTS * RUNS_EACH, &promised));
}

#[test]
fn a_backup_is_made_while_the_server_runs_and_never_over_another_file() {
    let shop = shop();
    let server = Server::start(&shop, "--game game --db scores.db");
    server.post(BOARD, "Ada", &round(&shop, 1));
    shop.run("serve --db scores.db --backup copy.db").exits(0);
    shop.run("serve --db scores.db --backup copy.db").exits(1).says("already exists");
    shop.run("serve --db none.db --backup other.db").exits(1);
    assert_eq!(Server::start(&shop, "--game game --db copy.db").get(BOARD)["entries"][0]["name"], "Ada");
    shop.run(&format!("serve --listen {}", server.url.trim_start_matches("http://")))
        .exits(1)
        .says("cannot listen");
    shop.run("serve --listen 127.0.0.1:0 --db game/pack.yaml").exits(1).says("not a database");
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let shop = shop();
    fs::copy(repository().join("tests/formats/scores-1.db"), shop.path("scores.db")).unwrap();
    let server = Server::start(&shop, "--db scores.db");
    assert_eq!(
        server.checked("/v1/games/tap-the-dot/main"),
        json!({"entries": [{"id": 1, "name": "Zoë", "score": 1}]})
    );
    shop.write("fetched", server.bytes("/v1/replays/1").1);
    assert_eq!(shop.run("replay fetched --verify").json()["result"]["score"], 1);
}
