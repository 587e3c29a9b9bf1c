//! A run's replay as a file, and `coinop replay --verify` on it.

use std::fs;

use serde_json::json;

use crate::comet::{FLIGHT, REPLAY, RUN, game_dir, sim_without_gpu, with_replay};

#[test]
fn a_shared_run_verifies_with_its_result_and_always_the_same_hash() {
    let dir = game_dir();
    let [look] = sim_without_gpu(&dir, "--seed 4", &format!("wait 3; {RUN}; look; click Share")).looks();
    let verify = || dir.run(&format!("replay {REPLAY} --verify --game game")).exits(0).json();
    let shown = verify();
    assert_eq!([&shown["time"], &shown["result"]["score"]], [&json!(2.0), &look["state"]["comet"]["score"]]);
    assert_eq!(shown["hash"].as_str().unwrap().len(), 16);
    assert_eq!(verify(), shown);
}

#[test]
fn three_minutes_of_two_presses_a_second_take_a_few_kilobytes() {
    let dir = game_dir();
    let press =
        |n: u32| format!("press space; wait 0.{:06}; release space; wait 0.4;", n * n * 7919 % 199_999);
    let presses: String = (0..360).map(press).collect();
    sim_without_gpu(&dir, "", &format!("click Start; wait 0.1; {presses} tap e; wait 0.1; click Share"))
        .exits(0);
    let bytes = fs::metadata(dir.path(REPLAY)).unwrap().len();
    assert!(bytes < 6000, "{bytes}");
    assert!(
        dir.run(&format!("replay {REPLAY} --verify --game game")).exits(0).json()["time"].as_f64().unwrap()
            > 170.0
    );
}

#[test]
fn missing_and_changed_packs_are_named_and_the_result_still_shown() {
    let dir = game_dir();
    dir.write("extra/pack.yaml", "{id: extra, kind: mod, version: 2.0.0, api: 1}");
    dir.write("extra/scripts/main.lua", "return {}");
    sim_without_gpu(&dir, "--mod extra", &format!("{RUN}; click Share")).exits(0);
    let verify = |flags: &str| dir.run(&format!("replay {REPLAY} --verify --game game {flags}"));
    let result = verify("--mod extra").exits(0).json()["result"].take();
    fs::remove_dir_all(dir.path("extra")).unwrap();
    dir.edit(FLIGHT, "1000)", "9)");
    let shown = verify("").exits(1).says("`extra` 2.0.0 is missing").says("`comet` have changed").json();
    assert_eq!(shown, json!({"time": 2.0, "hash": null, "result": result, "verified": false}));
}

#[test]
fn a_run_that_depends_on_the_save_does_not_verify() {
    let dir = game_dir();
    dir.edit(FLIGHT, "state.score = 0", "state.score = save.total");
    sim_without_gpu(&dir, "", &format!("click Add; wait 0.1; {RUN}; click Share")).exits(0);
    dir.run(&format!("replay {REPLAY} --verify --game game")).exits(1).says("but its replay finished");
}

#[test]
fn a_damaged_or_forged_replay_is_refused() {
    let dir = with_replay();
    let bytes = fs::read(dir.path(REPLAY)).unwrap();
    let (header, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap());
    let with =
        |from: &str, to| [str::from_utf8(header).unwrap().replacen(from, to, 1).as_bytes(), body].concat();
    for (bytes, reason) in [
        (bytes[..bytes.len() - 9].to_vec(), "damaged"),
        (with("\"score\":", "\"score\":9"), "damaged"),
        (with("\"ticks\":", "\"ticks\":9"), "damaged"),
        (with("\"version\":1", "\"version\":3"), "update Coinop"),
    ] {
        dir.write("r", bytes);
        assert!(
            dir.run("replay r --verify --game game").exits(1).says(reason).json()["result"]["score"]
                .is_number()
        );
    }
}
