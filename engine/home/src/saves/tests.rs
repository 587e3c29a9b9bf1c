use std::{fs, path::Path, sync::Arc, time::Duration};

use coinop_packs::{Pack, Version};
use coinop_platform::{Platform, memory::MemoryPlatform};
use coinop_sim::{Save, Versions};
use coinop_system::{Disk, Threads};
use serde_json::json;

use super::*;
use crate::home::Home;

/// A player's folder in memory.
struct Folder {
    memory: MemoryPlatform,
    home: Home,
}

impl Folder {
    fn new() -> Self {
        let memory = MemoryPlatform::new();
        Self { home: Home::new("home", memory.platform()), memory }
    }

    fn open(&self) -> SaveFile {
        SaveFile::open(&self.home, "game")
    }

    fn play(&self, score: u32) {
        store(&mut self.open(), score);
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.memory.storage.insert(Path::new("home/saves").join(name), bytes);
    }

    fn read(&self, name: &str) -> Option<String> {
        String::from_utf8(self.memory.storage.get(Path::new("home/saves").join(name))?).ok()
    }

    fn on_disk(&self) -> Option<Save> {
        SaveFile::peek(&self.home, "game")
    }
}

fn best(score: u32) -> Save {
    [("game".into(), json!({"best": score}).into())].into()
}

fn store(file: &mut SaveFile, score: u32) {
    file.store(&best(score), &[("game".into(), Version::new(1, 2, 0))].into());
}

fn told(file: &SaveFile) -> String {
    file.notices(|id| id == "game").join("\n")
}

fn game(version: &str) -> Pack {
    let manifest = format!("id: game\nkind: game\nversion: {version}\napi: 1\n");
    Pack::from_files("game", [("pack.yaml".into(), manifest.into())]).unwrap()
}

#[test]
fn a_save_comes_back_with_the_versions_of_its_packs() {
    let folder = Folder::new();
    folder.play(7);
    let file = folder.open();
    assert_eq!(file.data(), &best(7));
    assert_eq!(told(&file), "");
    assert_eq!(file.versions()["game"].to_string(), "1.2.0");
}

#[test]
fn a_released_save_is_written_again_byte_for_byte() {
    let released = include_bytes!("../../../../tests/formats/save-1.json");
    let folder = Folder::new();
    folder.write("counter.json", released);
    assert_eq!(SaveFile::open(&folder.home, "counter").encode().unwrap(), released);
}

