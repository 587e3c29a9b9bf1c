//! The language is no mod and no edit, as far as a leaderboard is concerned.

use super::{
    Server,
    playing::{play, until},
};
use crate::support::{TestDir, shows};

#[test]
fn a_run_in_which_the_language_changes_is_taken_by_the_server() {
    let dir = TestDir::new();
    let server = Server::start(&dir, "");
    let mut game = play(&dir, &format!("tap-the-dot --server {}", server.url));
    let look = game.look_after("wait 0.5; click Play; wait 0.5; tap space; wait 0.1");
    let [bar, dot, speed] =
        ["bar", "dot", "speed"].map(|key| look["state"]["tap-the-dot"][key].as_f64().unwrap());
    game.look_after(&format!("wait {}; tap space; wait 0.02", (dot - bar).rem_euclid(360.0) / speed));
    let choosing = "click Settings; wait 0.5; click language; wait 0.1; click language_fr; wait 0.5";
    assert!(shows(&game.look_after(choosing), "Réglages"));

    let end = game.look_after(&format!("tap escape; wait 4; {} wait 2", "tap space; wait 0.02;".repeat(11)));
    assert_eq!(end["scene"], "base:name_dialog");
    game.look_after("type Zoé; tap enter; wait 1; click Classement");
    until(&mut game, "Zoé");
    let board = server.checked("/v1/games/tap-the-dot/main");
    assert_eq!(board["entries"][0]["name"], "Zoé", "{board}");
}
