//! Exporting and importing a save, where the system has no dialog for files.

use serde_json::Value;

use crate::{
    comet::{files, game_dir, text},
    support::{TestDir, repository},
};

const ADD: &str = "click Add; wait 0.1";
const EXPORT: &str = "home/exports/comet-save-1.json";

fn total(look: &Value) -> u64 {
    look["save"]["comet"]["total"].as_u64().unwrap()
}

/// Exports a total of 1, and leaves 2 in the save.
fn exported() -> TestDir {
    let dir = game_dir();
    let [said] =
        dir.sim("--home home", &format!("{ADD}; click Export; wait 0.1; look; click OK; {ADD}")).looks();
    assert!(text(&said, "file").ends_with("comet-save-1.json"));
    dir
}

fn import(dir: &TestDir, name: &str) -> Value {
    let [look] = dir.sim("--home home", &format!("click Import; wait 0.1; click {name}; look")).looks();
    look
}

#[test]
fn an_import_backs_up_the_save_and_restarts_the_game_and_the_backup_undoes_it() {
    let dir = exported();
    let said = import(&dir, "comet-save-1.json");
    assert_eq!(
        (text(&said, "title"), total(&said), said["time"].as_f64()),
        ("The save is imported", 1, Some(0.0))
    );
    assert!(text(&said, "backup").ends_with("comet-backup-1.json"));
    dir.sim("--home home", "").exits(0).says("started with 1");
    assert_eq!(total(&import(&dir, "comet-backup-1.json")), 2);
}

#[test]
fn a_wrong_file_is_refused_with_the_reason_and_nothing_changes() {
    let dir = exported();
    let good = dir.read(EXPORT);
    let other = std::fs::read_to_string(repository().join("tests/formats/save-1.json")).unwrap();
    let refuses = |file: &str, reason: &str| {
        dir.write("home/exports/x.json", file);
        let said = import(&dir, "x.json");
        assert!(text(&said, "because").contains(reason), "{}", text(&said, "because"));
        assert_eq!((total(&said), files(&dir, "home/exports").len()), (2, 2));
    };
    refuses("rubbish", "not a Coinop save");
    refuses(&good.replace("\"total\":1", "\"total\":9"), "damaged");
    refuses(&good.replace("\"version\":1", "\"version\":2"), "newer version of Coinop");
    refuses(&other, "another game, “counter”");
    dir.edit("game/scripts/main.lua", "  state.held", "  assert(save.total ~= 1, 'odd')\n  state.held");
    refuses(&good, "cannot start from it: odd");
    dir.edit("game/pack.yaml", "1.2.0", "1.1.9");
    let mut migrated: serde_json::Value = good.parse().unwrap();
    migrated["conversions"]["comet"]["migration"] = "1.2.0".into();
    refuses(&migrated.to_string(), "newer version of the game, 1.2.0");
}

#[test]
fn a_second_copy_of_the_game_cannot_import() {
    let dir = exported();
    let mut first = dir.pipe("--home home");
    first.look_after("wait 0");
    assert!(text(&import(&dir, "comet-save-1.json"), "because").contains("without saving"));
}

#[test]
fn keys_choose_from_the_list_and_escape_leaves_it() {
    let dir = exported();
    let steps = "click Import; wait 0.1; tap escape; look; click Import; wait 0.1; tap up; tap enter; look";
    let [left, chosen] = dir.sim("--home home", steps).looks();
    assert_eq!((total(&left), left["widgets"][0]["text"].as_str(), total(&chosen)), (2, Some("Start"), 1));
}

#[test]
fn with_nothing_to_import_or_no_home_the_player_is_told() {
    let dir = game_dir();
    let [empty] = dir.sim("--home home", "click Import; wait 0.1; look").looks();
    assert!(
        text(&empty, "no_saves").contains("nothing to import") && text(&empty, "folder").ends_with("exports")
    );
    let [homeless] = dir.sim("", "click Export; wait 0.1; look").looks();
    assert!(text(&homeless, "no_home").contains("--home"));
}
