//! The shipped games, played against the server.

use serde_json::{Value, json};

use super::Server;
use crate::{
    mock::Mock,
    support::{Pipe, TestDir, problems, shows, widget},
};

pub(super) fn play(dir: &TestDir, arguments: &str) -> Pipe {
    dir.pipe_of(&mut dir.command(&format!("sim {arguments}")))
}

/// From Tap the Dot's main menu: scores 1, and loses.
pub(super) fn hit_once(game: &mut Pipe) -> Value {
    let look = game.look_after("wait 0.5; click Play; wait 0.5; tap space; wait 0.1");
    let [bar, dot, speed] =
        ["bar", "dot", "speed"].map(|key| look["state"]["tap-the-dot"][key].as_f64().unwrap());
    let misses = "tap space; wait 0.02;".repeat(10);
    game.look_after(&format!(
        "wait {}; tap space; wait 0.02; {misses} wait 2",
        (dot - bar).rem_euclid(360.0) / speed
    ))
}

/// Waits, in the game's time and in real time, until the screen has these words.
#[track_caller]
pub(super) fn until(game: &mut Pipe, words: &str) -> Value {
    let mut looks = (0..3000).map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        game.look_after("wait 0.5")
    });
    looks
        .find(|look| shows(look, words))
        .unwrap_or_else(|| panic!("no `{words}` in {}", game.look_after("")["widgets"]))
}

#[test]
fn a_score_is_seen_by_a_second_client_and_the_board_is_disabled_while_the_server_is_away() {
    let dir = TestDir::new();
    let server = Server::start(&dir, "");
    let url = server.url.clone();
    let mut first = play(&dir, &format!("tap-the-dot --server {url} --record r"));
    assert_eq!(hit_once(&mut first)["scene"], "base:name_dialog");
    first.look_after("type Zoë <b>; tap enter; wait 1; click Leaderboard");
    assert!(!widget(&until(&mut first, "Zoë <b>"), "new_entry").is_null());

    let mut second = play(&dir, &format!("tap-the-dot --server {url} --seed 1"));
    second.look_after("wait 0.5; click Leaderboard");
    assert_eq!(widget(&until(&mut second, "Zoë <b>"), "score_1")["text"], "1");
    let watched = second.look_after("click watch_1; wait 30; wait 30");
    assert_eq!(
        (&watched["state"]["tap-the-dot"]["score"], &watched["replay"]["paused"]),
        (&json!(1), &json!(true))
    );
    second.look_after("tap escape; wait 0.1");

    drop(server);
    assert!(shows(&until(&mut second, "The leaderboard is disabled"), "out of reach"));
    second.look_after("click Back");
    let lost = hit_once(&mut second);
    assert_eq!(
        (&lost["scene"], &lost["save"]["base"]["boards"]),
        (&json!("tap-the-dot:results"), &Value::Null)
    );

    let server = Server::at(&dir, &url, "");
    second.look_after("click Leaderboard");
    until(&mut second, "Zoë <b>");
    assert_eq!(server.get("/v1/games/tap-the-dot/main")["entries"].as_array().unwrap().len(), 1);
    first.end().exits(0);
    drop(server);
    dir.run("replay r --verify").exits(0);
}

#[test]
fn duck_and_the_challenge_show_the_online_board_beside_their_own() {
    let dir = TestDir::new();
    let server = Server::start(&dir, "");
    let mut duck = play(&dir, &format!("duck --server {}", server.url));
    duck.look_after("wait 0.5; click Start Game; wait 0.1; press space");
    until(&mut duck, "On the online leaderboard");
    duck.look_after("release space; wait 1; click High Scores");
    let mut cubes = play(&dir, &format!("cube-catcher --server {}", server.url));
    cubes.look_after("wait 0.5; click challenge; wait 0.1");
    while cubes.look_after("wait 0.1")["state"]["cube-catcher"]["score"] == 0 {
        for thing in cubes.look_after("")["entities"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["y"].as_f64() > Some(480.0))
        {
            cubes.send(&format!("tap mouse_right {} {}", thing["x"], thing["y"]));
        }
    }
    cubes.look_after("wait 65; type Ada; tap enter; wait 1; click Leaderboard");
    for mut game in [duck, cubes] {
        let look = (0..3000)
            .map(|_| until(&mut game, "Online"))
            .find(|look| !widget(look, "watch_1").is_null())
            .unwrap();
        assert_eq!(widget(&look, "online_score_1")["text"], widget(&look, "score_1")["text"]);
        assert_eq!(problems(&look), [""; 0]);
    }
}

