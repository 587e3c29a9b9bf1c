//! Saves, as they outlast the process.

use std::{fs, thread, time::Duration};

use serde_json::{Value, json};

use crate::support::{MAIN, Ran, TestDir, assert_one_problem, blocks, problems, repository};

const SAVE: &str = "home/saves/counter.json";

fn total(look: &Value) -> u64 {
    look["save"]["counter"]["total"].as_u64().unwrap_or(0)
}

fn total_on_disk(dir: &TestDir) -> Option<u64> {
    let file: Value = fs::read_to_string(dir.path(SAVE)).ok()?.parse().unwrap();
    file["data"]["counter"]["total"].as_u64()
}

fn wait_for_total(dir: &TestDir, least: u64) {
    let written = (0..60_000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        total_on_disk(dir) >= Some(least)
    });
    assert!(written, "the save never reached {least}");
}

#[test]
fn a_save_goes_only_to_the_home_that_is_asked_for() {
    let dir = TestDir::new();
    dir.sim("", "tap space").exits(0);
    Ran::of(dir.command("sim game").env("COINOP_HOME", ""), "tap space").exits(0);
    assert!(!dir.path("usual").exists() && !dir.path("saves").exists());
    Ran::of(dir.command("sim game").env("COINOP_HOME", "home"), "tap space").exits(0);
    Ran::of(dir.command("sim game --home home").env("COINOP_HOME", "other"), "tap space").exits(0);
    assert_eq!((total_on_disk(&dir), dir.path("other").exists()), (Some(2), false));
}

#[test]
fn a_start_plays_on_a_throwaway_save() {
    let dir = TestDir::new();
    dir.sim("--home home", "tap space").exits(0);
    let [look] = dir.sim("--home home --start round", "tap space; tap space; wait 1; look").looks();
    assert_eq!((total(&look), total_on_disk(&dir)), (2, Some(1)));
}

#[test]
fn a_change_is_written_while_the_game_waits_for_its_next_command() {
    let dir = TestDir::new();
    let mut game = dir.pipe("--home home");
    game.look_after("tap space; wait 0.02");
    wait_for_total(&dir, 1);
}

#[test]
fn two_hundred_kills_at_random_moments_while_saving_lose_nothing() {
    let dir = TestDir::new();
    // Each tick changes a save that is big enough to take a while to write.
    let busy = "save.total = (save.total or 0) + 1; save.bulk = ('x'):rep(200000); save.twin = save.total";
    dir.edit(MAIN, "state.ticks = state.ticks + 1", busy);
    let mut seen = 0;
    let mut chance = 1_u64;
    for _ in 0..200 {
        let mut game = dir.pipe("--home home");
        let look = game.look_after("");
        assert_eq!(look["problems"], json!([]));
        assert!(total(&look) >= seen, "{} after {seen}", total(&look));
        assert_eq!(look["save"]["counter"]["twin"], look["save"]["counter"]["total"]);
        game.send("wait 86400");
        wait_for_total(&dir, total(&look) + 1);
        seen = total_on_disk(&dir).unwrap();
        chance = chance.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        thread::sleep(Duration::from_micros(chance >> 50));
    }
}

#[test]
fn a_damaged_save_gives_way_to_the_previous_copy() {
    let dir = TestDir::new();
    dir.sim("--home home", "tap space").exits(0);
    dir.sim("--home home", "tap space").exits(0);
    dir.edit(SAVE, "\"total\":2", "\"total\":9");
    let [look] = dir.sim("--home home", "look").says("damaged").looks();
    assert_one_problem(&look, "warning counter", "previous copy");
    assert_eq!(total(&look), 1);
}

#[test]
fn a_second_copy_runs_without_saving_and_says_so() {
    let dir = TestDir::new();
    let mut first = dir.pipe("--home home");
    first.look_after("tap space; wait 0.1");
    let [second] = dir.sim("--home home", "tap space; tap space; wait 0.1; look").looks();
    assert_one_problem(&second, "warning counter", "another copy");
    first.end().exits(0);
    assert_eq!(total_on_disk(&dir), Some(1));
}

#[test]
fn what_is_not_data_stops_the_game_and_leaves_the_file_good() {
    let dir = TestDir::new();
    dir.edit(MAIN, "system.quit()", "save.total = 50; save.best = { 0 / 0 }");
    dir.sim("--home home", "tap space; wait 0.02; tap q; wait 1").exits(1).says("save.best[1]");
    assert_eq!(total_on_disk(&dir), Some(1));
}

#[test]
fn the_section_of_an_absent_mod_is_kept() {
    let dir = TestDir::new();
    dir.add_mod("hats", "function mod.start() save.visits = (save.visits or 0) + 1 end");
    dir.sim("--home home --mod hats", "").exits(0);
    let [without] = dir.sim("--home home", "tap space; wait 1; look").looks();
    assert_one_problem(&without, "warning", "`hats` is not loaded");
    let [with] = dir.sim("--home home --mod hats", "look").looks();
    assert_eq!((&with["save"]["hats"]["visits"], total(&with), problems(&with)), (&json!(2), 1, vec![]));
}

#[test]
fn a_save_of_format_1_opens_and_is_the_one_in_the_manual() {
    let dir = TestDir::new();
    let sample = fs::read_to_string(repository().join("tests/formats/save-1.json")).unwrap();
    let manual = blocks(include_str!("../../docs/formats.md"), "json")[0];
    for text in [&*sample, manual] {
        dir.write(SAVE, text);
        let [look] = dir.sim("--home home", "look").looks();
        assert_eq!((total(&look), problems(&look)), (2, vec![]));
    }
}
