//! What becomes of a board when the rules change, and of a client that is older than the server.

use coinop_timeline::Recording;
use serde_json::{Value, json};

use super::{BOARD, Server, game_dir, round, rounds};

const ROUND: &str = "game/scripts/scenes/round.lua";
const FLAGS: &str = "--game game --db scores.db";

fn names(entries: &Value) -> Vec<&str> {
    entries.as_array().into_iter().flatten().map(|entry| entry["name"].as_str().unwrap()).collect()
}

#[test]
fn entries_that_no_longer_give_their_score_are_listed_apart_and_free_their_seed() {
    let dir = game_dir();
    let server = Server::start(&dir, FLAGS);
    let kept = round(&dir, 2);
    server.post(BOARD, "Ada", &round(&dir, 1));
    server.post(BOARD, "Bo", &kept);
    let old_replay = server.bytes("/v1/replays/1");
    drop(server);

    // Every result gains a field, and only the first seed's score changes.
    let new_result = "{ score = run.seed() == 1 and 0.5 or math.random(1000), level = 1 }";
    dir.edit(ROUND, "{ score = math.random(1000) }", new_result);
    let server = Server::start(&dir, FLAGS);
    let board = server.checked(BOARD);
    assert_eq!((names(&board["entries"]), names(&board["earlier"])), (vec!["Bo"], vec!["Ada"]));
    let game = server.get("/v1/games/counter");
    assert_eq!((names(&game["boards"]["main"]), names(&game["earlier"]["main"])), (vec!["Bo"], vec!["Ada"]));
    assert_eq!(server.bytes("/v1/replays/1"), old_replay);
    let page = String::from_utf8(server.bytes("/").1).unwrap();
    let (ranks, apart) = page.split_once("Under earlier rules").unwrap();
    assert!(ranks.contains(">Bo<") && !ranks.contains(">Ada<"), "{page}");
    assert!(apart.contains(">Ada<") && apart.contains("v1/replays/1"), "{page}");

    let entered = server.post(BOARD, "Cy", &round(&dir, 1));
    assert_eq!(entered, json!({"id": 3, "rank": 2, "name": "Cy", "score": 0.5, "status": 200}));
    assert_eq!(server.post(BOARD, "Cy", &round(&dir, 2))["error"], "seed_taken");
    drop(server);

    dir.edit(ROUND, new_result, "{ score = math.random(1000) }");
    let board = Server::start(&dir, FLAGS).checked(BOARD);
    assert_eq!((names(&board["entries"]).len(), names(&board["earlier"])), (2, vec!["Cy"]));
}

#[test]
fn an_option_that_the_board_drops_unranks_only_the_runs_that_needed_it() {
    let dir = game_dir();
    dir.edit("game/pack.yaml", "goal: [2]", "goal: [2], hat: '*', bonus: '*'");
    dir.edit(ROUND, "math.random(1000)", "math.random(1000) + (run.options().bonus or 0)");
    dir.edit("game/content/counter.yaml", "{goal: 2}", "{goal: 2, hat: cap}");
    let server = Server::start(&dir, FLAGS);
    server.post(BOARD, "Ada", &round(&dir, 1));
    drop(server);
    dir.edit("game/content/counter.yaml", "hat: cap", "bonus: 5");
    Server::start(&dir, FLAGS).post(BOARD, "Bo", &round(&dir, 2));

    dir.edit("game/pack.yaml", ", hat: '*', bonus: '*'", "");
    let board = Server::start(&dir, FLAGS).checked(BOARD);
    assert_eq!((names(&board["entries"]), names(&board["earlier"])), (vec!["Ada"], vec!["Bo"]));
}

#[test]
fn a_client_with_an_older_engine_is_entered_and_no_path_of_its_is_kept() {
    let dir = game_dir();
    let mut replay = rounds(&dir, 1..2).remove(0);
    replay.header.simulation -= 1;
    replay.header.packs[0].fingerprint = "0".repeat(16);
    let sent = replay.to_bytes().unwrap();
    let end = sent.iter().position(|&byte| byte == b'\n').unwrap();
    let mut header: Value = serde_json::from_slice(&sent[..end]).unwrap();
    header["origin"] = json!({"game": "/home/secret/game", "mods": ["/home/secret/mod"]});
    let sent = [header.to_string().as_bytes(), &sent[end..]].concat();

    let server = Server::start(&dir, FLAGS);
    assert_eq!(server.post(BOARD, "Ada", &sent)["rank"], 1);
    let served = server.bytes("/v1/replays/1").1;
    assert_eq!(Recording::from_bytes(&served).unwrap().run(), replay.run());
    dir.run("serve --db scores.db --backup copy.db").exits(0);
    for bytes in [served, std::fs::read(dir.path("copy.db")).unwrap()] {
        assert!(!String::from_utf8_lossy(&bytes).contains("secret"));
    }
}

#[test]
fn a_run_of_a_game_as_the_first_release_shipped_it_is_taken() {
    let dir = game_dir();
    let server = Server::start(&dir, "");
    for game in ["tap-the-dot", "duck"] {
        let file = crate::support::repository().join(format!("tests/formats/0.1.0/replays/{game}.replay"));
        let replay = std::fs::read(file).unwrap();
        let score = coinop_timeline::Header::from_bytes(&replay).unwrap().result.unwrap()["score"].take();
        assert_eq!(server.post(&format!("/v1/games/{game}/main"), "Ann", &replay)["score"], score);
    }
}
