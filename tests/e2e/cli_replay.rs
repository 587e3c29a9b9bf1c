//! `--record` and `coinop replay --verify`.

use std::fs;

use coinop_timeline::Recording;
use serde_json::{Value, json};

use crate::support::{MAIN, RULES, Ran, TestDir, repository};

const PLAY: &str = "wait 0.41; tap space; click Add; wait 1.3; tap r; wait 0.1; tap a; type é; wait 1; look";

fn record(dir: &TestDir, flags: &str) -> Value {
    let [look] = dir.sim(&format!("--record r --seed 5 {flags}"), PLAY).looks();
    json!({"time": look["time"], "hash": look["hash"]})
}

/// Changes the first line of a recording or a replay.
pub(crate) fn edit_header(dir: &TestDir, name: &str, edit: impl FnOnce(&mut Value)) {
    let bytes = fs::read(dir.path(name)).unwrap();
    let (line, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap());
    let mut header = serde_json::from_slice(line).unwrap();
    edit(&mut header);
    dir.write(name, [header.to_string().as_bytes(), rest].concat());
}

#[test]
fn a_recording_verifies_from_any_folder_with_the_save_it_began_with() {
    let dir = TestDir::new();
    dir.add_mod("extra", "function mod.tick() state.luck = math.random() end");
    dir.sim("--home home", "tap space").exits(0);
    let result = record(&dir, "--home home --mod extra");
    let mut verify = dir.command("replay ../r --verify");
    let ran = Ran::of(verify.current_dir(dir.path("home")), "").exits(0);
    assert_eq!((ran.json(), &*ran.err), (result, ""));
}

#[test]
fn a_changed_pack_is_named_and_the_result_still_shown() {
    let dir = TestDir::new();
    let result = record(&dir, "");
    dir.edit(RULES, "note: A4", "note: B4");
    dir.run("replay r --verify").exits(0);
    dir.edit(RULES, "step: 1,", "step: 2,");
    let shown = dir.run("replay r --verify").exits(1).says("the pack `counter` have changed").json();
    assert_eq!([&shown["hash"], &shown["verified"]], [&result["hash"], &json!(false)]);
}

#[test]
fn packs_that_have_moved_are_named_and_can_be_given() {
    let dir = TestDir::new();
    dir.add_mod("extra", "");
    dir.add_mod("stranger", "");
    record(&dir, "--mod extra");
    fs::rename(dir.path("extra"), dir.path("moved")).unwrap();
    dir.run("replay r --verify").exits(1).says("`extra` 1.0.0 is missing");
    dir.run("replay r --verify --mod moved --mod stranger").exits(1).says("`stranger` is loaded");
    fs::rename(dir.path("game"), dir.path("elsewhere")).unwrap();
    dir.run("replay r --verify").exits(1).says("the game `counter` is missing");
    dir.run("replay r --verify --game elsewhere --mod moved").exits(0);
}

#[test]
fn a_reload_marks_it_edited_and_the_divergence_is_located() {
    let dir = TestDir::new();
    dir.sim("--record r", "wait 2.5; reload; wait 2").exits(0);
    let ran = dir.run("replay r --verify").exits(1).says("diverges between 2 s and 2.5 s").says("edited");
    assert_eq!(ran.json()["edited"], true);
}

#[test]
fn a_rewind_marks_it_edited_and_it_holds_only_the_new_future() {
    let dir = TestDir::new();
    let [look] =
        dir.sim("--record r", "wait 1; tap space; wait 2; rewind 2.5; tap space; wait 1; look").looks();
    let result = dir.run("replay r --verify").exits(0).json();
    assert_eq!(result, json!({"time": 1.5, "hash": look["hash"], "edited": true}));
}

#[test]
fn a_game_that_fails_is_recorded_up_to_its_last_good_tick() {
    let dir = TestDir::new();
    dir.edit(MAIN, "system.quit()", "error('boom')");
    dir.sim("--record r", "tap space; wait 1.5; tap q; wait 1").exits(1);
    assert_eq!(dir.run("replay r --verify").exits(0).json()["time"], 1.5);
}

