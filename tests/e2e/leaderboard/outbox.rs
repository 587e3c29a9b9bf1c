//! No name is asked for a run that cannot be entered, and a name that was given is never lost.

use std::fs;

use serde_json::{Value, json};

use super::{
    BOARD, Server,
    playing::{hit_once, play, until},
};
use crate::{
    mock::Mock,
    support::{TestDir, repository, shows, widget},
};

const ROUND: &str = "game/scripts/scenes/round.lua";
/// From the fixture's first screen: a whole round.
const PLAY: &str = "wait 0.2; tap r; wait 0.2; tap a; wait 0.1; tap a; wait 0.2";

/// The fixture game, whose only board is the server's. It asks for a name as a round ends, and L opens the board.
fn game_dir() -> TestDir {
    let dir = TestDir::new();
    let board = "{scene: round, options: {goal: [2]}, local: false}";
    dir.edit("game/pack.yaml", "api: 1", &format!("api: 1\nboards: {{main: {board}}}"));
    let finish = "run.finish({ score = 7 })\nrequire('base:scores').offer('main', 7)";
    dir.edit(ROUND, "run.finish({ score = math.random(1000) })", finish);
    let open = "elseif event.button == 'l' then require('base:scores').open('main')\nelseif";
    dir.edit("game/scripts/main.lua", "elseif event.button == \"q\"", &format!("{open} event.button == 'q'"));
    dir
}

fn waiting(dir: &TestDir) -> usize {
    fs::read_dir(dir.path("home/outbox")).map_or(0, Iterator::count)
}

/// Leaves Ann's 7 in the outbox, for a server at the address that this gives.
fn name_while_the_server_goes(dir: &TestDir) -> String {
    let server = Server::start(dir, "--game game");
    let url = server.url.clone();
    let mut game = dir.pipe(&format!("--home home --server {url}"));
    online(&mut game);
    assert_eq!(game.look_after(PLAY)["scene"], "base:name_dialog");
    drop(server);
    game.look_after("wait 20; type Ann; tap enter");
    until(&mut game, "Your score will be sent later");
    let look = game.look_after("wait 60; tap l; wait 0.5");
    assert_eq!(widget(&look, "board_waiting_name_1")["text"], "Ann");
    url
}

fn online(game: &mut crate::support::Pipe) {
    let is_online = |_| game.look_after("wait 0.5")["state"]["base"]["server"]["status"] == "online";
    assert!((0..3000).any(is_online));
}

#[test]
fn a_name_outlasts_a_kill_and_goes_only_to_the_server_that_it_was_meant_for() {
    let dir = game_dir();
    let url = name_while_the_server_goes(&dir);
    assert_eq!(waiting(&dir), 1);

    let server = Server::at(&dir, &url, "--game game");
    let other = Server::start(&dir, "--game game --db other.db");
    for address in [&other.url, ""] {
        dir.sim(&format!("--home home --server={address}"), "wait 20").exits(0);
    }
    assert_eq!([other.get(BOARD), server.get(BOARD)], [json!({"entries": []}), json!({"entries": []})]);

    let mut game = dir.pipe(&format!("--home home --server {url}"));
    game.look_after("tap l");
    let look = (0..3000).map(|_| until(&mut game, "Ann")).find(|look| !widget(look, "watch_1").is_null());
    assert!(!shows(&look.unwrap(), "Waiting"));
    assert_eq!(server.get(BOARD), json!({"entries": [{"id": 1, "name": "Ann", "score": 7}]}));
    assert_eq!(waiting(&dir), 0);
}

