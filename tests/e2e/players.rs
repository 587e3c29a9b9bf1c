//! Several players, from the commands of `coinop sim` to files and base's screens.

use std::fs;

use serde_json::{Value, json};

use crate::{
    manual::with_pack_of,
    support::{TestDir, repository, shows, widget},
};

/// Player 2 is in before the run, loses their pad for a while, and runs for half of the time that player 1 does.
pub(crate) const RACE: &str = "tap 2:pad_west; tap r; press d; wait 0.5; unplug 2; wait 0.5; plug 2; \
    press 2:pad_south; wait 0.5; tap f; wait 0.1";

fn ticks(look: &Value) -> &Value {
    &look["state"]["pair"]["ticks"]
}

#[test]
fn the_page_of_players_passes_its_own_tests() {
    let dir = with_pack_of(include_str!("../../docs/players.md"));
    dir.run("check ./page").exits(0).says("0 errors, 0 warnings");
    dir.run("test ./page").exits(0).says("2 passed");
}

#[test]
fn a_race_of_two_is_recorded_and_comes_out_the_same_after_a_scrub_a_reload_and_a_redo() {
    let dir = TestDir::with("pair");
    let [look] = dir.sim("--record r", &format!("{RACE}; look")).looks();
    assert_eq!(*ticks(&look), json!([66, 36]));
    assert_eq!(dir.run("replay r --verify").exits(0).json()["hash"], look["hash"]);
    let [scrubbed, redone] =
        dir.sim("", &format!("{RACE}; scrub -1; reload; wait 1; look; redo; look")).looks();
    assert_eq!([&scrubbed["hash"], &redone["hash"]], [&look["hash"]; 2]);
}

#[test]
fn the_samples_of_format_2_still_play() {
    let dir = TestDir::with("pair");
    for name in ["recording-2.replay", "replay-2.replay"] {
        let bytes = fs::read(repository().join("tests/formats").join(name)).unwrap();
        assert!(String::from_utf8_lossy(&bytes).contains(r#""version":2,"#));
        dir.write(name, bytes);
        dir.run(&format!("replay {name} --game ./game --verify")).exits(0);
    }
}

#[test]
fn the_number_of_players_is_one_of_a_games_rules() {
    let dir = TestDir::with("pair");
    dir.sim("--record r", "wait 0.1").exits(0);
    dir.edit("game/pack.yaml", "players: 2", "players: 3");
    dir.run("replay r --verify").exits(1).says("have changed");
}

#[test]
fn each_player_rebinds_their_own_buttons_and_they_are_saved() {
    let dir = TestDir::with("pair");
    let rebind = |cell: &str, button: &str| format!("click pair:{cell}; wait 0.3; tap {button}; wait 0.3");
    let commands = format!(
        "tap s; wait 0.5; click Controls; wait 0.3; click Player 2; wait 0.3; {}; {}; look",
        rebind("run/pad/1", "2:pad_west"),
        rebind("run/keys/1", "d"),
    );
    let [look] = dir.sim("--home home", &commands).looks();
    assert!(shows(&look, "Swapped with Player 1: Run."), "{look}");
    assert_eq!(
        look["save"]["base"]["bindings"],
        json!({"pair:run": ["l", "pad_south"], "pair:run@2": ["d", "pad_west"]})
    );

    let race = "tap r; press pad_south; press 2:pad_south; wait 0.5; press 2:pad_west; wait 0.5; look";
    let reset = "tap s; wait 0.5; click Controls; wait 0.3; click Restore Defaults; wait 0.3; look";
    let [raced, restored] = dir.sim("--home home", &format!("{race}; {reset}")).looks();
    assert_eq!(*ticks(&raced), json!([60, 30]));
    assert_eq!(restored["save"]["base"]["bindings"].as_object().map_or(0, |bindings| bindings.len()), 0);
}

#[test]
fn a_pad_rumbles_only_in_live_play_and_the_player_can_turn_that_off() {
    let dir = TestDir::with("pair");
    let looks: [Value; 4] = dir
        .sim(
            "",
            "tap r; tap 2:pad_south; wait 0.5; look; scrub -0.2; look; tap pad_south; wait 0.1; tap escape; wait 0.1; look; \
             tap escape; tap s; wait 0.5; click Pad rumble; wait 0.1; tap escape; wait 0.3; tap pad_south; wait 0.1; look",
        )
        .looks();
    assert_eq!(looks[0]["rumble"], json!([{"pad": 2, "strong": 1.0, "weak": 0.0}]));
    assert!(looks[1..].iter().all(|look| look["rumble"].is_null()), "{looks:?}");
    assert_eq!(looks[3]["scene"], "pair:race");

    dir.edit("game/content/pair.yaml", "rumbles:\n  start: {strong: 1, weak: 0, seconds: 1}\n", "");
    let [look] = dir.sim("", "tap s; wait 0.5; look").looks();
    assert!(widget(&look, "base:rumble").is_null() && !widget(&look, "base:shake").is_null());
}
