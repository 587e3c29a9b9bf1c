//! The save outlasts time travel, faults and new mods.

use serde_json::Value;

use crate::{
    comet::{self, files, text},
    support::{MAIN, TestDir, assert_one_problem, problems},
};

const BACKUPS: &str = "home/saves/backups";
const THREE_POINTS: &str = "wait 1; tap space; wait 1; tap space; wait 1; tap space; wait 0.02";

fn total_in(dir: &TestDir, file: &str) -> Value {
    let save: Value = dir.read(file).parse().unwrap();
    save["data"][save["game"].as_str().unwrap()]["total"].clone()
}

#[test]
fn going_back_in_time_leaves_the_save_as_it_was_and_says_so() {
    for way in ["rewind 2.5", "scrub -2.5; tap a", "scrub -2.5; wait 0.1", "scrub -2.5; reload", "redo"] {
        let dir = TestDir::new();
        let [look] =
            dir.sim("--home home", &format!("{THREE_POINTS}; {way}; tap space; wait 1; look")).looks();
        assert_one_problem(&look, "warning counter", "plays on a copy");
        assert!(look["notices"][0].as_str().unwrap().contains("F5 returns to your save"));
        assert_eq!(total_in(&dir, "home/saves/counter.json"), 3, "{way}");
    }
}

#[test]
fn looking_at_the_past_and_coming_back_keeps_saving() {
    let dir = TestDir::new();
    let commands =
        format!("{THREE_POINTS}; scrub -2.5; look; scrub 9; reload; rewind 0; tap space; wait 1; look");
    let [_, look] = dir.sim("--home home", &commands).looks();
    assert_eq!(problems(&look), [""; 0]);
    assert_eq!(total_in(&dir, "home/saves/counter.json"), 4);
}

#[test]
fn a_fault_that_is_found_late_does_not_take_the_save_back() {
    let dir = TestDir::new();
    dir.edit(MAIN, "system.quit()", "state.bad = print");
    dir.sim("--home home", "wait 1.1; tap q; wait 0.1; tap space; wait 2").exits(1).says("state.bad");
    assert_eq!(total_in(&dir, "home/saves/counter.json"), 1);
}

#[test]
fn a_save_is_backed_up_before_the_game_is_played_again_without_a_mod() {
    // The second mod is off already when the game fails.
    for more in ["", "function mod.tick() assert(system.time() < 1.5) end"] {
        let dir = TestDir::new();
        dir.write("game/content/coin.yaml", "entities: {coin: {tags: [coin]}}");
        dir.edit(MAIN, "function game.start()", "function game.start() world.spawn('coin', { worth = 0 })");
        let tick = "local worth = world.first().worth save.total = math.max(save.total or 0, worth) \
        assert(worth == 0 or state.ticks < 400) state.ticks = state.ticks + 1";
        dir.edit(MAIN, "state.ticks = state.ticks + 1", tick);
        dir.add_mod("rich", &format!("function mod.start() world.first().worth = 7 end {more}"));
        let [look] = dir.sim("--home home --mod rich", "wait 8; look").looks();
        assert_one_problem(&look, "error", "`rich` is switched off");
        assert_eq!(total_in(&dir, &format!("{BACKUPS}/counter-before-rich-failed.json")), 7);
    }
}

#[test]
fn an_import_on_a_copy_backs_up_the_real_save() {
    let dir = comet::game_dir();
    let add = "click Add; wait 1";
    let export = "click Export; wait 0.1; click OK";
    let import = "click Import; wait 0.1; click comet-save-1.json; click OK";
    let commands = format!("{add}; {export}; {add}; {add}; {add}; rewind 2.5; {import}; {add}; look");
    let [look] = dir.sim("--home home", &commands).looks();
    assert_eq!(problems(&look), [""; 0]);
    assert!(look["notices"][0].is_null());
    assert_eq!(total_in(&dir, "home/exports/comet-backup-1.json"), 4);
    assert_eq!(total_in(&dir, "home/saves/comet.json"), 2);
}

#[test]
fn a_save_is_backed_up_once_before_each_new_mod_however_it_comes() {
    let dir = TestDir::new();
    for id in ["given", "installed", "joining"] {
        dir.add_mod(id, "function mod.start() save.here = true end");
    }
    dir.add_mod("broken", "error('it never starts')");
    dir.sim("--home home", "tap space").exits(0);
    for flags in ["--mod given", "--mod given", "--mod broken", "--mod broken"] {
        dir.sim(&format!("--home home {flags}"), "tap space").exits(0);
    }
    dir.run("mod install installed --home home").exits(0);
    dir.sim("--home home", "tap space; wait 0.02; drop joining").exits(0);
    for (id, total) in [("given", 1), ("broken", 3), ("installed", 5), ("joining", 6)] {
        let file = format!("{BACKUPS}/counter-before-{id}-1.0.0.json");
        assert_eq!(total_in(&dir, &file), total);
        assert!(!dir.read(&file).contains(id));
    }
    assert_eq!(files(&dir, BACKUPS).len(), 4);
}

#[test]
fn a_later_backup_never_replaces_an_earlier_one() {
    let dir = TestDir::new();
    dir.add_mod("hats", "");
    for points in ["tap space", "tap space; tap space"] {
        dir.sim("--home home", points).exits(0);
        dir.sim("--home home --mod hats", "tap space").exits(0);
        std::fs::remove_file(dir.path("home/saves/counter.json")).unwrap();
    }
    assert_eq!(total_in(&dir, &format!("{BACKUPS}/counter-before-hats-1.0.0.json")), 1);
    assert_eq!(total_in(&dir, &format!("{BACKUPS}/counter-before-hats-1.0.0-2.json")), 2);
}

#[test]
fn the_backup_from_before_a_mod_is_offered_for_import() {
    let dir = comet::game_dir();
    dir.write("hats/pack.yaml", "{id: hats, kind: mod, version: 1.0.0, api: 1}");
    dir.sim("--home home", "click Add").exits(0);
    dir.sim("--home home --mod hats", "click Add").exits(0);
    let [look] =
        dir.sim("--home home", "click Import; wait 0.1; click comet-before-hats-1.0.0.json; look").looks();
    assert_eq!(text(&look, "title"), "The save is imported");
    assert_eq!(total_in(&dir, "home/saves/comet.json"), 1);
}
