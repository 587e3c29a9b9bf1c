//! `edit` and `undo` in `coinop sim`, which do what the overlay does.

use std::{fs, process::Command};

use crate::support::{RULES, Ran, TestDir, blocks, state};

const PRESS: &str = "tap space; wait 0.1; look";

#[test]
fn an_edit_changes_the_game_and_one_value_of_its_file_and_can_be_undone() {
    let dir = TestDir::new();
    let before = dir.read(RULES);
    let ran =
        dir.sim("--record run.replay", &format!("edit rules/main step 5; {PRESS}")).says("counter.yaml:8");
    assert_eq!(state(&ran.json())["count"], 5);
    assert_eq!(dir.read(RULES), before.replace("step: 1", "step: 5"));
    assert_eq!(dir.run("replay run.replay --verify --game game").json()["edited"], true);

    let [look] =
        dir.sim("", &format!("edit rules/main step 6; edit rules/main step 7; undo; {PRESS}; undo")).looks();
    assert_eq!(state(&look)["count"], 6);
    assert_eq!(dir.read(RULES), before.replace("step: 1", "step: 5"));
    dir.sim("", "undo").exits(1).says("no edit to undo");
}

#[test]
fn nothing_is_written_for_a_wrong_value_or_over_a_read_only_file() {
    let dir = TestDir::new();
    let before = dir.read(RULES);
    dir.sim("", "edit rules/main step 1.5").exits(1).says("must be a whole number");
    let mut permissions = fs::metadata(dir.path(RULES)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(dir.path(RULES), permissions).unwrap();
    dir.sim("", "edit rules/main step 2").exits(1).says("is read-only");
    assert_eq!(dir.read(RULES), before);
}

#[test]
fn a_file_that_was_changed_meanwhile_is_not_overwritten_by_an_edit_or_an_undo() {
    for command in ["edit rules/main step 3", "undo"] {
        let dir = TestDir::new();
        let mut pipe = dir.pipe("");
        pipe.look_after("edit rules/main step 2");
        dir.edit(RULES, "title: Add", "title: Mine");
        let saved = dir.read(RULES);
        pipe.send(command);
        pipe.end().exits(1).says("changed meanwhile");
        assert_eq!(dir.read(RULES), saved);
    }
}

#[test]
#[cfg(unix)]
fn a_linked_folder_stays_a_link_and_the_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let dir = TestDir::new();
    symlink(dir.path("game"), dir.path("link")).unwrap();
    fs::set_permissions(dir.path(RULES), fs::Permissions::from_mode(0o640)).unwrap();
    Ran::of(&mut dir.command("sim link"), "edit rules/main step 2").exits(0);
    assert!(dir.path("link").is_symlink() && dir.read(RULES).contains("step: 2"));
    assert_eq!(fs::metadata(dir.path(RULES)).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn edits_to_a_zipped_game_make_a_mod_that_lasts_and_is_ready_to_pack() {
    let dir = TestDir::new();
    dir.run("pack game --out game.zip").exits(0);
    let zip = fs::read(dir.path("game.zip")).unwrap();
    let play = |flags: &str, commands: &str| {
        Ran::of(&mut dir.command(&format!("sim game.zip {flags}")), &commands.replace(';', "\n"))
    };
    let count = |commands: &str| {
        state(&play("--home home", &format!("{commands}; {PRESS}")).exits(0).json())["count"].clone()
    };
    play("", "edit rules/main step 5").exits(1).says("--home");
    assert_eq!(count("edit rules/main step 4; undo"), 1);
    play("--home home", "edit rules/main step 5").exits(0).says("your own mod").says("my-counter");
    assert_eq!(count("reload"), 5);

    dir.run("mod disable my-counter --home home").exits(0);
    assert_eq!(count(""), 1);
    assert_eq!(count("edit rules/main title More; reload"), 5);
    assert!(
        dir.read("home/mods/my-counter/content/edits.yaml").ends_with("      step: 5\n      title: More\n")
    );
    dir.run("check home/mods/my-counter --game game.zip").exits(0);
    dir.run("pack home/mods/my-counter --game game.zip --out mine.zip").exits(0);
    assert_eq!(fs::read(dir.path("game.zip")).unwrap(), zip);
}

#[test]
fn edits_to_an_exported_game_make_a_mod_that_lasts() {
    let dir = TestDir::new();
    dir.run("export game --out exported").exits(0);
    fs::remove_dir_all(dir.path("game")).unwrap();
    let play = |commands: &str| {
        let mut command = dir.prepare(Command::new(dir.path("exported")), "sim counter --home home");
        Ran::of(&mut command, &commands.replace(';', "\n")).exits(0)
    };
    play("edit rules/main step 5").says("my-counter");
    assert_eq!(state(&play(PRESS).json())["count"], 5);
}

#[test]
fn the_manuals_edits_to_a_shipped_game_make_the_mod_that_it_shows() {
    let page = include_str!("../../docs/authoring.md");
    let dir = TestDir::new();
    Ran::of(&mut dir.command("sim duck --home home"), &blocks(page, "sim").concat()).exits(0);
    assert!(dir.read("home/mods/my-duck/content/edits.yaml").ends_with(&blocks(page, "yaml").concat()));
    dir.run("check home/mods/my-duck").exits(0);
}
