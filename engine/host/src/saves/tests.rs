use std::{fs, path::Path};

use serde_json::json;
use tempfile::tempdir;

use super::*;

fn best(score: u32) -> Save {
    [("game".into(), json!({"best": score}).into())].into()
}

fn store(file: &mut SaveFile, score: u32) {
    file.store(&best(score), &[("game".into(), coinop_packs::Version::new(1, 2, 0))].into());
    file.wait();
}

fn play(folder: &Path, score: u32) {
    store(&mut SaveFile::open(folder, "game"), score);
}

fn told(file: &SaveFile) -> String {
    file.notices(|id| id == "game").join("\n")
}

#[test]
fn a_save_comes_back_with_the_versions_of_its_packs() {
    let folder = tempdir().unwrap();
    play(folder.path(), 7);
    let file = SaveFile::open(folder.path(), "game");
    assert_eq!((file.contents(), told(&file)), (&best(7), String::new()));
    assert_eq!(file.contents.packs["game"].to_string(), "1.2.0");
}

#[test]
fn a_game_that_saves_nothing_writes_nothing() {
    let folder = tempdir().unwrap();
    SaveFile::open(folder.path(), "game")
        .store(&[("game".into(), json!({}).into())].into(), &Versions::new());
    assert!(!folder.path().join("game.json").exists());
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_copy_used() {
    let folder = tempdir().unwrap();
    play(folder.path(), 1);
    play(folder.path(), 2);
    for (number, rubbish) in [(1, "{\"form"), (2, "")] {
        fs::write(folder.path().join("game.json"), rubbish).unwrap();
        let file = SaveFile::open(folder.path(), "game");
        assert_eq!(file.contents(), &best(1));
        assert!(told(&file).contains("previous copy"));
        let aside = folder.path().join(format!("game.json.damaged-{number}"));
        assert_eq!(fs::read_to_string(aside).unwrap(), rubbish);
    }
    let file = SaveFile::open(folder.path(), "game");
    assert_eq!((file.contents(), told(&file)), (&best(1), String::new()));
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_the_game_starts_afresh() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game.json"), "one").unwrap();
    fs::write(folder.path().join("game.json.previous"), "two").unwrap();
    let mut file = SaveFile::open(folder.path(), "game");
    assert!(file.contents().is_empty() && told(&file).contains("afresh"));
    store(&mut file, 3);
    let aside =
        |number| fs::read_to_string(folder.path().join(format!("game.json.damaged-{number}"))).unwrap();
    assert_eq!([aside(1), aside(2)], ["one", "two"]);
}

#[test]
fn a_newer_save_or_another_games_is_refused_and_left_alone() {
    let other = Contents { game: "other".into(), ..Contents::default() }.encode().unwrap();
    for (bytes, reason) in [(&br#"{"version": 2, "new": true}"#[..], "newer version"), (&other, "`other`")] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("game.json"), bytes).unwrap();
        let mut file = SaveFile::open(folder.path(), "game");
        store(&mut file, 9);
        assert!(told(&file).contains(reason) && told(&file).contains("without saving"), "{}", told(&file));
        assert_eq!(fs::read(folder.path().join("game.json")).unwrap(), bytes);
    }
}

#[test]
fn a_newer_save_is_left_alone_when_it_is_cut_or_only_its_previous_copy_tells() {
    let newer = r#"{"format": "coinop save", "version": 99, "data": {"ga"#;
    for (current, previous) in [(newer, ""), ("", newer)] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("game.json"), current).unwrap();
        fs::write(folder.path().join("game.json.previous"), previous).unwrap();
        let mut file = SaveFile::open(folder.path(), "game");
        store(&mut file, 9);
        assert!(told(&file).contains("newer version"), "{}", told(&file));
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([read("game.json"), read("game.json.previous")], [current, previous]);
        assert!(!folder.path().join("game.json.damaged-1").exists());
    }
}

#[test]
fn however_much_absent_mods_have_left_the_rest_is_written_and_all_comes_back() {
    let folder = tempdir().unwrap();
    let mut save = best(1);
    for id in ["one", "two"] {
        save.insert(id.into(), json!({"text": "x".repeat(9 << 20)}).into());
    }
    SaveFile::open(folder.path(), "game").store(&save, &Versions::new());
    let file = SaveFile::open(folder.path(), "game");
    assert!(file.contents() == &save && !told(&file).contains("damaged"), "{}", told(&file));
}

#[test]
fn a_second_copy_reads_the_save_but_does_not_write_it() {
    let folder = tempdir().unwrap();
    let mut first = SaveFile::open(folder.path(), "game");
    store(&mut first, 1);
    let mut second = SaveFile::open(folder.path(), "game");
    assert_eq!(second.contents(), &best(1));
    store(&mut second, 2);
    assert!(told(&second).contains("another copy"));
    drop((first, second));
    assert_eq!(SaveFile::open(folder.path(), "game").contents(), &best(1));
}

#[test]
fn a_failed_write_keeps_the_last_good_save_and_is_tried_again() {
    let folder = tempdir().unwrap();
    let (save, obstacle) = (folder.path().join("game.json"), folder.path().join("game.json.writing"));
    let on_disk = || Contents::decode(&fs::read(&save).unwrap()).unwrap().data;
    let mut file = SaveFile::open(folder.path(), "game");
    store(&mut file, 1);
    fs::create_dir(&obstacle).unwrap();
    store(&mut file, 2);
    assert!(told(&file).contains("could not be written"));
    assert_eq!(on_disk(), best(1));
    fs::remove_dir(&obstacle).unwrap();
    file.wait();
    assert_eq!((on_disk(), told(&file)), (best(2), String::new()));
}

#[test]
fn a_folder_that_cannot_be_made_means_playing_without_saving() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    assert!(told(&SaveFile::open(&folder.path().join("file/saves"), "game")).contains("without saving"));
}