#[test]
fn a_modded_run_stays_on_this_machine_and_is_marked_but_a_repainted_one_goes_online() {
    let dir = TestDir::new();
    let server = Server::start(&dir, "");
    for (id, target, change) in
        [("rules", "rules/tap-the-dot:main", "{speed: 100}"), ("words", "strings/base:skip", "{text: No}")]
    {
        dir.write(&format!("{id}/pack.yaml"), format!("{{id: {id}, kind: mod, version: 1.0.0, api: 1}}"));
        dir.write(
            &format!("{id}/content/a.yaml"),
            format!("patches: [{{target: '{target}', set: {change}}}]"),
        );
        let mut game = play(&dir, &format!("tap-the-dot --server {} --mod {id}", server.url));
        hit_once(&mut game);
        game.look_after(&format!("type by {id}; tap enter; wait 1; click Leaderboard"));
        assert_eq!(shows(&until(&mut game, &format!("by {id}")), "Modded"), id == "rules");
    }
    assert_eq!(
        server.get("/v1/games/tap-the-dot/main"),
        json!({"entries": [{"id": 1, "name": "by words", "score": 1}]})
    );
}

#[test]
fn a_rewound_run_is_not_sent_and_the_next_one_is() {
    let dir = TestDir::new();
    let server = Server::start(&dir, "");
    let mut game = play(&dir, &format!("tap-the-dot --server {}", server.url));
    hit_once(&mut game);
    game.look_after("rewind 0.1; wait 0.5; type Ada; tap enter");
    until(&mut game, "The run was reloaded, rewound or slowed");
    game.look_after("wait 1; click Main Menu");
    hit_once(&mut game);
    game.look_after("tap enter; wait 1; click Leaderboard");
    until(&mut game, "Ada");
}

#[test]
fn a_slow_or_nonsensical_server_only_disables_the_board() {
    let entry = json!({"id": 1, "name": "\u{7}".repeat(9999), "score": 1e308});
    let absurd = json!({"boards": {"main": vec![entry; 20], "daily@2027-01-01": []}}).to_string();
    for (mock, words) in [
        (Mock::raw(None), "Reaching the server"),
        (Mock::raw(Some(b"\0\xff no HTTP\r\n\r\n".into())), "makes no sense"),
        (Mock::new(200, b"<html>"), "makes no sense"),
        (Mock::new(200, &vec![b'['; 9 << 20]), "makes no sense"),
        (Mock::new(200, br#"{"boards": {}}"#), "does not keep"),
        (Mock::new(500, b""), "500"),
        (Mock::new(200, absurd.as_bytes()), "…"),
    ] {
        let dir = TestDir::new();
        let mut game = play(&dir, &format!("tap-the-dot --server {}", mock.url));
        game.look_after("wait 0.1; click Leaderboard");
        assert_eq!(problems(&until(&mut game, words)), [""; 0]);
        game.end().exits(0);
    }
}

#[test]
fn the_address_is_a_setting_for_every_game_and_without_one_nothing_is_asked() {
    let dir = TestDir::new();
    let mock = Mock::new(
        200,
        br#"{"boards": {"main": [{"id": 1, "name": "Ada", "score": 3}], "daily@2027-01-01": []}}"#,
    );
    let mut launcher = play(&dir, "launcher --home home");
    launcher.look_after("click Settings; wait 0.3; click Online; wait 0.1; click server_change; wait 0.1");
    assert!(shows(&launcher.look_after("type no good; tap enter"), "write an address such as"));
    let retyped = format!("{} type {}; tap enter; wait 60", "tap backspace;".repeat(7), mock.url);
    assert!(shows(&launcher.look_after(&retyped), &mock.url));
    play(&dir, "tap-the-dot --home other").look_after("click Leaderboard; wait 60");
    play(&dir, "tap-the-dot --home home --server=").look_after("click Leaderboard; wait 60");
    assert_eq!(mock.requests(), 0);
    let mut game = play(&dir, "tap-the-dot --home home");
    game.look_after("click Leaderboard");
    until(&mut game, "Ada");
    dir.run("sim duck --server ftp://scores.example").exits(2);
}

#[test]
fn an_entrys_replay_holds_no_text_that_the_run_did_not_use() {
    let dir = TestDir::new();
    let server = Server::start(&dir, "");
    let mut game = play(&dir, &format!("tap-the-dot --server {}", server.url));
    let look = game.look_after("wait 0.5; click Play; wait 0.5; type hunter2; tap space; wait 0.1");
    let [bar, dot, speed] =
        ["bar", "dot", "speed"].map(|key| look["state"]["tap-the-dot"][key].as_f64().unwrap());
    game.look_after(&format!("wait {}; tap space; wait 60", (dot - bar).rem_euclid(360.0) / speed));
    game.look_after("type Zoë; tap enter; wait 1; click Leaderboard");
    until(&mut game, "Zoë");
    game.end().exits(0);
    let replay = coinop_timeline::Recording::from_bytes(&server.bytes("/v1/replays/1").1).unwrap();
    assert!(!replay.run().unwrap().has_text());
}
