//! A board for each day.

use std::fs;

use serde_json::{Value, json};

use super::{Server, playing::until};
use crate::{
    comet::{files, sim_without_gpu},
    support::{TestDir, shows, widget},
};

const MAIN: &str = "game/scripts/main.lua";
const TODAY: &str = "2027-03-10";

fn serve(dir: &TestDir, date: &str) -> Server {
    Server::start(dir, &format!("--game game --db scores.db --date {date}"))
}

fn board(date: &str) -> String {
    format!("/v1/games/dawn/daily@{date}")
}

fn names(entries: &Value) -> Vec<&str> {
    entries.as_array().into_iter().flatten().map(|entry| entry["name"].as_str().unwrap()).collect()
}

/// The replay of a daily run on this date, with these points. `setup` is Lua that fills the fixture's save.
fn replay(date: &str, points: usize, setup: &str) -> Vec<u8> {
    let dir = TestDir::with("daily");
    // The server's own rules must be those that the run names, so the save is filled by a game that is then put back.
    let script = dir.read(MAIN);
    dir.edit(MAIN, "return dawn", &format!("function dawn.start() {setup} end return dawn"));
    dir.sim("--home home", "wait 0.1").exits(0);
    dir.write(MAIN, script);
    let taps = "tap a; wait 0.1;".repeat(points);
    let steps =
        format!("wait 0.1; click Play; wait 0.1; {taps} tap e; wait 0.5; click skip; wait 0.5; click Share");
    sim_without_gpu(&dir, &format!("--date {date}"), &steps).exits(0);
    fs::read(dir.path("home/replays/dawn-1.replay")).unwrap()
}

#[test]
fn everyone_shares_the_days_seed_and_a_copy_of_a_run_is_refused() {
    let dir = TestDir::with("daily");
    let server = serve(&dir, TODAY);
    let first = replay(TODAY, 1, "");
    let entered = server.post(&board(TODAY), "Ada", &first);
    assert_eq!(entered, json!({"id": 1, "rank": 1, "name": "Ada", "score": 1, "status": 200}));
    assert_eq!(server.post(&board(TODAY), "Bo", &replay(TODAY, 2, ""))["rank"], 1);
    assert_eq!(server.post(&board(TODAY), "Ada", &first)["id"], 1, "sending it again is harmless");
    for copy in [first, replay(TODAY, 1, "save.hat = 'cap'")] {
        let refused = server.post(&board(TODAY), "Eve", &copy);
        assert_eq!((&refused["status"], &refused["error"]), (&json!(409), &json!("run_taken")));
    }
    assert_eq!(names(&server.get(&board(TODAY))["entries"]), ["Bo", "Ada"]);
}

#[test]
fn a_run_must_have_its_boards_date_and_seed_and_the_day_must_be_open() {
    let dir = TestDir::with("daily");
    let server = serve(&dir, TODAY);
    for (played, setup, day, error, reason) in [
        ("2027-03-09", "", TODAY, "not_allowed", "option `date` is 2027-03-10"),
        (TODAY, "save.seed = 7", TODAY, "not_allowed", "the seed of 2027-03-10"),
        ("2027-03-11", "", "2027-03-11", "day_closed", "is not open yet"),
        ("2027-03-07", "", "2027-03-07", "day_closed", "is closed"),
    ] {
        let refused = server.post(&board(day), "Ada", &replay(played, 1, setup));
        assert!(
            refused["error"] == error && refused["reason"].as_str().unwrap().contains(reason),
            "{refused}"
        );
    }
    let late = replay("2027-03-08", 1, "");
    assert_eq!(server.post("/v1/games/dawn/daily", "Ada", &late)["status"], 404);
    assert_eq!(server.post(&board("2027-03-08"), "Late", &late)["rank"], 1);
    server.post(&board(TODAY), "Prompt", &replay(TODAY, 1, ""));

    let boards = &server.get("/v1/games/dawn")["boards"];
    let listed = ["10", "09", "08"].map(|day| names(&boards[format!("daily@2027-03-{day}")]));
    assert_eq!(listed, [vec!["Prompt"], vec![], vec!["Late"]]);
    let page = String::from_utf8(server.bytes("/").1).unwrap();
    assert!(page.contains("Daily run, 2027-03-10") && page.contains(">Prompt<") && !page.contains(">Late<"));
}

#[test]
fn a_closed_day_keeps_its_ranks_through_an_update_unless_a_score_has_changed() {
    let dir = TestDir::with("daily");
    let server = serve(&dir, TODAY);
    server.post(&board(TODAY), "Ada", &replay(TODAY, 1, ""));
    server.post(&board(TODAY), "Bo", &replay(TODAY, 2, ""));
    drop(server);
    dir.edit("game/scripts/scenes/round.lua", "state.score + 1", "state.score * 2 + 1");
    let kept = serve(&dir, "2028-01-01").checked(&board(TODAY));
    assert_eq!((names(&kept["entries"]), names(&kept["earlier"])), (vec!["Ada"], vec!["Bo"]));
}

#[test]
fn a_run_that_crosses_midnight_goes_on_the_board_of_the_day_on_which_it_began() {
    let dir = TestDir::with("daily");
    dir.edit("game/pack.yaml", "daily: true", "daily: true, local: false");
    let server = serve(&dir, "2027-03-11");
    let mut game = dir.pipe(&format!("--date {TODAY} --server {} --home home --record r", server.url));
    game.look_after("wait 0.1; click Board");
    until(&mut game, "No scores yet");
    game.look_after(
        "tap escape; wait 0.5; click Play; wait 0.1; tap a; date 2027-03-11; wait 0.1; tap e; wait 0.5",
    );
    game.look_after("type Ada; tap enter; wait 0.5; click Board");
    let next_day = until(&mut game, "No scores yet");
    assert!(!shows(&next_day, "Ada") && next_day["save"]["base"]["boards"].is_null(), "{next_day}");

    game.look_after(&format!("tap escape; date {TODAY}; wait 0.5; click Board"));
    assert!(!widget(&until(&mut game, "Ada"), "watch_1").is_null());
    assert_eq!(names(&server.get(&board(TODAY))["entries"]), ["Ada"]);
    game.end().exits(0);
    dir.run("replay r --verify --game game").exits(0);
}

#[test]
fn a_score_waits_in_the_outbox_and_reaches_its_own_day_on_a_later_one() {
    let dir = TestDir::with("daily");
    let url = serve(&dir, TODAY).url.clone();
    let steps = "wait 0.5; click Play; wait 0.1; tap a; tap e; wait 0.5; type Ada; tap enter; wait 1; look";
    let [offline] = dir.sim(&format!("--date {TODAY} --server {url} --home home"), steps).looks();
    assert_eq!(offline["save"]["base"]["boards"]["daily@2027-03-10"][0]["name"], "Ada");
    assert_eq!(files(&dir, "home/outbox").len(), 1);

    let server = Server::at(&dir, &url, "--game game --db scores.db --date 2027-03-12");
    dir.sim(&format!("--date 2027-03-12 --server {url} --home home"), "wait 1").exits(0);
    assert_eq!(names(&server.get(&board(TODAY))["entries"]), ["Ada"]);
}