#[test]
fn a_game_that_saves_nothing_writes_nothing() {
    let folder = Folder::new();
    folder.open().store(&[("game".into(), json!({}).into())].into(), &Versions::new());
    assert_eq!(folder.read("game.json"), None);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_copy_used() {
    let folder = Folder::new();
    folder.play(1);
    folder.play(2);
    for (number, rubbish) in [(1, "{\"form"), (2, "")] {
        folder.write("game.json", rubbish);
        let file = folder.open();
        assert_eq!(file.data(), &best(1));
        assert!(told(&file).contains("previous copy"));
        assert_eq!(folder.read(&format!("game.json.damaged-{number}")).unwrap(), rubbish);
    }
    let file = folder.open();
    assert_eq!(file.data(), &best(1));
    assert_eq!(told(&file), "");
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_the_game_starts_afresh() {
    let folder = Folder::new();
    folder.write("game.json", "one");
    folder.write("game.json.previous", "two");
    let mut file = folder.open();
    assert!(file.data().is_empty() && told(&file).contains("afresh"));
    store(&mut file, 3);
    assert_eq!(folder.read("game.json.damaged-1").unwrap(), "one");
    assert_eq!(folder.read("game.json.damaged-2").unwrap(), "two");
}

#[test]
fn a_newer_save_or_another_games_is_refused_and_left_alone() {
    let other = SaveContents { game: "other".into(), ..SaveContents::default() }.encode().unwrap();
    for (bytes, reason) in [(&br#"{"version": 2, "new": true}"#[..], "newer version"), (&other, "`other`")] {
        let folder = Folder::new();
        folder.write("game.json", bytes);
        let mut file = folder.open();
        store(&mut file, 9);
        assert!(told(&file).contains(reason) && told(&file).contains("without saving"), "{}", told(&file));
        assert_eq!(folder.read("game.json").unwrap().as_bytes(), bytes);
    }
}

#[test]
fn a_newer_save_is_left_alone_when_it_is_cut_or_only_its_previous_copy_tells() {
    let newer = r#"{"format": "coinop save", "version": 99, "data": {"ga"#;
    for (current, previous) in [(newer, ""), ("", newer)] {
        let folder = Folder::new();
        folder.write("game.json", current);
        folder.write("game.json.previous", previous);
        let mut file = folder.open();
        store(&mut file, 9);
        assert!(told(&file).contains("newer version"), "{}", told(&file));
        assert_eq!(folder.read("game.json").unwrap(), current);
        assert_eq!(folder.read("game.json.previous").unwrap(), previous);
        assert_eq!(folder.read("game.json.damaged-1"), None);
    }
}

#[test]
fn however_much_absent_mods_have_left_the_rest_is_written_and_all_comes_back() {
    let folder = Folder::new();
    let mut save = best(1);
    for id in ["one", "two"] {
        save.insert(id.into(), json!({"text": "x".repeat(9 << 20)}).into());
    }
    folder.open().store(&save, &Versions::new());
    let file = folder.open();
    assert!(file.data() == &save && !told(&file).contains("damaged"), "{}", told(&file));
}

#[test]
fn a_second_copy_reads_the_save_but_does_not_write_it() {
    let folder = Folder::new();
    let mut first = folder.open();
    store(&mut first, 1);
    let mut second = folder.open();
    assert_eq!(second.data(), &best(1));
    store(&mut second, 2);
    assert!(told(&second).contains("another copy"));
    drop((first, second));
    assert_eq!(folder.open().data(), &best(1));
}

#[test]
fn a_failed_write_keeps_the_last_good_save_and_is_tried_again_two_seconds_later() {
    let folder = Folder::new();
    let mut file = folder.open();
    store(&mut file, 1);
    folder.memory.storage.fail_writes(true);
    store(&mut file, 2);
    assert!(told(&file).contains("could not be written"));
    folder.memory.storage.fail_writes(false);
    for expected in [1, 2] {
        folder.memory.clock.advance(Duration::from_secs(1));
        file.update();
        assert_eq!(folder.on_disk(), Some(best(expected)));
    }
    assert_eq!(told(&file), "");
}

#[test]
fn waiting_tries_a_failed_write_again_at_once() {
    let folder = Folder::new();
    let mut file = folder.open();
    folder.memory.storage.fail_writes(true);
    store(&mut file, 1);
    folder.memory.storage.fail_writes(false);
    file.wait();
    assert_eq!(folder.on_disk(), Some(best(1)));
    assert_eq!(file.failure(), None);
}

#[test]
fn the_game_never_waits_for_a_slow_disk_and_only_the_newest_save_is_written() {
    let folder = Folder::new();
    folder.play(1);
    let mut file = folder.open();
    folder.memory.tasks.hold();
    store(&mut file, 2);
    store(&mut file, 3);
    file.update();
    assert_eq!(folder.on_disk(), Some(best(1)));
    drop(file);
    assert_eq!(folder.on_disk(), Some(best(3)));
    assert!(folder.read("game.json.previous").unwrap().contains(r#""best":1"#));
}

#[test]
fn on_the_real_disk_the_last_of_many_saves_is_written_without_another_call() {
    let folder = tempfile::tempdir().unwrap();
    let platform =
        Platform { storage: Arc::new(Disk), tasks: Arc::new(Threads), ..MemoryPlatform::new().platform() };
    let home = Home::new(folder.path(), platform);
    let mut file = SaveFile::open(&home, "game");
    for score in 1..=500 {
        store(&mut file, score);
    }
    let is_written = |_| {
        std::thread::sleep(Duration::from_millis(10));
        SaveFile::peek(&home, "game") == Some(best(500))
    };
    assert!((0..6000).any(is_written));
    assert!(told(&SaveFile::open(&home, "game")).contains("another copy"));

    fs::create_dir(folder.path().join("saves/game.json.writing")).unwrap();
    store(&mut file, 501);
    file.wait();
    assert!(told(&file).contains("could not be written"));
    assert_eq!(SaveFile::peek(&home, "game"), Some(best(500)));
}

#[test]
fn a_folder_that_cannot_be_made_means_playing_without_saving() {
    let folder = Folder::new();
    folder.memory.storage.insert("home", "");
    assert!(told(&folder.open()).contains("without saving"));
}

#[test]
fn a_newer_game_gets_the_save_only_once_it_is_backed_up() {
    let folder = Folder::new();
    folder.play(1);
    folder.memory.storage.fail_writes(true);
    let mut file = folder.open();
    file.prepare_for(&[game("2.0.0")]);
    assert!(!file.is_written() && told(&file).contains("could not be backed up for the new `game`"));

    folder.memory.storage.fail_writes(false);
    folder.open().prepare_for(&[game("2.0.0")]);
    assert_eq!(
        importable_saves(&folder.home, "game"),
        [Path::new("home/saves/backups/game-before-game-2.0.0.json")]
    );
}

#[test]
fn an_older_game_neither_writes_nor_imports_a_newer_ones_save() {
    let folder = Folder::new();
    folder.play(1);
    let older = game("1.0.0");
    let imported = import_save(folder.home.storage(), Path::new("home/saves/game.json"), older.manifest());
    assert!(matches!(imported, Err(ImportError::NewerGame { .. })));
    let mut file = folder.open();
    file.prepare_for(&[older]);
    store(&mut file, 2);
    assert!(told(&file).contains("version 1.2.0"));
    assert_eq!(folder.on_disk(), Some(best(1)));
}
