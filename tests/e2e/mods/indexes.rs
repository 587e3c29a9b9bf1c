//! Finding, updating and sharing mods from a terminal, and dropping a friend's list or replay on a game.

use std::fs;

use serde_json::{Value, json};

use crate::{
    author::Author,
    comet::{REPLAY, RUN, files},
    mock::Mock,
    support::{Ran, TestDir, blocks, repository, shows},
};

/// Runs `coinop mod` in the folder `home`.
fn mods(dir: &TestDir, arguments: &str) -> Ran {
    dir.run(&format!("mod {arguments} --home home"))
}

fn versions(dir: &TestDir) -> String {
    let list = mods(dir, "list --json").exits(0).json();
    let installed = list["packs"].as_array().unwrap().iter().filter(|pack| pack["shipped"] == false);
    installed
        .map(|pack| format!("{} {}", pack["id"], pack["version"]).replace('"', ""))
        .collect::<Vec<_>>()
        .join(", ")
}

fn player_of(author: &Author) -> TestDir {
    let dir = TestDir::new();
    mods(&dir, &format!("index add {}", author.site.url)).exits(0).says("which has 4 packs");
    dir
}

/// With no graphics adapter, so that sharing writes only the replay.
fn play(dir: &TestDir, game: &str, commands: &str) -> Ran {
    let mut sim = dir.command(&format!("sim {game} --home home"));
    Ran::of(sim.env("WGPU_BACKEND", "noop"), &commands.replace(';', "\n"))
}

fn copy(from: &TestDir, name: &str, to: &TestDir, new_name: &str) {
    to.write(new_name, fs::read(from.path(name)).unwrap());
}

#[test]
fn the_manuals_commands_work() {
    let author = Author::new();
    let dir = TestDir::new();
    for line in blocks(include_str!("../../../docs/finding-mods.md"), "sh").concat().lines() {
        let command = line.split('#').next().unwrap().strip_prefix("coinop mod ").unwrap();
        mods(&dir, &command.replace("https://mods.example", &author.site.url)).exits(0);
    }
    assert_eq!(versions(&dir), "comet 1.2.0, gilding 1.0.0, stardust 1.0.0");
}

#[test]
fn a_mod_is_found_installed_updated_pinned_and_undone() {
    let author = Author::new();
    let dir = player_of(&author);
    assert_eq!(mods(&dir, "index list").exits(0).out.trim(), author.site.url);
    let found = mods(&dir, "search STAR --json").exits(0).json();
    assert_eq!((&found["packs"][0]["id"], &found["packs"][1]), (&json!("stardust"), &Value::Null));

    mods(&dir, "install gilding --dry-run").exits(0).says("Install Stardust 1.0.0, from http://127.0.0.1");
    assert_eq!((versions(&dir), files(&dir, "home/versions")), (String::new(), vec![]));
    mods(&dir, "install gilding").exits(0).says("Installed the game `comet` 1.2.0");
    let first = "comet 1.2.0, gilding 1.0.0, stardust 1.0.0";
    assert_eq!(versions(&dir), first);
    play(&dir, "comet", &format!("{RUN}; click Share")).exits(0);

    author.publish_breaking_update();
    mods(&dir, "update").exits(0).says("stardust 2.0.0 is out").says("gilding 1.0.0 needs stardust 1.x");
    mods(&dir, "pin stardust").exits(0);
    mods(&dir, "install stardust@2").exits(1).says("stardust is pinned at 1.0.0");
    mods(&dir, "unpin stardust").exits(0);
    assert_eq!(versions(&dir), first);
    mods(&dir, "install stardust@2.0.0")
        .exits(0)
        .says("warning: gilding would not work: it needs stardust 1.x");
    assert_eq!(versions(&dir), "comet 1.2.0, gilding 1.0.0, stardust 2.0.0");

    let requests = author.site.requests();
    dir.run(&format!("replay {REPLAY} --verify --home home")).exits(0);
    mods(&dir, "undo").exits(0).says("Took `stardust` back from 2.0.0 to 1.0.0");
    assert_eq!((versions(&dir), author.site.requests()), (first.into(), requests));
}

