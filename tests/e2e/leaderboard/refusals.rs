//! What the server takes, and what it refuses.

use std::{
    io::{Read, Write},
    net::TcpStream,
    thread,
};

use coinop_scores::limits::*;
use serde_json::{Value, json};

use super::{BOARD, Server, game_dir, round, rounds};

const ROUND: &str = "game/scripts/scenes/round.lua";

#[track_caller]
fn assert_refused(answer: &Value, status: u16, code: &str, words: &str) {
    assert_eq!((&answer["status"], &answer["error"]), (&json!(status), &json!(code)), "{answer}");
    assert!(answer["reason"].as_str().unwrap().contains(words), "{answer}");
}

#[test]
fn a_run_is_entered_once_with_the_score_that_it_comes_to_and_can_be_fetched() {
    let dir = game_dir();
    let server = Server::start(&dir, "--game game");
    let replay = rounds(&dir, 7..8).remove(0);
    let bytes = replay.to_bytes().unwrap();
    let score = &replay.header.result.as_ref().unwrap()["score"];
    let entered = json!({"id": 1, "rank": 1, "name": "Zoë", "score": score, "status": 200});
    assert_eq!([(); 2].map(|()| server.post(BOARD, "+Zo%C3%AB+", &bytes)), [entered.clone(), entered]);
    assert_refused(&server.post(BOARD, "Thief", &bytes), 409, "seed_taken", "seed");
    assert_eq!(server.get(BOARD), json!({"entries": [{"id": 1, "name": "Zoë", "score": score}]}));
    dir.write("fetched", server.bytes("/v1/replays/1").1);
    assert_eq!(&dir.run("replay fetched --verify --game game").exits(0).json()["result"]["score"], score);
    assert!(dir.path("usual/coinop/scores.db").exists());
    let games = server.get("/v1/games")["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["id"].clone())
        .collect::<Value>();
    assert_eq!(games, json!(["counter", "cube-catcher", "duck", "tap-the-dot"]));
}

#[test]
fn a_client_that_changes_the_rules_and_lies_about_its_packs_gains_nothing() {
    let dir = game_dir();
    let server = Server::start(&dir, "--game game");
    let honest = rounds(&dir, 1..2).remove(0).header.packs;
    let cheats = [
        (ROUND, "math.random(1000)", "5000", "wrong_result", "does not end as it claims"),
        (ROUND, "== run.options().goal", "== 1", "wrong_result", "does not end as it claims"),
        ("game/content/counter.yaml", "{goal: 2}", "{goal: 1}", "not_allowed", "`goal` must be one of [2]"),
        ("game/content/counter.yaml", "{goal: 2}", "{goal: 2, lives: 9}", "not_allowed", "option `lives`"),
    ];
    for (file, fair, unfair, code, words) in cheats {
        dir.edit(file, fair, unfair);
        let mut replay = rounds(&dir, 1..2).remove(0);
        assert_refused(
            &server.post(BOARD, "A", &replay.to_bytes().unwrap()),
            422,
            "other_packs",
            "`counter`",
        );
        replay.header.packs.clone_from(&honest);
        assert_refused(&server.post(BOARD, "A", &replay.to_bytes().unwrap()), 422, code, words);
        dir.edit(file, unfair, fair);
    }
    assert_eq!(server.get(BOARD), json!({"entries": []}));
}

#[test]
fn what_is_not_a_sound_submission_is_refused_with_the_reason() {
    let dir = game_dir();
    let server = Server::start(&dir, "--game game");
    let replay = rounds(&dir, 1..2).remove(0);
    let with = |change: fn(&mut coinop_timeline::Header)| {
        let mut replay = replay.clone();
        change(&mut replay.header);
        replay.to_bytes().unwrap()
    };
    let sound = with(|_| {});
    dir.sim("--record launch", "wait 1").exits(0);
    for (bytes, status, code, words) in [
        (b"rubbish".to_vec(), 400, "bad_replay", "not a Coinop"),
        (sound[..sound.len() - 9].to_vec(), 400, "bad_replay", "damaged"),
        (std::fs::read(dir.path("launch")).unwrap(), 400, "bad_replay", "not a run's replay"),
        (with(|header| header.result = Some(json!({"score": 9999}))), 400, "bad_replay", "do not agree"),
        (with(|header| header.ticks = 3600 * 60 + 1), 422, "too_long", "60 minutes"),
        (with(|header| header.edited = true), 422, "edited", "rewound"),
        (with(|header| header.simulation += 1), 422, "other_packs", "simulation"),
    ] {
        assert_refused(&server.post(BOARD, "A", &bytes), status, code, words);
    }
    for name in ["", "+", "a%0Ab", "%E2%80%AEa", &"x".repeat(33)] {
        assert_refused(&server.post(BOARD, name, &sound), 400, "bad_name", "1 to 32");
    }
    assert_refused(&server.post("/v1/games/counter/other", "A", &sound), 404, "not_found", "no board");
    assert_refused(
        &server.post("/v1/games/duck/main", "A", &sound),
        422,
        "other_packs",
        "`counter` 1.0.0 is missing",
    );
    assert_eq!(
        ["/v1/replays/9", "/v1/replays/x", "/v1/games/none", "/x"].map(|route| server.bytes(route).0),
        [404; 4]
    );

    // It is refused for what it announces, before any of it is sent.
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    write!(
        stream,
        "POST {BOARD}?name=A HTTP/1.1\r\nHost: x\r\nContent-Length: {}\r\n\r\n",
        MAX_BODY_BYTES + 1
    )
    .unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[test]
fn a_small_replay_that_unpacks_to_a_huge_one_is_refused() {
    let dir = game_dir();
    let server = Server::start(&dir, "--game game");
    let honest = rounds(&dir, 1..2).remove(0).header.packs;
    dir.edit(
        "game/content/counter.yaml",
        "{goal: 2}",
        "{goal: 2, a: &a PAD, b: *a, c: *a}".replace("PAD", &"x".repeat(3 << 20)).as_str(),
    );
    let mut replay = rounds(&dir, 1..2).remove(0);
    replay.header.packs = honest;
    assert_refused(&server.post(BOARD, "A", &replay.to_bytes().unwrap()), 413, "too_large", "8 MiB");
}

#[test]
fn each_address_has_its_own_rate_and_only_a_proxy_may_name_it() {
    for (flags, expected) in [("", [200, 429, 429]), ("--behind-proxy", [200, 429, 200])] {
        let dir = game_dir();
        let server = Server::start(&dir, &format!("--game game --rate 1 {flags}"));
        let replay = round(&dir, 1);
        let post = |client| {
            let request = crate::support::http_client().post(format!("{}{BOARD}?name=A", server.url));
            let answer = request.header("X-Forwarded-For", client).send(&replay[..]).unwrap();
            assert_eq!(answer.headers().contains_key("retry-after"), answer.status() == 429);
            answer.status().as_u16()
        };
        assert_eq!(["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"].map(post), expected);
    }
}

#[test]
fn past_the_limit_of_runs_in_progress_it_says_that_it_is_busy_and_still_shows_the_boards() {
    let dir = game_dir();
    let quick = rounds(&dir, 1..2).remove(0);
    // Under the server's rules this run never ends its first tick, so each holds its place until the watchdog acts.
    dir.edit(ROUND, "data.presses = 0", "data.presses = 0 while run.replaying() do end");
    let mut replay = quick;
    replay.header.packs = rounds(&dir, 1..2).remove(0).header.packs;
    let server = Server::start(&dir, "--game game --rate 1000");
    let bytes = replay.to_bytes().unwrap();
    let url = format!("{}{BOARD}?name=A", server.url);
    let (answers, heard) = std::sync::mpsc::channel();
    for _ in 0..3 * MAX_IN_PROGRESS {
        let request = crate::support::http_client().post(&url);
        let bytes = bytes.clone();
        let answers = answers.clone();
        thread::spawn(move || {
            answers.send(request.send(&bytes[..]).map(|answer| answer.status().as_u16()).ok())
        });
    }
    drop(answers);
    assert!(heard.iter().any(|status| status == Some(503)));
    assert_eq!(server.get(BOARD), json!({"entries": []}));
}

#[test]
fn the_manual_has_the_limits_that_are_in_force() {
    let rows = include_str!("../../../docs/leaderboard.md")
        .split_once("## Limits")
        .unwrap()
        .1
        .split("\n## ")
        .next()
        .unwrap();
    let figure = |row: &str| row.split('|').nth(2)?.trim().split(' ').next()?.replace(',', "").parse().ok();
    let seconds = [MAX_RUN.as_secs() / 60, MAX_CHECK.as_secs(), MAX_UPLOAD.as_secs()];
    let counts = [MAX_NAME_CHARACTERS, MAX_IN_PROGRESS, MAX_CONNECTIONS].map(|count| count as u64);
    let rates = [DEFAULT_RATE, DEFAULT_RATE * READS_A_SCORE].map(u64::from);
    let sizes = [MAX_BODY_BYTES as u64 >> 20, MAX_UNPACKED_BYTES >> 20];
    assert_eq!(
        rows.lines().filter_map(figure).collect::<Vec<u64>>(),
        [&sizes[..], &seconds, &counts, &rates].concat()
    );
}