#[test]
fn a_score_that_is_refused_after_a_restart_is_told_and_kept() {
    let dir = game_dir();
    let url = name_while_the_server_goes(&dir);
    dir.edit(ROUND, "local round = {}", "local round = {} -- Updated.");
    let _server = Server::at(&dir, &url, "--game game");
    let mut game = dir.pipe(&format!("--home home --server {url}"));
    until(&mut game, "Your score is not on the online board");
    let look = game.look_after("wait 1; tap l; wait 0.5");
    assert_eq!(widget(&look, "board_unsent_name_1")["text"], "Ann");
    assert_eq!(look["save"]["base"]["boards"]["main"], json!([{"name": "Ann", "score": 7}]));
    assert_eq!(waiting(&dir), 0);
}

#[test]
fn the_sample_of_version_1_is_sent_and_stays_until_the_server_itself_answers() {
    let sample = fs::read(repository().join("tests/formats/outbox-1.score")).unwrap();
    let end = sample.iter().position(|&byte| byte == b'\n').unwrap();
    let placing = br#"{"id": 1, "rank": 1, "boards": {"main": []}}"#;
    let refusal = br#"{"error": "seed_taken", "reason": "no"}"#;
    for (version, mock, left, kept) in [
        (1, Mock::new(200, placing), 0, Value::Null),
        (1, Mock::new(409, refusal), 0, json!([{"name": "Zoë", "score": 1}])),
        (1, Mock::new(503, refusal), 1, Value::Null),
        (1, Mock::new(200, b"<html>Sign in"), 1, Value::Null),
        (1, Mock::new(404, b"<html>No such page"), 1, Value::Null),
        (2, Mock::new(200, placing), 1, Value::Null),
    ] {
        let dir = TestDir::new();
        let mut line: Value = serde_json::from_slice(&sample[..end]).unwrap();
        line["server"] = mock.url.as_str().into();
        line["version"] = version.into();
        dir.write("home/outbox/tap-the-dot-1.score", [line.to_string().as_bytes(), &sample[end..]].concat());
        let look =
            play(&dir, &format!("tap-the-dot --home home --server {}", mock.url)).look_after("wait 10");
        assert_eq!((waiting(&dir), &look["save"]["base"]["boards"]["main"]), (left, &kept), "{line}");
    }
}

#[test]
fn no_name_is_asked_for_a_run_that_the_server_would_refuse() {
    let mock = Mock::new(200, br#"{"boards": {"main": []}}"#);
    let round =
        |between: &str| format!("tap r; wait 0.2; tap a; wait 0.2; {between}; wait 0.2; tap a; wait 0.5");
    for (goal, between, words, kept) in [
        ("[2]", "reload", "reloaded, rewound or slowed", Value::Null),
        ("[2]", "rewind 0.1", "reloaded, rewound or slowed", Value::Null),
        ("[3]", "wait 0.1", "must be one of [3]", Value::Null),
        ("[2]", "wait 3600", "limit of 60 minutes", json!([{"name": "Player", "score": 7}])),
    ] {
        let dir = game_dir();
        dir.edit("game/pack.yaml", "goal: [2]", &format!("goal: {goal}"));
        dir.edit("game/pack.yaml", "api: 1", "api: 1\ntick_rate: 10");
        let mut game = dir.pipe(&format!("--server {}", mock.url));
        online(&mut game);
        let look = game.look_after(&round(between));
        assert_eq!(
            (&look["scene"], &look["save"]["base"]["boards"]["main"]),
            (&json!("counter:round"), &kept)
        );
        assert!(shows(&look, words), "{}", look["widgets"]);
    }
}

#[test]
fn a_name_that_is_given_after_a_rewind_is_kept_on_this_machine() {
    let dir = TestDir::new();
    let mock = Mock::new(200, br#"{"boards": {"main": [], "daily@2027-01-01": []}}"#);
    let mut game = play(&dir, &format!("tap-the-dot --server {}", mock.url));
    online(&mut game);
    hit_once(&mut game);
    let look =
        game.look_after("rewind 0.1; wait 0.5; type Ada; tap enter; wait 1; click Leaderboard; wait 0.5");
    assert_eq!(widget(&look, "board_unsent_name_1")["text"], "Ada");
}
