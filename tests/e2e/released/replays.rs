//! The release's replays and recordings, and the rules that are kept for them.

use std::{fs, path::Path};

use coinop_home::PackSource;
use coinop_packs::{Pack, PackKind};
use coinop_platform::Tasks;
use coinop_system::Threads;
use coinop_timeline::{Micros, Playback, Recording, Release, silent_printer};
use serde_json::{Value, json};

use super::{
    Program, copy,
    plays::{PLAYS, difference, outcome, pinned_outcomes},
    sample,
    stored::{Server, returning_player},
    this_program, unpack_released,
};
use crate::{
    comet::Picture,
    support::{Ran, TestDir, game_sources, on_big_stack, pack_at, repository, widget},
};

/// Runs `coinop replay` on one of the release's files.
fn replay(dir: &TestDir, name: &str, flags: &str) -> Ran {
    copy(&sample(&format!("{name}.replay")), &dir.path("r"));
    dir.run(&format!("replay r {flags}"))
}

/// The shipped packs in a folder like `games` that no longer give a release's rules.
fn lost_rules(release: Release, games: &Path) -> Vec<String> {
    let restored = |id: &str| -> Option<Pack> {
        let folder = [games.join(id), games.join("mods").join(id)].into_iter().find(|it| it.exists())?;
        release.restore(&Pack::open(&folder).ok()?).ok()
    };
    let all: Vec<Pack> =
        release.fingerprints().filter_map(|(id, _)| restored(id).or_else(|| release.retired(id))).collect();
    let is_kept = |id: &str, fingerprint: &str| -> Option<bool> {
        let pack = all.iter().find(|pack| pack.id() == id)?;
        let mut games = all.iter().filter(|game| game.manifest().kind == PackKind::Game);
        let game = games.find(|game| game.id() == id || pack.manifest().depends_on(game.id()))?;
        let mods = if game.id() == id { Vec::new() } else { vec![PackSource::Memory(Ok(pack.clone()))] };
        let program = game_sources(PackSource::Memory(Ok(game.clone())), mods).prepare().program?;
        Some(format!("{:016x}", program.content().fingerprint(id)) == fingerprint)
    };
    let lost = release.fingerprints().filter(|(id, fingerprint)| is_kept(id, fingerprint) != Some(true));
    lost.map(|(id, _)| id.to_owned()).collect()
}

#[test]
fn the_rules_of_every_released_pack_are_kept() {
    on_big_stack(|| {
        assert!(Release::all().any(|release| release.version == super::RELEASE));
        for release in Release::all() {
            let lost = lost_rules(release, &repository().join("games"));
            assert!(
                lost.is_empty(),
                "the rules that {lost:?} had in {} are not kept: run tools/keep-released, and commit released/. If \
                 that changes nothing, the engine or `base` now loads or fingerprints the same files differently, \
                 which would void their replays",
                release.version
            );
        }
    });
}

#[test]
fn a_change_whose_released_rules_are_not_kept_is_noticed() {
    on_big_stack(|| {
        let dir = TestDir::new();
        copy(&repository().join("games"), &dir.path("games"));
        dir.write("games/cube-catcher/scripts/not_released.lua", "return {}");
        let release = Release::all().find(|release| release.version == super::RELEASE).unwrap();
        assert!(lost_rules(release, &dir.path("games")).contains(&"cube-catcher".into()));
    });
}

#[test]
fn each_shared_replay_verifies_with_nothing_to_fetch() {
    assert_replays_verify(&this_program);
}

pub(super) fn assert_replays_verify(program: Program) {
    let dir = TestDir::new();
    for (name, time, score) in [
        ("duck", 58.066667, 1141),
        ("tap-the-dot", 28.9, 24),
        ("tap-the-dot-with-second-wind", 28.783333, 30),
        ("cube-catcher", 60.0, 587),
    ] {
        copy(&sample(&format!("replays/{name}.replay")), &dir.path("r"));
        let ran = Ran::of(&mut dir.prepare(program(), "replay r --verify"), "").exits(0);
        assert_eq!((&ran.json()["time"], &ran.json()["result"]["score"]), (&json!(time), &json!(score)));
        assert_eq!(ran.err, "");
    }
}