#[test]
fn a_damaged_recording_is_refused_with_the_reason() {
    let dir = TestDir::new();
    let result = record(&dir, "");
    let bytes = fs::read(dir.path("r")).unwrap();
    let (header, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap());
    let with =
        |from: &str, to| [str::from_utf8(header).unwrap().replacen(from, to, 1).as_bytes(), body].concat();
    for (bytes, reason) in [
        (b"hello".to_vec(), "not a Coinop recording"),
        (bytes[..bytes.len() - 9].to_vec(), "damaged"),
        (with(result["hash"].as_str().unwrap(), "0000000000000000"), "damaged"),
        (with("\"ticks\":", "\"ticks\":999999"), "damaged"),
        (with("\"time\":", "\"time\":1"), "time"),
        (with("\"version\":1", "\"version\":3"), "update Coinop"),
        (with("\"simulation\":", "\"simulation\":99"), "of the simulation"),
    ] {
        dir.write("r", bytes);
        dir.run("replay r --verify").exits(1).says(reason);
    }
}

#[test]
fn under_another_simulation_or_base_the_outcome_is_compared_in_place_of_the_hashes() {
    for (key, value, reason) in [
        ("/simulation", json!(0), "an older version of the simulation"),
        ("/packs/0/fingerprint", json!("0"), "another version of `base`"),
    ] {
        let dir = TestDir::new();
        // The reload counts itself in `state`, so the events alone lead to another end.
        dir.sim("--record edited", "wait 1; reload; wait 1").exits(0);
        record(&dir, "");
        for name in ["r", "edited"] {
            edit_header(&dir, name, |header| *header.pointer_mut(key).unwrap() = value.clone());
        }
        let verify = |name: &str| dir.run(&format!("replay {name} --verify --game game"));
        assert_eq!(verify("r").exits(0).says(reason).json()["compared"], "outcome");
        verify("edited").exits(1).says("ends with another state");
        edit_header(&dir, "r", |header| header["outcome"] = Value::Null);
        assert_eq!(verify("r").exits(0).says("nothing else to compare").json()["compared"], "nothing");
    }
}

#[test]
fn where_the_usual_folder_cannot_be_written_the_note_of_folders_goes_in_the_one_asked_for() {
    let dir = TestDir::new();
    dir.write("usual", "a file where the folder should be");
    record(&dir, "--home home");
    dir.run("replay r --verify --home home").exits(0);
    dir.sim("--record r", "wait 1").exits(0).says("you will need `--game`");
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(repository().join("tests/formats").join(name)).unwrap()
}

#[test]
fn a_recording_of_format_1_plays_under_a_later_base() {
    let bytes = sample("recording-1.replay");
    let recording = Recording::from_bytes(&bytes).unwrap();
    assert_eq!(Recording::from_bytes(&recording.to_bytes().unwrap()).unwrap(), recording);
    assert_eq!((recording.header.ticks, &*recording.header.packs[1].id), (150, "counter"));
    let dir = TestDir::new();
    dir.write("r", bytes);
    let shown = dir.run("replay r --verify --game game").exits(0).json();
    assert_eq!((&shown["time"], &shown["compared"]), (&json!(2.5), &json!("nothing")));
}

#[test]
fn a_recording_with_an_outcome_is_found_by_its_note_and_comes_to_that_outcome() {
    let dir = TestDir::new();
    dir.write("r", sample("recording-1-outcome.replay"));
    dir.write("home/recorded/87caaffec512e566.json", sample("recorded-1.json"));
    dir.run("replay r --verify --home home").exits(0);
    edit_header(&dir, "r", |header| header["outcome"] = "0000000000000000".into());
    dir.run("replay r --verify --home home").exits(1).says("ends with another state");
}