#[test]
fn a_friends_replay_and_list_are_fetched_by_command_or_by_a_drop() {
    let author = Author::new();
    let friend = player_of(&author);
    mods(&friend, "install gilding").exits(0);
    play(&friend, "comet", &format!("{RUN}; click Share")).exits(0);
    mods(&friend, "export theirs.json --game comet").exits(0).says("2 mods of `comet`");
    author.publish_breaking_update();
    let receive = |dir: TestDir| {
        copy(&friend, REPLAY, &dir, "run");
        copy(&friend, "theirs.json", &dir, "theirs.json");
        dir
    };

    let dir = receive(player_of(&author));
    mods(&dir, "install stardust").exits(0);
    dir.run("replay run --verify --home home").exits(1).says("add `--fetch`");
    dir.run("replay run --fetch --dry-run --home home").exits(0).says("Fetch stardust 1.0.0");
    dir.run("replay run --fetch --verify --home home").exits(0);
    assert_eq!(versions(&dir), "stardust 2.0.0");
    mods(&dir, "import theirs.json").exits(0).says("exactly the mods on the list");
    mods(&dir, "export mine.json --game comet").exits(0);
    assert_eq!(dir.read("mine.json"), friend.read("theirs.json"));

    // This player has no index, so the list's own is asked only once they agree.
    let dir = receive(TestDir::new());
    let requests = author.site.requests();
    mods(&dir, "import theirs.json").exits(1).says("which is not one of your indexes");
    let [replay, list] = play(&dir, "launcher", "drop run; look; click OK; drop theirs.json; look").looks();
    assert!(shows(&replay, "You have no index in which to look for gilding"), "{replay}");
    assert!(shows(&list, "not one of your indexes") && author.site.requests() == requests, "{list}");
    let [look] = play(&dir, "launcher", "drop theirs.json; click Look There; click Use; look").looks();
    assert!(shows(&look, "The list is in use"), "{look}");
    assert_eq!(versions(&dir), versions(&friend));
    assert_eq!(mods(&dir, "index list").out.trim(), author.site.url);
    let [look] = play(&dir, "launcher", "drop run; click Watch; wait 1; look").looks();
    assert!(look["replay"]["time"].as_f64() > Some(0.9), "{look}");
}

#[test]
fn an_index_that_is_dead_or_nonsense_is_named_and_the_others_still_serve() {
    let author = Author::new();
    let dir = TestDir::new();
    mods(&dir, "search").exits(0).says("You have no index");
    mods(&dir, "install gilding").exits(1).says("no index in which to look for gilding");
    let hostile = json!({"coinop_index": 1, "packs": "\u{1b}[2J"}).to_string();
    for (mock, reason) in [
        (Mock::new(404, b""), "404"),
        (Mock::new(200, b"<!doctype html><p>For sale"), "web page"),
        (Mock::new(200, hostile.as_bytes()), "could not be read"),
    ] {
        mods(&dir, &format!("index add {}", mock.url)).exits(0).says("cannot be read now");
        let ran = mods(&dir, "search").exits(1).says(reason);
        assert!(!ran.err.contains('\u{1b}'));
    }
    fs::rename(author.dir.path("site"), dir.path("shelf")).unwrap();
    mods(&dir, "index add shelf").exits(0);
    mods(&dir, "install tailwind").exits(0).says("could not be read").says("Installed the mod `tailwind`");
    fs::remove_dir_all(dir.path("shelf")).unwrap();
    mods(&dir, "update").exits(1).says("not every index could be read");
    mods(&dir, "index remove shelf").exits(0);
}

#[test]
fn the_record_and_the_list_of_format_1_open() {
    let dir = TestDir::new();
    let sample = |name| fs::read(repository().join("tests/formats").join(name)).unwrap();
    dir.write("home/mods.json", sample("mods-1.json"));
    dir.write("home/mods/fast/pack.yaml", "{id: fast, kind: mod, version: 1.0.0, api: 1}");
    dir.write("list", sample("list-1.modlist"));
    assert_eq!(mods(&dir, "index list").out, "https://mods.example/arcade\n");
    mods(&dir, "list").exits(0).says("; pinned");
    mods(&dir, "undo --dry-run").exits(0).says("Remove fast 1.0.0");
    mods(&dir, "import list").exits(0).says("Switch fast off");
    assert_eq!(mods(&dir, "list --game duck").out.matches("on for duck").count(), 1);

    // A change that was cut short by a kill is finished by the next command.
    fs::rename(dir.path("home/mods/fast"), dir.path("home/mods/.coinop-new-0")).unwrap();
    dir.write("home/mods.json.next", sample("mods-1.json"));
    #[cfg(unix)]
    {
        dir.write("home/mods-change.json", sample("mods-change-1.json"));
        mods(&dir, "list --game duck").exits(0).says("fast: on for duck");
    }
}