#[test]
fn a_replay_finds_its_mod_among_those_that_are_installed() {
    let dir = returning_player();
    let name = "replays/tap-the-dot-with-sturdy";
    replay(&dir, name, "--verify").exits(1).says("`sturdy` 1.2.0 is missing").says("--mod PATH");
    assert_eq!(replay(&dir, name, "--verify --home home").exits(0).json()["result"]["score"], 8);
}

#[test]
fn a_folder_that_is_named_is_played_as_it_is() {
    let dir = TestDir::new();
    let flags = format!("--verify --game {}", unpack_released(&dir, "duck"));
    replay(&dir, "replays/duck", &flags).exits(0);
    dir.edit("released/duck/scripts/main.lua", "local", "local _ = 1\nlocal");
    replay(&dir, "replays/duck", &flags).exits(1).says("`duck` have changed");
}

#[test]
fn each_recording_verifies_and_one_of_a_folder_says_which_flag_it_needs() {
    let dir = TestDir::new();
    for (name, packs) in PLAYS {
        let file = format!("recordings/{name}");
        let mut flags = "--verify".to_owned();
        if !repository().join("games").join(packs[0]).exists() {
            replay(&dir, &file, &flags).exits(1).says("--game PATH");
            flags = format!("--verify --game {}", unpack_released(&dir, name));
        }
        let shown = replay(&dir, &file, &flags).exits(0).json();
        assert_eq!(shown["time"], pinned_outcomes(name).pop().unwrap()["time"]);
    }
}

/// These recordings hold only hashes, which `--verify` cannot compare once the simulation has changed.
#[test]
fn each_recording_ends_with_the_outcome_of_its_play() {
    on_big_stack(|| {
        let dir = TestDir::new();
        for (name, ids) in PLAYS {
            let mut places = ids.iter().map(|id| pack_at(&dir.path(&unpack_released(&dir, id))));
            let program = game_sources(places.next().unwrap(), places.collect()).prepare().program.unwrap();
            let bytes = fs::read(sample(&format!("recordings/{name}.replay"))).unwrap();
            let recording = Recording::from_bytes(&bytes).unwrap();
            assert_eq!(Recording::from_bytes(&recording.to_bytes().unwrap()).unwrap(), recording);
            let time = recording.header.time;
            let mut playback =
                Playback::new(recording, program, &Threads.watchdog(), silent_printer()).unwrap();
            playback.advance_to(Micros::MAX).unwrap();
            let mut look: Value = json!(playback.look().unwrap());
            look["time"] = time.into();
            assert_eq!(difference(name, &pinned_outcomes(name).pop().unwrap(), &outcome(&look)), None);
        }
    });
}

#[test]
fn a_replay_and_a_recording_are_exported_to_their_ends() {
    let dir = TestDir::new();
    for (name, from) in [("replays/duck", 58), ("recordings/duck", 146)] {
        let ran = replay(&dir, name, &format!("--export out.gif --from {from} --size 32x18")).exits(0);
        assert!(!ran.err.contains("warning"), "{}", ran.err);
        assert_eq!(Picture::gif(&dir, "out.gif").0.size, [32, 18]);
    }
}

#[test]
fn an_entry_on_a_server_is_watched_under_the_rules_that_it_was_played_by() {
    let dir = TestDir::new();
    let server = Server::start(&dir);
    // This mod only asks for the entry, which is played without it.
    dir.write("asker/pack.yaml", "{id: asker, kind: mod, version: 1.0.0, api: 1}");
    dir.write(
        "asker/scripts/main.lua",
        "return { input = function(event) if event.type == 'wheel' then scene.push('ask') end end }",
    );
    dir.write(
        "asker/scripts/scenes/ask.lua",
        "return { screen = function() return ui.button({ text = 'Ask', on_click = function() server.watch(4) end }) end }",
    );
    let mut sim = dir.command(&format!("sim duck --mod asker --server {}", server.url));
    let commands = "wait 0.5\nwheel 1\nwait 0.5\nclick Ask\nwait 20\ntap end\nlook";
    let [end] = Ran::of(&mut sim, commands).looks();
    assert_eq!(end["state"]["duck"]["score"], 1141);
    assert!(widget(&end, "warning").is_null(), "{}", end["widgets"]);
}
