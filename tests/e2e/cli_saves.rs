//! Saves, as they outlast the process.

use std::{fs, thread, time::Duration};

use serde_json::{Value, json};

use crate::support::{MAIN, Ran, Workshop, assert_one_problem, blocks, problems, repository};

const SAVE: &str = "home/saves/counter.json";

fn total(look: &Value) -> u64 {
    look["save"]["counter"]["total"].as_u64().unwrap_or(0)
}

fn total_on_disk(shop: &Workshop) -> Option<u64> {
    let file: Value = fs::read_to_string(shop.path(SAVE)).ok()?.parse().unwrap();
    file["data"]["counter"]["total"].as_u64()
}

fn wait_for_total(shop: &Workshop, least: u64) {
    let written = (0..60_000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        total_on_disk(shop) >= Some(least)
    });
    assert!(written, "the save never reached {least}");
}

#[test]
fn a_save_goes_only_to_the_home_that_is_asked_for() {
    let shop = Workshop::new();
    shop.sim("", "tap space").exits(0);
    Ran::of(shop.command("sim game").env("COINOP_HOME", ""), "tap space").exits(0);
    assert!(!shop.path("usual").exists() && !shop.path("saves").exists());
    Ran::of(shop.command("sim game").env("COINOP_HOME", "home"), "tap space").exits(0);
    Ran::of(shop.command("sim game --home home").env("COINOP_HOME", "other"), "tap space").exits(0);
    assert_eq!((total_on_disk(&shop), shop.path("other").exists()), (Some(2), false));
}

#[test]
fn a_start_plays_on_a_throwaway_save() {
    let shop = Workshop::new();
    shop.sim("--home home", "tap space").exits(0);
    let [look] = shop.sim("--home home --start round", "tap space; tap space; wait 1; look").looks();
    assert_eq!((total(&look), total_on_disk(&shop)), (2, Some(1)));
}

#[test]
fn a_change_is_written_while_the_game_waits_for_its_next_command() {
    let shop = Workshop::new();
    let mut game = shop.pipe("--home home");
    game.look_after("tap space; wait 0.02");
    wait_for_total(&shop, 1);
}

#[test]
fn two_hundred_kills_at_random_moments_while_saving_lose_nothing() {
    let shop = Workshop::new();
    // Each tick changes a save that is big enough to take a while to write.
    let busy = "save.total = (save.total or 0) + 1; save.bulk = ('x'):rep(200000); save.twin = save.total";
    shop.edit(MAIN, "state.ticks = state.ticks + 1", busy);
    let (mut seen, mut chance) = (0, 1_u64);
    for _ in 0..200 {
        let mut game = shop.pipe("--home home");
        let look = game.look_after("");
        assert_eq!(look["problems"], json!([]));
        assert!(total(&look) >= seen, "{} after {seen}", total(&look));
        assert_eq!(look["save"]["counter"]["twin"], look["save"]["counter"]["total"]);
        game.send("wait 86400");
        wait_for_total(&shop, total(&look) + 1);
        seen = total_on_disk(&shop).unwrap();
        chance = chance.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        thread::sleep(Duration::from_micros(chance >> 50));
    }
}

#[test]
fn a_damaged_save_gives_way_to_the_previous_copy() {
    let shop = Workshop::new();
    shop.sim("--home home", "tap space").exits(0);
    shop.sim("--home home", "tap space").exits(0);
    shop.edit(SAVE, "\"total\":2", "\"total\":9");
    let [look] = shop.sim("--home home", "look").says("damaged").looks();
    assert_one_problem(&look, "warning counter", "previous copy");
    assert_eq!(total(&look), 1);
}

#[test]
fn a_second_copy_runs_without_saving_and_says_so() {
    let shop = Workshop::new();
    let mut first = shop.pipe("--home home");
    first.look_after("tap space; wait 0.1");
    let [second] = shop.sim("--home home", "tap space; tap space; wait 0.1; look").looks();
    assert_one_problem(&second, "warning counter", "another copy");
    first.end().exits(0);
    assert_eq!(total_on_disk(&shop), Some(1));
}

#[test]
fn what_is_not_data_stops_the_game_and_leaves_the_file_good() {
    let shop = Workshop::new();
    shop.edit(MAIN, "system.quit()", "save.total = 50; save.best = { 0 / 0 }");
    shop.sim("--home home", "tap space; wait 0.02; tap q; wait 1").exits(1).says("save.best[1]");
    assert_eq!(total_on_disk(&shop), Some(1));
}

#[test]
fn the_section_of_an_absent_mod_is_kept() {
    let shop = Workshop::new();
    shop.add_mod("hats", "function mod.start() save.visits = (save.visits or 0) + 1 end");
    shop.sim("--home home --mod hats", "").exits(0);
    let [without] = shop.sim("--home home", "tap space; wait 1; look").looks();
    assert_one_problem(&without, "warning", "`hats` is not loaded");
    let [with] = shop.sim("--home home --mod hats", "look").looks();
    assert_eq!((&with["save"]["hats"]["visits"], total(&with), problems(&with)), (&json!(2), 1, vec![]));
}

#[test]
fn a_save_of_format_1_opens_and_is_the_one_in_the_manual() {
    let shop = Workshop::new();
    let sample = fs::read_to_string(repository().join("tests/formats/save-1.json")).unwrap();
    let manual = blocks(include_str!("../../docs/formats.md"), "json")[0];
    for text in [&*sample, manual] {
        shop.write(SAVE, text);
        let [look] = shop.sim("--home home", "look").looks();
        assert_eq!((total(&look), problems(&look)), (2, vec![]));
    }
}
