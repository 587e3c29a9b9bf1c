//! The example mods that ship in the binary.

use serde_json::json;

use crate::{
    packs::packs_under,
    support::{Ran, TestDir, problems, repository},
};

const GAMES: [&str; 4] = ["launcher", "duck", "tap-the-dot", "cube-catcher"];

fn ids() -> Vec<String> {
    let folders = packs_under(&repository().join("games/mods"));
    let mut ids: Vec<String> =
        folders.iter().map(|it| it.file_name().unwrap().to_str().unwrap().into()).collect();
    ids.sort();
    assert!(ids.len() >= 4);
    ids
}

#[test]
fn they_ship_switched_off_and_run_together_the_same_in_any_order_of_installation() {
    let dir = TestDir::new();
    let mut ids = ids();
    let dumps = |home: &str| {
        GAMES.map(|game| {
            let ran = dir.run(&format!("dump {game} --home {home}")).exits(0);
            assert_eq!(ran.err, "");
            ran.out
        })
    };
    let plain = dumps("none");
    assert!(ids.iter().all(|id| !plain.concat().contains(&format!("\"{id}:"))));
    dir.run(&format!("mod enable {} --home shipped", ids.join(" "))).exits(0);
    let together = dumps("shipped");
    assert!(together[1..3].iter().zip(&plain[1..3]).all(|(with, without)| with != without));
    for home in ["one", "two"] {
        ids.reverse();
        ids.rotate_left(2);
        for id in &ids {
            let mut install = dir.command(&format!("mod install --home {home}"));
            Ran::of(install.arg(repository().join("games/mods").join(id)), "").exits(0);
        }
        assert!(dumps(home) == together, "{ids:?}");
    }
    for game in GAMES {
        let input = "wait 0.5\ntap enter\nwait 0.5\ntap space\nwait 20\nlook";
        let look = Ran::of(&mut dir.command(&format!("sim {game} --home one")), input).exits(0).json();
        assert_eq!(problems(&look), [""; 0], "{game}");
    }
}

#[test]
fn each_can_be_switched_on_and_off_in_the_middle_of_a_flight() {
    let dir = TestDir::new();
    let ids = ids().join(" ");
    dir.run(&format!("mod enable {ids} --home home")).exits(0);
    let dump = dir.run("dump duck --home home").json();
    let starts = dump["starts"].as_object().unwrap().keys().filter(|id| !id.starts_with("duck:"));
    for start in starts.map(String::as_str).chain(["level_1"]) {
        let mut game = dir.pipe_of(&mut dir.command(&format!("sim duck --home home --start {start}")));
        game.look_after("press space; wait 4");
        for verb in ["disable", "enable"] {
            dir.run(&format!("mod {verb} {ids} --home home")).exits(0);
            let look = game.look_after("reload; wait 6");
            assert_eq!(look["problems"], json!([]), "{start} after {verb}");
        }
    }
}

#[test]
fn ducks_examples_are_played_together() {
    let dir = TestDir::new();
    Ran::of(dir.command("test").arg(repository().join("tests/fixtures/duck-examples")), "").exits(0);
}
